import { partsOf, validDate } from '../../../../shared/dates.ts';
import { timingSchema, type Timing } from '../../../../shared/schedules.ts';
import { dayOfMonth, shift, weekdayOf } from '../values/calendar.ts';
import { takeTimeWords, type TimeWords } from './time-words.ts';

/** A leap year, in which every date that any year has is valid. */
const LEAP_YEAR = 2000;

/** The first date that fits the words, from `today` on. A named year is taken as it is. */
function firstDate(words: TimeWords, today: string): string | undefined {
  const { ahead, weekday, day, month, year, every } = words;
  const base = ahead ? shift(today, ahead.count, ahead.unit) : today;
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

function unchecked(words: TimeWords, today: string): Timing | undefined {
  const { every, weekday, day, month, ahead, daysBeforeDue, time } = words;
  if (daysBeforeDue !== undefined)
    return (weekday ?? day ?? ahead) === undefined ? { kind: 'before-due', days: daysBeforeDue, time } : undefined;
  const from = firstDate(words, today);
  if (from === undefined || (weekday !== undefined && weekdayOf(from) !== weekday)) return undefined;
  if (!every) {
    // "Today" alone is now, and "next month" alone is no date.
    const isVague = day === undefined && (ahead?.unit === 'month' || (from === today && time === undefined));
    return isVague ? undefined : { kind: 'once', date: from, time };
  }
  if (every.unit === 'day' || every.unit === 'week')
    return { kind: 'days', count: every.count * (every.unit === 'week' ? 7 : 1), from, time };
  // "The first Monday of the month" has no timing, and must not become the 1st.
  if (weekday !== undefined || (every.unit === 'year' && day !== undefined && month === undefined)) return undefined;
  const count = every.count * (every.unit === 'year' ? 12 : 1);
  return { kind: 'months', count, from, day: day ?? partsOf(from)[2], time };
}

export function timingFrom(words: TimeWords, today: string): Timing | undefined {
  return timingSchema.safeParse(unchecked(words, today)).data;
}

/** Words that are about when and nothing else: "every Friday", "the 7th", "5 January at 6pm". */
export function onlyTimeWords(text: string): TimeWords | undefined {
  const said = text.replace(/^\s*once,?\s+(?=on\b)/i, '');
  const taken = [said, `on ${said}`, `at ${said}`].map(takeTimeWords).find((each) => each?.rest === '');
  return taken && Object.keys(taken.words).length > 0 ? taken.words : undefined;
}

/** "Move it to the 7th" keeps what it does not mention: how often, and the time of day. */
export function movedTiming(old: Timing, words: TimeWords, today: string): Timing | undefined {
  const time = words.time ?? old.time;
  if (Object.keys(words).join() === 'time') return timingSchema.safeParse({ ...old, time }).data;
  if (words.every || words.daysBeforeDue !== undefined || old.kind === 'once' || old.kind === 'before-due')
    return timingFrom({ ...words, time }, today);
  if (old.kind === 'days') {
    const moved = words.weekday !== undefined && old.count % 7 === 0;
    return moved ? timingFrom({ ...words, time, every: { count: old.count, unit: 'day' } }, today) : undefined;
  }
  if (words.day === undefined) return undefined;
  return words.month === undefined
    ? timingSchema.safeParse({ ...old, day: words.day, time }).data
    : timingFrom({ ...words, time, every: { count: old.count, unit: 'month' } }, today);
}
