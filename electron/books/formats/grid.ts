import { placeText } from '../../../shared/books/places.ts';
import { capitalised } from '../../../shared/text.ts';
import { textOf, type Cell } from '../../../shared/text/cells.ts';

export interface GridRow {
  /** "line 12", "row 12" or "page 2, line 7". */
  where: string;
  cells: Cell[];
  /** It stands outside any table on its page, so its cells are not in the table's columns. */
  loose?: true;
}

/** A file's rows and cells, whichever format it came in, before any of them has a meaning. */
export interface Grid {
  rows: GridRow[];
  /** What the cells were split at, where a cell may have held it too. */
  separator?: string;
  /** What the format's own reader left out or changed; each names its place. */
  warnings?: string[];
  /** Set for pages, whose rows had to be rebuilt from where the text stands: another way to rebuild them. */
  otherReading?: () => Grid | undefined;
  /** It comes from pages, which also carry terms, adverts and worked examples. */
  paged?: true;
}

export function filledCells(row: GridRow): Cell[] {
  return row.cells.filter((cell) => textOf(cell) !== '');
}

export function lineOf(row: GridRow): string {
  return filledCells(row).map(textOf).join('  ');
}

/** A value in quotes, short enough for a message. */
export function quoted(cell: Cell | undefined): string {
  const text = textOf(cell);
  return `“${text.length > 60 ? `${text.slice(0, 59)}…` : text}”`;
}

/** A sentence about one place in a file: "Line 12: …". */
export function at(where: string, sentence: string): string {
  return `${capitalised(placeText(where))}: ${sentence}`;
}
