import { z } from 'zod';
import { madeMoveSchema, monthItemSchema, waySchema } from '../../../shared/plan/month.ts';
import { reviewSchema, standingSchema } from '../../../shared/plan/review.ts';
import { financialStateSchema } from '../../../shared/plan/state.ts';
import { modeSchema } from '../../../shared/banks/mode.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Connection } from '../connection.ts';
import { Documents } from './documents.ts';

const keptMonthSchema = z.object({
  mode: modeSchema,
  /** A sample's id, or '' for the user's own household, whichever plan it has. */
  household: z.string(),
  month: z.string(),
  /** As they last stood. */
  items: z.array(monthItemSchema),
  /** The rest of the plan, as it last stood. The last release did not keep it. */
  standing: standingSchema.optional(),
  ways: z.record(z.string(), waySchema),
  /** For each item that was ticked, what was planned at the time. */
  ticks: z.record(z.string(), z.int()),
});
export type KeptMonth = z.infer<typeof keptMonthSchema>;

const paymentSchema = keptMonthSchema.pick({ mode: true, household: true, month: true }).extend({
  taskId: z.string(),
  item: monthItemSchema,
  /** As the bank listed it. */
  payee: z.string().optional(),
  /** Set where it pays one of today's moves, which is no part of the month's surplus. */
  move: madeMoveSchema.omit({ id: true, household: true, date: true, taskId: true }).optional(),
});
export type PlanPayment = z.infer<typeof paymentSchema>;

/** What a plan was worked out from before a change, and its inputs after it, so that the change can be undone. */
const replacedSchema = z.object({
  before: financialStateSchema.pick({ asOf: true, agesAsOf: true, inputs: true, origins: true, filled: true }),
  after: financialStateSchema.shape.inputs,
});
export type Replaced = z.infer<typeof replacedSchema>;

const keptMoveSchema = madeMoveSchema.extend({ replaced: replacedSchema.optional() });
export type KeptMove = z.infer<typeof keptMoveSchema>;

const keptReviewSchema = reviewSchema.extend({
  id: z.int(),
  /** Absent if it took no figures, or the user changed some in between. */
  replaced: replacedSchema.optional(),
  /** False until the plan has been ruled on and the user told, so that a restart in between finishes it. */
  told: z.boolean(),
  /** The keys of the balances that the user has given in answer to it, and of the figures that they have taken. */
  answered: z.array(z.string()),
});
export type KeptReview = z.infer<typeof keptReviewSchema>;

/** What was set out for each month of a plan, and the tasks that were started for it. How those ended is theirs to say. */
export class PlanMonths {
  readonly moves: Documents<KeptMove>;
  /** Of the user's own household, one for a month. */
  readonly reviews: Documents<KeptReview>;
  readonly #db: Connection;

  constructor(db: Connection) {
    this.moves = new Documents(db, 'plan_moves', keptMoveSchema);
    this.reviews = new Documents(db, 'plan_reviews', keptReviewSchema);
    this.#db = db;
  }

  /** The newest first. */
  all(mode: Mode, household: string): KeptMonth[] {
    const sql = 'SELECT json FROM plan_months WHERE mode = ? AND household = ? ORDER BY month DESC';
    return this.#db.documents(keptMonthSchema, sql, mode, household);
  }

  save(kept: KeptMonth): void {
    const sql = 'REPLACE INTO plan_months (mode, household, month, json) VALUES (?, ?, ?, ?)';
    this.#db.run(sql, kept.mode, kept.household, kept.month, JSON.stringify(kept));
  }

  /** Of every household, oldest first. */
  paymentsIn(mode: Mode, month: string): PlanPayment[] {
    const sql = 'SELECT json FROM plan_payments WHERE mode = ? AND month = ? ORDER BY rowid';
    return this.#db.documents(paymentSchema, sql, mode, month);
  }

  /** The payments for moves that are not recorded as made, oldest first. */
  unsettledMoves(mode: Mode): PlanPayment[] {
    const sql = `SELECT json FROM plan_payments WHERE mode = ? AND json -> '$.move' IS NOT NULL
      AND NOT EXISTS (SELECT 1 FROM plan_moves WHERE plan_moves.json ->> '$.taskId' = task_id) ORDER BY rowid`;
    return this.#db.documents(paymentSchema, sql, mode);
  }

  paymentBy(taskId: string): PlanPayment | undefined {
    return this.#db.documents(paymentSchema, 'SELECT json FROM plan_payments WHERE task_id = ?', taskId)[0];
  }

  addPayment(payment: PlanPayment): void {
    const sql = 'INSERT INTO plan_payments (task_id, mode, month, json) VALUES (?, ?, ?, ?)';
    this.#db.run(sql, payment.taskId, payment.mode, payment.month, JSON.stringify(payment));
  }
}
