import { z } from 'zod';
import { modeSchema } from './sites.ts';
import { lineSchema } from './tasks.ts';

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
});
export type Review = z.infer<typeof reviewSchema>;

/** `coached` is a yes to the question above, and cancels. */
export const dialogAnswerSchema = z.enum(['approve', 'reject', 'coached']);
export type DialogAnswer = z.infer<typeof dialogAnswerSchema>;

export interface ApprovalRequest {
  review: Review;
  /** Milliseconds since the epoch. */
  expiresAt: number;
}

export interface ApprovalDialog {
  /** Shows the review until the user answers. Closing it is `reject`. An abort closes it and rejects with the reason. */
  show(request: ApprovalRequest, signal: AbortSignal): Promise<DialogAnswer>;
}
