import { findNames } from './names.ts';
import { findAll, follows, has, type Span, startsAt, type Tokens, without } from './phrases.ts';
import { takePurpose, takeSource } from './qualifiers.ts';
import { isPause } from './tokens.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';
import { MONTH } from './vocabulary/numbers.ts';
import { ON_OCCASION } from './vocabulary/time.ts';

/** Why words that describe an action do not ask for it now. */
export type Objection = 'negated' | 'past-payment' | 'complaint' | 'recurring' | 'help' | 'unsupported' | 'unknown';

const MAX_WORDS_BEFORE_VERB = 4;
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

/** Whether the message ends by taking itself back: "… actually, don't". */
export function isWithdrawn(tokens: Tokens): boolean {
  const words = without(tokens, findAll(tokens, grammar.COURTESY)).filter(
    ({ kind }) => kind !== 'mark' && kind !== 'gap',
  );
  return findAll(words, grammar.WITHDRAWAL).some(({ from }) => from > 0);
}

/** "Jio recharge done" and "the transfer of 500 is pending" tell of a payment, where "get the recharge done" asks. */
function isToldOf(tokens: Tokens, verb: Span): boolean {
  const opening = tokens.slice(0, verb.from);
  const isAsked = has(opening, grammar.LEAD_IN) || has(opening, banking.WANTED);
  if (isAsked || !startsAt(tokens, verb.from, banking.ALSO_A_NOUN)) return false;
  const after = takePurpose(tokens.slice(verb.to)).rest;
  const end = after.findIndex((token, at) => isPause(token) || startsAt(after, at, grammar.RELATIVE));
  return has(end < 0 ? after : after.slice(0, end), grammar.STATE);
}

/** Decides from the words around a verb whether the user is asking for it to be done now. */
export function objectionTo(tokens: Tokens, verb: Span): Objection | undefined {
  const opening = tokens.slice(0, verb.from);
  const lead = withoutFiller(takeSource(opening).rest);
  if (has(tokens, grammar.COMPLAINT)) return 'complaint';
  if (has(tokens, grammar.OUTCOME) || has(tokens.slice(0, verb.to), grammar.PAST)) return 'past-payment';
  if (isToldOf(tokens, verb)) return 'past-payment';
  if (startsAt(tokens, verb.to, grammar.NOTHING_AT_ALL)) return 'negated';
  if (has(without(opening, findAll(opening, grammar.NOT_A_NEGATION)), grammar.NEGATION)) return 'negated';
  if (has(opening, grammar.HOW_TO)) return 'help';
  if (isConditional(tokens) || has(lead, grammar.REPORTED)) return 'unsupported';
  if (has(lead, banking.OTHER_VERB)) return isForLater(tokens) ? 'recurring' : 'unsupported';

  // "Paying rent builds credit" and "after paying Jio" ask for nothing, where "help me with paying" does.
  if (startsAt(tokens, verb.from, banking.GERUND) && !has(opening, grammar.LEAD_IN)) return 'unknown';

  // Only the words since the last pause govern the verb: "I am travelling, from savings pay Adani".
  const governing = lead.slice(lead.findLastIndex(isPause) + 1);
  const afterSource = has(opening, banking.BEFORE_SOURCE) && follows(governing, governing.length, banking.TO);
  const strangers = findNames(governing).reduce((count, { from, to }) => count + to - from, 0);
  const frame = afterSource ? governing.slice(0, -1) : governing;
  if (has(frame, grammar.FRAMING) || has(frame, grammar.ABOUT_A_VERB) || strangers > MAX_WORDS_BEFORE_VERB)
    return 'unknown';
  return isForLater(tokens) ? 'recurring' : undefined;
}
