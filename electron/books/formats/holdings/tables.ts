// Finds a sheet's tables of holdings and trades. Pension statements put schemes side by side, and are turned into rows.
import { isBlank, textOf, wordsOf, type Cell } from '../../../../shared/text/cells.ts';
import { readDate } from '../../../../shared/text/dates.ts';
import { readFigure } from '../../../../shared/text/figures.ts';
import { filledCells, type GridRow } from '../grid.ts';
import { columnsOf, has, isHeading, meaningOf, type HoldingsColumns } from './headings.ts';

export interface HoldingsTable {
  where: string;
  headings: Cell[];
  columns: HoldingsColumns;
  rows: GridRow[];
  /** Of the one holding that all its rows are of. */
  name?: string;
  /** The line above its headings. */
  title: string;
}

export interface Sheet {
  tables: HoldingsTable[];
  /** The rows outside them. */
  around: GridRow[];
  /** The headings of its other tables. */
  others: GridRow[];
}

/** "Scheme E - Tier I NAV (Rs)" is the scheme's name and then the column's. */
const OF_ONE_SCHEME = /^(.{8,}?)[\s:-]+((?:amount|nav|units)(?: ?\((?:in )?(?:rs\.?|inr|₹)\))?)$/i;

function tableOf(where: string, headings: Cell[], rows: GridRow[], title: string, name?: string): HoldingsTable {
  return { where, headings, columns: columnsOf(headings), rows, title, name };
}

/** For each scheme that has its own amount, NAV and units, the headings that it sees. */
function sideBySide(cells: Cell[]): Map<string, Cell[]> {
  const parts = cells.map((cell) => (meaningOf(cell) ? null : OF_ONE_SCHEME.exec(textOf(cell))));
  const names = new Set(parts.flatMap((part) => part?.[1] ?? []));
  const seenBy = (name: string): Cell[] =>
    cells.map((cell, index) => (parts[index] ? (parts[index][1] === name ? (parts[index][2] ?? '') : '') : cell));
  const isWhole = ([name, headings]: [string, Cell[]]): boolean =>
    parts.filter((part) => part?.[1] === name).length > 1 && isHeading(headings);
  return new Map([...names].map((name): [string, Cell[]] => [name, seenBy(name)]).filter(isWhole));
}

/** A table with a scheme in each column, and its value, units and NAV in the rows beneath. */
function turned(heading: GridRow, below: GridRow[]): HoldingsTable | undefined {
  const end = below.findIndex(({ cells }) => !meaningOf(cells[0]) || !cells.some(readFigure));
  const labelled = end < 0 ? below : below.slice(0, end);
  const headings = ['Scheme', ...labelled.map(({ cells }) => cells[0] ?? '')];
  if (labelled.length < 2 || !isHeading(headings)) return undefined;
  const rows = heading.cells.flatMap((name, index) => {
    const figures = labelled.map(({ cells }) => cells[index] ?? '');
    return index > 0 && figures.every(readFigure) ? [{ where: heading.where, cells: [name, ...figures] }] : [];
  });
  return rows.length > 0 ? tableOf(heading.where, headings, rows, '') : undefined;
}

const isValue = (cell: Cell): boolean => readFigure(cell) !== undefined || readDate(cell) !== undefined;

/** Three labels or more, and no figure or date. */
function isLabels(row: GridRow): boolean {
  const cells = row.cells.filter((cell) => !isBlank(cell));
  return (
    cells.length >= 3 && cells.every((cell) => typeof cell === 'string' && /\p{L}/u.test(cell)) && !cells.some(isValue)
  );
}

export function sheetOf(all: GridRow[]): Sheet {
  const rows = all.filter((row) => row.cells.some((cell) => textOf(cell) !== ''));
  const sheet: Sheet = { tables: [], around: [], others: [] };
  let body: GridRow[] | undefined;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (!row) continue;
    if (!isLabels(row)) {
      const isTitle = filledCells(row).length === 1 && !filledCells(row).some(isValue);
      (body && !isTitle ? body : sheet.around).push(row);
      continue;
    }
    const above = rows[index - 1];
    const title = above && filledCells(above).length === 1 ? textOf(filledCells(above)[0]) : '';
    const schemes = sideBySide(row.cells);
    const summary = turned(row, rows.slice(index + 1, index + 8));
    if (schemes.size > 0) {
      body = [];
      for (const [name, headings] of schemes) sheet.tables.push(tableOf(row.where, headings, body, title, name));
    } else if (isHeading(row.cells)) {
      const table = tableOf(row.where, row.cells, [], title);
      const last = sheet.tables.at(-1);
      const isNamed = has(table.columns, 'name', 'fund', 'symbol', 'isin');
      // A long list repeats its headings.
      if (body && title === '' && last?.headings.map(wordsOf).join() === row.cells.map(wordsOf).join()) continue;
      sheet.tables.push(isNamed ? table : { ...table, name: title });
      body = table.rows;
    } else if (summary) {
      sheet.tables.push(summary);
      index += summary.headings.length - 1;
      body = undefined;
    } else if (body && Object.keys(columnsOf(row.cells)).length < 2) body.push(row);
    else {
      sheet.others.push(row);
      sheet.around.push(row);
      body = undefined;
    }
  }
  return sheet;
}
