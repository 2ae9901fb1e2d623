import { afterEach, beforeEach, expect, test } from 'vitest';
import { readFormAnswer } from '../../../electron/assistant/form-answers.ts';
import { readAnswer } from '../../../electron/assistant/reading/answer.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { workflowFor } from '../../../electron/tasks/catalogue.ts';
import { HINDI } from '../../../shared/locales/hi.ts';
import { speakIn } from '../../../shared/language.ts';
import { money } from '../../../shared/money.ts';
import { Household } from './household.ts';

beforeEach(() => speakIn('hi'));
afterEach(() => speakIn('en'));

const [amount, source] = [money(500_00), 'Salary ••4821 (₹9,000)'];

test.each([
  [
    'BILL_PAY',
    { amount, source, payee: 'Adani Power' },
    'Pay ₹500 to Adani Power from Salary ••4821',
    'Salary ••4821 से Adani Power को ₹500 का भुगतान करें',
  ],
  ['TRANSFER', { amount, payee: 'Priya' }, 'Send ₹500 to Priya', 'Priya को ₹500 भेजें'],
  ['GOLD_BUY', { amount, source }, 'Buy ₹500 of gold from Salary ••4821', 'Salary ••4821 से ₹500 का सोना खरीदें'],
  [
    'GOLD_SELL',
    { amount, source, grams: 500 },
    'Sell 0.05 g of gold for ₹500 into Salary ••4821',
    '₹500 में 0.05 ग्राम सोना बेचें और पैसे Salary ••4821 में जमा करें',
  ],
  [
    'ROLLOVER',
    { amount, source: 'Acme', payee: 'IRA' },
    'Roll over ₹500 from Acme to IRA',
    'IRA में Acme से ₹500 रोलओवर करें',
  ],
])('the sentence to approve for %s has each language’s own order', async (type, figures, english, hindi) => {
  const sentence = () => workflowFor({ type }).change.sentence(figures, { type });
  expect(sentence()).toBe(hindi);
  await speakIn('en');
  expect(sentence()).toBe(english);
});

test.each(['none', 'lost-after', 'lost-before', 'alters-amount', 'false-success'] as const)(
  'with the fault "%s" nothing but names is said in English',
  async (fault) => {
    using home = new Household();
    home.bank.fault = fault;
    await home.say('Send 500 to Priya');
    const { sentence, total, lines, notShown, warnings } = home.dialog.review;
    await home.answer('approve');
    await home.pass(60_000);
    const replies = home.assistant.state.messages.filter(({ role }) => role === 'assistant').map(({ text }) => text);
    const labels = [...lines, ...(home.tasks[0].receipt?.lines ?? [])].map(({ label }) => label);
    const shown = [sentence, total.words, ...notShown, ...warnings, ...labels, ...replies].join('\n');
    expect(shown.replace(/“[^”]*”/g, '').match(/\b[a-z]{2,}\b/g)).toBeNull();
  },
);

test.each([
  ['hi', 'en', 'lost-after', 'It went through.', 1],
  ['en', 'hi', 'lost-after', 'यह हो गया है।', 1],
  ['en', 'hi', 'alters-amount', 'पैसों का कोई लेन-देन नहीं हुआ।', 0],
] as const)('a payment begun in %s is settled in %s after "%s"', async (first, second, fault, ending, rows) => {
  using home = new Household();
  home.bank.fault = fault;
  await speakIn(first);
  await home.say('Send 500 to Priya');
  await speakIn(second);
  await home.answer('approve');
  await home.pass(60_000);
  expect(home.tasks[0].outcome).toContain(ending);
  expect(home.bank.ledger).toHaveLength(rows);
});

test('“yes” answers a question whose buttons are in Hindi', () => {
  const choices = [
    { label: 'हाँ', value: 'Yes' },
    { label: 'नहीं', value: 'No' },
  ];
  expect(readFormAnswer('yes', choices)).toEqual({ answer: 'हाँ' });
});

test.each([
  'Pay my Adani Power bill in full',
  'What bills are due?',
  'What is my balance?',
  'Transfer 2000 to Priya Sharma',
  'Sync my transactions',
  'Where did my money go last month?',
  'Make a plan for my money',
])('the welcome’s example “%s” asks for the same in Hindi', (english) => {
  expect(understand(english)).toMatchObject({ kind: 'requests' });
  // A question keeps the words that it was asked in.
  const meaningOf = (text) => understand(text).requests.map((request) => ({ ...request, question: undefined }));
  expect(meaningOf(HINDI.get(english))).toMatchObject(meaningOf(english));
});

test('a reminder is the same in Hindi', () => {
  const english = 'Remind me to pay Airtel on the 5th';
  expect(understand(english)).toMatchObject({ schedule: { remindOnly: true } });
  const { schedule } = understand(english);
  expect(understand('5 तारीख को Airtel का बिल भरने की याद दिलाना').schedule).toEqual({
    ...schedule,
    words: expect.any(String),
  });
});

test.each([
  ['amount', 'BILL_PAY'],
  ['amount', 'CARD_PAY'],
  ['field', 'PROFILE_UPDATE'],
])('each word that the hint for the %s of %s quotes is understood', (slot, type) => {
  const quoted = readAnswer(slot, 'xyz', { type }).problem.match(/(?<=“)[^”]+/g);
  expect(quoted).not.toBeNull();
  for (const word of quoted) expect(readAnswer(slot, word, { type })).toHaveProperty('value');
});
