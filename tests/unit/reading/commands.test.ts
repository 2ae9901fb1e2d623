import { expect, test } from 'vitest';
import { COMMANDS } from '../../language/english.ts';
import { verdictOn } from '../../language/reading-score.ts';

const verdicts = COMMANDS.map((command) => ({ text: command.text, ...verdictOn(command) }));

test('no amount or payee is wrong, and no payment starts that was not asked for', () => {
  expect(verdicts.length).toBeGreaterThanOrEqual(300);
  expect(verdicts.filter(({ wrong }) => wrong.length > 0)).toEqual([]);
});

test('it does not get there by asking: all but a few in a hundred are read outright', () => {
  const asked = verdicts.filter(({ unread }) => unread.length > 0).map(({ text }) => text);
  expect(asked.length, asked.join('\n')).toBeLessThanOrEqual(verdicts.length * 0.02);
});

test.each([
  [{ type: 'BILL_PAY', payee: 'Jio', amountMinor: 30000 }, 'amountMinor'],
  [{ type: 'BILL_PAY', payee: 'Jio' }, 'amountMinor'],
  [{ type: 'BILL_PAY', payee: 'Airtel', amountMinor: 29900 }, 'payee'],
  [{ type: null }, 'BILL_PAY was not meant'],
] as const)('a reading that differs from %o counts as wrong', (meant, fault) => {
  expect(verdictOn({ text: 'pay Jio 299', ...meant }).wrong).toEqual([expect.stringContaining(fault)]);
});
