import { addDays, daysBetween } from '../../../../../shared/dates.ts';
import type { AccountKind } from '../../../../../shared/books/statements.ts';
import { textOf, wordsOf } from '../../../../../shared/text/cells.ts';
import { datesIn, readDate, type DateReadings } from '../../../../../shared/text/dates.ts';
import { lineOf, type GridRow } from '../../grid.ts';
import { labelledValue } from '../checks/totals.ts';

/** What the text around a table says about the account. */
export interface Letterhead {
  card: boolean;
  /** Set where it names a kind of account that is not for everyday money. */
  kind: AccountKind | undefined;
  bank: string | undefined;
  number: string | undefined;
  holder: string | undefined;
  period: { from: DateReadings; to: DateReadings } | undefined;
  statementDate: DateReadings | undefined;
  dueDate: DateReadings | undefined;
}

/** Each bank's name, the start of its IFSC, and what else it is called. */
const BANKS: [string, string, RegExp][] = [
  ['HDFC Bank', 'HDFC', /\bhdfc\b/i],
  ['ICICI Bank', 'ICIC', /\bicici\b/i],
  ['SBI Card', '', /\bsbi ?card\b/i],
  ['State Bank of India', 'SBIN', /\bstate bank of india\b|\bsbi\b/i],
  ['Axis Bank', 'UTIB', /\baxis ?bank\b/i],
  ['Kotak Mahindra Bank', 'KKBK', /\bkotak\b/i],
  ['IDFC First Bank', 'IDFB', /\bidfc\b/i],
  ['Yes Bank', 'YESB', /\byes bank\b/i],
  ['IndusInd Bank', 'INDB', /\bindusind\b/i],
  ['Punjab National Bank', 'PUNB', /\bpunjab national bank\b/i],
  ['Bank of Baroda', 'BARB', /\bbank of baroda\b/i],
  ['Canara Bank', 'CNRB', /\bcanara bank\b/i],
  ['Union Bank of India', 'UBIN', /\bunion bank of india\b/i],
  ['Federal Bank', 'FDRL', /\bfederal bank\b/i],
  ['American Express', '', /\bamerican express banking\b|americanexpress\.co\.in/i],
];

const MAX_LINE_LENGTH = 1000;
const NUMBER = String.raw`[\s:#.,_'=\x22-]*((?:[\dX*]{2,6}[ -]){2,4}[\dX*]{2,6}|[\dX*]{3,22}\d|[A-Z]{2}\d\d[A-Z\d]{10,30})(?![\d/.])`;
const ACCOUNT_NUMBER = new RegExp(String.raw`\b(?:(?:account|a/c|acct)\.? ?(?:number|num|no)?|iban)${NUMBER}`, 'i');
const CARD_NUMBER = new RegExp(String.raw`\b(?:card|membership) ?(?:number|no|ending(?: in| with)?)${NUMBER}`, 'i');
const MASKED_CARD = /(?<![\dX*])[1-9]\d{3}[ -]?[\dX*]{2}[X*]{2}[ -]?[X*]{4}[ -]?[\dX*]{2}\d\d(?!\d)/i;
/** ICICI's "000401234567 ( INR ) - NAME". */
const NUMBER_AND_HOLDER = /\b(\d{9,18}) ?\( ?[A-Z]{3} ?\) *- *(.+?)(?: {2}|$)/i;
const HOLDER =
  /^(?:(?:account|customer|a\/c|card ?holder|account holder)(?:'s)? name|name|account holder|card ?holder)(?: ?:-?| {2})[ :]*(\p{L}.*?)(?: {2}|$)/iu;
const CARD =
  /\bcredit card (?:statement|account|no\b|number)|\bmin(?:imum|\.)? (?:amount |amt |payment )?due|\bpayment due date|\btotal amount due|\bcard statement|\bcredit limit\b.*\bavailable credit|^[\p{L}®&' ]{0,50}(?<!\b(?:a|your|for|our|new)) credit card(?: {2}|$)/iu;
/** An advert also names loans and deposits, so only a title, or what a label says of this account, counts. */
const NAMES_THE_KIND =
  /^(?:account|a\/c|scheme|product) ?(?:type|description|name|category)?(?: ?:| {2})(.*)|\b((?:\p{L}+ ){1,3})(?:account |a\/c )?(?:statement|no\b|number)|^statement (?:of|for) (?:transactions in )?((?:\p{L}+ ){1,3})(?:account|a\/c)/iu;
const KINDS: [AccountKind, RegExp][] = [
  ['bank', /\b(?:savings?|current|checking|salary)\b/i],
  ['ppf', /\bppf\b|public provident|sukanya/i],
  ['loan', /\b(?:loan|mortgage)\b/i],
  ['deposit', /\b(?:fixed|term|recurring|time) deposit|\b(?:fd|rd|s?tdr)\b/i],
];

const linesOf = (rows: GridRow[]): string[] => rows.map((row) => lineOf(row).slice(0, MAX_LINE_LENGTH));

function firstMatch(lines: string[], pattern: RegExp, group = 1): string | undefined {
  for (const line of lines) {
    const found = pattern.exec(line)?.[group];
    if (found) return found;
  }
  return undefined;
}

export function accountNumberIn(row: GridRow): string | undefined {
  return firstMatch(linesOf([row]), ACCOUNT_NUMBER);
}

function bankIn(lines: string[]): string | undefined {
  const ifsc = firstMatch(lines, /\bifsc?\b.{0,20}?\b([A-Z]{4})0[A-Z\d]{6}\b/i)?.toUpperCase();
  const coded = BANKS.find(([, code]) => code === ifsc);
  if (coded) return coded[0];
  for (const line of lines) {
    const named = BANKS.find(([, , name]) => name.test(line));
    if (named) return named[0];
  }
  return firstMatch(lines.slice(0, 3), /^((?:[\p{L}&]+ ){1,3}Bank)(?: Ltd\.?| Limited)?(?: {2}|$)/iu);
}

/** A consolidated statement lists every account first, so the line nearest to the rows decides. */
function kindIn(lines: string[]): AccountKind | undefined {
  for (const line of lines.filter(({ length }) => length < 120).toReversed()) {
    const named = NAMES_THE_KIND.exec(line)?.slice(1).join(' ') ?? '';
    const [kind] = KINDS.find(([, words]) => words.test(named)) ?? [];
    if (kind) return kind === 'bank' ? undefined : kind;
  }
  return undefined;
}

function labelledDate(rows: GridRow[], label: RegExp): DateReadings | undefined {
  for (const [index, row] of rows.entries()) {
    const column = row.cells.findIndex((cell) => label.test(wordsOf(cell)));
    if (column < 0) continue;
    const date =
      datesIn(textOf(row.cells[column]))[0] ??
      labelledValue(row, rows[index + 1], column, (cell) => readDate(cell)) ??
      datesIn(lineOf(row))[0];
    if (date) return date;
  }
  return undefined;
}

/** "From March 16 to April 15, 2026". */
function rangeWithOneYear(text: string): Letterhead['period'] {
  const [, first, rest = ''] = /(\p{L}{3,9} \d\d?|\d\d? \p{L}{3,9}) (?:to|through|[-–]) (.*)/iu.exec(text) ?? [];
  const [to] = datesIn(rest);
  const from = to?.dayFirst && readDate(first, addDays(to.dayFirst, -180));
  return from ? { from, to } : undefined;
}

function periodIn(rows: GridRow[], lines: string[]): Letterhead['period'] {
  for (const line of lines) {
    const start = line.search(/\b(?:period|from|between|statement (?:of|for)|date range)\b/i);
    const [from, to] = start < 0 ? [] : datesIn(line.slice(start));
    if (from && to) return { from, to };
    const range = start < 0 ? undefined : rangeWithOneYear(line.slice(start));
    if (range) return range;
  }
  for (const line of lines.filter(({ length }) => length < 120)) {
    const [from, to, third] = datesIn(line);
    if (
      from &&
      to &&
      !third &&
      /\d ?(?:[-–]|to|through) ?[a-z]{0,9} ?\d+[^\d]+\d/i.test(line) &&
      / (?:[-–]|to|through) /i.test(line)
    )
      return { from, to };
  }
  const [from, to] = [labelledDate(rows, /^(?:start|from) date/), labelledDate(rows, /^(?:end|to) date/)];
  return from && to && { from, to };
}

/** `above` is what precedes the first transaction. Adverts and legends follow it, so less is taken from `rest`. */
export function readLetterhead(above: GridRow[], rest: GridRow[]): Letterhead {
  const rows = [...above, ...rest];
  const [top, lines] = [linesOf(above), linesOf(rows)];
  const cardNumber = firstMatch(top, CARD_NUMBER) ?? firstMatch(top, MASKED_CARD, 0);
  const number = firstMatch(top, ACCOUNT_NUMBER) ?? firstMatch(top, NUMBER_AND_HOLDER);
  const card =
    top.some((line) => CARD.test(line) || /^credit card\b/i.test(line)) ||
    (cardNumber !== undefined && number === undefined && !top.some((line) => /debit card/i.test(line)));
  return {
    card,
    kind: card ? undefined : kindIn(top),
    bank: bankIn(top) ?? bankIn(lines),
    number: card ? (cardNumber ?? number ?? firstMatch(lines, MASKED_CARD, 0)) : number,
    holder: firstMatch(top, HOLDER) ?? firstMatch(top, NUMBER_AND_HOLDER, 2),
    period: periodIn(rows, lines),
    statementDate: labelledDate(rows, /^(?:statement (?:generation |closing )?|closing |billing )date/),
    dueDate: labelledDate(rows, /^(?:payment )?due (?:date|by)/),
  };
}

export function isIndianBank(name: string | undefined): boolean {
  return BANKS.some(([known]) => known === name);
}

/** A day in the middle of the statement, from which dates printed without a year get theirs. */
export function middleOf(rows: GridRow[]): string | undefined {
  const { period, statementDate, dueDate } = readLetterhead(rows, []);
  const days = (date: DateReadings | undefined): string | undefined => date?.dayFirst ?? date?.monthFirst;
  const [from, to] = [days(period?.from), days(period?.to)];
  const bothMonthFirst = [period?.from, period?.to].some((date) => date && !date.dayFirst);
  if (bothMonthFirst) return between(period?.from.monthFirst, period?.to.monthFirst);
  // Failing a period, the rows come before any date that the statement was printed on.
  const end = days(statementDate ?? dueDate ?? linesOf(rows).flatMap(datesIn)[0]);
  return between(from, to) ?? (end && addDays(end, -60));
}

function between(from: string | undefined, to: string | undefined): string | undefined {
  return from && to && addDays(from, daysBetween(from, to) / 2);
}
