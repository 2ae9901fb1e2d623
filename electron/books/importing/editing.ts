// A statement that does not add up to its own figures, and what the user's edits make of it.
import type { Gap, MismatchView } from '../../../shared/books/books.ts';
import { addDays } from '../../../shared/dates.ts';
import { countEdits, type RowEdits, type TypedRow } from '../../../shared/books/row-edits.ts';
import { gapOf, type Statement, type StatementRow } from '../../../shared/books/statements.ts';
import { t } from '../../../shared/language.ts';
import { followBalance } from '../../../shared/text/running-balance.ts';
import type { CategorisedRow } from '../../store/tables/imports.ts';
import { categorisedRow, closingOf, type CategorisedStatement } from './categorised.ts';

/** How far outside the statement's days a typed date may be. A mistyped year would mark months as covered. */
const STRAY_DAYS = 90;

/** The stated sums that its rows miss. */
export function gapsIn({ rows, mismatch }: Statement): Gap[] {
  return (mismatch?.sums ?? [])
    .map((sum) => ({ of: sum.of, source: sum.source, gapMinor: gapOf(rows, sum) }))
    .filter(({ gapMinor }) => gapMinor !== 0);
}

/** Undefined for a statement that was read with no mismatch. */
export function mismatchViewOf(statement: Statement): MismatchView | undefined {
  const { mismatch, rows } = statement;
  if (!mismatch) return undefined;
  return {
    sources: [...new Set(mismatch.sums.map(({ source }) => source))],
    lines: mismatch.lines.map((line) => ({ ...line, read: line.row === undefined ? undefined : rows[line.row] })),
    dates: datesAllowed(statement),
  };
}

/** Throws, in words for the user, unless the edits fit the statement. */
export function withEdits(statement: CategorisedStatement, edits: RowEdits): CategorisedStatement {
  if (countEdits(edits) === 0) return statement;
  check(statement, edits);
  const { account, mismatch } = statement;
  const leftOut = new Set(edits.leftOut);
  const corrected = new Map(edits.corrected.map((typed) => [typed.row, typed]));
  const retyped = ({ date, description, amountMinor }: TypedRow, printed: StatementRow | undefined): CategorisedRow => {
    // A printed balance belongs to the day on which it was printed.
    const balanceMinor = printed?.date === date ? printed.balanceMinor : undefined;
    const row = { date, description, amountMinor, balanceMinor, reference: printed?.reference };
    return categorisedRow(row, account.kind);
  };

  const kept = statement.rows.flatMap((row, index) => {
    const typed = corrected.get(index);
    return leftOut.has(index) ? [] : [typed ? retyped(typed, row) : row];
  });
  const added = edits.added.map((typed) => retyped(typed, mismatch?.lines[typed.line ?? -1]?.asRow));
  const rows = inOrder(kept, added);
  return {
    ...statement,
    closing: closingOf({ ...statement, rows }),
    rows: balancesFollow(rows) ? rows : rows.map((row) => ({ ...row, balanceMinor: undefined })),
  };
}

function check(statement: Statement, { leftOut, corrected, added }: RowEdits): void {
  const { mismatch, rows } = statement;
  if (!mismatch) throw new Error(t`Only a statement that does not add up can be changed before it is imported.`);
  const changed = [...leftOut, ...corrected.map(({ row }) => row)];
  const lines = added.flatMap(({ line }) => line ?? []);
  if (changed.some((row) => row >= rows.length) || lines.some((line) => line >= mismatch.lines.length))
    throw new Error(t`That row is not in the statement.`);
  if (new Set(changed).size < changed.length) throw new Error(t`A row can be left out or corrected only once.`);
  if (new Set(lines).size < lines.length || lines.some((line) => mismatch.lines[line]?.row !== undefined))
    throw new Error(t`That line is counted already.`);
  const { from, to } = datesAllowed(statement);
  const stray = [...corrected, ...added].find(({ date }) => date < from || date > to);
  if (stray) throw new Error(t`${stray.date} is more than ${STRAY_DAYS} days outside this statement.`);
}

function datesAllowed({ rows, period, closing, mismatch }: Statement): MismatchView['dates'] {
  const offered = mismatch?.lines.map(({ asRow }) => asRow?.date) ?? [];
  const [first, ...later] = [period?.from, period?.to, closing?.asOf, rows[0]?.date, rows.at(-1)?.date, ...offered]
    .filter((date) => date !== undefined)
    .sort();
  if (first === undefined) throw new Error(t`This statement has no transactions and no dates.`);
  return { from: addDays(first, -STRAY_DAYS), to: addDays(later.at(-1) ?? first, STRAY_DAYS) };
}

/** By date. An added row goes where its day's running balance lacks it, or else at the end of its day. */
function inOrder(kept: CategorisedRow[], added: CategorisedRow[]): CategorisedRow[] {
  const days = Map.groupBy(kept, ({ date }) => date);
  for (const row of added) {
    const day = days.get(row.date) ?? [];
    const dayBefore =
      [...days.keys()]
        .filter((date) => date < row.date)
        .sort()
        .at(-1) ?? '';
    const at = day.findIndex(({ balanceMinor = NaN, amountMinor }, index) => {
      const previous = day[index - 1] ?? days.get(dayBefore)?.at(-1);
      return balanceMinor - amountMinor === (row.balanceMinor ?? (previous?.balanceMinor ?? NaN) + row.amountMinor);
    });
    days.set(row.date, day.toSpliced(at < 0 ? day.length : at, 0, row));
  }
  return [...days.keys()].sort().flatMap((date) => days.get(date) ?? []);
}

function balancesFollow(rows: StatementRow[]): boolean {
  const steps = rows.map(({ date, amountMinor, balanceMinor }) => ({
    date,
    amount: amountMinor,
    balance: balanceMinor,
  }));
  return followBalance(steps, undefined).breaks.length === 0;
}
