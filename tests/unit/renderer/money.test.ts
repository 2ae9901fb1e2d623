import { expect, test } from 'vitest';
import { faultIn } from '../../../renderer/money/import/questions/column-meanings.ts';
import { flowIn, monthsUpTo, periodsOf, runsOf } from '../../../renderer/money/periods.ts';
import { formatShare, formatSigned } from '../../../renderer/wording/amounts.ts';

const months = ['2023-12', '2024-01', '2024-02', '2024-03', '2024-04'].map((month, index) => ({
  month,
  incomeMinor: 10 ** index,
  needsMinor: 0,
  wantsMinor: 0,
  savingsMinor: 0,
}));

test.each([
  ['All time', undefined, undefined, 11111],
  ['Latest 3 months', '2024-02-01', '2024-04-30', 11100],
  ['Financial year 2023–24', '2023-04-01', '2024-03-31', 1111],
  ['Financial year 2024–25', '2024-04-01', '2025-03-31', 10000],
  ['February 2024', '2024-02-01', '2024-02-29', 100],
])('%s has its own days and takes only its own months', (name, from, to, income) => {
  const period = periodsOf(months).find((each) => each.name === name);
  expect(period).toEqual({ name, from, to });
  expect(flowIn(months, period).incomeMinor).toBe(income);
});

test('missing months that follow one another are named as one span', () => {
  expect(runsOf(['2025-11', '2025-12', '2026-01', '2026-03'])).toEqual(['November 2025 to January 2026', 'March 2026']);
});

test('a sum shows its sign and its paise, and a small share is not none', () => {
  expect([-11070, 12500000, 0].map((minor) => formatSigned(minor, 'INR'))).toEqual([
    '−₹110.70',
    '+₹1,25,000.00',
    '₹0.00',
  ]);
  expect([formatShare(1, 1000), formatShare(1, 0), formatShare(-1, 10)]).toEqual(['<1%', '–', '–']);
});

test('a mapping needs one date and one way to the amount', () => {
  expect(faultIn(['date', 'description', 'description', 'debit', 'credit'])).toBeNull();
  expect(faultIn(['description', 'amount'])).toMatch(/the date/);
  expect(faultIn(['date', 'balance'])).toMatch(/the amount/);
  expect(faultIn(['date', 'date', 'amount'])).toMatch(/Only one/);
});

test('a month that the books lack keeps its place in the cash flow, but none comes before the first', () => {
  const flows = ['2025-01', '2025-11', '2026-02'].map((month) => ({ month }));
  expect(monthsUpTo(flows, '2026-02', 12).map(({ month, flow }) => [month, flow !== undefined])).toEqual([
    ['2025-11', true],
    ['2025-12', false],
    ['2026-01', false],
    ['2026-02', true],
  ]);
});
