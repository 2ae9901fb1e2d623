import { MONTH_PATTERN } from '../text/months.ts';
import { mobileDigits } from '../tasks/identifiers.ts';
import { codes, passwords, pins } from './stated-secrets.ts';
import { fold, type Span } from '../text/spans.ts';

/** `number` is a long number that nothing around it explains, such as a reference. */
export const PRIVATE_KINDS = [
  'secret',
  'email',
  'upi',
  'pan',
  'aadhaar',
  'ssn',
  'card',
  'account',
  'customer',
  'phone',
  'number',
] as const;
type PrivateKind = (typeof PRIVATE_KINDS)[number];

export interface PrivateSpan extends Span {
  kind: PrivateKind;
  /** The same for every spelling of one value. */
  key: string;
}

/** A number this long is private whatever stands beside it. */
const LONG = 8;
/** A shorter one is private where it is named as such. Banks themselves show the last four. */
const SHORT = 5;

// Every repetition below is bounded or cannot backtrack, because this runs on text of any length from pages and users.
const LOCAL_PART = String.raw`[\p{L}\p{M}\d._%+*•-][\p{L}\p{M}\d._%+*•'-]{0,63}`;
const DOMAIN_PART = String.raw`[\p{L}\p{M}\d*•-]{1,63}`;
const AT = String.raw`(?:@| ?[[(]at[\])] ?)`;
const DOT = String.raw`(?:\.| ?[[(]dot[\])] ?)`;
/** A UPI id has no dot after the @. "Gold@7200" and "FD@7.5%" are prices. */
const ADDRESS = new RegExp(
  String.raw`${LOCAL_PART}${AT}(?![\d.]{1,20}(?![\p{L}\d.-]))${DOMAIN_PART}((?:${DOT}${DOMAIN_PART}){0,8})`,
  'giu',
);
const PAN = /[A-Za-z]{5}\d{4}[A-Za-z]|(?<![A-Z])[A-Z]{5}[ -]?\d{4}[ -]?[A-Z](?![A-Za-z])/g;
const IBAN = /\b[A-Z]{2}\d\d(?: ?[A-Z]{4})?(?: ?(?=[A-Z]{0,3}\d)[A-Z\d]{4}){2,7}(?: ?\d{1,3}(?![\d,.]\d))?/g;

const NAMES: [PrivateKind, string][] = [
  ['aadhaar', 'aadh?aa?r|uid|vid|आधार'],
  ['ssn', 'ssn|social security'],
  ['card', 'card|कार्ड'],
  ['phone', 'phone|mobile|mob|tel|telephone|cell|whatsapp|मोबाइल|फोन'],
  ['account', 'account|acct|acc|a/c|iban|folio|policy|loan(?= ?#| n[ou])|खाता'],
  [
    'customer',
    'customer|cust|client|consumer|connection|ca(?= n)|member|subscriber|user|login|cif|crn|uan|pran|passport|ग्राहक',
  ],
];
const NUMBER_WORD = String.raw`(?:number|num|no|id|name|code|संख्या|नंबर)`;
const GAP = String.raw`[\s:=#."'|>()*-]`;
const NAMED = NAMES.map(
  ([kind, names]) =>
    [
      kind,
      new RegExp(String.raw`(?<![a-z])(?:${names})(?:${GAP}{0,3}(?:${NUMBER_WORD}|is)){0,3}${GAP}{0,8}$`, 'i'),
    ] as const,
);
/** An id with letters in it: "Customer ID: AB12345", "Username: priya.s". */
const NAMED_ID = new RegExp(
  String.raw`\b(?:(?:customer|cust|client|consumer|member|subscriber|user|login|account|a/c|policy|folio|passport)[ _-]?${NUMBER_WORD}|cif|crn)\b(?: is\b)?(${GAP}{1,8})([a-z\d][\w./-]{1,38}[a-z\d])`,
  'dgi',
);

const DAY = String.raw`(?:0?[1-9]|[12]\d|3[01])`;
const YEAR = String.raw`(?:19|20)\d\d`;
const CURRENCY = String.raw`(?:[₹$€£¥]|(?<![a-z])(?:rs\.?|inr|usd|eur|gbp)(?![a-z]))`;
const STARTS = String.raw`(?<!\d|\d[./-])`;
const ENDS = String.raw`(?!\d|[./-]\d)`;
const STARTS_ALONE = String.raw`(?<![\d+]|\d[ ./-]|[x*•●∙#]{2}[ -]?)`;
const ENDS_ALONE = String.raw`(?!\d|[ ./-]\d)`;
/** Dates, times and amounts, in the order in which they are set aside so that no number is read into or across them. */
const PUBLIC_FIGURES = [
  String.raw`(?:${STARTS}|(?<=[./]${YEAR}-))(?:${DAY}([./-])${DAY}\1(?:${YEAR}|\d\d)|${YEAR}([./-])${DAY}\2${DAY})(?:${ENDS}|(?=-${DAY}[./]))`,
  String.raw`${STARTS}${DAY}[ -]?${MONTH_PATTERN}(?![a-z]| ${DAY}, ${YEAR})(?:,? ${YEAR}|-${YEAR}|-\d\d)?(?!\d)`,
  String.raw`\b${MONTH_PATTERN} (?:${DAY},? )?${YEAR}(?!\d)`,
  String.raw`${STARTS_ALONE}(?:${YEAR} ?- ?${YEAR}|${DAY} ${DAY} ${YEAR})${ENDS_ALONE}`,
  String.raw`(?<!\d)[0-2]?\d:[0-5]\d(?::[0-5]\d(?:\.\d{1,6})?)?(?!\d)`,
  String.raw`${STARTS_ALONE}\d{1,3}(?:(?:[ .]\d{3}){1,2},\d\d(?![\d,])|(?: \d{3}){1,2}(?:\.\d\d${ENDS}|(?= ?[€£](?! ?-?[\d~]))))`,
  String.raw`(?<!\d)\d{1,3}(?:,\d{2,3}){0,5},\d{3}(?:\.\d{1,4})?(?!\d)`,
  String.raw`(?<!\d|\d\.)(?:\d{1,12}\.\d{1,2}|\d{1,3},\d\d)(?!\d|\.\d)`,
  String.raw`${CURRENCY} ?-?\d{1,9}(?:\.\d{1,4})?(?!\d)`,
  String.raw`${STARTS_ALONE}\d{1,8}(?= ?(?:${CURRENCY}(?! ?-?[\d~])|rupees?\b|/-))`,
  String.raw`\b(?:amount|balance|limit|total)${GAP}{1,6}\d{1,9}${ENDS_ALONE}`,
  String.raw`\b(?:pay|send|transfer|deposit|invest|of) \d{4,5}0000${ENDS_ALONE}`,
].map((source) => new RegExp(source, 'gi'));

/** The start of a code such as KW4471902. An IFSC, which is public, has four letters. */
const CODE_LETTERS = /(?<![A-Za-z])[A-Z]{1,3}-?$/;
const GROUP = /\d+|[x*•●∙#]{2,}/gi;
const JOINT = /^(?:[ \t]{0,2}| ?- ?|[./_]|\)[ -]?|[ -]?\()$/;

function spanOf(match: RegExpExecArray, group = 0): Span {
  const [start, end] = match.indices?.[group] ?? [match.index, match.index + match[0].length];
  return { start, end };
}

function nameBefore(text: string, at: number): PrivateKind | undefined {
  const before = text.slice(Math.max(0, at - 48), at);
  return NAMED.find(([, name]) => name.test(before))?.[0];
}

function secrets(laidOut: string): Span[] {
  // A page is not a sentence: a secret may stand in the cell or line after its name, and so may anything else.
  const text = laidOut.replace(/\||(?<=^|\n)[>#!](?= )/g, ' ');
  const belongs = ({ start, end }: Span): boolean => {
    const word = text.slice(start, end);
    const onNextLine = /[^:=\s]\s*\n\s*$/.test(text.slice(Math.max(0, start - 5), start));
    return !/^\[\d{1,4}\]$/.test(word) && (!onNextLine || /[a-z]/i.test(word));
  };
  return [...codes(text), ...pins(text), ...passwords(text).filter(belongs)];
}

type Found = Span & { kind: PrivateKind };

function lettered(text: string): Found[] {
  const addresses = /@|[[(]at[\])]/i.test(text) ? Array.from(text.matchAll(ADDRESS)) : [];
  const isId = ({ 0: whole, 1: gap = '', 2: id = '' }: RegExpExecArray): boolean =>
    /[a-z]/i.test(id) &&
    !/^x+\d{0,4}$/i.test(id) &&
    (/\d/.test(id) || (/^(?:user|login)/i.test(whole) && /^"? ?[:=] ?"?$/.test(gap)));
  return [
    ...addresses.map((match): Found => ({ ...spanOf(match), kind: match[1] ? 'email' : 'upi' })),
    ...Array.from(text.matchAll(PAN), (match): Found => ({ ...spanOf(match), kind: 'pan' })),
    ...Array.from(text.matchAll(IBAN), (match): Found => ({ ...spanOf(match), kind: 'account' })),
    ...Array.from(text.matchAll(NAMED_ID))
      .filter(isId)
      .map((match): Found => {
        const span = spanOf(match, 2);
        return { ...span, kind: nameBefore(text, span.start) ?? 'customer' };
      }),
  ];
}

/** Digits and masks, joined across the spaces and dashes that group them. */
function digitRuns(text: string): Span[] {
  const runs: Span[] = [];
  let wasWhole = false;
  for (const match of text.matchAll(GROUP)) {
    const group = spanOf(match);
    const run = runs.at(-1);
    const joint = run && text.slice(run.end, group.start);
    // A number written without gaps does not take in its neighbour, which may be an amount, unless it is a dialling code.
    const whole = /^\d{9}/.test(match[0]);
    const dialled =
      run !== undefined &&
      /^(?:\+\d{1,3}|(?:00)?91|0\d{0,4})$/.test(text.slice(run.start, Math.min(run.end, run.start + 6)));
    const apart = joint?.trim() === '' && joint !== '' && (wasWhole || (whole && !dialled));
    if (run && joint !== undefined && JOINT.test(joint) && !apart) run.end = group.end;
    else {
      const opening = /\(?\+$|\($/.exec(text.slice(Math.max(0, group.start - 2), group.start))?.[0] ?? '';
      const closed = /^\)[ -]?\d/.test(text.slice(group.end, group.end + 3));
      runs.push({ ...group, start: group.start - (closed ? opening : opening.replace('(', '')).length });
    }
    wasWhole = whole;
  }
  return runs;
}

function kindByShape(number: string): PrivateKind {
  if (/^\d{3}-\d\d-\d{4}$/.test(number)) return 'ssn';
  if (/^[2-9]\d{3}([ -])\d{4}\1\d{4}$/.test(number)) return 'aadhaar';
  if (/^[+(]|^\d{3}[ .-]\d{3}[ .-]\d{4}$/.test(number) || mobileDigits(number)) return 'phone';
  return /^[2-6]\d{3}(?:(?:[ -]\S{4}){3}|[ -]\S{6}[ -]\S{5})$/.test(number) ? 'card' : 'number';
}

function keyOf(value: string): string {
  if (value.includes('@')) return value.toLowerCase();
  return mobileDigits(value) ?? value.replace(/[\s()+./_-]/g, '').toLowerCase();
}

/** The cells whose column's heading names something private, in tables written as rows of "| a | b". */
function namedCells(text: string): Found[] {
  const cells: Found[] = [];
  let names: (PrivateKind | undefined)[] = [];
  for (const { 0: line, index } of text.matchAll(/^.+/gm)) {
    const row = line.startsWith('|') ? line.split('|') : [];
    const headings = /\d{3}/.test(line) ? [] : row.map((cell) => nameBefore(cell, cell.length));
    if (row.length === 0 || headings.some(Boolean)) names = headings;
    let start = index;
    row.forEach((cell, column) => {
      const kind = names[column];
      if (kind) cells.push({ start, end: start + cell.length, kind });
      start += cell.length + 1;
    });
  }
  return cells;
}

/** The options of a list whose caption names something private, as in `"From account" = "1" options: "1", "2"`. */
function namedOptions(text: string): Found[] {
  return Array.from(text.matchAll(/" = "[^"\n]*"[^\n|[=]{0,1200}? options: ([^\n|[]*)/dg)).flatMap((match) => {
    const kind = nameBefore(text, match.index);
    return kind ? [{ ...spanOf(match, 1), kind }] : [];
  });
}

function numbers(text: string, isKnown: (key: string) => boolean): Found[] {
  const blank = (figure: string): string => '~'.repeat(figure.length);
  const rest = PUBLIC_FIGURES.reduce((left, figure) => left.replace(figure, blank), text);
  const namesAt = new Array<PrivateKind | undefined>(text.length);
  for (const { start, end, kind } of [...namedCells(text), ...namedOptions(text)]) namesAt.fill(kind, start, end);
  const runs = digitRuns(rest).flatMap((run) => {
    const number = text.slice(run.start, run.end);
    const shown = number.replace(/\D/g, '').length;
    if (shown < SHORT) return [];
    const name = namesAt[run.start] ?? nameBefore(text, run.start);
    const coded = shown > SHORT && CODE_LETTERS.test(text.slice(Math.max(0, run.start - 5), run.start));
    const certain = shown >= LONG || coded || name !== undefined || /[x*•●∙#]/i.test(number);
    return [{ ...run, kind: name ?? kindByShape(number), key: keyOf(number), certain }];
  });
  const named = new Set(runs.filter((run) => run.certain).map((run) => run.key));
  return runs.filter(({ key }) => named.has(key) || isKnown(key));
}

/** What overlaps becomes one span, of the kind that comes first in {@link PRIVATE_KINDS}. */
function merged(found: Found[]): Found[] {
  const spans: Found[] = [];
  for (const { start, end, kind } of found.toSorted((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (!last || start >= last.end) spans.push({ start, end, kind });
    else {
      last.end = Math.max(last.end, end);
      if (PRIVATE_KINDS.indexOf(kind) < PRIVATE_KINDS.indexOf(last.kind)) last.kind = kind;
    }
  }
  return spans;
}

/**
 * Where the text holds something that identifies a person or an account, or a secret: in order, and not overlapping.
 * Amounts and dates are left. `isKnown` tells of short numbers that were named as private in some other text.
 */
export function findPrivate(text: string, isKnown: (key: string) => boolean = () => false): PrivateSpan[] {
  const { plain, original } = fold(text);
  const stated = secrets(plain).map((span): Found => ({ ...span, kind: 'secret' }));
  return merged([...stated, ...lettered(plain), ...numbers(plain, isKnown)]).map((span) => ({
    ...original(span),
    kind: span.kind,
    key: keyOf(plain.slice(span.start, span.end)),
  }));
}
