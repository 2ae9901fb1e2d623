import type { MonthFlow } from '../../shared/books/books.ts';
import { lastDayOf, monthAfter } from '../../shared/dates.ts';
import { t } from '../../shared/language.ts';
import { formatMonth } from '../wording/calendar.ts';

export interface PeriodChoice {
  name: string;
  from?: string;
  to?: string;
}

export function allTime(): PeriodChoice {
  return { name: t`All time` };
}

function spanning(name: string, first: string, months: number): PeriodChoice {
  return { name, from: `${first}-01`, to: lastDayOf(monthAfter(first, months - 1)) };
}

/** What can be chosen in books that have these months. Spans end with the books, not with today, so none is empty. */
export function periodsOf(flows: Pick<MonthFlow, 'month'>[]): PeriodChoice[] {
  const months = flows.map(({ month }) => month).toReversed();
  const [latest] = months;
  if (latest === undefined) return [allTime()];
  const spans = [3, 12].filter((count) => months.length > count);
  // India's financial year starts in April.
  const years = new Set(months.map((month) => Number(monthAfter(month, -3).slice(0, 4))));
  return [
    allTime(),
    ...spans.map((count) => spanning(t`Latest ${count} months`, monthAfter(latest, 1 - count), count)),
    ...[...years].map((year) => spanning(t`Financial year ${year}–${String(year + 1).slice(2)}`, `${year}-04`, 12)),
    ...months.map((month) => spanning(formatMonth(month), month, 1)),
  ];
}

/** Up to `count` calendar months, the last of them `last`. One that the books lack keeps its place, with no flow. */
export function monthsUpTo(flows: MonthFlow[], last: string, count: number): { month: string; flow?: MonthFlow }[] {
  const all = Array.from({ length: count }, (_, at) => monthAfter(last, at + 1 - count)).map((month) => ({
    month,
    flow: flows.find((flow) => flow.month === month),
  }));
  return all.slice(
    Math.max(
      0,
      all.findIndex(({ flow }) => flow),
    ),
  );
}

/** The sums of the months in a period. */
export function flowIn(months: MonthFlow[], { from = '', to = '9999' }: PeriodChoice): FlowTotals {
  const within = months.filter(({ month }) => month >= from.slice(0, 7) && month <= to);
  const sum = (part: keyof FlowTotals): number => within.reduce((total, month) => total + month[part], 0);
  return {
    incomeMinor: sum('incomeMinor'),
    needsMinor: sum('needsMinor'),
    wantsMinor: sum('wantsMinor'),
    savingsMinor: sum('savingsMinor'),
  };
}

export type FlowTotals = Record<Exclude<keyof MonthFlow, 'month'>, number>;

/** Names months, oldest first, with those that follow one another as one span. */
export function runsOf(months: string[]): string[] {
  const all = new Set(months);
  const lasts = months.filter((month) => !all.has(monthAfter(month, 1)));
  return months
    .filter((month) => !all.has(monthAfter(month, -1)))
    .map((first, index) => spanText([...new Set([first, lasts[index] ?? first])].map(formatMonth)));
}

/** "April 2026 to June 2026", or the one month. */
export function spanText([first = '', last]: string[]): string {
  return last === undefined ? first : t`${first} to ${last}|span`;
}
