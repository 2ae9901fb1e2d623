// These pages name nothing in their requests: an option's value is only its place in a list.
export const ACCOUNT_PREFIX = '';
export const BILL_PREFIX = 'U';
export const PAYEE_PREFIX = 'B';

export function codeAt(prefix: string, index: number): string {
  return prefix + String(index + 1).padStart(2, '0');
}

export function byCode<Item>(prefix: string, items: readonly Item[], code: string | undefined): Item | undefined {
  return items.find((_item, index) => codeAt(prefix, index) === code);
}
