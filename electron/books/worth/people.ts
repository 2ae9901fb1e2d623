import type { Transaction } from '../../../shared/books/books.ts';
import { RunningTotal, type Tracked } from './tracked.ts';

/**
 * What one person owes or is owed, from the rows that are lent, borrowed or to be reimbursed, oldest first. It is two
 * items, of which at most one has a value on any day. Both belong to the owner of the account where it began.
 */
export function trackPerson(rows: Transaction[], ownerOf: (accountId: number) => string): Tracked[] {
  const [first] = rows;
  if (!first) return [];
  const { person = '', currency } = first;
  const total = new RunningTotal(rows);
  const names = {
    lent: person === '' ? 'To be paid back to you' : `Owed by ${person}`,
    borrowed: person === '' ? 'To be paid back by you' : `Owed to ${person}`,
  };
  return (['lent', 'borrowed'] as const).map((kind) => ({
    head: {
      key: `${kind}:${currency}:${person.toLowerCase()}`,
      name: names[kind],
      kind,
      owner: ownerOf(first.accountId),
      from: 'people',
      currency,
    },
    counted: true,
    on: (date) => ({
      valueMinor: (kind === 'lent' ? Math.max : Math.min)(0, 0 - total.upTo(date)),
      asOf: total.lastDateUpTo(date) ?? date,
      basis: 'stated',
    }),
    detail: () => ({ flows: rows.map(({ date, amountMinor, merchant }) => ({ date, amountMinor, note: merchant })) }),
  }));
}
