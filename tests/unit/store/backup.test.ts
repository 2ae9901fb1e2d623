import { copyFileSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { restoreBackup, writeBackup } from '../../../electron/store/copies/backup.ts';
import { liveFiles } from '../../../electron/store/folder.ts';
import { openStore, openThrowawayStore } from '../../../electron/store/open.ts';
import {
  aTask,
  contents,
  flipByte,
  MemoryKeychain,
  mustOpen,
  READABLE,
  recordPayment,
  SLOW,
  tamper,
  tempFolder,
  usedHome,
} from './fixtures.ts';

const passphrase = 'correct horse';

async function backedUp(homePassphrase?: string) {
  const home = await usedHome(homePassphrase);
  const file = join(tempFolder(), 'backup');
  using store = await mustOpen({ ...home, passphrase: homePassphrase });
  await store.signIns.save('https://a.example', { username: 'asha', password: 'hunter2' });
  await writeBackup(store, file, passphrase);
  recordPayment(store, 'since');
  await store.flush();
  return { ...home, file };
}

describe('backups', SLOW, () => {
  test('a backup is one private file with nothing readable in it', async () => {
    const { file } = await backedUp();
    expect(readdirSync(dirname(file))).toEqual(['backup']);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    expect(readFileSync(file, 'latin1')).not.toMatch(READABLE);
  });

  test('a lost keychain is not lost history', async () => {
    const home = { ...(await backedUp()), keychain: new MemoryKeychain() };
    expect(await openStore(home)).toMatchObject({ kind: 'unopenable' });
    (await restoreBackup({ ...home, passphrase }))[Symbol.dispose]();
    using store = await mustOpen(home);
    expect(store.protectedBy).toBe('keychain');
    expect(store.tasks.inStates(['COMPLETED'])).toEqual([aTask()]);
    expect(store.messages.latest('practice', 9)).toHaveLength(1);
    expect(await store.signIns.origins()).toEqual([]);
    expect(await store.audit.verify()).toEqual({ intact: true, records: 1, anchored: true });
  });

  test('the store that is replaced is closed and set aside, still whole', async () => {
    const home = await backedUp();
    const current = await mustOpen(home);
    using restored = await restoreBackup({ ...home, passphrase, current });
    expect(() => current.tasks.get('bill')).toThrow('closed');
    expect(restored.tasks.get('since')).toBeUndefined();
    const aside = readdirSync(home.folder).find((name) => /^replaced-\d{4}-\d\d-\d\d/.test(name)) ?? 'none';
    using old = await mustOpen({ ...home, folder: join(home.folder, aside) });
    expect(await old.audit.verify()).toEqual({ intact: true, records: 2, anchored: true });
  });

  test('an unlocked folder keeps its passphrase, and a locked one takes the backup’s', async () => {
    const home = await backedUp('mine');
    const current = await mustOpen({ ...home, passphrase: 'mine' });
    (await restoreBackup({ ...home, passphrase, current }))[Symbol.dispose]();
    (await mustOpen({ ...home, passphrase: 'mine' }))[Symbol.dispose]();
    (await restoreBackup({ ...home, passphrase }))[Symbol.dispose]();
    using store = await mustOpen({ ...home, passphrase });
    expect(await store.audit.verify()).toEqual({ intact: true, records: 1, anchored: true });
  });

  test('a new computer with no keychain takes the backup’s passphrase', async () => {
    const { file } = await backedUp();
    const folder = join(tempFolder(), 'new');
    (await restoreBackup({ file, passphrase, folder, current: openThrowawayStore() }))[Symbol.dispose]();
    using store = await mustOpen({ folder, passphrase });
    expect(store.tasks.get('bill')).toEqual(aTask());
  });

  test('each bad backup has its own message, and changes nothing', async () => {
    const home = await backedUp();
    using current = await mustOpen(home);
    const newer = await usedHome();
    using future = await mustOpen(newer);
    tamper(newer, 'PRAGMA user_version = 999');
    const file = join(tempFolder(), 'bad');
    const before = [contents(home.folder), new Map(home.keychain.entries)];
    const cases: [string, () => unknown][] = [
      ['wrong passphrase', () => writeBackup(current, file, 'another passphrase')],
      ['not a FinPilot backup', () => writeFileSync(file, '')],
      ['not a FinPilot backup', () => copyFileSync(liveFiles(home.folder).keyFile, file)],
      ['damaged', () => flipByte(file, 150)],
      ['damaged', () => flipByte(file, -1)],
      ['damaged', () => truncateSync(file, 50)],
      ['damaged', () => truncateSync(file, 20_000)],
      ['newer version', () => writeBackup(future, file, passphrase)],
    ];
    for (const [words, spoil] of cases) {
      copyFileSync(home.file, file);
      await spoil();
      await expect(restoreBackup({ ...home, file, passphrase, current })).rejects.toThrow(words);
    }
    await expect(restoreBackup({ ...home, file: home.folder, passphrase, current })).rejects.toThrow('no backup file');
    expect([contents(home.folder), home.keychain.entries]).toEqual(before);
    expect(current.tasks.get('since')).toBeDefined();
  });

  test('a backup that cannot be made leaves the last one as it was', async () => {
    const home = await backedUp();
    using store = await mustOpen(home);
    const before = contents(dirname(home.file));
    await expect(writeBackup(store, home.file, 'short')).rejects.toThrow('at least 8');
    await expect(writeBackup(openThrowawayStore(), home.file, passphrase)).rejects.toThrow('keeps nothing');
    await expect(writeBackup(store, join(home.file, 'x'), passphrase)).rejects.toMatchObject({ code: 'io' });
    expect(contents(dirname(home.file))).toEqual(before);
  });
});
