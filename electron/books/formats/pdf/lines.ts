import { upperMedian } from '../../../../shared/sums.ts';
import { SHORT_MONTHS } from '../../../../shared/text/months.ts';

/** Text and where it starts and ends across the page, in points. */
export interface PdfSpan {
  text: string;
  left: number;
  right: number;
}

/** Text as a PDF places it. `y` is its baseline, and grows down the page. */
export interface Piece extends PdfSpan {
  y: number;
  size: number;
}

export interface PdfLine {
  page: number;
  number: number;
  y: number;
  /** Of its type. Distances are judged in these units, so that small print and large read alike. */
  size: number;
  /** Runs of words with no more than a space between them, from the left. */
  phrases: PdfSpan[];
}

/** `mark` is Dr or Cr; `blank` is the dash of an empty cell. */
export interface Word extends PdfSpan {
  kind: 'date' | 'time' | 'number' | 'mark' | 'blank' | 'text';
}

const SAME_BASELINE = 0.35;
const NO_SPACE = 0.12;
const ONE_SPACE = 0.65;
/** How far a sign or a currency mark may stand from its number. */
const SIGN_REACH = 2;

export const MONTH = `(?:${SHORT_MONTHS.join('|')})[a-z]{0,6}\\.?`;
const YEAR = "'?(?:(?:19|20)\\d\\d|\\d\\d)";
const DATE = [
  `\\d{1,2}[-/.]\\d{1,2}[-/.]${YEAR}`,
  '\\d{4}[-/.]\\d{1,2}[-/.]\\d{1,2}',
  `\\d{1,2}(?:st|nd|rd|th)?[-/ ]?${MONTH}(?:[-/,]? ?${YEAR})?`,
  `${MONTH} \\d{1,2}(?:,? ${YEAR})?`,
].join('|');
const CURRENCY = '(?:[₹`$€£]|rs\\.?|inr)';
const DIGITS = '(?:\\d{1,3}(?: \\d{3})+,\\d\\d|,?\\d[\\d,.]*|\\.\\d\\d)';
const WORD = new RegExp(
  `(?:(?<date>(?:${DATE})[|,]?)|(?<time>\\|? ?\\d{1,2}:\\d\\d(?::\\d\\d)?(?: ?[ap]m)?|\\|)` +
    `|(?<number>\\(?(?:[-+−–] ?)?(?:${CURRENCY} ?|C (?=[\\d,]+\\.\\d\\d))?[-−]?${DIGITS}[-)]?(?:\\(?[dc]r?\\.?\\)?)?)` +
    '|(?<mark>\\(?[dc]r?\\.?\\)?)|(?<blank>[-–—]+))(?= |$)|\\S+',
  'gi',
);
const KINDS = ['date', 'time', 'number', 'mark', 'blank'] as const;
const SIGN_OR_CURRENCY = new RegExp(`^(?:\\+|(?:\\+ ?)?${CURRENCY}|\\+ ?C)$`, 'i');
/** A font with no currency sign puts a box or some letter in its place. */
const UNDRAWN_SIGN = /(?<=^|[ +(-])[abe-z■□](?=\d[\d,]*\.\d\d\b)/g;
/** Text that was stretched to fill its cell comes with a space after every letter. */
const LETTER_SPACED = /(?<!\S)(?:\S ){7,}\S(?!\S)/g;

function closeUp(text: string): string {
  return text.replaceAll(' ', '').replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ');
}

export function linesOf(pieces: Piece[], page: number): PdfLine[] {
  const groups: Piece[][] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const group = groups.at(-1);
    const first = group?.[0];
    if (first && piece.y - first.y <= SAME_BASELINE * Math.min(first.size, piece.size)) group.push(piece);
    else groups.push([piece]);
  }
  return groups.map((group, index) => ({
    page,
    number: index + 1,
    y: upperMedian(group.map(({ y }) => y)),
    size: upperMedian(group.map(({ size }) => size)),
    phrases: phrasesOf(group),
  }));
}

function phrasesOf(pieces: Piece[]): PdfSpan[] {
  const phrases: PdfSpan[] = [];
  let previous: Piece | undefined;
  for (const piece of pieces.toSorted((a, b) => a.left - b.left)) {
    // Bold is sometimes made by printing the same text twice, a hair apart.
    if (
      previous?.text === piece.text &&
      piece.left - previous.left < (0.3 * (piece.right - piece.left)) / piece.text.length
    )
      continue;
    previous = piece;
    const text = piece.text.replace(/\s+/g, ' ').trim();
    const last = phrases.at(-1);
    const gap = last ? (piece.left - last.right) / piece.size : Infinity;
    const signed = last && gap < SIGN_REACH && SIGN_OR_CURRENCY.test(last.text) && /^\W*(?:C )?[\d,]+\.\d\d/.test(text);
    if (last && (Math.abs(gap) < ONE_SPACE || signed)) {
      last.text += gap < NO_SPACE ? text : ` ${text}`;
      last.right = Math.max(last.right, piece.right);
    } else phrases.push({ text, left: piece.left, right: piece.right });
  }
  return phrases.map((phrase) => ({
    ...phrase,
    text: phrase.text.replace(UNDRAWN_SIGN, '').replace(LETTER_SPACED, closeUp),
  }));
}

/** A phrase's words, where a date or a signed amount is one word. A PDF places only whole runs, so places are estimates. */
export function wordsOf(phrase: PdfSpan): Word[] {
  const scale = (phrase.right - phrase.left) / widthOf(phrase.text);
  let [from, left] = [0, phrase.left];
  return Array.from(phrase.text.matchAll(WORD), (match) => {
    left += widthOf(phrase.text.slice(from, match.index)) * scale;
    from = match.index;
    const kind = KINDS.find((each) => match.groups?.[each] !== undefined) ?? 'text';
    return { text: match[0].trim(), left, right: left + widthOf(match[0]) * scale, kind };
  });
}

function widthOf(text: string): number {
  let width = 0;
  for (const letter of text) width += " .,:;/|()-'Iijlft".includes(letter) ? 0.55 : /[A-Z]/.test(letter) ? 1.2 : 1;
  return width;
}

export function isAmount(word: Word): boolean {
  return word.kind === 'number' && /[.,]\d\d(?!\d)/.test(word.text);
}

export function overlap(a: PdfSpan, b: PdfSpan): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}
