import type { Request } from '../../../../shared/tasks/requests.ts';
import { findAll, has, skip, startsAt, typed, type Tokens } from '../phrases.ts';
import { isPause } from '../tokens.ts';
import * as banking from '../vocabulary/banking.ts';
import * as grammar from '../vocabulary/grammar.ts';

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

/** "Roll over my old 401(k) to my IRA". It moves the whole plan, so a request for part of one gives nothing. */
export function readRollover(tokens: Tokens): Request | undefined {
  const [verb = { to: 0 }] = [...findAll(tokens, banking.ROLL_OVER), ...findAll(tokens, banking.MOVE_PLAN)].sort(
    (a, b) => a.from - b.from,
  );
  const after = tokens.slice(verb.to);
  const [to] = findAll(after, banking.TO);
  const [from] = findAll(after, banking.FROM).filter((lead) => to && lead.from > to.from);
  const plan = [...after.slice(0, to?.from), ...(from ? after.slice(from.to) : [])];
  const isAboutPlans = has(tokens, banking.RETIREMENT_PLAN) || has(tokens, banking.RETIREMENT);
  if (!isAboutPlans || plan.some(({ kind }, at) => kind === 'number' || startsAt(plan, at, banking.PART)))
    return undefined;
  const payee = to && typed(accountWords(after.slice(to.to)));
  return { type: 'ROLLOVER', source: planName(plan), payee: payee === '' ? undefined : payee };
}
