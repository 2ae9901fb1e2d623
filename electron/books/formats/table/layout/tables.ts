import { createHash } from 'node:crypto';
import { t } from '../../../../../shared/language.ts';
import { phrase } from '../../../../../shared/text.ts';
import { StatementError, type ReadingChoices } from '../../../../../shared/books/statements.ts';
import { upperMedian } from '../../../../../shared/sums.ts';
import { textOf, wordsOf, type Cell } from '../../../../../shared/text/cells.ts';
import {
  chosenColumns,
  findColumns,
  meaningsOf,
  moneyColumns,
  type Columns,
} from '../../../../../shared/text/columns.ts';
import { readColumnDate, readDate } from '../../../../../shared/text/dates.ts';
import { readFigure } from '../../../../../shared/text/figures.ts';
import { headingScore, meaningOf, stacked } from '../../../../../shared/text/headings.ts';
import { OpenQuestion } from '../doubts.ts';
import { withTextColumns } from './text-columns.ts';
import { at, filledCells, type GridRow } from '../../grid.ts';
import { MAX_COLUMNS } from '../../limits.ts';

/** `forThisFile` marks what the user said of this very file, and not of an earlier one with its headings. */
type Choices = ReadingChoices & {
  forThisFile?: true;
  /** Nothing will be kept, so a currency that the file does not name need not be asked. */
  assumeRupees?: true;
};
export type ChoicesFor = (layout: string) => Choices | undefined;

/** A heading and the rows down to the next one. */
interface Stretch {
  where: string;
  headings: string[];
  rows: GridRow[];
}

export interface StatementTable extends Stretch {
  layout: string;
  columns: Columns;
  choices: Choices;
  /** The rows that the columns were judged by. */
  sample: Cell[][];
}

const SAMPLE_ROWS = 300;

function hasDateAndFigure({ cells }: GridRow): boolean {
  const date = cells.findIndex((cell) => readDate(cell));
  return date >= 0 && cells.some((cell, index) => index !== date && readFigure(cell));
}

function isWordsOnly(row: GridRow): boolean {
  return row.cells.every((cell) => typeof cell === 'string' && !/\d\d/.test(cell)) && filledCells(row).length > 0;
}

/** The heading that starts at a row, which may take two. */
function headingAt(row: GridRow, below: GridRow | undefined): { headings: string[]; height: number } | undefined {
  if (row.loose ?? row.cells.filter((cell) => cell !== '').length < 2) return undefined;
  if (row.cells.some((cell) => typeof cell !== 'string' || /^\s*\d[\d.,/-]{3}/.test(cell))) return undefined;
  const score = headingScore(row.cells);
  if (below && !below.loose && isWordsOnly(below) && filledCells(row).length > 1) {
    const headings = stacked(row.cells, below.cells);
    if (headingScore(headings) > Math.max(score, headingScore(below.cells))) return { headings, height: 2 };
  }
  return score > 0 ? { headings: row.cells.map(textOf), height: 1 } : undefined;
}

const isDescribed = ({ headings }: { headings: string[] }): boolean =>
  headings.some((cell) => meaningOf(cell)?.heading === 'description');

/** A list of loans or instalments has dates and amounts too, and its headings count or end them. */
const isSchedule = ({ headings }: Stretch): boolean =>
  headings.filter((cell) => /\b(?:instal+ments?|tenure|emi|loan|maturity|outstanding)\b/.test(wordsOf(cell))).length >
  1;

function byHeadings(rows: GridRow[]): { preamble: GridRow[]; stretches: Stretch[] } {
  const preamble: GridRow[] = [];
  const stretches: Stretch[] = [];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as GridRow;
    const heading = headingAt(row, rows[index + 1]);
    const current = stretches.at(-1);
    // Beside a table of transactions, dates and amounts with no description are a list of loans or deposits.
    if (!heading || (current && isDescribed(current) && !isDescribed(heading))) {
      (current?.rows ?? preamble).push(row);
      continue;
    }
    if (current && stretches.length === 1 && !isDescribed(current) && isDescribed(heading)) {
      for (const above of [{ where: current.where, cells: current.headings }, ...current.rows]) preamble.push(above);
      stretches.pop();
    }
    stretches.push({ where: row.where, headings: heading.headings, rows: [] });
    index += heading.height - 1;
  }
  return { preamble, stretches };
}

/** With no known words to go by, the table starts at the first of its dated rows, under whatever words top it. */
function byContent(rows: GridRow[]): { preamble: GridRow[]; stretches: Stretch[] } {
  const dated = rows.filter((row) => !row.loose && hasDateAndFigure(row)).slice(0, SAMPLE_ROWS);
  const usual = upperMedian(dated.map((row) => filledCells(row).length));
  const first = dated.find((row) => filledCells(row).length >= usual - 1);
  if (!first) return { preamble: rows, stretches: [] };
  const start = rows.indexOf(first);
  const top = rows.findLastIndex(
    (row, index) => index < start && index >= start - 4 && isWordsOnly(row) && filledCells(row).length >= usual,
  );
  const heading = rows[top];
  return {
    preamble: rows.slice(0, heading ? top : start),
    stretches: [
      {
        where: (heading ?? first).where,
        headings: heading?.cells.map(textOf) ?? [],
        rows: rows.slice(heading ? top + 1 : start),
      },
    ],
  };
}

/** The same for every file with these headings; without any, for every file with such cells in its first row. */
function layoutOf({ headings, rows }: Stretch): string {
  const kindOf = (cell: Cell): string => (readDate(cell) ? 'date' : /\p{L}{3}/u.test(textOf(cell)) ? 'text' : '');
  const shape = headings.length > 0 ? headings.map(wordsOf) : (rows[0]?.cells.map(kindOf) ?? []);
  return createHash('sha256').update(shape.join('|')).digest('hex').slice(0, 16);
}

/** Rows that a separator has split too often would mislead, so they are used only if there are no others. */
function sampleOf({ headings, rows }: Stretch): Cell[][] {
  const dates = headings.flatMap((cell, index) => (meaningOf(cell)?.heading === 'date' ? [index] : []));
  const sample: Cell[][] = [];
  for (const row of rows) {
    if (sample.length === SAMPLE_ROWS) break;
    if (row.loose) continue;
    if (
      dates.length > 0 ? dates.some((column) => readColumnDate(row.cells[column], '2000-06-30')) : hasDateAndFigure(row)
    ) {
      sample.push(row.cells.slice(0, MAX_COLUMNS));
    }
  }
  const narrowest = Math.max(headings.length, Math.min(...sample.map((cells) => cells.length)));
  return headings.length === 0 ? sample : sample.filter((cells) => cells.length <= narrowest);
}

/** Naming the columns helps only if some column holds dates and another figures. Otherwise the problem is final. */
export function askColumns(table: StatementTable, problem: string): OpenQuestion | StatementError {
  const hasBoth = ({ cells }: GridRow): boolean => {
    const date = cells.findIndex((cell) => readColumnDate(cell));
    return date >= 0 && cells.some((cell, index) => index !== date && readFigure(cell));
  };
  if (!table.rows.slice(0, SAMPLE_ROWS).some(hasBoth)) return new StatementError(problem);
  const shown = (table.sample.length > 0 ? table.sample : table.rows.map((row) => row.cells)).slice(0, 5);
  const width = Math.min(Math.max(table.headings.length, ...shown.map((cells) => cells.length)), MAX_COLUMNS);
  const padded = (cells: Cell[]): string[] =>
    Array.from({ length: width }, (_, index) => textOf(cells[index]).slice(0, 200));
  return new OpenQuestion({
    kind: 'columns',
    layout: table.layout,
    headings: padded(table.headings).map((heading, index) => heading || t`Column ${index + 1}`),
    sample: shown.map(padded),
    guess: meaningsOf(table.columns, width),
    question: phrase(problem, t`What does each column hold?`),
  });
}

function tableOf(stretch: Stretch, layout: string, choices: Choices): StatementTable {
  if (stretch.headings.length > MAX_COLUMNS * 2)
    throw new StatementError(at(stretch.where, t`this table has too many columns for a statement.`));
  const sample = sampleOf(stretch);
  const found = choices.columns
    ? { columns: chosenColumns(choices.columns, sample), sure: true }
    : findColumns(stretch.headings, sample);
  const columns = choices.columns ? found.columns : withTextColumns(found.columns, stretch.headings, sample);
  const table = { ...stretch, layout, choices, sample, columns };
  if (found.columns.date === undefined || moneyColumns(found.columns).length === 0) {
    throw askColumns(table, at(stretch.where, t`a date and an amount, or a debit and a credit, are needed.`));
  }
  if (!found.sure)
    throw askColumns(
      table,
      at(stretch.where, t`neither the headings nor a running balance show which column is the amount.`),
    );
  return table;
}

/** The tables of transactions in a grid, one for each time a heading is printed, and what stands above the first. */
export function findTables(rows: GridRow[], choicesFor: ChoicesFor): { preamble: GridRow[]; tables: StatementTable[] } {
  let found = byHeadings(rows);
  if (found.stretches.length === 0) found = byContent(rows);
  const others = found.stretches.filter((stretch) => !isSchedule(stretch));
  const layouts = Map.groupBy(others.length > 0 ? others : found.stretches, layoutOf);
  const tables = new Map<Stretch, StatementTable>();
  const unclear: { error: Error; rows: number }[] = [];
  let mostRows = 0;
  for (const [layout, stretches] of layouts) {
    // Pages under one heading are judged together, since a short page may show too little.
    const whole = { ...(stretches[0] as Stretch), rows: stretches.flatMap((stretch) => stretch.rows) };
    try {
      const table = tableOf(whole, layout, choicesFor(layout) ?? {});
      mostRows = Math.max(mostRows, table.sample.length);
      for (const stretch of stretches) tables.set(stretch, { ...table, ...stretch });
    } catch (error) {
      if (!(error instanceof OpenQuestion || error instanceof StatementError)) throw error;
      unclear.push({ error, rows: sampleOf(whole).length });
    }
  }
  // Headings with no dated rows under them, beside a table that has some, are those of a summary.
  const [needed] = unclear.filter(({ rows }) => rows > 0 || mostRows === 0);
  if (needed) throw needed.error;
  const { preamble } = found;
  const kept: StatementTable[] = [];
  for (const stretch of found.stretches) {
    const table = tables.get(stretch);
    if (table) kept.push(table);
    else
      for (const row of stretch.rows.filter((each) => !hasDateAndFigure(each)))
        (kept.at(-1)?.rows ?? preamble).push(row);
  }
  return { preamble, tables: kept };
}
