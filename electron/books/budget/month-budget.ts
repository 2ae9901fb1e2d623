// One month's limits against what was spent.
import type { CategoryInfo } from '../../../shared/books/books.ts';
import type { BudgetLine, Limit, MonthBudget, Pace } from '../../../shared/books/budget.ts';
import { lastDayOf, monthAfter } from '../../../shared/dates.ts';
import type { Currency } from '../../../shared/money.ts';
import type { MonthCover } from '../../../shared/books/trends.ts';
import { sum } from '../../../shared/sums.ts';
import type { MonthCoverage } from '../queries/month-cover.ts';
import { BILLED, type Outgoings } from './outgoings.ts';
import { datesOf, nextAmount } from './repeats.ts';

/** Spending counts as ahead of pace once it passes what is expected by today by this share of the allowance. */
const LEEWAY = 0.15;
/** What is usually spent by a day may come this many days early. */
const EARLY_DAYS = 2;

export interface BudgetFacts {
  today: string;
  currency: Currency;
  categories: CategoryInfo[];
  limits: Limit[];
  outgoings: Outgoings;
  coverage: MonthCoverage;
  /** The months that show when in a month each category is spent. */
  usualMonths: string[];
}

/** Of one category's records, the one that applies: that month's own, or else the latest standing one. */
export function limitIn(records: readonly Limit[], month: string): Limit | undefined {
  return (
    records.find((each) => each.once && each.month === month) ??
    records
      .filter((each) => !each.once && each.month <= month)
      .reduce<Limit | undefined>((latest, each) => (latest && latest.month > each.month ? latest : each), undefined)
  );
}

export function budgetFor(month: string, facts: BudgetFacts): MonthBudget {
  const cover = facts.coverage.of(month, facts.today);
  const records = Map.groupBy(facts.limits, ({ category }) => category);
  const size = ({ limitMinor, spentMinor }: BudgetLine): number => limitMinor ?? spentMinor;
  const lines = facts.categories
    .filter(({ bucket }) => bucket !== 'income' && bucket !== 'transfer')
    .map((category) => lineFor(category, records.get(category.id) ?? [], month, cover, facts))
    .filter(({ id, limitMinor }) => limitMinor !== null || facts.outgoings.months.get(month)?.has(id))
    .sort((a, b) => size(b) - size(a));
  const spending = lines.filter(({ bucket }) => bucket !== 'savings');
  const limited = spending.filter(({ limitMinor }) => limitMinor !== null);
  const plannedMinor = sum(limited.map(({ limitMinor, carriedMinor }) => (limitMinor ?? 0) + carriedMinor));
  const spentMinor = sum(limited.map((line) => line.spentMinor));
  return {
    month,
    ...cover,
    currency: facts.currency,
    lines,
    backdated: records.values().some((own) => limitIn(own, month)?.backdated),
    plannedMinor,
    spentMinor,
    leftMinor: plannedMinor - spentMinor,
    unplannedMinor: sum(spending.map((line) => line.spentMinor)) - spentMinor,
    yearlyBillsMinor: sum(spending.map(({ yearlyBillsMinor }) => yearlyBillsMinor)),
  };
}

function lineFor(
  category: CategoryInfo,
  records: Limit[],
  month: string,
  cover: MonthCover,
  facts: BudgetFacts,
): BudgetLine {
  const { id, bucket } = category;
  const { limitMinor = null, rollover = false, once = false } = limitIn(records, month) ?? {};
  const { yearlyMinor = 0, regularMinor = 0, everydayMinor = 0 } = facts.outgoings.months.get(month)?.get(id) ?? {};
  const spentMinor = regularMinor + everydayMinor;
  const bills = cover.running ? facts.outgoings.running.filter(({ last }) => last.row.category === id) : [];
  const toComeMinor = sum(
    bills.map((bill) => nextAmount(bill) * datesOf(bill, `${month}-01`, lastDayOf(month)).length),
  );
  const line = { ...category, limitMinor, rollover, once, spentMinor, yearlyBillsMinor: yearlyMinor, toComeMinor };
  if (limitMinor === null) return { ...line, carriedMinor: 0, leftMinor: null, pace: null, expectedMinor: null };

  const carriedMinor = carriedInto(month, category, records, facts);
  const available = limitMinor + carriedMinor;
  // Bills fall on their own days, so only the rest of the limit is spread over the month.
  const billed = BILLED.has(id) || bucket === 'savings' ? spentMinor : regularMinor;
  const allowance = Math.max(0, available - billed - toComeMinor);
  const share = cover.running ? shareGone(category, cover.knownUntil, facts) : 1;
  const expectedMinor = Math.max(0, Math.min(available, billed + Math.round(allowance * share)));
  const isAhead = spentMinor + toComeMinor > available * 1.05 || spentMinor > expectedMinor + LEEWAY * allowance;

  let pace: Pace = 'within';
  if (bucket === 'savings') pace = spentMinor >= available ? 'reached' : 'within';
  else if (spentMinor > available) pace = 'over';
  else if (cover.running && cover.knownUntil !== null && isAhead) pace = 'ahead';
  return { ...line, carriedMinor, leftMinor: available - spentMinor, pace, expectedMinor };
}

/**
 * What rolls over into `month`. Overspending rolls over as soon as a month ends. Unspent money does so only once a
 * statement covers the whole month, since rows may still be missing.
 */
function carriedInto(
  month: string,
  { id }: CategoryInfo,
  records: Limit[],
  { outgoings, coverage, today }: BudgetFacts,
): number {
  let carried = 0;
  if (!limitIn(records, month)?.rollover) return 0;
  for (let earlier = monthAfter(month, -1); ; earlier = monthAfter(earlier, -1)) {
    const limit = limitIn(records, earlier);
    if (!limit?.rollover || limit.limitMinor === null) return carried;
    const spent = outgoings.months.get(earlier);
    if (!spent || lastDayOf(earlier) >= today) continue;
    const { regularMinor = 0, everydayMinor = 0 } = spent.get(id) ?? {};
    const left = limit.limitMinor - regularMinor - everydayMinor;
    carried += coverage.someCover(earlier) ? left : Math.min(0, left);
  }
}

/**
 * The share of the month's spending that is expected by `date`. It follows the calendar, unless this category is
 * usually spent early, such as cash that is withdrawn on the 2nd.
 */
function shareGone({ id }: CategoryInfo, date: string | null, { outgoings, usualMonths }: BudgetFacts): number {
  if (date === null) return 0;
  const day = Number(date.slice(8));
  const days = usualMonths.map((month) => outgoings.months.get(month)?.get(id)?.byDay ?? []);
  // Each month counts alike, so that one large purchase does not pass for a habit.
  const shares = days.filter((own) => sum(own) > 0).map((own) => sum(own.slice(0, day + EARLY_DAYS)) / sum(own));
  const byHabit = shares.length > 1 ? sum(shares) / shares.length : 0;
  const byCalendar = day / Number(lastDayOf(date).slice(8));
  return byHabit > byCalendar + LEEWAY ? Math.min(1, byHabit) : byCalendar;
}
