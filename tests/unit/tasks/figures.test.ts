import { expect, test } from 'vitest';
import { overlay } from '../../../electron/bank/read/text/facts.ts';
import { departures, sameValue, type Figures } from '../../../electron/payment/figures.ts';
import { figuresPaid } from '../../../electron/tasks/paying/settlement.ts';
import { attempt, rupees } from './attempts.ts';

const { figures: approved } = attempt();

test.each<[string, Figures, string[]]>([
  ['other spellings', { payee: 'PRIYA SHARMA (HDFC)', source: 'A/c XX4821' }, []],
  ['tax inside the sum', { amount: rupees(485), tax: rupees(15), total: rupees(500) }, []],
  ['a fee on top', { fee: rupees(5) }, ['total']],
  ['a fee taken out of the sum', { amount: rupees(490), fee: rupees(10) }, ['amount']],
  ['another amount', { amount: rupees(5000) }, ['amount', 'total']],
  ['another payee and account', { payee: 'Priya Verma', source: 'Salary ••7733' }, ['payee', 'source']],
])('a review with %s is compared with the approval', (_, shown, keys) => {
  expect(departures(approved, { ...approved, ...shown })).toEqual(keys);
});

test('a changed fee departs even where the page repeats no total', () => {
  const before = { ...approved, fee: rupees(5), total: rupees(505) };
  expect(departures(before, { ...before, fee: rupees(50) })).toEqual(['fee']);
});

test.each([
  ['+91 98765-43210', '9876543210', true],
  ['12/3, Hill Road, 560 001', '12-3 hill road 560001', true],
  ['Priya@Example.com', 'priya@example.com', true],
  ['priya.s@example.com', 'priyas@example.com', false],
  ['12/3 Hill Road', '1/23 Hill Road', false],
])('"%s" and "%s" are one value: %s', (a, b, same) => {
  expect(sameValue(a, b)).toBe(same);
});

test('“Credit to” names the payee where there is one, and otherwise the user’s own account', () => {
  expect(overlay({ payee: 'Priya', source: 'Salary' }, { creditTo: 'Priya Sharma' })).toEqual({
    payee: 'Priya Sharma',
    source: 'Salary',
  });
  expect(overlay({ source: 'Salary' }, { creditTo: 'Savings' })).toEqual({ source: 'Savings' });
});

test.each([
  ['no fee', { amount: rupees(500) }, undefined],
  ['the fee in a row of its own', { amount: rupees(500), fee: rupees(5) }, rupees(505)],
  ['the fee within the sum', { amount: rupees(505) }, rupees(505)],
])('with records that show %s, the receipt has that total', (_, shown, total) => {
  const quoted = { amount: rupees(500), fee: rupees(5), total: rupees(505) };
  expect(figuresPaid(quoted, { kind: 'shown', in: 'history', ...shown }).total).toEqual(total);
});
