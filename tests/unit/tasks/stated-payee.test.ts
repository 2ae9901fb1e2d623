import { expect, test } from 'vitest';
import { resembles } from '../../../electron/bank/read/records/rows.ts';
import { FilledForm } from '../../../electron/tasks/runner/filled-form.ts';
import { withCardNumber } from '../../../electron/tasks/steps/choosing/stated-payee.ts';
import { page } from '../bank/pages.ts';
import { rupees } from './attempts.ts';

const CARD = 'Platinum Credit Card';

test.each([
  ['**** **** **60 42', true],
  ['**** **** **77 01', false],
  ['Due 12 Jan 6042', false],
])('with “%s” beneath a card’s name, a row that gives its number alone is its payment: %s', (beneath, found) => {
  const form = new FilledForm('cardPay');
  form.entries.set('payee', { text: CARD, inFull: withCardNumber(CARD, page([`# ${CARD}`, beneath])) });
  form.amount = rupees(300);
  const row = { description: 'CC PAYMENT/Credit Card/XXXX6042', amount: rupees(300), direction: 'debit' };
  expect(resembles(row, { figures: form.figures, counterparty: CARD, proof: 'debit', steps: [] })).toBe(found);
});
