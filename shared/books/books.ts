// What the Money screen shows. Each mode has its own books, and no figure ever takes from both.
import { z } from 'zod';
import { t } from '../language.ts';
import { categorySchema, type Bucket, type Category } from './categories.ts';
import type { GuessReason, ReviewSummary, Rule } from './learning.ts';
import { minor, type Currency, type Minor } from '../money.ts';
import type { HoldingsPreview, HoldingsSaved } from './holdings-files.ts';
import { rowEditsSchema } from './row-edits.ts';
import { modeSchema } from '../banks/mode.ts';
import type { Mode } from '../banks/sites.ts';
import type { Doubt, PrintedLine, StatedSum, Statement, StatementAccount, StatementRow } from './statements.ts';

export const accountChangesSchema = z.object({
  name: z
    .string()
    .trim()
    .min(1, { error: () => t`Give the account a name.` })
    .max(80),
  owner: z.string().trim().max(80),
  /** Whether it counts in the household's totals and its plan. */
  inPlan: z.boolean(),
});
export type AccountChanges = z.infer<typeof accountChangesSchema>;

/** Both are included. */
export interface Days {
  from: string;
  to: string;
}

/** A deposit's or a loan's balance cannot be spent, and its rows are neither income nor spending. */
export function isDepositOrLoan({ kind }: Pick<StatementAccount, 'kind'>): boolean {
  return kind === 'ppf' || kind === 'deposit' || kind === 'loan';
}

/** Income and spending are complete only for the days that these accounts' statements cover. */
export function isBankOrCard({ kind }: Pick<StatementAccount, 'kind'>): boolean {
  return kind === 'bank' || kind === 'card';
}

export interface Account extends AccountChanges {
  id: number;
  kind: StatementAccount['kind'];
  currency: Currency;
  balance: { minor: Minor; asOf: string } | null;
  /** A card's latest bill. */
  due?: Statement['due'];
  /** The days that its imports cover, as stretches with a gap between each and the next, oldest first. */
  covered: Days[];
  /** "2026-04" for each month between its first and last that no import covers. Only a bank or a card has any. */
  missingMonths: string[];
  transactions: number;
  /** How many of a UPI app's transactions are counted in a bank account or a card. */
  countedElsewhere: number;
}

/** One share of a split transaction. Its amount has the transaction's sign. */
export interface SplitPart {
  amountMinor: Minor;
  category: Category;
  note?: string;
  person?: string;
}

export interface Transaction extends StatementRow {
  /** Negative for a part of a split and for cash that was typed in, which no statement has. */
  id: number;
  accountId: number;
  /** The account of the UPI app that lists it too. */
  appId?: number;
  currency: Currency;
  merchant: string;
  category: Category;
  /** Set when the category is only a guess. */
  guess?: GuessReason;
  /** Its category's. */
  bucket: Bucket;
  /** Set when the user has renamed it. Rules go by this name. */
  originalMerchant?: string;
  note?: string;
  tags?: string[];
  /** Who owes it or is owed it, if it is lent, borrowed or to be reimbursed. */
  person?: string;
  /** Set on each part of a split. `id` and `amountMinor` are the whole transaction's. */
  split?: { id: number; amountMinor: Minor; index: number; parts: SplitPart[] };
  /** Set on cash that was typed in. `beyondMinor` is how much of it no withdrawal covers. */
  cash?: { id: number; beyondMinor: Minor };
  /** How much of a withdrawal has been typed in as cash spending. `amountMinor` is what is left of it. */
  itemisedMinor?: Minor;
}

/** As its statement has it: before it was split, or cash was set against it. */
export function wholeAmountOf({ amountMinor, split, itemisedMinor }: Transaction): Minor {
  return split?.amountMinor ?? minor(amountMinor - (itemisedMinor ?? 0));
}

export interface CategoryInfo {
  id: Category;
  name: string;
  bucket: Bucket;
}

/** With no account named, it takes those that are in the plan. A UPI app has all that it lists, wherever that counts. */
export const filterSchema = z.object({
  mode: modeSchema,
  accountId: z.number().int().optional(),
  from: z.iso.date().optional(),
  to: z.iso.date().optional(),
  categories: z.array(categorySchema).max(300).optional(),
  merchants: z.array(z.string().max(200)).max(200).optional(),
  tag: z.string().max(200).optional(),
  /** The rows of what is owed by or to them. Empty for those that name nobody. */
  person: z.string().max(200).optional(),
  /** Looked for in the merchant, the narration, the amount, the note, the tags and the person. */
  text: z.string().max(200).optional(),
});
export type Filter = z.infer<typeof filterSchema>;

/** Newest first. */
export interface TransactionPage {
  rows: Transaction[];
  /** Of all that match. */
  count: number;
}

/** Income and spending are both positive. A refund lowers its category's figure. */
export interface MonthFlow {
  month: string;
  incomeMinor: Minor;
  needsMinor: Minor;
  wantsMinor: Minor;
  savingsMinor: Minor;
}

export interface SpendingShare {
  spentMinor: Minor;
  count: number;
}

/** In one currency, the books' main one; `leftOut` names any others. Largest first. */
export interface Spending {
  currency: Currency;
  leftOut: Currency[];
  totalMinor: Minor;
  categories: (SpendingShare & { category: Category })[];
  merchants: (SpendingShare & { merchant: string })[];
}

export interface Recurring {
  kind: 'salary' | 'rent' | 'emi' | 'sip' | 'subscription' | 'bill';
  merchant: string;
  category: Category;
  every: 'week' | 'month' | 'quarter' | 'half-year' | 'year';
  /** The latest, as a positive sum. */
  amountMinor: Minor;
  last: string;
  next: string;
  /** Set when a steady price has lately gone up. */
  rise?: { fromMinor: Minor; on: string };
}

export const TIMES_A_YEAR: Record<Recurring['every'], number> = {
  week: 52,
  month: 12,
  quarter: 4,
  'half-year': 2,
  year: 1,
};

export interface Bill {
  name: string;
  amountMinor: Minor;
  due: string | null;
  status: 'due' | 'paid' | 'autopay' | 'overdue';
  /** `expected` is worked out from past payments, so its amount and date are estimates. */
  from: 'bank' | 'statement' | 'expected';
  /** Whether the open bank can be asked to pay it. */
  payable: boolean;
}

export interface BillsThisMonth {
  bills: Bill[];
  /** Of those that are not paid yet, autopay included. */
  toPayMinor: Minor;
  /** In the plan's bank accounts; null if none is known. */
  balanceMinor: Minor | null;
  /** When the bank's own list was last read. */
  readAt: string | null;
}

export interface PastImport {
  id: number;
  at: string;
  /** A file's name, or the bank's. */
  source: string;
  accountId: number;
  added: number;
  from: string;
  to: string;
  /** It gave a balance and no history, so it covers no days. */
  balanceOnly: boolean;
}

export interface Overview {
  currency: Currency;
  accounts: Account[];
  categories: CategoryInfo[];
  /** Oldest first. */
  months: MonthFlow[];
  recurring: Recurring[];
  imports: PastImport[];
  rules: Rule[];
  review: ReviewSummary;
}

/** A stated sum that the rows miss. */
export interface Gap extends Pick<StatedSum, 'of' | 'source'> {
  /** What the rows' total lacks: negative when more money should have gone out. */
  gapMinor: number;
}

export interface ShownLine extends PrintedLine {
  /** The row that it was read as. */
  read?: StatementRow;
}

/** What the user needs to put right a statement that does not add up. */
export interface MismatchView {
  /** The statement's figures that its rows are checked against. */
  sources: string[];
  lines: ShownLine[];
  /** The days that a typed row may have. */
  dates: { from: string; to: string };
}

/** One account's part of a file, before anything is saved. */
export interface ImportPart {
  account: StatementAccount;
  /** What a new account would be called. */
  name: string;
  /** The account that it seems to belong to. */
  matches: { mode: Mode; accountId: number } | null;
  /** Null when the user has left out every row of a statement that names no days. */
  span: { from: string; to: string } | null;
  rows: number;
  /** How many of them that account already has. */
  known: number;
  inMinor: Minor;
  outMinor: Minor;
  sample: (StatementRow & { merchant: string; category: Category; categoryName: string })[];
  gaps: Gap[];
}

/** A part as it was read. */
export interface ReadPart extends ImportPart {
  mismatch?: MismatchView;
}

/** Where each part of the preview goes. With no account, one of that name is opened. */
export const confirmationSchema = z.object({
  mode: modeSchema,
  parts: z
    .array(
      z.object({
        accountId: z.number().int().nullable(),
        name: accountChangesSchema.shape.name,
        edits: rowEditsSchema.optional(),
        /** The user takes it even if it does not add up. */
        anyway: z.boolean().optional(),
      }),
    )
    .max(50),
});
export type Confirmation = z.infer<typeof confirmationSchema>;

/** One file is imported at a time, and others wait their turn. */
export type ImportState = { fileName: string; waiting: number } & (
  | { kind: 'reading' | 'saving'; progress: number }
  | { kind: 'asking'; doubt: Doubt }
  | { kind: 'preview'; parts: ReadPart[]; warnings: string[] }
  | { kind: 'holdings-preview'; read: HoldingsPreview }
  | ({ kind: 'holdings-done' } & HoldingsSaved)
  | { kind: 'failed'; message: string }
  | { kind: 'done'; importIds: number[]; added: number; known: number }
);

/** The rest is asked for as it is needed, and again when `revision` changes. */
export interface MoneyState {
  /** The books that the Money screen shows and the chat answers from. */
  mode: Mode;
  /** Whether the real books have anything in them, whichever are shown. */
  hasRealBooks: boolean;
  revision: number;
  importing: ImportState | null;
}
