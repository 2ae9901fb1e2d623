import type { Request } from '../../../../shared/tasks/requests.ts';
import { has, type Tokens } from '../phrases.ts';
import * as banking from '../vocabulary/banking.ts';

/** Drops keys with no value, so that spreading the result over a request never erases anything. */
export function given<Values extends object>(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Values;
}

export function isGold({ type }: Request): boolean {
  return type === 'GOLD_BUY' || type === 'GOLD_SELL';
}

/** Whether the bank shows a figure that "the amount due" could mean. */
export function hasAmountDue({ type }: Request): boolean {
  return type === 'BILL_PAY' || type === 'CARD_PAY';
}

/** Whether these words could only belong to a different sort of task from the payment that is running. */
export function speaksOfOtherTask(tokens: Tokens, current: Request): boolean {
  if (has(tokens, banking.ADD) && has(tokens, banking.PAYEE)) return true;
  if (has(tokens, banking.CHANGE_VERB) && has(tokens, banking.ANY_FIELD) && !has(tokens, banking.BILL)) return true;
  if (has(tokens, banking.SELL)) return current.type !== 'GOLD_SELL';
  if (has(tokens, banking.BUY_ONLY)) return current.type !== 'GOLD_BUY';
  if (has(tokens, banking.GOLD)) return !isGold(current);
  return has(tokens, banking.RECHARGE) && current.type !== 'BILL_PAY';
}
