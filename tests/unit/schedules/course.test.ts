import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { advance, close, nextDate } from '../../../electron/assistant/schedules/course.ts';
import { firstFrom, lastBefore } from '../../../electron/assistant/schedules/dates.ts';
import { addDays } from '../../../shared/dates.ts';
import type { Timing } from '../../../shared/tasks/schedules.ts';
import { scheduleWith } from './schedule.ts';

const SEEDED = { seed: 9, numRuns: 150 };
const START = '2027-01-01';
const time = fc.constantFrom(undefined, '00:00', '02:30', '23:59');
const repeating: fc.Arbitrary<Timing> = fc.oneof(
  fc.record({
    kind: fc.constant('days' as const),
    count: fc.integer({ min: 1, max: 30 }),
    from: fc.constant(START),
    time,
  }),
  fc.record({
    kind: fc.constant('months' as const),
    count: fc.constantFrom(1, 3, 12),
    from: fc.constant(START),
    day: fc.integer({ min: 1, max: 31 }),
    time,
  }),
);

function datesOf(timing: Timing, count: number) {
  const dates: string[] = [];
  while (dates.length < count) dates.push(firstFrom(timing, addDays(dates.at(-1) ?? '2026-12-31', 1)) ?? '');
  return dates;
}

test('the 31st is the end of a short month, and the 31st again after it', () => {
  expect(datesOf({ kind: 'months', count: 1, from: START, day: 31 }, 4)).toEqual([
    '2027-01-31',
    '2027-02-28',
    '2027-03-31',
    '2027-04-30',
  ]);
});

test('29 February is the 28th in other years', () => {
  expect(datesOf({ kind: 'months', count: 12, from: '2027-02-28', day: 29 }, 3)).toEqual([
    '2027-02-28',
    '2028-02-29',
    '2029-02-28',
  ]);
});

test('no date lies between the last before a day and the first from it', () => {
  fc.assert(
    fc.property(repeating, fc.integer({ min: 40, max: 4000 }), (timing, days) => {
      const day = addDays(START, days);
      const [last = '', first = ''] = [lastBefore(timing, day), firstFrom(timing, day)];
      expect(last < day && day <= first).toBe(true);
      expect(firstFrom(timing, addDays(last, 1))).toBe(first);
    }),
    SEEDED,
  );
});

test('a clock that runs true raises each date once, whatever hour it repeats or skips', () => {
  fc.assert(
    fc.property(repeating, (timing) => {
      let schedule = scheduleWith(timing, START);
      const raised: string[] = [];
      for (let day = 0; day < 70; day++)
        for (const clock of ['01:59', '03:00', '02:00', '02:30', '23:59']) {
          schedule = advance(schedule, { date: addDays(START, day), time: clock });
          if (schedule.open) raised.push(schedule.open.date);
          schedule = close(schedule, 'done');
        }
      expect(raised).toEqual(datesOf(timing, 70).filter((date) => date < addDays(START, 70)));
    }),
    { ...SEEDED, numRuns: 25 },
  );
});

test('however the clock jumps, no date is settled twice and the schedule goes on', () => {
  const jumps = fc.array(fc.tuple(fc.oneof(fc.integer({ min: -40, max: 90 }), fc.constant(30_000)), fc.boolean()), {
    maxLength: 40,
  });
  fc.assert(
    fc.property(repeating, jumps, (timing, steps) => {
      let schedule = scheduleWith(timing, START);
      const settled: string[] = [];
      for (const [day, settles] of steps) {
        schedule = advance(schedule, { date: addDays(START, day), time: '12:00' });
        if (!settles || !schedule.open) continue;
        settled.push(schedule.open.date);
        schedule = close(schedule, 'done');
      }
      expect(new Set(settled).size).toBe(settled.length);
      const next = firstFrom(timing, '2027-06-01') ?? '';
      const now = { date: next, time: '23:59' };
      expect(nextDate(schedule, now)).toBe(next);
      expect(advance(schedule, now).open?.date).toBe(next);
    }),
    SEEDED,
  );
});
