import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { Downloads, placeFor } from '../../../electron/bank/page/downloads.ts';

const root = mkdtempSync(join(tmpdir(), 'finpilot-test-'));
afterAll(() => rmSync(root, { recursive: true }));

test('an approved press may bring one file, and only while it is awaited', () => {
  const downloads = new Downloads();
  expect(downloads.claim()).toBeUndefined();
  {
    using expected = downloads.expect();
    expect(downloads.claim()).toBe(expected);
    expect(expected.state).toEqual({ kind: 'started' });
    expect(downloads.claim()).toBeUndefined();
  }
  downloads.expect()[Symbol.dispose]();
  expect(downloads.claim()).toBeUndefined();
});

test('a file never overwrites another', () => {
  const names = [1, 2, 3].map(() => {
    const file = placeFor(join(root, 'new'), 'May.pdf');
    writeFileSync(file, '');
    return basename(file);
  });
  expect(names).toEqual(['May.pdf', 'May (1).pdf', 'May (2).pdf']);
});

test.each(['statement.pdf.exe', 'statement.html', 'statement.xlsm', 'statement', '.pdf', 'a\u202efdp.sh'])(
  '“%s” is not saved unasked',
  (name) => {
    expect(placeFor(root, name)).toBeUndefined();
  },
);

test('whatever name the bank suggests, the file can be written, in the folder and not hidden', async () => {
  const part = fc.oneof(
    fc.constantFrom('../', '..\\', '/', '.', 'C:', '\0', 'विवरण'.repeat(30)),
    fc.string({ unit: 'binary' }),
  );
  await fc.assert(
    fc.property(fc.array(part, { maxLength: 6 }), (parts) => {
      const file = placeFor(root, `${parts.join('')}a.csv`);
      expect(dirname(file)).toBe(root);
      expect(basename(file)).toMatch(/^(?!\.)[^\\:\p{Cc}]+\.csv$/u);
      writeFileSync(file, '', { flag: 'wx' });
    }),
    { seed: 1 },
  );
});
