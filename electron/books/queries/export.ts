import type { Transaction } from '../../../shared/books/books.ts';
import { plainDecimal } from '../../../shared/money.ts';
import { BYTE_ORDER_MARK, csvLine } from '../../store/copies/csv.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';

const ROWS_AT_ONCE = 250;
const HEADINGS = [
  'Date',
  'Account',
  'Merchant',
  'Category',
  'Description',
  'Amount',
  'Balance',
  'Currency',
  'Reference',
  'Note',
  'Tags',
  'Person',
  'Split',
  'Renamed from',
];

/** Why the row's amount is not its statement's. */
function shareOf({ split, itemisedMinor }: Transaction): string {
  const size = (amount: number): string => plainDecimal(Math.abs(amount), 2);
  const part = split && `Part ${split.index + 1} of ${split.parts.length} of ${size(split.amountMinor)}`;
  return [part, itemisedMinor && `Less ${size(itemisedMinor)} itemised as cash`].filter(Boolean).join('. ');
}

/** In pieces, between which the writer waits for the disk. Sums are numbers, so that a minus is not taken for a formula. */
export function* transactionsCsv(snapshot: BookSnapshot, rows: readonly Transaction[]): Generator<string> {
  const names = new Map(snapshot.book.map(({ account }) => [account.id, account.name]));
  const sum = (value: number | undefined): number | undefined => value && Number(plainDecimal(value, 2));
  const line = (row: Transaction): string =>
    csvLine([
      row.date,
      names.get(row.accountId),
      row.merchant,
      snapshot.categoryOf(row.category).name,
      row.description,
      sum(row.amountMinor),
      sum(row.split?.index ? undefined : row.balanceMinor),
      row.currency,
      row.reference,
      [row.note, row.split?.parts[row.split.index]?.note].filter(Boolean).join('. '),
      row.tags?.join(', '),
      row.person,
      shareOf(row),
      row.originalMerchant,
    ]);
  yield BYTE_ORDER_MARK + csvLine(HEADINGS);
  for (let start = 0; start < rows.length; start += ROWS_AT_ONCE) {
    yield rows
      .slice(start, start + ROWS_AT_ONCE)
      .map(line)
      .join('');
  }
}
