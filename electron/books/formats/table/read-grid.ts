import { t } from '../../../../shared/language.ts';
import { StatementError, type FileReading } from '../../../../shared/books/statements.ts';
import { delimitedGrid } from '../delimited/delimited.ts';
import { at, filledCells, lineOf, quoted, type Grid, type GridRow } from '../grid.ts';
import { readAccount } from './account/account.ts';
import { OpenQuestion } from './doubts.ts';
import { isTotalLabel, RowSorter } from './layout/entries.ts';
import { middleOf } from './account/letterhead.ts';
import { accountRows, OtherStatement } from './other-statements.ts';
import { ends, partsOf } from './parts.ts';
import { askColumns, findTables, type ChoicesFor } from './layout/tables.ts';

/** What came of reading a grid in one way. */
interface Attempt {
  result: FileReading | StatementError | undefined;
  proven: boolean;
}

const TITLE_LINES = 3;
const SOME_MONEY = /(?<![\d./-])(?!0+[.,]00)\d+[.,]\d\d(?![\d./-])/;

function hasMoney(row: GridRow): boolean {
  return SOME_MONEY.test(lineOf(row));
}

/** More than a label and its figure. */
function mayBeRow(row: GridRow): boolean {
  return !row.loose && hasMoney(row) && lineOf(row).split(/\s+/).length > 5 && !row.cells.some(isTotalLabel);
}

function read(grid: Grid, choicesFor: ChoicesFor): Attempt {
  const otherTables: string[] = [];
  const { preamble, tables } = findTables(accountRows(grid.rows, otherTables), choicesFor);
  const [first] = tables;
  if (!first) return { result: undefined, proven: false };
  const sorter = new RowSorter(grid, middleOf(ends(preamble)) ?? middleOf(ends(grid.rows)));
  for (const table of tables) sorter.add(table, table === first ? preamble.slice(-TITLE_LINES) : []);
  const { entries, notes, unread, leftOut } = sorter.sorted;
  if (unread.first !== undefined && unread.count > entries.length && !(grid.paged && entries.length > 0))
    throw askColumns(first, unread.first);
  const missed =
    entries.length === 0 && (notes.find((note) => note.leftOut && hasMoney(note)) ?? first.rows.find(mayBeRow));
  if (missed)
    throw new StatementError(
      at(missed.where, t`${quoted(lineOf(missed))} could not be read as a transaction, nor could any other row.`),
    );

  for (const row of preamble.filter((above) => sorter.fits(above, first))) {
    leftOut.push(at(row.where, t`it looks like a transaction but stands above the headings, so the row was left out.`));
  }
  const warnings = [...sorter.sorted.warnings];
  if (entries.length === 0) warnings.push(at(first.where, t`there are no transactions under these headings.`));
  const allNotes = [...preamble.map((row) => ({ ...row, after: 0 })), ...notes];
  const accounts = partsOf(entries, allNotes, first).map((part) => readAccount(part, grid, warnings));
  const proven = accounts.every((account) => account.proven);
  // Once the sums agree, what was passed over on a statement's pages is known to be no transaction.
  const passedOver = proven && grid.paged ? [] : [...(grid.warnings ?? []), ...otherTables, ...leftOut];
  const statements = accounts.map(({ statement }) => statement);
  return { result: { kind: 'read', statements, warnings: [...passedOver, ...warnings] }, proven };
}

function attempt(grid: Grid | undefined, choicesFor: ChoicesFor): Attempt {
  try {
    return grid ? read(grid, choicesFor) : { result: undefined, proven: false };
  } catch (error) {
    if (error instanceof OpenQuestion) return { result: error.doubt, proven: false };
    if (error instanceof StatementError) return { result: error, proven: false };
    throw error;
  }
}

/** Higher for a better outcome. A gap that was found says more than a reading that found no totals to check. */
function rank({ result, proven }: Attempt): number {
  if (result === undefined) return 0;
  if (result instanceof OtherStatement) return 6;
  if (result instanceof StatementError) return 1;
  if (result.kind !== 'read') return result.kind === 'choice' ? 4 : 2;
  if (result.statements.every(({ rows }) => rows.length === 0)) return proven ? 3 : 1;
  return proven ? 5 : 4;
}

/** A spreadsheet that did not know a file's separator holds each whole line in its first column. */
function unfolded({ rows }: Grid): Grid | undefined {
  if (rows.filter((row) => filledCells(row).length > 1).length > rows.length / 10) return undefined;
  const lines = rows.map(({ cells }) => (typeof cells[0] === 'string' ? cells[0].replace(/[\r\n]/g, ' ') : '') || ' ');
  const grid = delimitedGrid(lines.join('\n'));
  return {
    ...grid,
    rows: grid.rows.map((row) => ({ ...row, where: rows[parseInt(row.where.slice(5)) - 1]?.where ?? row.where })),
  };
}

/** Reads any format's grid, in whichever way its own figures bear out. Gives undefined if it has no transactions. */
export function readGrid(grid: Grid, choicesFor: ChoicesFor): FileReading | undefined {
  const first = attempt(grid, choicesFor);
  const other = (): Grid | undefined => grid.otherReading?.() ?? (first.result ? undefined : unfolded(grid));
  const second = rank(first) >= 5 ? first : attempt(other(), choicesFor);
  const { result } = rank(second) > rank(first) ? second : first;
  if (result instanceof StatementError) throw result;
  return result;
}
