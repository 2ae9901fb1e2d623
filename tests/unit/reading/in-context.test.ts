import { expect, test } from 'vitest';
import { routeTyped } from '../../../electron/assistant/answering.ts';
import { sameFor } from '../../../electron/assistant/follow-ups.ts';
import { readAnswer } from '../../../electron/assistant/reading/answer.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { matchChoice } from '../../../electron/bank/find/choices.ts';

const TODAY = '2027-01-01';
const rupees = (whole) => ({ kind: 'exact', minor: whole * 100 });

test.each([
  ['If it is no trouble, please pay my Jio bill.', { payee: 'Jio' }],
  [
    'Last Holi I gave Meena 500. I would like to give her 700. Please send it.',
    { payee: 'Meena', amount: rupees(700) },
  ],
  ['Vikram Rao paid the milkman for me. Please return his Rs 90.', { payee: 'Vikram Rao' }],
  ['tata power for the office, pay it', { payee: 'Tata Power', connection: 'office' }],
  ['recharge papas phone', { payee: 'mobile', connection: 'papas' }],
  ['airtel ka bill aaj hi bhar do, kal last date hai', { payee: 'Airtel' }],
  ['mera phone number badal ke 9812345670 kar do', { value: '9812345670' }],
])('“%s” is read whole', (text, request) => {
  expect(understand(text, TODAY)).toMatchObject({ requests: [request] });
});

test('“not today” beside another day schedules, and by itself refuses', () => {
  expect(understand('send Priya 500 tomorrow, not today', TODAY).schedule.timing.date).toBe('2027-01-02');
  expect(understand('send Priya 500, not today', TODAY).kind).toBe('reply');
});

test('“provided” is a condition, and its figure is not the amount', () => {
  expect(understand('Provided there is over 9,000 in savings, send 600 to Priya', TODAY)).toMatchObject({
    onCondition: [{ amount: rupees(600) }],
  });
});

test('an amount is carried over only where the words say so', () => {
  const last = { type: 'TRANSFER', payee: 'Sunita', amount: rupees(600) };
  const values = { asks: 'same-for', change: { payee: 'Priya' } };
  expect(sameFor(last, 'utna hi priya ko bhi', values).amount).toEqual(rupees(600));
  expect(sameFor(last, 'and Priya', values).amount).toBeUndefined();
});

test('an answer may muse on its amount', () => {
  expect(readAnswer('amount', 'Two thousand will do, I guess.', { type: 'TRANSFER' }).value.amount).toEqual(
    rupees(2000),
  );
});

test('an initial tells namesakes apart', () => {
  const payees = [{ label: 'Rahul Verma' }, { label: 'Rahul Mehta' }];
  expect(matchChoice('rahul m', payees)).toEqual({ kind: 'one', choice: payees[1] });
  expect(matchChoice('rahul k', payees).kind).toBe('unsure');
});

test.each([
  ['pay whatever is due by the 10th', { dueByDay: { day: 10 } }],
  ['pay all bills due before 12 Feb', { dueByDay: { day: 11, month: 2 } }],
  ['15 tarikh tak ke saare bill bhar do', { dueByDay: { day: 15 } }],
  ['pay all the electricity bills except the shop', { only: ['electricity'], except: ['shop'] }],
  ['pay all bills but skip Tata Power Shop', { except: ['Tata Power Shop'] }],
  ['pay all bills xcept lic', { except: ['LIC'] }],
  ['pay all three electricity bills and the water bill', { only: ['electricity', 'water'] }],
])('“%s” keeps its limit, and has no amount', (text, limits) => {
  expect(understand(text, TODAY).requests).toEqual([{ type: 'BILL_PAY', dueBy: 'any', ...limits }]);
});

test.each(['pay all bills witout lic', 'pay all my bills barring jio', 'pay all bills 10th'])(
  '“%s” has a limit that was not read, so it pays nothing',
  (text) => expect(understand(text, TODAY).kind).toBe('reply'),
);

test.each([
  [
    'Vikram Rao paid 640 for my tablets. Please return that amount to him.',
    { payee: 'Vikram Rao', amount: rupees(640) },
  ],
  ['Vikram says he sent me 2000, has it come?', { sought: { asks: 'arrived', party: 'Vikram', minor: 2000_00 } }],
  ['Save my aunt as a payee: Kavya Iyer, 123456789012, ICIC0001234', { payee: 'Kavya Iyer' }],
  ['show zomato transactions in November', { sought: { party: 'zomato', period: { from: '2026-11-01' } } }],
])('“%s” drops nothing', (text, request) => {
  expect(understand(text, TODAY).requests).toMatchObject([request]);
});

test.each(['show more transactions', 'read back my last ten transactions'])('“%s” names no shop', (text) => {
  expect(understand(text, TODAY).requests).toEqual([{ type: 'TRANSACTIONS' }]);
});

test('words with no number in them are not taken for an address', () => {
  expect(understand('I need to change my address in the bank’s records. Please help me.', TODAY).requests).toEqual([
    { type: 'PROFILE_UPDATE', field: 'address' },
  ]);
});

test.each(['all three', 'both', 'all of them please'])('“%s” answers “which biller?” with every such bill', (text) => {
  expect(routeTyped(text, [], { slot: 'payee', text: '' }, { type: 'BILL_PAY', payee: 'electricity' })).toEqual({
    kind: 'replace',
    requests: [{ type: 'BILL_PAY', dueBy: 'any', only: ['electricity'] }],
  });
});
