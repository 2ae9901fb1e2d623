import type { z } from 'zod';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Connection } from '../connection.ts';

/** A table of small records that are each read and written whole. Its columns are `id`, `mode` and `json`. */
export class Documents<Document extends { id: number }> {
  readonly #db: Connection;
  readonly #table: string;
  readonly #schema: z.ZodType<Document>;

  constructor(db: Connection, table: string, schema: z.ZodType<Document>) {
    this.#db = db;
    this.#table = table;
    this.#schema = schema;
  }

  /** Oldest first. */
  all(mode: Mode): Document[] {
    const sql = `SELECT json_set(json, '$.id', id) AS json FROM ${this.#table} WHERE mode = ? ORDER BY id`;
    return this.#db.documents(this.#schema, sql, mode);
  }

  add(mode: Mode, document: Omit<Document, 'id'>): number {
    return this.#db.run(`INSERT INTO ${this.#table} (mode, json) VALUES (?, ?)`, mode, JSON.stringify(document));
  }

  /** Replaces the record of that id, or puts back one that was removed. */
  save(mode: Mode, { id, ...document }: Document): void {
    const sql = `INSERT INTO ${this.#table} (id, mode, json) VALUES (?, ?, ?)
      ON CONFLICT (id) DO UPDATE SET json = excluded.json WHERE mode = excluded.mode`;
    this.#db.run(sql, id, mode, JSON.stringify(document));
  }

  remove(mode: Mode, id: number): void {
    this.#db.run(`DELETE FROM ${this.#table} WHERE mode = ? AND id = ?`, mode, id);
  }
}
