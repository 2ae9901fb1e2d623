import type { Request } from '../../../shared/requests.ts';
import { findAll, has, skip, type Span, startsAt, type Tokens, typed } from './phrases.ts';
import { isPause } from './tokens.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

/** The words up to the next pause or courtesy, less those that would describe any such account. */
function accountWords(tokens: Tokens): Tokens {
  const from = skip(tokens, 0, grammar.DETERMINER, banking.ANY_PLAN, grammar.PREPOSITION);
  const end = tokens.findIndex(
    (token, at) =>
      at >= from && (isPause(token) || [grammar.FILLER, banking.FROM].some((list) => startsAt(tokens, at, list))),
  );
  return tokens.slice(from, end < 0 ? undefined : end);
}

/** "My old Acme 401k" and "my 401k from Acme" are both Acme's; "my old 401k" is whichever the site has. */
function planName(tokens: Tokens): string | undefined {
  const generic = [banking.RETIREMENT_PLAN, banking.ANY_PLAN, grammar.DETERMINER, grammar.PREPOSITION, grammar.FILLER];
  const spans = generic.flatMap((list) => findAll(tokens, list));
  const own = tokens.filter(({ kind }, at) => kind !== 'mark' && !spans.some(({ from, to }) => at >= from && at < to));
  return typed(own) || undefined;
}

/** "Roll over my old 401(k) to my IRA". */
export function readRollover(tokens: Tokens): { verb: Span; request: Request; isPartial: boolean } | undefined {
  const [rolls] = findAll(tokens, banking.ROLL_OVER);
  const [moves] = findAll(tokens, banking.MOVE_PLAN);
  // "Rollover" is also part of an account's name, as in "move my 401k to the Rollover IRA".
  const verb = moves && (!rolls || moves.from < rolls.from) ? moves : rolls;
  if (!verb || has(tokens.slice(0, verb.from), banking.MONEY_VERB)) return undefined;
  const after = tokens.slice(verb.to);
  const [to] = findAll(after, banking.TO);
  const [from] = findAll(after, banking.FROM).filter((lead) => to && lead.from > to.from);
  const plan = [...after.slice(0, to?.from), ...(from ? after.slice(from.to) : [])];
  const isAboutPlans = has(plan, banking.RETIREMENT_PLAN) || (verb === rolls && has(tokens, banking.RETIREMENT));
  if (!isAboutPlans) return undefined;
  // A rollover moves the whole plan, so a request for part of it must not become one.
  const isPartial = plan.some(({ kind }, at) => kind === 'number' || startsAt(plan, at, banking.PART));
  const payee = to && typed(accountWords(after.slice(to.to)));
  return {
    verb,
    isPartial,
    request: { type: 'ROLLOVER', source: planName(plan), payee: payee === '' ? undefined : payee },
  };
}
