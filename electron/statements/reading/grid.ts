/** Text as the file has it, a spreadsheet's number, or a spreadsheet's date as `YYYY-MM-DD`. An empty cell is ''. */
export type Cell = string | number | { date: string };

export interface GridRow {
  /** "line 12", "row 12" or "page 2, line 7". */
  where: string;
  cells: Cell[];
}

/** A file's rows and cells, whichever format it came in, before any of them has a meaning. */
export interface Grid {
  rows: GridRow[];
  /** What the cells were split at, where a cell may have held it too. */
  separator?: string;
  /** What the format's own reader left out or changed; each names its place. */
  warnings?: string[];
}
