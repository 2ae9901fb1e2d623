// Reads pages as a person does who ignores the headings: a transaction is a line that starts with a date and ends with
// an amount. This serves where headings are missing, crowded or overprinted, and where rows are not set in columns.
import { readColumnDate } from '../../../../shared/text/dates.ts';
import { isZero, readFigure, signedValue } from '../../../../shared/text/figures.ts';
import type { GridRow } from '../grid.ts';
import { isSectionTitle } from '../table/layout/sections.ts';
import { withRupeeSign } from './cells.ts';
import { isAmount, wordsOf, type PdfLine, type PdfSpan, type Word } from './lines.ts';
import { gridRowsOf, type PagePart } from './pages.ts';

interface PlainRow {
  line: PdfLine;
  /** The lowest line that it has taken so far. */
  last: PdfLine;
  date: string;
  narration: string[];
  /** Where its narration starts. */
  left: number;
  amounts: PdfSpan[];
}

/** In type sizes: how far apart a row's lines may be, and how far from lining up. */
const LEADING = 2.2;
const SLACK = 1.5;
/** Any leap year, to know a date that is printed without one. */
const SOME_DAY = '2000-06-30';
const LONG_REFERENCE = /^\d{9,}$/;

const isMoney = (word: Word): boolean =>
  isAmount(word) || (word.kind === 'number' && /[₹$€£`]|rs|inr/i.test(word.text));
const isDate = (word: Word | undefined): boolean =>
  word?.kind === 'date' ||
  (/^(?:\d\d?[-/.]\d\d?[.*]?|\d{6}|\d{8})$/.test(word?.text ?? '') && !!readColumnDate(word?.text, SOME_DAY));

/** The amounts that end a line, each with its Dr or Cr, and the words before them. Points and dashes are dropped. */
function splitEnd(words: Word[]): { text: Word[]; amounts: PdfSpan[] } {
  const tail = words.findLastIndex(({ kind }) => kind === 'text' || kind === 'date') + 1;
  const first = words.findIndex((word, index) => index >= tail && isMoney(word));
  if (first < 0) return { text: words, amounts: [] };
  const amounts: PdfSpan[] = [];
  for (const [index, word] of words.slice(first).entries()) {
    const [last, before] = [amounts.at(-1), words[first + index - 1]];
    const signs = word.kind === 'mark' || (word.text === '-' && before && word.left - before.right < 4);
    if (isMoney(word)) amounts.push({ ...word, text: withRupeeSign(word.text) });
    else if (last && signs && before && isMoney(before)) last.text += ` ${word.text}`;
  }
  // A Cr may also stand before the line's only amount.
  const [only, lead] = [amounts.length === 1 ? amounts[0] : undefined, words[first - 1]];
  if (!only || !/^[cd]r$/i.test(lead?.text ?? '') || /r$/i.test(only.text))
    return { text: words.slice(0, first), amounts };
  return { text: words.slice(0, first - 1), amounts: [{ ...only, text: `${only.text} ${lead?.text ?? ''}` }] };
}

/** A serial number or a side panel's text may stand before the date. */
function rowAt(line: PdfLine): PlainRow | undefined {
  const phrases = line.phrases.map(wordsOf);
  const start = phrases.findIndex(
    ([first, second]) => isDate(first) || (/^\d{1,4}\.?$/.test(first?.text ?? '') && isDate(second)),
  );
  if (start < 0 || start > 1) return undefined;
  const all = phrases.slice(start).flat();
  const [date, ...words] = isDate(all[0]) ? all : all.slice(1);
  while (isDate(words[0]) || words[0]?.kind === 'time') words.shift();
  const { text, amounts } = splitEnd(words);
  if (!date || !text.some(({ text: word }) => /\p{L}{2}/u.test(word))) return undefined;
  const narration = text.filter((word, index) => index > 0 || !LONG_REFERENCE.test(word.text));
  return {
    line,
    last: line,
    date: date.text,
    narration: narration.map((word) => word.text),
    left: narration[0]?.left ?? 0,
    amounts,
  };
}

/** Adds a line to the row above if it is the rest of its narration, its amount, or the amount's Cr. */
function extend(row: PlainRow, line: PdfLine): boolean {
  if (line.page !== row.last.page || line.y - row.last.y > LEADING * line.size) return false;
  const words = line.phrases.flatMap(wordsOf);
  const [amount, mark] = [row.amounts.at(-1), words.at(-1)];
  const marks =
    amount && mark?.kind === 'mark' && !words.some(isMoney) && Math.abs(mark.right - amount.right) < 3 * line.size;
  const start = words.findIndex(({ left }) => Math.abs(left - row.left) < SLACK * line.size);
  const { text, amounts } = splitEnd(start < 0 ? [] : words.slice(start, marks ? -1 : undefined));
  const printed = text.map((word) => word.text).join(' ');
  const ownLine =
    start === 0 ||
    words[0]?.kind === 'time' ||
    words.slice(0, start).every(({ right }) => right < (row.line.phrases[0]?.left ?? 0));
  const wraps =
    start >= 0 &&
    ownLine &&
    !isSectionTitle(printed) &&
    (!amount || amounts.every((each) => isZero(readFigure(each.text))));
  if (marks) amount.text += ` ${mark.text}`;
  if (wraps) row.narration.push(printed);
  if (wraps && !amount) row.amounts = amounts;
  if (wraps || marks) row.last = line;
  return wraps || marks === true;
}

function valueOf(amount: PdfSpan | undefined): number {
  const figure = readFigure(amount?.text);
  return figure ? signedValue(figure, figure['.'] === undefined ? ',' : '.') : NaN;
}

/** With a balance at the end, the amount is the last figure before it that is not zero. */
function amountBeforeBalance({ amounts }: PlainRow): PdfSpan | undefined {
  return amounts.slice(0, -1).findLast((amount) => valueOf(amount) !== 0);
}

/** Whether the rows' last figures differ by the figures before them. */
function endInBalances(rows: PlainRow[]): boolean {
  const links = rows.slice(1).filter((row, index) => {
    const above = rows[index] as PlainRow;
    const change = Math.abs(valueOf(row.amounts.at(-1)) - valueOf(above.amounts.at(-1)));
    return [row, above].some((each) => Math.abs(valueOf(amountBeforeBalance(each))) === change);
  });
  return links.length > 0 && links.length * 3 >= rows.length;
}

/** Unmarked amounts in two places on a page are debits and credits, and only the headings can say which is which. */
function standInTwoColumns(rows: PlainRow[]): boolean {
  return [...Map.groupBy(rows, ({ line }) => line.page).values()].some((page) => {
    const apart = page.filter(({ line }) => line.phrases.length > 2).flatMap(({ amounts }) => amounts.slice(-1));
    const [leftmost, rightmost] = [
      Math.min(...apart.map(({ right }) => right)),
      Math.max(...apart.map(({ left }) => left)),
    ];
    return rightmost > leftmost + 10 && apart.every(({ text }) => !/[a-z]$|^[-+(]/i.test(text));
  });
}

/** Undefined if no lines read so, or if their amounts cannot be told apart without headings. */
export function plainRowsOfPages(pages: PdfLine[][]): GridRow[] | undefined {
  const found: ({ loose: PdfLine } | PlainRow)[] = [];
  for (const line of pages.flat()) {
    const above = found.at(-1);
    const row = rowAt(line);
    if (row) found.push(row);
    else if (!above || 'loose' in above || !extend(above, line)) found.push({ loose: line });
  }
  const rows = found.filter((part): part is PlainRow => 'date' in part && part.amounts.length > 0);
  const balances = endInBalances(rows);
  const unchecked = rows.filter(({ amounts }) => amounts.length > 1).length === rows.length;
  if (!rows[0] || (!balances && (standInTwoColumns(rows) || (unchecked && rows.length < 2)))) return undefined;

  const figuresOf = (row: PlainRow): string[] => {
    const last = row.amounts.at(-1)?.text ?? '';
    // A Cr between a foreign amount and the billed one is true of both.
    const mark = / [cd]r$/i.exec(row.amounts.at(-2)?.text ?? '')?.[0] ?? '';
    if (!balances) return [/r$/i.test(last) ? last : last + mark];
    const opens = /balance|forward|b\/f/i.test(row.narration.join(' '));
    return row.amounts.length > 1 || opens ? [amountBeforeBalance(row)?.text ?? '', last] : [last, ''];
  };
  const headings = ['Date', 'Description', 'Amount', ...(balances ? ['Balance'] : [])];
  return gridRowsOf(
    found.flatMap((part): PagePart[] => {
      if ('loose' in part) return [part];
      if (part.amounts.length === 0) return [{ loose: part.line }];
      const row = { line: part.line, cells: [part.date, part.narration.join(' '), ...figuresOf(part)] };
      return part === rows[0] ? [{ line: part.line, cells: headings }, row] : [row];
    }),
  );
}
