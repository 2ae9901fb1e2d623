import { expect, test } from 'vitest';
import { readResponse } from '../../../electron/bank/read/responses/responses.ts';
import { laterPage } from '../../../electron/tasks/steps/proposing/later-page.ts';
import { control, page } from '../bank/pages.ts';
import { rupees } from './attempts.ts';

const box = (name: string, more = {}) => control('textbox', name, { form: 'f', required: true, ...more });
const button = (name: string) => control('button', name, { form: 'f', submits: true });
const form = page(['# Fund Transfer'], { elements: [box('Amount', { value: '500' }), button('Transfer')] });
const earlier = { step: 'submit', state: form, button: undefined, figures: { amount: rupees(500) }, lines: [] };

function read(lines: string[], elements) {
  const state = page(lines, { elements });
  return laterPage('transfer', earlier, state, readResponse(form, state, 'INR'));
}

test.each([
  ['keeps the form’s heading', ['# Fund Transfer'], [box('Purpose'), box('Branch', { required: false })]],
  ['states the sum', ['# Step 2', 'Amount: ₹500'], [box('Purpose', { required: false })]],
])('a later page that %s is filled', (_, lines, fields) => {
  const later = read(lines, [...fields, button('Continue')]);
  expect(later.fields.map(({ name }) => name)).toEqual(['Purpose']);
  expect(later.review.doubt).toBeUndefined();
});

test.each([
  ['a receipt', ['# Fund Transfer', 'Transfer successful'], [box('Template name'), button('Save')]],
  ['a page with a reference', ['# Fund Transfer', 'Reference No. 550071'], [box('Purpose'), button('Submit')]],
  ['a page about something else', ['# Tell us more'], [box('Your view'), button('Submit')]],
  ['the empty form', ['# Fund Transfer'], [box('Amount'), box('Purpose'), button('Transfer')]],
  ['a form for a new payee', ['# Fund Transfer'], [box('Account number'), button('Add')]],
  ['an offer to pay again', ['# Fund Transfer'], [box('Purpose'), button('Repeat transfer')]],
  [
    'a review with an optional box',
    ['# Review', 'Amount: ₹500'],
    [box('Memo', { required: false }), button('Confirm')],
  ],
])('%s is not filled', (_, lines, elements) => {
  expect(read(lines, elements)).toBeUndefined();
});

test('a later page that says more than that it waits is in doubt, so that the user is asked again', () => {
  const later = read(['# Fund Transfer', 'She has it by now.'], [box('Purpose'), button('Continue')]);
  expect(later.review.doubt).toContain('She has it by now');
});
