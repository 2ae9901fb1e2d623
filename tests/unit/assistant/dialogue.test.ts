import { describe, expect, test, vi } from 'vitest';
// First, so that its fake timers are in place before the product's modules load.
import { Household } from '../tasks/household.ts';
import { patternOf } from '../../../electron/assistant/dialogue/reader.ts';
import { sameFor, withLastPayee } from '../../../electron/assistant/follow-ups.ts';
import { readWithModel, wantsModel } from '../../../electron/assistant/model/reading.ts';
import { readSameFor } from '../../../electron/assistant/reading/follow-ups.ts';
import { tokenize } from '../../../electron/assistant/reading/tokens.ts';
import { withinLimits } from '../../../electron/tasks/steps/bills/bills-to-pay.ts';
import { forgetWords, MAX_REMEMBERED, rememberWords, usersWords } from '../../../electron/tasks/memory/users-words.ts';
import { money } from '../../../shared/money.ts';

// Which words the classifier is unsure of changes with every fit.
vi.mock('../../../electron/assistant/reading/meanings.ts', async (original) => {
  const meanings = await original<typeof import('../../../electron/assistant/reading/meanings.ts')>();
  const unsure = { meaning: 'transfer', chance: 0.4, isSure: false, readings: ['transfer', 'rollover', 'spending'] };
  return { ...meanings, judge: (text) => (/\bchai\b/.test(text) ? unsure : meanings.judge(text)) };
});

const rupees = (whole) => ({ kind: 'exact', minor: whole * 100 });
const last = (home) => home.assistant.state.messages.at(-1);
const buttons = (home) => last(home).card.suggestions;
const press = (home, label) => home.say(buttons(home).find((button) => button.label === label).says);
const UNSURE = '300 Priya, chai';

async function pay(home, ...texts) {
  for (const text of texts) await home.say(text);
  await home.answer('approve');
}

test('a bare amount changes a rejected payment only as the very next message', async () => {
  using home = new Household();
  await home.say('send 300 to Rahul Mehta');
  await home.answer('reject');
  await home.say(UNSURE);
  await home.say('two thousand');
  expect([home.tasks.length, home.dialog]).toEqual([1, undefined]);
});

describe('an unsure message', () => {
  test.each(['Send ₹300 to Priya', 'the first one'])(
    'starts nothing until “%s” takes up its reading',
    async (answer) => {
      using home = new Household();
      await home.say(UNSURE);
      const labels = ['Send ₹300 to Priya', expect.stringContaining('Show what I spent'), 'None of these'];
      expect(buttons(home).map(({ label }) => label)).toEqual(labels);
      expect(home.tasks).toEqual([]);
      await pay(home, answer);
      expect(home.bank.ledger).toMatchObject([{ payee: 'Priya Sharma', rupees: 300 }]);
    },
  );

  test('is not asked about again, with any amount or after a restart, until it is forgotten', async () => {
    using home = new Household();
    await pay(home, UNSURE, 'the first one');
    home.crash();
    await pay(home, '₹1,450 priya, chai');
    expect(home.bank.ledger.map(({ rupees }) => rupees)).toEqual([300, 1450]);
    forgetWords(home.store, home.site);
    await home.say(UNSURE);
    expect(last(home).text).toContain('not sure what you mean');
  });

  test('that is turned down teaches nothing, and its offer does not outlast the next message', async () => {
    using home = new Household();
    await home.say(UNSURE);
    await press(home, buttons(home).at(-1).label);
    for (const text of [UNSURE, 'thanks', 'yes', 'the first one']) await home.say(text);
    expect([home.tasks, usersWords(home.store, home.site).readings]).toEqual([[], []]);
  });

  test('gets its readings in words through the API', () => {
    using home = new Household();
    const reply = home.assistant.remote.send({ via: 'api', id: 'local' }, UNSURE);
    expect(reply).toMatchObject({ result: 'nothing', said: [expect.stringContaining('“Send ₹300 to Priya”')] });
  });

  test('is remembered without its figures, and only so many are', () => {
    using home = new Household();
    expect(patternOf('Ravi Rs. 1,200.50 a/c 99887766!')).toBe('ravi # a c #');
    for (let at = 0; at <= MAX_REMEMBERED; at++)
      rememberWords(home.store, home.site, 'readings', { words: `words ${at}`, meaning: 'balance' });
    const { readings } = usersWords(home.store, home.site);
    expect([readings.length, readings[0].words]).toEqual([MAX_REMEMBERED, 'words 1']);
  });
});

test('“yes” takes up a lone offer, and never an Undo', async () => {
  using home = new Household();
  for (const text of ['Send 500 to Priya every Friday', 'yes']) await home.say(text);
  expect(home.scheduler.schedules.all).toHaveLength(1);
  const card = { kind: 'suggestions', suggestions: [{ label: 'Balance', says: 'Show my balance', onYes: true }] };
  home.store.messages.add({ mode: 'practice', role: 'assistant', text: 'Is it this?', card });
  await home.say('yes');
  await home.pass(5000);
  expect(home.tasks).toMatchObject([{ request: { type: 'BALANCE' } }]);
});

test.each([
  ['What can you do?', 'always ask'],
  ['what is the weather today', 'only with your bank'],
  ['how do I import a statement?', 'Money screen'],
  ['is this app safe?', 'encrypted'],
  ['get 1500 from priya', 'cannot ask anyone for money yet'],
  ['priya owes me 3000', 'cannot yet keep a note'],
])('“%s” gets a short answer with a button, and starts nothing', async (text, answer) => {
  using home = new Household();
  await home.say(text);
  expect(last(home).text).toContain(answer);
  expect(last(home).text).not.toContain('401');
  expect(buttons(home)).not.toHaveLength(0);
  expect(home.tasks).toEqual([]);
});

test('the language and the text size change on request, also while a question is open', async () => {
  using home = new Household();
  for (const text of ['Send money to Priya', 'hindi mein baat karo', 'Larger text']) await home.say(text);
  expect([home.controls.speak.mock.calls, home.controls.stepTextSize.mock.calls]).toEqual([[['hi']], [[1]]]);
  await pay(home, '500');
  expect(home.bank.ledger).toMatchObject([{ rupees: 500 }]);
});

describe('nothing that was said is dropped:', () => {
  test('a clause that was not acted on is quoted', async () => {
    using home = new Household();
    await home.say('Send 500 to Priya. Lock the app.');
    expect(home.said).toContain('I have done nothing about “Lock the app');
  });

  test('a condition starts nothing, even after a “yes”, until the user says to do it anyway', async () => {
    using home = new Household();
    const text = 'Send 2000 to Priya if my salary has come';
    for (const each of [text, 'yes', text]) await home.say(each);
    expect(home.tasks).toEqual([]);
    await press(home, 'Do it now anyway: Send ₹2,000 to Priya');
    await home.answer('approve');
    expect(home.bank.ledger).toMatchObject([{ payee: 'Priya Sharma', rupees: 2000 }]);
  });

  test.each([
    ['send 3000 to Priya Sharma a/c 99887766554433 IFSC KKBK0000958', 'does not show the account'],
    ['send 3000 to Priya on 9876501234', 'takes no phone number'],
  ])('“%s” is asked about before the saved payee is paid', async (text, why) => {
    using home = new Household();
    await home.say(text);
    expect([home.dialog, last(home).text]).toEqual([undefined, expect.stringContaining(why)]);
    home.assistant.choose(last(home).id, 0);
    await home.pass(1000);
    await home.answer('approve');
    expect(home.bank.ledger).toMatchObject([{ payee: 'Priya Sharma', rupees: 3000 }]);
  });

  test.each([
    [{ except: ['Jio'] }, ['Adani Power', 'HDFC Credit Card']],
    [{ except: ['card', 'electricity'] }, ['Jio Postpaid']],
    [{ underMinor: 1000_00 }, ['Jio Postpaid']],
  ])('paying all bills honours %j', (limits, paid) => {
    const listed = Object.entries({ 'Adani Power': 1000, 'Jio Postpaid': 399, 'HDFC Credit Card': 9000 }).map(
      ([biller, sum]) => ({ bill: { biller, amount: money(sum * 100) }, leftOut: undefined }),
    );
    const kept = withinLimits(listed, { type: 'BILL_PAY', dueBy: 'any', ...limits }).filter(({ leftOut }) => !leftOut);
    expect(kept.map(({ bill }) => bill.biller)).toEqual(paid);
  });

  test('a model is not asked about small talk or a condition, and adds no payment beside a “don’t”', async () => {
    for (const reply of [
      { topic: 'unknown', meaning: 'off-topic' },
      { topic: 'unknown', meaning: 'background' },
      { topic: 'unsupported', onCondition: [] },
    ])
      expect(wantsModel({ kind: 'reply', ...reply })).toBe(false);
    const own = { kind: 'requests', requests: [{ type: 'BALANCE' }], unsure: true, unread: ['Wibble'] };
    const blank = { payee: null, amount: null, when: null, field: null };
    const requests = [
      { ...blank, type: 'BALANCE' },
      { ...blank, type: 'TRANSFER', payee: 'Priya' },
    ];
    const message = { text: 'Show my balance. Do not send 500 to Priya. Wibble', own, mode: 'practice' };
    const model = { ask: async () => ({ requests, generalQuestion: false }) };
    expect(await readWithModel(model, message, new AbortController().signal)).toEqual(own);
  });
});

describe('a follow-up', () => {
  const bill = { type: 'BILL_PAY', payee: 'Tata Power', connection: '900012345678', amount: rupees(500) };
  const spent = { type: 'SPENDING', query: { asks: 'total', subject: 'fuel' } };
  const may = expect.objectContaining({ from: '2026-05-01', to: '2026-05-31' });

  test.each([
    [bill, 'and the gas one', { type: 'BILL_PAY', payee: 'gas' }],
    [bill, 'and the credit card', { type: 'CARD_PAY' }],
    [bill, 'and 700 to Rahul', { type: 'TRANSFER', payee: 'Rahul', amount: rupees(700) }],
    [bill, 'what about last month', undefined],
    [spent, 'what about last month', { type: 'SPENDING', query: { asks: 'total', subject: 'fuel', period: may } }],
    [spent, 'and groceries', { type: 'SPENDING', query: { asks: 'total', subject: 'groceries' } }],
    [{ type: 'BALANCE' }, 'and savings', { type: 'BALANCE', source: 'savings' }],
    [{ type: 'TRANSACTIONS' }, 'and last month', { type: 'SPENDING', query: { asks: 'breakdown', period: may } }],
    [{ type: 'BILLS_DUE', payee: 'Jio' }, 'and Airtel', { type: 'BILLS_DUE', payee: 'Airtel' }],
    [undefined, 'and the gas one', undefined],
  ])('after %j, “%s”', (before, text, request) => {
    expect(sameFor(before, text, readSameFor(tokenize(text), '2026-06-10'))).toEqual(request);
  });

  test('borrows the last payee only where it says so, and only for a while', async () => {
    using home = new Household();
    await pay(home, 'Send 500 to Rahul');
    await pay(home, 'send him 2,500');
    expect(home.bank.ledger.at(-1)).toMatchObject({ payee: 'Rahul Mehta', rupees: 2500 });
    await home.pass(31 * 60_000);
    await home.say('send him 700');
    expect(last(home).text).toContain('Who shall I send it to?');
  });

  test.each([
    [{ type: 'SPENDING', query: { asks: 'total', subject: 'Rahul' } }, 'TRANSFER', 'Rahul'],
    [{ type: 'BILLS_DUE', payee: 'Adani' }, 'BILL_PAY', 'Adani'],
    [{ type: 'BILLS_DUE', payee: 'Adani' }, 'TRANSFER', undefined],
    [{ type: 'SPENDING', query: { asks: 'total', subject: 'fuel' } }, 'TRANSFER', undefined],
  ])('after the question %j, “him” or “it” in a %s is %s', (before, type, payee) => {
    expect(withLastPayee({ type }, before).payee).toBe(payee);
  });

  test('to a question about a payment pays nobody', async () => {
    using home = new Household();
    await pay(home, 'Send 500 to Priya');
    for (const text of ['has my payment to Priya gone through?', 'and Rahul?']) await home.say(text);
    expect(home.tasks).toHaveLength(1);
  });
});

test('“did she get it?” is answered from the record of that payment', async () => {
  using home = new Household();
  await pay(home, 'Send 500 to Priya');
  await home.say('Send 900 to Rahul');
  await home.answer('reject');
  await home.say('has my payment to Priya gone through?');
  expect(last(home).text).toMatch(/Send ₹500 to Priya Sharma” went through.*cannot see the payee’s account/);
  await home.say('has my payment to Rahul gone through?');
  expect(last(home).text).toMatch(/Send ₹900 to Rahul Mehta.*No money moved/);
  await home.say('has my payment to Neha gone through?');
  await home.pass(8000);
  expect(last(home).text).toContain('I found nothing for “Neha”');
});

describe('schedules', () => {
  test('a reminder with no day asks for one', async () => {
    using home = new Household();
    await home.say('remind me to pay Airtel');
    expect(last(home).text).toContain('When shall I remind you?');
    await home.say('on the 20th');
    expect(home.scheduler.schedules.all).toMatchObject([{ remindOnly: true, timing: { date: '2026-06-20' } }]);
  });

  test('are listed and changed in words that do not say “schedule”', async () => {
    using home = new Household();
    await home.say('send 25000 to Priya for rent on the 1st of every month');
    await home.say('whats scheduled');
    expect(last(home).card.kind).toBe('table');
    await home.say('change the rent to 27000');
    expect(home.scheduler.schedules.all).toMatchObject([{ request: { amount: rupees(27000) } }]);
  });

  test('a new sum in other words is one press away', async () => {
    using home = new Household();
    await home.say('send 25000 to Priya for rent on the 1st of every month');
    await home.say('the rent went up, make Priya’s monthly payment 27000');
    await press(home, 'Make it ₹27,000');
    expect(home.scheduler.schedules.all).toMatchObject([{ request: { amount: rupees(27000) } }]);
  });

  test('a change that names none asks which, and changes nothing by itself', async () => {
    using home = new Household();
    for (const text of ['Send 500 to Priya every Friday', 'Send 900 to Rahul every Monday']) await home.say(text);
    await home.say('edit schedule');
    await press(home, 'Send ₹900 to Rahul, every Monday');
    await press(home, 'Pause it');
    const paused = home.scheduler.schedules.all.filter(({ paused }) => paused);
    expect(paused).toMatchObject([{ request: { payee: 'Rahul' } }]);
  });
});

describe('a nickname', () => {
  test.each(['send 3000 to the maid', 'pay the rent 3000'])('in “%s” is asked about once', async (text) => {
    using home = new Household();
    await pay(home, text, 'Neha Rao');
    await pay(home, text);
    expect(home.bank.ledger.map(({ payee }) => payee)).toEqual(['Neha Rao', 'Neha Rao']);
  });

  test('is not learned from a rejected payment, and a name is never one', async () => {
    using home = new Household();
    for (const text of ['send 3000 to the maid', 'Neha Rao']) await home.say(text);
    await home.answer('reject');
    await pay(home, 'send 300 to Venkatesh', 'Neha Rao');
    expect(usersWords(home.store, home.site).nicknames).toEqual([]);
  });

  test('in a schedule is asked about only the first time that it comes due', async () => {
    using home = new Household();
    await home.say('pay the rent 9000 on the 5th of every month');
    const [{ request }] = home.scheduler.schedules.all;
    for (const answers of [['Neha Rao'], []]) {
      home.assistant.bankForSchedules.submit('Scheduled', request);
      await home.pass(1000);
      await pay(home, ...answers);
    }
    expect(home.bank.ledger.map(({ payee }) => payee)).toEqual(['Neha Rao', 'Neha Rao']);
  });

  test('is found in the books', async () => {
    using home = new Household();
    const statement = {
      account: { kind: 'bank', currency: 'INR', bank: 'SBI', number: '4821' },
      period: { from: '2026-05-01', to: '2026-05-31' },
      rows: [
        {
          date: '2026-05-03',
          description: 'UPI/DR/612345678901/NEHA RAO/HDFC/neha@okhdfc/Rent',
          amountMinor: -9000_00,
        },
      ],
    };
    const saving = home.books.add('practice', 'file', statement, new AbortController().signal);
    await home.pass(1000);
    await saving;
    await pay(home, 'pay the rent 9000');
    expect(home.bank.ledger).toMatchObject([{ payee: 'Neha Rao', rupees: 9000 }]);
  });
});

test('a repeat that names someone is of the last payment to them, whatever came between', async () => {
  using home = new Household();
  await pay(home, 'send 300 to Priya');
  await pay(home, 'send 900 to Rahul Mehta');
  await home.say('what is my balance');
  await pay(home, 'Repeat my last transfer to Priya');
  expect(home.bank.ledger.at(-1)).toMatchObject({ payee: 'Priya Sharma', rupees: 300 });
  expect(home.bank.ledger).toHaveLength(3);
});
