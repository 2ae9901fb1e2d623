import { z } from 'zod';
import { builtInCategorySchema } from '../../../shared/books/categories.ts';
import { minorSchema } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { readingChoicesSchema, type ReadingChoices } from '../../../shared/books/statements.ts';
import type { Connection } from '../connection.ts';
import { statementAccountSchema } from './accounts.ts';

const id = z.number().int();
const nullAsAbsent = <T>(value: T | null): T | undefined => value ?? undefined;

const headSchema = z.object({
  at: z.string(),
  source: z.string(),
  /** The days that it covers. */
  from: z.string(),
  to: z.string(),
  account: statementAccountSchema,
  period: z.object({ from: z.string(), to: z.string() }).optional(),
  closing: z.object({ balanceMinor: minorSchema, asOf: z.string() }).optional(),
  due: z.object({ date: z.string(), totalMinor: minorSchema, minimumMinor: minorSchema.optional() }).optional(),
});
export type ImportHead = z.infer<typeof headSchema>;

const importSchema = headSchema.extend({ id, accountId: id });
export type StoredImport = z.infer<typeof importSchema>;

const rowSchema = z.object({
  id,
  date: z.string(),
  description: z.string(),
  amountMinor: minorSchema,
  balanceMinor: minorSchema.nullable().transform(nullAsAbsent).optional(),
  reference: z.string().nullable().transform(nullAsAbsent).optional(),
  merchant: z.string(),
  category: builtInCategorySchema,
});
export type StoredRow = z.infer<typeof rowSchema>;
export type CategorisedRow = Omit<StoredRow, 'id'>;

/** An import's rows are staged a few at a time, and count for nothing until one small write gives it an account. */
export class Imports {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** Those that count, oldest first. */
  all(mode: Mode): StoredImport[] {
    return this.#db.documents(
      importSchema,
      `SELECT json_set(json, '$.id', id, '$.accountId', account_id) AS json FROM imports
       WHERE mode = ? AND account_id IS NOT NULL ORDER BY id`,
      mode,
    );
  }

  hasAny(mode: Mode): boolean {
    const sql = 'SELECT id FROM imports WHERE mode = ? AND account_id IS NOT NULL LIMIT 1';
    return this.#db.rows(z.object({ id: z.number() }), sql, mode).length > 0;
  }

  /** In the statement's order. */
  rows(importId: number, afterId: number, limit: number): StoredRow[] {
    return this.#db.rows(
      rowSchema,
      `SELECT id, date, description, amount_minor AS amountMinor, balance_minor AS balanceMinor, reference, merchant,
       category FROM transactions WHERE import_id = ? AND id > ? ORDER BY id LIMIT ?`,
      importId,
      afterId,
      limit,
    );
  }

  begin(mode: Mode, head: ImportHead): number {
    return this.#db.run('INSERT INTO imports (mode, json) VALUES (?, ?)', mode, JSON.stringify(head));
  }

  stage(mode: Mode, importId: number, rows: readonly CategorisedRow[]): StoredRow[] {
    return this.#db.transaction(() =>
      rows.map(({ date, description, amountMinor, balanceMinor, reference, merchant, category }) => {
        const id = this.#db.run(
          `INSERT INTO transactions (mode, import_id, date, description, amount_minor, balance_minor, reference,
           merchant, category) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
          mode,
          importId,
          date,
          description,
          amountMinor,
          balanceMinor ?? null,
          reference ?? null,
          merchant,
          category,
        );
        return { id, date, description, amountMinor, balanceMinor, reference, merchant, category };
      }),
    );
  }

  publish(importId: number, accountId: number): void {
    this.#db.run('UPDATE imports SET account_id = ? WHERE id = ?', accountId, importId);
  }

  /** What the user answered for it is forgotten too, since a wrong answer is a likely reason to undo it. */
  withdraw(importId: number): void {
    this.#db.transaction(() => {
      this.#db.run('UPDATE imports SET account_id = NULL WHERE id = ?', importId);
      this.#db.run('DELETE FROM layouts WHERE import_id = ?', importId);
    });
  }

  /** Deletes some of what was staged or withdrawn, and says whether there was any. Not for use while staging. */
  sweep(limit: number): boolean {
    const [dead] = this.#db.rows(z.object({ id }), 'SELECT id FROM imports WHERE account_id IS NULL LIMIT 1');
    if (!dead) return false;
    const rows = 'SELECT id FROM transactions WHERE import_id = ?';
    this.#db.transaction(() => {
      this.#db.run(`DELETE FROM transactions WHERE id IN (${rows} LIMIT ?)`, dead.id, limit);
      if (this.rows(dead.id, 0, 1).length === 0) this.#db.run('DELETE FROM imports WHERE id = ?', dead.id);
    });
    return true;
  }

  /** Of both modes, because a file is read before the user says which books it is for. */
  layouts(): Map<string, ReadingChoices> {
    const schema = z.object({ layout: z.string(), json: z.string() });
    const rows = this.#db.rows(schema, 'SELECT layout, json FROM layouts');
    return new Map(rows.map(({ layout, json }) => [layout, readingChoicesSchema.parse(JSON.parse(json))]));
  }

  rememberLayout(mode: Mode, importId: number, layout: string, choices: ReadingChoices): void {
    const sql = 'INSERT OR REPLACE INTO layouts (layout, mode, import_id, json) VALUES (?, ?, ?, ?)';
    this.#db.run(sql, layout, mode, importId, JSON.stringify(choices));
  }
}
