// Finds assets that were typed in and may since have been imported too. The user is asked whether they are the same.
import type { WorthItem, WorthScreen } from '../../../shared/books/worth.ts';
import { sameName } from './holdings.ts';
import type { Tracked } from './tracked.ts';

type Sort = Pick<WorthItem, 'kind' | 'currency'>;

export function mayBeSame(a: Sort, b: Sort): boolean {
  const kindOf = ({ kind }: Sort): string => (kind === 'rd' ? 'fd' : kind);
  return kindOf(a) === kindOf(b) && a.currency === b.currency;
}

export function duplicatesIn(items: Tracked[], today: string): WorthScreen['duplicates'] {
  const open = items.filter((item) => item.addedAt !== undefined && item.on(today)?.valueMinor !== 0);
  const fromFiles = open.filter(({ head }) => head.from !== 'typed');
  return open
    .filter(({ head }) => head.from === 'typed')
    .flatMap(({ head, addedAt = '' }) => {
      const imported = fromFiles
        .filter((other) => (other.addedAt ?? '') >= addedAt && mayBeSame(head, other.head))
        .filter((other) => other.head.from === 'holding' || sameName(head.owner, other.head.owner))
        .map((other) => other.head.key);
      return imported.length > 0 ? { key: head.key, imported } : [];
    });
}
