import { expect, test } from 'vitest';
import type { Attempt } from '../../../electron/payment/attempt.ts';
import { warningsFor } from '../../../electron/tasks/paying/warnings.ts';
import { attempt, NOW, row, rupees, snapshot } from './attempts.ts';

const after = (...rows: Parameters<typeof row>[0][]) => attempt({ before: snapshot(rows.map((more) => row(more))) });
const warned = (ours: Attempt, earlier: Attempt[] = []) =>
  warningsFor(ours, earlier, new Date(NOW))
    .map(({ text }) => text)
    .join(' ');

test.each<[string, Attempt, Attempt[]?]>([
  ['You already paid ₹500 to Priya Sharma today', attempt(), [attempt({ status: 'happened' })]],
  ['is still unconfirmed', attempt(), [attempt({ figures: { amount: rupees(70) } })]],
  ['already shows ₹500 to Priya Sharma yesterday', after({ date: '2026-06-09' })],
  ['already shows ₹500', after({ description: 'To Priya Sharma, school fees' })],
  ['Autopay already paid ₹480', after({ description: 'NACH Priya Sharma', amount: rupees(480) })],
  ['first payment', attempt(), [attempt({ status: 'not-happened' })]],
  ['first payment', after({ status: 'reversed' }, { direction: 'credit' })],
  ['far above', { ...after({ date: '2026-05-01' }), figures: { amount: rupees(5000) } }],
  ['could not read', attempt({ before: undefined })],
  ['mixes alphabets', attempt({ figures: { payee: 'Priy\u0430 Sharma' } })],
])('the dialog warns "%s" (case %#)', (text, ours, earlier = []) => {
  expect(warned(ours, earlier)).toContain(text);
});

test('last month’s equal payment gets no warning', () => {
  expect(warned(after({ date: '2026-05-10' }))).toBe('');
});

test('another connection’s bill is not a repeat', () => {
  const other = attempt({ status: 'happened', figures: { consumer: '900011110000' } });
  expect(warned(attempt({ figures: { consumer: '900022223333' } }), [other])).not.toContain('second');
});

test.each<[string, number, number, number[], boolean]>([
  ['a large first payment to a new payee', 2, 10_000, [], true],
  ['one that follows a small test', 2, 10_000, [1], true],
  ['a small one', 2, 9_999, [], false],
  ['a second large one', 2, 10_000, [20_000], false],
  ['one to a payee of long standing', 31, 10_000, [], false],
])('the caller question, for %s', (_, days, sum, before, asks) => {
  const paying = (whole: number) => attempt({ status: 'happened', figures: { amount: rupees(whole) } });
  const added = attempt({ status: 'happened', proof: 'payee', at: NOW - days * 86_400_000 });
  const warnings = warningsFor(paying(sum), [added, ...before.map(paying)], new Date(NOW));
  expect(warnings.some(({ askIfCoached }) => askIfCoached)).toBe(asks);
});
