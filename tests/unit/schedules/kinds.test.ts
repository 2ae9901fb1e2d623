import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Household } from '../tasks/household.ts';
import { onlyTimeWords, timingFrom } from '../../../electron/assistant/reading/schedules/timing.ts';
import { firstFrom, lastBefore } from '../../../electron/assistant/schedules/dates.ts';
import { newTermsFrom, rowsOf } from '../../../electron/assistant/schedules/form.ts';
import { timingText } from '../../../electron/assistant/schedules/wording.ts';
import { addDays } from '../../../shared/dates.ts';

function started() {
  const home = new Household();
  home.scheduler.start();
  return home;
}

async function say(home: Household, words: string) {
  await home.say(words);
  await home.pass(10_000);
}

async function goTo(home: Household, month: number, day: number) {
  vi.setSystemTime(new Date(2026, month - 1, day, 10));
  for (let passed = 0; passed <= 660_000 && !home.dialog; passed += 10_000) await home.pass(10_000);
}

const last = (home: Household) => home.assistant.state.messages.at(-1)?.text;
const paid = (home: Household) => home.bank.ledger.map(({ date, rupees }) => [date, rupees]);

test('a weekday of the month falls once a month up to its end, and its words read back as itself', () => {
  const weeks = fc.constantFrom('first', 'second', 'third', 'fourth', 'last');
  const names = fc.constantFrom('Monday', 'Wednesday', 'Sunday');
  fc.assert(
    fc.property(weeks, names, fc.integer({ min: 1, max: 14 }), fc.nat(800), (week, name, count, days) => {
      const today = addDays('2026-01-01', days);
      const read = (words: string) => timingFrom(onlyTimeWords(words) ?? {}, today);
      const timing = read(`the ${week} ${name} of every month for ${count} months`)!;
      const dates: string[] = [];
      for (let date = firstFrom(timing, today); date; date = firstFrom(timing, addDays(date, 1))) dates.push(date);
      expect(new Set(dates.map((date) => date.slice(0, 7))).size).toBe(count);
      expect(lastBefore(timing, '2040-01-01')).toBe(dates.at(-1));
      for (const date of dates) {
        expect(new Date(date).toLocaleString('en', { weekday: 'long', timeZone: 'UTC' })).toBe(name);
        if (week === 'last') expect(addDays(date, 7).slice(0, 7)).not.toBe(date.slice(0, 7));
        else expect(['first', 'second', 'third', 'fourth'][Math.floor((Number(date.slice(8)) - 1) / 7)]).toBe(week);
      }
      expect(read(timingText(timing))).toEqual(timing);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('a schedule stops at its end, which a move keeps and words can change', async () => {
  using home = started();
  await say(home, 'Send 500 to Priya on the 12th of every month until August');
  expect(last(home)).toMatch(/3 times, the last on Wed, 12 Aug 2026/);
  await say(home, 'move it to the last Friday');
  expect(last(home)).toMatch(/every month on the last Friday, until 31 August 2026/);
  await say(home, 'make it until June');
  await goTo(home, 6, 26);
  await home.answer('approve');
  await goTo(home, 7, 31);
  expect(home.dialog).toBeUndefined();
  expect(paid(home)).toEqual([['2026-06-26', 500]]);
});

test('one that is due on the day it is made opens no dialog until asked', async () => {
  using home = started();
  await say(home, 'Send 500 to Priya every month');
  await home.pass(700_000);
  expect(home.tasks).toEqual([]);
  expect(last(home)).toMatch(/One is due now.*Next: Fri, 10 Jul/);
  await say(home, 'Prepare it now');
  await home.answer('approve');
  await goTo(home, 7, 10);
  await home.answer('approve');
  expect(paid(home)).toHaveLength(2);
});

test('two parts add up to the whole, and the first does not settle the second even when it is late', async () => {
  using home = started();
  await say(home, 'Send 10000 to Priya, half now and the rest on the 20th');
  expect(home.dialog).toBeUndefined();
  home.presence.userIsThere = false;
  await goTo(home, 6, 20);
  await say(home, 'Prepare schedule 1');
  await home.answer('approve');
  home.presence.userIsThere = true;
  await goTo(home, 6, 20);
  await home.answer('approve');
  expect(paid(home)).toEqual([
    ['2026-06-20', 5000],
    ['2026-06-20', 5000],
  ]);
});

test.each([
  ['Send 1001.50 to Priya, half now and the rest on the 20th', [501_00, 500_50]],
  ['send 3000 to Priya now and 2000 on the 20th', [3000_00, 2000_00]],
  ['Priya ko 900 bhejo, aadha abhi aur baaki 20 tarikh ko', [450_00, 450_00]],
  ['pay 5000 of the card bill now and the rest on the due date', [5000_00, 13_450_00]],
  ['Send 5000 to Priya, 3000 now and 3000 on the 20th', []],
  ['Send 5000 to Priya, 6000 now and the rest on the 20th', []],
  ['Send Priya half now and the rest on the 20th', []],
])('“%s” schedules %j, pays nothing, and is undone as one', async (words, amounts) => {
  using home = started();
  home.bank.bills = [['Credit Card', '25 Jun 2026', '₹18,450']];
  await say(home, words);
  expect(home.scheduler.schedules.all.map(({ request }) => request.amount)).toMatchObject(
    amounts.map((minor) => ({ minor })),
  );
  expect(home.dialog).toBeUndefined();
  await say(home, 'Undo');
  expect(home.scheduler.schedules.all).toEqual([]);
});

test('a payment that was just rejected can be put in two parts, and so can one in the form', async () => {
  using home = started();
  await say(home, 'Send 800 to Priya');
  await home.answer('reject');
  await say(home, 'half now and the rest on the 20th');
  expect(last(home)).toMatch(/Now: Send ₹400 to Priya.*Then: Send ₹400 to Priya.*20 June/);
  const form = {
    type: 'TRANSFER',
    payee: 'Rahul',
    amount: '900',
    when: 'half now and the rest on the 20th',
    remindOnly: false,
  } as const;
  expect(newTermsFrom(form, [])).toMatchObject({ timing: { date: '2026-06-20' }, split: { now: { kind: 'half' } } });
});

test('a card’s schedule reads each month’s due date at the bank by itself', async () => {
  using home = started();
  const prepared = () =>
    home.tasks
      .filter(({ request }) => request.type === 'CARD_PAY')
      .map(({ createdAt }) => new Date(createdAt).getDate());
  home.bank.bills = [['Credit Card', '22 Jun 2026', '₹18,450']];
  await say(home, 'Pay the card in full before the due date every month');
  expect(last(home)).toMatch(/due on Mon, 22 Jun 2026\. Next: Sat, 20 Jun/);
  for (const [month, due] of [
    [6, 22],
    [7, 18],
    [8, 24],
  ] as const) {
    for (let day = 8; day <= due; day += 2) {
      if (day === 10) home.bank.bills = [['Credit Card', `2026-0${month}-${due}`, '₹9,000']];
      if (month > 6 || day > 10) await goTo(home, month, day);
      if (home.assistant.busy) await say(home, 'stop');
    }
    await say(home, 'Dismiss schedule 1');
  }
  expect(prepared()).toEqual([20, 16, 22]);
  expect(home.errors).toEqual([]);
});

test('where the bank shows no new date, the last one gives a reminder and nothing is prepared', async () => {
  using home = started();
  home.bank.bills = [['Credit Card', '22 Jun 2026', '₹18,450']];
  await say(home, 'Pay the card in full before the due date every month');
  await say(home, 'Skip schedule 1');
  await goTo(home, 7, 20);
  expect(last(home)).toMatch(/going by the last one, it is Wed, 22 Jul/);
  expect(home.tasks.map(({ request }) => request.type)).not.toContain('CARD_PAY');
});

test('an overlap and a payee whom the bank does not list are warned of, in the chat and on the screen', async () => {
  using home = started();
  await home.proveRecords();
  await say(home, 'Send 500 to Priya on the 12th of every month until August');
  await say(home, 'Send 500 to Priya on the 12th of every month starting October');
  await say(home, 'Send 900 to Priya on the 20th');
  expect(home.said).not.toMatch(/overlaps|not among/);
  await say(home, 'Send 500 to Priya Sharma on the 15th of July');
  expect(last(home)).toMatch(/overlaps with schedule 1,/);
  await say(home, 'Send 500 to Vikram on the 15th');
  expect(last(home)).toMatch(/“Vikram” is not among the payees/);
  const warned = rowsOf(home.scheduler.schedules, home.site.mode).filter(({ warnings }) => warnings.length > 0);
  expect(warned.map(({ id }) => id).sort()).toEqual([1, 4, 5]);
});
