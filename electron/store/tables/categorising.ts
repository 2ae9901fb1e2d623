import { z } from 'zod';
import { categorySchema } from '../../../shared/books/categories.ts';
import { ruleSchema, type Rule } from '../../../shared/books/learning.ts';
import { minorSchema } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Connection } from '../connection.ts';
import { Documents } from './documents.ts';

/** Describes a transaction and does not point at it, so that a record outlasts an undo and a new import. */
export const anchorSchema = z.object({
  id: z.number().int(),
  accountId: z.number().int(),
  date: z.string(),
  description: z.string(),
  amountMinor: minorSchema,
  balanceMinor: minorSchema.optional(),
  reference: z.string().optional(),
  merchant: z.string(),
  /** Which it is, of the transactions that nothing else tells apart. */
  twin: z.number().int(),
});
export type CategoryAnchor = z.infer<typeof anchorSchema>;

const correctionSchema = anchorSchema.extend({ category: categorySchema });
export type Correction = z.infer<typeof correctionSchema>;

/** What the user has said about categories: rules for merchants, and corrections of single transactions. */
export class Categorising {
  readonly rules: Documents<Rule>;
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
    this.rules = new Documents(db, 'merchant_rules', ruleSchema);
  }

  /** Oldest first. */
  corrections(mode: Mode): Correction[] {
    return this.#db.documents(
      correctionSchema,
      "SELECT json_set(json, '$.id', id, '$.accountId', account_id) AS json FROM corrections WHERE mode = ? ORDER BY id",
      mode,
    );
  }

  correct(mode: Mode, { accountId, ...correction }: Omit<Correction, 'id'>): void {
    const sql = 'INSERT INTO corrections (mode, account_id, json) VALUES (?, ?, ?)';
    this.#db.run(sql, mode, accountId, JSON.stringify(correction));
  }

  forgetCorrection(id: number): void {
    this.#db.run('DELETE FROM corrections WHERE id = ?', id);
  }
}
