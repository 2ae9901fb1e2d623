// The dates on which a schedule falls. All of it is calendar arithmetic, which no time zone or daylight saving moves.
import { addDays, dayOfMonth, daysBetween, localDate, monthsBetween } from '../../../shared/dates.ts';
import type { Timing } from '../../../shared/tasks/schedules.ts';
import { shift, weekdayOfMonth } from '../reading/values/calendar.ts';

/** When a schedule with no time of its own comes due. */
const MORNING = '09:00';

/** What the clock on the wall says. */
export interface WallTime {
  date: string;
  time: string;
}

export function momentOf(at = new Date()): WallTime {
  return { date: localDate(at), time: at.toTimeString().slice(0, 5) };
}

export function timeOf(timing: Pick<Timing, 'time'>): string {
  return timing.time ?? MORNING;
}

/** In the zone that the computer is in now. */
export function instantOf(date: string, timing: Pick<Timing, 'time'>): number {
  return new Date(`${date}T${timeOf(timing)}`).getTime();
}

/** The date with this index, counting from 0, whatever the timing's end. */
function nth(timing: Timing, index: number): string | undefined {
  if (index < 0) return undefined;
  if (timing.kind === 'once') return index === 0 ? timing.date : undefined;
  if (timing.kind === 'days') return addDays(timing.from, index * timing.count);
  if (timing.kind === 'months') {
    const { from, count, day, weekday } = timing;
    const months = index * count;
    return weekday === undefined ? dayOfMonth(from, months, day) : weekdayOfMonth(from, months, day, weekday);
  }
  const { due, days, count = 0 } = timing;
  return due === undefined || (index > 0 && count === 0)
    ? undefined
    : addDays(shift(due, index * count, 'month'), -days);
}

export function endOf(timing: Timing): string | undefined {
  return timing.kind === 'once' ? undefined : timing.until;
}

/** Whether the date goes by the last bill's, since the bank has not yet said when this one is due. */
export function isEstimate(timing: Timing, date: string): boolean {
  return timing.kind === 'before-due' && timing.due !== undefined && addDays(date, timing.days) > timing.due;
}

/** When the bill falls due that is paid on this date. */
export function dueFor(timing: Timing, date: string): string {
  return timing.kind === 'before-due' ? addDays(date, timing.days) : date;
}

/** How many of the timing's dates are before this one. */
export function countBefore(timing: Timing, before: string): number {
  const until = endOf(timing);
  const date = until !== undefined && until < before ? addDays(until, 1) : before;
  let index = 0;
  if (timing.kind === 'days') index = daysBetween(timing.from, date) / timing.count;
  if (timing.kind === 'months') index = monthsBetween(timing.from, date) / timing.count;
  if (timing.kind === 'before-due' && timing.due && timing.count)
    index = monthsBetween(timing.due, dueFor(timing, date)) / timing.count;
  index = Math.max(0, Math.floor(index));
  return (nth(timing, index) ?? date) < date ? index + 1 : index;
}

export function firstFrom(timing: Timing, date: string): string | undefined {
  const first = nth(timing, countBefore(timing, date));
  return first !== undefined && first > (endOf(timing) ?? first) ? undefined : first;
}

export function lastBefore(timing: Timing, date: string): string | undefined {
  return nth(timing, countBefore(timing, date) - 1);
}
