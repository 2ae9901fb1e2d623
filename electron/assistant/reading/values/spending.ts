import type { Request, SpendingQuery } from '../../../../shared/requests.ts';
import { findAll, follows, has, startsAt, without, type Span, type Tokens } from '../phrases.ts';
import { isPause } from '../tokens.ts';
import { MONTH } from '../vocabulary/numbers.ts';
import { readAmount } from './amounts.ts';
import { billerName } from './biller-names.ts';
import { accountName, findNames, isProperName, nameText, payeeIn } from './names.ts';
import { before, findPeriods, relative, soFar, type Stretch } from './periods.ts';
import { takeSource } from './qualifiers.ts';
import { given } from './requests.ts';
import * as banking from '../vocabulary/banking.ts';
import * as grammar from '../vocabulary/grammar.ts';
import * as records from '../vocabulary/records.ts';
import * as time from '../vocabulary/time.ts';

export interface SpendingQuestion {
  request: Request;
  /** It names a time that has no date here, or more things than one query holds. */
  unsure: boolean;
}

const QUESTION_WORDS = [
  records.SPEND,
  records.NO_SUBJECT,
  records.BREAKDOWN,
  banking.SHOW,
  time.VAGUELY,
  grammar.LEAD_IN,
];

/** Times that were not read as a period: "since Diwali", "31 February". */
function undatedTimes(tokens: Tokens): Span[] {
  const months = findAll(tokens, MONTH).filter(({ from }) => tokens[from]?.word !== 'may');
  return [...findAll(tokens, time.UNDATED), ...months].map(({ from, to: start }) => {
    let to = start;
    while (to < tokens.length && !isPause(tokens[to]) && !startsAt(tokens, to, records.BEFORE_SUBJECT)) to++;
    return { from, to: startsAt(tokens, from, time.OPEN_ENDED) ? to : start };
  });
}

/** What the question is about: what follows "on" or "at", what the spending is called, or a name. */
function subjectsIn(tokens: Tokens, asks: SpendingQuery['asks']): Span[] {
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
  const isCalled = ({ from, to }: Span): boolean =>
    [records.SPEND, banking.BILL, banking.PAYMENT].some((list) => startsAt(tokens, to, list)) ||
    tokens.slice(from, to).some(isProperName) ||
    billerName(tokens.slice(from, to), false).match !== 'unknown' ||
    (asks === 'paid' && follows(tokens, from, grammar.DEFINITE)) ||
    payeeIn(tokens, { from, to }) !== undefined;
  const plain =
    names.length > 0 ? found.filter((span) => phrases.includes(span) || isObject(span) || isCalled(span)) : found;
  return plain.toSorted((a, b) => Number(isObject(b)) - Number(isObject(a)));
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
export function readSpending(words: Tokens, asks: SpendingQuery['asks'], today: string): SpendingQuestion {
  // Hindi has one word for yesterday and tomorrow.
  const tokens = words.map((token) =>
    token.glossed && token.word === 'tomorrow' ? { ...token, word: 'yesterday' } : token,
  );
  const periods = findPeriods(tokens, today, asks === 'compare');
  const dated = without(tokens, [...periods.map(({ span }) => span), ...findAll(tokens, time.VAGUELY)]);
  const undated = undatedTimes(dated);
  const comparing = asks === 'compare' ? findAll(dated, records.COMPARE_FILLER) : [];
  const { value: source, rest } = takeSource(without(dated, [...undated, ...comparing]));
  const named = asks === 'subscriptions' ? [] : subjectsIn(rest, asks);
  // A card is what was paid, or else what was spent with.
  const isAccount = ({ from, to }: Span): boolean =>
    asks !== 'paid' && [banking.CARD, banking.OWN_ACCOUNT].some((list) => has(rest.slice(from, to), list));
  const account = named.find(isAccount);
  const [subject, ...others] = named.filter((span) => !isAccount(span));

  const [period, against] = asks === 'compare' ? sides(tokens, periods, today) : [periods[0]?.stretch];
  const isOpen = asks === 'total' && (has(tokens, records.BREAKDOWN) || (!subject && !has(tokens, records.BY_TOTAL)));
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
