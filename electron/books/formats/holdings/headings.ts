import { wordsOf, type Cell } from '../../../../shared/text/cells.ts';
import { HEADINGS, OF_INVESTMENTS, type HoldingsColumn } from './vocabulary.ts';

/** The columns that have each meaning, from the left. */
export type HoldingsColumns = Partial<Record<HoldingsColumn, number[]>>;

const PATTERNS = Object.entries(HEADINGS).map(([meaning, source]) => ({
  meaning: meaning as HoldingsColumn,
  pattern: new RegExp(`^(?:${source})$`),
}));
const MAX_HEADING_COLUMNS = 200;
const PRICED: HoldingsColumn[] = ['price', 'averagePrice', 'lastPrice', 'amount', 'netAmount', 'cost', 'value'];

export function meaningOf(cell: Cell | undefined): HoldingsColumn | undefined {
  const words = wordsOf(cell).replace(/ (?:usd|eur|gbp)$/, '');
  const meaning = PATTERNS.find(({ pattern }) => pattern.test(words))?.meaning;
  // Without its sign, "P&L %" would be the gain itself.
  return typeof cell === 'string' && cell.includes('%') && meaning !== 'shareOfFund' ? undefined : meaning;
}

export function has(columns: HoldingsColumns, ...meanings: HoldingsColumn[]): boolean {
  return meanings.some((meaning) => columns[meaning] !== undefined);
}

const isFigure = (cell: Cell): boolean => typeof cell !== 'string' || /^[^\p{L}]*\d[^\p{L}]*$/u.test(cell);

export function columnsOf(cells: Cell[]): HoldingsColumns {
  const columns: HoldingsColumns = {};
  for (const [index, cell] of cells.entries()) {
    const meaning = meaningOf(cell);
    if (meaning) (columns[meaning] ??= []).push(index);
  }
  return columns;
}

/** Whether a row heads a table of holdings or trades. Its names may be in a title above it. */
export function isHeading(cells: Cell[]): boolean {
  if (cells.length < 3 || cells.length > MAX_HEADING_COLUMNS || cells.some(isFigure)) return false;
  if (!cells.some((cell) => OF_INVESTMENTS.test(wordsOf(cell)))) return false;
  const columns = columnsOf(cells);
  const isNamed = has(columns, 'name', 'fund', 'symbol', 'isin');
  if (!has(columns, 'units', 'allUnits')) return isNamed && has(columns, 'value') && has(columns, 'cost');
  return has(columns, ...PRICED) && (isNamed || has(columns, 'date'));
}

/** How many of a heading's columns are known, for choosing a file's separator. 0 for any other row. */
export function holdingsHeadingScore(cells: Cell[]): number {
  return isHeading(cells) ? Object.keys(columnsOf(cells)).length : 0;
}
