import type { Account } from '../customer.ts';
import { HOME_BRANCH } from '../identity.ts';
import { Refusal } from '../refusal.ts';

export const BOOK_SIZES = [25, 50, 100];
export const DELIVERIES = ['Registered address', 'Branch'] as const;
export const CHEQUE_TARIFF =
  'The first book of 25 leaves on an account is free. Other leaves cost ₹4 each, plus 18% GST.';

const FREE_LEAVES = 25;
const LEAF_WITH_GST_MINOR = 4_72;

export interface ChequeBookRequest {
  ref: string;
  date: string;
  account: string;
  leaves: number;
  delivery: (typeof DELIVERIES)[number];
  chargeMinor: number;
  /** A request is cancelled when its charge is reversed. */
  status: 'Pending' | 'Dispatched' | 'Cancelled';
}

/** A request that has been checked and priced. */
export interface ChequeBook extends Pick<ChequeBookRequest, 'leaves' | 'delivery' | 'chargeMinor'> {
  kind: 'CHEQUE_BOOK';
  account: Pick<Account, 'name' | 'number'>;
  address: string;
  feeMinor: number;
}

interface Standing {
  account: Account;
  balanceMinor: number;
  address: string;
  requests: ChequeBookRequest[];
  feeMinor: number;
}

export function bookChargeMinor(leaves: number, account: string, requests: ChequeBookRequest[]): number {
  const hadOne = requests.some((request) => request.account === account && request.status !== 'Cancelled');
  return (hadOne ? leaves : leaves - FREE_LEAVES) * LEAF_WITH_GST_MINOR;
}

export function checkChequeBook(order: { leaves: string; delivery: string }, standing: Standing): ChequeBook {
  const { name, number } = standing.account;
  const leaves = BOOK_SIZES.find((size) => String(size) === order.leaves);
  if (!leaves) throw new Refusal('Choose a book of 25, 50 or 100 leaves.');
  const delivery = DELIVERIES.find((known) => known === order.delivery);
  if (!delivery) throw new Refusal('Choose where the cheque book is to be delivered.');
  const pending = standing.requests.find(({ account, status }) => account === name && status === 'Pending');
  if (pending) {
    throw new Refusal(`Request ${pending.ref} for your ${name} is still pending. You can order again once it is sent.`);
  }
  const chargeMinor = bookChargeMinor(leaves, name, standing.requests);
  const feeMinor = chargeMinor > 0 ? standing.feeMinor : 0;
  if (chargeMinor + feeMinor > standing.balanceMinor) throw new Refusal(`Insufficient funds in your ${name}.`);
  const address = delivery === 'Branch' ? HOME_BRANCH.address : standing.address;
  return { kind: 'CHEQUE_BOOK', account: { name, number }, leaves, delivery, address, chargeMinor, feeMinor };
}
