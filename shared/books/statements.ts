import { z } from 'zod';
import { currencySchema, type Currency, type Minor } from '../money.ts';
import { sumAmounts } from '../sums.ts';

export const MAX_STATEMENT_BYTES = 50 * 1024 * 1024;
/** A larger file that is put in the chat is taken for a statement. */
export const MAX_BILL_BYTES = 10 * 1024 * 1024;
/** Ten thousand crore rupees. */
export const MAX_FIGURE_MINOR = 1e13;
export const MAX_NARRATION_LENGTH = 500;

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
  /** Of a file that names none. */
  currency: currencySchema.optional(),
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

/** `upi-app` is Google Pay, PhonePe or Paytm, whose rows are money of the bank accounts behind it. */
export const accountKindSchema = z.enum(['bank', 'card', 'upi-app', 'ppf', 'deposit', 'loan']);
export type AccountKind = z.infer<typeof accountKindSchema>;

export interface StatementAccount {
  kind: AccountKind;
  currency: Currency;
  bank?: string;
  /** As printed, so it may be masked. */
  number?: string;
  holder?: string;
}

/** A sum that a statement states, and that its rows must add up to. */
export interface StatedSum {
  /** The sum of all rows, or of those going out or coming in. Money out is negative. */
  of: 'all' | 'out' | 'in';
  sumMinor: Minor;
  /** The difference that is still no gap, where the bank rounds. */
  withinMinor: number;
  /** Where it comes from, such as "the opening balance and the amount due". */
  source: string;
}

/** A line of a file as it is printed. */
export interface PrintedLine {
  /** "page 2, line 7", "row 12" or "line 12". */
  where: string;
  cells: string[];
  /** The index in the statement's rows of the transaction that it was read as. */
  row?: number;
  /** It may be the cause of the gap: a row that may be no transaction, or a line that may be one. */
  doubtful?: true;
  /** What a line that was left out would be as a transaction. */
  asRow?: StatementRow;
}

/** Rows that do not add up to the statement's own figures. They are not imported unless the user says so. */
export interface Mismatch {
  /** Names the figure, its place and the gap. */
  message: string;
  sums: StatedSum[];
  /** The pages with the rows and the figures, in the file's order. A long file gives only the doubtful parts. */
  lines: PrintedLine[];
}

/** How much is missing from the rows' total for it to be the stated sum. */
export function gapOf(rows: { amountMinor: number }[], { of, sumMinor, withinMinor }: StatedSum): number {
  const counted = rows.filter(({ amountMinor }) => of === 'all' || amountMinor < 0 === (of === 'out'));
  const gap = sumMinor - sumAmounts(counted);
  return Math.abs(gap) <= withinMinor ? 0 : gap;
}

/** One account's part of a file. */
export interface Statement {
  account: StatementAccount;
  /** As the file states it, which may be wider than its rows. */
  period?: { from: string; to: string };
  /** Negative for what is owed on a card or a loan. */
  closing?: { balanceMinor: Minor; asOf: string };
  /** A card's bill. */
  due?: { date: string; totalMinor: Minor; minimumMinor?: Minor };
  /** Oldest first. */
  rows: StatementRow[];
  mismatch?: Mismatch;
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
export type FileReading = { kind: 'read'; statements: Statement[]; warnings: string[] } | Doubt;

/** A file that cannot be read, with a message that names the cause. */
export class StatementError extends Error {
  override readonly name = 'StatementError';
}
