import { z } from 'zod';
import { DELIVERIES } from './orders/cheque-books.ts';
import { OPENING_PAYEES, OPENING_PROFILE } from './customer.ts';
import { INSTRUCTIONS, PAYOUTS } from './orders/deposits.ts';
import { TRANSFER_MODES } from './orders/transfer-modes.ts';

const payeeSchema = z.object({ name: z.string(), accountNumber: z.string(), ifsc: z.string() });
const profileSchema = z.object({ phone: z.string(), email: z.string(), address: z.string() });

const depositSchema = z.object({
  months: z.int().positive(),
  rateBps: z.int().positive(),
  payout: z.enum(PAYOUTS),
  instruction: z.enum(INSTRUCTIONS),
  maturesOn: z.iso.date(),
  maturityMinor: z.int().positive(),
  payoutMinor: z.int().nonnegative(),
});

const chequeBookSchema = z.object({
  /** Shared with the movement of its charge, if it has one. */
  ref: z.string(),
  date: z.iso.date(),
  account: z.string(),
  leaves: z.int().positive(),
  delivery: z.enum(DELIVERIES),
  chargeMinor: z.int().nonnegative(),
});

const movementSchema = z.object({
  ref: z.string(),
  kind: z.enum([
    'BILL_PAY',
    'CARD_PAY',
    'GOLD_BUY',
    'GOLD_SELL',
    'TRANSFER',
    'AUTOPAY',
    'ROLLOVER',
    'DEPOSIT_OPEN',
    'CHEQUE_BOOK',
  ]),
  payee: z.string(),
  account: z.string(),
  consumerNumber: z.string().nullable(),
  amountMinor: z.int().positive(),
  feeMinor: z.int().nonnegative(),
  goldUnits: z.int().nonnegative(),
  description: z.string(),
  deposit: depositSchema.optional(),
  mode: z.enum([...TRANSFER_MODES, 'UPI']).optional(),
  // Instants rather than timers, so that a movement still settles after a restart.
  madeAt: z.number(),
  postsAt: z.number(),
  settlesAt: z.number(),
  reverses: z.boolean(),
});

/** All that the bank keeps. Balances, dues and history are worked out from it. */
export const recordsSchema = z.object({
  version: z.literal(1),
  openedOn: z.iso.date(),
  referencesIssued: z.int().nonnegative(),
  profile: profileSchema,
  payees: z.array(payeeSchema),
  movements: z.array(movementSchema),
  chequeBooks: z.array(chequeBookSchema).optional(),
  /** How many movements there were when the old retirement plans were last refilled. */
  plansRestoredAt: z.int().nonnegative().optional(),
});

export type Payee = z.infer<typeof payeeSchema>;
export type Profile = z.infer<typeof profileSchema>;
export type Movement = z.infer<typeof movementSchema>;
export type Records = z.infer<typeof recordsSchema>;

export function freshRecords(openedOn: string): Records {
  return { version: 1, openedOn, referencesIssued: 0, profile: OPENING_PROFILE, payees: OPENING_PAYEES, movements: [] };
}
