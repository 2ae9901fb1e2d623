import type { Mode } from '../../shared/banks/sites.ts';
import type { Connection } from './connection.ts';

/** The newest rows after a number, newest first. */
type Fetch<Row> = (mode: Mode, after: number, limit: number) => Row[];

/** The end of a table whose rows never change. The window asks for it many times a second, and only new rows are read. */
export class Tail<Row> {
  readonly #db: Connection;
  readonly #fetch: Fetch<Row>;
  readonly #numberOf: (row: Row) => number;
  readonly #kept = new Map<string, Row[]>();

  constructor(db: Connection, numberOf: (row: Row) => number, fetch: Fetch<Row>) {
    this.#db = db;
    this.#numberOf = numberOf;
    this.#fetch = fetch;
  }

  /** Oldest first. */
  latest(mode: Mode, limit: number): Row[] {
    const key = `${mode} ${limit}`;
    const kept = this.#kept.get(key) ?? [];
    const last = kept.at(-1);
    const rows = [...kept, ...this.#fetch(mode, last ? this.#numberOf(last) : 0, limit).reverse()].slice(-limit);
    // What a transaction reads may yet be rolled back.
    if (!this.#db.inTransaction) this.#kept.set(key, [...rows]);
    return rows;
  }
}
