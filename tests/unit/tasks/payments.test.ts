import { expect, test, vi } from 'vitest';
import { Connection } from '../../../electron/store/connection.ts';
import { StoreError } from '../../../electron/store/errors.ts';
import { minor } from '../../../shared/money.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';
import { Household } from './household.ts';

test.each([
  ['none', 'COMPLETED', 1],
  ['page-retries', 'COMPLETED', 1],
  ['lost-after', 'COMPLETED', 1],
  ['lost-before', 'UNCONFIRMED', 0],
  ['alters-amount', 'FAILED', 0],
  ['false-success', 'UNCONFIRMED', 0],
] as const)('with the fault "%s" a first transfer ends %s with %i rows', async (fault, state, rows) => {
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
  await home.proveRecords();
  await home.say('Send 500 to Priya');
  home.dialog?.answer('approve');
  await home.pass(ms);
  home.crash();
  expect(home.tasks[1].state).toBe('UNCONFIRMED');
  await home.pass(60_000);
  expect(home.tasks[1].state).toBe(state);
  expect(home.bank.ledger).toHaveLength(1 + rows);
});

test.each([
  ['lost-before', 'FAILED'],
  ['false-success', 'UNCONFIRMED'],
] as const)('once the history has shown a payment, its silence after "%s" means %s', async (fault, state) => {
  using home = new Household();
  await home.proveRecords();
  home.bank.fault = fault;
  await home.say('Send 500 to Priya');
  await home.answer('approve');
  await home.pass(600_000);
  expect(home.tasks[1].state).toBe(state);
});

const lateRow = () => ({
  payee: 'Priya Sharma',
  rupees: 500,
  reference: 'TXN9001',
  date: '2026-06-10',
  task: undefined,
});

async function accepted() {
  const home = new Household();
  home.bank.fault = 'false-success';
  await home.say('Send 500 to Priya');
  await home.answer('approve');
  home.bank.fault = 'none';
  return home;
}

test('an accepted payment is quoted, is warned of in the next dialog, and settles after a restart', async () => {
  using home = await accepted();
  expect(home.said).toMatch(/accepted.*I will keep checking.*“Transfer successful/);
  await home.say('Send 40 to Priya');
  expect(home.dialog.review.warnings.join()).toContain('₹500 to Priya Sharma today is still unconfirmed');
  home.crash();
  await home.pass(3_600_000);
  home.bank.ledger.push(lateRow());
  await home.pass(3_600_000);
  expect(home.tasks[0]).toMatchObject({ state: 'COMPLETED', receipt: { reference: 'TXN9001' } });
});

test.each([
  ['its row', '2026-06-11', 'NEFT DR-PRIYA SHARMA', -500_00, 'COMPLETED'],
  ['an earlier payment', '2026-06-09', 'NEFT DR-PRIYA SHARMA', -500_00, 'UNCONFIRMED'],
  ['another payee', '2026-06-11', 'NEFT DR-RAHUL MEHTA', -500_00, 'UNCONFIRMED'],
  ['money coming in', '2026-06-11', 'NEFT CR-PRIYA SHARMA', 500_00, 'UNCONFIRMED'],
])(
  'a statement that is imported later and has %s leaves it as it should',
  async (_, date, description, amountMinor, state) => {
    using home = await accepted();
    const statement = {
      account: { kind: 'bank', currency: 'INR' },
      rows: [{ date, description, amountMinor }],
      warnings: [],
    };
    const saving = home.books.add('practice', 'file', statement, new AbortController().signal);
    await home.pass(2000);
    expect(await saving).toMatchObject({ added: 1 });
    expect(home.tasks[0].state).toBe(state);
    expect(home.errors).toEqual([]);
  },
);

test('a “not paid” that a later look contradicts is taken back', async () => {
  using home = new Household();
  await home.proveRecords();
  home.bank.fault = 'lost-before';
  await home.say('Send 500 to Priya');
  await home.answer('approve');
  await home.pass(60_000);
  expect(home.tasks[1].state).toBe('FAILED');
  home.bank.ledger.push(lateRow());
  await home.say('Send 500 to Priya');
  expect(home.tasks[1].state).toBe('COMPLETED');
  expect(home.said).toContain('I told you that no money had moved');
  expect(home.dialog.review.warnings.join()).toContain('This would be a second payment');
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

test('“No money moved” names its payment when an earlier one of the same message was made', async () => {
  using home = new Household();
  await home.say('Send 500 to Priya and send 300 to Rahul');
  await home.answer('approve');
  home.assistant.stop();
  await home.pass(1000);
  expect(home.bank.ledger).toMatchObject([{ rupees: 500 }]);
  expect(home.said).toMatch(/“Send ₹300 to Rahul[^”]*”: Stopped\. No money moved\./);
});
