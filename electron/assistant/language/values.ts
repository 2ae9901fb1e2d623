import type { Request } from '../../../shared/requests.ts';

/** Drops keys with no value, so that spreading the result over a request never erases anything. */
export function given<Values extends Partial<Request>>(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Values;
}

export function isGold({ type }: Request): boolean {
  return type === 'GOLD_BUY' || type === 'GOLD_SELL';
}

/** Whether the bank shows a figure that "the amount due" could mean. */
export function hasAmountDue({ type }: Request): boolean {
  return type === 'BILL_PAY' || type === 'CARD_PAY';
}
