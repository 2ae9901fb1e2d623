import { isBlank, textOf, type Cell } from '../../../../../shared/text/cells.ts';
import { moneyColumns, type Columns } from '../../../../../shared/text/columns.ts';
import { readColumnDate } from '../../../../../shared/text/dates.ts';
import { isZero, readFigure, readMark } from '../../../../../shared/text/figures.ts';
import type { StatementTable } from './tables.ts';

const MAX_EXTRA_CELLS = 24;
const MAX_FIGURE_PIECES = 6;

interface Realigned {
  cells: Cell[];
  /** The row can also be read with other figures. */
  unsure: boolean;
}

function figureColumns(columns: Columns): number[] {
  return columns.balance === undefined ? moneyColumns(columns) : [...moneyColumns(columns), columns.balance];
}

function suits(cell: Cell | undefined, column: number, columns: Columns): boolean {
  if (column === columns.date) return readColumnDate(cell) !== undefined;
  if (isBlank(cell)) return true;
  if (columns.otherDates.includes(column)) return readColumnDate(cell) !== undefined;
  if (column === columns.direction || column === columns.balanceMark) return readMark(cell) !== undefined;
  return !figureColumns(columns).includes(column) || readFigure(cell) !== undefined;
}

function hasOneAmount(cells: Cell[], columns: Columns): boolean {
  return moneyColumns(columns).filter((column) => !isZero(readFigure(cells[column]))).length === 1;
}

/** Every way to join neighbouring cells that leaves a date, figure or mark in each column that needs one. */
function joinings(cells: Cell[], width: number, columns: Columns, separator: string): Cell[][] {
  const found: Cell[][] = [];
  const figures = figureColumns(columns);
  const extend = (row: Cell[], next: number): void => {
    const column = row.length;
    if (column === width) {
      if (cells.slice(next).every((cell) => textOf(cell) === '') && hasOneAmount(row, columns)) found.push(row);
      return;
    }
    const spare = cells.length - next - (width - column);
    let most = column === columns.date || columns.otherDates.includes(column) ? 2 : 1;
    if (column === columns.description[0]) most = MAX_EXTRA_CELLS;
    else if (separator === ',' && figures.includes(column)) most = MAX_FIGURE_PIECES;
    for (let count = 1; count <= Math.min(most, spare + 1); count++) {
      const pieces = cells.slice(next, next + count);
      const cell =
        count === 1
          ? (pieces[0] ?? '')
          : pieces.map((piece) => (typeof piece === 'string' ? piece : textOf(piece))).join(separator);
      if (count > 1 && figures.includes(column) && !/^[^,]+(?:,\d[^,]*)+$/.test(textOf(cell))) break;
      if (count > 1 && readFigure(cell)?.misgrouped) continue;
      if (suits(cell, column, columns)) extend([...row, cell], next + count);
    }
  };
  extend([], 0);
  return found;
}

/** Puts together again the rows of a table whose narrations or amounts hold the separator without quotes. */
export function realigner(table: StatementTable, separator = ','): (cells: Cell[]) => Realigned | undefined {
  const { columns, headings, sample } = table;
  const narrowest = Math.min(...sample.map((cells) => cells.length));
  const width = headings.length > 0 ? headings.findLastIndex((heading) => heading !== '') + 1 : narrowest;
  const usual = Math.max(
    headings.length,
    sample.every((cells) => textOf(cells.at(-1)) === '') && sample.length > 0 ? narrowest : width,
  );
  const figures = figureColumns(columns);
  const ungrouped = sample.some((cells) => figures.some((column) => /^-?\d{4,}\.\d+$/.test(textOf(cells[column]))));
  const narration = (cells: Cell[]): string => textOf(cells[columns.description[0] ?? -1]);
  const money = (cells: Cell[]): string => figures.map((column) => textOf(cells[column])).join('|');
  /** Lower is likelier: figures with their paise, as the file groups them, and none left inside the narration. */
  const oddness = (cells: Cell[]): number =>
    figures.filter(
      (column) => /,\d\d?$|^0\d/.test(textOf(cells[column])) || (ungrouped && textOf(cells[column]).includes(',')),
    ).length +
    Number(columns.balance !== undefined && isBlank(cells[columns.balance])) +
    Number(/,\s*-?\d+\.\d\d(?:,|$)/.test(narration(cells)));

  return (cells) => {
    const overflows = cells.length > usual || cells.slice(width).some((cell) => textOf(cell) !== '');
    if (!overflows || cells.length > usual + MAX_EXTRA_CELLS) return undefined;
    const ways = joinings(cells, width, columns, separator);
    const asItIs =
      hasOneAmount(cells, columns) && cells.slice(0, width).every((cell, column) => suits(cell, column, columns));
    ways.sort((a, b) => oddness(a) - oddness(b) || narration(a).length - narration(b).length);
    // A row may also just have a note or spare separators at its end.
    const splitFigure = figures.some(
      (column) => /^-?\d{1,3}$/.test(textOf(cells[column])) && /^\d{2,3}(?:\.\d+)?$/.test(textOf(cells[column + 1])),
    );
    const plain = asItIs && !(splitFigure && separator === ',' && !ungrouped);
    const best = plain ? cells : ways[0];
    if (!best) return undefined;
    const rivals = ways.filter((way) => oddness(way) <= oddness(best));
    return {
      cells: best,
      unsure: rivals.some(
        (way) => money(way) !== money(best) && (ungrouped || plain || narration(way).length <= narration(best).length),
      ),
    };
  };
}
