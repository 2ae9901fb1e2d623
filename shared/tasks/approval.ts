import { z } from 'zod';
import { modeSchema } from '../banks/mode.ts';
import { lineSchema } from './tasks.ts';
import { moneySchema } from '../money.ts';

/** One payment of several that share a dialog. */
const listedPaymentSchema = z.object({
  payee: z.string(),
  /** Its consumer number, its due date and whatever else its form holds. */
  details: z.array(z.string()),
  amount: moneySchema,
  /** A payment that has any starts unticked. */
  warnings: z.array(z.string()),
});
export type ListedPayment = z.infer<typeof listedPaymentSchema>;

/** Everything that the approval dialog shows. */
export const reviewSchema = z.object({
  /** "Pay ₹500 to Adani Power from Salary Account ••4821." */
  sentence: z.string(),
  mode: modeSchema,
  siteName: z.string(),
  origin: z.string(),
  risk: z.enum(['low', 'medium', 'high']),
  /** The total in figures and in words; absent where no money moves. */
  total: z.object({ figures: z.string(), words: z.string() }).optional(),
  /** What was read back from the bank's page. */
  lines: z.array(lineSchema),
  /** What the page does not show, such as "fees". */
  notShown: z.array(z.string()),
  warnings: z.array(z.string()),
  /** Whether to ask if a caller or a message told the user to do this. */
  askIfCoached: z.boolean(),
  /** What is known from the bank's other pages: the due date, the balance afterwards. */
  context: z.array(lineSchema).optional(),
  /** For a sitting: its payments, the balance that they come out of, and those that will be asked about by themselves. */
  sitting: z
    .object({ payments: z.array(listedPaymentSchema), balance: moneySchema.optional(), later: z.array(z.string()) })
    .optional(),
});
export type Review = z.infer<typeof reviewSchema>;

export const MAX_IN_A_SITTING = 40;

/** `coached` is a yes to the question above, and cancels. A sitting is approved by the places of its ticked payments. */
export const dialogAnswerSchema = z.union([
  z.enum(['approve', 'reject', 'coached']),
  z.object({ approve: z.array(z.number().int().nonnegative()).min(1).max(MAX_IN_A_SITTING) }),
]);
export type DialogAnswer = z.infer<typeof dialogAnswerSchema>;

export interface ApprovalRequest {
  review: Review;
  /** Milliseconds since the epoch. */
  expiresAt: number;
}

export interface ApprovalDialog {
  /** Gets a window ready, out of sight, for a request that is likely to come before the result is disposed of. */
  prepare?(): Disposable;
  /** Shows the review until the user answers. Closing it is `reject`. An abort closes it and rejects with the reason. */
  show(request: ApprovalRequest, signal: AbortSignal): Promise<DialogAnswer>;
}
