// What the words around a request do to it: put it off, make it depend on something, or refuse it.
import { findAll, follows, has, skip, startsAt, without, type Span, type Tokens } from './phrases.ts';
import { MONTH } from './vocabulary/numbers.ts';
import { ON_OCCASION } from './vocabulary/time.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

/** How many words a "not" reaches over to its verb. */
const REACH = 4;
/** "2GB per day" describes a plan. */
const DATA = /^(?:[\d.]+)?[gm]b$/;
const DATE = /^\d{1,2}(?:st|nd|rd|th|am|pm|[/:-]\d.*|\.\d\d\.\d+)$|^\d{4}-\d\d-\d\d$/;

export function withoutFiller(tokens: Tokens): Tokens {
  const direct = without(tokens, findAll(tokens, grammar.LEAD_IN));
  return without(direct, findAll(direct, grammar.FILLER));
}

function datesIn(tokens: Tokens): Span[] {
  return findAll(tokens, grammar.BEFORE_DATE).filter(({ to }) => {
    const isDay = /^\d{1,2}$/.test(tokens[to]?.word ?? '') && startsAt(tokens, to + 1, MONTH);
    const isMonth = startsAt(tokens, to, MONTH) && !has(tokens.slice(to, to + 4), banking.BILL);
    return isDay || isMonth || DATE.test(tokens[to]?.word ?? '');
  });
}

/** Whether the action is for another time, or to be repeated. */
export function isForLater(tokens: Tokens): boolean {
  const times = [...findAll(tokens, grammar.LATER), ...findAll(tokens, ON_OCCASION), ...datesIn(tokens)];
  return (
    times.some(({ from }) => !follows(tokens, from, grammar.DEADLINE) && !DATA.test(tokens[from - 1]?.word ?? '')) ||
    findAll(tokens, grammar.FREQUENCY).some(({ from }) => !follows(tokens, from, grammar.DEFINITE))
  );
}

export function isConditional(tokens: Tokens): boolean {
  return has(withoutFiller(without(tokens, findAll(tokens, grammar.ASKING_WHEN))), grammar.CONDITION);
}

/** "Don't pay" and "mat bhejo", but not "Airtel, not Jio" or "don't forget to pay". */
export function isRefused(words: Tokens): boolean {
  const tokens = without(words, findAll(words, grammar.NOT_A_NEGATION));
  const isLast = (to: number): boolean => skip(tokens, to, grammar.FILLER, grammar.PRONOUN) >= tokens.length;
  return findAll(tokens, grammar.NEGATION).some(
    ({ from, to }) =>
      (tokens[from]?.glossed && tokens[from].word === 'dont') ??
      (isLast(to) || has(tokens.slice(to, to + REACH), banking.ACTION)),
  );
}

/** Signs that a payment is only being spoken of. They never decide: they turn a request into a question. */
export function isOnlySpokenOf(words: Tokens): boolean {
  const tokens = withoutFiller(words);
  const verb = findAll(tokens, banking.ACTION)[0]?.from ?? tokens.length;
  const opening = tokens.slice(0, verb);
  const isInHindi = tokens.some(({ glossed, word }) => glossed && /^(?:did|said|why|how|when)$/.test(word));
  // "Kya aap…" asks FinPilot to do it. Any other "kya" asks whether to.
  const isMusing = tokens.some(
    ({ glossed, word }, at) => glossed && word === 'what' && !/^(?:aa?p|tum|आप|तुम)$/i.test(tokens[at + 1]?.text ?? ''),
  );
  return isInHindi || isMusing || has(opening, grammar.REPORTED) || startsAt(tokens, skip(tokens, 0), grammar.QUESTION);
}
