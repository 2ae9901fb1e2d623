// What the household owns and owes. Every value has its date, and no price is ever fetched.
import { z } from 'zod';
import { t } from '../language.ts';
import { currencySchema, type Currency, type Minor } from '../money.ts';
import { modeSchema } from '../banks/mode.ts';
import { sumBy } from '../sums.ts';
import type { AccountKind } from './statements.ts';
import { date, owner, positive, signed, units, WORTH_LIMITS } from './worth-fields.ts';
import type { PastHoldingsImport } from './holdings-statement.ts';

export type WorthGroup = 'cash' | 'deposits' | 'retirement' | 'investments' | 'property' | 'debts';

export function worthGroupNames(): Record<WorthGroup, string> {
  return {
    cash: t`Bank and cash`,
    deposits: t`Deposits`,
    retirement: t`Retirement savings`,
    investments: t`Investments`,
    property: t`Property and other assets`,
    debts: t`Debts`,
  };
}

/** A value is marked as old once it is more than `freshDays` old. */
export const WORTH_KINDS = {
  bank: { group: 'cash', freshDays: 45 },
  cash: { group: 'cash', freshDays: 45 },
  fd: { group: 'deposits', freshDays: 190 },
  rd: { group: 'deposits', freshDays: 190 },
  ppf: { group: 'retirement', freshDays: 370 },
  epf: { group: 'retirement', freshDays: 190 },
  nps: { group: 'retirement', freshDays: 100 },
  fund: { group: 'investments', freshDays: 45 },
  share: { group: 'investments', freshDays: 45 },
  gold: { group: 'investments', freshDays: 100 },
  property: { group: 'property', freshDays: 370 },
  lent: { group: 'property', freshDays: 370 },
  other: { group: 'property', freshDays: 370 },
  card: { group: 'debts', freshDays: 45 },
  loan: { group: 'debts', freshDays: 370 },
  borrowed: { group: 'debts', freshDays: 370 },
} as const satisfies Record<string, { group: WorthGroup; freshDays: number }>;
export type WorthKind = keyof typeof WORTH_KINDS;
export const worthKindSchema = z.enum(Object.keys(WORTH_KINDS) as WorthKind[]);

export function worthKindName(kind: WorthKind): string {
  const names: Record<WorthKind, string> = {
    bank: t`Bank account`,
    cash: t`Cash`,
    fd: t`Fixed deposit`,
    rd: t`Recurring deposit`,
    ppf: 'PPF',
    epf: 'EPF',
    nps: 'NPS',
    fund: t`Mutual fund`,
    share: t`Shares`,
    gold: t`Gold`,
    property: t`Property`,
    lent: t`Money lent`,
    other: t`Other asset`,
    card: t`Credit card`,
    loan: t`Loan`,
    borrowed: t`Money borrowed`,
  };
  return names[kind];
}

export function isDebt(kind: WorthKind): boolean {
  return WORTH_KINDS[kind].group === 'debts';
}

/** Of an imported account. A UPI app holds no money of its own. */
export function worthKindOf({ kind, name }: { kind: AccountKind; name: string }): WorthKind | undefined {
  if (kind === 'deposit') return /\b(?:RD|recurring)\b/i.test(name) ? 'rd' : 'fd';
  return kind === 'upi-app' ? undefined : kind;
}

/** The key of an imported account's item. */
export function accountKey(accountId: number): string {
  return `account:${accountId}`;
}

// What the user types.

const ratePercent = z
  .number({ error: () => t`Give a rate.` })
  .min(0, { error: () => t`A rate cannot be negative.` })
  .max(100, { error: () => t`A rate may be up to 100%.` });

export const loanTermsSchema = z.object({
  ratePercent,
  emiMinor: positive,
  /** The day of the month on which the EMI is paid. */
  emiDay: z
    .number()
    .int({ error: () => t`Give a day from 1 to 31.` })
    .min(1, { error: () => t`Give a day from 1 to 31.` })
    .max(31, { error: () => t`Give a day from 1 to 31.` }),
});
export type LoanTerms = z.infer<typeof loanTermsSchema>;

/** The EMI that repays a loan in so many months, on a monthly reducing balance. */
export function emiFor(owedMinor: number, yearlyPercent: number, months: number): number {
  const rate = yearlyPercent / 1200;
  return Math.round(rate === 0 ? owedMinor / months : (owedMinor * rate) / (1 - (1 + rate) ** -months));
}

export const depositTermsSchema = z.object({
  /** An FD's principal, or an RD's monthly instalment. */
  amountMinor: positive,
  ratePercent,
  openedOn: date,
  maturesOn: date,
  /** An FD whose interest goes to a bank account, and so does not grow. */
  paysOut: z.boolean(),
});
export type DepositTerms = z.infer<typeof depositTermsSchema>;

export const typedValueSchema = z.object({
  date,
  /** At the end of that day. Negative for what is owed. */
  valueMinor: signed,
  /** Grams, shares or units. */
  units: units.positive().optional(),
  /** A loan's rate and EMI from this date on. */
  terms: loanTermsSchema.optional(),
});
export type TypedValue = z.infer<typeof typedValueSchema>;

export const typedValuesSchema = z
  .array(typedValueSchema)
  .max(WORTH_LIMITS.values, { error: () => t`One item may have 1,000 values.` });

/** Negative when paid in. */
const typedFlowSchema = z.object({
  date,
  amountMinor: signed.refine((sum) => sum !== 0, { error: () => t`Give an amount.` }),
});
export type TypedFlow = z.infer<typeof typedFlowSchema>;

/** An asset or a debt that the user types in, because no imported file has it. */
export const assetSchema = z.object({
  kind: worthKindSchema,
  name: z
    .string()
    .trim()
    .min(1, { error: () => t`Give it a name.` })
    .max(80),
  owner,
  currency: currencySchema,
  counted: z.boolean(),
  values: typedValuesSchema,
  flows: z.array(typedFlowSchema).max(WORTH_LIMITS.values, { error: () => t`One item may have 1,000 payments.` }),
  /** The merchants in the books whose payments go into it. */
  payees: z.array(z.string().max(200)).max(50),
  deposit: depositTermsSchema.optional(),
  /** Its first value is dated the day it was bought or borrowed, so it is worth nothing before then. */
  isNew: z.boolean(),
  /** Sold, repaid or closed. It counts for the days before. */
  closedOn: date.optional(),
});
export type Asset = z.infer<typeof assetSchema>;

/** What the user has said of an imported holding, or of payments that no statement shows. */
export const itemNoteSchema = z.object({
  owner: owner.optional(),
  counted: z.boolean().optional(),
  values: typedValuesSchema.optional(),
});
export type ItemNote = z.infer<typeof itemNoteSchema>;

// What the screen, the chat and the plan are told.

export interface WorthItem {
  /** Stays the same from one answer to the next. */
  key: string;
  name: string;
  kind: WorthKind;
  /** Empty when none is named. */
  owner: string;
  /**
   * `payments` is money that went from a bank to an investment, or back, and that only one side's statement shows so
   * far. `people` is what the transactions say was lent or borrowed.
   */
  from: 'account' | 'holding' | 'typed' | 'payments' | 'people';
  /** Of an imported account. */
  accountId?: number;
  currency: Currency;
  /** Negative for a debt. Null for an account that has no balance yet. */
  valueMinor: Minor | null;
  /** The date of the balance or the price that the value rests on. */
  asOf: string | null;
  /**
   * `carried` is a stated value moved by the payments since. `calculated` follows a loan's or a deposit's terms. `cost`
   * is what was paid. `assumed` is the earliest value that is known, used for a date before it.
   */
  basis: 'stated' | 'carried' | 'calculated' | 'cost' | 'assumed';
  old: boolean;
  /** A loan's or a deposit's yearly rate, a loan's EMI or an RD's instalment, and the last EMI or the maturity. */
  ratePercent?: number;
  monthlyMinor?: Minor;
  endsOn?: string;
}

export interface WorthTotals {
  assetsMinor: Minor;
  /** As a positive sum. */
  debtsMinor: Minor;
  netMinor: Minor;
}

/** At the end of one day, in the books' main currency. */
export interface NetWorth extends WorthTotals {
  date: string;
  currency: Currency;
  /** Largest first within each kind. Those that are worth nothing on that day are left out, but for accounts. */
  items: WorthItem[];
  /** Largest first. They add up to the whole. */
  owners: (WorthTotals & { owner: string })[];
  /** Accounts with no balance. The totals are incomplete while there are any. */
  unknown: WorthItem[];
  /** Not in the totals: switched off, or in another currency. */
  leftOut: WorthItem[];
}

export interface Returns {
  /** Paid in, less what was taken out. */
  investedMinor: Minor;
  gainMinor: Minor;
  /** 0.12 for 12% a year. Null when the dates of the payments are not known, or span too few days. */
  xirr: number | null;
}

export interface Instalment {
  date: string;
  interestMinor: Minor;
  principalMinor: Minor;
  /** After it. */
  owedMinor: Minor;
}

export interface LoanOutlook {
  terms: LoanTerms;
  /** Those that are still to come. */
  schedule: Instalment[];
  /** Null when the EMI does not clear the loan within 50 years. */
  endsOn: string | null;
  interestPaidMinor: Minor;
  /** The day from which `interestPaidMinor` counts. */
  since: string;
  interestToComeMinor: Minor;
}

export interface WorthScreen extends NetWorth {
  /** Each month's end, and today. Oldest first. */
  history: (WorthTotals & { date: string; assumed: boolean })[];
  /** By an item's key. */
  returns: Record<string, Returns>;
  /** Of all the investments whose payments are known. */
  allReturns: (Returns & { items: number; of: number }) | null;
  /** Sold, repaid or matured. */
  closed: WorthItem[];
  /** Typed items, each with those imported since that may be the same thing. */
  duplicates: { key: string; imported: string[] }[];
  /** Every owner in the books, whichever is shown. */
  everyOwner: string[];
  /** The merchants that savings were paid to. */
  payees: string[];
}

/** All that is known of one item. */
export interface WorthDetail {
  item: WorthItem;
  counted: boolean;
  /** The record behind a typed item. */
  asset?: Asset & { id: number };
  /** Those that the user typed, oldest first. */
  values: TypedValue[];
  /** The latest ones, newest first. */
  flows: (TypedFlow & { note: string })[];
  flowCount: number;
  units?: number;
  /** A holding's folio and ISIN. */
  identifiers?: string;
  returns?: Returns;
  loan?: LoanOutlook;
  maturityMinor?: Minor;
}

const inBooks = z.object({ mode: modeSchema });
const ofItem = inBooks.extend({ key: z.string().max(1000) });

export const worthPayloads = {
  /** With an owner, only what is theirs. */
  'worth:screen': inBooks.extend({ owner: owner.optional() }),
  'worth:detail': ofItem,
  /** With no id, it is a new one. */
  'worth:save': inBooks.extend({ id: z.number().int().optional(), asset: assetSchema }),
  'worth:remove': inBooks.extend({ id: z.number().int() }),
  /** Replaces any value that was typed for its date, or for the date `replaces`. */
  'worth:set-value': ofItem.extend({ value: typedValueSchema, replaces: date.optional() }),
  'worth:forget-value': ofItem.extend({ date }),
  'worth:change': ofItem.extend({ changes: itemNoteSchema.omit({ values: true }) }),
  /** Says that a typed item is an imported one, or with no `sameAs` that it is none. */
  'worth:settle-duplicate': ofItem.extend({ sameAs: ofItem.shape.key.optional() }),
  'worth:imports': inBooks,
  'worth:undo-import': inBooks.extend({ id: z.number().int() }),
};

export interface WorthAnswers {
  'worth:screen': WorthScreen;
  'worth:detail': WorthDetail;
  /** Its key. */
  'worth:save': string;
  'worth:imports': PastHoldingsImport[];
}

/** An item whose value is not known adds nothing. */
export function totalValue(items: readonly WorthItem[]): number {
  return sumBy(items, ({ valueMinor }) => valueMinor ?? 0);
}
