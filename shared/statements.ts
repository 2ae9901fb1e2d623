import { z } from 'zod';
import type { Currency, Minor } from './money.ts';

export const MAX_STATEMENT_BYTES = 50 * 1024 * 1024;
/** A larger file that is put in the chat is taken for a statement. */
export const MAX_BILL_BYTES = 10 * 1024 * 1024;

/** `direction` holds a mark such as Dr or Cr. */
export const columnMeaningSchema = z.enum([
  'date',
  'description',
  'debit',
  'credit',
  'amount',
  'direction',
  'balance',
  'reference',
  'ignore',
]);
export type ColumnMeaning = z.infer<typeof columnMeaningSchema>;

/** What the user has said of a layout that the file itself leaves open. */
export const readingChoicesSchema = z.object({
  columns: z.array(columnMeaningSchema).max(200).optional(),
  dateOrder: z.enum(['day-first', 'month-first']).optional(),
  /** What an amount with no sign or mark means. */
  positiveIs: z.enum(['in', 'out']).optional(),
  decimalMark: z.enum(['.', ',']).optional(),
});
export type ReadingChoices = z.infer<typeof readingChoicesSchema>;

export interface StatementRow {
  date: string;
  description: string;
  /** Money that left the account is negative, and so is a card's charge. */
  amountMinor: Minor;
  balanceMinor?: Minor;
  /** The bank's own: a cheque or reference number, or OFX's id. */
  reference?: string;
}

export interface StatementAccount {
  kind: 'bank' | 'card';
  currency: Currency;
  bank?: string;
  /** As printed, so it may be masked. */
  number?: string;
  holder?: string;
}

/** One account's part of a file. */
export interface Statement {
  account: StatementAccount;
  /** As the file states it, which may be wider than its rows. */
  period?: { from: string; to: string };
  /** Negative for what is owed on a card. */
  closing?: { balanceMinor: Minor; asOf: string };
  /** A card's bill. */
  due?: { date: string; totalMinor: Minor; minimumMinor?: Minor };
  /** Oldest first. */
  rows: StatementRow[];
}

/** What a file leaves open. `layout` names files of this shape, so that the answer need be given only once. */
export type Doubt =
  | { kind: 'password'; wrong: boolean }
  | {
      kind: 'columns';
      layout: string;
      headings: string[];
      sample: string[][];
      guess: ColumnMeaning[];
      question: string;
    }
  | { kind: 'choice'; layout: string; question: string; options: { label: string; choices: ReadingChoices }[] };

/** Each warning is a sentence that names its line, row or page. */
export type Reading = { kind: 'read'; statements: Statement[]; warnings: string[] } | Doubt;

/** A file that cannot be read, with a message that names the cause. */
export class StatementError extends Error {
  override readonly name = 'StatementError';
}
