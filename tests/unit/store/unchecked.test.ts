// A large file is opened while its pages are still being checked.
import { cpSync, existsSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { afterCheck } from '../../../electron/shell/data/checked-dialog.ts';
import { runFileJob } from '../../../electron/store/file-jobs.ts';
import { liveFiles } from '../../../electron/store/folder.ts';
import { openStore } from '../../../electron/store/open.ts';
import { contents, flipByte, mustOpen, newHome, recordPayment, tempFolder } from './fixtures.ts';

function fill(store) {
  store.transaction(() => {
    for (let count = 0; count < 1200; count++)
      store.messages.add({ mode: 'real', role: 'user', text: 'x'.repeat(3500) });
  });
}

async function largeHome() {
  const home = newHome();
  using store = await mustOpen(home);
  fill(store);
  return home;
}

/** The check runs when `finishCheck` is called. */
async function openEarly(home) {
  const { promise, resolve: finishCheck } = Promise.withResolvers<void>();
  const { store, damage } = await openStore({ ...home, runAside: (job) => promise.then(() => runFileJob(job)) });
  const show = vi.fn(() => Promise.resolve('approve'));
  const answer = afterCheck(store.sound, { prepare: vi.fn(), show }).show({}, new AbortController().signal);
  return { store, damage, finishCheck, show, answer };
}

test('a sound file keeps what was written meanwhile, and only then asks for approval', async () => {
  const home = await largeHome();
  const { store, damage, finishCheck, show, answer } = await openEarly(home);
  recordPayment(store);
  await new Promise(setImmediate);
  expect(show).not.toHaveBeenCalled();
  finishCheck();
  expect([await damage, await answer]).toEqual([undefined, 'approve']);
  await store.flush();
  store[Symbol.dispose]();
  expect(existsSync(`${liveFiles(home.folder).database}-wal`)).toBe(false);
  using reopened = await mustOpen(home);
  expect(reopened.tasks.get('bill')).toBeDefined();
});

test('a damaged file gets no approval, and it and the keychain are left as they were', async () => {
  const home = await largeHome();
  flipByte(liveFiles(home.folder).database, 2_000_000);
  const before = [contents(home.folder), new Map(home.keychain.entries)];
  const { store, damage, finishCheck, show, answer } = await openEarly(home);
  recordPayment(store);
  // Enough for SQLite to fold its log into the file, as closing would too.
  fill(store);
  store[Symbol.dispose]();
  finishCheck();
  await expect(answer).rejects.toThrow('damaged');
  expect(show).not.toHaveBeenCalled();
  expect((await damage).message).toContain('damaged');
  (await damage).discard();
  await store.flush();
  expect([contents(home.folder), home.keychain.entries]).toEqual(before);
});

test('after a crash a file is checked before it is opened', async () => {
  const home = await largeHome();
  const folder = tempFolder();
  using running = await mustOpen(home);
  recordPayment(running);
  cpSync(home.folder, folder, { recursive: true });
  flipByte(liveFiles(folder).database, 2_000_000);
  expect(await openStore({ ...home, folder, runAside: runFileJob })).toMatchObject({ kind: 'unopenable' });
});
