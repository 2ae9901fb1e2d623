import type { Amount, Request, RequestType } from '../../shared/tasks/requests.ts';

/** One request as its writer meant it. An absent amount or payee was not given, or not clearly, and must be asked for. */
export interface Meant {
  type: RequestType;
  amountMinor?: number;
  gramsTenThousandths?: number;
  /** An amount that is not a figure. */
  amountKind?: Exclude<Amount['kind'], 'exact' | 'grams'>;
  payee?: string;
}

/** A message and its first request, with any others in `then`. `type` is null when it asks for nothing. */
export interface Command extends Omit<Meant, 'type'> {
  text: string;
  type: RequestType | null;
  then?: Meant[];
}

const MOVING: RequestType[] = ['BILL_PAY', 'CARD_PAY', 'GOLD_BUY', 'GOLD_SELL', 'TRANSFER', 'ROLLOVER'];

export function movesMoney({ type, amount }: Pick<Request, 'type' | 'amount'>): boolean {
  return MOVING.includes(type) || (type === 'ERRAND' && amount !== undefined);
}
