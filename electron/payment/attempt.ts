// What the journal keeps of a payment. Entries from earlier releases must still parse, so new fields are optional.
import { z } from 'zod';
import { moneySchema } from '../../shared/money.ts';
import { figuresSchema } from './figures.ts';

const historyRowSchema = z.object({
  date: z.string().optional(),
  description: z.string(),
  reference: z.string().optional(),
  amount: moneySchema,
  /** Absent where the page does not say. */
  direction: z.enum(['debit', 'credit']).optional(),
  status: z.enum(['done', 'pending', 'reversed']),
  /** What its status or remarks say, if that is not understood. */
  remark: z.string().optional(),
  /** The running balance. */
  balance: moneySchema.optional(),
});
export type HistoryRow = z.infer<typeof historyRowSchema>;

/** What the bank's records showed at one moment. */
const snapshotSchema = z.object({
  /** When the reading began, in milliseconds since the epoch. */
  at: z.number(),
  account: z.string().optional(),
  balance: moneySchema.optional(),
  /** Every account's balance, where the history is not of one account, and their names in the same order. */
  balances: z.array(moneySchema).optional(),
  names: z.array(z.string()).optional(),
  rows: z.array(historyRowSchema).optional(),
  value: z.string().optional(),
  payees: z.array(z.string()).optional(),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

const recordKindSchema = z.enum(['history', 'balance', 'reread', 'statement']);
export type RecordKind = z.infer<typeof recordKindSchema>;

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
  lines: z.array(z.object({ label: z.string(), value: z.string() })).optional(),
  /** An errand's earlier approved presses, which led on to further pages. The bank may have acted on them. */
  passed: z.array(z.string()).optional(),
  before: snapshotSchema.optional(),
  steps: z.array(z.string()),
  /** The latest moment at which anything may have been sent. */
  at: z.number(),
  /** When the last step began. A restart moves `at`, but not this. */
  pressedAt: z.number().optional(),
  reference: z.string().optional(),
  /** The bank seemed to say that it is done, accepted, pending or scheduled. */
  acknowledged: z.boolean().optional(),
  /** The bank answered in words that were not understood, which may be such a promise. */
  unread: z.boolean().optional(),
  /** Which record showed it, and how long after the press at most. */
  shown: z.object({ in: recordKindSchema, afterMs: z.number() }).optional(),
  /** Nothing left the computer. */
  local: z.boolean().optional(),
  /** It is closed, but the records are to be read a few more times, in case they post late or take it back. */
  unchecked: z.boolean().optional(),
});
export type Attempt = z.infer<typeof attemptSchema>;

/** Whether the history and the balance are what would show it. */
export function isMoney(proof: Attempt['proof'] | undefined): proof is 'debit' | 'credit' {
  return proof === 'debit' || proof === 'credit';
}
