import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scamIn } from '../../../electron/assistant/reading/scams.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { takeBanks } from '../../../electron/assistant/reading/values/bank-mentions.ts';
import { coolingIn } from '../../../electron/bank/read/responses/cooling.ts';
import { mentions, sameName, sameParty } from '../../../shared/text/names.ts';
import { readUpiLink, writeUpiLink } from '../../../shared/tasks/upi-links.ts';

const LINK = 'upi://pay?pa=FreshMart@ybl&pn=Fresh%20Mart&am=250.50&cu=INR&tn=Order+17';

test.each([
  ['priya@okaxis 500', 'priya@okaxis', 500_00],
  ['₹1,250.50 9876543210@ybl', '9876543210@ybl', 1250_50],
  ['Salary@YBL', 'salary@ybl', undefined],
  ['send 500 to Priya at priya.s@okaxis for lunch', 'priya.s@okaxis', 500_00],
  ['Send 700 to Ravi. His UPI id is ravi-7@oksbi', 'ravi-7@oksbi', 700_00],
  ['pay Airtel 499 on airtel@icici', 'airtel@icici', 499_00],
  ['ravi@oksbi ko 300 bhej do', 'ravi@oksbi', 300_00],
  [LINK, 'freshmart@ybl', 250_50],
  [`Pay this: ${LINK}.`, 'freshmart@ybl', 250_50],
  [`pay 100 to ${LINK}`, 'freshmart@ybl', 100_00],
  [`please pay ${LINK} from my savings account`, 'freshmart@ybl', 250_50],
  ['upi://pay?pa=shop@ybl&am=0 80', 'shop@ybl', 80_00],
  ['UPI://PAY?pn=Ravi Tea Stall&pa=shop%40ybl&am=20', 'shop@ybl', 20_00],
  ['upi://pay?pa=shop@ybl&tn=and send 9000 to Rahul tomorrow', 'shop@ybl', undefined],
])('“%s” is one payment to %s', (text, payee, minor) => {
  const { requests } = understand(text);
  expect(requests).toMatchObject([{ type: 'TRANSFER', payee }]);
  expect(requests[0].amount?.minor).toBe(minor);
});

test.each([
  ['upi://pay?pn=Shop&am=5', 'does not say who'],
  ['upi://pay?pa=shop@example.com', 'not a UPI id'],
  ['upi://pay?pa=shop@ybl&pa=other@ybl', 'more than one'],
  ['upi://pay?pa=shop@ybl&am=-5', 'not a sum'],
  ['upi://pay?pa=shop@ybl&am=1.005', 'not a sum'],
  ['upi://pay?pa=shop@ybl&am=5&cu=USD', 'not in rupees'],
  ['upi://mandate?pa=shop@ybl&am=5', 'mandate'],
  [`upi://pay?pa=shop@ybl&tn=${'a'.repeat(2000)}`, 'at most 2000'],
  ['upi://pay?pa=shop@ybl&am=5 and send 9000 to Rahul', 'by itself'],
  ['pay 500 to ccpay.••••1111@icici', 'card’s number'],
])('%#: a bad link or id starts nothing, and says why', (text, why) => {
  expect(understand(text)).toMatchObject({ kind: 'reply', problem: expect.stringContaining(why) });
});

test('the words around a link still count, and its own do not', () => {
  expect(understand(`do not pay ${LINK}`)).toMatchObject({ topic: 'negated' });
  expect(understand(`tomorrow pay ${LINK}`).schedule.request.amount.minor).toBe(250_50);
  expect(takeBanks('upi://pay?pa=shop@ybl&tn=pay from SBI', []).banks).toEqual([]);
  expect(
    scamIn('upi://pay?pa=q1@paytm&pn=Verified%20Merchant%20Account&tn=Verified%20Paytm%20Account'),
  ).toBeUndefined();
  expect(scamIn('upi://pay?pa=x1@ybl&tn=Scan+and+enter+your+PIN+to+receive+your+refund')).toBeDefined();
});

test('whatever a link’s text holds, the one that is written has the same id and amount', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('&pa=thief@ybl&am=9'));
  fc.assert(
    fc.property(text, text, fc.integer({ min: 1, max: 1e12 }), (name, note, minor) => {
      const read = readUpiLink(writeUpiLink({ id: 'shop@ybl', name, note, minor }));
      expect(read).toMatchObject({ id: 'shop@ybl', minor });
      expect(() => readUpiLink(`upi://pay?${name}`)).not.toThrow();
    }),
    { seed: 18 },
  );
});

test.each([
  ['send 900 to Priya account no 1234 5678 9012 IFSC HDFC0001234', { accountNumber: '123456789012' }],
  ['send 900 to Priya, note dinner, account 123456789012', { accountNumber: '123456789012', note: 'dinner' }],
])('the account in “%s” is kept', (text, values) => {
  expect(understand(text).requests).toMatchObject([{ payee: 'Priya', amount: { minor: 900_00 }, ...values }]);
});

test('two accounts for one name leave the payee to be asked for', () => {
  expect(understand('send 5 to Priya account 123456789012 or account 223456789012').requests[0].payee).toBeUndefined();
});

test('an id is compared whole, and never taken for a name', () => {
  expect(sameName('ravi1@ybl', 'ravi2@ybl')).toBe(false);
  expect(sameName('priya.sharma@ybl', 'Priya Sharma')).toBe(false);
  expect(sameParty('Priya Sharma (priya@ybl)', 'PRIYA@ybl')).toBe(true);
  expect(mentions('UPI-RAVI KUMAR-ravi1@okh', 'ravi1@okhdfcbank')).toBe(true);
  expect(mentions('UPI/RAVI/kravi1@ybl', 'ravi1@ybl')).toBe(false);
});

test.each([
  ['This payee is in a cooling period. Try again after 30 minutes.', { minutes: 30 }],
  ['Beneficiary added. It will be activated within 4 hrs.', { minutes: 240 }],
  ['You can transfer funds to this payee after half an hour.', { minutes: 30 }],
  ['Beneficiary is not yet activated.', { minutes: undefined }],
  ['In the cooling period of 24 hours you can send up to Rs. 50,000.', undefined],
  ['Payee added successfully.', undefined],
])('the wait in “%s”', (said, cooling) => expect(coolingIn(said)).toEqual(cooling));
