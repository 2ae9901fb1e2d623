import { z } from 'zod';
import { financialStateSchema, type FinancialState, type PastPlan } from '../../../shared/plan/state.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Connection } from '../connection.ts';
import { upgradePlan } from '../migrations/first-plans.ts';

const LISTED = 200;
const WHOLE = "SELECT json_object('id', id, 'updatedAt', updated_at, 'state', json(json)) AS json FROM plans";

const storedSchema = z.object({
  id: z.int(),
  updatedAt: z.string(),
  state: z.preprocess(upgradePlan, financialStateSchema),
});
export type StoredPlan = z.infer<typeof storedSchema>;

const pastSchema = storedSchema.omit({ state: true }).extend({
  ...financialStateSchema.pick({ mode: true, sample: true }).shape,
  name: z.string(),
  allocation: z.object({ bufferMinor: z.int(), debtMinor: z.int(), investMinor: z.int() }).nullable(),
});

export class Plans {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  current(mode: Mode): StoredPlan | undefined {
    return this.#db.documents(storedSchema, `${WHOLE} WHERE mode = ? ORDER BY id DESC LIMIT 1`, mode)[0];
  }

  get(id: number): StoredPlan | undefined {
    return this.#db.documents(storedSchema, `${WHOLE} WHERE id = ?`, id)[0];
  }

  /** The newest first, without the current one. */
  past(mode: Mode): PastPlan[] {
    const sql = `SELECT json_object(
        'id', id, 'updatedAt', updated_at, 'mode', mode, 'sample', json ->> '$.sample',
        'name', json ->> '$.inputs.household.name', 'allocation', json -> '$.parts.ruling.allocation'
      ) AS json FROM plans WHERE mode = ? ORDER BY id DESC LIMIT ${LISTED} OFFSET 1`;
    return this.#db.documents(pastSchema, sql, mode);
  }

  /** Makes it the current plan. With an id, it takes that row's place, and the state that was there is not kept. */
  save(state: FinancialState, id: number | null): StoredPlan {
    const updatedAt = new Date().toISOString();
    const sql = 'REPLACE INTO plans (id, mode, updated_at, json) VALUES (?, ?, ?, ?)';
    return { id: this.#db.run(sql, id, state.mode, updatedAt, JSON.stringify(state)), updatedAt, state };
  }
}
