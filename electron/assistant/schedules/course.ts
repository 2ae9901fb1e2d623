// What time and the user's choices do to one schedule. Nothing here reads a clock or writes anything.
import { addDays, daysBetween } from '../../../shared/dates.ts';
import type { Occurrence, OccurrenceOutcome, Schedule, Timing } from '../../../shared/tasks/schedules.ts';
import { countBefore, dueFor, firstFrom, isEstimate, lastBefore, timeOf, type WallTime } from './dates.ts';

const SPENT_KEPT = 120;
/** A time of day that is first noticed later than this was missed. */
const GRACE_MINUTES = 60;
/** After this long with nobody there, a payment is offered and no longer prepared. */
const WAITS_DAYS = 7;
/** No change of time zone takes the calendar back further. */
const ZONE_DAYS = 2;

/** The first date whose time has not come. */
function horizon(timing: Timing, now: WallTime): string {
  return now.time < timeOf(timing) ? now.date : addDays(now.date, 1);
}

function later(a: string, b: string): string {
  return a > b ? a : b;
}

function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

function isOnTime(timing: Timing, date: string, now: WallTime): boolean {
  if (timing.kind === 'before-due') return now.date <= dueFor(timing, date);
  if (timing.time === undefined) return date === now.date;
  return daysBetween(date, now.date) * 1440 + minutesOf(now.time) - minutesOf(timing.time) <= GRACE_MINUTES;
}

/** Where a new, changed or resumed schedule begins. What has gone by is not owed, unless it is this hour's. */
export function startFor(timing: Timing, now: WallTime): string {
  const passed = lastBefore(timing, horizon(timing, now));
  return passed !== undefined && isOnTime(timing, passed, now) ? passed : horizon(timing, now);
}

function spend(schedule: Schedule, date: string, now: WallTime): Schedule {
  const all = [...schedule.spent, date];
  const forgotten = all.slice(0, -SPENT_KEPT).filter((old) => old < now.date);
  const notBefore = forgotten.map((old) => addDays(old, 1)).reduce(later, schedule.notBefore);
  return { ...schedule, spent: all.slice(-SPENT_KEPT), notBefore };
}

/** The date whose time has come, and which has not been raised yet. */
function arrived({ timing, notBefore, spent }: Schedule, now: WallTime): string | undefined {
  const date = lastBefore(timing, horizon(timing, now));
  return date !== undefined && date >= notBefore && !spent.includes(date) ? date : undefined;
}

export function nextDate(schedule: Schedule, now: WallTime): string | undefined {
  const { timing, notBefore, spent } = schedule;
  let date = arrived(schedule, now) ?? firstFrom(timing, later(notBefore, horizon(timing, now)));
  while (date !== undefined && spent.includes(date)) date = firstFrom(timing, addDays(date, 1));
  return date;
}

/** A date that was raised by a clock which ran ahead is put back, to come in its time, unless it has had a task. */
function rewound(schedule: Schedule, now: WallTime): Schedule {
  const { open, spent } = schedule;
  if (!open || open.taskId !== undefined || daysBetween(now.date, open.date) <= ZONE_DAYS) return schedule;
  return { ...schedule, open: undefined, spent: spent.filter((date) => date !== open.date) };
}

/** Raises the latest date that has come. Those before it that nobody saw go into the same occurrence. */
export function advance(before: Schedule, now: WallTime): Schedule {
  // A task that may yet move money is seen to its end before the next date is looked at.
  if (before.paused || before.open?.stage === 'task') return before;
  const schedule = rewound(before, now);
  const { timing, open, spent, notBefore, remindOnly } = schedule;
  const date = arrived(schedule, now);
  if (date === undefined) {
    const lapsed = open?.stage === 'due' && daysBetween(open.date, now.date) > WAITS_DAYS;
    return lapsed ? { ...schedule, open: { ...open, stage: 'missed', toldOn: undefined } } : schedule;
  }
  const unseenFrom = spent
    .filter((old) => old < date)
    .map((old) => addDays(old, 1))
    .reduce(later, notBefore);
  const dates = 1 + countBefore(timing, date) - countBefore(timing, unseenFrom);
  const onTime = dates === 1 && isOnTime(timing, date, now);
  // Nothing is prepared unasked for a bill that the bank has not shown.
  const stage: Occurrence['stage'] = remindOnly || isEstimate(timing, date) ? 'reminder' : onTime ? 'due' : 'missed';
  return { ...spend(close(schedule, 'unpaid'), date, now), open: { date, stage, dates } };
}

/** A date that comes on the day that the user sets it is offered, and not prepared: its dialog would hide what they set. */
export function heldToday(schedule: Schedule, now: WallTime): Schedule {
  const raised = advance(schedule, schedule.timing.time === undefined ? { ...now, time: '23:59' } : now);
  const { open } = raised;
  if (!open || open === schedule.open) return schedule;
  return { ...raised, open: { ...open, stage: 'reminder', notifiedOn: now.date, toldOn: now.date } };
}

export function close(schedule: Schedule, outcome: OccurrenceOutcome): Schedule {
  const { open } = schedule;
  return open ? { ...schedule, open: undefined, last: { date: open.date, outcome } } : schedule;
}

export function skipDate(schedule: Schedule, date: string, now: WallTime): Schedule {
  if (schedule.open?.date === date) return close(schedule, 'skipped');
  return { ...spend(schedule, date, now), last: { date, outcome: 'skipped' } };
}
