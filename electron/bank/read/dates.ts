import { DAY_MS, daysBetween, localDate, validDate } from '../../../shared/dates.ts';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const MONTH_ENDINGS = 'uary|ruary|ch|il|e|y|ust|t|tember|ober|ember';
const MONTH = `(${MONTHS.join('|')})(?:${MONTH_ENDINGS})?(?![a-z])\\.?`;
/** A date with no year is of the past, as in a history, unless it is near enough to be a due date. */
const AHEAD_DAYS = 92;

function calendarDate(year: number, month: number, day: number): string | undefined {
  return validDate(year < 100 ? 2000 + year : year, month, day);
}

/** The first date in a bank's text, as YYYY-MM-DD. `monthFirst` decides 03/04/2026 where the numbers do not. */
export function dateIn(text: string, monthFirst: boolean, now = new Date()): string | undefined {
  const said = text.toLowerCase();
  const ago = /^today\b/.test(said)
    ? 0
    : /^yesterday\b/.test(said)
      ? 1
      : Number(/^(\d{1,3}) days? ago/.exec(said)?.[1] ?? NaN);
  if (!Number.isNaN(ago)) return localDate(new Date(now.getTime() - ago * DAY_MS));

  const iso = /\b(\d{4})[-/](\d{1,2})[-/](\d{1,2})(?!\d)/.exec(said);
  if (iso) return calendarDate(Number(iso[1]), Number(iso[2]), Number(iso[3]));

  const [, first, second, year] = (/\b(\d{1,2})[-/.](\d{1,2})[-/.](\d{4}|\d{2})\b/.exec(said) ?? []).map(Number);
  if (first !== undefined && second !== undefined && year !== undefined) {
    return second > 12 || (monthFirst && first <= 12)
      ? calendarDate(year, first, second)
      : calendarDate(year, second, first);
  }

  const dayFirst = new RegExp(
    String.raw`(?<!:)\b(\d{1,2})(?:st|nd|rd|th)?[ /-]?${MONTH}(?:,?[ /-]?(\d{4}|\d{2}(?![:.]\d| ?[ap]m))\b)?`,
  ).exec(said);
  const nameFirst = new RegExp(String.raw`\b${MONTH} (\d{1,2})(?:st|nd|rd|th)?\b(?:,? (\d{4}))?`).exec(said);
  const [day, month, namedYear] = dayFirst
    ? [dayFirst[1], dayFirst[2], dayFirst[3]]
    : [nameFirst?.[2], nameFirst?.[1], nameFirst?.[3]];
  if (day === undefined || month === undefined) return undefined;
  const inYear = (year: number): string | undefined => calendarDate(year, MONTHS.indexOf(month) + 1, Number(day));
  if (namedYear !== undefined) return inYear(Number(namedYear));
  return [1, 0, -1]
    .map((offset) => inYear(now.getFullYear() + offset))
    .find((date) => date !== undefined && daysBetween(localDate(now), date) <= AHEAD_DAYS);
}
