import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { requestSchema } from '../../../shared/tasks/requests.ts';

/** A Thursday. */
const TODAY = '2026-12-10';

function queryIn(text: string, today = TODAY) {
  const { requests = [] } = understand(text, today);
  expect(requests.map(({ type }) => type)).toEqual(['SPENDING']);
  return requestSchema.parse(requests[0]).query;
}

test.each([
  ['how much did I spend on food in November?', 'total', 'food'],
  ['Swiggy expenses last 3 months', 'total', 'Swiggy'],
  ['what did I spend on eating out', 'total', 'eating out'],
  ['how much did I send to Rahul this year', 'total', 'Rahul'],
  ['how much have I spent recently', 'total', undefined],
  ['where did my money go last month', 'breakdown', undefined],
  ['what subscriptions do I have?', 'subscriptions', undefined],
  ['list my recurring payments', 'subscriptions', undefined],
  ['did I pay airtle this month?', 'paid', 'Airtel'],
  ['has my light bill been paid', 'paid', 'electricity'],
  ['have I sent Priya 500 already?', 'paid', 'Priya'],
  ['am I spending more on fuel than last month', 'compare', 'fuel'],
])('“%s” asks for the %s', (text, asks, subject) => {
  const query = queryIn(text);
  expect([query?.asks, query?.subject]).toEqual([asks, subject]);
});

test.each([
  ['in November', '2026-11-01', '2026-11-30', 'in November 2026'],
  ['in Feb 2024', '2024-02-01', '2024-02-29', 'in February 2024'],
  ['in may', '2026-05-01', '2026-05-31', 'in May 2026'],
  ['in December', '2026-12-01', TODAY, 'in December 2026'],
  ['last December', '2025-12-01', '2025-12-31', 'in December 2025'],
  ['in March last year', '2025-03-01', '2025-03-31', 'in March 2025'],
  ['last month', '2026-11-01', '2026-11-30', 'last month'],
  ['in the past month', '2026-11-11', TODAY, 'in the last month'],
  ['this week', '2026-12-07', TODAY, 'this week'],
  ['last week', '2026-11-30', '2026-12-06', 'last week'],
  ['last 3 months', '2026-09-11', TODAY, 'in the last 3 months'],
  ['over the last seven days', '2026-12-04', TODAY, 'in the last 7 days'],
  ['last quarter', '2026-07-01', '2026-09-30', 'last quarter'],
  ['yesterday', '2026-12-09', '2026-12-09', 'yesterday'],
  ['on Monday', '2026-12-07', '2026-12-07', 'on 7 December 2026'],
  ['2 months ago', '2026-10-01', '2026-10-31', 'in October 2026'],
  ['in 2025', '2025-01-01', '2025-12-31', 'in 2025'],
  ['in FY 2025-26', '2025-04-01', '2026-03-31', 'in FY 2025-26'],
  ['in FY26', '2025-04-01', '2026-03-31', 'in FY 2025-26'],
  ['this financial year', '2026-04-01', TODAY, 'this financial year'],
  ['on 12/03/2026', '2026-03-12', '2026-03-12', 'on 12 March 2026'],
  ['on 25 December', '2025-12-25', '2025-12-25', 'on 25 December 2025'],
  ['since 1st Nov', '2026-11-01', TODAY, 'since 1 November 2026'],
  ['between 1 and 15 March', '2026-03-01', '2026-03-15', 'from 1 March 2026 to 15 March 2026'],
  ['between 1 and 31 December', '2026-12-01', TODAY, 'from 1 December 2026 to 31 December 2026'],
  ['from November to February', '2025-11-01', '2026-02-28', 'from 1 November 2025 to 28 February 2026'],
])('“%s” is %s to %s', (words, from, to, name) => {
  const query = { asks: 'total', subject: 'food', period: { from, to, name } };
  expect(queryIn(`how much did I spend on food ${words}?`)).toEqual(query);
  expect(queryIn(`${words} how much did I spend on food`)).toEqual(query);
});

test.each(['since Diwali', 'during the wedding', 'last summer', 'on 31 February', 'between 15 and 1 March'])(
  '“%s” gives no period, and says so',
  (words) => {
    const text = `how much did I spend on food ${words}`;
    expect(queryIn(text)).toEqual({ asks: 'total', subject: 'food', undated: words.replace(/^on /, '') });
    expect(understand(text, TODAY).unsure).toBe(true);
  },
);

test.each([
  ['compare this month with last', 'this month', 'last month'],
  ['compare this week to the previous one', 'this week', 'last week'],
  ['compare my spending', 'this month', 'last month'],
  ['did I spend more than last year', 'this year', 'last year'],
  ['compare October to November', 'in October 2026', 'in November 2026'],
  ['compare my spending in January with the month before', 'in January 2026', 'in December 2025'],
])('“%s” sets %s against %s', (text, period, against) => {
  expect(queryIn(text)).toMatchObject({ asks: 'compare', period: { name: period }, against: { name: against } });
});

test('on any day, last month and last week end the day before this one starts', async () => {
  const days = fc.date({ min: new Date('2020-01-01'), max: new Date('2040-01-01'), noInvalidDate: true });
  await fc.assert(
    fc.property(days, fc.constantFrom('week', 'month', 'quarter', 'year', 'financial year'), (day, unit) => {
      const today = day.toISOString().slice(0, 10);
      const { period, against } = queryIn(`compare this ${unit} with last ${unit}`, today);
      expect(period.to).toBe(today);
      expect(period.from <= today && against.from < against.to).toBe(true);
      expect(Date.parse(period.from) - Date.parse(against.to)).toBe(86_400_000);
    }),
    { seed: 3, numRuns: 200 },
  );
});

test.each(['make me a financial plan', 'show my plan', 'how should I use my surplus', 'help me save more'])(
  '“%s” asks for the plan',
  (text) => {
    expect(understand(text)).toEqual({ kind: 'requests', requests: [{ type: 'PLAN' }] });
  },
);

test.each(['what is my spending limit', 'what’s my plan for tonight', 'compare Jio and Vi'])(
  '“%s” is no question for the records',
  (text) => {
    expect(understand(text).kind).toBe('reply');
  },
);
