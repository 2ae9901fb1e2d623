import { CARD, type Account, type Connection } from '../customer.ts';
import { lastFour } from '../identity.ts';
import type { Payee } from '../records.ts';
import type { TransferMode } from '../orders/transfer-modes.ts';

export function narration(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join('/');
}

export function billNarration(bill: Connection): string {
  return narration(bill === CARD ? 'CC PAYMENT' : 'BBPS', bill.biller, bill.consumerNumber);
}

export function payeeNarration(payee: Payee, remark?: string, mode: TransferMode = 'IMPS'): string {
  return narration(mode, payee.name, `XX${lastFour(payee.accountNumber)}`, remark);
}

export function ownAccountNarration(direction: 'TO' | 'FROM', other: Account, remark?: string): string {
  return narration(`TRF ${direction}`, other.name, `XX${lastFour(other.number)}`, remark);
}

/** The number by which a service request is tracked. */
export function serviceRequestNumber(ref: string): string {
  return ref.replace('GB', 'SR');
}
