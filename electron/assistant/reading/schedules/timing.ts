import { addDays, dateOf, dayOfMonth, lastDayOf, partsOf, validDate, weekdayOf } from '../../../../shared/dates.ts';
import { timingSchema, type Timing } from '../../../../shared/tasks/schedules.ts';
import { firstFrom } from '../../schedules/dates.ts';
import { shift, weekdayOfMonth } from '../values/calendar.ts';
import { takeTimeWords, type DateWords, type TimeWords } from './time-words.ts';

/** A leap year, in which every date that any year has is valid. */
const LEAP_YEAR = 2000;
/** The last day that every month has. */
const SHORTEST_MONTH = 28;

/** The first date that fits the words, from `today` on. A named year is taken as it is. */
function firstDate(words: TimeWords, today: string): string | undefined {
  const { ahead, weekday, week, day, month, year, every, after } = words;
  if (after) {
    const named = firstDate({ ...words, after: undefined }, addDays(today, -1));
    return named && addDays(named, 1);
  }
  const base = ahead ? shift(today, ahead.count, ahead.unit) : today;
  if (week !== undefined && weekday !== undefined) {
    const dates = [0, 1].map((months) => weekdayOfMonth(base, months, week, weekday));
    return day === undefined ? dates.find((date) => date >= today) : undefined;
  }
  if (day === undefined) {
    if (weekday === undefined) return base;
    // Said on a Friday, "on Friday" is next week's and "every Friday" may be today.
    return shift(base, (weekday - weekdayOf(base) + 7) % 7 || (every || ahead || words.time ? 0 : 7), 'day');
  }
  if (day < 1 || day > 31) return undefined;
  if (month === undefined) {
    if (ahead) return ahead.unit === 'month' ? dayOfMonth(base, 0, day) : undefined;
    return [0, 1].map((months) => dayOfMonth(today, months, day)).find((date) => date >= today);
  }
  if (year !== undefined) return validDate(year, month, day);
  if (!validDate(LEAP_YEAR, month, day)) return undefined;
  const [thisYear, thisMonth] = partsOf(today);
  const inYear = (years: number): string | undefined =>
    every ? dayOfMonth(today, years * 12 + month - thisMonth, day) : validDate(thisYear + years, month, day);
  return [0, 1, 2, 3, 4].map(inYear).find((date) => date !== undefined && date >= today);
}

/** The last day that the words name, from `from` on. A month is taken whole. */
function lastDayNamed({ day, month, year }: DateWords, from: string): string | undefined {
  if (day !== undefined) return firstDate({ day, month, year }, from);
  const [thisYear, thisMonth] = partsOf(from);
  return month === undefined ? undefined : lastDayOf(dateOf(year ?? thisYear + Number(month < thisMonth), month, 1));
}

/** Undefined if the end cannot be kept, since it must never be dropped in silence. */
function withEnd(timing: Timing, { until: named, lasts }: TimeWords, today: string): Timing | undefined {
  if (!named && !lasts) return timing;
  if (timing.kind === 'once' || (named && lasts)) return undefined;
  const first = timing.kind === 'before-due' ? today : timing.from;
  let until = named && lastDayNamed(named, first);
  if (lasts) {
    const { count, unit } =
      lasts.unit === 'time'
        ? {
            count: lasts.count * (timing.count ?? 1),
            unit: timing.kind === 'days' ? ('day' as const) : ('month' as const),
          }
        : { count: lasts.count, unit: lasts.unit };
    // Whole months, so that the number of payments stays the same whichever day they fall on.
    const isByMonth = timing.kind === 'months' && (unit === 'month' || unit === 'year');
    until = addDays(shift(isByMonth ? dayOfMonth(first, 0, 1) : first, count, unit), -1);
  }
  return until !== undefined && until >= first ? { ...timing, until } : undefined;
}

/** "On the 5th until March" repeats, though it does not say how often. */
function everyOf(words: TimeWords): TimeWords['every'] {
  const { every, habitual, until, lasts, weekday, week, day, month, daysBeforeDue } = words;
  if (every ?? !(habitual ?? until ?? lasts)) return every;
  if ((week ?? daysBeforeDue) !== undefined || (day !== undefined && month === undefined))
    return { count: 1, unit: 'month' };
  return weekday === undefined ? undefined : { count: 1, unit: 'week' };
}

function monthsIn(every: TimeWords['every']): number | undefined {
  if (every?.unit === 'year') return 12 * every.count;
  return every?.unit === 'month' ? every.count : undefined;
}

function unchecked(words: TimeWords, today: string): Timing | undefined {
  const { every, weekday, week, day, month, ahead, after, starts, daysBeforeDue, time } = words;
  const count = monthsIn(every);
  if (daysBeforeDue !== undefined) {
    const fits = (weekday ?? day ?? ahead ?? starts) === undefined && (!every || count !== undefined);
    return fits ? { kind: 'before-due', days: daysBeforeDue, ...(count && { count }), time } : undefined;
  }
  if (starts) {
    const start = lastDayNamed(starts, today);
    if (start === undefined || start < today || (!every && week === undefined)) return undefined;
    const first = dayOfMonth(start, 0, 1);
    return unchecked({ ...words, starts: undefined }, first > today ? first : today);
  }
  // A short month has no day after the 28th, so that is the 1st of the next.
  if (after && count !== undefined && day !== undefined && day <= 31 && month === undefined)
    return unchecked({ ...words, after: undefined, day: day < SHORTEST_MONTH ? day + 1 : 1 }, today);
  const from = firstDate(words, today);
  if (from === undefined || (weekday !== undefined && weekdayOf(from) !== weekday)) return undefined;
  if (!every) {
    // "Today" alone is now, and "next month" alone is no date.
    const isVague = (day ?? week) === undefined && (ahead?.unit === 'month' || (from === today && time === undefined));
    return isVague ? undefined : { kind: 'once', date: from, time };
  }
  if (count === undefined)
    return week === undefined
      ? { kind: 'days', count: every.count * (every.unit === 'week' ? 7 : 1), from, time }
      : undefined;
  if (week !== undefined) return { kind: 'months', count, from, day: week, weekday, time };
  // "Every month on Monday" does not say which.
  if (weekday !== undefined || (every.unit === 'year' && day !== undefined && month === undefined)) return undefined;
  return { kind: 'months', count, from, day: day === undefined || after ? partsOf(from)[2] : day, time };
}

export function timingFrom(words: TimeWords, today: string): Timing | undefined {
  const timing = unchecked({ ...words, every: everyOf(words) }, today);
  return timingSchema.safeParse(timing && withEnd(timing, words, today)).data;
}

/** Words that are about when and nothing else: "every Friday", "the 7th", "5 January at 6pm". */
export function onlyTimeWords(text: string): TimeWords | undefined {
  const said = text.replace(/^\s*once,?\s+(?=on\b)/i, '');
  const taken = [said, `on ${said}`, `at ${said}`].map(takeTimeWords).find((each) => each?.rest === '');
  return taken && Object.keys(taken.words).length > 0 ? taken.words : undefined;
}

function moved(old: Timing, words: TimeWords, today: string): Timing | undefined {
  const time = words.time ?? old.time;
  if (Object.keys(words).every((key) => key === 'time')) return timingSchema.safeParse({ ...old, time }).data;
  if (words.every || words.habitual || old.kind === 'once') return timingFrom({ ...words, time }, today);
  const every = old.kind !== 'days' && old.count ? { count: old.count, unit: 'month' as const } : undefined;
  if (words.daysBeforeDue !== undefined || old.kind === 'before-due')
    return timingFrom({ ...words, every, time }, today);
  if (old.kind === 'days') {
    const fits = words.weekday !== undefined && old.count % 7 === 0;
    return fits ? timingFrom({ ...words, time, every: { count: old.count, unit: 'day' } }, today) : undefined;
  }
  const anew = (words.day ?? words.week) === undefined ? undefined : timingFrom({ ...words, time, every }, today);
  // Another day in the same months.
  return anew?.kind === 'months' && !(words.month ?? words.starts) ? { ...anew, from: old.from } : anew;
}

/** "Move it to the 7th" keeps what it does not mention: how often, the time of day and the end. */
export function movedTiming(old: Timing, { until, lasts, ...words }: TimeWords, today: string): Timing | undefined {
  const timing = moved(old, words, today);
  if (!timing || timing.kind === 'once') return (until ?? lasts) ? undefined : timing;
  if (!until && !lasts) return old.kind === 'once' || !old.until ? timing : { ...timing, until: old.until };
  // A new end counts from the next date.
  const from = timing.kind === 'before-due' ? undefined : firstFrom({ ...timing, until: undefined }, today);
  const ended = withEnd({ ...timing, ...(from && { from }) }, { until, lasts }, today);
  return ended && ended.kind !== 'once' ? { ...timing, until: ended.until } : undefined;
}
