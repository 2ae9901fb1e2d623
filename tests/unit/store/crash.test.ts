import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { restoreBackup, writeBackup } from '../../../electron/store/copies/backup.ts';
import { liveFiles, setAsideFolders } from '../../../electron/store/folder.ts';
import { openStore } from '../../../electron/store/open.ts';
import { preparePassphraseChange, stagePassphraseChange } from '../../../electron/store/passphrase-change.ts';
import { contents, mustOpen, newHome, READABLE, recordPayment, SLOW, tempFolder, usedHome } from './fixtures.ts';

const watcher = vi.hoisted(() => ({ onChange: undefined as (() => void) | undefined }));

vi.mock('node:fs', async (original) => {
  const fs = await original<Record<string, (...parameters: unknown[]) => unknown>>();
  const watched = ['mkdirSync', 'mkdtempSync', 'renameSync', 'rmSync', 'writeFileSync'].map((name) => [
    name,
    (...parameters: unknown[]) => {
      watcher.onChange?.();
      const result = fs[name]?.(...parameters);
      watcher.onChange?.();
      return result;
    },
  ]);
  return { ...fs, ...Object.fromEntries(watched) };
});

// These tests open hundreds of folders, so their passphrases are stretched less.
vi.mock('node:worker_threads', async (original) => {
  const { Worker } = await original<Record<string, new (...parameters: unknown[]) => object>>();
  class QuickWorker extends Worker {
    constructor(code, options) {
      super(code, { ...options, workerData: options.workerData.with(-1, { N: 16 }) });
    }
  }
  return { Worker: QuickWorker };
});

/** Copies of the folder as a kill would leave it, before and after each change that `work` makes. */
async function crashesDuring(folder: string, work: () => Promise<Disposable>) {
  const root = tempFolder();
  const copies: string[] = [];
  watcher.onChange = () => {
    const copy = join(root, String(copies.length));
    cpSync(folder, copy, { recursive: true });
    copies.push(copy);
  };
  (await work().finally(() => (watcher.onChange = undefined)))[Symbol.dispose]();
  expect(copies.length).toBeGreaterThan(10);
  return copies;
}

test('a kill at any step of creation leaves a folder that opens', SLOW, async () => {
  const home = newHome();
  for (const folder of await crashesDuring(home.folder, () => mustOpen(home))) {
    using store = await mustOpen({ ...home, folder });
    expect(await store.audit.verify()).toMatchObject({ intact: true, records: 0 });
  }
});

test('a kill at any step of a restore leaves the old history, or the new with the old set aside', SLOW, async () => {
  const home = await usedHome();
  const backup = { file: join(tempFolder(), 'backup'), passphrase: 'long enough' };
  using current = await mustOpen(home);
  await writeBackup(current, backup.file, backup.passphrase);
  recordPayment(current, 'since');
  const outcomes = new Set<string>();
  for (const folder of await crashesDuring(home.folder, () => restoreBackup({ ...home, ...backup, current }))) {
    expect(Object.values(contents(folder)).join()).not.toMatch(READABLE);
    using store = await mustOpen({ ...home, folder });
    expect(store.tasks.get('bill')).toBeDefined();
    expect(await store.audit.verify()).toMatchObject({ intact: true });
    outcomes.add(store.tasks.get('since') ? 'old' : 'restored');
    if (store.tasks.get('since')) continue;
    const aside = Object.keys(contents(folder)).find((path) => path.startsWith('replaced-'));
    const name = readdirSync(folder).find((entry) => aside?.startsWith(entry)) ?? 'nothing set aside';
    using old = await mustOpen({ ...home, folder: join(folder, name) });
    expect(old.tasks.get('since')).toBeDefined();
  }
  expect([...outcomes]).toEqual(['old', 'restored']);
});

test('a write that has returned survives a kill', async () => {
  const home = newHome();
  const folder = tempFolder();
  using running = await mustOpen(home);
  recordPayment(running);
  cpSync(home.folder, folder, { recursive: true });
  using store = await mustOpen({ ...home, folder });
  expect(store.attempts.get('bill')).toBeDefined();
});

const [OLD, NEW] = ['the old passphrase', 'the new passphrase'];

test(
  'a kill at any step of a change of passphrase leaves one that opens everything, and not the other',
  SLOW,
  async () => {
    const home = await usedHome(OLD);
    const backup = { file: join(tempFolder(), 'backup'), passphrase: 'long enough' };
    const replaced = await mustOpen({ ...home, passphrase: OLD });
    await writeBackup(replaced, backup.file, backup.passphrase);
    using store = await restoreBackup({ ...home, ...backup, current: replaced });
    recordPayment(store, 'since');
    await store.flush();
    // Each copy is opened with the keychain as it was before the change.
    const keychainNow = () => Object.assign(newHome().keychain, { entries: new Map(home.keychain.entries) });

    const crashes = await crashesDuring(home.folder, async () => {
      await stagePassphraseChange(await preparePassphraseChange(home.folder, OLD, NEW), store, 'practice');
      store[Symbol.dispose]();
      return mustOpen({ ...home, keychain: keychainNow(), passphrase: NEW });
    });
    const outcomes = new Set<string>();
    const distinct = new Map(crashes.map((folder) => [JSON.stringify(Object.keys(contents(folder))), folder]));
    for (const folder of distinct.values()) {
      expect(Object.values(contents(folder)).join()).not.toMatch(READABLE);
      const keychain = keychainNow();
      const withOld = await openStore({ folder, keychain, passphrase: OLD });
      const changed = withOld.kind !== 'open';
      const [right, wrong] = changed ? [NEW, OLD] : [OLD, NEW];
      outcomes.add(right);
      using opened = changed ? await mustOpen({ folder, keychain, passphrase: NEW }) : withOld.store;
      expect(opened.tasks.get('since')).toBeDefined();
      expect(await opened.audit.verify()).toMatchObject({ intact: true });
      expect(opened.audit.latest('practice', 1)[0].summary === 'Changed the passphrase.').toBe(changed);

      const [aside] = setAsideFolders(folder);
      expect(await openStore({ folder: aside, passphrase: wrong })).toMatchObject({ kind: 'needs-passphrase' });
      using earlier = await mustOpen({ folder: aside, passphrase: right });
      expect(earlier.tasks.get('bill')).toBeDefined();
      if (changed) expect(Object.keys(contents(folder)).filter((name) => name.endsWith('.key'))).toHaveLength(2);
    }
    expect([...outcomes]).toEqual([OLD, NEW]);
  },
);

test('a change of passphrase that is refused, or that the disk fails, changes nothing', async () => {
  const home = await usedHome(OLD);
  const keyFile = () => readFileSync(liveFiles(home.folder).keyFile, 'utf8');
  const before = keyFile();
  await expect(preparePassphraseChange(home.folder, 'a wrong guess', NEW)).rejects.toThrow('not your present');
  await expect(preparePassphraseChange(home.folder, OLD, 'short')).rejects.toThrow('at least 8');
  await expect(preparePassphraseChange(home.folder, OLD, OLD)).rejects.toThrow('the same');

  using store = await mustOpen({ ...home, passphrase: OLD });
  const full = () => Promise.reject(Object.assign(new Error('No space'), { code: 'ENOSPC' }));
  const change = await preparePassphraseChange(home.folder, OLD, NEW);
  await expect(stagePassphraseChange(change, store, 'practice', full)).rejects.toThrow(/disk is full.*was not changed/);
  recordPayment(store, 'afterwards');
  expect(readdirSync(home.folder)).toEqual(['store']);
  expect(keyFile()).toBe(before);
});
