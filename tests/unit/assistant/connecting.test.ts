import { describe, expect, test } from 'vitest';
import { readConnectWish as readWish } from '../../../electron/assistant/connecting.ts';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { setUpReport } from '../../../electron/tasks/set-up/note.ts';
import { HINDI } from '../../../shared/locales/hi.ts';
import { named, PRACTICE_SITE_ID, siteAt } from '../../../shared/banks/sites.ts';
import { control, page } from '../bank/pages.ts';
import { Household } from '../tasks/household.ts';

const SITES = [
  named(siteAt('https://netbanking.kotak.com'), 'Salary bank'),
  named(siteAt('http://localhost:9'), 'North'),
];
const readConnectWish = (text, sites) => readWish(text, understand(text), sites);
const lastCard = (home) => home.assistant.state.messages.at(-1).card;

describe('a wish to connect a bank', () => {
  test.each([
    ['how do I connect my SBI account?', 'SBI'],
    ['add HDFC', 'HDFC'],
    ['ICICI', 'ICICI'],
    ['I want to link my State Bank of India savings a/c', 'SBI'],
    ['does this work with Axis bank?', 'Axis'],
    ['can you set my Canara bank account up', 'Canara'],
    ['log in to union bank of india', 'Union Bank'],
    ['add BoB', 'Bank of Baroda'],
    ['mera SBI account kaise connect karu', 'SBI'],
    ['hdfc bank jodo', 'HDFC'],
    ['मेरा एसबीआई खाता कैसे जोड़ूँ?', 'SBI'],
    ['एचडीएफसी बैंक को कनेक्ट करना है', 'HDFC'],
    ['connect my bank', undefined],
    ['How can I use my real bank?', undefined],
    ['add another bank', undefined],
    ['apna bank kaise jode', undefined],
    [HINDI.get('Connect my bank'), undefined],
  ])('is read in “%s”', (text, bank) => {
    const wish = readConnectWish(text, SITES);
    expect(wish).toBeDefined();
    expect(wish.known?.name).toBe(bank);
  });

  test.each([
    'add Bob',
    'add an account',
    'add money to my SBI account',
    'add Priya as a payee, HDFC account 12345678',
    'add Priya’s bank account',
    'Priya ka bank account jodo',
    'link Aadhaar to my bank account',
    'set up autopay at my bank',
    'pay my HDFC card',
    'my SBI balance',
    'don’t connect my bank',
    'my bank is not working',
    'SBI se 500 bhejo',
    'use my savings account',
    'North',
  ])('is not read in “%s”', (text) => expect(readConnectWish(text, SITES)).toBeUndefined());

  test('keeps the name of a bank that is not on the list, and knows one that is added', () => {
    expect(readConnectWish('connect my Saraswat Co-op Bank account', SITES).name).toBe('Saraswat Co op Bank');
    expect(readConnectWish('add Kotak', SITES).site).toBe(SITES[0]);
    expect(readConnectWish('set up north again', SITES).site).toBe(SITES[1]);
  });

  test('gets a button and starts nothing, as does a request at a bank that is not added', async () => {
    using home = new Household();
    for (const text of ['add HDFC', 'Send 500 to Priya from HDFC']) {
      await home.say(text);
      expect(lastCard(home)).toEqual({ kind: 'connect', bank: 'HDFC' });
    }
    expect(home.tasks).toEqual([]);
  });
});

describe('the set-up', () => {
  const results = (home) => Object.values(setUpReport(home.store, home.site)?.checks ?? {}).map(({ result }) => result);
  async function say(home, ...texts) {
    for (const text of texts) {
      await home.say(text);
      await home.pass(20_000);
    }
  }

  test('finds what works and what does not, and pays nothing', async () => {
    using home = new Household();
    await say(home, 'set up this bank');
    expect(home.said).toContain('₹9,00,000');
    await say(home, 'yes', 'yes', 'yes');
    expect(home.said).toContain('I could not find the bill payment page');
    await say(home, 'skip');
    expect(lastCard(home)).toMatchObject({ kind: 'set-up', report: setUpReport(home.store, home.site) });
    expect(results(home)).toEqual(['works', 'works', 'fails', 'works']);
    expect((await home.books.overview('practice')).accounts).toHaveLength(1);
    expect([home.bank.ledger, home.dialog, home.errors]).toEqual([[], undefined, []]);
  });

  test('records figures that the user says are wrong, and a later skip keeps what was found', async () => {
    using home = new Household();
    await say(home, 'set up this bank', 'no', 'skip', 'skip', 'skip');
    expect(results(home)).toEqual(['fails', 'skipped', 'skipped', 'skipped']);
    await say(home, 'set up this bank', 'yes', 'skip', 'skip', 'set up this bank', 'skip', 'skip', 'skip');
    expect(results(home)).toEqual(['works', 'skipped', 'skipped', 'skipped']);
  });

  test('hands over for a sign-in in the middle, and does not ask again what was answered', async () => {
    using home = new Household();
    await say(home, 'set up this bank', 'yes', 'skip');
    home.bank.instead = page(['# Welcome'], {
      elements: [control('link', 'Log in', { href: 'http://localhost:1/in' })],
    });
    await say(home, 'yes');
    expect(lastCard(home).kind).toBe('handover');
    home.bank.instead = undefined;
    await home.pass(20_000);
    await say(home, 'skip');
    expect(results(home)).toEqual(['works', 'skipped', 'fails', 'works']);
    expect(home.said.match(/Step \d of 4/g)).toEqual(['Step 2 of 4', 'Step 3 of 4', 'Step 4 of 4']);
  });

  test('a stop ends all of it, and keeps what was checked', async () => {
    using home = new Household();
    await say(home, 'set up this bank', 'yes', 'stop');
    expect([results(home), home.assistant.busy]).toEqual([['works'], false]);
  });
});

describe('at the built-in practice bank', () => {
  async function household(hasBooks) {
    const home = new Household();
    home.site = { ...home.site, id: PRACTICE_SITE_ID, name: 'Practice bank' };
    const statement = {
      account: { kind: 'bank', currency: 'INR', bank: 'SBI', number: '4821' },
      period: { from: '2026-05-01', to: '2026-05-31' },
      rows: [{ date: '2026-05-03', description: 'UPI/SWIGGY', amountMinor: -400_00, balanceMinor: 12_345_00 }],
    };
    const saving = hasBooks && home.books.add('real', 'file', statement, new AbortController().signal);
    await home.pass(1000);
    await saving;
    return home;
  }

  test('the first example pays what is due', () => {
    expect(understand('Pay my Adani Power bill in full').requests).toMatchObject([{ amount: { kind: 'due' } }]);
  });

  test('a balance is not called the user’s', async () => {
    using home = await household(false);
    await home.say('What is my balance?');
    expect(home.said).toContain('₹9,00,000. This is a practice bank, and not your own money.');
  });

  test.each([
    ['What is my balance?', '₹12,345', 'BALANCE'],
    ['Show my recent transactions', '−₹400', 'TRANSACTIONS'],
  ])('real books answer “%s”, and the practice bank only when it is named', async (question, figure, type) => {
    using home = await household(true);
    await home.say(question);
    const answer = home.assistant.state.messages.at(-1);
    expect(answer.text).toContain('from your real books');
    expect([answer.text, answer.card.table?.rows].join()).toContain(figure);
    expect(home.tasks).toEqual([]);
    await home.say(answer.card.suggestions.at(-1).says);
    await home.pass(5000);
    expect(home.tasks).toMatchObject([{ request: { type }, outcome: expect.stringContaining('not your own money') }]);
  });
});
