// Arithmetic on calendar dates (YYYY-MM-DD) and months (YYYY-MM), which have no time zone.

export const DAY_MS = 86_400_000;

/** The calendar date here. */
export function localDate(at: Date): string {
  return new Date(at.getTime() - at.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A month or a day past the end runs on into the next. */
export function dateOf(year: number, month: number, day: number): string {
  return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
}

export function partsOf(date: string): [year: number, month: number, day: number] {
  return [Number(date.slice(0, 4)), Number(date.slice(5, 7)), Number(date.slice(8))];
}

export function validDate(year: number, month: number, day: number): string | undefined {
  const date = dateOf(year, month, day);
  return partsOf(date).join() === [year, month, day].join() ? date : undefined;
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Goes by the months alone: from 31 January to 1 February is one. */
export function monthsBetween(from: string, to: string): number {
  const [[fromYear, fromMonth], [toYear, toMonth]] = [partsOf(from), partsOf(to)];
  return 12 * (toYear - fromYear) + toMonth - fromMonth;
}

/** The month that is so many after a date's, or after a month. */
export function monthAfter(date: string, months: number): string {
  const [year, month] = partsOf(date);
  return dateOf(year, month + months, 1).slice(0, 7);
}

export function lastDayOf(month: string): string {
  return addDays(`${monthAfter(month, 1)}-01`, -1);
}
