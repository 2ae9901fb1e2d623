import type { Request } from '../../../../shared/requests.ts';
import { findAll, has, phrases, without, type Phrases, type Span, type Tokens } from '../phrases.ts';
import { WEEKDAYS } from '../vocabulary/time.ts';
import { readAmount } from './amounts.ts';
import { readBill, readCard } from './bills.ts';
import { splitItems } from './lists.ts';
import { takeSource } from './qualifiers.ts';
import * as banking from '../vocabulary/banking.ts';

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
const LIMIT = phrases('over|above|than|only|keep|keeping');

/** By when the bills that are meant fall due, if the words say. */
export function dueByIn(tokens: Tokens): DueBy | undefined {
  const [ahead] = findAll(tokens, DAYS_AHEAD);
  if (ahead) return Number(tokens[ahead.to - 2]?.word) <= WEEK_DAYS ? 'week' : 'any';
  return HORIZONS.findLast(([, list]) => has(tokens, list))?.[0];
}

function billersIn(tokens: Tokens): string[] {
  const items = splitItems(tokens).map((item) =>
    has(item, banking.CARD) ? (readCard(item) ?? 'card') : readBill(item).payee,
  );
  return items.every((item) => item !== undefined) ? items : [];
}

/** "Pay all bills due this week except Jio". Undefined if it sets a limit that cannot be read, which must not be widened. */
export function readAllBills(words: Tokens): Request | undefined {
  const { value: source, rest: tokens } = takeSource(without(words, findAll(words, DAYS_AHEAD)));
  const [[exception], [bound]] = [findAll(tokens, EXCEPT), findAll(tokens, UNDER)];
  // In Hindi a gap ends what is excepted.
  const after = (lead: Span | undefined): Span => {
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
  const namesMore =
    readAmount(rest, false).figures.length > 0 ||
    has(rest, LIMIT) ||
    /known|kind/.test(
      readBill(
        without(
          rest,
          HORIZONS.flatMap(([, list]) => findAll(rest, list)),
        ),
      ).match?.replace('unknown', '') ?? '',
    );
  if (namesMore || (exception && except.length === 0) || (bound && amount?.kind !== 'exact')) return undefined;
  const underMinor = amount?.kind === 'exact' ? amount.minor : undefined;
  return { type: 'BILL_PAY', dueBy: dueByIn(words) ?? 'any', source, except: exception && except, underMinor };
}
