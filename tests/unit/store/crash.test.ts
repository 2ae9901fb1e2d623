import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { restoreBackup, writeBackup } from '../../../electron/store/copies/backup.ts';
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
