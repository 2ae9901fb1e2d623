import { expect, test } from 'vitest';
import { senseOf } from '../../../electron/bank/read/responses/sentences.ts';
import { doubtIn, offersAnother, otherSumsIn } from '../../../electron/bank/read/responses/small-print.ts';
import { money } from '../../../shared/money.ts';

test.each([
  ['refusal', 'Transaction failed. Please try again after some time.'],
  ['refusal', 'Payment declined. If your account was debited, the sum will be returned in two days.'],
  ['refusal', 'Insufficient funds. The most you can send today is ₹400.'],
  ['refusal', 'Your transaction has failed. Your account has not been debited.'],
  ['trouble', 'Something went wrong. Our team is looking into it.'],
  ['mixed', 'Instant transfer failed. The money is going by the slower route.'],
  ['mixed', 'This exceeds your daily limit. We will send it first thing tomorrow.'],
  ['mixed', 'SMS could not be delivered. रक्कम लवकरच खात्यातून वळती होईल.'],
  ['mixed', 'Thank you. That branch takes no credits this week.'],
  ['mixed', 'The amount exceeds the IMPS limit and has gone to a colleague for release.'],
  ['mixed', 'Instant transfer failed. You need not send it a second time.'],
  ['mixed', 'Request failed: we could not e-mail your receipt.'],
  ['mixed', 'Request submitted successfully. This is over your limit for today.'],
  ['mixed', 'The transfer was declined. We have put it in the next batch at no cost.'],
  ['refusal', 'The transfer was declined. No money was taken from you. It will not be tried again.'],
  ['done', 'Payment successful. You are now over your limit for today.'],
  ['done', 'Payment successful. Your balance is below the minimum.'],
  ['pending', 'Your request is received.'],
])('it is read as %s: %s', (kind, text) => {
  const messages = text.split(/(?<=\.) /);
  expect(senseOf(messages, messages, false)?.kind).toBe(kind);
});

test.each([
  [false, true, 'Please check the details once again before you confirm.'],
  [false, true, 'A payment cannot be undone. Do not press Back or pay again.'],
  [false, true, 'Money reaches most banks in a few minutes.'],
  [false, false, 'Transfer details'],
  [false, false, 'The sum will be taken from your savings account.'],
  [true, false, 'Priya has her money by now.'],
  [true, true, 'Would you like to send her the same again?'],
  [true, true, 'It goes out automatically in ten seconds.'],
  [true, true, 'If you do nothing it goes out tonight.'],
  [false, true, 'This page will expire automatically in five minutes.'],
  [true, true, 'Payment successful. Print a receipt?'],
])('doubt is %s where the page calls itself a review (%s) and says: %s', (doubts, worded, text) => {
  expect(doubtIn([text], worded)).toBe(doubts ? text : undefined);
});

test('an offer of one more payment is told from a warning of a duplicate', () => {
  expect(offersAnother(['Would you like to send her the same again?'])).toBe(true);
  expect(offersAnother(['You made a similar payment today.', 'Send it again?'])).toBe(false);
  expect(offersAnother(['Transfer summary'], 'Repeat this payment')).toBe(true);
  expect(offersAnother(['You are about to transfer this to another bank.'])).toBe(false);
  expect(offersAnother(['Repeat', 'Never'])).toBe(false);
});

test('a sentence that names other money is picked out, and a rule or a balance is not', () => {
  const [charge, ...others] = [
    'We add a handling charge of ₹5.90 to this.',
    'You are about to send ₹500 to Priya.',
    'Your balance after this will be ₹9,000.',
    'Transfers above ₹2,00,000 go by RTGS and take longer.',
  ];
  expect(otherSumsIn([charge, ...others], [money(500_00)])).toEqual([charge]);
});
