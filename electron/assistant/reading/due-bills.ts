import type { Request } from '../../../shared/requests.ts';
import { readAmount } from './amounts.ts';
import { findNames } from './names.ts';
import { findAll, has, type Phrases, phrases, type Span, startsAt, type Tokens, without } from './phrases.ts';
import { takeSource } from './qualifiers.ts';
import type { Objection } from './stance.ts';
import * as banking from './vocabulary/banking.ts';
import { WEEKDAYS } from './vocabulary/time.ts';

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
const EVERY_BILL =
  phrases(`bills|dues|everything, every|each ... bill, all $, all of? them, them all, all thats|that|due|pending,
  whatever|anything|whichever ... due|overdue|pending|owe|outstanding|unpaid|late, whats|what is? overdue`);
const DESCRIBES =
  phrases(`whatever|whichever|anything|everything|outstanding|owe|utility|household|usual|regular|falling,
  coming|end|days|once|go|shot|together, one by one`);
const LIMITS = phrases(
  'except|excluding|but|not|skip|leave|leaving|without|apart|besides|than|under|below|above|over|upto',
);

/** By when the bills that are meant fall due, if the words say. */
export function dueByIn(tokens: Tokens): DueBy | undefined {
  const [ahead] = findAll(tokens, DAYS_AHEAD);
  if (ahead) return Number(tokens[ahead.to - 2]?.word) <= WEEK_DAYS ? 'week' : 'any';
  return HORIZONS.findLast(([, list]) => has(tokens, list))?.[0];
}

/** "Pay all bills due this week". A request for only some of them, as in "all but Jio", is refused and not widened. */
export function readAllBills(clause: Tokens, verb: Span): { request: Request; objection?: Objection } | undefined {
  if (!startsAt(clause, verb.from, banking.PAY)) return undefined;
  const { value: source, rest: words } = takeSource(clause.slice(verb.to));
  const limit = findAll(words, LIMITS)[0]?.from;
  const object = words.slice(0, limit).filter(({ kind }) => kind !== 'mark' && kind !== 'gap');
  if (!has(object, EVERY_BILL)) return undefined;
  const described = [DAYS_AHEAD, DESCRIBES, ...HORIZONS.map(([, list]) => list)].flatMap((list) =>
    findAll(object, list),
  );
  const { figures, rest } = readAmount(without(object, described), false);
  if (findNames(rest).length > 0 || findNames(takeSource(clause.slice(0, verb.from)).rest).length > 0) return undefined;
  const request: Request = {
    type: 'BILL_PAY',
    dueBy: dueByIn(words) ?? 'any',
    source: source ?? takeSource(clause).value,
  };
  return { request, objection: limit !== undefined || figures.length > 0 ? 'unsupported' : undefined };
}
