import Sqlite from 'better-sqlite3';
import { afterEach, expect, test, vi } from 'vitest';
import { openMemoryDatabase } from '../../../electron/store/database-file.ts';
import { stageStore } from '../../../electron/store/folder.ts';
import { newKeychainKeys, writeKeyFile } from '../../../electron/store/encryption/keys.ts';
import { first } from '../../../electron/store/migrations/001-first.ts';
import { migrate, MIGRATIONS, schemaVersion } from '../../../electron/store/migrations/index.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { Store } from '../../../electron/store/store.ts';
import { DEFAULT_MODEL_SETTINGS } from '../../../shared/models/models.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';
import { siteAt } from '../../../shared/banks/sites.ts';
import { aCall, aTask, contents, mustOpen, newHome, recordPayment } from './fixtures.ts';

const withPicture = (png: Buffer) => ({ sent: { ...aCall().sent, picture: { png, width: 1, height: 1 } } });
const ids = ({ calls }) => calls.map(({ id }) => id);

afterEach(() => void vi.useRealTimers());

test('a call reads back exactly after a restart, and neither it nor a key can be read in the folder', async () => {
  const home = newHome();
  const png = Buffer.from([0x89, 0x50, 0, 255, 13, 10]);
  const call = aCall({ ...withPicture(png), answer: 'half a pair \ud83d and a null \0' });
  {
    using store = await mustOpen(home);
    store.modelCalls.record(call);
    store.modelKeys.save('gemini', 'a-very-secret-key-1234');
  }
  using store = await mustOpen(home);
  const { instructions, input } = call.sent;
  expect(store.modelCalls.exchange('practice', 1)).toEqual({ instructions, input, png, answer: call.answer });
  expect(store.modelKeys.get('gemini')).toBe('a-very-secret-key-1234');
  expect(Object.values(contents(home.folder)).join()).not.toMatch(/Adani|very-secret/);
});

test('usage is this month’s, by model, with thinking as output and cautious costs among the rest', () => {
  vi.useFakeTimers({ now: new Date(2026, 11, 31, 23, 59) });
  using store = openThrowawayStore();
  const { modelCalls } = store;
  modelCalls.record(aCall({ at: new Date(2026, 10, 30, 23, 59) }));
  modelCalls.record(aCall({ at: new Date(2026, 11, 1) }));
  modelCalls.record(aCall({ mode: 'real' }));
  modelCalls.record(aCall({ model: 'other', tokens: null, costUsdMicros: 900, cautious: true }));
  expect(modelCalls.usageThisMonth()).toMatchObject([
    { model: 'flash', calls: 2, inputTokens: 2000, outputTokens: 160, costUsdMicros: 2100, cautiousCalls: 0 },
    { model: 'other', calls: 1, inputTokens: 0, costUsdMicros: 900, cautiousCalls: 1 },
  ]);
  expect(modelCalls.spentThisMonth()).toBe(3000);
  vi.advanceTimersByTime(60_000);
  expect(modelCalls.spentThisMonth()).toBe(0);
});

test('an unanswered call is corrected once, and never again', () => {
  using store = openThrowawayStore();
  const { modelCalls } = store;
  const id = modelCalls.record(aCall({ outcome: 'unanswered', answer: null, tokens: null, costUsdMicros: 90_000 }));
  modelCalls.correct(id, aCall());
  expect(() => modelCalls.correct(id, aCall({ costUsdMicros: 0 }))).toThrow('cannot be changed');
  expect(modelCalls.usageThisMonth()).toMatchObject([{ calls: 1, inputTokens: 1000, costUsdMicros: 1050 }]);
  expect(modelCalls.exchange('practice', id)?.answer).toBe(aCall().answer);
});

test('the calls of a store at version 8 read back as they were, and still cannot be changed', () => {
  const db = new Sqlite(':memory:');
  migrate(db, MIGRATIONS.slice(0, 8));
  const { at, agent, mode, taskId, host, model, tokens, latencyMs, outcome, problem } = aCall();
  const common = { at: at.toISOString(), agent, mode, taskId, host, model, tokens, latencyMs, outcome, problem };
  const old = [null, 1050].map((costUsdMicros) => ({ ...common, costUsdMicros, withPicture: false }));
  const insert = db.prepare('INSERT INTO model_calls VALUES (NULL, ?, ?, NULL, ?, ?, 1000, 80, ?, ?)');
  for (const call of old) insert.run(at.getTime(), mode, host, model, call.costUsdMicros, JSON.stringify(call));

  migrate(db);
  using store = new Store(db);
  const { modelCalls } = store;
  expect(modelCalls.list('practice', {}).calls).toMatchObject(old.toReversed());
  expect(modelCalls.usageThisMonth()).toMatchObject([{ costUsdMicros: 1050, unpricedCalls: 1, cautiousCalls: 0 }]);
  expect(() => modelCalls.correct(1, aCall())).toThrow('cannot be changed');
});

test('a mode sees its own calls and the connection tests, and a call cannot leave its task’s mode', () => {
  using store = openThrowawayStore();
  const { modelCalls } = store;
  store.tasks.save(aTask());
  for (const scope of [{ taskId: 'bill' }, { mode: 'real' }, { mode: null }]) modelCalls.record(aCall(scope));
  expect(ids(modelCalls.list('practice', {}))).toEqual([3, 1]);
  expect(ids(modelCalls.list('real', {}))).toEqual([3, 2]);
  expect(ids(modelCalls.list('practice', { taskId: 'bill' }))).toEqual([1]);
  expect(ids(modelCalls.list('real', { taskId: 'bill' }))).toEqual([]);
  expect(modelCalls.exchange('practice', 2)).toBeNull();
  expect(() => modelCalls.record(aCall({ mode: 'real', taskId: 'bill' }))).toThrow('FOREIGN KEY');
});

test('pages of calls neither skip nor repeat', () => {
  using store = openThrowawayStore();
  for (let count = 0; count < 20; count++) store.modelCalls.record(aCall());
  const newer = store.modelCalls.list('practice', {});
  const older = store.modelCalls.list('practice', { before: newer.next });
  expect([...ids(newer), ...ids(older)]).toEqual(Array.from({ length: 20 }, (_, index) => 20 - index));
  expect(older.next).toBeUndefined();
});

test('what was sent goes after 30 days or past 50 MiB, oldest first, and the usage stays', () => {
  vi.useFakeTimers({ now: new Date(2026, 11, 1) });
  using store = openThrowawayStore();
  const { modelCalls } = store;
  const kept = () => [1, 2, 3].filter((id) => modelCalls.exchange('practice', id) !== null);
  const large = withPicture(Buffer.alloc(20 * 1024 * 1024));
  for (let count = 0; count < 3; count++) modelCalls.record(aCall(large));
  expect(kept()).toEqual([2, 3]);

  vi.setSystemTime(new Date(2026, 11, 31, 12));
  modelCalls.dropOldExchanges();
  // Back in time, to tell what was deleted from what is merely not shown.
  vi.setSystemTime(new Date(2026, 11, 1));
  expect(kept()).toEqual([]);
  expect(modelCalls.usageThisMonth()).toMatchObject([{ calls: 3, costUsdMicros: 3150 }]);
});

test('a store from before models were added opens whole', async () => {
  const home = newHome();
  const keys = await newKeychainKeys(home.keychain);
  const site = siteAt('bank.example');
  const settings = { ...DEFAULT_SETTINGS, theme: 'dark' };

  // Rows of the first schema's tables, written by the store itself and then moved to a file that has only that schema.
  const source = openMemoryDatabase();
  using written = new Store(source);
  recordPayment(written);
  written.sites.save(site);
  written.siteNotes.set({ mode: 'real', siteId: site.id, key: 'profile', value: { routes: 1 } });
  source.prepare("INSERT INTO preferences VALUES ('settings', ?)").run(JSON.stringify(settings));

  await stageStore(home.folder, ({ database, keyFile }) => {
    const old = new Sqlite(database);
    old.pragma("cipher = 'chacha20'");
    old.pragma(`key = 'raw:${keys.key.toString('hex')}'`);
    migrate(old, [first]);
    for (const table of old
      .prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid")
      .pluck()
      .all()) {
      for (const row of source.prepare(`SELECT * FROM ${table}`).raw().all()) {
        old.prepare(`INSERT INTO ${table} VALUES (${row.map(() => '?').join()})`).run(row);
      }
    }
    expect(schemaVersion(old)).toBe(1);
    old.close();
    writeKeyFile(keyFile, keys);
  });

  using store = await mustOpen(home);
  const everything = (from: Store) => [
    from.tasks.get('bill'),
    from.messages.latest('practice', 10),
    from.audit.forTask('bill'),
    from.attempts.get('bill'),
    from.sites.all(),
    from.siteNotes.get(site.id, 'profile'),
  ];
  expect(everything(store)).toEqual(everything(written));
  expect(store.tasks.get('bill')).toEqual(aTask());
  expect(await store.audit.verify()).toMatchObject({ intact: true, records: 1 });
  expect(store.settings.get()).toEqual(settings);
  expect(store.modelSettings.get()).toEqual(DEFAULT_MODEL_SETTINGS);
  store.modelCalls.record(aCall({ taskId: 'bill' }));
  expect(ids(store.modelCalls.list('practice', { taskId: 'bill' }))).toEqual([1]);
});
