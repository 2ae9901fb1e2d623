// SWIFT's MT940. Only mt940js's readers of single fields are used: its reader of whole files gives no line numbers, and
// throws at a bank's preamble and at balances that do not add up.
import structure from 'mt940js/lib/field86structure.js';
import tags from 'mt940js/lib/tags.js';
import { addDays, lastDayOf } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import type { Minor } from '../../../../shared/money.ts';
import { StatementError, type FileReading } from '../../../../shared/books/statements.ts';
import { plainText } from '../../../../shared/text.ts';
import { readDate } from '../../../../shared/text/dates.ts';
import { badValue, cutShort, keptCurrency, narrationOf, signedAmount, statementsOf } from '../blocks.ts';
import type { AccountBlock, BlockBalance, BlockRow } from '../blocks.ts';
import { at } from '../grid.ts';
import { MAX_ROWS, checkRowCount } from '../limits.ts';

interface Field {
  tag: string;
  where: string;
  lines: string[];
}

/** Only the standard's tags start a field, since a wrapped narration may start a line with a time such as ":12:11". */
const TAG =
  /^(?:\{.*\{4:)?[\0- ]*:(20(?!:\d\d(?::\d\d)?$)|21|25|28|60|61|62|64|65|86|NS|13(?=D)|34(?=F)|90(?=[CD]))[A-Z]?:/;
const MESSAGE_END = /^(?:-(?:\}.*|XXX)?[\0- ]*$|\{\d:)/;
/** The width at which a narration is wrapped, even in the middle of a word. */
const LINE_WIDTH = 65;
/** Two for the transaction, and six for its narration. */
const LINES_TO_A_ROW = 8;

export function isMt940(text: string): boolean {
  const head = text.slice(0, 8192);
  return /(?:^|@@) *:25P?:/m.test(head) && /(?:^|@@) *:(?:60[FM]?|61|34F):/m.test(head);
}

export function readMt940(text: string): FileReading {
  const warnings: string[] = [];
  const blocks = messagesOf(text).map(blockOf);
  return { kind: 'read', statements: statementsOf(blocks, warnings), warnings };
}

/** Each message's fields, from its account's number on. */
function messagesOf(text: string): Field[][] {
  const messages: Field[][] = [];
  let field: Field | undefined;
  // "@@" ends a line in files from German banks' older systems.
  const lines = text.split(text.includes('@@:') ? /@@|\r?\n/ : /\r{0,2}\n|\r/, MAX_ROWS * LINES_TO_A_ROW + 1);
  checkRowCount(lines.length / LINES_TO_A_ROW);
  for (const [index, line] of lines.entries()) {
    const [start = '', tag] = TAG.exec(line) ?? [];
    if (tag === undefined) {
      if (MESSAGE_END.test(line)) field = undefined;
      if (line !== '') field?.lines.push(line);
      continue;
    }
    field = { tag, where: `line ${index + 1}`, lines: [line.slice(start.length)] };
    if (tag === '25' || (tag === '61' && messages.length === 0)) messages.push([]);
    messages.at(-1)?.push(field);
  }
  return messages;
}

function blockOf(fields: Field[]): AccountBlock {
  const [account, opened, closed] = ['25', '60', '62'].map((wanted) => fields.findLast(({ tag }) => tag === wanted));
  const where = fields[0]?.where ?? '';
  if (fields.some(({ tag }) => tag === '34') && !opened) {
    throw new StatementError(t`This is an MT942 report on part of a day, not a statement. Download the MT940.`);
  }
  if (!closed) throw cutShort('MT940');
  if (!opened) throw badValue(where, t`opening balance`, undefined);
  const [first, last] = [balanceOf(fields.find(({ tag }) => tag === '60') ?? opened), balanceOf(closed)];
  if (first.code !== last.code) {
    throw new StatementError(at(last.where, t`the balance is in ${last.code}, but it opened in ${first.code}.`));
  }
  const number = plainText(account?.lines[0] ?? '').replace(new RegExp(`[ /]?${first.code}$`), '');
  const starts = fields.flatMap(({ tag }, index) => (tag === '61' ? index : []));
  const end = fields.indexOf(closed);
  const rows = starts.map((start, index) =>
    rowOf(fields[start] as Field, fields.slice(start, starts[index + 1] ?? end)),
  );
  // The opening balance usually has the date of the statement before.
  const from = [addDays(first.asOf, 1), last.asOf, ...rows.map(({ row }) => row.date)].reduce((a, b) =>
    a < b ? a : b,
  );
  return {
    account: { kind: 'bank', currency: keptCurrency(first.code, first.where), ...(number && { number }) },
    period: { from, to: last.asOf },
    opening: first,
    closing: last,
    rows,
  };
}

/** From YYMMDD. Banks that reckon interest on months of 30 days write 30 February. */
function dateOf(digits: string): string | undefined {
  const [year = '', month = '', day = ''] = digits.match(/\d\d/g) ?? [];
  const read = (of = day): string | undefined => readDate(`${of}/${month}/${year}`)?.dayFirst;
  const february = month === '02' && (day === '29' || day === '30') ? read('01') : undefined;
  return february ? lastDayOf(february) : read();
}

function parsed<Fields extends { amount: number }>(
  Tag: new (text: string) => { fields: Fields },
  { where, lines: [line = ''] }: Field,
  what: string,
): Fields & { amountMinor: Minor } {
  // Some banks write spaces for a missing booking date or type, or a point for the comma.
  const text = line
    .trim()
    .replace(/^(\d{6}) {4}/, '$1')
    .replace(/^([\dA-Z]+)\.(?=\d)/, '$1,')
    .replace(/(?<=,\d*)S {3}/, 'SMSC');
  try {
    const { fields } = new Tag(text);
    const amountMinor = signedAmount(Math.round(Math.abs(fields.amount) * 100), fields.amount < 0);
    if (amountMinor !== undefined) return { ...fields, amountMinor };
  } catch {
    // Refused below, with its line.
  }
  throw badValue(where, what, line);
}

function balanceOf(field: Field): BlockBalance & { code: string } {
  const { amountMinor, currency } = parsed(tags.TagOpeningBalance, field, t`balance|account`);
  const digits = field.lines[0]?.trim().slice(1, 7) ?? '';
  const asOf = dateOf(digits);
  if (asOf === undefined) throw badValue(field.where, t`date`, digits);
  return { where: field.where, balanceMinor: amountMinor, asOf, code: currency };
}

function rowOf(field: Field, own: Field[]): BlockRow {
  const { where, lines } = field;
  const { amountMinor, bankReference, reference, transactionType } = parsed(
    tags.TagStatementLine,
    field,
    t`transaction`,
  );
  // The booking date has no year, and may lie across New Year from the value date.
  const [digits, value = '', month, day = ''] = /^(\d{6})(?:(\d\d)(\d\d))?/.exec(lines[0]?.trim() ?? '') ?? [];
  const valueDate = dateOf(value);
  if (valueDate === undefined) throw badValue(where, t`date`, digits);
  const date = (month && readDate(`${day}/${month}`, valueDate)?.dayFirst) ?? valueDate;
  const details = own.filter(({ tag }) => tag === '86').flatMap((each) => each.lines);
  const named = [bankReference, reference].map(plainText).find((text) => !/^(?:NONREF|[EKM]REF\+?|0*)$/i.test(text));
  const description = descriptionOf(details) || plainText(lines.slice(1).join(' ')) || (named ?? transactionType);
  return { where, row: { date, description, amountMinor, ...(named && { reference: named }) } };
}

/** The other party and the purpose, where the bank marks them in the German or the Dutch way; otherwise all the text. */
function descriptionOf(lines: string[]): string {
  const parts = structure.parse(lines.join('').slice(0, 2000)) ?? {};
  const numbered = (pattern: RegExp): string =>
    Object.entries(parts)
      .flatMap(([key, text]) => (pattern.test(key) ? text : []))
      .join('');
  const purpose =
    numbered(/^(?:2\d|6[0-3])$/).replace(/^.*SVWZ\+/, '') || parts.REMI?.replace(/^(?:USTD)?\/+|\/+$/g, '');
  const name = numbered(/^3[23]$/) || (parts.NAME ?? parts.CNTP?.split('/')[2]);
  if (name ?? purpose) return plainText(narrationOf(name, purpose));
  return plainText(parts['00'] ?? lines.map((line) => (line.length === LINE_WIDTH ? line : `${line} `)).join(''));
}
