import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { openMemoryDatabase } from '../../../electron/store/database-file.ts';
import { migrate, schemaVersion } from '../../../electron/store/migrations/index.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { Store, StoreError } from '../../../electron/store/store.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';
import { siteAt } from '../../../shared/banks/sites.ts';
import type { TaskQuery } from '../../../shared/tasks/tasks.ts';
import { aTask, recordPayment } from './fixtures.ts';

const ids = (tasks: { id: string }[]) => tasks.map((task) => task.id);
const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();

function rollBack(store: Store, work: () => void) {
  expect(() =>
    store.transaction(() => {
      work();
      throw new Error('changed my mind');
    }),
  ).toThrow('changed my mind');
}

describe('practice and real', () => {
  test('the latest messages are of one mode, oldest first', () => {
    using store = openThrowawayStore();
    const [, b, c] = ['a', 'b', 'c'].map((text) => store.messages.add({ mode: 'real', role: 'user', text }));
    store.messages.add({ mode: 'practice', role: 'user', text: 'd' });
    expect(store.messages.latest('real', 2)).toEqual([b, c]);
  });

  test('a task and its records cannot leave its mode', () => {
    using store = openThrowawayStore();
    store.tasks.save(aTask());
    const stray = { mode: 'real', taskId: 'bill' } as const;
    expect(() => store.tasks.save(aTask({ mode: 'real' }))).toThrow('between practice and real');
    expect(() => store.messages.add({ ...stray, role: 'user', text: '' })).toThrow('FOREIGN KEY');
    expect(() => store.audit.append({ ...stray, kind: 'step', summary: '' })).toThrow('FOREIGN KEY');
    expect(() => store.attempts.save({ ...stray, siteId: 's', at: daysAgo(0), body: {} })).toThrow('FOREIGN KEY');
    expect(store.tasks.get('bill')).toEqual(aTask());
    expect(store.audit.latest('real', 9)).toEqual([]);
  });
});

describe('transactions', () => {
  test('an inner failure undoes only the inner writes', () => {
    using store = openThrowawayStore();
    store.transaction(() => {
      recordPayment(store, 'kept');
      rollBack(store, () => recordPayment(store, 'undone'));
    });
    expect(ids(store.tasks.inStates(['COMPLETED']))).toEqual(['kept']);
    expect(store.attempts.get('undone')).toBeUndefined();
  });

  function nearlyFull() {
    const db = openMemoryDatabase();
    db.pragma(`max_page_count = ${String(Number(db.pragma('page_count', { simple: true })) + 2)}`);
    const store = new Store(db);
    const overflow = () => store.messages.add({ mode: 'real', role: 'user', text: 'x'.repeat(100_000) });
    return { db, store, overflow };
  }

  test('a full disk saves nothing of the transaction, says so, and leaves the store usable', async () => {
    const { db, store, overflow } = nearlyFull();
    const write = () => store.transaction(() => [recordPayment(store), overflow()]);
    expect(write).toThrow(StoreError);
    expect(write).toThrow(expect.objectContaining({ code: 'full', message: expect.stringContaining('disk is full') }));
    expect(store.attempts.get('bill')).toBeUndefined();
    db.pragma('max_page_count = 10000');
    write();
    expect(await store.audit.verify()).toMatchObject({ intact: true, records: 1 });
  });

  test('carrying on after a full disk cannot commit half a transaction', () => {
    const { store, overflow } = nearlyFull();
    const write = () =>
      store.transaction(() => {
        store.tasks.save(aTask({ id: 'first' }));
        expect(overflow).toThrow(StoreError);
        store.tasks.save(aTask({ id: 'second' }));
      });
    expect(write).toThrow(StoreError);
    expect(store.tasks.inStates(['COMPLETED'])).toEqual([]);
  });

  test('a disk that cannot be written to is an I/O failure', () => {
    const db = openMemoryDatabase();
    db.pragma('query_only = ON');
    expect(() => recordPayment(new Store(db))).toThrow(expect.objectContaining({ code: 'io' }));
  });

  test('a migration that fails is undone, and those before it stay', () => {
    const db = new Sqlite(':memory:');
    expect(() => migrate(db, ['CREATE TABLE a (x)', 'CREATE TABLE b (x); nonsense'])).toThrow('syntax');
    expect(schemaVersion(db)).toBe(1);
    migrate(db, ['CREATE TABLE a (x)', 'CREATE TABLE b (x)']);
    expect(schemaVersion(db)).toBe(2);
  });
});

describe('tasks', () => {
  test.each<[TaskQuery, string[]]>([
    [{}, ['odd', 'bill']],
    [{ text: 'aDANI power', states: [] }, ['bill']],
    [{ text: 'ref-4417' }, ['bill']],
    [{ text: 'éCOLE' }, ['odd']],
    [{ text: 'बिजली' }, ['odd']],
    [{ text: '%' }, ['odd']],
    [{ text: 'p_y' }, []],
    [{ text: "' OR 1=1 --" }, []],
    [{ text: 'bill\npay' }, []],
    [{ states: ['FAILED', 'CANCELLED'] }, ['odd']],
    [{ types: ['BILL_PAY'] }, ['bill']],
    [{ types: ['BILL_PAY'], states: ['FAILED'] }, []],
  ])('a search for %j finds %j', (query, found) => {
    using store = openThrowawayStore();
    const odd = { id: 'odd', command: '100%', title: 'École', outcome: 'बिजली', receipt: undefined };
    store.tasks.save(aTask());
    store.tasks.save(aTask({ ...odd, state: 'FAILED', request: { type: 'TRANSFER' } }));
    store.tasks.save(aTask({ id: 'real', mode: 'real' }));
    expect(ids(store.tasks.search('practice', query).tasks)).toEqual(found);
  });

  test('a search finds what a task says now, whether few tasks say it or many', () => {
    using store = openThrowawayStore();
    const found = (text: string) => ids(store.tasks.search('practice', { text }).tasks);
    const all = Array.from({ length: 520 }, (_, index) => String(index));
    for (const id of all) store.tasks.save(aTask({ id, outcome: `Said "rare" no. ${id}.` }));
    store.tasks.save(aTask({ id: '7', outcome: 'Reversed' }));
    expect(found('"rare" no. 8.')).toEqual(['8']);
    expect(found('"rare" no. 7.')).toEqual([]);
    expect(found('reversed')).toEqual(['7']);
    expect(found('"rare"')).toEqual(all.slice(-50).reverse());
  });

  test('the outline of an attempt is all of it but what the bank showed before', () => {
    using store = openThrowawayStore();
    const attempt = { taskId: 'bill', mode: 'practice', siteId: 'site', at: daysAgo(1) } as const;
    store.tasks.save(aTask());
    store.attempts.save({ ...attempt, body: { status: 'open', before: { rows: [] } } });
    store.attempts.save({ ...attempt, body: { status: 'happened', before: { rows: [] } } });
    expect(store.attempts.outlinesSince('practice', daysAgo(2))).toEqual([
      { ...attempt, body: { status: 'happened' } },
    ]);
    expect(store.attempts.outlinesSince('practice', daysAgo(0))).toEqual([]);
  });

  test('pages neither repeat nor skip while tasks are added and changed', () => {
    using store = openThrowawayStore();
    const all = Array.from({ length: 100 }, (_, index) => String(index));
    for (const id of all) store.tasks.save(aTask({ id }));
    const first = store.tasks.search('practice', {});
    store.tasks.save(aTask({ id: 'new' }));
    store.tasks.save(aTask({ id: '3', updatedAt: daysAgo(0) }));
    const second = store.tasks.search('practice', { cursor: first.next });
    expect(ids([...first.tasks, ...second.tasks])).toEqual(all.reverse());
    expect(second.next).toBeUndefined();
    expect(() => store.tasks.search('practice', { cursor: 'x' })).toThrow('Search again');
  });

  test('times are compared as instants, whatever their precision', () => {
    using store = openThrowawayStore();
    store.tasks.save(aTask({ id: 'later', updatedAt: '2026-04-03T10:00:00.500Z' }));
    store.tasks.save(aTask({ id: 'exact', updatedAt: '2026-04-03T10:00:00Z' }));
    store.tasks.save(aTask({ id: 'before', updatedAt: '2026-04-03T09:59:59.999Z' }));
    expect(ids(store.tasks.since('practice', '2026-04-03T10:00:00Z'))).toEqual(['exact', 'later']);
  });

  test('a row that does not fit the schema is refused on reading', () => {
    const db = openMemoryDatabase();
    using store = new Store(db);
    store.tasks.save(aTask());
    db.exec("UPDATE tasks SET json = json_set(json, '$.receipt.amount.minor', 0.5)");
    expect(() => store.tasks.get('bill')).toThrow('minor');
  });
});

describe('the commit journal', () => {
  test('a task has one attempt, the last saved', () => {
    using store = openThrowawayStore();
    recordPayment(store);
    const attempt = { taskId: 'bill', mode: 'practice', siteId: 's', at: daysAgo(1), body: { step: 2 } } as const;
    store.attempts.save(attempt);
    expect(store.attempts.since('practice', daysAgo(9999))).toEqual([attempt]);
    expect(store.attempts.since('practice', daysAgo(0))).toEqual([]);
    expect(store.attempts.since('real', daysAgo(9999))).toEqual([]);
  });

  test('spent commits are kept by site for 30 days, even if the site is removed', () => {
    using store = openThrowawayStore();
    for (const days of [31, 29, 0]) {
      store.spent.add({ mode: 'real', siteId: 'a', fingerprint: String(days), at: daysAgo(days) });
    }
    store.sites.remove('a');
    expect(store.spent.since('a', daysAgo(99))).toEqual(['29', '0']);
    expect(store.spent.since('a', daysAgo(1))).toEqual(['0']);
    expect(store.spent.since('b', daysAgo(99))).toEqual([]);
  });
});

describe('settings and sites', () => {
  test('a setting that was never stored has its default, at any depth', () => {
    const db = openMemoryDatabase();
    db.exec(`INSERT INTO preferences VALUES ('settings', '{"limits":{"goldMinor":500},"retired":1}')`);
    const limits = { ...DEFAULT_SETTINGS.limits, goldMinor: 500 };
    expect(new Store(db).settings.get()).toEqual({ ...DEFAULT_SETTINGS, limits });
  });

  test('settings that were rolled back are not served from the cache', () => {
    using store = openThrowawayStore();
    store.settings.save({ ...store.settings.get(), theme: 'light' });
    rollBack(store, () => {
      store.settings.save({ ...DEFAULT_SETTINGS, theme: 'dark' });
      expect(store.settings.get().theme).toBe('dark');
    });
    expect(store.settings.get().theme).toBe('light');
  });

  test('removing a site takes its notes and no others', () => {
    using store = openThrowawayStore();
    const [a, b] = [siteAt('a.example'), siteAt('b.example')];
    for (const site of [a, b]) {
      store.sites.save(site);
      store.siteNotes.set({ mode: 'real', siteId: site.id, key: 'profile', value: { host: site.name } });
    }
    expect(() => store.siteNotes.set({ mode: 'practice', siteId: a.id, key: 'k', value: 1 })).toThrow('mode');
    store.sites.setCurrent(a.id);
    expect(store.sites.currentId()).toBe(a.id);
    store.sites.remove(a.id);
    expect(store.sites.all()).toEqual([b]);
    expect(store.sites.currentId()).toBeUndefined();
    expect([a, b].map((site) => store.siteNotes.get(site.id, 'profile'))).toEqual([undefined, { host: 'b.example' }]);
  });
});
