// What the words around a request do to it: put it off, or make it depend on something.
import { findAll, follows, has, startsAt, without, type TokenSpan, type Tokens } from '../phrases.ts';
import { isPause } from '../tokens.ts';
import { MONTH } from '../vocabulary/numbers.ts';
import { ON_OCCASION } from '../vocabulary/time.ts';
import * as banking from '../vocabulary/banking.ts';
import * as grammar from '../vocabulary/grammar.ts';

/** "2GB per day" describes a plan. */
const DATA = /^(?:[\d.]+)?[gm]b$/;
const DATE = /^\d{1,2}(?:st|nd|rd|th|am|pm|[/:-]\d.*|\.\d\d\.\d+)$|^\d{4}-\d\d-\d\d$/;

export function withoutFiller(tokens: Tokens): Tokens {
  const direct = without(tokens, findAll(tokens, grammar.LEAD_IN));
  return without(direct, findAll(direct, grammar.FILLER));
}

function datesIn(tokens: Tokens): TokenSpan[] {
  return findAll(tokens, grammar.BEFORE_DATE).filter(({ to }) => {
    const isDay = /^\d{1,2}$/.test(tokens[to]?.word ?? '') && startsAt(tokens, to + 1, MONTH);
    const isMonth = startsAt(tokens, to, MONTH) && !has(tokens.slice(to, to + 4), banking.BILL);
    return isDay || isMonth || DATE.test(tokens[to]?.word ?? '');
  });
}

/** Whether a time that the words name is when the bill falls due, and not when to pay it. */
export function namesDeadline(tokens: Tokens): boolean {
  return findAll(tokens, grammar.LATER).some(({ to }) => startsAt(tokens, to, grammar.IS_DEADLINE));
}

/** Whether the action is for another time, or to be repeated. */
export function isForLater(tokens: Tokens): boolean {
  const times = [...findAll(tokens, grammar.LATER), ...findAll(tokens, ON_OCCASION), ...datesIn(tokens)];
  return (
    times.some(
      ({ from, to }) =>
        !follows(tokens, from, grammar.DEADLINE) &&
        !startsAt(tokens, to, grammar.IS_DEADLINE) &&
        !DATA.test(tokens[from - 1]?.word ?? ''),
    ) || findAll(tokens, grammar.FREQUENCY).some(({ from }) => !follows(tokens, from, grammar.DEFINITE))
  );
}

export function isConditional(tokens: Tokens): boolean {
  return has(withoutFiller(without(tokens, findAll(tokens, grammar.ASKING_WHEN))), grammar.CONDITION);
}

/** A condition runs to the next pause, or to the request's verb where it comes first. */
export function withoutCondition(tokens: Tokens): Tokens {
  const [condition] = findAll(tokens, grammar.CONDITION);
  if (!condition) return tokens;
  const end = tokens.findIndex(
    (token, at) => at > condition.from && (isPause(token) || startsAt(tokens, at, banking.PLAIN_VERB)),
  );
  return without(tokens, [{ from: condition.from, to: end < 0 ? tokens.length : end }]);
}

/** Words such as "autopay" and "recurring" say that there is a timing, and not which. */
export function withoutRepeating(tokens: Tokens): Tokens {
  return without(tokens, findAll(tokens, grammar.REPEATING));
}
