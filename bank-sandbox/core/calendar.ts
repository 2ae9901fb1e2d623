// Dates are YYYY-MM-DD. Arithmetic is done in UTC, where every day is equally long.
const DAY_MS = 86_400_000;
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

export function localDate(instant: number): string {
  return new Date(instant - new Date(instant).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The same day of the month, or the last day of a month that is too short. */
export function addMonths(date: string, months: number): string {
  const last = new Date(Date.UTC(Number(date.slice(0, 4)), monthOfYear(date) + months, 0));
  return addDays(last.toISOString().slice(0, 10), Math.min(0, dayOfMonth(date) - last.getUTCDate()));
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function dayOfMonth(date: string): number {
  return Number(date.slice(8));
}

export function monthOfYear(date: string): number {
  return Number(date.slice(5, 7));
}

/** 03 Apr 2026 */
export function namedDate(date: string): string {
  return [date.slice(8), MONTHS[monthOfYear(date) - 1], date.slice(0, 4)].join(' ');
}

/** April 2026 */
export function namedMonth(date: string): string {
  return new Date(date).toLocaleDateString('en-IN', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

/** 03/04/2026 */
export function numericDate(date: string): string {
  return date.split('-').reverse().join('/');
}

/** Reads 03/04/2026 or 3-4-2026. It does not ask whether there is such a day. */
export function fromNumericDate(text: string): string | undefined {
  const [, day, month, year] = /^(\d{1,2})[/-](\d{1,2})[/-](\d{4})$/.exec(text.trim()) ?? [];
  return day && month && year && `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

export function clockTime(instant: number): string {
  return new Date(instant).toTimeString().slice(0, 8);
}
