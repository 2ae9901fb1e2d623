import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvLine } from '../../../electron/store/copies/csv.ts';
import { exportHistory } from '../../../electron/store/copies/export.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import type { Store } from '../../../electron/store/store.ts';
import { hasHiddenCharacters, plainText } from '../../../shared/text.ts';
import { aTask, contents, recordPayment, tempFolder } from './fixtures.ts';

async function exported(store: Store, format: 'json' | 'csv') {
  const file = join(tempFolder(), 'history');
  await exportHistory(store, 'practice', format, file);
  return readFileSync(file, 'utf8');
}

test.each([0, 1, 50, 101])('JSON holds all %i tasks of one mode, with timelines and minor units', async (count) => {
  using store = openThrowawayStore();
  const ids = Array.from({ length: count }, (_, index) => String(index));
  for (const id of ids) recordPayment(store, id);
  store.tasks.save(aTask({ id: 'real', mode: 'real' }));
  const setting = store.audit.append({ mode: 'practice', kind: 'setting', summary: 'Raised a limit' });
  const text = await exported(store, 'json');
  expect(text).not.toContain('"minor"');
  expect(JSON.parse(text)).toMatchObject({
    chain: { intact: true },
    tasks: ids.reverse().map((id) => ({
      id,
      receipt: { amount: { amountMinor: 7_654_321, currency: 'INR' } },
      timeline: [{ hash: store.audit.forTask(id)[0]?.hash }],
    })),
    otherRecords: [setting],
  });
});

test('CSV has a row a task, and an amount only where money moved', async () => {
  using store = openThrowawayStore();
  store.tasks.save(aTask());
  store.tasks.save(aTask({ id: 'no', state: 'CANCELLED', receipt: undefined, command: '\u202e=1+1\n"x"' }));
  const text = await exported(store, 'csv');
  expect(text[0]).toBe('\ufeff');
  expect(Papa.parse(text, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { id: 'no', amount: '', requestedMinor: '7654321', command: `'=1+1 "x"` },
    { id: 'bill', amount: '76543.21', amountMinor: '7654321', payee: 'Adani Power', reference: 'REF-4417' },
  ]);
});

test('no text makes a formula, hides a character or breaks out of its cell', async () => {
  const text = fc.string({ unit: fc.constantFrom(...Array.from('=+-@＝",; a₹\t\r\n\0\u202e\u200b\ufeff\u00a0')) });
  const property = fc.property(fc.array(text, { minLength: 1 }), (cells) => {
    const { data } = Papa.parse<string[]>(csvLine(cells).slice(0, -2), { delimiter: ',' });
    expect(data.map((row) => row.map((cell) => cell.replaceAll("'", '')))).toEqual([cells.map(plainText)]);
    for (const cell of data.flat().flatMap((whole) => whole.split(';'))) {
      expect(cell).not.toMatch(/^[\s"]*[=+\-@＝]/);
      expect(hasHiddenCharacters(cell)).toBe(false);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 300 });
});

test('an export that fails part-way leaves the earlier file and nothing else', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'history'), 'earlier');
  const store = openThrowawayStore();
  store[Symbol.dispose]();
  await expect(exportHistory(store, 'practice', 'csv', join(folder, 'history'))).rejects.toThrow('closed');
  expect(contents(folder)).toEqual({ history: 'earlier' });
});
