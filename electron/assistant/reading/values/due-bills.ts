import { billerNamed, kindNamed } from '../../../../shared/banks/billers.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import {
  findAll,
  has,
  phrases,
  skip,
  startsAt,
  without,
  type Phrases,
  type TokenSpan,
  type Tokens,
} from '../phrases.ts';
import { MONTH } from '../vocabulary/numbers.ts';
import { WEEKDAYS } from '../vocabulary/time.ts';
import { readAmount, type AmountReading } from './amounts.ts';
import { readBill, readCard } from './bills.ts';
import { splitItems } from './lists.ts';
import { takeSource } from './qualifiers.ts';
import * as banking from '../vocabulary/banking.ts';
import { phrase } from '../../../../shared/text.ts';
import { monthNumber } from '../../../../shared/text/months.ts';
import { isInHindi } from '../hindi/glossing.ts';
import { isPause } from '../tokens.ts';
import { NEGATION } from '../vocabulary/grammar.ts';

const WEEK_DAYS = 7;

type DueBy = NonNullable<Request['dueBy']>;

/** Nearest first. A time between two of these takes the later, so that no bill that was meant is left out. */
const HORIZONS: [DueBy, Phrases][] = [
  ['today', phrases('overdue|late|missed|tonight, past due, due by? today|now, todays, for today')],
  [
    'week',
    phrases(`this|the|current|coming week|weeks|weekend, tomorrow|${WEEKDAYS.join('|')}, in|within a week,
      next|within|in seven|few|two|three|four|five|six|couple of? days`),
  ],
  ['month', phrases('this|the|current month|months, month end')],
  ['any', phrases('next week|month, in|within a month')],
];
const DAYS_AHEAD = phrases('next|within|in the? next? # days');
export const EXCEPT = phrases(
  'except|excluding|but|skip|leave|leaving|without|besides|minus|not, apart from, other than',
);
const UNDER = phrases('under|below|upto|within, less|smaller|lower than, up to');
const UP_TO_A_DAY = phrases('by|before|till|until|upto the?, up to the?, on or before the?');
const ONLY = phrases('only|just');
const THE_BILLS = phrases('bills|everything|dues');
const OF_WHOM = phrases('only|just|for|of|from|to|on');
const NARROWING = phrases('only');
const LEAVING = phrases('leave|leaving');
const KEEPING = phrases('keep|keeping|maintain|maintaining|retain|leave|leaving');
const AT_LEAST = phrases('at least, minimum of?');
const STAYS = phrases('account|balance|bank|aside|spare');
const JOINS = phrases('but|and|except|lekin|par');
const LIMIT = phrases('over|above|than|keep|keeping');

/** By when the bills that are meant fall due, if the words say. */
export function dueByIn(tokens: Tokens): DueBy | undefined {
  const [ahead] = findAll(tokens, DAYS_AHEAD);
  if (ahead) return Number(tokens[ahead.to - 2]?.word) <= WEEK_DAYS ? 'week' : 'any';
  return HORIZONS.findLast(([, list]) => has(tokens, list))?.[0];
}

/** "By the 10th", "before 12 Jan": the last day on which a bill that is meant falls due, and the words without it. */
export function takeDueDay(tokens: Tokens): { dueByDay: Request['dueByDay']; rest: Tokens } {
  const monthAt = (at: number): number | undefined =>
    startsAt(tokens, at, MONTH) ? monthNumber(tokens[at]?.word ?? '') : undefined;
  for (const lead of findAll(tokens, UP_TO_A_DAY)) {
    const at = lead.to + (monthAt(lead.to) ? 1 : 0);
    const [, digits, ordinal, numbered] = /^(\d\d?)(?:(st|nd|rd|th)|[/-](\d\d?))?$/.exec(tokens[at]?.word ?? '') ?? [];
    const next = at + (tokens[at + 1]?.word === 'of' ? 2 : 1);
    const month = numbered ? Number(numbered) : (monthAt(lead.to) ?? monthAt(next));
    if (!digits || (!ordinal && !month) || Number(digits) > 31 || (month ?? 1) > 12) continue;
    // The day before the 1st is day 0, which is the last of the month before.
    const day = Number(digits) - Number(tokens[lead.from]?.word === 'before');
    const span = { from: lead.from, to: monthAt(next) ? next + 1 : at + 1 };
    return { dueByDay: { day, ...(month && { month }) }, rest: without(tokens, [span]) };
  }
  return { dueByDay: undefined, rest: tokens };
}

/** Any word that names a biller or a kind of bill. */
function namesBiller(tokens: Tokens): boolean {
  return (
    tokens.some(({ word }) => billerNamed(word) !== undefined || kindNamed(word) !== undefined) ||
    has(tokens, banking.CARD)
  );
}

/** "Tata Power shop" is one of that biller's bills, and so is "the shop". */
function billNamed({ payee, connection }: Pick<Request, 'payee' | 'connection'>): string | undefined {
  return phrase(payee, connection) || undefined;
}

function billersIn(tokens: Tokens): string[] {
  const items = splitItems(tokens).map((item) =>
    has(item, banking.CARD) ? (readCard(item) ?? 'card') : billNamed(readBill(item)),
  );
  return items.every((item) => item !== undefined) ? items : [];
}

/** The words that make a figure a bound would make it too vague for an amount. */
function boundIn(tokens: Tokens): AmountReading {
  return readAmount(
    without(
      tokens,
      [KEEPING, UNDER, AT_LEAST].flatMap((list) => findAll(tokens, list)),
    ),
    false,
  );
}

/** "But keep 20,000 in the account": the sum, and the words without it. */
export function takeKept(tokens: Tokens): { keepMinor: Request['keepMinor']; rest: Tokens } {
  const none = { keepMinor: undefined, rest: tokens };
  const [verb] = findAll(tokens, KEEPING).filter(({ from }) => boundIn(clauseAround(tokens, from).words).amount);
  if (!verb) return none;
  const { words, span } = clauseAround(tokens, verb.from);
  const { amount } = boundIn(words);
  // "Leave the 399 one" names a bill.
  const isBalance = has(words, STAYS) || (!has(words, LEAVING) && billersIn(words).length === 0);
  return amount?.kind === 'exact' && isBalance && !has(words, UNDER)
    ? { keepMinor: amount.minor, rest: without(tokens, [span]) }
    : none;
}

/** From the "but" or the pause before a word, to the next. In English it starts at the word itself. */
function clauseAround(tokens: Tokens, at: number): { words: Tokens; span: TokenSpan } {
  const isEdge = (place: number): boolean => isPause(tokens[place]) || startsAt(tokens, place, JOINS);
  let [from, to] = [at, at + 1];
  while (isInHindi(tokens) && from > 0 && !isEdge(from - 1)) from--;
  while (from > 0 && isEdge(from - 1)) from--;
  while (to < tokens.length && !isEdge(to)) to++;
  return { words: tokens.slice(from, to), span: { from, to } };
}

/** "Pay all bills due this week except Jio". Undefined if it sets a limit that cannot be read, which must not be widened. */
export function readAllBills(words: Tokens): Request | undefined {
  const { dueByDay, rest: undated } = takeDueDay(words);
  const { keepMinor, rest: unkept } = takeKept(undated);
  const { value: source, rest: tokens } = takeSource(without(unkept, findAll(unkept, DAYS_AHEAD)));
  const [bound] = findAll(tokens, UNDER);
  const [exception] = findAll(tokens, EXCEPT).filter(
    ({ to }) => !startsAt(tokens, skip(tokens, to), ONLY) && !startsAt(tokens, to, ONLY),
  );
  // In Hindi a gap ends what is excepted.
  const after = (lead: TokenSpan | undefined): TokenSpan => {
    const end = tokens.findIndex(
      ({ kind }, at) =>
        !!lead &&
        at > lead.to &&
        (tokens[lead.from]?.glossed ? kind === 'gap' : [exception, bound].some((other) => other?.from === at)),
    );
    return lead ? { from: lead.to, to: end < 0 ? tokens.length : end } : { from: 0, to: 0 };
  };
  const [excepted, limit] = [after(exception), after(bound)];
  const except = billersIn(without(tokens, findAll(tokens, EXCEPT)).slice(excepted.from, excepted.to));
  const { amount } = readAmount(tokens.slice(limit.from, limit.to), false);
  const rest = without(tokens, [excepted, limit, ...[exception, bound].filter((span) => span !== undefined)]);
  const named = without(
    rest,
    HORIZONS.flatMap(([, list]) => findAll(rest, list)),
  );
  const items = splitItems(named).map((item) => {
    const bill = readBill(item);
    const isOnly = has(item, ONLY) || bill.match === 'known' || bill.match === 'kind';
    const name = has(item, banking.CARD) ? (readCard(item) ?? 'card') : isOnly ? billNamed(bill) : undefined;
    // After "all bills", a word that is not known may as well rule the biller out as in.
    const beyond = item.slice(findAll(item, THE_BILLS)[0]?.to ?? item.length);
    return { item, name: namesBiller(beyond) && !has(beyond, OF_WHOM) ? undefined : name };
  });
  const only = items.flatMap(({ name }) => name ?? []);
  // A figure, a date or a biller that is left over was meant as a limit.
  const namesMore =
    readAmount(rest, false).figures.length > 0 ||
    has(rest, LIMIT) ||
    rest.some(({ kind, word }) => kind === 'code' && /^\d/.test(word)) ||
    items.some(({ item, name }) => name === undefined && namesBiller(item));
  if (namesMore || (exception && except.length === 0) || (bound && amount?.kind !== 'exact')) return undefined;
  // "Only" narrows by something, even where that was not read.
  if (has(rest, NARROWING) && only.length === 0 && !bound && !(dueByDay ?? dueByIn(words))) return undefined;
  return {
    type: 'BILL_PAY',
    dueBy: (dueByDay ? undefined : dueByIn(words)) ?? 'any',
    dueByDay,
    source,
    except: exception && except,
    only: only.length > 0 ? only : undefined,
    underMinor: amount?.kind === 'exact' ? amount.minor : undefined,
    keepMinor,
  };
}

/** "Pay Airtel if it is under 1,000": the one condition that the bank's list of bills settles. */
export function underCondition(request: Request, tokens: Tokens): Request | undefined {
  const [bound, another] = findAll(tokens, UNDER);
  const { amount, figures } = boundIn(tokens);
  const { type, payee, connection, source } = request;
  const isOfTheBill = bound && !another && figures.length === 1 && !has(tokens, STAYS) && !has(tokens, NEGATION);
  if (!isOfTheBill || type !== 'BILL_PAY' || payee === undefined || request.amount || amount?.kind !== 'exact')
    return undefined;
  return { type, dueBy: 'any', only: [phrase(payee, connection)], underMinor: amount.minor, source };
}
