import { meaningOf, type Heading as Meaning } from '../../../../shared/text/headings.ts';
import { entriesOf } from '../../../../shared/text/word-lists.ts';
import { isAmount, type PdfLine, overlap, type PdfSpan, wordsOf } from './lines.ts';
import lists from './headings.json' with { type: 'json' };

/** Only as much of a column's meaning as placing text needs. The table reader decides the rest. */
export interface PdfColumn extends PdfSpan {
  holds: 'date' | 'money' | 'mark' | 'narration' | 'other';
}

export interface PdfHeading {
  /** The first and last of its lines, as places in the page's list. */
  first: number;
  last: number;
  columns: PdfColumn[];
  /** What shares those lines without being part of it. */
  beside: PdfLine[];
}

const HOLDS: [PdfColumn['holds'], RegExp][] = [
  ['other', /due|limit|statement date|points?\b|reward|ref\b.*no|cheque|chq|instrument|intl|international|foreign/i],
  ['date', /\b(?:date|dat|dt)\b|^posted\b/i],
  ['mark', /^(?:(?:dr|cr|debit|credit|d|c)\W+(?:dr|cr|debit|credit|d|c)\W*|type)$/i],
  [
    'money',
    /amount|\b(?:amt|bal|dr|cr)\b|debit|credit|withdraw|deposit|balance|(?:paid|money) (?:in|out)|^(?:payments|receipts)/i,
  ],
  ['narration', /narrat|descr|particular|detail|remark|transaction(?! (?:id|no|type))|payee|merchant(?! cat)/i],
];
const HEADING_WORDS = new Set(entriesOf(lists.words));
/** How far apart, in type sizes, the lines of one heading may be. */
const STACKED = 1.6;
const MOST_LINES_EACH_WAY = 3;
/** Where two headings stand so close that they came as one phrase. */
const RUN_TOGETHER =
  /(?<=\b(?:date|dt|narration|description|particulars|details|remarks|amt|no|withdrawals?|deposits?|debit|credit)\.?) (?=(?:narration|description|particulars|withdrawal|deposit|debit|credit|closing|balance|value|chq|cheque))/gi;

/** The headings of tables of dated amounts on one page, from the top. */
export function headingsOf(lines: PdfLine[]): PdfHeading[] {
  const headings: PdfHeading[] = [];
  for (let index = 0; index < lines.length; index++) {
    const heading = headingAt(lines, index, headings.at(-1)?.last ?? -1);
    if (!heading) continue;
    headings.push(heading);
    index = heading.last;
  }
  return headings;
}

function headingAt(lines: PdfLine[], index: number, taken: number): PdfHeading | undefined {
  const seed = lines[index];
  if (!seed?.phrases.some(({ text }) => /\b(?:date|dat|dt|posted)\b/i.test(text) || holdsBy(text) === 'date'))
    return undefined;
  // Titles that figures are printed over cannot be told apart, so the rows are read without them.
  const values = seed.phrases.filter(hasValue);
  if (values.some((value) => seed.phrases.some((title) => !hasValue(title) && overlap(title, value) > 1)))
    return undefined;
  const own = seed.phrases.flatMap(apart).filter((phrase) => !hasValue(phrase) && phrase.text.length <= 45);
  const heading: PdfHeading = { first: index, last: index, columns: own.map(columnOf), beside: [] };
  heading.beside.push({ ...seed, phrases: values });

  for (const step of [-1, 1]) {
    for (let at = index + step; at > taken && Math.abs(at - index) <= MOST_LINES_EACH_WAY; at += step) {
      const [line, inner] = [lines[at], lines[at - step]];
      if (!line || !inner || Math.abs(line.y - inner.y) > STACKED * seed.size) break;
      if (!stack(heading, line, step, Math.abs(line.y - seed.y) < 0.9 * seed.size)) break;
      heading[step < 0 ? 'first' : 'last'] = at;
    }
  }

  const { columns } = heading;
  columns.sort((a, b) => a.left - b.left);
  // A side panel's title may share the line, to the left of the table.
  const start = columns.findIndex((column) => column.holds !== 'other' || isHeadingText(column.text));
  heading.beside.push({ ...seed, phrases: columns.splice(0, Math.max(0, start)) });
  const has = (...kinds: PdfColumn['holds'][]): boolean => columns.some(({ holds }) => kinds.includes(holds));
  const fits = has('date') && has('money', 'mark') && (has('narration') || columns.length >= 4);
  return fits ? heading : undefined;
}

/** Adds a line above or below to the heading, unless it is something else. */
function stack(heading: PdfHeading, line: PdfLine, step: number, interleaved: boolean): boolean {
  const under = (phrase: PdfSpan): PdfColumn[] => heading.columns.filter((column) => overlap(column, phrase) > 0);
  const phrases = line.phrases.flatMap(apart);
  // Beside known words, a short phrase that is set between the heading's own lines is one of its titles too.
  const fits = ({ text }: PdfSpan): boolean =>
    isHeadingText(text) ||
    (interleaved && holdsBy(text) !== undefined) ||
    (interleaved &&
      /^\p{L}+(?: \p{L}+)?$/u.test(text) &&
      phrases.some((each) => isHeadingText(each.text) || holdsBy(each.text)));
  const words = phrases.filter((phrase) => fits(phrase) && under(phrase).length <= 1);
  const rest = phrases.filter((phrase) => !words.includes(phrase));
  if (words.length === 0 || rest.some((phrase) => hasValue(phrase) && under(phrase).length > 0)) return false;
  if (rest.length > words.length) return false;

  for (const phrase of words) {
    const [column] = under(phrase);
    if (!column) {
      heading.columns.push(columnOf(phrase));
      continue;
    }
    const text = step < 0 ? `${phrase.text} ${column.text}` : `${column.text} ${phrase.text}`;
    const [left, right] = [Math.min(column.left, phrase.left), Math.max(column.right, phrase.right)];
    Object.assign(column, columnOf({ text, left, right }));
  }
  heading.beside.push({ ...line, phrases: rest });
  return true;
}

function apart(phrase: PdfSpan): PdfSpan[] {
  const parts = phrase.text.split(RUN_TOGETHER);
  if (parts.length === 1 || /^(?:debit|credit) (?:debit|credit)$/i.test(phrase.text)) return [phrase];
  const perLetter = (phrase.right - phrase.left) / phrase.text.length;
  let at = 0;
  return parts.map((text) => {
    const left = phrase.left + at * perLetter;
    at += text.length + 1;
    return { text, left, right: left + text.length * perLetter };
  });
}

const HOLDS_BY_MEANING: Partial<Record<Meaning, PdfColumn['holds']>> = {
  date: 'date',
  description: 'narration',
  debit: 'money',
  credit: 'money',
  amount: 'money',
  balance: 'money',
};

/** For headings in other languages. */
function holdsBy(title: string): PdfColumn['holds'] | undefined {
  return HOLDS_BY_MEANING[meaningOf(title)?.heading ?? 'other'];
}

function columnOf({ text, left, right }: PdfSpan): PdfColumn {
  // Several banks' fonts draw the rupee sign where others have a backtick.
  const title = text.replaceAll('`', '₹');
  const holds = /^transaction ref\w*$/i.test(title) ? 'narration' : HOLDS.find(([, words]) => words.test(title))?.[0];
  return { text: title, left, right, holds: holds ?? holdsBy(title) ?? 'other' };
}

function isHeadingText(text: string): boolean {
  return !/\d/.test(text) && (text.toLowerCase().match(/\p{L}+/gu) ?? []).every((word) => HEADING_WORDS.has(word));
}

function hasValue(phrase: PdfSpan): boolean {
  return wordsOf(phrase).some((word) => word.kind === 'date' || isAmount(word));
}

export function looksLikeTransaction(line: PdfLine): boolean {
  const words = line.phrases.flatMap(wordsOf);
  return words.slice(0, 2).some(({ kind }) => kind === 'date') && words.slice(2).some(isAmount);
}

/** For a table whose headings are unknown or missing: the upright bands that its transactions' text falls in. */
export function columnsWithoutHeading(lines: PdfLine[]): PdfColumn[] {
  const bands: (PdfSpan & { phrases: PdfSpan[] })[] = [];
  const phrases = lines.filter(looksLikeTransaction).flatMap((line) => line.phrases);
  for (const phrase of phrases.sort((a, b) => a.left - b.left)) {
    const band = bands.at(-1);
    if (band && phrase.left < band.right) {
      band.right = Math.max(band.right, phrase.right);
      band.phrases.push(phrase);
    } else bands.push({ ...phrase, phrases: [phrase] });
  }
  const columns = bands.map(({ left, right, phrases: inside }) => {
    const words = inside.flatMap((phrase) => wordsOf(phrase).slice(0, 1)).filter(({ kind }) => kind !== 'blank');
    const mostly = (kind: string): boolean => words.filter((word) => word.kind === kind).length * 2 > words.length;
    const money = mostly('number') && words.some(isAmount);
    const holds = mostly('date')
      ? 'date'
      : money
        ? 'money'
        : mostly('mark')
          ? 'mark'
          : mostly('text')
            ? 'narration'
            : 'other';
    return { text: '', left, right, holds } satisfies PdfColumn;
  });
  // A narration may be set in parts, such as a shop and its town.
  return columns.filter((column, index) => {
    const next = columns[index + 1];
    if (column.holds !== 'narration' || next?.holds !== 'narration') return true;
    next.left = column.left;
    return false;
  });
}
