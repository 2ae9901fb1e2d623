import { addDays, validDate } from '../dates.ts';
import { valueText, type Cell } from './cells.ts';

/** The date that a cell means if read day first, month first or year first, wherever that is a real date. */
export interface DateReadings {
  dayFirst?: string | undefined;
  monthFirst?: string | undefined;
  /** 26-04-03 as 3 April 2026. */
  yearFirst?: string | undefined;
}

const MONTH_LANGUAGES = ['en', 'de', 'fr', 'es', 'pt', 'it', 'nl', 'hi'];
/** A spreadsheet stores a date as the number of days since this one. */
const SPREADSHEET_DAY_ZERO = '1899-12-30';

const months = new Map<string, number>();

function learnMonths(language: string): void {
  for (const month of ['long', 'short'] as const) {
    const format = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' });
    for (let index = 0; index < 12; index++) {
      const name = valueText(format.format(Date.UTC(2000, index))).replace(/[.॰]/g, '');
      if (!months.has(name)) months.set(name, index + 1);
      if (language === 'en') months.set(name.slice(0, 3), index + 1);
    }
  }
}

function monthNamed(name: string): number | undefined {
  if (months.size === 0) MONTH_LANGUAGES.forEach(learnMonths);
  return months.get(name);
}

function calendar(yearText: string, month: number | undefined, day: number): string | undefined {
  const short = Number(yearText);
  const year = yearText.length > 2 ? short : short + (short < 70 ? 2000 : 1900);
  if (month === undefined || year < 1920 || year > 2099 || month < 1 || month > 12 || day < 1) return undefined;
  if (day > 28 && validDate(year, month, day) === undefined) return undefined;
  return `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
}

function certain(date: string | undefined): DateReadings | undefined {
  return date === undefined ? undefined : { dayFirst: date, monthFirst: date, yearFirst: date };
}

function numeric(first: string, second: string, year: string): DateReadings | undefined {
  const dayFirst = calendar(year, Number(second), Number(first));
  const monthFirst = calendar(year, Number(first), Number(second));
  const yearFirst = year.length === 2 && first.length === 2 ? calendar(first, Number(second), Number(year)) : undefined;
  return (dayFirst ?? monthFirst ?? yearFirst) ? { dayFirst, monthFirst, yearFirst } : undefined;
}

// The time and its zone are dropped unread: the day is the one that the bank printed.
const TIME =
  /(?:t|[ ,|-]+(?:at )?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)? ?(?:[ap]\.?m\.?)? ?(?:[a-z]{1,4})? ?(?:[+-]\d\d:?(?:\d\d)?)?(?= \d{4}$|$)/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const YEAR_FIRST = /^(\d{4}) ?[-/. 年] ?(\d{1,2}) ?[-/. 月] ?(\d{1,2})[日.z]?$/;
const YEAR_LAST = /^(\d{1,2}) ?([-/. ]) ?(\d{1,2}) ?\2 ?(\d{4}|\d\d)$/;
const DAY_MONTH =
  /^(\d{1,2})(?:st|nd|rd|th)?[-/. ]*(?:of |de )?([\p{L}\p{M}]{2,10})(?:[-/.,'’ ]*(?:de )?(\d{4}|\d\d))?\.?$/u;
const MONTH_DAY = /^(\p{L}{3,10})[-/. ]*(\d{1,2})(?:st|nd|rd|th)?(?:[-/.,'’ ]+(\d{4}|\d\d))?$/u;
const YEAR_MONTH = /^(\d{4})[-/. ](\p{L}{3,10})[-/. ](\d{1,2})$/u;

/** Gives a date printed with no year the one that puts it nearest to `near`. */
function withYear(year: string | undefined, month: number | undefined, day: number, near?: string): string | undefined {
  if (year !== undefined) return calendar(year, month, day);
  if (near === undefined) return undefined;
  const distance = (date: string): number => Math.abs(Date.parse(date) - Date.parse(near));
  return [-1, 0, 1]
    .flatMap((step) => calendar(String(Number(near.slice(0, 4)) + step), month, day) ?? [])
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** A date in any usual spelling. `near` is a day in the statement's period, for dates that have no year. */
export function readDate(cell: Cell | undefined, near?: string): DateReadings | undefined {
  if (typeof cell === 'object') return certain(cell.date);
  if (typeof cell !== 'string' || cell === '' || !/\p{Nd}/u.test(cell)) return undefined;
  const text = valueText(cell).replace(WEEKDAY, '').replace(TIME, '');
  let parts = YEAR_LAST.exec(text);
  if (parts) return numeric(parts[1] ?? '', parts[3] ?? '', parts[4] ?? '');
  if ((parts = YEAR_FIRST.exec(text))) return certain(calendar(parts[1] ?? '', Number(parts[2]), Number(parts[3])));
  if ((parts = DAY_MONTH.exec(text)))
    return certain(withYear(parts[3], monthNamed(parts[2] ?? ''), Number(parts[1]), near));
  if ((parts = MONTH_DAY.exec(text)))
    return certain(withYear(parts[3], monthNamed(parts[1] ?? ''), Number(parts[2]), near));
  if ((parts = YEAR_MONTH.exec(text)))
    return certain(calendar(parts[1] ?? '', monthNamed(parts[2] ?? ''), Number(parts[3])));
  if ((parts = /^(20\d\d)([01]\d)([0-3]\d)(?:t?\d{6}(?:z|[.[].*)?)?$/.exec(text))) {
    return certain(calendar(parts[1] ?? '', Number(parts[2]), Number(parts[3])));
  }
  if (near !== undefined && (parts = /^(\d{1,2})(?:[-/]|\.(?=\d+\.)| (?=\d\d$))(\d{1,2})[.*]?$/.exec(text))) {
    const [first, second] = [Number(parts[1]), Number(parts[2])];
    const [dayFirst, monthFirst] = [withYear(undefined, second, first, near), withYear(undefined, first, second, near)];
    return (dayFirst ?? monthFirst) ? { dayFirst, monthFirst } : undefined;
  }
  return undefined;
}

/** As {@link readDate}, in a column known to hold dates, where a bare number is one too. */
export function readColumnDate(cell: Cell | undefined, near?: string): DateReadings | undefined {
  const spelled = readDate(typeof cell === 'number' ? String(cell) : cell, near);
  if (spelled) return spelled;
  const text = valueText(cell);
  if (/^[3-6]\d{4}(?:[.,]\d+)?$/.test(text)) {
    return certain(addDays(SPREADSHEET_DAY_ZERO, parseInt(text)));
  }
  const packed = /^(\d\d?)(\d\d)(20\d\d)$/.exec(text) ?? /^(\d\d)(\d\d)(\d\d)$/.exec(text);
  return packed ? numeric(packed[1] ?? '', packed[2] ?? '', packed[3] ?? '') : undefined;
}

const DATE_IN_TEXT =
  /(?<![\d/.])(?:\d{4}-\d\d-\d\d|\d{1,2}([-/.])\d{1,2}\1(?:\d{4}|\d\d)|\d{1,2}(?:st|nd|rd|th)?[- /]?[a-z]{3,9}[-, /'’]{0,2}(?:\d{4}|\d\d)|[a-z]{3,9}\.? \d{1,2}(?:, {0,2}| {1,2})\d{4})(?!\d)/gi;

/** The dates within a line of prose. */
export function datesIn(text: string): DateReadings[] {
  return [...text.matchAll(DATE_IN_TEXT)].flatMap(([found]) => readDate(found) ?? []);
}

/** The day of a timestamp such as 20260403120000[+5.5:IST] or 2026-04-03T12:00Z. Its time and zone would only move it. */
export function leadingDate(text = ''): string | undefined {
  const [, year, month, day] = /^(\d{4})-?(\d\d)-?(\d\d)/.exec(text) ?? [];
  return year === undefined ? undefined : calendar(year, Number(month), Number(day));
}
