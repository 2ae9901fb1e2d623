import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPlanAsk } from '../../../electron/assistant/reading/plan/asks.ts';
import { figuresIn, wordsOf } from '../../../electron/assistant/reading/plan/figures.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';

const typesOf = (text: string) => {
  const read = understand(text);
  return read.kind === 'requests' ? read.requests.map(({ type }) => type) : [];
};

test.each([
  ['can you pull up my goals', 'show'],
  ['take me back to the household step', 'show'],
  ['why did you put nothing into investing?', 'why'],
  ['I now earn 1,25,000', 'figures'],
  ['our salary went up by 10k', 'figures'],
  ['new goal: MBA by 2029, 20 lakh', 'goal'],
  ['drop the wedding goal', 'remove-goal'],
  ['I took a personal loan of 3L at 13%, EMI 8k', 'debt'],
  ['old or new regime?', 'tax'],
  ['which loan should I clear first?', 'method'],
  ['is it better to pay off my home loan early or put the money in a SIP', 'what-if'],
  ['what happens if I lose my job', 'what-if'],
  ['will I have enough for retirement?', 'retirement'],
  ['karza kab tak utrega', 'debt-free'],
  ['do we carry on with the SIPs or not', 'sips'],
  ['let’s start the plan over', 'new'],
  ['am I on track?', 'progress'],
  ['recommend a good index fund', 'tip'],
  ['should I settle my credit card debt for less', 'professional'],
  ['go ahead and execute my plan', 'carry-out'],
  ['please carry my plan out', 'carry-out'],
  ['is mahine ka plan chalao', 'carry-out'],
  ['should I do this month’s plan?', 'preview'],
  ['do this month’s plan later', 'preview'],
  ['I did this month’s plan', 'preview'],
  ['never carry out my plan', 'preview'],
])('“%s” asks the plan for %s', (text, kind) => {
  expect(typesOf(text)).toEqual(['PLAN']);
  expect(readPlanAsk(wordsOf(text))?.kind).toBe(kind);
});

test.each([
  ['move 5000 to savings', ['TRANSFER']],
  ['pay off my loan EMI', ['BILL_PAY']],
  ['change my Jio plan', []],
  ['prepay 5000 on my credit card', ['CARD_PAY']],
  ['got my bonus, send 50000 to Priya', ['TRANSFER']],
  ['where should I go for dinner', []],
  ['pay Airtel 300 and show my plan', ['BILL_PAY', 'PLAN']],
  ['pay Airtel 300 and do this month’s plan', ['BILL_PAY', 'PLAN']],
])('“%s” is not lost to the plan', (text, types) => {
  expect(typesOf(text)).toEqual(types);
});

test('an amount is read whole, however it is written', () => {
  const forms = (thousands: number) => [
    `${thousands}k`,
    `${thousands / 100}L`,
    `₹${(1000 * thousands).toLocaleString('en-IN')}`,
    `Rs. ${thousands} thousand`,
  ];
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 999 }), (thousands) => {
      for (const form of forms(thousands))
        expect(figuresIn(wordsOf(`about ${form} a month`))).toMatchObject([
          { hundredths: thousands * 1e5, per: 'month' },
        ]);
    }),
    { seed: 8, numRuns: 50 },
  );
});
