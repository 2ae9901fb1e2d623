import { expect, test } from 'vitest';
import { FilledForm } from '../../../electron/tasks/runner/filled-form.ts';
import { withoutBalance } from '../../../shared/text/names.ts';

test.each([
  ['Salary Account ••4821 (₹6,84,250.75)', 'Salary Account ••4821'],
  ['Salary Account ••4821 · ₹6,84,250.75 available', 'Salary Account ••4821'],
  ['Savings 7395 - Rs. 500.00 joint', 'Savings 7395 joint'],
])('“%s” loses its balance, and no words run together', (label, name) => {
  expect(withoutBalance(label)).toBe(name);
});

test.each([
  'Tata Power - Shop (900087654321)',
  'Tata Power · Shop · 900087654321 · ₹4,760.00 due by 08 Jan 2027',
  'Tata Power · 900087654321 · ₹4,760.00 · Shop',
])('the nickname in “%s” is only the nickname', (text) => {
  const form = new FilledForm('billPay');
  form.entries.set('payee', { text });
  expect(form.figures).toMatchObject({ payee: 'Tata Power', consumer: '900087654321', nickname: 'Shop' });
});
