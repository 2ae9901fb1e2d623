// Income and spending month by month. Sums are in minor units of the books' main currency.
import { sumBy } from '../sums.ts';
import type { CategoryInfo } from './books.ts';
import type { Category } from './categories.ts';
import type { Currency } from '../money.ts';

/** How much of a month the books have. */
export interface MonthCover {
  /** It has ended, and every account's statements cover it. */
  whole: boolean;
  /** It is this month, or one to come. */
  running: boolean;
  /** The last of its days that any statement covers. */
  knownUntil: string | null;
  /** The accounts whose statements miss some of its days, up to `knownUntil` if it is running. */
  lacking: string[];
}

export interface MonthTotals extends MonthCover {
  month: string;
  incomeMinor: number;
  /** Needs and wants, less refunds. */
  spentMinor: number;
  /** Put into savings and investments, less what was taken out. It is not spending. */
  investedMinor: number;
  savingsRate: number | null;
}

/** Income less spending, over income: 0.25 is 25%. Null when there is no income. */
export function savingsRate(incomeMinor: number, spentMinor: number): number | null {
  return incomeMinor > 0 ? (incomeMinor - spentMinor) / incomeMinor : null;
}

/** The savings rate of several months is that of their sums, and not the average of their rates. */
export function totalOf(
  months: readonly MonthTotals[],
): Pick<MonthTotals, 'incomeMinor' | 'spentMinor' | 'savingsRate'> {
  const incomeMinor = sumBy(months, (month) => month.incomeMinor);
  const spentMinor = sumBy(months, (month) => month.spentMinor);
  return { incomeMinor, spentMinor, savingsRate: savingsRate(incomeMinor, spentMinor) };
}

export interface CategoryTrend extends CategoryInfo {
  /** One for each month shown. Income and spending are both positive. */
  sums: number[];
  /** Over the whole months shown. */
  averageMinor: number | null;
}

/** A category that stood out in one month. */
export interface Change {
  category: Category;
  name: string;
  isIncome: boolean;
  sumMinor: number;
  usualMinor: number;
  /** The merchants behind most of a rise, each with its sum for the month. */
  causes: { merchant: string; sumMinor: number }[];
}

/** A category that has stayed higher or lower for three months. */
export interface Drift {
  category: Category;
  name: string;
  since: string;
  nowMinor: number;
  beforeMinor: number;
}

export interface WhatChanged {
  totals: MonthTotals;
  /** The middle of the whole months before it, of which there are `months`. Null if there is none. */
  usual: { months: number; incomeMinor: number; spentMinor: number } | null;
  /** Largest first. A part month has only rises, since a fall may be days that are missing. */
  changes: Change[];
  drifts: Drift[];
}

export interface Trends {
  currency: Currency;
  /** Oldest first. One that the books lack keeps its place. */
  months: MonthTotals[];
  /** Income first, then spending, then savings; the largest first in each. */
  categories: CategoryTrend[];
  /** Null when the books have no months. */
  changed: WhatChanged | null;
}
