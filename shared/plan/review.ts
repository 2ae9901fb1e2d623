// A month that is over, set against the plan as it stood in that month.
import { z } from 'zod';
import { debtSchema } from './inputs.ts';

const amount = z.int();

const standingDebtSchema = debtSchema.extend({
  key: z.string(),
  /** What an open move of today's is to pay of it. */
  moveMinor: amount,
  /** The first day whose payments the balance may not count: the day after its statements, or that on which it was typed. */
  since: z.iso.date(),
  typed: z.boolean(),
  /** The last day of the statements that show its payments, if any do. */
  until: z.string().optional(),
});
export type StandingDebt = z.infer<typeof standingDebtSchema>;

/** The figures of a plan that a later month is compared with. */
export const standingSchema = z.object({
  incomeMinor: amount,
  /** Essentials and lifestyle. */
  spendingMinor: amount,
  /** A twelfth of the yearly bills. */
  setAsideMinor: amount,
  poolMinor: amount,
  /** Before today's moves. */
  bufferMinor: amount,
  savingsMinor: amount,
  debts: z.array(standingDebtSchema),
  /** When each debt ends, the buffer is full and each goal is met. Null is not within 50 years. */
  dates: z.array(
    z.object({
      key: z.string(),
      kind: z.enum(['debt', 'buffer', 'goal']),
      name: z.string(),
      month: z.union([z.literal('now'), z.string()]).nullable(),
    }),
  ),
  /** The titles of the moves that are open. */
  moves: z.array(z.string()),
  /** The month's items, without what it takes to pay them. */
  amounts: z.array(
    z.object({
      key: z.string(),
      kind: z.enum(['debt', 'savings', 'gold', 'equity', 'fixed-income', 'sip']),
      name: z.string(),
      amountMinor: amount,
    }),
  ),
});
export type Standing = z.infer<typeof standingSchema>;

/** What a debt fell by in a month: what was paid, less what was charged. It is negative where the debt grew. */
const fallSchema = z.object({
  paidMinor: amount,
  purchasesMinor: amount,
  /** With GST and fees. */
  interestMinor: amount,
  fellMinor: amount,
  /** The debt's own statement does not cover the month, so the charges are the plan's figures. */
  estimated: z.boolean(),
});
export type Fall = z.infer<typeof fallSchema>;

const againstSchema = z.object({ plannedMinor: amount, actualMinor: amount });

export const reviewSchema = z.object({
  month: z.string(),
  /** The accounts whose statements cover it, and the names of those that it was made without. */
  accounts: z.array(z.object({ id: z.int(), name: z.string() })),
  without: z.array(z.string()),
  /** The plan was made after this month, and is set against it as it first stood. */
  beforePlan: z.boolean(),
  income: againstSchema,
  /** Without repayments, the interest on the plan's debts, and its yearly bills. */
  spending: againstSchema,
  /** What was set aside for them in the month, and what they took. */
  yearly: againstSchema,
  debts: z.array(fallSchema.extend({ key: z.string(), name: z.string() })),
  /** Null if a later month's statements gave the new figures. `after` is null while the plan lacks one of them. */
  change: z.object({ before: standingSchema, after: standingSchema.nullable() }).nullable(),
});
export type MonthReview = z.infer<typeof reviewSchema>;

/** A figure that the user typed, and that the books now put otherwise. */
export interface Difference {
  key: string;
  name: string;
  typedMinor: number;
  booksMinor: number;
}

/** A card whose statements give no balance. */
export interface AskedBalance {
  key: string;
  name: string;
  /** What the plan still goes by, if anything. */
  oldMinor: number | null;
  /** That, moved by the month's payments and charges. */
  likelyMinor: number | null;
}

export interface OpenFigures {
  /** The month that was reviewed. */
  month: string;
  balances: AskedBalance[];
  differences: Difference[];
  /** What else the plan needs before it can rule again. */
  lacks: string | null;
}
