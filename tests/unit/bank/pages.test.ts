import { describe, expect, test } from 'vitest';
import { readFacts } from '../../../electron/bank/read/text/facts.ts';
import { readResponse } from '../../../electron/bank/read/responses/responses.ts';
import { slotAtFault } from '../../../electron/bank/read/responses/sentences.ts';
import { money } from '../../../shared/money.ts';
import { control, page } from './pages.ts';

test.each([
  [['Beneficiary name', 'Priya', 'Transfer amount', '₹500.00', 'Charges', '₹5.00', 'Total debit', '₹505.00']],
  [['Pay to: Priya', 'Amount (INR): 500', 'Convenience fee: Rs. 5', 'You will pay: Rs. 505']],
  [['Payee: Priya · Amount ₹500 · Fee ₹5 · Total ₹505']],
])('the facts of a payment are read from %j', (lines) => {
  expect(readFacts(page(lines), 'INR')).toMatchObject({
    payee: 'Priya',
    amount: money(500_00),
    fee: money(5_00),
    total: money(505_00),
  });
});

describe('the answer to a submit', () => {
  const elements = [control('textbox', 'Amount'), control('button', 'Pay', { submits: true })];
  const standing = ['# Pay a bill', 'Your last payment was successful'];
  const form = page(standing, { elements });
  const read = (lines: string[], controls = elements) =>
    readResponse(form, page([...standing, ...lines], { elements: controls }), 'INR');

  test.each([
    [['# Payment successful', 'Reference number', 'AB12345']],
    [['Thank you. Your transaction ID is AB12345.']],
    [['# Acknowledgement', 'UTR: AB12345']],
  ])('%j is a receipt with its reference', (lines) => {
    expect(read(lines, [])).toMatchObject({ kind: 'receipt', pending: false, facts: { reference: 'AB12345' } });
  });

  test.each([
    [[]],
    [['! Your payment was not successful']],
    [['# Transaction failed', 'Reference: AB12345']],
    [['Status: Declined', 'Reference: AB12345']],
    [['# Something went wrong', 'Reference: AB12345']],
    [['# Payment wasn’t successful', 'Reference: AB12345']],
    [['# Transaction receipt', 'Status: Failed', 'Reference: AB12345']],
    [['Reference: AB12345']],
  ])('%j is no receipt', (lines) => {
    expect(read(lines).kind).not.toBe('receipt');
  });

  test('an error whose heading is plain text is an error', () => {
    expect(read(['Something went wrong', 'Reference: AB12345'], []).kind).toBe('trouble');
  });

  test.each(['Insufficient funds', 'Amount exceeds your daily limit', 'Please enter a valid amount'])(
    '"%s" refuses the amount',
    (message) => {
      expect(read([`! ${message}`])).toEqual({ kind: 'refusal', message });
      expect(slotAtFault(message)).toBe('amount');
    },
  );

  test.each(['Something went wrong', 'The request timed out', 'Service unavailable, try again'])(
    '"%s" settles nothing',
    (message) => {
      expect(read([`! ${message}`]).kind).toBe('trouble');
    },
  );

  test.each([
    'Payment successful. Your balance is below the minimum, so charges will be levied.',
    'Beneficiary added successfully. It will be active after the cooling period.',
    'Transfer completed, but the SMS could not be sent.',
    'Off it goes! Your balance is below the minimum.',
  ])('“%s” is no refusal', (message) => {
    expect(read([`! ${message}`]).kind).not.toBe('refusal');
  });

  test('beside a form that stays on show, its next label is not taken for the payee', () => {
    expect(read(['Transfer completed', 'To', 'Choose one']).facts.payee).toBeUndefined();
  });

  test('a pending transfer is not taken for a finished one', () => {
    expect(read(['Status: Pending', 'Reference: AB12345'], [])).toMatchObject({ kind: 'receipt', pending: true });
  });

  test('a review is recognised once, and not again while it is still on show', () => {
    const review = page(['# Review your payment', 'Amount: ₹500'], { elements: [control('button', 'Confirm')] });
    expect(readResponse(form, review, 'INR')).toMatchObject({ kind: 'review', facts: { amount: money(500_00) } });
    expect(readResponse(review, review, 'INR').kind).toBe('unrecognised');
  });
});

test('a reference is found under a heading that could be its label', () => {
  const receipt = page([
    '# Acknowledgement',
    'Your request has been processed.',
    'Service Request No.',
    'SR4100000001',
  ]);
  expect(readResponse(page([]), receipt, 'INR')).toMatchObject({
    kind: 'receipt',
    facts: { reference: 'SR4100000001' },
  });
});
