import { z } from 'zod';
import type { Mode } from '../../../shared/banks/sites.ts';
import { holdingsStatementSchema } from '../../../shared/books/holdings-statement.ts';
import { assetSchema, itemNoteSchema } from '../../../shared/books/worth.ts';
import type { Connection } from '../connection.ts';
import { Documents } from './documents.ts';

const id = z.number().int();

const storedAssetSchema = assetSchema.extend({ id, addedAt: z.string().optional() });
export type StoredAsset = z.infer<typeof storedAssetSchema>;

const storedStatementSchema = holdingsStatementSchema.extend({ id, at: z.string(), owner: z.string().optional() });
export type StoredHoldingsStatement = z.infer<typeof storedStatementSchema>;

const storedNoteSchema = itemNoteSchema.extend({ id, key: z.string() });
export type StoredItemNote = z.infer<typeof storedNoteSchema>;

/** What net worth keeps. A balance that is typed for an imported account is kept with that account. */
export class WorthRecords {
  readonly assets: Documents<StoredAsset>;
  readonly statements: Documents<StoredHoldingsStatement>;
  readonly notes: Documents<StoredItemNote>;
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
    this.assets = new Documents(db, 'assets', storedAssetSchema);
    this.statements = new Documents(db, 'holdings_statements', storedStatementSchema);
    this.notes = new Documents(db, 'holding_notes', storedNoteSchema);
  }

  hasAny(mode: Mode): boolean {
    const sql =
      'SELECT id FROM assets WHERE mode = ? UNION ALL SELECT id FROM holdings_statements WHERE mode = ? LIMIT 1';
    return this.#db.rows(z.object({ id }), sql, mode, mode).length > 0;
  }
}
