import { plainText } from '../text.ts';

/** Text as a file or a page has it, a spreadsheet's number, or a known date as `YYYY-MM-DD`. An empty cell is ''. */
export type Cell = string | number | { date: string };

/** No date, figure or label is longer, so longer text is never matched against their patterns. */
const MAX_VALUE_LENGTH = 160;

const PLAIN_ASCII = /^[ -~]*$/;

/** A cell as one line of text. */
export function textOf(cell: Cell | undefined): string {
  if (cell === undefined || cell === '') return '';
  if (typeof cell !== 'string') return typeof cell === 'number' ? String(cell) : cell.date;
  return PLAIN_ASCII.test(cell) && !cell.includes('  ') ? cell.trim() : plainText(cell);
}

/** Lower case with ASCII digits and dashes, and without the guards that keep a spreadsheet from changing a value. */
export function valueText(cell: Cell | undefined): string {
  let text = textOf(cell);
  if (text.length > MAX_VALUE_LENGTH) return '…';
  if (!PLAIN_ASCII.test(text)) {
    text = text
      .replaceAll('â‚¹', '₹')
      .normalize('NFKC')
      .replace(/[\u2010-\u2015\u2212]/g, '-')
      .replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - 0x966));
  }
  return text.replace(/^(?:="(.*)"|'(.*?)'?)$/, '$1$2').toLowerCase();
}

/** A label's words, in lower case, without accents or punctuation: "WithdrawalAmt." gives "withdrawal amt". */
export function wordsOf(cell: Cell | undefined): string {
  if (typeof cell !== 'string') return '';
  const text = textOf(cell);
  if (text.length > MAX_VALUE_LENGTH) return '';
  return text
    .replace(/([a-z]{2})([A-Z][a-z])/g, '$1 $2')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ')
    .trim();
}

/** Empty, or what banks print in place of nothing. */
export function isBlank(cell: Cell | undefined): boolean {
  return (
    cell === undefined ||
    cell === '' ||
    /^(?:[-.]*|n\/?a|nil|null|none|nan|(?:₹|rs\.?|inr|\$) ?-)$/.test(valueText(cell))
  );
}
