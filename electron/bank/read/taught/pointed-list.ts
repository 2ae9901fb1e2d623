// Recognises a list of transactions that the user once pointed at, by its headings, and reads its columns as the user
// named them.
import { z } from 'zod';
import type { Currency } from '../../../../shared/money.ts';
import { columnMeaningSchema, type ColumnMeaning } from '../../../../shared/books/statements.ts';
import { readFigure, readMark } from '../../../../shared/text/figures.ts';
import { meaningOf } from '../../../../shared/text/headings.ts';
import type { PageState, PageTable } from '../../page/page-state.ts';
import { isDateCell } from '../text/dates.ts';
import { historyLists, type HistoryList } from '../history/history-list.ts';
import { lastingWords } from './pointed-figures.ts';

export const listMarkSchema = z.object({
  headings: z.array(z.string()),
  /** Only where the headings do not tell it from the page's other lists. */
  title: z.string().optional(),
  /** What the user said of each column; null where its heading or its cells say enough. */
  columns: z.array(columnMeaningSchema.nullable()).optional(),
  /** The words for money out and for money in, in the column of directions. */
  ways: z.tuple([z.string(), z.string()]).optional(),
});
export type ListMark = z.infer<typeof listMarkSchema>;

const HEADINGS: Record<ColumnMeaning, string> = {
  date: 'Date',
  description: 'Description',
  debit: 'Debit',
  credit: 'Credit',
  amount: 'Amount',
  direction: 'Dr/Cr',
  balance: 'Balance',
  reference: 'Reference',
  ignore: 'Category',
};

function hasDates({ rows }: PageTable): boolean {
  return rows.filter((row) => row.some(isDateCell)).length * 2 >= rows.length;
}

function tablesLike({ headings, title }: ListMark, { tables }: PageState): PageTable[] {
  return tables.filter(
    (table) =>
      table.headings.map(lastingWords).join('|') === headings.join('|') &&
      (title === undefined || lastingWords(table.title) === title) &&
      hasDates(table),
  );
}

export function listMarkOf(table: PageTable, state: PageState): ListMark {
  const headings = table.headings.map(lastingWords);
  const isPlain = headings.length > 0 && tablesLike({ headings }, state).length === 1;
  return isPlain ? { headings } : { headings, title: lastingWords(table.title) };
}

/** The list that holds the text which the user pointed at. Of a list within a list, the one with more rows. */
export function tablePointedAt({ text, tables }: PageState): PageTable | undefined {
  const at = text.findIndex(({ pointed }) => pointed !== undefined);
  const block = text[at];
  if (!block) return undefined;
  const row = text.filter(({ place }) => place && place.row === block.place?.row).map((each) => each.text);
  const holds = (cells: string[], pieces: string[]): boolean =>
    pieces.every((piece) => cells.some((cell) => cell.includes(piece)));
  const holders = tables.filter(
    (table) => hasDates(table) && [table.headings, ...table.rows].some((cells) => holds(cells, [block.text, ...row])),
  );
  // Two lists may have a row or their headings alike.
  const title = text.slice(0, at + 1).findLast(({ kind }) => kind === 'heading')?.text;
  const titled = holders.filter((table) => table.title === title);
  return (titled.length > 0 ? titled : holders).toSorted((a, b) => b.rows.length - a.rows.length)[0];
}

function cellsOf({ rows }: PageTable, column: number): string[] {
  return rows.map((row) => row[column]?.trim() ?? '').filter((cell) => /[\p{L}\p{Nd}]/u.test(cell));
}

function unnamedColumns({ headings }: PageTable): number[] {
  return headings.flatMap((heading, at) => (heading === '' || meaningOf(heading) ? [] : [at]));
}

/** The columns that hold sums, or nothing so far, under a heading that is not understood. */
export function doubtfulColumns(table: PageTable): number[] {
  return unnamedColumns(table).filter((at) =>
    cellsOf(table, at).every((cell) => readFigure(cell) && !isDateCell(cell)),
  );
}

/** A column that may say which way each sum went, in two words that are not both understood. */
export function doubtfulWays(table: PageTable): { column: number; words: [string, string] } | undefined {
  for (const column of table.headings.keys()) {
    const [one, other, third] = new Set(cellsOf(table, column));
    const isKind = ['kind', 'either', undefined].includes(meaningOf(table.headings[column])?.heading);
    if (!one || !other || third !== undefined || !isKind || /\p{Nd}/u.test(one + other)) continue;
    if (!readMark(one) || !readMark(other)) return { column, words: [one, other] };
  }
  return undefined;
}

/** Undefined unless exactly one list matches the mark, and it reads as transactions. */
export function readList(mark: ListMark, state: PageState, currency: Currency): HistoryList | undefined {
  const { columns = [], ways } = mark;
  const lists = tablesLike(mark, state).flatMap((table) => {
    const headings = table.headings.map((heading, at) => (columns[at] ? HEADINGS[columns[at]] : heading));
    const said = (cell: string, at: number): string =>
      ways && columns[at] === 'direction' ? (['Dr', 'Cr'][ways.indexOf(cell.trim())] ?? '') : cell;
    const told = { title: 'Transactions', headings, rows: table.rows.map((row) => row.map(said)) };
    return historyLists({ tables: [told] }, currency).map((list) => ({ ...list, table }));
  });
  // With no headings, one row's pieces may look like a list of their own.
  const [list, rival] = lists.filter(({ entries }) => mark.headings.length > 0 || lists.length === 1 || entries[1]);
  return rival ? undefined : list;
}
