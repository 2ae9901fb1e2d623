import type { Request, SpendingQuery } from '../../../shared/requests.ts';
import { readAmount } from './amounts.ts';
import { billerName } from './biller-names.ts';
import { accountName, findNames, nameText } from './names.ts';
import { before, findPeriods, relative, soFar, type Stretch } from './periods.ts';
import { consistsOf, findAll, follows, has, skip, type Span, startsAt, type Tokens, without } from './phrases.ts';
import { takeSource } from './qualifiers.ts';
import { withoutFiller } from './stance.ts';
import { isPause } from './tokens.ts';
import { given } from './values.ts';
import * as banking from './vocabulary/banking.ts';
import { ASKED_FOR, TRANSACTIONS } from './vocabulary/enquiries.ts';
import * as grammar from './vocabulary/grammar.ts';
import { MONTH } from './vocabulary/numbers.ts';
import * as records from './vocabulary/records.ts';
import * as time from './vocabulary/time.ts';

export interface SpendingQuestion {
  request: Request;
  /** It names a time that has no date here, or more things than one query holds. */
  unsure: boolean;
}

const QUESTION_WORDS = [
  ...[records.SPEND, records.NO_SUBJECT, records.SUBSCRIPTIONS, records.COMPARE_VERB, records.BREAKDOWN],
  ...[banking.SHOW, ASKED_FOR, time.VAGUELY, grammar.LEAD_IN],
];

function asksWhetherPaid(tokens: Tokens): boolean {
  if (has(tokens, records.WHETHER_PAID)) return true;
  const start = skip(tokens, 0, grammar.FILLER, grammar.MODAL_YOU, banking.TELL_ME);
  return startsAt(tokens, start, records.WHETHER_IS_PAID) && !has(tokens, banking.STILL_TO_PAY);
}

function kindOf(tokens: Tokens, today: string): SpendingQuery['asks'] | undefined {
  if (has(tokens, records.NOT_SPENT)) return undefined;
  if (has(tokens, records.SUBSCRIPTIONS)) return has(tokens, records.ACTING_ON) ? undefined : 'subscriptions';
  if (has(tokens, records.SUMMED)) return 'total';
  const spends = has(tokens, records.SPEND) || has(tokens, records.HOW_MUCH_PAID);
  // "My last purchase" is a row of the bank's list, whatever it cost.
  if (has(tokens, TRANSACTIONS) && !(has(tokens, records.SPEND) && has(tokens, records.BY_TOTAL))) {
    return undefined;
  }
  if (spends) return has(tokens, records.COMPARE) ? 'compare' : has(tokens, records.BREAKDOWN) ? 'breakdown' : 'total';
  if (asksWhetherPaid(tokens)) return 'paid';
  if (!has(tokens, records.COMPARE_VERB)) return undefined;
  const spans = findPeriods(tokens, today, true).map(({ span }) => span);
  return spans.length > 0 && subjectsIn(without(tokens, spans)).length <= 1 ? 'compare' : undefined;
}

/** Times that were not read as a period: "since Diwali", "31 February". */
function undatedTimes(tokens: Tokens): Span[] {
  const months = findAll(tokens, MONTH).filter(({ from }) => tokens[from]?.word !== 'may');
  return [...findAll(tokens, time.UNDATED), ...months].map(({ from, to: start }) => {
    let to = start;
    while (to < tokens.length && !isPause(tokens[to]) && !startsAt(tokens, to, records.BEFORE_SUBJECT)) to++;
    return { from, to: startsAt(tokens, from, time.OPEN_ENDED) ? to : start };
  });
}

/** What the question may be about, those after "on" or "at" first. */
function subjectsIn(tokens: Tokens): Span[] {
  const phrases = findAll(tokens, records.GOING_OUT);
  const { rest } = readAmount(without(tokens, phrases), false);
  const bare = without(
    rest,
    QUESTION_WORDS.flatMap((list) => findAll(rest, list)),
  );
  const names = [...phrases, ...findNames(bare)];
  const found = names.length > 0 ? names : findAll(bare, banking.ALL_OF_A_KIND);
  const isObject = ({ from }: Span): boolean =>
    follows(tokens, follows(tokens, from, grammar.DETERMINER) ? from - 1 : from, records.BEFORE_SUBJECT);
  return found.toSorted((a, b) => Number(isObject(b)) - Number(isObject(a)));
}

function subjectText(tokens: Tokens, { from, to }: Span, asks: SpendingQuery['asks']): string {
  const name = tokens.slice(from, to);
  const isBill = asks === 'paid' || startsAt(tokens, to, banking.BILL_ONLY);
  const { text, match } = billerName(name, false);
  // "Light" is electricity only as a bill.
  return match === 'known' || (match === 'kind' && isBill) ? text : nameText(name);
}

/** The two sides of a comparison. One that is not named is the present, or the stretch before the other. */
function sides(tokens: Tokens, found: ReturnType<typeof findPeriods>, today: string): [Stretch, Stretch] {
  const [first, second] = found;
  if (first && second) return [first.stretch, second.stretch];
  const { stretch = relative('this', 'month', today), span } = first ?? {};
  const isYardstick = span !== undefined && follows(tokens, span.from, records.THAN) && stretch.to < today;
  return isYardstick && stretch.unit
    ? [relative('this', stretch.unit, today), stretch]
    : [stretch, before(stretch, today)];
}

/** Reads a question about money that has already gone out. */
export function readSpending(tokens: Tokens, today: string): SpendingQuestion | undefined {
  const asks = kindOf(tokens, today);
  if (!asks) return undefined;
  const periods = findPeriods(tokens, today, asks === 'compare');
  const dated = without(tokens, [...periods.map(({ span }) => span), ...findAll(tokens, time.VAGUELY)]);
  const undated = undatedTimes(dated);
  const comparing = asks === 'compare' ? findAll(dated, records.COMPARE_FILLER) : [];
  const { value: source, rest } = takeSource(without(dated, [...undated, ...comparing]));
  const named = subjectsIn(rest);
  // A card is what was paid, or else what was spent with.
  const isAccount = ({ from, to }: Span): boolean =>
    has(tokens, records.SPEND) && [banking.CARD, banking.OWN_ACCOUNT].some((list) => has(rest.slice(from, to), list));
  const account = named.find(isAccount);
  const [subject, ...others] = named.filter((span) => !isAccount(span));

  const [period, against] = asks === 'compare' ? sides(tokens, periods, today) : [periods[0]?.stretch];
  const isOpen = asks === 'total' && !subject && !has(tokens, records.BY_TOTAL) && !has(tokens, records.SUMMED);
  const query = given({
    asks: isOpen ? 'breakdown' : asks,
    subject: subject && subjectText(rest, subject, asks),
    period: period && soFar(period, today),
    against: against && soFar(against, today),
  });
  return {
    request: {
      type: 'SPENDING',
      query,
      source: source ?? (account && accountName(rest.slice(account.from, account.to))),
    },
    unsure: undated.length > 0 || others.length > 0 || periods.length > (against ? 2 : 1),
  };
}

export function asksForPlan(tokens: Tokens): boolean {
  if (has(tokens, records.PLAN)) return true;
  const rest = withoutFiller(without(tokens, findAll(tokens, records.BARE_PLAN)));
  return has(tokens, records.BARE_PLAN) && consistsOf(rest, banking.SHOW, records.PLAN_VERB);
}
