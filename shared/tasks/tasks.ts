import { z } from 'zod';
import { moneySchema } from '../money.ts';
import { requestSchema } from './requests.ts';
import { modeSchema } from '../banks/mode.ts';

export const taskStateSchema = z.enum([
  'PENDING',
  'PLANNING',
  'EXECUTING',
  'NEEDS_USER',
  'AWAITING_APPROVAL',
  'COMMITTING',
  'COMPLETED',
  'CANCELLED',
  /** No money moved. */
  'FAILED',
  /** Money may have moved. */
  'UNCONFIRMED',
]);
export type TaskState = z.infer<typeof taskStateSchema>;

/** One labelled value in a dialog or on a receipt. `differs` says how it departs from what was asked or approved. */
export const lineSchema = z.object({ label: z.string(), value: z.string(), differs: z.string().optional() });
export type Line = z.infer<typeof lineSchema>;

export const receiptSchema = z.object({
  /** "Paid Adani Power". */
  title: z.string(),
  mode: modeSchema,
  at: z.iso.datetime(),
  payee: z.string().optional(),
  /** Tells two bills of one biller apart. */
  nickname: z.string().optional(),
  amount: moneySchema.optional(),
  reference: z.string().optional(),
  lines: z.array(lineSchema),
  /** How FinPilot knows: the bank's receipt, a row of its history or of an imported statement, the balance, the value read again, a file that came, or the user's word. */
  evidence: z.enum(['receipt', 'history', 'statement', 'balance', 'reread', 'file', 'user']),
  /** Set when what the bank did is not what was approved. */
  discrepancy: z.string().optional(),
});
export type Receipt = z.infer<typeof receiptSchema>;

/** The ways in other than the desktop. */
export const viaSchema = z.enum(['api', 'whatsapp']);
export type Via = z.infer<typeof viaSchema>;

/** `id` tells one paired sender from the next. */
const callerSchema = z.object({ via: viaSchema, id: z.string() });
export type Caller = z.infer<typeof callerSchema>;

export const taskSchema = z.object({
  id: z.string(),
  mode: modeSchema,
  siteId: z.string(),
  siteName: z.string(),
  /** The user's words. */
  command: z.string(),
  /** Who gave the command, if it was not given at the desktop. */
  outside: callerSchema.extend({ commandId: z.string() }).optional(),
  request: requestSchema,
  /** "Pay ₹500 to Adani Power". */
  title: z.string(),
  state: taskStateSchema,
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
  /** How it ended, in a sentence that says whether money moved. */
  outcome: z.string().optional(),
  /** While it is unconfirmed: the bank says that it has accepted it. */
  acknowledged: z.boolean().optional(),
  receipt: receiptSchema.optional(),
});
export type Task = z.infer<typeof taskSchema>;

export const auditKindSchema = z.enum([
  'command',
  'request',
  'workflow',
  'state',
  'step',
  'question',
  'answer',
  'armed',
  'blocked',
  'dialog',
  'decision',
  'attempt',
  'check',
  'outcome',
  'setting',
  'import',
]);
export type AuditKind = z.infer<typeof auditKindSchema>;

/** One link of the hash chain. The activity log and a task's timeline are both views of these. */
export const auditRecordSchema = z.object({
  seq: z.number().int(),
  at: z.iso.datetime(),
  mode: modeSchema,
  taskId: z.string().optional(),
  kind: auditKindSchema,
  /** A sentence for people. */
  summary: z.string(),
  /** A step has `method` (how its control was found) and `ms`; a dialog has `review`; a state change has `from` and `to`. */
  detail: z.record(z.string(), z.json()),
  hash: z.string(),
});
export type AuditRecord = z.infer<typeof auditRecordSchema>;

export type ChainCheck =
  /** `anchored` is whether the keychain held a head to compare with, which is what shows a cut tail. */
  | { intact: true; records: number; anchored: boolean }
  | { intact: false; records: number; seq: number; problem: 'edited' | 'gap' | 'cut' };

export const taskQuerySchema = z.object({
  text: z.string().max(200).optional(),
  states: z.array(taskStateSchema).optional(),
  types: z.array(requestSchema.shape.type).optional(),
  /** The `next` of the page before. */
  cursor: z.string().max(200).optional(),
});
export type TaskQuery = z.infer<typeof taskQuerySchema>;

export interface TaskPage {
  /** Newest first. */
  tasks: Task[];
  next?: string;
}
