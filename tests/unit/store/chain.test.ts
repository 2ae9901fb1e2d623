import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { openMemoryDatabase } from '../../../electron/store/database-file.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { Store } from '../../../electron/store/store.ts';
import { entryOf, MemoryKeychain, mustOpen, newHome, SLOW, tamper, tempFolder } from './fixtures.ts';

function append(store: Store, count: number, summary = 'A step') {
  store.transaction(() => {
    for (let done = 0; done < count; done++) store.audit.append({ mode: 'real', kind: 'step', summary });
  });
}

async function homeWithRecords(count: number) {
  const home = newHome();
  using store = await mustOpen(home);
  append(store, count);
  await store.flush();
  return home;
}

describe('the audit chain', SLOW, () => {
  test('any text and detail reads back as it was returned, and verifies', async () => {
    const text = fc.string({ unit: fc.constantFrom('a', '₹', '"', '\0', '\n', '\ud83d', '\ude00', '\u202e') });
    const entry = fc.record({ summary: text, detail: fc.dictionary(text, fc.oneof(text, fc.anything())) });
    const property = fc.asyncProperty(fc.array(entry, { maxLength: 5 }), async (entries) => {
      using store = openThrowawayStore();
      const records = entries.map((fields) => store.audit.append({ mode: 'real', kind: 'step', ...fields }));
      expect(store.audit.latest('real', 9)).toEqual(records);
      expect(await store.audit.verify()).toEqual({ intact: true, records: entries.length, anchored: false });
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('any one record edited or removed is found, and named', async () => {
    const edit = fc.constantFrom(
      "at = 'x'",
      "mode = 'practice'",
      "task_id = 't'",
      "kind = 'x'",
      "summary = ''",
      "detail = '{'",
      "hash = ''",
    );
    const property = fc.asyncProperty(
      fc.integer({ min: 1, max: 6 }),
      fc.option(edit, { freq: 3 }),
      async (seq, set) => {
        const db = openMemoryDatabase();
        using store = new Store(db, { storeId: randomUUID(), key: Buffer.alloc(32) }, new MemoryKeychain());
        append(store, 6);
        await store.flush();
        const change = `${set ? `UPDATE audit SET ${set}` : 'DELETE FROM audit'} WHERE seq = ${String(seq)}`;
        expect(() => db.exec(change)).toThrow('can only be added to');
        db.exec(`PRAGMA foreign_keys = OFF; DROP TRIGGER audit_no_update; DROP TRIGGER audit_no_delete; ${change}`);
        const problem = set ? 'edited' : seq === 6 ? 'cut' : 'gap';
        expect(await store.audit.verify()).toEqual({ intact: false, records: set ? 6 : 5, seq, problem });
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 100 });
  });

  test('a cut tail stays visible through later records and restarts', async () => {
    const home = await homeWithRecords(5);
    tamper(home, 'DELETE FROM audit WHERE seq > 3');
    for (const records of [3, 7, 11]) {
      using store = await mustOpen(home);
      expect(await store.audit.verify()).toEqual({ intact: false, records, seq: 5, problem: 'cut' });
      append(store, 4, 'Afterwards');
      await store.flush();
    }
  });

  test('a tail cut while the store is open stays visible too', async () => {
    const home = await homeWithRecords(5);
    using store = await mustOpen(home);
    tamper(home, 'DELETE FROM audit WHERE seq > 3');
    append(store, 4, 'Afterwards');
    await store.flush();
    expect(await store.audit.verify()).toMatchObject({ problem: 'cut' });
  });

  test('an older copy of the file is a cut', async () => {
    const home = await homeWithRecords(2);
    const folder = tempFolder();
    cpSync(home.folder, folder, { recursive: true });
    using store = await mustOpen(home);
    append(store, 1);
    await store.flush();
    using older = await mustOpen({ ...home, folder });
    expect(await older.audit.verify()).toMatchObject({ problem: 'cut', seq: 3 });
  });

  test('a head that cannot be read is not overwritten', async () => {
    const home = await homeWithRecords(5);
    tamper(home, 'DELETE FROM audit WHERE seq > 3');
    const get = home.keychain.get.bind(home.keychain);
    const failing = vi.spyOn(home.keychain, 'get');
    failing.mockImplementation((name) =>
      name === entryOf(home, 'head') ? Promise.reject(new Error('No')) : get(name),
    );
    using store = await mustOpen(home);
    append(store, 4, 'Afterwards');
    expect(await store.audit.verify()).toEqual({ intact: true, records: 7, anchored: false });
    failing.mockRestore();
    expect(await store.audit.verify()).toMatchObject({ problem: 'cut' });
  });

  test('the head is written once for a burst, and never for records that were rolled back', async () => {
    const home = newHome();
    using store = await mustOpen(home);
    const set = vi.spyOn(home.keychain, 'set');
    append(store, 20);
    const undone = () =>
      store.transaction(() => {
        append(store, 3);
        throw new Error('undone');
      });
    expect(undone).toThrow('undone');
    await store.flush();
    expect(set.mock.calls.map(([, head]) => JSON.parse(head) as unknown)).toMatchObject([{ seq: 20 }]);
  });

  test('records made while the keychain is locked are kept, and the head catches up', async () => {
    const home = newHome();
    using store = await mustOpen(home);
    home.keychain.locked = true;
    append(store, 2);
    await store.flush();
    home.keychain.locked = false;
    await store.flush();
    tamper(home, 'DELETE FROM audit WHERE seq = 2');
    expect(await store.audit.verify()).toMatchObject({ problem: 'cut', seq: 2 });
  });

  test('checking a long chain lets other work run', async () => {
    using store = openThrowawayStore();
    append(store, 1200);
    setImmediate(() => append(store, 1));
    expect(await store.audit.verify()).toMatchObject({ intact: true, records: 1201 });
  });
});
