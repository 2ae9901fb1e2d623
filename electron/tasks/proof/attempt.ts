import { z } from 'zod';
import { moneySchema } from '../../../shared/money.ts';
import { lineSchema } from '../../../shared/tasks.ts';
import { historyRowSchema } from '../../bank/read/listings.ts';
import { figuresSchema } from '../figures.ts';

/** What the bank showed at one moment, of whatever would prove the change. */
export const snapshotSchema = z.object({
  /** When the reading began, in milliseconds since the epoch. */
  at: z.number(),
  account: z.string().optional(),
  balance: moneySchema.optional(),
  /** Every account's balance, where the history is not of one account. */
  balances: z.array(moneySchema).optional(),
  rows: z.array(historyRowSchema).optional(),
  value: z.string().optional(),
  payees: z.array(z.string()).optional(),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

/** The journal's entry for a task's latest attempt to commit. It is on disk, open, before anything is pressed. */
export const attemptSchema = z.object({
  status: z.enum(['open', 'happened', 'not-happened']),
  /** `user` when they took over a filled form, and so may have sent it themselves. */
  by: z.enum(['finpilot', 'user']),
  proof: z.enum(['debit', 'credit', 'detail', 'payee', 'page']),
  /** As approved. */
  figures: figuresSchema,
  /** The name that the history would show. */
  counterparty: z.string(),
  /** For an errand, which has no such name: words of which its row would have one. */
  topics: z.array(z.string()).optional(),
  /** What else an errand's form held, as approved. */
  lines: z.array(lineSchema).optional(),
  /** An errand's earlier approved presses, which led on to further pages. The bank may have acted on them. */
  passed: z.array(z.string()).optional(),
  before: snapshotSchema.optional(),
  steps: z.array(z.string()),
  /** The latest moment at which anything may have been sent. */
  at: z.number(),
  reference: z.string().optional(),
  /** The page answered without sending anything, so reloading it might lose what it did. */
  local: z.boolean().optional(),
  /** The bank gave a receipt, which has yet to be compared with its history. */
  unchecked: z.boolean().optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;
