// Sorts one merchant's payments into series, each a period apart.
import type { Transaction } from '../../../../shared/books/books.ts';
import { PERIODS, type RepeatPeriod } from './schedule.ts';

export interface SeriesPayment {
  row: Transaction;
  day: number;
  /** Positive. */
  amount: number;
  /** The numbers in its narration, which tell two connections at one biller apart. */
  numbers: string;
}

/** Oldest first. */
export interface RecurringSeries {
  period: RepeatPeriod;
  payments: SeriesPayment[];
}

export interface Habit {
  /** Whether the sum differs each time, as a metered bill's or a salary's does. */
  varies: boolean;
  /** Whether payments of this kind usually recur, so that two are enough to go by. */
  expected: boolean;
}

const MAX_MISSED = 2;
/** A price in dollars moves this much in rupees. */
const SAME_PRICE = 0.03;
const MAX_STEP = { steady: 2.1, varying: 20 };
/** Series must account for this share of a merchant's payments, or they may be chance. */
const MIN_EXPLAINED = 0.7;
const MAX_PLANS = 12;

export function isSamePrice(a: number, b: number): boolean {
  return Math.abs(a - b) <= SAME_PRICE * Math.min(a, b);
}

/** How unlike two successive payments of one plan these are. Infinite if they cannot be. */
function unlikeness(
  earlier: SeriesPayment,
  later: SeriesPayment,
  period: RepeatPeriod,
  steps: number,
  { varies }: Habit,
): number {
  // Bills and rent are paid by hand, on any day before they are due.
  const slack = varies && period.every === 'month' ? 11 : period.slack;
  const off = Math.abs(later.day - earlier.day - steps * period.days);
  if (off > slack) return Infinity;
  const ratio = Math.max(earlier.amount / later.amount, later.amount / earlier.amount);
  if (ratio > (varies ? MAX_STEP.varying : MAX_STEP.steady)) return Infinity;
  const moved = earlier.row.accountId === later.row.accountId ? 0 : 0.1;
  return Math.log(ratio) + off / period.days / 2 + moved + (earlier.numbers === later.numbers ? 0 : 1);
}

function previous(
  later: SeriesPayment,
  all: SeriesPayment[],
  free: Set<SeriesPayment>,
  period: RepeatPeriod,
  habit: Habit,
): [SeriesPayment, number] | undefined {
  for (let steps = 1; steps <= MAX_MISSED + 1; steps++) {
    let best: SeriesPayment | undefined;
    let least = Infinity;
    for (const earlier of free) {
      const cost = unlikeness(earlier, later, period, steps, habit);
      if (cost < least) [best, least] = [earlier, cost];
    }
    const earlier = best;
    if (!earlier) continue;
    // A one-off, or a new plan, must not take the history of the plan that fits it better.
    const isTaken = all.some((rival) =>
      [1, steps].some((count) => unlikeness(earlier, rival, period, count, habit) < least - 0.15),
    );
    if (!isTaken) return [earlier, steps - 1];
  }
  return undefined;
}

function priceChanges(payments: readonly SeriesPayment[]): number {
  return payments.filter(({ amount }, at) => !isSamePrice(amount, payments[at - 1]?.amount ?? amount)).length;
}

function isConvincing({ period, payments }: RecurringSeries, missed: number, { varies, expected }: Habit): boolean {
  const count = payments.length;
  const changes = priceChanges(payments);
  if (count < 2 || missed > (count - 1) / 2) return false;
  if (period.every === 'week') return count >= 5 && changes <= count / 5;
  if (count === 2) {
    const [first = 0, second = 0] = payments.map(({ amount }) => amount);
    return expected && (changes === 0 || (period.every === 'year' && second > first && second < first * 1.6));
  }
  return varies || changes <= (expected ? Math.ceil((count - 1) / 3) : Math.floor(count / 4));
}

function seriesEndingAt(
  last: SeriesPayment,
  all: SeriesPayment[],
  free: Set<SeriesPayment>,
  habit: Habit,
): RecurringSeries | undefined {
  let best: RecurringSeries | undefined;
  for (const period of PERIODS) {
    const payments = [last];
    let missed = 0;
    for (
      let step = previous(last, all, free, period, habit);
      step;
      step = previous(step[0], all, free, period, habit)
    ) {
      payments.unshift(step[0]);
      missed += step[1];
    }
    if (payments.length > (best?.payments.length ?? 0) && isConvincing({ period, payments }, missed, habit))
      best = { period, payments };
  }
  return best;
}

/** `all` is oldest first. The work grows faster than its length, so the caller bounds that. */
export function seriesIn(all: SeriesPayment[], habit: Habit): RecurringSeries[] {
  const free = new Set(all);
  const found: RecurringSeries[] = [];
  for (const last of all.toReversed()) {
    const series = free.has(last) ? seriesEndingAt(last, all, free, habit) : undefined;
    if (!series) continue;
    found.push(series);
    for (const payment of series.payments) free.delete(payment);
  }
  const isLong = ({ payments }: RecurringSeries): boolean => payments.length > 2;
  const isExplained = (among: SeriesPayment[]): boolean => {
    const inSeries = new Set(
      found.filter((series) => isLong(series) || all.length < 2 * MAX_PLANS).flatMap(({ payments }) => payments),
    );
    return among.filter((payment) => inSeries.has(payment)).length >= MIN_EXPLAINED * among.length;
  };
  return found.filter(({ payments }) => {
    const [from, to] = [payments[0]?.day ?? 0, payments.at(-1)?.day ?? 0];
    const during = all.filter(({ day }) => day >= from && day <= to);
    const prices = new Set(payments.map(({ amount }) => amount));
    const isFixed = payments.length > 2 && prices.size <= Math.ceil(payments.length / 3);
    const rivals = isFixed ? during.filter(({ amount }) => prices.has(amount)) : during;
    // Any sum paid often enough lines up with the calendar somewhere.
    return rivals.length <= payments.length * (isFixed && habit.expected ? MAX_PLANS : 3) && isExplained(rivals);
  });
}
