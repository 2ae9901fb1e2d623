// Decides whether a message answers the plan's open question, or is a request for the bank.
import { LOOK_UP_TYPES, type Request } from '../../../../shared/tasks/requests.ts';
import { isClearlyNew } from '../../form-answers.ts';
import { has, skip, startsAt, type Tokens } from '../../reading/phrases.ts';
import { figuresIn } from '../../reading/plan/figures.ts';
import { labelsIn } from '../../reading/plan/household.ts';
import { wonders } from '../../reading/plan/kinds.ts';
import type { Understanding } from '../../reading/understanding.ts';
import type { Asked } from './reply.ts';
import * as words from '../../reading/vocabulary/plan.ts';
import { YEARLY } from '../../reading/vocabulary/scenarios.ts';

function onlyLooks({ type }: Request): boolean {
  return type !== 'PLAN' && LOOK_UP_TYPES.includes(type);
}

export function namesAFigure(tokens: Tokens): boolean {
  return labelsIn(tokens).some(({ field }) => field !== 'savingsMinor') || has(tokens, words.MINIMUM_ITSELF);
}

/** "Pay 9000 minimum on my card" tells of a habit when it is that card that was asked about. */
function tellsOfPaying(tokens: Tokens, asks: Asked[]): boolean {
  if (figuresIn(tokens).length === 0 || !startsAt(tokens, skip(tokens, 0, words.POLITE), words.PAYING)) return false;
  if (asks[0] === 'debt' || asks[0] === 'debts') return has(tokens, words.DEBT) || has(tokens, words.MINIMUM_ITSELF);
  if (asks[0] === 'yearly') return has(tokens, YEARLY);
  return asks.includes('essentialsMinor') && has(tokens, words.RENT);
}

/** A plain command, or a question for the bank or the books. */
export function isForBank(text: string, tokens: Tokens, understood: Understanding, asks: Asked[]): boolean {
  if (understood.kind !== 'requests') return false;
  const requests = understood.requests.filter(({ type }) => type !== 'PLAN');
  if (requests.length === 0) return false;
  if (requests.every(({ query }) => query?.asks === 'afford')) return wonders(tokens);
  if (requests.every(onlyLooks) && startsAt(tokens, skip(tokens, 0, words.POLITE), words.QUESTION)) return true;
  if (asks[0] === 'start' && requests.some(({ type }) => type === 'BILLS_DUE' || type === 'BALANCE')) return true;
  if (asks[0] === 'reaction' && !has(tokens, words.GOLD) && requests.every(({ amount, payee }) => !amount && !payee))
    return false;
  const isGoal = (asks[0] === 'goals' || asks[0] === 'goal') && has(tokens, words.CLEARING_DEBT);
  return isClearlyNew(text, requests) && !isGoal && !tellsOfPaying(tokens, asks);
}

/** Whether a message that does not answer the open question can safely be handled elsewhere, since it pays nothing. */
export function isElsewhere(understood: Understanding): boolean {
  if (understood.kind === 'requests') return understood.requests.every(onlyLooks);
  if (understood.kind === 'follow-up') return understood.asks === 'carry-on';
  return (
    understood.kind === 'bill-mark' ||
    (understood.kind === 'reply' && ['help', 'app', 'money-question'].includes(understood.topic))
  );
}
