import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { openMemoryDatabase } from '../../../electron/store/database-file.ts';
import { exportAll } from '../../../electron/store/copies/export-all.ts';
import { Store } from '../../../electron/store/store.ts';
import { aTask, recordPayment, tempFolder } from './fixtures.ts';

const WITHHELD = ['channel_secrets', 'model_keys'];

function newStore() {
  const db = openMemoryDatabase();
  return { db, store: new Store(db) };
}

async function exported(store: Store) {
  const file = join(tempFolder(), 'all.zip');
  await exportAll(store, file);
  return Object.fromEntries(
    Object.entries(unzipSync(readFileSync(file))).map(([name, bytes]) => [name, strFromU8(bytes)]),
  );
}

const rowsOf = (csv: string) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

test('every table is exported but those of secrets, even one that was added later', async () => {
  const { db, store } = newStore();
  db.exec(
    "CREATE TABLE wishes (id INTEGER PRIMARY KEY, price_minor INTEGER, wish TEXT); INSERT INTO wishes VALUES (0, 5, '=1+1')",
  );
  const tables = db
    .prepare(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'sqlite_sequence' AND name NOT GLOB 'task_text*'",
    )
    .pluck()
    .all();
  const files = await exported(store);
  expect(tables.filter((table) => !(`json/${table}.json` in files && `csv/${table}.csv` in files)).sort()).toEqual(
    WITHHELD,
  );
  expect(JSON.parse(files['json/wishes.json'])).toEqual([{ id: 0, priceMinor: 5, wish: '=1+1' }]);
  expect(rowsOf(files['csv/wishes.csv'])).toEqual([{ id: '0', priceMinor: '5', wish: "'=1+1" }]);
});

test('no exported table has a name or a column that suggests a secret, unless it is known not to be one', () => {
  const { everything } = newStore().store;
  const suspects = everything
    .tables()
    .filter((table) => !WITHHELD.includes(table))
    .flatMap((table) => everything.columns(table).map(({ name }) => `${table}.${name}`))
    .filter((name) => /key|token(?!s$)|secret|passw|credential/.test(name));
  expect(suspects).toEqual(['channel_deliveries.key', 'site_notes.key']);
});

test('both modes are there, and no key or token is', async () => {
  const { db, store } = newStore();
  recordPayment(store);
  store.tasks.save(aTask({ id: 'real', mode: 'real' }));
  store.modelKeys.save('gemini', 'HUSH-1');
  store.channels.apiToken.save('HUSH-2');
  db.prepare('INSERT INTO preferences VALUES (?, ?)').run('later', '{"port":1,"nested":{"accessToken":"HUSH-3"}}');
  const files = await exported(store);
  expect(Object.values(files).join()).not.toContain('HUSH');
  expect(JSON.parse(files['json/tasks.json'])).toMatchObject([
    { mode: 'practice', data: { receipt: { amount: { amountMinor: 7_654_321 } } } },
    { mode: 'real' },
  ]);
  expect(rowsOf(files['csv/messages.csv'])).toMatchObject([{ role: 'user', text: expect.stringContaining('Adani') }]);
  expect(JSON.parse(files['json/audit.json'])).toMatchObject([{ seq: 1, hash: expect.any(String) }]);
  expect(JSON.parse(files['about.json']).chain.intact).toBe(true);
});

test('settings that were never changed are exported too', async () => {
  const files = await exported(newStore().store);
  expect(JSON.parse(files['settings.json'])).toMatchObject({ desktop: { lockAfterMinutes: 15 } });
});

test('a long table arrives whole, and other work gets its turns meanwhile', async () => {
  const { db, store } = newStore();
  db.exec(`CREATE TABLE many (n INTEGER);
    WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 3001) INSERT INTO many SELECT n FROM up`);
  const pages = store.everything.pages.bind(store.everything);
  let othersRan = true;
  store.everything.pages = function* (table) {
    for (const page of pages(table)) {
      expect(othersRan).toBe(true);
      othersRan = false;
      setImmediate(() => (othersRan = true));
      yield page;
    }
  };
  const files = await exported(store);
  expect(JSON.parse(files['json/many.json'])).toEqual(Array.from({ length: 3001 }, (_, at) => ({ n: at + 1 })));
  expect(rowsOf(files['csv/many.csv'])).toHaveLength(3001);
});
