import { expect, test } from 'vitest';
import { sortOut } from '../../../electron/tasks/steps/bills/bills-to-pay.ts';
import { money } from '../../../shared/money.ts';

const TODAY = '2026-06-10';
const bill = (biller, rupees, more = {}) => ({
  biller,
  amount: money(rupees * 100),
  autopay: false,
  paid: false,
  ...more,
});
const row = (description, rupees, date, more = {}) => ({
  description,
  amount: money(rupees * 100),
  date,
  direction: 'debit',
  status: 'done',
  ...more,
});
const reasons = (bills, rows = [], marks = []) => sortOut(bills, rows, marks, TODAY).map(({ leftOut }) => leftOut);

test('a bill is left out when the bank or the user has marked it', () => {
  const bills = [
    bill('Jio', 399, { autopay: true }),
    bill('Tata Play', 500, { paid: true }),
    bill('Airtel', 999),
    bill('Mahanagar Gas', 640),
    bill('BESCOM', 70),
  ];
  const marks = [
    { payee: 'airtel', mark: 'autopay' },
    { payee: 'gas', mark: 'paid' },
  ];
  expect(reasons(bills, [], marks)).toEqual([
    'On autopay',
    'Marked as paid by the bank',
    'On autopay',
    'You paid it elsewhere',
    undefined,
  ]);
});

test('a recent payment of that sum covers one bill; last month’s, a reversed one or another sum covers none', () => {
  const twins = [bill('Airtel (Home)', 999), bill('Airtel (Office)', 999)];
  expect(reasons(twins, [row('UPI/AIRTEL/123', 999, '2026-06-08')])).toEqual(['Paid on 8 Jun', undefined]);
  expect(reasons([bill('LIC', 3250, { due: '2026-06-30' })], [row('LIC', 3250, '2026-05-31')])).toEqual([undefined]);
  const misses = [
    row('AIRTEL', 999, '2026-05-12'),
    row('AIRTEL', 999, TODAY, { status: 'reversed' }),
    row('AIRTEL', 99, TODAY),
  ];
  expect(reasons(twins, misses)).toEqual([undefined, undefined]);
});
