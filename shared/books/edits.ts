// What the user lays over the imported rows, and the channels by which the window asks for it.
import { z } from 'zod';
import { t } from '../language.ts';
import { filterSchema, type Transaction, type TransactionPage } from './books.ts';
import { categorySchema, ownCategorySchema, type Category, type OwnCategory } from './categories.ts';
import { minorSchema, type Currency, type Minor } from '../money.ts';
import { modeSchema } from '../banks/mode.ts';
import { plainText } from '../text.ts';

export const MAX_OWN_CATEGORIES = 200;
export const MAX_CHANGED_AT_ONCE = 10_000;
export const MAX_PARTS = 20;
const MAX_TAGS = 20;
export const MAX_NAME_LENGTH = 60;
export const MAX_NOTE_LENGTH = 500;
const MAX_TAG_LENGTH = 40;
const MAX_CASH_MINOR = 1_00_00_000_00;

const text = (what: () => string, most: number): z.ZodString =>
  z
    .string()
    .overwrite(plainText)
    .max(most, { error: () => t`${what()} can have up to ${most} characters.` });
const nameSchema = text(() => t`A name`, MAX_NAME_LENGTH);
const noteSchema = text(() => t`A note`, MAX_NOTE_LENGTH);
export const tagsSchema = z
  .array(
    text(() => t`A tag`, MAX_TAG_LENGTH)
      .min(1)
      .regex(/^[^,]*$/, { error: () => t`A tag cannot have a comma.` }),
  )
  .max(MAX_TAGS, { error: () => t`A transaction can have up to ${MAX_TAGS} tags.` });

export const categoryFormSchema = z.object({
  name: text(() => t`A category’s name`, 40).min(1, { error: () => t`Give the category a name.` }),
  bucket: z.enum(['needs', 'wants', 'savings']),
});
export type CategoryForm = z.infer<typeof categoryFormSchema>;

export const splitPartSchema = z.object({
  amountMinor: minorSchema,
  category: categorySchema,
  note: noteSchema.optional(),
  person: nameSchema.optional(),
});

/** What is left out stays as it is. Empty text clears a note or a person, and gives back the statement's name. */
export const rowChangesSchema = z.object({
  category: categorySchema.optional(),
  person: nameSchema.optional(),
  note: noteSchema.optional(),
  name: nameSchema.optional(),
  /** Whether `name` is for every transaction of the merchant, past and future. */
  renameAll: z.boolean().optional(),
  addTags: tagsSchema.optional(),
  removeTags: tagsSchema.optional(),
  /** For one transaction. With none, a split is joined again. */
  parts: z
    .array(splitPartSchema)
    .max(MAX_PARTS, { error: () => t`A split can have up to ${MAX_PARTS} parts.` })
    .optional(),
  /** It is not to be suggested as a repayment again. */
  notRepayment: z.literal(true).optional(),
});
export type RowChanges = z.infer<typeof rowChangesSchema>;

export const cashFormSchema = z.object({
  /** The account whose withdrawals it is set against. */
  accountId: z.number().int(),
  date: z.iso.date({ error: () => t`Give the day.` }),
  /** Negative when it was paid. */
  amountMinor: minorSchema
    .refine((amount) => amount !== 0, { error: () => t`It cannot be 0.` })
    .refine((amount) => Math.abs(amount) <= MAX_CASH_MINOR, {
      error: () => t`That is over the limit of 1,00,00,000 for cash.`,
    }),
  merchant: nameSchema.min(1, { error: () => t`Say who it was, or what for.` }),
  category: categorySchema,
  person: nameSchema.optional(),
  note: noteSchema.optional(),
  tags: tagsSchema.optional(),
});
export type CashForm = z.infer<typeof cashFormSchema>;

/** What an account's withdrawals have left for cash spent on one day. */
export interface CashLeft {
  accountId: number;
  leftMinor: Minor;
}

export const sortSchema = z.object({
  by: z.enum(['date', 'merchant', 'category', 'account', 'amount']),
  descending: z.boolean(),
});
export type Sort = z.infer<typeof sortSchema>;

/** `inMinor` and `outMinor` are both positive. */
export interface ListTotal {
  currency: Currency;
  inMinor: Minor;
  outMinor: Minor;
  /** Needs and wants, less refunds. */
  spentMinor: Minor;
}

export interface TransactionList extends TransactionPage {
  /** Of all that match, for each currency. */
  totals: ListTotal[];
  /** Every tag in the books. */
  tags: string[];
}

export type RowAmount = Pick<Transaction, 'id' | 'amountMinor' | 'currency'>;

/** What one person owes the household, or is owed by it, in one currency. */
export interface Owing {
  /** Empty for what is to be reimbursed by nobody named. */
  person: string;
  currency: Currency;
  /** Positive when they owe the household, negative when it owes them, and 0 once it is settled. */
  owedMinor: Minor;
  /** The category and the day of the first row since it was last settled. */
  category: Category;
  since: string;
  /** The day of the latest row. */
  last: string;
  count: number;
}

export interface OwingWithSuggestions extends Owing {
  /** Rows that may be its repayment, likeliest first. */
  suggestions: Transaction[];
}

/** What Undo and Redo would do, in words such as "Moved 3 transactions to Travel". */
export interface EditHistory {
  undo: string | null;
  redo: string | null;
}

const inMode = z.object({ mode: modeSchema });

export const editPayloads = {
  'edits:add-category': inMode.extend(categoryFormSchema.shape),
  'edits:change-category': inMode.extend({ category: ownCategorySchema, ...categoryFormSchema.shape }),
  'edits:remove-category': inMode.extend({ category: ownCategorySchema, moveTo: categorySchema }),
  'edits:change-rows': inMode.extend({
    ids: z.array(z.number().int()).min(1).max(MAX_CHANGED_AT_ONCE),
    changes: rowChangesSchema,
  }),
  /** For selecting rows that the window has not loaded. */
  'edits:amounts': z.object({
    filter: filterSchema,
    sort: sortSchema.optional(),
    offset: z.number().int().min(0),
    limit: z.number().int().min(0).max(MAX_CHANGED_AT_ONCE),
  }),
  /** With an `id`, it changes that entry. */
  'edits:save-cash': inMode.extend({ id: z.number().int().optional(), entry: cashFormSchema }),
  'edits:remove-cash': inMode.extend({ id: z.number().int() }),
  /** As if the entry `except` were not there. */
  'edits:cash-left': inMode.extend({ date: z.iso.date(), except: z.number().int().optional() }),
  'edits:owed': inMode,
  'edits:history': inMode,
  'edits:undo': inMode,
  'edits:redo': inMode,
};

export interface EditAnswers {
  'edits:add-category': OwnCategory;
  'edits:amounts': RowAmount[];
  'edits:cash-left': CashLeft[];
  'edits:owed': OwingWithSuggestions[];
  'edits:history': EditHistory;
}
