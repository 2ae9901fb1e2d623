// Days and months as plain numbers, for the passes that compare every row with its neighbours. Elsewhere, use
// shared/dates.ts.
import { DAY_MS } from '../../../shared/dates.ts';

/** Days since 1970, in no time zone. */
export function dayOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** Months since the year 0. */
export function monthOf(day: number): number {
  const date = new Date(day * DAY_MS);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
}

/** That day of the month, or its last if it is too short. */
export function dayIn(month: number, dayOfMonth: number): number {
  const year = Math.floor(month / 12);
  return Math.min(Date.UTC(year, month % 12, dayOfMonth), Date.UTC(year, (month % 12) + 1, 0)) / DAY_MS;
}

export function isWeekend(day: number): boolean {
  return new Date(day * DAY_MS).getUTCDay() % 6 === 0;
}
