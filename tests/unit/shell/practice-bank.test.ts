import { once } from 'node:events';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { claimLedger, untilLedgerIsFree } from '../../../electron/shell/processes/ledger-claim.ts';
import { PracticeBank } from '../../../electron/shell/processes/practice-bank.ts';
import { restartBudget } from '../../../electron/shell/processes/restart-budget.ts';

const NO_SUCH_PID = 2 ** 30;
let folder, ledger, servers, spawn, onLost, bank;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'finpilot-practice-'));
  ledger = join(folder, 'ledger.json');
  servers = [];
  onLost = vi.fn();
  spawn = vi.fn(async (port) => {
    const { promise: exited, resolve } = Promise.withResolvers();
    const url = `http://127.0.0.1:${port || 4000 + servers.length}/`;
    servers.push({ url, pid: NO_SUCH_PID, exited, die: resolve, stop: vi.fn(async () => resolve()) });
    return servers.at(-1);
  });
  bank = new PracticeBank({ spawn, ledger, onLost, onError: vi.fn() });
});
afterEach(async () => {
  await bank[Symbol.asyncDispose]();
  await rm(folder, { recursive: true });
});

test('a bank that dies comes back at the same address', async () => {
  const url = await bank.url();
  servers[0].die();
  await expect.poll(() => servers).toHaveLength(2);
  expect(await bank.url()).toBe(url);
  expect(onLost).not.toHaveBeenCalled();
});

test('a bank whose port has been taken comes back on another, and says so', async () => {
  const url = await bank.url();
  spawn.mockRejectedValueOnce(new Error('port in use'));
  servers[0].die();
  await expect.poll(() => onLost.mock.calls).toHaveLength(1);
  expect(await bank.url()).not.toBe(url);
});

test('a bank that failed to start is tried again when next asked for', async () => {
  spawn.mockRejectedValueOnce(new Error('damaged ledger'));
  await expect(bank.url()).rejects.toThrow('damaged ledger');
  await expect(bank.url()).resolves.toMatch(/^http/);
});

test('the run that keeps nothing gets a bank with no ledger, even if one was starting', async () => {
  const early = bank.url();
  await bank.keepLedger(false);
  await Promise.all([early, bank.url()]);
  expect(servers[0].stop).toHaveBeenCalled();
  expect(spawn.mock.calls.map(([, file]) => file)).toEqual([ledger, undefined]);
  expect(await readdir(folder)).toEqual([]);
});

test('a stopped bank stays stopped', async () => {
  await bank.url();
  await bank[Symbol.asyncDispose]();
  await expect(bank.url()).rejects.toThrow('closing');
  expect(servers).toHaveLength(1);
});

test('a ledger is not free while an earlier server is alive and listening', async () => {
  const earlier = createServer().listen(0, '127.0.0.1');
  await once(earlier, 'listening');
  const { port } = earlier.address();

  await claimLedger(ledger, { pid: NO_SUCH_PID, port });
  await expect(untilLedgerIsFree(ledger, 0)).resolves.toBeUndefined();
  await claimLedger(ledger, { pid: process.pid, port });
  await expect(untilLedgerIsFree(ledger, 0)).rejects.toThrow('earlier run');

  const free = untilLedgerIsFree(ledger);
  earlier.close();
  await expect(free).resolves.toBeUndefined();
});

test('restarts run out within a minute, and come back after it', () => {
  const budget = restartBudget();
  expect([0, 1, 2, 3, 4, 5].map((at) => budget.admit(at))).toEqual([true, true, true, true, true, false]);
  expect(budget.admit(60_000)).toBe(true);
});
