import { minor } from '../../../shared/money.ts';
import type { StatementAccount, StatementRow } from '../../../shared/books/statements.ts';
import type { HistoryEntry } from '../../bank/read/history/history-list.ts';
import type { HistoryRow } from '../../payment/attempt.ts';

const GIVEN_BACK = /\b(rev|revers(al|ed)|refund(ed)?|return(ed)?)\b/i;

export interface SkippedRow {
  row: HistoryRow;
  why: 'pending' | 'reversed' | 'no-date' | 'no-direction' | 'currency';
}

/** The entry's direction, judged from the running balance, if that changed by exactly its amount. */
function byBalance(entries: HistoryEntry[], at: number): HistoryRow['direction'] {
  const [before, row] = [entries[at - 1]?.row.balance, entries[at]?.row];
  if (!before || !row?.balance) return undefined;
  const change = row.balance.minor - before.minor;
  return Math.abs(change) === row.amount.minor ? (change < 0 ? 'debit' : 'credit') : undefined;
}

/** A card's or a loan's balance may be shown with either sign. */
function showsWhatIsHeld(kind: StatementAccount['kind']): boolean {
  return kind !== 'card' && kind !== 'loan';
}

/** Gives each entry a direction where it can. A list may sign only one direction, as with "−500" and "1,200". */
export function withDirections(entries: HistoryEntry[], kind: StatementAccount['kind']): HistoryEntry[] {
  const marks = new Set(entries.flatMap(({ row }) => row.direction ?? []));
  const oneWay = marks.size === 1 && entries.every(({ bySign }) => bySign) && entries.some(({ row }) => !row.direction);
  // A card's minus is a payment at some banks and a charge at others.
  if (kind === 'card' && oneWay && marks.has('debit'))
    return entries.map((entry) => ({ ...entry, row: { ...entry.row, direction: undefined } }));
  const unmarked = oneWay ? (marks.has('debit') ? 'credit' : 'debit') : undefined;
  return entries.map((entry, at) => {
    const direction = entry.row.direction ?? (showsWhatIsHeld(kind) ? byBalance(entries, at) : undefined) ?? unmarked;
    return { ...entry, row: { ...entry.row, direction } };
  });
}

/** Reversed rows paired with the rows that gave their money back. Both are kept, so that they cancel out. */
function reversalPairs(rows: HistoryRow[]): Set<HistoryRow> {
  const paired = new Set<HistoryRow>();
  for (const [at, row] of rows.entries()) {
    if (row.status !== 'reversed' || !row.direction || !row.date || paired.has(row)) continue;
    const offsets = (other: HistoryRow): boolean =>
      !paired.has(other) &&
      other.date !== undefined &&
      other.status !== 'pending' &&
      other.amount.minor === row.amount.minor &&
      other.direction !== undefined &&
      other.direction !== row.direction;
    const twin =
      rows
        .slice(at + 1)
        .find((other) => offsets(other) && (other.status === 'reversed' || GIVEN_BACK.test(other.description))) ??
      // Some banks mark only the row that gives the money back.
      (row.direction === 'credit' && GIVEN_BACK.test(row.description)
        ? rows.slice(0, at).findLast(offsets)
        : undefined);
    if (twin) paired.add(row).add(twin);
  }
  return paired;
}

/** Each entry, oldest first, becomes a row for the books or is left out for a reason. */
export function sift(
  listed: HistoryEntry[],
  account: StatementAccount,
): { rows: StatementRow[]; leftOut: SkippedRow[] } {
  const entries = withDirections(listed, account.kind);
  const paired = reversalPairs(entries.map(({ row }) => row));
  const rows: StatementRow[] = [];
  const leftOut: SkippedRow[] = [];
  for (const { row } of entries) {
    const { date, description, reference, amount, direction, status, balance } = row;
    if (status === 'pending' || (status === 'reversed' && !paired.has(row))) leftOut.push({ row, why: status });
    else if (date === undefined) leftOut.push({ row, why: 'no-date' });
    else if (direction === undefined) leftOut.push({ row, why: 'no-direction' });
    else if (amount.currency !== account.currency) leftOut.push({ row, why: 'currency' });
    else
      rows.push({
        date,
        description,
        amountMinor: minor(direction === 'debit' ? -1 * amount.minor : amount.minor),
        ...(balance && showsWhatIsHeld(account.kind) && { balanceMinor: balance.minor }),
        ...(reference !== undefined && { reference }),
      });
  }
  return { rows: rows.toSorted((a, b) => a.date.localeCompare(b.date)), leftOut };
}
