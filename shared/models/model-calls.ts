import { z } from 'zod';
import { modeSchema } from '../banks/mode.ts';

/** A call's request and reply are deleted after this long, or sooner, oldest first, to stay within the size limit. */
export const EXCHANGES_KEPT = { days: 30, mebibytes: 50 };

/** A request to a language model, without its contents. It is kept for good. */
export const callSummarySchema = z.object({
  id: z.number().int(),
  at: z.iso.datetime(),
  /** Null for a test of the connection. */
  mode: modeSchema.nullable(),
  taskId: z.string().nullable(),
  agent: z.string(),
  host: z.string(),
  model: z.string(),
  tokens: z.object({ input: z.number(), output: z.number(), thinking: z.number(), cached: z.number() }).nullable(),
  /** In millionths of a US dollar; null only where an earlier version of FinPilot did not know it. */
  costUsdMicros: z.number().nullable(),
  /** Whether a price or a count was unknown, so that a high one stands in for it. */
  cautious: z.boolean().default(false),
  latencyMs: z.number(),
  /** `unanswered`, `answered`, `stopped`, or a `ModelProblem`. */
  outcome: z.string(),
  problem: z.string().nullable(),
  withPicture: z.boolean(),
});
export type CallSummary = z.infer<typeof callSummarySchema>;

/** Exactly what left and what came back, placeholders and all. */
export interface Exchange {
  instructions: string;
  input: string;
  png: Uint8Array | null;
  answer: string | null;
}

export const callQuerySchema = z.object({
  taskId: z.string().max(300).optional(),
  /** The `next` of the page before. */
  before: z.number().int().optional(),
});
export type CallQuery = z.infer<typeof callQuerySchema>;

export interface CallPage {
  /** Newest first. */
  calls: CallSummary[];
  next?: number;
}

export const modelUsageSchema = z.object({
  host: z.string(),
  model: z.string(),
  calls: z.number(),
  inputTokens: z.number(),
  /** Thinking included, since it is billed as output. */
  outputTokens: z.number(),
  costUsdMicros: z.number(),
  cautiousCalls: z.number(),
  /** Recorded with no cost by an earlier version of FinPilot. */
  unpricedCalls: z.number(),
});
export type ModelUsage = z.infer<typeof modelUsageSchema>;

/** "$5.00", "$0.0042": a single call often costs less than a cent, and must not read as free. */
export function formatUsd(micros: number): string {
  if (micros > 0 && micros < 50) return '<$0.0001';
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: micros < 1_000_000 ? 4 : 2 };
  return `$${(micros / 1_000_000).toLocaleString('en-US', digits)}`;
}
