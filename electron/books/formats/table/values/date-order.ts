import { spokenLocale, t } from '../../../../../shared/language.ts';
import { daysBetween } from '../../../../../shared/dates.ts';
import { textOf } from '../../../../../shared/text/cells.ts';
import { readColumnDate, type DateReadings } from '../../../../../shared/text/dates.ts';
import { OpenQuestion } from '../doubts.ts';
import type { PrintedEntry } from '../layout/entries.ts';
import { at, quoted } from '../../grid.ts';
import type { Letterhead } from '../account/letterhead.ts';

type DateOrder = keyof DateReadings;

interface DateClues {
  letterhead: Letterhead;
  indian: boolean;
  /** The running balance shows that the rows are in the order in which they happened, or the reverse. */
  inSequence: boolean;
  /** The dates of the table's other rows, such as its opening balance. */
  around: DateReadings[];
}

const dateCell = ({ cells, table }: PrintedEntry): PrintedEntry['cells'][number] | undefined =>
  cells[table.columns.date ?? -1];

/** How often the dates turn against their general direction. */
function disorder(dates: string[]): number {
  let [rises, falls] = [0, 0];
  for (let index = 1; index < dates.length; index++) {
    const [before = '', date = ''] = [dates[index - 1], dates[index]];
    if (date > before) rises++;
    if (date < before) falls++;
  }
  return Math.min(rises, falls);
}

function spanOf(dates: string[]): number {
  return daysBetween(
    dates.reduce((a, b) => (a < b ? a : b)),
    dates.reduce((a, b) => (a > b ? a : b)),
  );
}

function spelled(date: string | undefined): string {
  return new Date(date ?? 0).toLocaleDateString(spokenLocale(), { dateStyle: 'long', timeZone: 'UTC' });
}

/** The one order that passes a test, if just one does. */
function only(passes: (order: DateOrder) => boolean): DateOrder | undefined {
  const [day, month] = [passes('dayFirst'), passes('monthFirst')];
  if (day === month) return undefined;
  return day ? 'dayFirst' : 'monthFirst';
}

function withinPeriod(dates: string[], { period }: Letterhead, order: DateOrder): boolean {
  const other = order === 'dayFirst' ? 'monthFirst' : 'dayFirst';
  const [from, to] = [period?.from[order] ?? period?.from[other], period?.to[order] ?? period?.to[other]];
  // Month-end interest may be dated just after the period.
  return from !== undefined && to !== undefined && dates.every((date) => date >= from && daysBetween(to, date) <= 1);
}

/** Whether each row's second date, such as the day of posting, lies within a few days of its first. */
function postedSoon(entries: PrintedEntry[], order: DateOrder): boolean {
  return entries.slice(0, 200).every(({ cells, table, date }) => {
    const [own, other] = [date[order], readColumnDate(cells[table.columns.otherDates[0] ?? -1])?.[order]];
    return !own || !other || Math.abs(daysBetween(own, other)) <= 7;
  });
}

/** Settles day against month by what the file shows, then by the user's word, then by where the bank is. */
export function dateOrderOf(
  entries: PrintedEntry[],
  { letterhead, indian, inSequence, around }: DateClues,
  warnings: string[],
): DateOrder {
  const read = (order: DateOrder): string[] => entries.flatMap((entry) => entry.date[order] ?? []);
  const dates = { dayFirst: read('dayFirst'), monthFirst: read('monthFirst'), yearFirst: read('yearFirst') };
  const [day, month] = [dates.dayFirst.length, dates.monthFirst.length];
  if (dates.yearFirst.length === entries.length && entries.length > 2) {
    // Read as a year, the day would scatter one month's rows over decades.
    const usual = day >= month ? dates.dayFirst : dates.monthFirst;
    const scattered = usual.length < entries.length || spanOf(usual) > 2 * 366 + 30 * entries.length;
    if (scattered && spanOf(dates.yearFirst) < 366) return 'yearFirst';
  }
  if (day !== month) return day > month ? 'dayFirst' : 'monthFirst';
  const open = entries.find(({ date }) => date.dayFirst && date.monthFirst && date.dayFirst !== date.monthFirst);
  if (!open) return 'dayFirst';

  const { table } = open;
  if (table.choices.dateOrder) return table.choices.dateOrder === 'day-first' ? 'dayFirst' : 'monthFirst';
  const heading = table.headings[table.columns.date ?? -1] ?? '';
  const { period, statementDate, dueDate } = letterhead;
  const others = [period?.from, period?.to, statementDate, dueDate, ...around];
  const settled =
    only((order) => withinPeriod(dates[order], letterhead, order)) ??
    only((order) => (order === 'dayFirst' ? /dd.?mm/i : /mm.?dd/i).test(heading)) ??
    only((order) => postedSoon(entries, order)) ??
    (inSequence ? only((order) => disorder(dates[order]) === 0) : undefined) ??
    only((order) => others.every((date) => !date || date[order] !== undefined));
  if (settled) return settled;

  const value = quoted(dateCell(open));
  if (indian || /^\d+\.\d+\./.test(textOf(dateCell(open)))) {
    if (new Set(dates.dayFirst).size > 2 && spanOf(dates.monthFirst) < 12) {
      warnings.push(
        at(
          open.where,
          t`${value} was read as ${spelled(open.date.dayFirst)}, day first, which puts every row on the same day of its month. Check the dates.`,
        ),
      );
    }
    return 'dayFirst';
  }
  const ordered = entries.length > 4 ? only((order) => disorder(dates[order]) === 0) : undefined;
  if (ordered) return ordered;
  throw new OpenQuestion({
    kind: 'choice',
    layout: table.layout,
    question: at(
      open.where,
      t`the date ${value} is ambiguous, and nothing in the file shows whether the day or the month comes first. Which is it?`,
    ),
    options: [
      { label: spelled(open.date.dayFirst), choices: { ...table.choices, dateOrder: 'day-first' } },
      { label: spelled(open.date.monthFirst), choices: { ...table.choices, dateOrder: 'month-first' } },
    ],
  });
}

/**
 * A spreadsheet set to the other order turns 03/04 into a date with its day and month exchanged, and leaves 13/04 as
 * text. That shows in which cells became dates, and in the rows being in order only once they are changed back.
 */
function undoExchange(entries: PrintedEntry[], dates: string[], warnings: string[]): string[] {
  const converted = entries.map((entry) => typeof dateCell(entry) === 'object');
  const first = entries[converted.indexOf(true)];
  if (!first || !converted.includes(false)) return dates;
  if (!dates.every((date, index) => Number(date.slice(8)) <= 12 === converted[index])) return dates;
  const restored = dates.map((date, index) =>
    converted[index] ? `${date.slice(0, 5)}${date.slice(8)}-${date.slice(5, 7)}` : date,
  );
  if ((disorder(restored) - disorder(dates) || spanOf(restored) - spanOf(dates)) >= 0) return dates;
  warnings.push(
    at(
      first.where,
      t`a spreadsheet had exchanged the day and the month here and in the other dates up to the 12th. They were changed back.`,
    ),
  );
  return restored;
}

/** Each entry's date. One that cannot be in the file's order is read in the order that it allows, with a warning. */
export function datesOf(entries: PrintedEntry[], order: DateOrder, warnings: string[]): string[] {
  const dates = entries.map((entry) => {
    const { dayFirst, monthFirst, yearFirst } = entry.date;
    const date = entry.date[order] ?? dayFirst ?? monthFirst ?? yearFirst ?? '';
    if (entry.date[order] === undefined) {
      warnings.push(
        at(
          entry.where,
          t`${quoted(dateCell(entry))} is not written like the other dates, and was read as ${spelled(date)}.`,
        ),
      );
    }
    return date;
  });
  return undoExchange(entries, dates, warnings);
}
