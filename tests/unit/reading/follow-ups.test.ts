import { describe, expect, test } from 'vitest';
import { readAnswer } from '../../../electron/assistant/reading/answer.ts';
import { readChange } from '../../../electron/assistant/reading/change.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';

const rupees = (value: number) => ({ amount: { kind: 'exact', minor: value * 100 } });

describe('a follow-up', () => {
  test.each<[string, string, object?]>([
    ['do that again', 'again'],
    ['pay him again', 'again'],
    ['repeat the last payment please', 'again'],
    ['same again but 700', 'again', rupees(700)],
    ['once more, from savings', 'again', { source: 'savings' }],
    ['do the same for Rahul', 'again', { payee: 'Rahul' }],
    ['same as last month', 'again', { amount: { kind: 'as-before', when: 'last-month' } }],
    ['no, the other one', 'other'],
    ['not that one', 'other'],
    ['the other Rahul', 'other'],
    ['carry on', 'carry-on'],
    ['yes, continue', 'carry-on'],
    ['go on with the rest', 'carry-on'],
  ])('“%s” asks: %s', (text, asks, change) => {
    expect(understand(text)).toEqual({ kind: 'follow-up', asks, change });
  });

  test.each([
    'don’t do that again',
    'not again',
    'do that again tomorrow',
    'same again but 700 or 800',
    'same again but 200 more',
    'do it again if it fails',
    'say that again',
    'did I pay him again?',
    'pay Airtel again',
    'send 500 to Priya again',
    'don’t continue',
  ])('“%s” is none', (text) => {
    expect(understand(text).kind).not.toBe('follow-up');
  });
});

describe('a mark on a bill', () => {
  test.each([
    ['I paid Airtel elsewhere', 'Airtel', 'paid'],
    ['mark the gas bill as paid', 'gas', 'paid'],
    ['I have paid the Tata Power bill on GPay', 'Tata Power', 'paid'],
    ['my wife paid the water bill', 'water', 'paid'],
    ['Jio is on autopay', 'Jio', 'autopay'],
    ['I’ve set up auto-debit for LIC', 'LIC', 'autopay'],
    ['Jio is no longer on autopay', 'Jio', 'none'],
    ['mark airtel as unpaid', 'Airtel', 'none'],
  ])('“%s” marks %s: %s', (text, payee, mark) => {
    expect(understand(text)).toEqual({ kind: 'bill-mark', payee, mark });
  });

  test.each([
    'set up autopay for Jio',
    'put Jio on autopay',
    'turn off autopay for Jio',
    'is Jio on autopay?',
    'I haven’t paid Airtel',
    'don’t mark Airtel as paid',
    'I already paid Airtel last month',
    'I already paid Airtel but it still shows as due',
    'I already paid Jio, now pay Airtel',
  ])('“%s” marks nothing', (text) => {
    expect(understand(text).kind).not.toBe('bill-mark');
  });
});

describe('an amount as before', () => {
  const current = { type: 'TRANSFER', payee: 'Priya' } as const;

  test.each([
    ['same as last month', 'last-month'],
    ['what I paid last month', 'last-month'],
    ['the usual', 'last-time'],
    ['like last time', 'last-time'],
    ['the same amount as before', 'last-time'],
  ])('“%s” is read in a request, as an answer and as a change', (words, when) => {
    const amount = { kind: 'as-before', when };
    expect(understand(`send Priya ${words}`)).toEqual({ kind: 'requests', requests: [{ ...current, amount }] });
    expect(readAnswer('amount', words, current)).toEqual({ value: { amount } });
    expect(readChange(`no, make it ${words}`, current)).toEqual({ amount });
  });

  test.each(['double the usual', 'more than last time', 'the usual plus 200', 'same as last year', 'not the usual'])(
    '“%s” is asked about',
    (words) => {
      expect(understand(`transfer to Priya ${words}`).requests?.[0]?.amount).toBeUndefined();
      expect(readAnswer('amount', words, current)).toHaveProperty('problem');
    },
  );
});
