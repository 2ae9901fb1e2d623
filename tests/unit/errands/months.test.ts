import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { shiftMonths } from '../../../electron/tasks/errands/recipes/months.ts';

const NAMES = 'January February March April May June July August September October November December'.split(' ');
const two = (count: number) => String(count).padStart(2, '0');

/** Each writes a day as some bank does. */
const SPELLINGS: Record<string, (year: number, month: number, day: number) => string> = {
  iso: (y, m, d) => `${y}-${two(m + 1)}-${two(d)}`,
  slashes: (y, m, d) => `${two(d)}/${two(m + 1)}/${y}`,
  dashes: (y, m, d) => `${two(d)}-${NAMES[m].slice(0, 3)}-${y}`,
  month: (y, m) => `${NAMES[m]} ${y}`,
  shortMonth: (y, m) => `${NAMES[m].slice(0, 3)} ${y}`,
  isoMonth: (y, m) => `${y}-${two(m + 1)}`,
};

function period(spelling: string, months: number) {
  const ends = [new Date(2000, months, 1), new Date(2000, months + 1, 0)];
  return ends.map((day) => SPELLINGS[spelling](day.getFullYear(), day.getMonth(), day.getDate())).join(' to ');
}

test('a month’s first and last days become those of the other month, as the calendar has them', async () => {
  const cases = fc.record({
    spelling: fc.constantFrom(...Object.keys(SPELLINGS)),
    months: fc.integer({ min: 100, max: 900 }),
    by: fc.integer({ min: -30, max: 30 }),
  });
  await fc.assert(
    fc.property(cases, ({ spelling, months, by }) => {
      // "May" does not say whether its bank shortens names.
      fc.pre(spelling !== 'month' || months % 12 !== 4);
      expect(shiftMonths(`From ${period(spelling, months)}.`, by)).toBe(`From ${period(spelling, months + by)}.`);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each(['15/05/2026', '2026-05-01 to 2026-05-15', '01/13/2026', '01/00/2026', 'FY 2025', 'March', '01/05/26'])(
  'nobody can say what “%s” should become',
  (text) => {
    expect(shiftMonths(text, 1)).toBeUndefined();
  },
);

test.each(['March 2026 (01/03/2026)', '1 March to 31 March 2026'])('“%s” is not half moved', (text) => {
  expect(shiftMonths(text, 1)).toBeUndefined();
});

test('text with no date stays as it is', () => {
  expect(shiftMonths('Savings account, 25 leaves', 3)).toBe('Savings account, 25 leaves');
});
