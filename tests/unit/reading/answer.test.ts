import { expect, test } from 'vitest';
import { readAnswer, readOrdinal } from '../../../electron/assistant/reading/answer.ts';
import type { Request, Slot } from '../../../shared/tasks/requests.ts';

const bill: Request = { type: 'BILL_PAY', payee: 'Adani Power' };
const card: Request = { type: 'CARD_PAY' };
const transfer: Request = { type: 'TRANSFER' };
const payee: Request = { type: 'PAYEE_ADD' };
const profile = (field?: Request['field']): Request => ({ type: 'PROFILE_UPDATE', field });

test.each<[Slot, string, Request, unknown]>([
  ['amount', '500', bill, { kind: 'exact', minor: 50000 }],
  ['amount', '2025', bill, { kind: 'exact', minor: 202500 }],

  ['amount', '₹1,200 please', bill, { kind: 'exact', minor: 120000, currency: 'INR' }],
  ['amount', 'pay Adani 500', bill, { kind: 'exact', minor: 50000 }],
  ['amount', '-5', bill, { kind: 'exact', minor: -500 }],
  ['amount', 'the total', card, { kind: 'due' }],
  ['amount', 'all of it', bill, { kind: 'due' }],
  ['amount', 'minimum', card, { kind: 'minimum' }],
  ['amount', '2 grams', { type: 'GOLD_BUY' }, { kind: 'grams', tenThousandths: 20000 }],
  ['payee', 'Adani', bill, 'Adani'],
  ['payee', "it's tata power", bill, 'Tata Power'],
  ['payee', 'the electricity one', bill, 'electricity'],
  ['payee', 'to Priya Sharma please', transfer, 'Priya Sharma'],
  ['payee', 'Will D’Souza', payee, 'Will D’Souza'],
  ['connection', 'the shop one', bill, 'shop'],
  ['connection', '1234567', bill, '1234567'],
  ['source', 'use my savings account', bill, 'savings'],
  ['field', 'my email address', profile(), 'email'],
  ['value', '+91 98765 43210', profile('phone'), '9876543210'],
  ['value', "it's asha@example.com", profile('email'), 'asha@example.com'],
  ['value', 'No. 4, Rose and Lily Apts, Pune', profile('address'), 'No. 4, Rose and Lily Apts, Pune'],
  ['ifsc', 'hdfc0001234', payee, 'HDFC0001234'],
  ['accountNumber', '0012 3456 7890', payee, '001234567890'],
  ['note', 'March rent', transfer, 'March rent'],
])('asked for the %s, “%s” answers it', (slot, text, current, value) => {
  expect(readAnswer(slot, text, current)).toEqual({ value: { [slot]: value } });
});

test.each<[Slot, string, Request, string]>([
  ['amount', 'lots', bill, 'such as 500'],
  ['amount', '500 or 600', bill, 'one amount'],
  ['amount', '9876543210', bill, 'one amount'],
  ['amount', 'send Rahul 500', bill, 'one amount'],
  ['amount', 'buy gold for 500', bill, 'one amount'],
  ['amount', 'not 500', bill, 'one amount'],
  ['amount', '500 tomorrow', bill, 'now'],
  ['amount', 'minimum', bill, 'Only a card'],
  ['amount', 'the total', transfer, 'one amount'],
  ['payee', 'Priya or Rahul', transfer, 'one name'],
  ['payee', "I don't know", transfer, 'one name'],
  ['payee', 'buy gold', bill, 'new request'],
  ['payee', 'send Rahul 500', bill, 'new request'],
  ['field', 'my name', profile(), '“phone”'],
  ['value', '12345', profile('phone'), '10 digits'],
  ['value', 'asha@', profile('email'), 'name@example.com'],
  ['ifsc', 'HDFC123', payee, '11 characters'],
  ['accountNumber', '12345678901x', payee, 'ends in a digit'],
])('asked for the %s, “%s” gets told what to give', (slot, text, current, advice) => {
  expect(readAnswer(slot, text, current)).toEqual({ problem: expect.stringContaining(advice) });
});

test.each([
  ['first', 0],
  ['the second one please', 1],
  ['option 2', 1],
  ['number two', 1],
  ['3rd', 2],
  ['last', 2],
  ['2', undefined],
  ['the fourth', undefined],
  ['option 0', undefined],
  ['not the first', undefined],
  ['first or second', undefined],
  ['same as last month', undefined],
])('among three choices “%s” is index %s', (text, index) => {
  expect(readOrdinal(text, 3)).toBe(index);
});
