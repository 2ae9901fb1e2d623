// `store-8` is a data folder and a backup that the app of commit b970be1 wrote. It imported two invented statements, and
// paid two bills at its practice bank, which answered the second with an error.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Books } from '../../../electron/books/books.ts';
import { attemptSchema } from '../../../electron/payment/attempt.ts';
import { restoreBackup } from '../../../electron/store/copies/backup.ts';
import { liveFiles } from '../../../electron/store/folder.ts';
import { openStore } from '../../../electron/store/open.ts';
import { preparePassphraseChange, stagePassphraseChange } from '../../../electron/store/passphrase-change.ts';
import { otherAttempts } from '../../../electron/tasks/queue/task-record.ts';
import { mustOpen, SLOW, tempFolder } from './fixtures.ts';

const RELEASED = join(import.meta.dirname, '../../fixtures/released/store-8');
const passphrase = 'released store eight';

const WAYS = {
  'data folder': (folder) => {
    cpSync(join(RELEASED, 'home'), folder, { recursive: true });
    return mustOpen({ folder, passphrase });
  },
  'data folder whose passphrase is changed': async (folder) => {
    const next = 'a later passphrase';
    {
      using store = await WAYS['data folder'](folder);
      await stagePassphraseChange(await preparePassphraseChange(folder, passphrase, next), store, 'real');
    }
    const store = await mustOpen({ folder, passphrase: next });
    // Even with the old key file, the old passphrase opens nothing.
    const copy = tempFolder();
    cpSync(folder, copy, { recursive: true });
    cpSync(liveFiles(join(RELEASED, 'home')).keyFile, liveFiles(copy).keyFile);
    expect(await openStore({ folder: copy, passphrase })).toMatchObject({ kind: 'unopenable' });
    return store;
  },
  backup: (folder) => restoreBackup({ file: join(RELEASED, 'backup'), folder, passphrase }),
};

test.each(Object.entries(WAYS))('a released %s opens whole', SLOW, async (way, open) => {
  using store = await open(tempFolder());
  await using books = new Books(store);
  const { rows } = await books.transactions({ mode: 'real' }, 0, 99);
  // Education comes from a rule, and Gifts from a correction.
  expect(rows.map(({ amountMinor, merchant, category }) => [amountMinor, merchant, category])).toEqual([
    [-80_000, 'Green Leaf Traders', 'education'],
    [-250_000, 'Myntra', 'shopping'],
    [-120_000, 'Green Leaf Traders', 'education'],
    [-65_000, 'Swiggy', 'gifts'],
    [-40_000, 'Swiggy', 'dining'],
    [9_000_000, 'Kite Software', 'salary'],
  ]);
  expect((await books.overview('real')).accounts).toMatchObject([
    { kind: 'bank', owner: 'Asha', balance: { minor: 9_695_000 } },
    { kind: 'card', balance: { minor: -250_000 } },
  ]);
  expect(store.tasks.search('practice', {}).tasks).toMatchObject([
    { state: 'UNCONFIRMED', title: 'Pay ₹300 to Airtel' },
    { state: 'COMPLETED', receipt: { reference: 'GB4100000001' } },
  ]);
  // A new payment reads the earlier ones, whole and in outline.
  const next = { id: 'next', mode: 'practice' };
  const attempts = [
    { status: 'happened', figures: { payee: 'Adani Power', amount: { minor: 500_00 } } },
    { status: 'open', figures: { payee: 'Airtel', amount: { minor: 300_00 } } },
  ];
  expect(otherAttempts(store, next, 0)).toMatchObject(attempts);
  const outlines = store.attempts.outlinesSince('practice', '2027-01-01T00:00:00Z');
  expect(outlines.map(({ body }) => attemptSchema.parse(body))).toMatchObject(attempts);
  expect(store.schedules.all()).toMatchObject([{ timing: { kind: 'once', date: '2027-03-05' } }]);
  expect(store.settings.get().theme).toBe('dark');
  expect(await store.audit.verify()).toMatchObject({ intact: true, records: way.endsWith('changed') ? 49 : 48 });
});
