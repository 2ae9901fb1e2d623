import { afterEach, beforeEach, expect, test, vi } from 'vitest';
// This comes first, so that the modules below get its fake timers.
import { Household } from '../tasks/household.ts';
import { nextBills, type BillSources } from '../../../electron/shell/tray/next-bills.ts';
import { noteBills } from '../../../electron/tasks/memory/listed-bills.ts';
import { money } from '../../../shared/money.ts';
import { siteAt } from '../../../shared/banks/sites.ts';
import { addStatement } from '../planning/statements.ts';

const TEN_MINUTES = 600_000;
const PLAN = "Do this month's plan on the 12th of every month";
const REMINDER = 'Remind me 3 days before my electricity bill is due';

let home: Household;
beforeEach(() => {
  home = new Household();
  home.scheduler.start();
});
afterEach(() => home.close());

async function goTo(month: number, day: number) {
  vi.setSystemTime(new Date(2026, month - 1, day, 10));
  for (let passed = 0; passed <= TEN_MINUTES && !home.dialog; passed += 20_000) await home.pass(20_000);
}

/** The books rest between slices, on the fake clock. */
async function settled<T>(work: Promise<T>) {
  const [result] = await Promise.all([work, home.pass(6000)]);
  return result;
}

function bankLists(due: string, biller = 'Adani Electricity') {
  noteBills(home.store, home.site, [{ biller, amount: money(1840_00), due, autopay: false, paid: false }]);
}

const imported = (date: string, description = 'BILLPAY/ADANI ELECTRICITY/102938') =>
  settled(addStatement(home.books, [date, date], [[date, description, -1840]]));
const only = () => home.scheduler.schedules.all[0];
const paid = () => home.bank.ledger.map(({ payee, rupees }) => [payee, rupees]);
const timesSaid = (words: string) => home.said.split(words).length - 1;

/** The days, of those given, on which a notification came. */
async function remindedOn(month: number, days: number[]) {
  const reminded: number[] = [];
  for (const day of days) {
    const before = home.notifications.length;
    await goTo(month, day);
    reminded.push(...home.notifications.slice(before).map(() => day));
  }
  return reminded;
}

test('with another bank open, a due schedule offers once to switch, and starts only when that is taken', async () => {
  await home.say('Send 500 to Priya on the 12th of every month');
  const own = home.site;
  home.site = siteAt('http://localhost:2');
  home.sites.push(home.site);
  for (const day of [12, 12]) await goTo(6, day);
  expect(timesSaid(`A schedule at ${own.name} is due, and another bank is open.`)).toBe(1);
  expect([home.site.id, home.tasks, paid()]).toEqual(['http://localhost:2', [], []]);

  const { card } = home.assistant.state.messages.at(-1) ?? {};
  await home.say(card?.kind === 'suggestions' ? (card.suggestions[0]?.says ?? '') : '');
  expect([home.site, paid()]).toEqual([own, []]);
  await home.answer('approve');
  expect(paid()).toEqual([['Priya Sharma', 500]]);
});

test('a scheduled plan is started once, and pays after approval', async () => {
  const { planner } = home;
  const loan = { name: 'Family loan', payee: 'Priya Sharma', kind: 'personal', balanceMinor: 90_00_000_00 } as const;
  const debts = [{ ...loan, aprPercent: 18, minimumMinor: 10_000_00 }];
  const figures = { age: 30, incomeMinor: 80_000_00, essentialsMinor: 40_000_00, lifestyleMinor: 10_000_00 };
  planner.start('blank');
  planner.change({
    household: { ...figures, emergencyFundMinor: 9_00_000_00, debts },
    goals: [{ kind: 'retirement', name: 'Retirement', months: 360, targetMinor: null }],
  });
  for (const step of ['household', 'goals', 'diagnosis'] as const) planner.clear(step);
  await home.say(PLAN);
  expect(home.tasks).toEqual([]);
  await goTo(6, 12);
  expect([only()?.open?.stage, paid()]).toEqual(['task', []]);
  await home.answer('approve');
  for (const day of [12, 13]) await goTo(6, day);
  expect(home.tasks.map(({ request }) => request.type)).toEqual(['PLAN', 'TRANSFER']);
  expect(paid()).toEqual([['Priya Sharma', 20_000]]);
  expect(only()?.last).toEqual({ date: '2026-06-12', outcome: 'done' });
});

test('a scheduled plan with no plan says why once, and is then only a daily reminder', async () => {
  await home.say(PLAN);
  expect(await remindedOn(6, [12, 12, 13, 13])).toEqual([12, 13]);
  expect(timesSaid('There is no plan to carry out yet')).toBe(1);
  expect(home.tasks.map(({ state }) => state)).toEqual(['FAILED']);
  expect(paid()).toEqual([]);
});

test.each([
  ['marked paid', () => home.say('Mark schedule 1 paid')],
  ['seen in a statement', () => imported('2026-06-17')],
])('a reminder comes 3 days before a bill is due, and once that is %s, before the next', async (_, settle) => {
  bankLists('2026-06-20');
  await home.say(REMINDER);
  expect(await remindedOn(6, [16, 17])).toEqual([17]);
  expect(home.said).toContain('due on Sat, 20 Jun 2026');
  await settle();
  expect(await remindedOn(6, [18, 21])).toEqual([]);
  await goTo(7, 8);
  bankLists('2026-07-22');
  expect(await remindedOn(7, [17, 18, 19])).toEqual([19]);
  expect(home.said).toContain('due on Wed, 22 Jul 2026');
  expect(home.tasks).toEqual([]);
});

test('a bill that was paid late does not silence the reminder for the next', async () => {
  bankLists('2026-06-20');
  await home.say(REMINDER);
  await goTo(6, 17);
  await home.say('Dismiss schedule 1');
  await goTo(7, 8);
  await settled(addStatement(home.books, ['2026-06-01', '2026-07-07'], [['2026-07-06', 'ADANI ELECTRICITY', -1990]]));
  bankLists('2026-07-20');
  expect(await remindedOn(7, [16, 17])).toEqual([17]);
});

test('a bill that was paid long before its date brings no reminder', async () => {
  bankLists('2026-06-30');
  await home.say(REMINDER);
  await imported('2026-06-10');
  expect(await remindedOn(6, [27, 28])).toEqual([]);
});

test('a bill that a statement shows as paid is not prepared, and the next month’s comes due', async () => {
  await home.say('Pay the electricity bill on the 12th of every month');
  await imported('2026-06-09');
  expect(await remindedOn(6, [12, 13])).toEqual([]);
  expect(timesSaid('looks paid already, on Tue, 9 Jun 2026')).toBe(1);
  expect(home.tasks).toEqual([]);
  // The bank in memory has no page for bills, so nobody is there to have it prepared.
  home.presence.userIsThere = false;
  expect(await remindedOn(7, [12])).toEqual([12]);
  expect(only()?.open).toMatchObject({ date: '2026-07-12', stage: 'due' });
});

test('a daily reminder stops when a statement shows its bill as paid, and not for another payee’s', async () => {
  await home.say('Remind me to pay the electricity bill on the 12th of every month');
  await imported('2026-06-10', 'BILLPAY/AIRTEL/556677');
  expect(await remindedOn(6, [12, 13])).toEqual([12, 13]);
  await imported('2026-06-13');
  expect(await remindedOn(6, [14, 15])).toEqual([]);
  expect(only()?.last).toEqual({ date: '2026-06-12', outcome: 'paid-otherwise' });
  expect(home.tasks).toEqual([]);
});

test.each([
  ['Pay the electricity bill on the 18th of every month', []],
  [REMINDER, []],
  ['Pay the electricity bill on the 5th of every month', ['2026-07-05']],
  ['Pay the Airtel bill on the 18th of every month', ['2026-06-18']],
])('the tray lists a bill once, and beside it only a schedule for another: “%s”', async (words, others) => {
  bankLists('2026-06-20');
  await home.say(words);
  expect(only()).toBeDefined();
  const { books, store, site, sites, scheduler } = home;
  const banks = { mode: site.mode, site, sites: { all: () => sites } };
  const listed = await settled(nextBills({ books, store, banks, scheduler } as unknown as BillSources));
  expect(listed.map(({ due }) => due)).toEqual(['2026-06-20', ...others]);
});
