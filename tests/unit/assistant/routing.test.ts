import { describe, expect, test } from 'vitest';
import { Household } from '../tasks/household.ts';
import { routeTyped } from '../../../electron/assistant/answering.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import type { SlotQuestion } from '../../../electron/tasks/chat.ts';
import { minor } from '../../../shared/money.ts';
import type { Request, Slot } from '../../../shared/tasks/requests.ts';

const rupees = (whole: number) => ({ kind: 'exact', minor: minor(whole * 100) }) as const;
const asking = (slot: Slot, ...labels: string[]): SlotQuestion => ({
  slot,
  text: 'Which?',
  choices: labels.map((label) => ({ label, change: { [slot]: label } })),
});
const SAVINGS = 'Savings Account ••7733';
const WAITING = {
  amount: [asking('amount'), { type: 'TRANSFER', payee: 'Priya Sharma' }],
  payee: [asking('payee', 'Rahul Mehta', 'Rahul Verma', SAVINGS), { type: 'TRANSFER', payee: 'Rahul' }],
  source: [
    asking('source', 'Salary Account ••4821', SAVINGS),
    { type: 'TRANSFER', payee: 'Priya', amount: rupees(500) },
  ],
  connection: [asking('connection'), { type: 'BILL_PAY', payee: 'Tata Power' }],
  phone: [asking('value'), { type: 'PROFILE_UPDATE', field: 'phone' }],
  card: [
    {
      slot: 'amount',
      text: 'How much?',
      choices: [
        { label: 'Total due', detail: '₹9,000', change: { amount: { kind: 'due' } } },
        { label: 'Minimum due', detail: '₹450', change: { amount: { kind: 'minimum' } } },
        { label: 'Another amount', change: { amount: undefined } },
      ],
    },
    { type: 'CARD_PAY' },
  ],
} satisfies Record<string, [SlotQuestion, Request]>;

function route(waiting: keyof typeof WAITING, text: string) {
  const understood = understand(text);
  const [question, request] = WAITING[waiting];
  return routeTyped(text, understood.kind === 'requests' ? understood.requests : [], question, request);
}

describe('a message typed while a question is open', () => {
  test.each([
    ['amount', '500', { amount: rupees(500) }],
    ['amount', 'pay 500', { amount: rupees(500) }],
    ['amount', 'send 500 to Priya', { amount: rupees(500) }],
    ['payee', 'Mehta', { payee: 'Rahul Mehta' }],
    ['payee', 'the second one', { payee: 'Rahul Verma' }],
    ['payee', 'savings', { payee: SAVINGS }],
    ['payee', 'Mehta 700', { payee: 'Rahul Mehta', amount: rupees(700) }],
    ['payee', 'send 700 to Verma', { payee: 'Rahul Verma', amount: rupees(700) }],
    ['source', '7733', { source: SAVINGS }],
    ['source', 'from savings', { source: SAVINGS }],
    ['source', 'from savings, and make it 700', { source: SAVINGS, amount: rupees(700) }],
    ['connection', '900012345678', { connection: '900012345678' }],
    ['phone', '98765 43210', { value: '9876543210' }],
    ['card', 'minimum due', { amount: { kind: 'minimum' } }],
    ['card', 'another amount', { amount: undefined }],
    ['card', '450', { amount: rupees(450) }],
  ] as const)('about the %s, "%s" answers it', (waiting, text, change) => {
    expect(route(waiting, text)).toEqual({ kind: 'answer', change });
  });

  test.each([
    ['source', 'make it 700', { amount: rupees(700) }],
    ['source', 'make it 4821', { amount: rupees(4821) }],
    ['payee', 'from savings', { source: 'savings' }],
    ['amount', '500 from savings', { amount: rupees(500), source: 'savings' }],
    ['amount', 'send it to Rahul instead', { payee: 'Rahul' }],
    ['payee', 'send 700 to Verma from salary', { payee: 'Rahul Verma', amount: rupees(700), source: 'salary' }],
  ] as const)('about the %s, "%s" edits the task and loses no value', (waiting, text, change) => {
    expect(route(waiting, text)).toEqual({ kind: 'edit', change });
  });

  test.each([
    ['amount', 'Pay my Adani Power bill of 500'],
    ['amount', 'Send 900 to Rahul'],
    ['payee', 'buy 500 rupees of gold'],
    ['source', 'show my savings balance'],
    ['phone', 'change my email to a@example.com'],
  ] as const)('about the %s, "%s" is a new request', (waiting, text) => {
    expect(route(waiting, text).kind).toBe('replace');
  });

  test.each([
    ['amount', 'a fair bit'],
    ['amount', '500 or 600'],
    ['phone', '12'],
  ] as const)('about the %s, "%s" is asked again', (waiting, text) => {
    expect(route(waiting, text).kind).toBe('ask-again');
  });
});

test('an answer continues the same task to its payment', async () => {
  using home = new Household();
  await home.say('Send money to Priya');
  await home.say('500');
  await home.answer('approve');
  expect(home.tasks).toMatchObject([{ state: 'COMPLETED' }]);
  expect(home.bank.ledger).toMatchObject([{ payee: 'Priya Sharma', rupees: 500 }]);
});

test('a new request replaces the waiting task, and says so', async () => {
  using home = new Household();
  await home.say('Send money to Priya');
  await home.say('Send 900 to Rahul');
  await home.answer('approve');
  expect(home.said).toContain('I am dropping “Send money to Priya Sharma”');
  expect(home.tasks).toMatchObject([{ state: 'CANCELLED' }, { state: 'COMPLETED' }]);
  expect(home.bank.ledger).toMatchObject([{ payee: 'Rahul Mehta', rupees: 900 }]);
});

test('"stop" cancels the waiting task and closes its question', async () => {
  using home = new Household();
  await home.say('Send money to Priya');
  await home.say('stop');
  expect(home.tasks).toMatchObject([{ state: 'CANCELLED' }]);
  expect(home.assistant.state.openMessageId).toBeNull();
});

test('nothing typed in the chat approves', async () => {
  using home = new Household();
  await home.say('Send 500 to Priya');
  for (const text of ['yes', 'approve', 'go ahead']) await home.say(text);
  expect(home.current?.state).toBe('AWAITING_APPROVAL');
  expect(home.bank.ledger).toEqual([]);
});
