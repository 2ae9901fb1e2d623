import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { riskOf } from '../../../electron/tasks/paying/risk.ts';
import { lastDueDay, withinLimits } from '../../../electron/tasks/steps/bills/bills-to-pay.ts';
import { money } from '../../../shared/money.ts';

const listed = (biller, rupees, leftOut = undefined) => ({ bill: { biller, amount: money(rupees * 100) }, leftOut });
const toPay = (bills) => bills.filter(({ leftOut }) => !leftOut).map(({ bill }) => bill);
const BILLS = [
  listed('Adani Power', 1840),
  listed('Airtel · Postpaid', 706),
  listed('Tata Power · Home', 2315),
  listed('Jio', 399),
  listed('ACT Fibernet', 900, 'On autopay'),
];

test.each([
  [{ except: ['Jio'] }, ['Adani Power', 'Airtel · Postpaid', 'Tata Power · Home']],
  [{ underMinor: 1000_00 }, ['Airtel · Postpaid', 'Jio']],
  [{ only: ['electricity'] }, ['Adani Power', 'Tata Power · Home']],
  [{ only: ['electricity'], except: ['Tata Power'] }, ['Adani Power']],
  [{ only: ['electricity'], except: ['home'] }, ['Adani Power']],
  [{ keepMinor: 20_000_00 }, ['Adani Power', 'Airtel · Postpaid', 'Jio']],
])('with ₹23,000 in the account, %j pays %j', (limits, names) => {
  expect(toPay(withinLimits(BILLS, limits, money(23_000_00))).map(({ biller }) => biller)).toEqual(names);
});

test('what is to be kept always stays, and no bill that would still fit is left out', () => {
  const sum = fc.integer({ min: 1, max: 30_000 });
  fc.assert(
    fc.property(fc.array(sum), sum, sum, (sums, balance, keep) => {
      const bills = sums.map((rupees) => listed('Jio', rupees));
      const after = withinLimits(bills, { keepMinor: keep * 100 }, money(balance * 100));
      const total = toPay(after).reduce((all, { amount }) => all + amount.minor, 0);
      const spare = Math.max(0, balance - keep) * 100 - total;
      expect(spare).toBeGreaterThanOrEqual(0);
      expect(after.filter(({ leftOut, bill }) => leftOut && bill.amount.minor <= spare)).toEqual([]);
    }),
    { seed: 18, numRuns: 200 },
  );
});

test.each([
  [200, 'regular', 'low'],
  [60_000, 'regular', 'medium'],
  [2_50_000, 'own', 'low'],
  [200, 'new', 'medium'],
  [2_50_000, 'new', 'high'],
])('₹%d to a payee who is %s is of %s risk', (rupees, standing, risk) => {
  expect(riskOf('medium', money(rupees * 100), standing)).toBe(risk);
});

test.each([
  [{ day: 10 }, '2027-01-10', '2027-01-10'],
  [{ day: 5 }, '2026-12-31', '2027-01-05'],
  [{ day: 31 }, '2027-02-03', '2027-02-28'],
  [{ day: 0 }, '2027-01-20', '2027-01-31'],
  [{ day: 28, month: 12 }, '2027-01-02', '2026-12-28'],
  [{ day: 10, month: 1 }, '2026-12-31', '2027-01-10'],
])('bills due by %j, asked for on %s, are those due by %s', (day, today, last) => {
  expect(lastDueDay(day, today)).toBe(last);
});
