import { z } from 'zod';
import { categorySchema } from '../../../shared/books/categories.ts';
import { cashFormSchema, categoryFormSchema, splitPartSchema } from '../../../shared/books/edits.ts';
import type { Connection } from '../connection.ts';
import { anchorSchema } from './categorising.ts';
import { Documents } from './documents.ts';

const ownCategorySchema = categoryFormSchema.extend({
  id: z.number().int(),
  /** Set once it is removed. The record stays, so that whatever still names it leads to the other category. */
  movedTo: categorySchema.optional(),
});
export type StoredCategory = z.infer<typeof ownCategorySchema>;

const rowDetailsSchema = z.object({
  name: z.string().optional(),
  note: z.string().optional(),
  tags: z.array(z.string()).optional(),
  person: z.string().optional(),
  parts: z.array(splitPartSchema).optional(),
  notRepayment: z.literal(true).optional(),
});
/** All that the user has said of one transaction, but for its category, which is a correction. */
export type RowDetails = z.infer<typeof rowDetailsSchema>;

const rowEditSchema = anchorSchema.extend({ details: rowDetailsSchema });
export type RowEdit = z.infer<typeof rowEditSchema>;

const merchantNameSchema = z.object({ id: z.number().int(), from: z.string(), to: z.string() });
export type MerchantName = z.infer<typeof merchantNameSchema>;

const cashEntrySchema = cashFormSchema.extend({ id: z.number().int() });
export type CashEntry = z.infer<typeof cashEntrySchema>;

/** What the user has laid over the imported rows. */
export class EditTables {
  readonly categories: Documents<StoredCategory>;
  readonly rows: Documents<RowEdit>;
  readonly names: Documents<MerchantName>;
  readonly cash: Documents<CashEntry>;

  constructor(db: Connection) {
    this.categories = new Documents(db, 'own_categories', ownCategorySchema);
    this.rows = new Documents(db, 'row_edits', rowEditSchema);
    this.names = new Documents(db, 'merchant_names', merchantNameSchema);
    this.cash = new Documents(db, 'cash_entries', cashEntrySchema);
  }
}
