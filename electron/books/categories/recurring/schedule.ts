import type { Recurring } from '../../../../shared/books/books.ts';
import { dayIn, isWeekend, monthOf } from '../days.ts';

export interface RepeatPeriod {
  every: Recurring['every'];
  days: number;
  months: number;
  /** How many days early or late a payment may be. */
  slack: number;
}

export const MONTHLY: RepeatPeriod = { every: 'month', days: 30.4, months: 1, slack: 6 };

export const PERIODS: readonly RepeatPeriod[] = [
  { every: 'week', days: 7, months: 0, slack: 2 },
  MONTHLY,
  { every: 'quarter', days: 91.3, months: 3, slack: 10 },
  { every: 'half-year', days: 182.6, months: 6, slack: 15 },
  { every: 'year', days: 365.25, months: 12, slack: 20 },
];

const RECENT = 8;

function nearestMonth(day: number, dayOfMonth: number): number {
  const month = monthOf(day);
  const distance = (to: number): number => Math.abs(dayIn(to, dayOfMonth) - day);
  return [month - 1, month + 1].reduce((best, other) => (distance(other) < distance(best) ? other : best), month);
}

/** The day of the month that these payments fall due. 31 is the month's end. */
function dueDayOf(days: readonly number[]): number {
  let best = { dayOfMonth: 1, cost: Infinity };
  for (let dayOfMonth = 1; dayOfMonth <= 31; dayOfMonth++) {
    let cost = 0;
    for (const [at, day] of days.entries()) {
      const due = dayIn(nearestMonth(day, dayOfMonth), dayOfMonth);
      const off = Math.abs(day - due);
      // A weekend excuses two days. Later payments count for a little more.
      cost += (isWeekend(due) && !isWeekend(day) && off <= 2 ? 0.4 : off) * (1 + at / 100);
    }
    if (cost < best.cost) best = { dayOfMonth, cost };
  }
  return best.dayOfMonth;
}

/** For payments on these days, oldest first: the day of the first one to come, the second, and so on. */
export function scheduleOf(history: readonly number[], period: RepeatPeriod): (count: number) => number {
  const days = history.slice(-RECENT);
  const last = days.at(-1) ?? 0;
  const gaps = days.slice(1).map((day, at) => day - (days[at] ?? 0));
  // A prepaid plan runs for 28 or 84 days, whatever the calendar says.
  const weeks = period.every === 'week' ? 7 : 28 * period.months;
  if (period.every === 'week' || (gaps.length > 1 && gaps.every((gap) => Math.abs(gap - weeks) <= 1)))
    return (count) => last + count * weeks;

  const dayOfMonth = dueDayOf(days);
  const moves = days.flatMap((day) => {
    const due = dayIn(nearestMonth(day, dayOfMonth), dayOfMonth);
    return isWeekend(due) ? [Math.sign(day - due)] : [];
  });
  const move = !days.some(isWeekend) && moves.every((sign) => sign === moves[0]) ? (moves[0] ?? 0) : 0;
  return (count) => {
    let day = dayIn(nearestMonth(last, dayOfMonth) + count * period.months, dayOfMonth);
    while (move !== 0 && isWeekend(day)) day += move;
    return day;
  };
}
