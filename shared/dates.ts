// Arithmetic on calendar dates (YYYY-MM-DD) and months (YYYY-MM), which have no time zone. date-fns does the work, on
// dates held in UTC. Each function is imported by its own path, because the package's index loads about 300 files.
import { UTCDateMini } from '@date-fns/utc/date/mini';
import { addDays as withDaysAdded } from 'date-fns/addDays';
import { addMonths as withMonthsAdded } from 'date-fns/addMonths';
import { formatISO } from 'date-fns/formatISO';
import { getISODay } from 'date-fns/getISODay';
import { lastDayOfMonth } from 'date-fns/lastDayOfMonth';

export const DAY_MS = 86_400_000;
export const MEAN_MONTH_DAYS = 30.44;

/** The calendar date in this computer's time zone. */
export function localDate(at: Date): string {
  return written(at);
}

function written(date: Date): string {
  return formatISO(date, { representation: 'date' });
}

function firstOfMonth(date: string): Date {
  const [year, month] = partsOf(date);
  return new UTCDateMini(year, month - 1, 1);
}

/** A month or a day past the end runs on into the next. */
export function dateOf(year: number, month: number, day: number): string {
  return written(new UTCDateMini(year, month - 1, day));
}

export function partsOf(date: string): [year: number, month: number, day: number] {
  return [Number(date.slice(0, 4)), Number(date.slice(5, 7)), Number(date.slice(8))];
}

export function validDate(year: number, month: number, day: number): string | undefined {
  const date = dateOf(year, month, day);
  return partsOf(date).join() === [year, month, day].join() ? date : undefined;
}

/** A plain subtraction: the books call it for every row, and `differenceInCalendarDays` is over ten times slower. */
export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

export function addDays(date: string, days: number): string {
  return written(withDaysAdded(new UTCDateMini(date), days));
}

/** Counts changes of month and ignores the days: from 31 January to 1 February is one. */
export function monthsBetween(from: string, to: string): number {
  const [[fromYear, fromMonth], [toYear, toMonth]] = [partsOf(from), partsOf(to)];
  return 12 * (toYear - fromYear) + toMonth - fromMonth;
}

/** The same day `months` later, or the last day of a month that is too short for it. */
export function addMonths(date: string, months: number): string {
  return written(withMonthsAdded(new UTCDateMini(date), months));
}

/** The month (YYYY-MM) that is `months` after a date or a month. */
export function monthAfter(date: string, months: number): string {
  return written(withMonthsAdded(firstOfMonth(date), months)).slice(0, 7);
}

/** Every month from the first date's to the last's. Empty if the last is the earlier. */
export function monthsFrom(first: string, last: string): string[] {
  return Array.from({ length: Math.max(0, monthsBetween(first, last) + 1) }, (_, at) => monthAfter(first, at));
}

/** The last day of a month, or of the month that a date is in. */
export function lastDayOf(month: string): string {
  return written(lastDayOfMonth(firstOfMonth(month)));
}

/** That `day` of the month which is `months` after the date's, or the last day of a month that is too short for it. */
export function dayOfMonth(date: string, months: number, day: number): string {
  const [year, month] = partsOf(date);
  // Counted from January, which has every day.
  return addMonths(dateOf(year, 1, day), month - 1 + months);
}

/** Monday is 0. */
export function weekdayOf(date: string): number {
  return getISODay(new UTCDateMini(date)) - 1;
}
