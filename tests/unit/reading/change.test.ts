import { expect, test } from 'vitest';
import { readChange } from '../../../electron/assistant/reading/change.ts';
import type { Request } from '../../../shared/tasks/requests.ts';

const bill: Request = { type: 'BILL_PAY', payee: 'Adani Power' };
const card: Request = { type: 'CARD_PAY' };
const gold: Request = { type: 'GOLD_BUY' };
const transfer: Request = { type: 'TRANSFER', payee: 'Priya' };
const phone: Request = { type: 'PROFILE_UPDATE', field: 'phone', value: '9876543210' };
const payee: Request = { type: 'PAYEE_ADD', payee: 'Priya' };
const rupees = (value: number) => ({ amount: { kind: 'exact', minor: value * 100 } });

test.each<[string, Request, object]>([
  ['make it 700 instead', bill, rupees(700)],
  ['Can you make it 700?', bill, rupees(700)],
  ['actually 700', bill, rupees(700)],
  ['no, 700', bill, rupees(700)],
  ['700 not 500', bill, rupees(700)],
  ['change the amount to 2k', bill, rupees(2000)],
  ['change it from 500 to 700', bill, rupees(700)],
  ['make it -5', bill, rupees(-5)],
  ['use my savings account', bill, { source: 'savings' }],
  ['pay from savings instead', bill, { source: 'savings' }],
  ['pay Airtel instead', bill, { payee: 'Airtel' }],
  ['no, the shop one', bill, { connection: 'shop' }],
  ['pay the minimum instead', card, { amount: { kind: 'minimum' } }],
  ['make it 2 grams', gold, { amount: { kind: 'grams', tenThousandths: 20000 } }],
  ['send it to Rahul instead', transfer, { payee: 'Rahul' }],
  ['change the note to rent', transfer, { note: 'rent' }],
  ["sorry, it's 91234 56780", phone, { value: '9123456780' }],
  ['no, change my number to 9123456780', phone, { value: '9123456780' }],
  ['the IFSC should be SBIN0004321', payee, { ifsc: 'SBIN0004321' }],
])('“%s” edits the running task', (text, current, change) => {
  expect(readChange(text, current)).toStrictEqual(change);
});

test.each<[string, Request]>([
  ['pay Airtel 300', bill],
  ['also pay Airtel 300', bill],
  ['actually buy gold for 700', bill],
  ['actually send Rahul 700', bill],
  ['actually sell 2 grams', gold],
  ['send Rahul 700', transfer],
  ['actually change my phone to 9876543210', bill],
  ['increase it by 200', bill],
  ['make it 700 or 800', bill],
  ["don't make it 700", bill],
  ['make it 700 tomorrow', bill],
  ['make it 2 grams', bill],
  ['pay the minimum instead', bill],
  ['actually what is my balance', bill],
  ['no, hang on', transfer],
  ['No, Thanks', transfer],
  ['no', bill],
  ['change my email to a@example.com', phone],
  ['recharge 9123456780', phone],
])('“%s” is not an edit', (text, current) => {
  expect(readChange(text, current)).toBeUndefined();
});

test('a change of biller drops the old biller’s connection', () => {
  const current = { ...bill, connection: 'shop' };
  expect({ ...current, ...readChange('pay Airtel instead', current) }).toEqual({ type: 'BILL_PAY', payee: 'Airtel' });
});
