// Which months a picture shows, and what it calls them.
import { t } from '../../../shared/language.ts';
import type { Payoff } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { afterMonths } from '../../../shared/plan/tables.ts';

const TICK_MONTHS = [1, 2, 3, 6, 12, 24, 36, 48, 60, 72, 120, 144];
const TICK_YEARS = [1, 2, 5, 10];
const MOST_TICKS = 7;
/** How far to look when nothing clears the debt, unless every curve has left the picture by then. */
const OPEN_ENDED_MONTHS = 60;
/** The minimums are followed to their end unless that takes this many times as long as the slowest plan. */
const LONGEST_STRETCH = 4;

interface Point {
  at: number;
  tick: string | null;
  title: string;
}

/** Ticks fall on round months, at even steps, and only where there is a point. */
export function pointsAt(months: number[]): Point[] {
  const end = months.at(-1) ?? 0;
  const step = TICK_MONTHS.find((each) => end / each < MOST_TICKS && months.includes(each)) ?? end;
  const tickAt = (month: number): string => (step % 12 === 0 ? t`${month / 12} yr` : t`${month} mo`);
  return months.map((month) => ({
    at: month,
    tick: month === 0 ? t`Now` : month % step === 0 ? tickAt(month) : null,
    title: afterMonths(month),
  }));
}

/** For whole years in the life of someone who is `age` today. Ticks fall on round ages. */
export function pointsByAge(months: number[], age: number): Point[] {
  const step = TICK_YEARS.find((each) => (months.at(-1) ?? 0) / 12 / each < MOST_TICKS) ?? 10;
  return months.map((month) => {
    const then = age + month / 12;
    const title = t`Age ${Math.floor(then)}`;
    return { at: month, tick: then % step === 0 ? title : null, title };
  });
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
