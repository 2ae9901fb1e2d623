import { describe, expect, test } from 'vitest';
import { readAnswer } from '../../../electron/assistant/reading/answer.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';

const plain = (whole: number) => ({ kind: 'exact', minor: whole * 100 });
const usd = (whole: number) => ({ ...plain(whole), currency: 'USD' });
const IFSC = { accountNumber: '1234567890', ifsc: 'HDFC0001234' };

function reads(type: string, cases: [string, object][]) {
  test.each(cases)('reads “%s”', (text, values) => {
    expect(understand(text)).toEqual({ kind: 'requests', requests: [{ type, ...values }] });
  });
}

describe('an account given by number', () => {
  reads('TRANSFER', [
    ['transfer $25 to account 12456', { payee: '12456', amount: usd(25) }],
    ['transfer 25 from 12345 to 12456', { source: '12345', payee: '12456', amount: plain(25) }],
    ['Transfer $25 from account 12900 to account 13011', { source: '12900', payee: '13011', amount: usd(25) }],
    ['move 25 to 12900 from my checking account 12345', { source: '12345', payee: '12900', amount: plain(25) }],
    ['transfer from 12345 to 12456', { source: '12345', payee: '12456' }],
    ['transfer to account 12900', { payee: '12900' }],
    ['pay 40 to account 98765', { payee: '98765', amount: plain(40) }],
    ['move 25 to savings account 12456', { payee: '12456', amount: plain(25) }],
    ['transfer to my savings account 5000', { payee: 'savings', amount: plain(5000) }],
    ['send Priya 500 to 1500', { payee: 'Priya' }],
    ['send 500 to account number 1234567890, IFSC HDFC0001234', { ...IFSC, amount: plain(500) }],
    [
      'send 500 to Priya Sharma, account 1234567890, IFSC hdfc0001234',
      { ...IFSC, payee: 'Priya Sharma', amount: plain(500) },
    ],
    ['send 500 to 9876543210@ybl', { payee: '9876543210@ybl', amount: plain(500) }],
    ['pay priya.s@okhdfcbank 500', { payee: 'priya.s@okhdfcbank', amount: plain(500) }],
    ['send 500 to UPI id rahul99@paytm', { payee: 'rahul99@paytm', amount: plain(500) }],
    ['pay 500 to gas.agency@upi', { payee: 'gas.agency@upi', amount: plain(500) }],
  ]);

  test.each(['payee', 'source', 'connection'] as const)('a bare number answers for the %s', (slot) => {
    expect(readAnswer(slot, '12900', { type: 'BILL_PAY' })).toEqual({ value: { [slot]: '12900' } });
  });
});

describe('a firm', () => {
  reads('BILL_PAY', [
    ['pay 40 to Acme Water account 98765', { payee: 'Acme Water', connection: '98765', amount: plain(40) }],
    ['pay $40 to Acme Water from 12345', { payee: 'Acme Water', source: '12345', amount: usd(40) }],
    ["pay Joe's Plumbing $40", { payee: "Joe's Plumbing", amount: usd(40) }],
    ['pay $40 to Acme Inc', { payee: 'Acme Inc', amount: usd(40) }],
  ]);
});

describe('a rollover', () => {
  reads('ROLLOVER', [
    ['roll over my old 401(k) to my IRA', { payee: 'IRA' }],
    ['rollover my Acme 401k into the Roth IRA', { source: 'Acme', payee: 'Roth IRA' }],
    ['move my old 401k to the Rollover IRA please', { payee: 'Rollover IRA' }],
    [
      'Please roll my 401(k) from Acme Corp over to my Traditional IRA.',
      { source: 'Acme Corp', payee: 'Traditional IRA' },
    ],
    ['roll over my 401k', {}],
  ]);

  test.each([
    'how do I roll over my 401k?',
    'should I roll over my 401(k) to an IRA?',
    'what is a 401k rollover',
    'don’t roll over my 401k',
    'roll over my 401k tomorrow',
    'roll over half of my 401k to my IRA',
    'move $5,000 from my 401k to my IRA',
    'roll over my unused data',
  ])('“%s” starts nothing', (text) => {
    expect(understand(text).kind).toBe('reply');
  });
});
