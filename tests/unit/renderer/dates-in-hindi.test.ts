import { afterEach, beforeEach, expect, test } from 'vitest';
import { monthsAsDate } from '../../../renderer/plan/typed-figures.ts';
import { dateText, formatMonth } from '../../../renderer/wording/calendar.ts';
import { dateOf } from '../../../shared/dates.ts';
import { speakIn } from '../../../shared/language.ts';
import { readDate } from '../../../shared/text/dates.ts';

const MONTHS = Array.from({ length: 12 }, (_, at) => at + 1);

beforeEach(() => speakIn('hi'));
afterEach(() => speakIn('en'));

test('a month is shown in the language of the moment', async () => {
  expect(formatMonth('2026-11')).toBe('नवंबर 2026');
  await speakIn('en');
  expect(formatMonth('2026-11')).toBe('November 2026');
});

test('a date or a month that a field starts with is read back', () => {
  const dates = MONTHS.map((month) => dateOf(2026, month, 5));
  expect(dates.map((date) => readDate(dateText(date))?.dayFirst)).toEqual(dates);
  const { read, write } = monthsAsDate('2026-01-15');
  expect(MONTHS.map((months) => read(write(months)))).toEqual(MONTHS);
});
