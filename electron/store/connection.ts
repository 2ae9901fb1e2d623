import type { Database, Statement } from 'better-sqlite3';
import { z } from 'zod';
import { t } from '../../shared/language.ts';
import { asStoreError, StoreError } from './errors.ts';

type Parameter = string | number | Buffer | null;

const jsonRowSchema = z.object({ json: z.string() });

/** The one way in which tables reach SQLite: rows are validated, and the disk's failures become {@link StoreError}s. */
export class Connection {
  readonly #db: Database;
  readonly #statements = new Map<string, Statement<Parameter[]>>();
  readonly #afterCommit: (() => void)[] = [];
  #depth = 0;

  constructor(db: Database) {
    this.#db = db;
  }

  get inTransaction(): boolean {
    return this.#depth > 0;
  }

  transaction<T>(work: () => T): T {
    const result = this.#guard(() => {
      const waiting = this.#afterCommit.length;
      this.#depth += 1;
      try {
        return this.#db.transaction(() => this.#finish(work())).immediate();
      } catch (error) {
        this.#afterCommit.length = waiting;
        throw error;
      } finally {
        this.#depth -= 1;
      }
    });
    if (!this.inTransaction) for (const job of this.#afterCommit.splice(0)) job();
    return result;
  }

  /** Runs `job` once all that has been written so far is on disk, or never if it is rolled back. */
  afterCommit(job: () => void): void {
    if (this.inTransaction) this.#afterCommit.push(job);
    else job();
  }

  /** Returns the id of the row that was inserted, if one was. */
  run(sql: string, ...parameters: Parameter[]): number {
    return this.#guard(() => Number(this.#statement(sql).run(...parameters).lastInsertRowid));
  }

  rows<T>(schema: z.ZodType<T>, sql: string, ...parameters: Parameter[]): T[] {
    return this.#guard(() => this.#statement(sql).all(...parameters)).map((row) => schema.parse(row));
  }

  /** For queries that select a column named `json`. */
  documents<T>(schema: z.ZodType<T>, sql: string, ...parameters: Parameter[]): T[] {
    return this.rows(jsonRowSchema, sql, ...parameters).map((row) => schema.parse(JSON.parse(row.json)));
  }

  close(): void {
    this.#db.close();
  }

  #statement(sql: string): Statement<Parameter[]> {
    const statement = this.#statements.get(sql) ?? this.#db.prepare<Parameter[]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #finish<T>(result: T): T {
    this.#refuseIfRolledBack();
    return result;
  }

  #guard<T>(work: () => T): T {
    if (!this.#db.open) throw new Error(t`FinPilot’s data has been closed.`);
    this.#refuseIfRolledBack();
    try {
      return work();
    } catch (error) {
      throw asStoreError(error);
    }
  }

  // A full disk can roll back the whole transaction. If the caller caught that and went on, its remaining writes would
  // be committed one by one, without the earlier ones.
  #refuseIfRolledBack(): void {
    if (this.inTransaction && !this.#db.inTransaction) throw new StoreError('io');
  }
}

/** Times are compared as numbers, because ISO strings of different precision do not sort. */
export function epochMs(isoTime: string): number {
  const ms = Date.parse(isoTime);
  if (Number.isNaN(ms)) throw new RangeError(`Not a time: ${isoTime}`);
  return ms;
}
