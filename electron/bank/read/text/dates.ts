import { addDays, daysBetween, localDate } from '../../../../shared/dates.ts';
import type { Currency } from '../../../../shared/money.ts';
import { readDate } from '../../../../shared/text/dates.ts';
import { MONTH_PATTERN, SHORT_MONTHS } from '../../../../shared/text/months.ts';

const MONTH = `(${MONTH_PATTERN})(?![a-z])\\.?`;
const DAY_FIRST = new RegExp(
  String.raw`(?<!:)\b(\d{1,2})(?:st|nd|rd|th)?[ /-]?${MONTH}(?:,?[ /-]?(\d{4}|\d{2}(?![:.]\d| ?[ap]m))\b)?`,
);
const NAME_FIRST = new RegExp(String.raw`\b${MONTH} (\d{1,2})(?:st|nd|rd|th)?\b(?:,? (\d{4}))?`);
/** Matched by their first letters, since the endings are spelt in several ways. */
const HINDI_MONTHS = ['जन', 'फ़?र', 'मार्च', 'अप्रै', 'मई', 'जून', 'जुल', 'अग', 'सित', 'अक्[टत]', 'नव', 'दिस'];
/** A date with no year is of the past, as in a history, unless it is near enough to be a due date. */
const AHEAD_DAYS = 92;

function withEnglishMonths(text: string): string {
  return text.replace(/(?<=\d[ /-]?)[\u0900-\u097f]{2,9}(?=,?[ /-]?\d{4}\b|$)/g, (word) => {
    const at = HINDI_MONTHS.findIndex((start) => new RegExp(`^${start}`).test(word.normalize('NFKC')));
    return SHORT_MONTHS[at] ?? word;
  });
}

/**
 * The first date in a bank's text, as YYYY-MM-DD. `monthFirst` decides 03/04/2026 where the numbers do not. One with
 * no year is at most `aheadDays` after `now`.
 */
export function dateIn(
  text: string,
  monthFirst: boolean,
  now = new Date(),
  aheadDays = AHEAD_DAYS,
): string | undefined {
  const said = withEnglishMonths(text)
    .toLowerCase()
    .replace(/\b(\d{1,4}) ([-/.]) (\d{1,2}|[a-z]{3}) \2 (\d{2,4})\b/g, '$1$2$3$2$4');
  const ago = /^today\b/.test(said)
    ? 0
    : /^yesterday\b/.test(said)
      ? 1
      : Number(/^(\d{1,3}) days? ago/.exec(said)?.[1] ?? NaN);
  if (!Number.isNaN(ago)) return addDays(localDate(now), -ago);

  const [numeric] =
    /\b\d{4}[-/]\d{1,2}[-/]\d{1,2}(?!\d)/.exec(said) ?? /\b\d{1,2}[-/.]\d{1,2}[-/.](?:\d{4}|\d{2})\b/.exec(said) ?? [];
  if (numeric) {
    const read = readDate(numeric.replace(/\D/g, '/'));
    return monthFirst ? (read?.monthFirst ?? read?.dayFirst) : (read?.dayFirst ?? read?.monthFirst);
  }

  const [dayFirst, nameFirst] = [DAY_FIRST.exec(said), NAME_FIRST.exec(said)];
  const [day, month, namedYear] = dayFirst
    ? [dayFirst[1], dayFirst[2], dayFirst[3]]
    : [nameFirst?.[2], nameFirst?.[1], nameFirst?.[3]];
  if (day === undefined || month === undefined) return undefined;
  const inYear = (year: number | string): string | undefined =>
    readDate(`${day} ${month.slice(0, 3)} ${year}`)?.dayFirst;
  if (namedYear !== undefined) return inYear(namedYear);
  return [1, 0, -1]
    .map((offset) => inYear(now.getFullYear() + offset))
    .find((date) => date !== undefined && daysBetween(localDate(now), date) <= aheadDays);
}

/** Whether a cell holds a date, with at most a time or a few words beside it. */
export function isDateCell(cell: string): boolean {
  const words = cell.replace(/\b(today|yesterday)\b/i, '').match(/\p{L}{4,}/gu) ?? [];
  return (
    dateIn(cell, false) !== undefined &&
    !/[₹$€£]|\b(rs|inr)\b/i.test(cell) &&
    (readDate(cell) !== undefined || words.length <= 2 || /^\S+ \S+ \S+ [·•|]/.test(cell))
  );
}

/** Whether a list's dates put the month first, by any that can be read only one way. */
export function hasMonthFirst(cells: string[], currency: Currency): boolean {
  const readings = cells.flatMap((cell) => readDate(cell) ?? []);
  if (readings.some(({ dayFirst, monthFirst }) => dayFirst && !monthFirst)) return false;
  return readings.some(({ dayFirst, monthFirst }) => monthFirst && !dayFirst) || currency === 'USD';
}
