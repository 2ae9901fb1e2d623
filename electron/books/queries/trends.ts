import type { CategoryInfo } from '../../../shared/books/books.ts';
import { monthAfter, monthsBetween } from '../../../shared/dates.ts';
import {
  savingsRate,
  type Change,
  type Drift,
  type MonthTotals,
  type Trends,
  type WhatChanged,
} from '../../../shared/books/trends.ts';
import { mean, median, sum } from '../../../shared/sums.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { eachInSlices } from '../slices.ts';
import { activityOf, perSnapshot, type Activity } from './activity.ts';
import { coverageOf } from './month-cover.ts';

const USUAL_MONTHS = 12;
/** A change is told if it is this much of the category's usual sum, and this much of a usual month's spending. */
const NOTABLE = { ofCategory: 0.2, ofMonth: 0.01 };
const MOST_TOLD = { changes: 5, drifts: 3, causes: 2 };
const DRIFT_MONTHS = 3;
const ORDER = { income: 0, needs: 1, wants: 1, savings: 2, transfer: 3 };

/** Every month from the books' first to their last, oldest first. One that they lack has sums of 0, and is not whole. */
export const monthlyTotals = perSnapshot(async (snapshot, today: string): Promise<MonthTotals[]> => {
  const { months } = await activityOf(snapshot);
  const coverage = await coverageOf(snapshot);
  const [first, ...later] = months.keys();
  if (first === undefined) return [];
  const totals: MonthTotals[] = [];
  await eachInSlices(Array(monthsBetween(first, later.at(-1) ?? first) + 1).keys(), (index) => {
    const month = monthAfter(first, index);
    const { incomeMinor = 0, needsMinor = 0, wantsMinor = 0, savingsMinor = 0 } = months.get(month)?.flow ?? {};
    const spentMinor = needsMinor + wantsMinor;
    totals.push({
      month,
      ...coverage.of(month, today),
      incomeMinor,
      spentMinor,
      investedMinor: savingsMinor,
      savingsRate: savingsRate(incomeMinor, spentMinor),
    });
  });
  return totals;
});

/** The latest `count` months and any that is running, with what changed in `month`, or else in the latest whole one. */
export async function trendsOf(snapshot: BookSnapshot, today: string, count: number, month?: string): Promise<Trends> {
  const activity = await activityOf(snapshot);
  const all = await monthlyTotals(snapshot, today);
  const months = all.slice(-count - Number(all.at(-1)?.running ?? false));
  const categories = counted(snapshot)
    .filter(({ id }) => months.some((each) => activity.months.get(each.month)?.categories.has(id)))
    .map((category) => {
      const sums = months.map((each) => sumIn(activity, each.month, category));
      const whole = sums.filter((_, index) => months[index]?.whole);
      return { ...category, sums, averageMinor: whole.length > 0 ? mean(whole) : null };
    })
    .sort((a, b) => ORDER[a.bucket] - ORDER[b.bucket] || sum(b.sums) - sum(a.sums));
  const told = all.find((each) => each.month === month) ?? months.findLast(({ whole }) => whole) ?? months.at(-1);
  const changed = told ? await whatChanged(snapshot, told.month, today) : null;
  return { currency: activity.currency, months, categories, changed };
}

/** One month against the usual, which is the middle of the whole months before it. Null if it is outside the books. */
export async function whatChanged(snapshot: BookSnapshot, month: string, today: string): Promise<WhatChanged | null> {
  const activity = await activityOf(snapshot);
  const all = await monthlyTotals(snapshot, today);
  const totals = all.find((each) => each.month === month);
  if (!totals) return null;
  const before = all.filter((each) => each.whole && each.month < month).slice(-USUAL_MONTHS);
  if (before.length === 0) return { totals, usual: null, changes: [], drifts: [] };
  const usual = {
    months: before.length,
    incomeMinor: median(before.map(({ incomeMinor }) => incomeMinor)),
    spentMinor: median(before.map(({ spentMinor }) => spentMinor)),
  };
  const isNotable = (now: number, was: number): boolean =>
    Math.abs(now - was) > Math.max(NOTABLE.ofCategory * Math.abs(was), NOTABLE.ofMonth * usual.spentMinor);

  const changes: Change[] = [];
  const drifts: Drift[] = [];
  for (const category of counted(snapshot).filter(({ bucket }) => bucket !== 'savings')) {
    const { id, name, bucket } = category;
    const earlier = before.map((each) => sumIn(activity, each.month, category));
    const [sumMinor, usualMinor] = [sumIn(activity, month, category), median(earlier)];
    const drift = totals.whole ? driftIn([...earlier, sumMinor], bucket === 'income') : undefined;
    const since = before.at(1 - DRIFT_MONTHS)?.month;
    if (drift && since && Math.abs(drift.nowMinor - drift.beforeMinor) > NOTABLE.ofMonth * usual.spentMinor)
      drifts.push({ category: id, name, since, ...drift });
    if (isNotable(sumMinor, usualMinor) && (totals.whole || sumMinor > usualMinor))
      changes.push({ category: id, name, isIncome: bucket === 'income', sumMinor, usualMinor, causes: [] });
  }

  const size = ({ sumMinor, usualMinor }: Change): number => Math.abs(sumMinor - usualMinor);
  const largest = changes.sort((a, b) => size(b) - size(a)).slice(0, MOST_TOLD.changes);
  for (const change of largest) change.causes = await causesOf(activity, change, month, before.at(-1)?.month ?? month);
  drifts.sort((a, b) => Math.abs(b.nowMinor - b.beforeMinor) - Math.abs(a.nowMinor - a.beforeMinor));
  return { totals, usual, changes: largest, drifts: drifts.slice(0, MOST_TOLD.drifts) };
}

function counted(snapshot: BookSnapshot): CategoryInfo[] {
  return [...snapshot.categories.values()].filter(({ bucket }) => bucket !== 'transfer');
}

function sumIn({ months }: Activity, month: string, { id, bucket }: CategoryInfo): number {
  const signed = months.get(month)?.categories.get(id)?.sumMinor ?? 0;
  return bucket === 'income' ? signed : 0 - signed;
}

/** Each of the last three sums must be well to one side of the middle of those before. Income is steadier than spending. */
function driftIn(sums: number[], isIncome: boolean): Pick<Drift, 'nowMinor' | 'beforeMinor'> | undefined {
  const [earlier, recent] = [sums.slice(0, -DRIFT_MONTHS), sums.slice(-DRIFT_MONTHS)];
  if (earlier.length < DRIFT_MONTHS) return undefined;
  const beforeMinor = median(earlier);
  const margin = Math.abs(beforeMinor) * (isIncome ? 0.03 : 0.1);
  const stayed = [1, -1].some((side) => recent.every((each) => side * (each - beforeMinor) > margin));
  return stayed ? { nowMinor: median(recent), beforeMinor } : undefined;
}

/** The merchants whose sums rose most since the month `before`, if each is a good part of the category's rise. */
async function causesOf(
  { months }: Activity,
  change: Change,
  month: string,
  before: string,
): Promise<Change['causes']> {
  const rise = change.sumMinor - change.usualMinor;
  if (rise <= 0) return [];
  const byMerchant = async (of: string): Promise<Map<string, number>> => {
    const sums = new Map<string, number>();
    await eachInSlices(months.get(of)?.categories.get(change.category)?.rows ?? [], ({ merchant, amountMinor }) =>
      sums.set(merchant, (sums.get(merchant) ?? 0) + (change.isIncome ? amountMinor : 0 - amountMinor)),
    );
    return sums;
  };
  const [now, was] = [await byMerchant(month), await byMerchant(before)];
  // Naming the only merchant that the category has would explain nothing.
  if (now.size === 1 && was.size === 1 && now.keys().every((merchant) => was.has(merchant))) return [];
  return [...now]
    .filter(([merchant, sumMinor]) => sumMinor - (was.get(merchant) ?? 0) >= rise / 4)
    .sort(([, a], [, b]) => b - a)
    .slice(0, MOST_TOLD.causes)
    .map(([merchant, sumMinor]) => ({ merchant, sumMinor }));
}
