import { mkdirSync, readdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { eraseFiles, eraseKeychainEntries } from '../../../electron/store/erase.ts';
import { openLog } from '../../../electron/store/log.ts';
import { contents, mustOpen, usedHome } from './fixtures.ts';

function put(folder: string, ...names: string[]) {
  for (const name of names) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), 'x');
  }
}

async function erase({ folder, keychain }: Awaited<ReturnType<typeof usedHome>>) {
  await eraseKeychainEntries(folder, keychain);
  await eraseFiles(folder);
}

test('nothing is left in the folder or the keychain, of the live store or of one that was set aside', async () => {
  const home = await usedHome();
  mkdirSync(join(home.folder, 'replaced-2026-04-03-aB3dE9'));
  renameSync(join(home.folder, 'store'), join(home.folder, 'replaced-2026-04-03-aB3dE9', 'store'));
  {
    using store = await mustOpen(home);
    await store.signIns.save('https://bank.example', { username: 'a', password: 'b' });
  }
  openLog(home.folder).error('fault');
  put(home.folder, 'store/finpilot.db-wal', 'store.draft/finpilot.db', 'logs/cost.3.log', 'practice-bank/ledger.json');
  await erase(home);
  expect(readdirSync(home.folder)).toEqual([]);
  expect([...home.keychain.entries.keys()]).toEqual([]);
});

test('what is not FinPilot’s stays, and so does another data folder', async () => {
  const home = await usedHome();
  const other = await usedHome();
  const theirs = [
    'logs/server.log',
    'notes.txt',
    'practice-bank/notes',
    'replaced-tyres/store/finpilot.db',
    'store/list',
  ];
  put(home.folder, ...theirs);
  symlinkSync(other.folder, join(home.folder, 'replaced-2026-04-03-linked'), 'junction');
  for (const [name, secret] of other.keychain.entries) home.keychain.entries.set(name, secret);
  const before = contents(other.folder);
  await erase(home);
  const left = Object.keys(contents(home.folder)).map((name) => name.replaceAll('\\', '/'));
  expect(left.filter((name) => !name.includes('-linked/')).sort()).toEqual(theirs);
  expect(contents(other.folder)).toEqual(before);
  expect(home.keychain.entries).toEqual(other.keychain.entries);
});

test('a keychain that refuses leaves data that still opens', async () => {
  const home = await usedHome();
  home.keychain.locked = true;
  await expect(erase(home)).rejects.toThrow('locked');
  home.keychain.locked = false;
  using store = await mustOpen(home);
  expect(store.tasks.get('bill')).toBeDefined();
});
