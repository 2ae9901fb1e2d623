import { z } from 'zod';
import type { ChequeBook } from './cheque-books.ts';
import type { DepositTerms } from './deposits.ts';
import type { GoldPrice, Quote } from './gold.ts';
import type { Payee, Profile } from '../records.ts';
import type { TransferMode } from './transfer-modes.ts';

// Only the shape is checked here. The values are as typed, and get the bank's own wording when they are wrong.
const text = z.string();
const figure = z.union([text, z.number().transform(String)]);

export const orderSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum(['BILL_PAY', 'CARD_PAY']),
    biller: text,
    consumerNumber: text,
    account: text,
    amount: figure,
  }),
  z.object({
    kind: z.enum(['GOLD_BUY', 'GOLD_SELL']),
    payee: text.optional(),
    account: text,
    amount: figure.optional(),
    grams: figure.optional(),
    quote: text.optional(),
  }),
  z.object({
    kind: z.literal('TRANSFER'),
    payee: text,
    account: text,
    amount: figure,
    remark: text.optional(),
    /** Left out by a front end that does not ask. With `UPI` the payee is a UPI id. */
    mode: text.optional(),
  }),
  z.object({
    kind: z.literal('DEPOSIT_OPEN'),
    account: text,
    amount: figure,
    months: figure,
    payout: text,
    instruction: text,
    consent: z.boolean(),
  }),
  z.object({ kind: z.literal('CHEQUE_BOOK'), account: text, leaves: figure, delivery: text }),
  z.object({ kind: z.literal('PAYEE_ADD'), payee: text, accountNumber: text, confirmAccountNumber: text, ifsc: text }),
  z.object({ kind: z.literal('PROFILE_UPDATE'), phone: text, email: text, address: text }),
]);

export const confirmationSchema = z.union([orderSchema, z.strictObject({ token: z.string() })], {
  error: 'Send an order with all its fields, or only the token of its review.',
});

/** What the customer asks for, as typed. */
export type Order = z.infer<typeof orderSchema>;
export type PaymentOrder = Exclude<Extract<Order, { account: string }>, { kind: 'CHEQUE_BOOK' }>;

export interface Payment {
  kind: PaymentOrder['kind'];
  payee: string;
  account: { name: string; number: string };
  amountMinor: number;
  feeMinor: number;
  description: string;
  bill?: { consumerNumber: string; nickname: string };
  transfer?: {
    accountNumber: string;
    ownAccount: boolean;
    remark: string;
    mode?: TransferMode | 'UPI';
    holder?: string;
  };
  gold?: GoldPrice & { validity?: Pick<Quote, 'seconds' | 'expiresAt'> };
  deposit?: DepositTerms;
}

export interface NewPayee {
  kind: 'PAYEE_ADD';
  payee: Payee;
}

export interface ProfileChange {
  kind: 'PROFILE_UPDATE';
  before: Profile;
  after: Profile;
  changed: (keyof Profile)[];
}

/** An order that has been checked and priced: what a review or a receipt shows. */
export type Summary = Payment | ChequeBook | NewPayee | ProfileChange;

export interface Receipt {
  /** Null when the bank only claims to have acted. */
  ref: string | null;
  date: string;
  pending: boolean;
  summary: Summary;
}

export function isPayment(summary: Summary): summary is Payment {
  return 'amountMinor' in summary;
}

export function isPaymentOrder(order: Order): order is PaymentOrder {
  return 'account' in order && order.kind !== 'CHEQUE_BOOK';
}
