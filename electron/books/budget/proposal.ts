// A limit for each category: today's monthly bills, and what is usually spent beside them.
import type { Transaction } from '../../../shared/books/books.ts';
import { MAX_BUDGET_MINOR, type ProposedBudget } from '../../../shared/books/budget.ts';
import type { Category } from '../../../shared/books/categories.ts';
import type { MonthTotals } from '../../../shared/books/trends.ts';
import { mean, median, sum } from '../../../shared/sums.ts';
import type { MonthCoverage } from '../queries/month-cover.ts';
import { eachInSlices } from '../slices.ts';
import { BILLED, type Outgoing, type Outgoings } from './outgoings.ts';
import { monthlyAmount } from './repeats.ts';

const MONTHS = 12;
const ONE_OFFS_LISTED = 20;
/** A one-off is more than this many of its category's usual months, and this share of the household's. */
const ONE_OFF = { ofCategory: 2, ofMonth: 0.05 };

export interface Usual {
  /** Those that the budget and the forecast go by. */
  months: MonthTotals[];
  oneOffs: Set<Transaction>;
  proposal: ProposedBudget | null;
}

export async function usualSpending(
  totals: MonthTotals[],
  coverage: MonthCoverage,
  outgoings: Outgoings,
): Promise<Usual> {
  const whole = totals.filter((month) => month.whole);
  // One short statement, such as a card's latest bill, must not put a year of the bank's out of use.
  const usable =
    whole.length > 1 ? whole : totals.filter(({ month, running }) => !running && coverage.someCover(month));
  const months = usable.filter(({ month }) => outgoings.months.has(month)).slice(-MONTHS);
  const oneOffs = new Set<Transaction>();
  if (months.length === 0) return { months, oneOffs, proposal: null };

  const usualMonth = median(months.map(({ spentMinor }) => spentMinor));
  const bills = Map.groupBy(
    outgoings.running.filter(({ last }) => last.row.amountMinor < 0 && last.row.bucket !== 'transfer'),
    ({ last }) => last.row.category,
  );
  const categories = new Set([
    ...months.flatMap(({ month }) => [...(outgoings.months.get(month)?.keys() ?? [])]),
    ...bills.keys(),
  ]);
  const limits: ProposedBudget['limits'] = [];
  for (const category of categories) {
    const spent = months.map(({ month }) => outgoings.months.get(month)?.get(category));
    const odd = await oneOffsIn(category, spent, usualMonth);
    for (const row of odd.flat()) oneOffs.add(row);
    const sums = spent.map((each, at) =>
      Math.max(0, (each?.everydayMinor ?? 0) + sum((odd[at] ?? []).map(({ amountMinor }) => amountMinor))),
    );
    const regular = sum((bills.get(category) ?? []).map(monthlyAmount));
    const middle = median(sums);
    const isOccasional = sums.filter((each) => each > 0).length < 0.75 * sums.length;
    // A festival month counts, but for no more than two usual ones.
    const everyday = isOccasional ? mean(sums) : Math.max(middle, mean(sums.map((each) => Math.min(each, 2 * middle))));
    if (regular + everyday > 0)
      limits.push({ category, limitMinor: roundUp(regular + everyday), rollover: isOccasional && everyday > regular });
  }

  const spending = [...oneOffs]
    .filter(({ bucket }) => bucket !== 'savings')
    .sort((a, b) => a.amountMinor - b.amountMinor);
  const proposal = {
    months: months.map(({ month }) => month),
    lacking: [...new Set(months.flatMap(({ lacking }) => lacking))],
    limits: limits.sort((a, b) => b.limitMinor - a.limitMinor),
    oneOffs: spending
      .slice(0, ONE_OFFS_LISTED)
      .map(({ date, merchant, category, amountMinor }) => ({ date, merchant, category, amountMinor: 0 - amountMinor })),
    oneOffsMinor: sum(spending.map(({ amountMinor }) => 0 - amountMinor)),
    incomeMinor: median(months.map(({ incomeMinor }) => incomeMinor)),
  };
  return { months, oneOffs, proposal };
}

/** For each month, the one-off payments: large for their category, with a similar one in under a third of months. */
async function oneOffsIn(
  category: Category,
  months: (Outgoing | undefined)[],
  usualMonth: number,
): Promise<Transaction[][]> {
  // A single month cannot show that its rent or its cash comes again.
  if (months.length === 1 && (BILLED.has(category) || category === 'cash')) return [];
  const largest = months.map(
    (month) => month?.everyday.reduce((most, row) => Math.max(most, 0 - row.amountMinor), 0) ?? 0,
  );
  const usual = median(months.map((month, at) => (month?.everydayMinor ?? 0) - (largest[at] ?? 0)));
  const least = Math.max(ONE_OFF.ofCategory * usual, ONE_OFF.ofMonth * usualMonth);
  const isRare = (amount: number): boolean =>
    largest.filter((most) => most >= amount / 2).length < Math.max(2, months.length / 3);
  const found: Transaction[][] = [];
  await eachInSlices(months, (month) =>
    found.push(month?.everyday.filter(({ amountMinor }) => 0 - amountMinor > least && isRare(0 - amountMinor)) ?? []),
  );
  return found;
}

/** To the next 10 below 500, and to the next 100 above. */
function roundUp(amountMinor: number): number {
  const step = amountMinor < 500_00 ? 10_00 : 100_00;
  return Math.min(MAX_BUDGET_MINOR, Math.ceil(amountMinor / step) * step);
}
