import { expect, test, vi } from 'vitest';
import { Household } from '../tasks/household.ts';
import { MAX_SCHEDULES } from '../../../shared/tasks/schedules.ts';

const MONTHLY = 'Send 500 to Priya on the 12th of every month';
const TEN_MINUTES = 600_000;

async function withSchedule(words = MONTHLY) {
  const home = new Household();
  home.scheduler.start();
  await home.say(words);
  return home;
}

async function goTo(home: Household, month: number, day: number) {
  vi.setSystemTime(new Date(2026, month - 1, day, 10));
  for (let passed = 0; passed <= TEN_MINUTES && !home.dialog; passed += 5000) await home.pass(5000);
}

const only = (home: Household) => home.scheduler.schedules.all[0];

test('a due schedule notifies while the user is away, is prepared on their return, and waits for approval', async () => {
  using home = await withSchedule();
  expect(home.said).toMatch(/every month on the 12th\. Next: Fri, 12 Jun 2026/);
  home.presence.userIsThere = false;
  await goTo(home, 6, 12);
  expect(home.notifications).toHaveLength(1);
  expect(JSON.stringify(home.notifications.map(({ title, plain }) => [title, plain]))).not.toMatch(/500|Priya/);
  expect(home.tasks).toEqual([]);
  home.presence.userIsThere = true;
  await goTo(home, 6, 12);
  expect(home.bank.ledger).toEqual([]);
  await home.answer('approve');
  await goTo(home, 6, 13);
  expect(home.bank.ledger).toHaveLength(1);
  expect(only(home)?.last).toEqual({ date: '2026-06-12', outcome: 'done' });
  await goTo(home, 7, 12);
  expect(home.dialog).toBeDefined();
  expect(home.errors).toEqual([]);
});

test('a crash at the dialog makes no second task, and leaves a daily reminder until it is marked paid', async () => {
  using home = await withSchedule();
  await goTo(home, 6, 12);
  home.crash();
  home.scheduler.start();
  for (const day of [12, 13, 13, 14]) await goTo(home, 6, day);
  expect(home.tasks).toHaveLength(1);
  expect(home.notifications).toHaveLength(3);
  await home.say('Mark schedule 1 paid');
  await goTo(home, 6, 15);
  expect(home.notifications).toHaveLength(3);
  expect(only(home)?.last?.outcome).toBe('marked-paid');
});

test('dates that were missed are one offer, which is prepared only when asked', async () => {
  using home = await withSchedule();
  await goTo(home, 9, 20);
  await goTo(home, 9, 20);
  expect(home.said.match(/came due 4 times/g)).toHaveLength(1);
  expect(home.tasks).toEqual([]);
  await home.say('Prepare schedule 1');
  await home.say('Prepare schedule 1');
  expect(home.tasks).toHaveLength(1);
  expect(home.bank.ledger).toEqual([]);
});

test('a payment that was made by hand is not prepared again, and that is said', async () => {
  using home = await withSchedule();
  await home.say('Send 500 to Priya');
  await home.answer('approve');
  await goTo(home, 6, 12);
  expect(home.said).toMatch(/looks paid already/);
  expect(home.tasks).toHaveLength(1);
});

test('a schedule is changed, skipped, paused and cancelled in words, and Undo brings it back', async () => {
  using home = await withSchedule('buy 500 of gold on the 20th of every month');
  for (const words of ['move it to the 27th', 'make it 700', 'skip this month']) await home.say(words);
  expect(home.scheduler.schedules.upcoming(5)).toEqual([{ title: 'Buy gold', due: '2026-07-27' }]);
  expect(only(home)?.request.amount).toMatchObject({ minor: 700_00 });
  await home.say('pause the gold schedule');
  expect(home.scheduler.schedules.nextWakeAt).toBeNull();
  await home.say('resume the gold schedule');
  await home.say('cancel the gold schedule');
  expect(only(home)).toBeUndefined();
  await home.say('Undo');
  expect(home.scheduler.schedules.nextWakeAt).toBe(new Date(2026, 6, 27, 9).getTime());
  expect(home.tasks).toEqual([]);
});

test('a twin, a time that is past, an unknown due date and one schedule too many are refused', async () => {
  using home = await withSchedule();
  home.bank.bills = [['Jio', '20 Jun 2026', '₹299']];
  for (const words of [MONTHLY, 'pay Jio 299 today at 6am', 'remind me 3 days before my card bill is due'])
    await home.say(words);
  expect(home.said).toMatch(/already have that one[^]*already passed[^]*do not know when/);
  const [first] = home.scheduler.schedules.all;
  for (let count = 1; first && count < MAX_SCHEDULES; count++) home.store.schedules.add({ ...first, paused: true });
  await home.say('pay Jio 299 tomorrow');
  expect(home.said).toMatch(/at most 100 schedules/);
});

test('a reminder prepares nothing, and ends when its bill is said to be paid', async () => {
  using home = await withSchedule('set a reminder to pay the electricity bill on the 12th');
  for (const day of [12, 13]) await goTo(home, 6, day);
  await home.say('I paid Adani Power elsewhere');
  await goTo(home, 6, 14);
  expect(home.notifications).toHaveLength(2);
  expect(only(home)?.last?.outcome).toBe('paid-otherwise');
  expect(home.tasks).toEqual([]);
});
