import { expect, test, vi } from 'vitest';
import { Household } from './household.ts';
import { Connection } from '../../../electron/store/connection.ts';
import { StoreError } from '../../../electron/store/errors.ts';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import { minor } from '../../../shared/money.ts';

test.each([
  ['none', 'COMPLETED', 1],
  ['page-retries', 'COMPLETED', 1],
  ['lost-after', 'COMPLETED', 1],
  ['lost-before', 'FAILED', 0],
  ['alters-amount', 'FAILED', 0],
  ['false-success', 'FAILED', 0],
] as const)('with the fault "%s" an approved transfer ends %s with %i rows', async (fault, state, rows) => {
  using home = new Household();
  home.bank.fault = fault;
  await home.say('Send 500 to Priya');
  await home.answer('approve');
  await home.pass(60_000);
  expect(home.tasks).toMatchObject([{ state }]);
  expect(home.bank.ledger).toHaveLength(rows);
});

test.each([
  [30, 'FAILED', 0],
  [100, 'COMPLETED', 1],
])('a crash %i ms after the approval is unconfirmed until the history says %s', async (ms, state, rows) => {
  using home = new Household();
  await home.say('Send 500 to Priya');
  home.dialog?.answer('approve');
  await home.pass(ms);
  home.crash();
  expect(home.tasks).toMatchObject([{ state: 'UNCONFIRMED' }]);
  await home.pass(60_000);
  expect(home.tasks).toMatchObject([{ state }]);
  expect(home.bank.ledger).toHaveLength(rows);
});

test('an approval given after the computer slept through its ten minutes pays nothing', async () => {
  using home = new Household();
  await home.say('Send 500 to Priya');
  vi.setSystemTime(Date.now() + 600_000);
  await home.answer('approve');
  expect(home.tasks).toMatchObject([{ state: 'CANCELLED' }]);
  expect(home.bank.ledger).toEqual([]);
});

function fillDiskAt(table: string) {
  let full = false;
  const run = Object.getOwnPropertyDescriptor(Connection.prototype, 'run')?.value as Connection['run'];
  vi.spyOn(Connection.prototype, 'run').mockImplementation(function (this: Connection, sql, ...values) {
    full ||= sql.includes(`INTO ${table}`);
    if (full) throw new StoreError('full');
    return run.call(this, sql, ...values);
  });
}

test.each(['audit', 'attempts', 'spent'])(
  'a disk that fills at the write to %s stops the payment, and says so',
  async (table) => {
    using home = new Household();
    await home.say('Send 500 to Priya');
    fillDiskAt(table);
    await home.answer('approve');
    expect(home.bank.ledger).toEqual([]);
    expect(home.said).toContain('the disk is full');
    if (table !== 'spent') expect(home.said).toContain('sent nothing');
  },
);

test('the daily limit counts unconfirmed payments but not rejected ones, and may be reached exactly', async () => {
  using home = new Household();
  const limits = { ...DEFAULT_SETTINGS.limits, dailyMinor: minor(1000_00) };
  vi.spyOn(home.store.settings, 'get').mockReturnValue({ ...DEFAULT_SETTINGS, limits });
  await home.say('Send 900 to Priya');
  await home.answer('reject');
  home.bank.fault = 'lost-before';
  await home.say('Send 600 to Priya');
  await home.answer('approve');
  home.bank.fault = 'none';
  await home.say('Send 401 to Rahul');
  expect(home.dialog).toBeUndefined();
  expect(home.said).toContain('daily limit of ₹1,000, of which ₹400 is left');
  await home.say('400');
  await home.answer('approve');
  expect(home.bank.ledger).toMatchObject([{ rupees: 400, payee: 'Rahul Mehta' }]);
});
