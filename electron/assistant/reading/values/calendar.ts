// The units that people count time in: weeks, months, quarters and years.
import type { Days } from '../../../../shared/books/books.ts';
import { addDays, addMonths, dateOf, dayOfMonth, partsOf, weekdayOf } from '../../../../shared/dates.ts';

export type Unit = 'day' | 'week' | 'month' | 'quarter' | 'year' | 'financial year';

const DAYS_IN: Partial<Record<Unit, number>> = { day: 1, week: 7 };
const MONTHS_IN: Partial<Record<Unit, number>> = { month: 1, quarter: 3, year: 12, 'financial year': 12 };
/** India's financial year starts in April. */
const FINANCIAL_YEAR_START = 4;

/** A month before 31 March is the last day of February. */
export function shift(date: string, count: number, unit: Unit): string {
  const months = MONTHS_IN[unit];
  return months === undefined ? addDays(date, count * (DAYS_IN[unit] ?? 0)) : addMonths(date, count * months);
}

/** As {@link dayOfMonth}, for the first such weekday from `day` on. For the 31st it is the month's last. */
export function weekdayOfMonth(date: string, months: number, day: number, weekday: number): string {
  const from = shift(dayOfMonth(date, months, day), day === 31 ? -6 : 0, 'day');
  return shift(from, (weekday - weekdayOf(from) + 7) % 7, 'day');
}

function startOf(date: string, unit: Unit): string {
  const months = MONTHS_IN[unit];
  if (months === undefined) return unit === 'week' ? shift(date, -weekdayOf(date), 'day') : date;
  const [year, month] = partsOf(date);
  const first = unit === 'financial year' ? FINANCIAL_YEAR_START : 1;
  return dateOf(year, month - ((month - first + 12) % months), 1);
}

/** The whole week, month or year that a date is in. */
export function around(date: string, unit: Unit): Days {
  const from = startOf(date, unit);
  return { from, to: shift(shift(from, 1, unit), -1, 'day') };
}

export function financialYearFrom(year: number): Days {
  return around(dateOf(year, FINANCIAL_YEAR_START, 1), 'financial year');
}
