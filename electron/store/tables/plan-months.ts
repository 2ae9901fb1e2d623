import { z } from 'zod';
import { monthItemSchema, waySchema } from '../../../shared/plan/month.ts';
import { modeSchema, type Mode } from '../../../shared/sites.ts';
import type { Connection } from '../connection.ts';

const LISTED = 13;

const keptMonthSchema = z.object({
  mode: modeSchema,
  /** A sample's id, or '' for the user's own household, whichever plan it has. */
  household: z.string(),
  month: z.string(),
  /** As they last stood. */
  items: z.array(monthItemSchema),
  ways: z.record(z.string(), waySchema),
  /** For each to-do that was ticked, what was planned at the time. */
  ticks: z.record(z.string(), z.int()),
});
export type KeptMonth = z.infer<typeof keptMonthSchema>;

const paymentSchema = keptMonthSchema.pick({ mode: true, household: true, month: true }).extend({
  taskId: z.string(),
  item: monthItemSchema,
  /** As the bank listed it. */
  payee: z.string().optional(),
});
export type PlanPayment = z.infer<typeof paymentSchema>;

/** What was set out for each month of a plan, and the tasks that were started for it. How those ended is theirs to say. */
export class PlanMonths {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** This month and the year before it, the newest first. */
  latest(mode: Mode, household: string): KeptMonth[] {
    const sql = `SELECT json FROM plan_months WHERE mode = ? AND household = ? ORDER BY month DESC LIMIT ${LISTED}`;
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

  paymentBy(taskId: string): PlanPayment | undefined {
    return this.#db.documents(paymentSchema, 'SELECT json FROM plan_payments WHERE task_id = ?', taskId)[0];
  }

  addPayment(payment: PlanPayment): void {
    const sql = 'INSERT INTO plan_payments (task_id, mode, month, json) VALUES (?, ?, ?, ?)';
    this.#db.run(sql, payment.taskId, payment.mode, payment.month, JSON.stringify(payment));
  }
}
