export const BANK_NAME = 'Gulmohar Bank';
export const PRACTICE_NOTICE = 'Practice bank, no real money';
export const CUSTOMER_NAME = 'Ananya Iyer';
export const GOLD_PAYEE = 'Digital Gold';

export function lastFour(accountNumber: string): string {
  return accountNumber.slice(-4);
}
