// A file may hold several accounts. Each is read and checked by itself.
import { textOf } from '../../../../shared/text/cells.ts';
import { currencyColumn } from './values/currency.ts';
import type { Note, PrintedEntry } from './layout/entries.ts';
import { accountNumberIn } from './account/letterhead.ts';
import type { StatementTable } from './layout/tables.ts';

/** One account's rows in a grid. */
export interface Part {
  table: StatementTable;
  entries: PrintedEntry[];
  /** What precedes its first transaction, and its other notes. `after` counts this part's transactions. */
  above: Note[];
  rest: Note[];
  /** What a column calls the account. */
  account?: string;
}

/** What a statement says of itself is near its start or its end. */
const NOTES_READ = 400;
const MOST_ACCOUNTS = 20;

export function ends<Row>(rows: Row[]): Row[] {
  return rows.length > 2 * NOTES_READ ? [...rows.slice(0, NOTES_READ), ...rows.slice(-NOTES_READ)] : rows;
}

/** A column with another value on most rows is the other party's account, and one with blanks is a remark. */
function tellsApart(entries: PrintedEntry[], column: number | undefined, most: number): column is number {
  const values = new Set(column === undefined ? [''] : entries.map(({ cells }) => textOf(cells[column])));
  return !values.has('') && values.size <= Math.min(most, MOST_ACCOUNTS);
}

/** An account or currency column can hold several accounts in one table. */
function byColumns(part: Part): Part[] {
  const { table, entries } = part;
  const [account, currency] = [table.columns.account, currencyColumn(table)];
  const named = tellsApart(entries, account, Math.max(2, entries.length * (2 / 3))) ? account : -1;
  const priced = tellsApart(entries, currency, Infinity) ? currency : -1;
  if (entries.length === 0 || Math.max(named, priced) < 0) return [part];
  const groups = Map.groupBy(entries, ({ cells }) => `${textOf(cells[named])} ${textOf(cells[priced])}`.toLowerCase());
  return [...groups.values()].map((own) => ({
    ...part,
    entries: own,
    account: textOf(own[0]?.cells[named]),
    // The file's totals are of no one of them.
    ...(groups.size > 1 && { above: part.above.map((note) => ({ ...note, leftOut: true as const })), rest: [] }),
  }));
}

/** A new account starts where another account's number stands above a heading. */
export function partsOf(entries: PrintedEntry[], notes: Note[], first: StatementTable): Part[] {
  const starts = [{ note: 0, entry: 0 }];
  let current: string | undefined;
  for (const [index, note] of notes.entries()) {
    const aboveHeading = entries[note.after] && entries[note.after]?.table !== entries[note.after - 1]?.table;
    const number = aboveHeading && !note.leftOut ? accountNumberIn(note)?.slice(-4) : undefined;
    if (number === undefined) continue;
    const fresh = note.after > (starts.at(-1)?.entry ?? 0);
    if (fresh && current !== undefined && number !== current) starts.push({ note: index, entry: note.after });
    current = fresh ? number : (current ?? number);
  }
  return starts.flatMap((start, index) => {
    const own = notes
      .slice(start.note, starts[index + 1]?.note)
      .map((note) => ({ ...note, after: note.after - start.entry }));
    return byColumns({
      table: entries[start.entry]?.table ?? first,
      entries: entries.slice(start.entry, starts[index + 1]?.entry),
      above: ends(own.filter((note) => note.after === 0)),
      rest: ends(own.filter((note) => note.after > 0)),
    });
  });
}
