import { z } from 'zod';
import { accountChangesSchema } from '../../../shared/books/books.ts';
import { currencySchema } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { accountKindSchema } from '../../../shared/books/statements.ts';
import { typedValuesSchema } from '../../../shared/books/worth.ts';
import type { Connection } from '../connection.ts';

export const statementAccountSchema = z.object({
  kind: accountKindSchema,
  currency: currencySchema,
  bank: z.string().optional(),
  number: z.string().optional(),
  holder: z.string().optional(),
});

const accountSchema = statementAccountSchema.extend({
  ...accountChangesSchema.shape,
  id: z.number().int(),
  /** Balances that the user gave, oldest first. */
  typedValues: typedValuesSchema.optional(),
});
export type StoredAccount = z.infer<typeof accountSchema>;

export class Accounts {
  readonly #db: Connection;

  constructor(db: Connection) {
    this.#db = db;
  }

  /** Oldest first, with those whose imports were all undone. */
  all(mode: Mode): StoredAccount[] {
    const sql = "SELECT json_set(json, '$.id', id) AS json FROM accounts WHERE mode = ? ORDER BY id";
    return this.#db.documents(accountSchema, sql, mode);
  }

  add(mode: Mode, account: Omit<StoredAccount, 'id'>): number {
    return this.#db.run('INSERT INTO accounts (mode, json) VALUES (?, ?)', mode, JSON.stringify(account));
  }

  save({ id, ...account }: StoredAccount): void {
    this.#db.run('UPDATE accounts SET json = ? WHERE id = ?', JSON.stringify(account), id);
  }
}
