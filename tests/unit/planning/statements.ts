import type { Books } from '../../../electron/books/books.ts';
import type { AccountKind } from '../../../shared/books/statements.ts';

type Row = [date: string, description: string, rupees: number];

interface Options {
  name?: string;
  kind?: AccountKind;
  currency?: string;
  mode?: 'practice' | 'real';
  number?: string;
  balance?: number;
  minimum?: number;
}

/** Puts a statement in the books. With no period and no rows, it gives only a balance, as a synced card does. */
export function addStatement(books: Books, period: [string, string] | null, rows: Row[], options: Options = {}) {
  const { name = 'HDFC Salary', kind = 'bank', currency = 'INR', mode = 'practice', number = '1001' } = options;
  const { balance, minimum } = options;
  const asOf = period?.[1] ?? '2026-06-01';
  const statement = {
    account: { kind, currency, number: `5010000000${number}` },
    period: period ? { from: period[0], to: period[1] } : undefined,
    closing: balance === undefined ? undefined : { balanceMinor: balance * 100, asOf },
    due: minimum && { date: asOf, totalMinor: -(balance ?? 0) * 100, minimumMinor: minimum * 100 },
    rows: rows
      .toSorted(([a], [b]) => a.localeCompare(b))
      .map(([date, description, rupees]) => ({ date, description, amountMinor: rupees * 100 })),
  };
  return books.add(mode, 'statement.csv', statement as never, new AbortController().signal, { name });
}
