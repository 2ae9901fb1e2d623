import { dateOf } from '../../shared/dates.ts';
import { inEnglish, spokenLocale } from '../../shared/language.ts';
/** A calendar date is parsed as midnight in UTC, so only there is it sure to stay the same day. */
function inStyle(style: Intl.DateTimeFormatOptions): (date: string) => string {
  const formats = new Map<string, Intl.DateTimeFormat>();
  return (date) => {
    const locale = spokenLocale();
    const format = formats.get(locale) ?? new Intl.DateTimeFormat(locale, { ...style, timeZone: 'UTC' });
    formats.set(locale, format);
    return format.format(new Date(date));
  };
}

/** "2026-04-03" as "3 Apr 2026". */
export const formatDate = inStyle({ day: 'numeric', month: 'short', year: 'numeric' });

/** "2026-04-03" as "3 Apr". */
export const formatDay = inStyle({ day: 'numeric', month: 'short' });

/** "2026-04" as "April 2026". */
export const formatMonth = inStyle({ month: 'long', year: 'numeric' });

/** "2026-04" as "Apr". */
export const formatMonthAlone = inStyle({ month: 'short' });

const formatMonthName = inStyle({ month: 'long' });

/** January to December. */
export function monthNames(): string[] {
  return Array.from({ length: 12 }, (_, at) => formatMonthName(dateOf(2000, at + 1, 1)));
}

/** For a field, whose text is read back as a date. The reader of dates takes English months. */
export function dateText(date?: string): string {
  return date === undefined ? '' : inEnglish(() => formatDate(date));
}

export function formatDates(from: string, to: string): string {
  return from === to ? formatDate(from) : `${formatDate(from)} – ${formatDate(to)}`;
}
