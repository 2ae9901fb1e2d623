import { Parser } from 'htmlparser2';
import { StatementError } from '../../../../shared/books/statements.ts';
import { t } from '../../../../shared/language.ts';
import type { Grid, GridRow } from '../grid.ts';
import { checkRowCount, MAX_COLUMNS } from '../limits.ts';

const UNSEEN = new Set(['script', 'style', 'title', 'xml', 'template']);
const BREAKS = new Set(['br', 'p', 'div', 'li', 'caption', 'table', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6']);
/** The parser's cost for a tag grows with its depth. */
const MAX_DEPTH = 2000;

function span(value: string | undefined, most: number): number {
  return Math.min(Math.max(parseInt(value ?? '') || 1, 1), most);
}

/** Every table's rows in order, with the text around them as rows of one cell. Nothing is run or fetched. */
export function htmlGrid(html: string): Grid {
  const rows: GridRow[] = [];
  let cells: string[] = [];
  /** For each column, how many more rows a cell from above covers. */
  let covered: number[] = [];
  let cell: { columns: number; rows: number } | undefined;
  let text = '';
  let unseen = 0;
  let depth = 0;

  const addRow = (row: string[]): void => checkRowCount(rows.push({ where: `row ${rows.length + 1}`, cells: row }));
  const endText = (): void => {
    if (cell) {
      while ((covered[cells.length] ?? 0) > 0) cells.push('');
      for (let index = 0; index < cell.columns && cells.length < MAX_COLUMNS; index++) {
        covered[cells.length] = cell.rows;
        cells.push(index === 0 ? text.trim() : '');
      }
    } else if (text.trim() !== '') addRow([text.trim()]);
    cell = undefined;
    text = '';
  };
  const endRow = (): void => {
    endText();
    if (cells.length === 0) return;
    addRow(cells);
    cells = [];
    covered = covered.map((count) => count - 1);
  };
  const boundary = (name: string): void => {
    if (name === 'tr' || name === 'table') endRow();
    else if (name === 'td' || name === 'th') endText();
    else if (BREAKS.has(name) && cell) text += ' ';
    else if (BREAKS.has(name)) endText();
    if (name === 'table') covered = [];
  };

  new Parser({
    onopentag(name, attributes) {
      if (++depth > MAX_DEPTH) throw new StatementError(t`This page is damaged: its tags are nested too deeply.`);
      if (UNSEEN.has(name)) unseen++;
      boundary(name);
      if (name === 'td' || name === 'th') {
        cell = { columns: span(attributes.colspan, MAX_COLUMNS), rows: span(attributes.rowspan, 1000) };
      }
    },
    ontext(more) {
      if (unseen === 0) text += more;
    },
    onclosetag(name) {
      depth--;
      if (UNSEEN.has(name)) unseen--;
      boundary(name);
    },
  }).end(html);
  endRow();
  return { rows };
}
