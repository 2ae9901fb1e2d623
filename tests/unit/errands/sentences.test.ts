import { expect, test } from 'vitest';
import { understand } from '../../../electron/assistant/reading/understand.ts';

const requestsIn = (text: string) => understand(text).requests ?? [];

test.each<[string, string, number?]>([
  ["Download last month's statement.", "download last month's statement"],
  ['download my statement from 1 April to 30 April', 'download my statement from 1 April to 30 April'],
  ['Could you order a cheque book of 25 leaves, please?', 'order a cheque book of 25 leaves'],
  ["don't forget to order a cheque book", 'order a cheque book'],
  ['I need a new cheque book', 'get a new cheque book'],
  ['turn on international use for my debit card', 'turn on international use for my debit card'],
  ['add Priya as nominee', 'add Priya as nominee'],
  ['what are my fixed deposits?', 'what are my fixed deposits'],
  ['Open a fixed deposit of ₹50,000 for 12 months', 'open a fixed deposit for 12 months', 50_000],
  ['make a 2 year FD of 1 lakh', 'make a 2 year FD', 100_000],
  ['open an FD of 50000 at 7%', 'open an FD at 7%', 50_000],
  ['set up an FD of 5k with monthly payout', 'set up an FD with monthly payout', 5000],
  ['start a recurring deposit of 2000 every month', 'start a recurring deposit', 2000],
  ['add 5000 to my PPF', 'add to my PPF', 5000],
])('“%s” is an errand', (text, goal, rupees) => {
  const requests = requestsIn(text).map(({ type, goal, amount }) => [type, goal, amount && amount.minor / 100]);
  expect(requests).toEqual([['ERRAND', goal, rupees]]);
});

test.each([
  'open a fixed deposit of 5000 or 6000',
  'open a fixed deposit of about 5000',
  'close FD 123456',
  'break my FD of ₹50,000',
  'show my FD 2',
  'raise my card limit to ₹2,00,000',
])('“%s” gives no amount to move, and keeps its figures in the goal', (text) => {
  expect(requestsIn(text)).toEqual([{ type: 'ERRAND', goal: text }]);
});

test.each([
  ['make a card payment of 500', 'CARD_PAY'],
  ['get my credit card bill paid', 'CARD_PAY'],
  ['recharge my FASTag for 500', 'BILL_PAY'],
  ['recharge my Jio for 239 with my credit card', 'BILL_PAY'],
  ['make a transfer of 5000 to Priya from my FD', 'TRANSFER'],
  ['send Priya 500 for the cheque book', 'TRANSFER'],
  ['change my address to 12 MG Rd', 'PROFILE_UPDATE'],
  ['show my statement', 'TRANSACTIONS'],
])('“%s” stays with its workflow', (text, type) => {
  expect(requestsIn(text).map((request) => request.type)).toEqual([type]);
});

test.each([
  'get gold worth 500 with my debit card',
  'update my phone number for alerts to 98765 43210',
  'I need a transfer of 500 to Priya for the locker',
  'add Ravi Kumar account 123456789012 IFSC HDFC0001234 for the locker',
  'change it to my credit card',
])('“%s” only mentions something that an errand could be about', (text) => {
  expect(requestsIn(text).filter(({ type }) => type === 'ERRAND')).toEqual([]);
});

test.each([
  ["don't order a cheque book", 'negated'],
  ["order a cheque book, actually don't", 'negated'],
  ['how do I open a fixed deposit?', 'money-question'],
  ['order a cheque book tomorrow', 'recurring'],
  ['open a fixed deposit of 5000 next week', 'recurring'],
  ['open an FD of 5000 every month', 'recurring'],
  ['download my statement every month', 'recurring'],
  ['open an FD if rates go up', 'unsupported'],
  ['he said order a cheque book', 'unknown'],
  ['set my debit card PIN to 1234', 'unsupported'],
  ['order a pizza', 'unknown'],
])('“%s” starts nothing', (text, topic) => {
  expect(understand(text)).toMatchObject({ kind: 'reply', topic });
});

test('an errand and a payment in one message are both read, in either order', () => {
  const [payment, errand] = [requestsIn('pay Airtel 300'), requestsIn('order a cheque book')];
  expect(requestsIn('pay Airtel 300 and order a cheque book')).toEqual([...payment, ...errand]);
  expect(requestsIn('order a cheque book and pay Airtel 300')).toEqual([...errand, ...payment]);
});
