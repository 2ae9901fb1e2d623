// Which months a picture shows, and what it calls them.
import type { Payoff } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { duration } from '../../../shared/plan/wording.ts';

const TICK_MONTHS = [1, 2, 3, 6, 12, 24, 36, 48, 60, 72, 120, 144];
const MOST_TICKS = 7;
/** How far to look when nothing clears the debt, unless every curve has left the picture by then. */
const OPEN_ENDED_MONTHS = 60;
/** The minimums are followed to their end unless that takes this many times as long as the slowest plan. */
const LONGEST_STRETCH = 4;

export function timeTaken(months: number | null): string {
  return months === null ? `Not in ${duration(NORMS.longestMonths)}` : duration(months);
}

/** Ticks fall on round months, at even steps, and only where there is a point. */
export function pointsAt(months: number[]): { at: number; tick: string | null; title: string }[] {
  const end = months.at(-1) ?? 0;
  const step = TICK_MONTHS.find((each) => end / each < MOST_TICKS && months.includes(each)) ?? end;
  const tickAt = (month: number): string => (step % 12 === 0 ? `${month / 12} yr` : `${month} mo`);
  return months.map((month) =>
    month === 0
      ? { at: 0, tick: 'Now', title: 'Now' }
      : { at: month, tick: month % step === 0 ? tickAt(month) : null, title: `After ${duration(month)}` },
  );
}

interface PayoffView {
  /** Among them is each month in which a curve reaches nothing. */
  months: number[];
  ceilingMinor: number;
}

function lastMonth(plans: Payoff[], minimums: Payoff, ceilingMinor: number): number {
  const ends = plans.flatMap(({ months }) => months ?? []);
  if (ends.length === 0) {
    const exits = plans.map(({ curve }) => curve.findIndex((minor) => minor > ceilingMinor));
    return minimums.months ?? Math.min(OPEN_ENDED_MONTHS, ...(exits.includes(-1) ? [] : [Math.max(...exits)]));
  }
  const slowest = Math.max(...ends);
  return minimums.months !== null && minimums.months <= LONGEST_STRETCH * slowest
    ? Math.max(slowest, minimums.months)
    : Math.min(NORMS.longestMonths, Math.ceil(1.5 * slowest));
}

/** Frames the plans that clear the debt, so that a curve of fifty years or one that only grows cannot flatten them. */
export function payoffView(plans: Payoff[], minimums: Payoff): PayoffView {
  const peaks = plans.flatMap((plan) => (plan.months === null ? [] : [Math.max(...plan.curve)]));
  const ceilingMinor = Math.max(2 * (minimums.curve[0] ?? 0), ...peaks);
  const end = lastMonth(plans, minimums, ceilingMinor);
  const marked = new Set([end, ...[...plans, minimums].map(({ months }) => months)]);
  const stride = end <= 72 ? 1 : end <= 180 ? 3 : 12;
  const months = Array.from({ length: end + 1 }, (_, month) => month);
  return { months: months.filter((month) => month % stride === 0 || marked.has(month)), ceilingMinor };
}
