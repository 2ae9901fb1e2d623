import { z } from 'zod';
import { DAY_MS } from '../../../shared/dates.ts';
import { modeSchema } from '../../../shared/banks/mode.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { epochMs, type Connection } from '../connection.ts';

const attemptSchema = z.object({
  taskId: z.string(),
  mode: modeSchema,
  siteId: z.string(),
  at: z.iso.datetime(),
  /** JSON that the tasks layer validates. */
  body: z.unknown(),
});
type Attempt = z.infer<typeof attemptSchema>;

/** Each task's attempt to commit, which is on disk before the click. */
export class Attempts {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  save(unchecked: Attempt): void {
    const attempt = attemptSchema.parse({ ...unchecked, body: unchecked.body ?? null });
    this.#db.run(
      `INSERT INTO attempts (task_id, mode, at_ms, json) VALUES (?, ?, ?, ?)
       ON CONFLICT (task_id) DO UPDATE SET mode = excluded.mode, at_ms = excluded.at_ms, json = excluded.json`,
      attempt.taskId,
      attempt.mode,
      epochMs(attempt.at),
      JSON.stringify(attempt),
    );
  }

  get(taskId: string): Attempt | undefined {
    return this.#db.documents(attemptSchema, 'SELECT json FROM attempts WHERE task_id = ?', taskId)[0];
  }

  /** At or after the time, oldest first. */
  since(mode: Mode, isoTime: string): Attempt[] {
    const sql = 'SELECT json FROM attempts WHERE mode = ? AND at_ms >= ? ORDER BY at_ms, rowid';
    return this.#db.documents(attemptSchema, sql, mode, epochMs(isoTime));
  }

  /** As {@link since}, less each body's `before`, which is the bulk of it. */
  outlinesSince(mode: Mode, isoTime: string): Attempt[] {
    const sql = `SELECT json_remove(json, '$.body.before') AS json FROM attempts INDEXED BY attempts_outline
                 WHERE mode = ? AND at_ms >= ? ORDER BY at_ms, rowid`;
    return this.#db.documents(attemptSchema, sql, mode, epochMs(isoTime));
  }
}

const KEEP_SPENT_MS = 30 * DAY_MS;

const spentRowSchema = z.object({ fingerprint: z.string() });

/** Fingerprints of commits that were sent. They outlive their site, so that adding it again frees none of them. */
export class Spent {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  add({ mode, siteId, fingerprint, at }: { mode: Mode; siteId: string; fingerprint: string; at: string }): void {
    this.#db.transaction(() => {
      this.#db.run('DELETE FROM spent WHERE at_ms < ?', Date.now() - KEEP_SPENT_MS);
      this.#db.run(
        `INSERT INTO spent (site_id, fingerprint, mode, at_ms) VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET at_ms = max(at_ms, excluded.at_ms)`,
        siteId,
        fingerprint,
        mode,
        epochMs(at),
      );
    });
  }

  /** At or after the time, oldest first. */
  since(siteId: string, isoTime: string): string[] {
    const sql = 'SELECT fingerprint FROM spent WHERE site_id = ? AND at_ms >= ? ORDER BY at_ms, rowid';
    return this.#db.rows(spentRowSchema, sql, siteId, epochMs(isoTime)).map((row) => row.fingerprint);
  }
}
