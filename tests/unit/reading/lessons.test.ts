import { describe, expect, test } from 'vitest';
import { lessonIn, readOffer } from '../../../electron/assistant/reading/lessons.ts';

const rupees = (whole: number) => ({ kind: 'exact', minor: whole * 100 });
const errand = (goal: string, whole?: number) => ({ type: 'ERRAND', goal, ...(whole && { amount: rupees(whole) }) });

describe('an offer to show', () => {
  test.each([
    'Let me show you',
    'I’ll show you.',
    'let me teach you',
    'Watch me!',
    'no, wait, let me show you how',
    'let me show you how it is done',
    'watch me do it',
    'main dikhata hoon',
    'ruko, main aapko karke dikhati hu',
    'मैं दिखाता हूँ',
    'मैं आपको सिखाती हूं।',
    'करके दिखाएँ',
  ])('“%s” names nothing', (text) => {
    expect(readOffer(text)).toEqual({ words: '' });
  });

  test.each([
    'show me my balance',
    'can you show me the bills',
    'don’t watch me',
    'send 500 to Priya with the note let me show you',
    'learn about mutual funds',
    'balance dikhao',
    'watch my spending',
  ])('“%s” is none', (text) => {
    expect(readOffer(text)).toBeUndefined();
  });

  test.each([
    ['Let me show you how to order a cheque book', errand('order a cheque book')],
    ['learn how to open an FD of 20000 for 2 years', errand('open an FD for 2 years', 20_000)],
    ['Let me show you how to redeem my reward points', errand('redeem my reward points')],
    ['let me teach you to donate 500 to PM Cares', errand('donate to PM Cares', 500)],
    ['let me show you how to renew the locker for 2000', errand('renew the locker', 2000)],
    ['let me show you how to surrender locker 42', errand('surrender locker 42')],
    ['let me show you how to raise my card limit to 50000', errand('raise my card limit to 50000')],
    ['Let me show you: I need 50 cheque leaves', errand('get 50 cheque leaves')],
    ['watch me send 500 to Priya', { type: 'TRANSFER', payee: 'Priya', amount: rupees(500) }],
    ['I’ll show you how to transfer money', { type: 'TRANSFER' }],
    ['let me show you how to check my balance', { type: 'BALANCE' }],
    ['Let me show you how to check my recent transactions', { type: 'TRANSACTIONS' }],
    ['let me show you how to check my bills due', { type: 'BILLS_DUE' }],
    ['let me show you how to sync', { type: 'SYNC' }],
    ['let me show you how to pay all my bills', { type: 'BILL_PAY' }],
    ['let me show you how to pay Airtel every month', { type: 'BILL_PAY', payee: 'Airtel' }],
    ['main dikhata hoon FD kaise kholte hain', errand('open FD')],
    ['FD kholna seekho', errand('open FD')],
    ['मैं दिखाती हूँ कि पैसे कैसे भेजते हैं', { type: 'TRANSFER' }],
    ['main aapko paise bhejna sikhata hoon', { type: 'TRANSFER' }],
  ])('“%s” is a lesson', (text, request) => {
    expect(lessonIn(readOffer(text)?.words ?? '')).toEqual({ ...request, teach: true });
  });

  test.each(['500', 'redeem '.repeat(50)])('“%s” is no name for an errand', (words) => {
    expect(lessonIn(words)).toBeUndefined();
  });
});
