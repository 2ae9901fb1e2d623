// The budget and yearly bills. Sums are in minor units of the books' main currency.
import { z } from 'zod';
import { t } from '../language.ts';
import type { CategoryInfo } from './books.ts';
import { categorySchema, type Category } from './categories.ts';
import type { Forecast } from './forecast.ts';
import type { Currency } from '../money.ts';
import { modeSchema } from '../banks/mode.ts';
import type { MonthCover, Trends } from './trends.ts';

/** ₹100 crore. */
export const MAX_BUDGET_MINOR = 100_00_00_000_00;
export const MAX_YEARLY_BILLS = 200;

const monthSchema = z
  .string()
  .regex(/^(?:19|20)\d\d-(?:0[1-9]|1[0-2])$/, { error: () => t`Give a month from 1900 to 2099.` });
const dateSchema = z.iso
  .date({ error: () => t`Give a date.` })
  .regex(/^20/, { error: () => t`Give a date from 2000 to 2099.` });
const sumSchema = z
  .int()
  .min(0, { error: () => t`The amount cannot be less than zero.` })
  .max(MAX_BUDGET_MINOR, { error: () => t`That amount is too large.` });

export const limitChangeSchema = z.object({
  category: categorySchema,
  /** Null removes the limit. */
  limitMinor: sumSchema.nullable(),
  /** Whether what is left, or overspent, carries into the next month. It stays as it was unless given. */
  rollover: z.boolean().optional(),
  /** This month unless given. */
  month: monthSchema.optional(),
  /** For that month alone, and not those after it. A past month is always changed alone. */
  once: z.boolean().optional(),
});
export type LimitChange = z.infer<typeof limitChangeSchema>;

/** A category's limit from one month until its next record. Earlier records stay, so earlier months do too. */
export const limitSchema = z.object({
  id: z.int(),
  category: categorySchema,
  month: monthSchema,
  limitMinor: sumSchema.nullable(),
  rollover: z.boolean(),
  once: z.boolean(),
  /** The first budget also stands in the months that it was proposed from, to compare them with. */
  backdated: z.boolean().optional(),
});
export type Limit = z.infer<typeof limitSchema>;

export const MONTHS_APART = { quarter: 3, 'half-year': 6, year: 12 } as const;

export const billTermsSchema = z.object({
  name: z
    .string()
    .trim()
    .min(1, { error: () => t`Give the bill a name.` })
    .max(80, { error: () => t`The name may have 80 characters.` }),
  category: categorySchema,
  amountMinor: sumSchema.min(1, { error: () => t`The amount must be more than zero.` }),
  every: z.enum(['quarter', 'half-year', 'year']),
  /** When it is next due. */
  due: dateSchema,
  /** The account or card that pays it. */
  accountId: z.int().nullable(),
});
export type BillTerms = z.infer<typeof billTermsSchema>;

/** A bill that the user added, or a detected one that they edited or dismissed. */
export const savedBillSchema = billTermsSchema.extend({
  id: z.int(),
  /** A payment of the detected bill. It is not named by id, which a re-import would change. */
  detectedFrom: z.object({ date: z.iso.date(), amountMinor: z.int() }).optional(),
  edited: z.boolean(),
  dismissed: z.boolean(),
});
export type SavedBill = z.infer<typeof savedBillSchema>;

/** One that comes every quarter, half-year or year. */
export interface YearlyBill extends BillTerms {
  key: string;
  /** `guessed` is from a single payment, so how often it comes is not certain. */
  source: 'detected' | 'guessed' | 'edited' | 'added';
  lastPaid: { date: string; amountMinor: number; merchant: string } | null;
  /** To set aside each month. */
  monthlyMinor: number;
  /** What should have been set aside by this month, for the whole to be there when it is due. */
  byNowMinor: number;
}

export interface YearlyBills {
  /** Soonest first. */
  bills: YearlyBill[];
  dismissed: YearlyBill[];
  monthlyMinor: number;
  byNowMinor: number;
}

/** `ahead` is on course to go over. A saving's limit is a target, which is `reached` or `within`, and never over. */
export type Pace = 'within' | 'ahead' | 'over' | 'reached';

export interface BudgetLine extends CategoryInfo {
  limitMinor: number | null;
  rollover: boolean;
  /** The limit is for this month alone. */
  once: boolean;
  /** Left from earlier months, or negative if they went over. */
  carriedMinor: number;
  /** Against the limit, so without `yearlyBillsMinor`. */
  spentMinor: number;
  /** Yearly bills that were paid in the month, from what is set aside. */
  yearlyBillsMinor: number;
  /** Monthly bills that are still to come in a running month. */
  toComeMinor: number;
  /** These three are null with no limit. */
  leftMinor: number | null;
  pace: Pace | null;
  /** What would have been spent by `knownUntil` at a pace that just meets the limit. */
  expectedMinor: number | null;
}

export interface MonthBudget extends MonthCover {
  month: string;
  currency: Currency;
  /** Every category of spending or saving that has a limit or a transaction, the largest first. */
  lines: BudgetLine[];
  /** The month is from before the budget began, and is compared with its first limits. */
  backdated: boolean;
  /** The limits of needs and wants, with what was carried. */
  plannedMinor: number;
  /** Against those limits. With `unplannedMinor` and `yearlyBillsMinor` it is the month's whole spending. */
  spentMinor: number;
  leftMinor: number;
  /** Spent in categories that have no limit. */
  unplannedMinor: number;
  yearlyBillsMinor: number;
}

export interface OneOff {
  date: string;
  merchant: string;
  category: Category;
  amountMinor: number;
}

export interface ProposedBudget {
  /** Those that it was made from, oldest first. */
  months: string[];
  /** Accounts whose statements miss some of those months. */
  lacking: string[];
  limits: { category: Category; limitMinor: number; rollover: boolean }[];
  /** The largest of those that were left out. */
  oneOffs: OneOff[];
  oneOffsMinor: number;
  /** The median month's income. */
  incomeMinor: number;
}

export interface BudgetView {
  budget: MonthBudget;
  /** Those that can be looked at, oldest first. */
  months: string[];
  /** Whether any limit applies now or later. */
  started: boolean;
  /** Null until the books have a whole month. */
  proposal: ProposedBudget | null;
  yearly: YearlyBills;
}

const mode = z.object({ mode: modeSchema });
const bill = mode.extend({ key: z.string().max(100) });

export const budgetPayloads = {
  'budget:view': mode.extend({ month: monthSchema.optional() }),
  /** Sets the proposed limits from this month on. */
  'budget:propose': mode,
  'budget:limit': mode.extend({ change: limitChangeSchema }),
  'budget:forecast': mode,
  'budget:bills': mode,
  'budget:add-bill': mode.extend({ terms: billTermsSchema }),
  'budget:edit-bill': bill.extend({ terms: billTermsSchema }),
  'budget:dismiss-bill': bill.extend({ dismissed: z.boolean() }),
  'budget:delete-bill': bill,
  /** `month` is the one whose changes are told. */
  'budget:trends': mode.extend({ count: z.int().min(1).max(60), month: monthSchema.optional() }),
};

export interface BudgetAnswers {
  'budget:view': BudgetView;
  'budget:forecast': Forecast;
  'budget:bills': YearlyBills;
  'budget:trends': Trends;
}
