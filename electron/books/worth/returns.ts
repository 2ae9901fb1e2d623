import xirr from 'xirr';
import { daysBetween } from '../../../shared/dates.ts';
import { minor } from '../../../shared/money.ts';
import type { Returns } from '../../../shared/books/worth.ts';
import { sumAmounts, sumBy } from '../../../shared/sums.ts';
import { byDate, type Performance } from './tracked.ts';

/** A few days' gain makes an absurd yearly rate. */
const LEAST_DAYS = 30;
/** Newton's method may run away from one start, and not from another. */
const GUESSES = [0.1, -0.1, -0.5, -0.9, -0.99, 1, 10];

/** The yearly rate at which the flows add up to nothing, as a spreadsheet's XIRR. Null if there is none. */
export function xirrOf(flows: { date: string; amountMinor: number }[]): number | null {
  const days = [...Map.groupBy(flows, ({ date }) => date)]
    .map(([date, sameDay]) => ({ date, amountMinor: sumAmounts(sameDay) }))
    .sort(byDate);
  if (daysBetween(days[0]?.date ?? '', days.at(-1)?.date ?? '') < LEAST_DAYS) return null;
  if (!days.some(({ amountMinor }) => amountMinor < 0) || !days.some(({ amountMinor }) => amountMinor >= 0))
    return null;
  // The xirr package does not converge when the rate is exactly 0.
  if (sumAmounts(days) === 0) return 0;
  const dated = days.map(({ date, amountMinor }) => ({ amount: amountMinor, when: new Date(date) }));
  for (const guess of GUESSES) {
    try {
      const rate = xirr(dated, { guess, maxIterations: 100 });
      if (Number.isFinite(rate) && rate >= -1) return rate;
    } catch {
      continue;
    }
  }
  return null;
}

/** Of one investment, or of several as one. Each is taken as sold for its value on that value's own date. */
export function returnsOf(all: Performance[]): Returns {
  const invested = sumBy(all, ({ investedMinor }) => investedMinor);
  const value = sumBy(all, ({ valueMinor }) => valueMinor);
  const flows = all.flatMap(({ flows = [], valueMinor, asOf }) => [...flows, { date: asOf, amountMinor: valueMinor }]);
  return {
    investedMinor: minor(invested),
    gainMinor: minor(value - invested),
    xirr: all.every(({ flows }) => flows) ? xirrOf(flows) : null,
  };
}
