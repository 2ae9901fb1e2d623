import Papa from 'papaparse';
import { plainText } from '../../../shared/text.ts';

/** Without it, Excel reads UTF-8 as the local code page and garbles ₹. */
export const BYTE_ORDER_MARK = '\uFEFF';

// Also after a semicolon, where spreadsheets in some regions start a new cell, and in the full-width forms.
const BEFORE_FORMULA = /(?<=^|;)(?=["\s]*[=+\-@＝＋－＠])/g;

/** One line of CSV, in which no cell is a formula and none holds a control or direction character. */
export function csvLine(cells: readonly (string | number | undefined)[]): string {
  const safe = cells.map((cell) =>
    typeof cell === 'number' ? cell : plainText(cell ?? '').replace(BEFORE_FORMULA, "'"),
  );
  return `${Papa.unparse([safe], { quotes: (cell) => typeof cell === 'string' })}\r\n`;
}
