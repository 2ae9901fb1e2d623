import { cpSync, readdirSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { UnreadableFile } from '../../../electron/store/errors.ts';
import { liveFiles } from '../../../electron/store/folder.ts';
import { encodeHeader } from '../../../electron/store/encryption/header.ts';
import { openStore, openThrowawayStore } from '../../../electron/store/open.ts';
import {
  aTask,
  contents,
  entryOf,
  flipByte,
  MemoryKeychain,
  mustOpen,
  newHome,
  READABLE,
  recordPayment,
  SLOW,
  tamper,
  tempFolder,
  usedHome,
} from './fixtures.ts';

const refusal = (words: string) => ({ kind: 'unopenable', message: expect.stringContaining(words) });

describe('opening', SLOW, () => {
  test.each([
    ['keychain', undefined],
    ['passphrase', 'x'],
  ])('history under a %s is there after a restart, and unreadable meanwhile', async (protectedBy, passphrase) => {
    const home = await usedHome(passphrase);
    using store = await mustOpen({ ...home, passphrase });
    expect(store.protectedBy).toBe(protectedBy);
    expect(store.tasks.get('bill')).toEqual(aTask());
    recordPayment(store, 'only in the log so far');
    const files = contents(home.folder);
    expect(files[join('store', 'finpilot.db-wal')]?.length).toBeGreaterThan(4096);
    expect(Object.values(files).join()).not.toMatch(READABLE);
  });

  test('a file is not opened until a check that is made elsewhere has passed it', async () => {
    const home = await usedHome();
    const before = contents(home.folder);
    const runAside = () => Promise.reject(new UnreadableFile('damaged'));
    expect(await openStore({ ...home, runAside })).toEqual(refusal('damaged'));
    expect(contents(home.folder)).toEqual(before);
  });

  test('only the owner can read the files, and other files are left alone', async () => {
    const folder = join(tempFolder(), 'new');
    using store = await mustOpen({ folder, keychain: new MemoryKeychain() });
    recordPayment(store);
    for (const path of ['', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })]) {
      const stats = statSync(join(folder, path));
      expect(stats.mode & 0o777, path).toBe(stats.isDirectory() ? 0o700 : 0o600);
    }
    const home = newHome();
    writeFileSync(join(home.folder, 'ledger.json'), '[]');
    (await mustOpen(home))[Symbol.dispose]();
    expect(contents(home.folder)['ledger.json']).toBe('[]');
  });

  test('with no keychain that keeps the key, a passphrase is asked for and nothing is written', async () => {
    const folder = tempFolder();
    const locked = Object.assign(new MemoryKeychain(), { locked: true });
    const stalled = Object.assign(new MemoryKeychain(), { stalled: true });
    const forgetful = Object.assign(new MemoryKeychain(), { set: () => Promise.resolve() });
    for (const keychain of [undefined, locked, stalled, forgetful]) {
      expect(await openStore({ folder, keychain, passphrase: '' })).toEqual({ kind: 'needs-new-passphrase' });
    }
    expect(readdirSync(folder)).toEqual([]);
  });

  test('a wrong passphrase says so and changes nothing', async () => {
    const home = await usedHome('caf\u00e9 noir');
    const before = contents(home.folder);
    expect(await openStore(home)).toEqual({ kind: 'needs-passphrase' });
    const wrong = await openStore({ ...home, passphrase: 'cafe noir' });
    expect(wrong).toEqual({ kind: 'needs-passphrase', error: expect.stringContaining('wrong passphrase') });
    expect(contents(home.folder)).toEqual(before);
    using store = await mustOpen({ ...home, passphrase: 'cafe\u0301 noir' });
    expect(store.tasks.get('bill')).toBeDefined();
  });

  test('a damaged key file is not mistaken for a wrong passphrase', async () => {
    const home = await usedHome('x');
    const { keyFile } = liveFiles(home.folder);
    for (let at = 0; at < statSync(keyFile).size; at++) {
      flipByte(keyFile, at);
      expect(await openStore({ ...home, passphrase: 'x' })).toEqual(refusal('damaged'));
      flipByte(keyFile, at);
    }
  });

  test.each<[string, string, (files: ReturnType<typeof liveFiles>) => void]>([
    ['a flipped bit in the first page', 'damaged', ({ database }) => flipByte(database, 200)],
    ['a flipped bit in the last page', 'damaged', ({ database }) => flipByte(database, -200)],
    ['a file cut short', 'damaged', ({ database }) => truncateSync(database, 20_000)],
    ['an emptied file', 'damaged', ({ database }) => truncateSync(database, 0)],
    ['a missing database', 'data file is missing', ({ database }) => rmSync(database)],
    ['a missing key file', 'key file is missing', ({ keyFile }) => rmSync(keyFile)],
    ['a newer key file', 'newer version', ({ keyFile }) => writeFileSync(keyFile, encodeHeader({ version: 2 }))],
  ])('%s is reported, and nothing is changed', async (_, words, spoil) => {
    const home = await usedHome();
    spoil(liveFiles(home.folder));
    const before = [contents(home.folder), new Map(home.keychain.entries)];
    expect(await openStore(home)).toEqual(refusal(words));
    expect([contents(home.folder), home.keychain.entries]).toEqual(before);
  });

  test('a newer database is refused untouched, even with a log left by a crash', async () => {
    const home = await usedHome();
    const crashed = tempFolder();
    {
      using running = await mustOpen(home);
      recordPayment(running, 'another');
      tamper(home, 'PRAGMA user_version = 999');
      cpSync(home.folder, crashed, { recursive: true });
    }
    for (const folder of [home.folder, crashed]) {
      // The -shm file is SQLite's index to the log. It holds no data, and every reader rebuilds it.
      const data = () => Object.entries(contents(folder)).filter(([path]) => !path.endsWith('-shm'));
      const before = data();
      expect(await openStore({ ...home, folder })).toEqual(refusal('newer version'));
      expect(data()).toEqual(before);
    }
  });

  test('a key that cannot be read is never replaced', async () => {
    const home = await usedHome();
    const before = contents(home.folder);
    const empty = new MemoryKeychain();
    expect(await openStore({ ...home, keychain: undefined })).toEqual(refusal('not running'));
    expect(await openStore({ ...home, keychain: empty })).toEqual(refusal('does not have it'));
    expect(await openStore({ ...home, passphrase: 'x' })).toEqual(refusal('not behind a passphrase'));
    home.keychain.locked = true;
    expect(await openStore(home)).toEqual(refusal('locked'));
    expect([contents(home.folder), empty.entries.size]).toEqual([before, 0]);
  });

  test('two folders share a keychain, and two openings at once share a store', async () => {
    const home = await usedHome();
    const other = { ...home, folder: tempFolder() };
    const [a, b] = await Promise.all([mustOpen(other), mustOpen(other)]);
    recordPayment(a, 'other');
    expect(b.tasks.get('other')).toBeDefined();
    for (const store of [a, b]) store[Symbol.dispose]();
    using first = await mustOpen(home);
    expect(await first.audit.verify()).toEqual({ intact: true, records: 1, anchored: true });
  });
});

describe('sign-ins', SLOW, () => {
  const signIn = { username: 'asha', password: 'hunter2' };

  test('they are kept in the keychain by origin, also beside a passphrase', async () => {
    const home = newHome();
    using store = await mustOpen({ ...home, passphrase: 'x' });
    const before = contents(home.folder);
    await Promise.all(['https://a.example', 'https://b.example'].map((origin) => store.signIns.save(origin, signIn)));
    await store.signIns.forget('https://a.example');
    expect(await store.signIns.origins()).toEqual(['https://b.example']);
    expect(await store.signIns.get('https://b.example')).toEqual(signIn);
    expect(await store.signIns.get('https://b.example:8443')).toBeUndefined();
    expect(contents(home.folder)).toEqual(before);
  });

  test('a damaged entry is reported without quoting it', async () => {
    const home = newHome();
    using store = await mustOpen(home);
    home.keychain.entries.set(entryOf(home, 'sign-ins'), 'hunter2');
    await expect(store.signIns.get('https://a.example')).rejects.toThrow(/^(?!.*hunter2).*damaged/);
  });

  test('the run that keeps nothing saves none', async () => {
    using store = openThrowawayStore();
    expect([store.protectedBy, store.signIns.available]).toEqual(['nothing', false]);
    await expect(store.signIns.save('https://a.example', signIn)).rejects.toThrow('keychain');
  });
});
