import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Banks } from '../../../electron/shell/banks/banks.ts';
import { describeChanges } from '../../../electron/shell/ipc/settings-changes.ts';
import { openStore, openThrowawayStore } from '../../../electron/store/open.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';
import { siteAt } from '../../../shared/banks/sites.ts';

const PRACTICE = 'http://127.0.0.1:4000';
const REAL = siteAt('https://bank.example/login');
let folder, store, opened, options;

function openBank({ site, signIn }) {
  const view = { state: { blockedOrigin: null }, place: vi.fn(), originAnswered: vi.fn() };
  const bank = { site, signIn, view, assistant: { busy: false, shortcuts: { setUp: vi.fn() } }, closed: false };
  opened.push(bank);
  return { ...bank, [Symbol.asyncDispose]: async () => void (bank.closed = true) };
}

async function start(site, on = store) {
  const banks = new Banks(on, options);
  await banks.start(site);
  return banks;
}

const current = () => opened.at(-1);
const lastMessage = (on = store) => on.messages.latest('practice', 1)[0]?.text;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'finpilot-banks-'));
  const secrets = new Map();
  const keychain = {
    get: async (name) => secrets.get(name),
    set: async (name, secret) => void secrets.set(name, secret),
    delete: async (name) => void secrets.delete(name),
  };
  ({ store } = await openStore({ folder, keychain }));
  opened = [];
  const practiceUrl = vi.fn(async () => `${PRACTICE}/`);
  options = { openBank, practiceUrl, runtimeLimit: () => null, onChange: vi.fn(), onError: vi.fn() };
});
afterEach(async () => {
  await store.flush();
  store[Symbol.dispose]();
  await rm(folder, { recursive: true });
});

test('a requested bank is added read-only, and is the one that opens next time', async () => {
  await start(REAL);
  await start();
  expect(current().site()).toMatchObject({ url: REAL.url, mode: 'real', paymentsOn: false });
});

test('a remembered real bank is not opened once the runtime is out of support', async () => {
  await start(REAL);
  options.runtimeLimit = () => ({ why: 'Too old.', steps: [] });
  const banks = await start();
  expect(current().site().id).toBe('practice');
  expect(lastMessage()).toMatch(/^I did not open bank.example. Too old. Settings has the steps/);
  await expect(banks.open(REAL.id)).rejects.toThrow('Too old.');
});

test('the run that keeps nothing opens no real bank', async () => {
  using throwaway = openThrowawayStore();
  const banks = await start(REAL, throwaway);
  expect(opened.map(({ site }) => site().id)).toEqual(['practice']);
  expect(lastMessage(throwaway)).toContain('keeps nothing');
  expect(() => banks.add(REAL)).toThrow('keeps nothing');
});

test('a bank is not switched or removed under a running task', async () => {
  const banks = await start(REAL);
  current().assistant.busy = true;
  await expect(banks.open('practice')).rejects.toThrow('middle of a task');
  await expect(banks.remove(REAL.id)).rejects.toThrow('middle of a task');
  await banks.visit(siteAt('https://other.example'));
  expect(opened).toMatchObject([{ closed: false }]);
  expect(banks.state.sites.all.map(({ id }) => id)).toEqual(['practice', REAL.id]);
});

test('a sign-in is given only to its own site’s origin, and goes when the site does', async () => {
  const banks = await start(REAL);
  const signIn = { username: 'asha', password: 'secret' };
  await banks.signIns.save(REAL, signIn);
  banks.sites.allowOrigin(REAL.id, 'https://pay.example');
  expect(await current().signIn(REAL.id)).toEqual(signIn);
  expect(await current().signIn('https://pay.example')).toBeUndefined();

  await banks.open('practice');
  expect(await current().signIn(PRACTICE)).toEqual({ username: 'demo', password: 'demo123' });
  expect(await current().signIn(REAL.id)).toBeUndefined();
  expect(await current().signIn('http://127.0.0.1:4001')).toBeUndefined();

  await banks.remove(REAL.id);
  expect(await store.signIns.get(REAL.id)).toBeUndefined();
});

test('only the origin that was asked about can be allowed, and never one of the other mode', async () => {
  const banks = await start();
  const { view } = current();
  view.state.blockedOrigin = REAL.id;
  expect(() => banks.answerBlockedOrigin('http://127.0.0.1:4001', true)).toThrow('no longer asking');
  expect(() => banks.answerBlockedOrigin(REAL.id, true)).toThrow('never mix');
  view.state.blockedOrigin = 'http://127.0.0.1:4001';
  banks.answerBlockedOrigin('http://127.0.0.1:4001', true);
  expect(view.originAnswered.mock.calls).toEqual([['http://127.0.0.1:4001']]);
  expect(current().site()).toMatchObject({ url: `${PRACTICE}/`, allowedOrigins: ['http://127.0.0.1:4001'] });
});

test('turning payments on reaches the open bank and the audit trail', async () => {
  const banks = await start(REAL);
  banks.setPayments(REAL.id, true);
  expect(current().site().paymentsOn).toBe(true);
  expect(store.audit.latest('real', 1)).toMatchObject([
    { kind: 'setting', summary: 'Turned payments on for bank.example.' },
  ]);
});

test('a practice bank that cannot start is shown as failed, and Home tries again', async () => {
  options.practiceUrl.mockRejectedValueOnce(new Error('Its ledger is damaged.'));
  const banks = await start();
  expect(banks.state).toMatchObject({ bank: { status: 'failed', problem: 'Its ledger is damaged.' }, assistant: {} });
  const bounds = { x: 1, y: 2, width: 3, height: 4 };
  banks.place(bounds);
  await banks.goHome();
  expect(current().view.place).toHaveBeenCalledWith(bounds);
});

test('the view follows a practice bank that came back on another port', async () => {
  const banks = await start();
  options.practiceUrl.mockResolvedValue('http://127.0.0.1:4002/');
  await banks.followPracticeBank();
  expect(opened).toMatchObject([{ closed: true }, { closed: false }]);
  expect(current().site().url).toBe('http://127.0.0.1:4002/');
});

test('a changed setting is described with its old and new values', () => {
  const limits = { ...DEFAULT_SETTINGS.limits, goldMinor: 2_50_000_00 };
  expect(describeChanges(DEFAULT_SETTINGS, { ...DEFAULT_SETTINGS, limits })).toEqual([
    'Changed the limit for gold from ₹1,00,000 to ₹2,50,000.',
  ]);
});

test('a bank can be renamed, but not to the name of another, and an empty name restores its host', async () => {
  const banks = await start(REAL);
  banks.rename(REAL.id, ' My\u202E Bank ');
  expect(current().site().name).toBe('My Bank');
  expect(() => banks.rename(REAL.id, 'practice BANK')).toThrow('already called');
  expect(() => banks.rename(REAL.id, 'x'.repeat(41))).toThrow('at most 40');
  banks.rename(REAL.id, '');
  expect(current().site().name).toBe('bank.example');
});

test('connecting adds a bank read-only and sets it up, and adds nothing if it cannot be opened', async () => {
  const banks = await start();
  const other = siteAt('https://other.example');
  current().assistant.busy = true;
  await expect(banks.connect(other)).rejects.toThrow('middle of a task');
  current().assistant.busy = false;
  await banks.connect(REAL);
  await banks.connect({ ...REAL, name: 'Again' });
  expect(current().assistant.shortcuts.setUp).toHaveBeenCalledTimes(2);
  options.runtimeLimit = () => ({ why: 'Too old.', steps: [] });
  await expect(banks.connect(other)).rejects.toThrow('Too old.');
  expect(banks.state.sites.all.slice(1)).toMatchObject([{ id: REAL.id, name: REAL.name, paymentsOn: false }]);
});
