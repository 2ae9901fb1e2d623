import type { Days } from '../../../../shared/books/books.ts';
import { daysBetween, localDate, partsOf, validDate, weekdayOf } from '../../../../shared/dates.ts';
import type { Period } from '../../../../shared/books/questions.ts';
import { readDate } from '../../../../shared/text/dates.ts';
import { MONTH_NAMES, monthNumber } from '../../../../shared/text/months.ts';
import { follows, matchAt, startsAt, type TokenSpan, type Tokens } from '../phrases.ts';
import { tokenize } from '../tokens.ts';
import { AND, ARTICLE, MONTH } from '../vocabulary/numbers.ts';
import { around, financialYearFrom, shift, type Unit } from './calendar.ts';
import { inUnits, numeralAt } from './numbers.ts';
import * as time from '../vocabulary/time.ts';

/** A period, and its unit if it is one whole week, month or year of the calendar. */
export interface Stretch extends Period {
  unit?: Unit;
}

type Found = Stretch & { end: number };

interface Clock {
  today: string;
  /** A month or a day with no year is the last one that starts by this date. */
  latest: string;
}

type Reader = (tokens: Tokens, at: number, clock: Clock) => Found | undefined;

const MAX_COUNT = 999;
const YEAR = /^(?:19|20)\d\d$/;
const DAY = /^(\d\d?)(?:st|nd|rd|th)?$/;

function wordAt(tokens: Tokens, at: number): string {
  return tokens[at]?.word ?? '';
}

function dayText(date: string): string {
  const [year, month, day] = partsOf(date);
  return [day, MONTH_NAMES[month - 1], year].join(' ');
}

export function between({ from, to }: Days): Stretch {
  if (from === to) return { from, to, name: `on ${dayText(from)}`, unit: 'day' };
  return { from, to, name: `from ${dayText(from)} to ${dayText(to)}` };
}

function whole(date: string, unit: Unit): Stretch {
  const days = around(date, unit);
  const [year, month] = partsOf(days.from);
  const names: Partial<Record<Unit, string>> = {
    month: `in ${MONTH_NAMES[month - 1] ?? ''} ${String(year)}`,
    year: `in ${String(year)}`,
    'financial year': `in FY ${String(year)}-${String(year + 1).slice(2)}`,
  };
  return { ...days, unit, name: names[unit] ?? between(days).name };
}

/** This week, month or year, or the one before it. */
export function relative(which: 'this' | 'last', unit: Unit, today: string): Stretch {
  const name = unit === 'day' ? { this: 'today', last: 'yesterday' }[which] : `${which} ${unit}`;
  return { ...whole(shift(today, which === 'last' ? -1 : 0, unit), unit), name };
}

/** The stretch of the same length that ends just before this one. */
export function before({ from, to, unit }: Stretch, today: string): Stretch {
  const end = shift(from, -1, 'day');
  if (unit) return from <= today && today <= to ? relative('last', unit, today) : whole(end, unit);
  return between({ from: shift(end, daysBetween(to, from), 'day'), to: end });
}

/** Nothing has been spent after today. */
export function soFar({ from, to, name }: Stretch, today: string): Period {
  return { from, to: from <= today && today < to ? today : to, name };
}

export function unitAt(tokens: Tokens, at: number): { unit: Unit; end: number } | undefined {
  for (const [unit, list] of time.UNITS) {
    const end = matchAt(tokens, at, list);
    if (end !== undefined) return { unit, end };
  }
  return undefined;
}

/** "3 months", "a couple of weeks". */
export function lengthAt(tokens: Tokens, at: number): { count: number; unit: Unit; end: number } | undefined {
  const couple = matchAt(tokens, at, time.COUPLE);
  const numeral = numeralAt(tokens, at);
  const count = couple === undefined ? (numeral ? inUnits(numeral.value, 1) : 1) : 2;
  const afterCount = couple ?? numeral?.to ?? matchAt(tokens, at, ARTICLE);
  const unit = afterCount === undefined ? undefined : unitAt(tokens, afterCount);
  return unit && count !== undefined && count > 0 && count <= MAX_COUNT ? { count, ...unit } : undefined;
}

function rolling(count: number, unit: Unit, today: string): Stretch {
  const name = count === 1 ? `in the last ${unit}` : `in the last ${String(count)} ${unit}s`;
  return { from: shift(shift(today, -count, unit), 1, 'day'), to: today, name };
}

const countedBack: Reader = (tokens, at, { today }) => {
  const fortnight = matchAt(tokens, at, time.FORTNIGHT);
  if (fortnight !== undefined) return { ...rolling(2, 'week', today), end: fortnight };
  const ago = lengthAt(tokens, at);
  if (ago && startsAt(tokens, ago.end, time.AGO)) {
    return { ...whole(shift(today, -ago.count, ago.unit), ago.unit), end: ago.end + 1 };
  }
  if (!startsAt(tokens, at, time.ROLLING)) return undefined;
  const single = follows(tokens, at + 1, time.PAST) ? unitAt(tokens, at + 1) : undefined;
  const length = lengthAt(tokens, at + 1) ?? (single && { count: 1, ...single });
  return length && { ...rolling(length.count, length.unit, today), end: length.end };
};

const thisOrLast: Reader = (tokens, at, { today }) => {
  const toDate = matchAt(tokens, at, time.TO_DATE);
  if (toDate !== undefined) return { ...relative('this', 'year', today), end: toDate };
  const which = startsAt(tokens, at, time.THIS) ? 'this' : startsAt(tokens, at, time.LAST) && 'last';
  const unit = unitAt(tokens, at + 1);
  return which && unit ? { ...relative(which, unit.unit, today), end: unit.end } : undefined;
};

const recentDay: Reader = (tokens, at, { today }) => {
  for (const [ago, list] of time.DAYS_AGO) {
    const end = matchAt(tokens, at, list);
    if (end === undefined) continue;
    return {
      ...(ago > 1 ? whole(shift(today, -ago, 'day'), 'day') : relative(ago ? 'last' : 'this', 'day', today)),
      end,
    };
  }
  const isLast = startsAt(tokens, at, time.LAST);
  const latest = (weekday: number, by: string): string => shift(by, -((weekdayOf(by) - weekday + 7) % 7), 'day');
  const weekend = matchAt(tokens, at, time.WEEKEND);
  if (weekend !== undefined) {
    const from = latest(time.WEEKDAYS.indexOf('saturday'), shift(today, isLast ? -2 : 0, 'day'));
    return { ...between({ from, to: shift(from, 1, 'day') }), end: weekend };
  }
  const named = isLast ? at + 1 : at;
  const weekday = time.WEEKDAYS.indexOf(wordAt(tokens, named));
  if (weekday < 0) return undefined;
  return { ...whole(latest(weekday, shift(today, isLast ? -1 : 0, 'day')), 'day'), end: named + 1 };
};

/** "FY 2025-26", "FY25-26", "2025-26", and "FY26", which is named for the year that it ends in. */
const financialYear: Reader = (tokens, at) => {
  const label = unitAt(tokens, at);
  const from = label?.unit === 'financial year' ? label.end : at;
  const [, prefix, first, second] = /^(fy)?((?:20)?\d\d)(?:[-–/]((?:20)?\d\d))?$/.exec(wordAt(tokens, from)) ?? [];
  if (first === undefined) return undefined;
  const [start, next] = [Number(first) % 100, Number(second) % 100];
  const isLabelled = from > at || prefix !== undefined;
  if (second === undefined ? !isLabelled : next !== start + 1 || (!isLabelled && first.length < 4)) return undefined;
  const days = financialYearFrom(2000 + start - Number(second === undefined));
  return { ...whole(days.from, 'financial year'), end: from + 1 };
};

/** Day first, as India writes it, unless the year is. */
const numericDate: Reader = (tokens, at) => {
  const word = wordAt(tokens, at);
  const isDate = /^(?:20\d\d-\d\d-\d\d|\d\d?[/.-]\d\d?[/.-](?:20)?\d\d)$/.test(word);
  const date = isDate ? readDate(word.replace(/\D/g, '/'))?.dayFirst : undefined;
  return date === undefined ? undefined : { ...whole(date, 'day'), end: at + 1 };
};

function monthAt(tokens: Tokens, at: number): number | undefined {
  return startsAt(tokens, at, MONTH) ? monthNumber(wordAt(tokens, at)) : undefined;
}

function dayAt(tokens: Tokens, at: number): number | undefined {
  const [, day] = DAY.exec(wordAt(tokens, at)) ?? [];
  return day === undefined ? undefined : Number(day);
}

function yearAt(tokens: Tokens, start: number, today: string): { year: number; end: number } | undefined {
  const at = /^(?:,|of)$/.test(wordAt(tokens, start)) ? start + 1 : start;
  if (YEAR.test(wordAt(tokens, at))) return { year: Number(wordAt(tokens, at)), end: at + 1 };
  const said = thisOrLast(tokens, at, { today, latest: today });
  return said?.unit === 'year' ? { year: partsOf(said.from)[0], end: said.end } : undefined;
}

/** "November", "last March", "5th of March", "March 5, 2026". */
const namedMonth: Reader = (tokens, at, { today, latest }) => {
  const dayBefore = dayAt(tokens, at);
  const isLast = startsAt(tokens, at, time.LAST);
  const afterLead = dayBefore !== undefined || isLast || startsAt(tokens, at, time.THIS) ? at + 1 : at;
  const monthIndex = dayBefore === undefined ? afterLead : (matchAt(tokens, afterLead, time.OF) ?? afterLead);
  const month = monthAt(tokens, monthIndex);
  if (month === undefined) return undefined;
  const day = dayBefore ?? dayAt(tokens, monthIndex + 1);
  const afterDate = monthIndex + (day !== undefined && dayBefore === undefined ? 2 : 1);
  const named = yearAt(tokens, afterDate, today);
  const isBare = day === undefined && !named && !follows(tokens, monthIndex, time.BEFORE_MAY);
  if (isBare && wordAt(tokens, monthIndex) === 'may') return undefined;

  const by = isLast ? shift(around(today, 'month').from, -1, 'day') : latest;
  const years = named ? [named.year] : [0, 1].map((back) => partsOf(by)[0] - back);
  const date = years.map((year) => validDate(year, month, day ?? 1)).find((one) => one && (named ?? one <= by));
  if (date === undefined) return undefined;
  return { ...whole(date, day === undefined ? 'month' : 'day'), end: named?.end ?? afterDate };
};

const bareYear: Reader = (tokens, at, { today }) => {
  const year = wordAt(tokens, at);
  const isYear = YEAR.test(year) && year <= today && follows(tokens, at, time.BEFORE_BARE_YEAR);
  return isYear ? { ...whole(`${year}-01-01`, 'year'), end: at + 1 } : undefined;
};

/** "The 23rd". */
const bareDay: Reader = (tokens, at, { latest }) => {
  const day = /\D$/.test(wordAt(tokens, at)) && follows(tokens, at, time.THE) ? dayAt(tokens, at) : undefined;
  if (day === undefined || monthAt(tokens, matchAt(tokens, at + 1, time.OF) ?? at + 1) !== undefined) return undefined;
  const dates = [0, -1].map((back) => partsOf(shift(latest, back, 'month'))).map(([y, m]) => validDate(y, m, day));
  const date = dates.find((one) => one && one <= latest);
  return date === undefined ? undefined : { ...whole(date, 'day'), end: at + 1 };
};

const READERS = [countedBack, thisOrLast, recentDay, numericDate, namedMonth, financialYear, bareYear, bareDay];

const single: Reader = (tokens, start, clock) => {
  const at = matchAt(tokens, start, time.THE) ?? start;
  for (const read of READERS) {
    const found = read(tokens, at, clock);
    if (found) return found;
  }
  return undefined;
};

/** "From January to March", and "between 1 and 15 March", whose start takes its month and year from its end. */
const range: Reader = (tokens, at, clock) => {
  const isBetween = startsAt(tokens, at, time.BETWEEN);
  const afterLead = isBetween ? at + 1 : (matchAt(tokens, at, time.SINCE) ?? at);
  const start = matchAt(tokens, afterLead, time.THE) ?? afterLead;
  const first = single(tokens, start, clock);
  const day = first && first.end > start + 1 ? undefined : dayAt(tokens, start);
  const joint = day === undefined ? first?.end : start + 1;
  const second = joint === undefined ? undefined : matchAt(tokens, joint, isBetween ? AND : time.UNTIL);
  if (second === undefined) return undefined;
  const last = startsAt(tokens, second, time.NOW)
    ? { ...whole(clock.today, 'day'), end: second + 1 }
    : single(tokens, second, { ...clock, latest: around(clock.today, 'month').to });
  if (!last) return undefined;
  const [year, month] = partsOf(last.to);
  const from =
    day === undefined ? single(tokens, start, { ...clock, latest: last.to })?.from : validDate(year, month, day);
  return from !== undefined && from <= last.to ? { ...between({ from, to: last.to }), end: last.end } : undefined;
};

/** "1-15 March". */
const daysOfMonth: Reader = (tokens, at, clock) => {
  const [first, last] = (/^(\d\d?)[-–](\d\d?)$/.exec(wordAt(tokens, at)) ?? []).slice(1).map(Number);
  const month = namedMonth(tokens, at + 1, clock);
  if (first === undefined || last === undefined || first > last || month?.unit !== 'month') return undefined;
  const [year, number] = partsOf(month.from);
  const [from, to] = [validDate(year, number, first), validDate(year, number, last)];
  return from && to ? { ...between({ from, to }), end: month.end } : undefined;
};

const since: Reader = (tokens, at, clock) => {
  const start = matchAt(tokens, at, time.SINCE);
  const found = start === undefined ? undefined : single(tokens, start, clock);
  // "Expenses from last month" are last month's.
  if (!found || (start === at + 1 && wordAt(tokens, at) === 'from')) return found;
  return found.from > clock.today
    ? undefined
    : { from: found.from, to: clock.today, name: `since ${dayText(found.from)}`, end: found.end };
};

/** The "February" of "31 February", and the "1 March" of "15 to 1 March". */
function isPartOfBadDate(tokens: Tokens, at: number): boolean {
  const start = dayAt(tokens, at) === undefined ? at : at + 1;
  const isJoined = start > at && [AND, time.UNTIL].some((list) => startsAt(tokens, at - 1, list));
  if (monthAt(tokens, start) === undefined) return false;
  return dayAt(tokens, at - (isJoined ? 2 : 1)) !== undefined;
}

/** Every period that the words name, in their order. With `pairs`, "March to April" is two periods and no range. */
export function findPeriods(tokens: Tokens, today: string, pairs = false): { stretch: Stretch; span: TokenSpan }[] {
  const clock = { today, latest: today };
  const periods = [];
  for (let at = 0; at < tokens.length; at++) {
    const found =
      (pairs
        ? undefined
        : (range(tokens, at, clock) ?? (wordAt(tokens, at) === 'in' ? range(tokens, at + 1, clock) : undefined))) ??
      daysOfMonth(tokens, at, clock) ??
      since(tokens, at, clock) ??
      single(tokens, matchAt(tokens, at, time.BEFORE_PERIOD) ?? at, clock);
    if (!found || isPartOfBadDate(tokens, at)) continue;
    const { end, ...stretch } = found;
    periods.push({ stretch, span: { from: at, to: end } });
    at = end - 1;
  }
  return periods;
}

/** The first period that the words name, as far as today. */
export function periodIn(text: string, today = localDate(new Date())): Period | undefined {
  const [found] = findPeriods(tokenize(text), today);
  return found && soFar(found.stretch, today);
}
