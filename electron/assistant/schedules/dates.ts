// The dates on which a schedule falls. All of it is calendar arithmetic, which no time zone or daylight saving moves.
import { addDays, daysBetween, localDate, monthsBetween } from '../../../shared/dates.ts';
import type { Timing } from '../../../shared/schedules.ts';
import { dayOfMonth } from '../reading/values/calendar.ts';

/** When a schedule with no time of its own comes due. */
const MORNING = '09:00';

/** What the clock on the wall says. */
export interface Moment {
  date: string;
  time: string;
}

export function momentOf(at = new Date()): Moment {
  return { date: localDate(at), time: at.toTimeString().slice(0, 5) };
}

export function timeOf(timing: Pick<Timing, 'time'>): string {
  return timing.time ?? MORNING;
}

/** In the zone that the computer is in now. */
export function instantOf(date: string, timing: Pick<Timing, 'time'>): number {
  return new Date(`${date}T${timeOf(timing)}`).getTime();
}

/** The date with this index, counting from 0. Beyond either end of a timing there is none. */
function nth(timing: Timing, index: number): string | undefined {
  if (index < 0) return undefined;
  if (timing.kind === 'days') return addDays(timing.from, index * timing.count);
  if (timing.kind === 'months') return dayOfMonth(timing.from, index * timing.count, timing.day);
  if (index > 0) return undefined;
  return timing.kind === 'once' ? timing.date : timing.due && addDays(timing.due, -timing.days);
}

/** How many of the timing's dates are before this one. */
export function countBefore(timing: Timing, date: string): number {
  let index = 0;
  if (timing.kind === 'days') index = daysBetween(timing.from, date) / timing.count;
  if (timing.kind === 'months') index = monthsBetween(timing.from, date) / timing.count;
  index = Math.max(0, Math.floor(index));
  return (nth(timing, index) ?? date) < date ? index + 1 : index;
}

export function firstFrom(timing: Timing, date: string): string | undefined {
  return nth(timing, countBefore(timing, date));
}

export function lastBefore(timing: Timing, date: string): string | undefined {
  return nth(timing, countBefore(timing, date) - 1);
}
