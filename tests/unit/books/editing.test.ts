import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Books } from '../../../electron/books/books.ts';
import { readStatement } from '../../../electron/books/formats/read.ts';
import { categorisedRow } from '../../../electron/books/importing/categorised.ts';
import { gapsIn, mismatchViewOf, withEdits } from '../../../electron/books/importing/editing.ts';
import { Importer } from '../../../electron/books/importing/importer.ts';
import { serveReading } from '../../../electron/books/importing/reader-work.ts';
import { openMemoryDatabase } from '../../../electron/store/database-file.ts';
import { Store } from '../../../electron/store/store.ts';
import { editedLines, withLineAs } from '../../../renderer/money/import/mismatch/edited-lines.ts';
import { gapSentences } from '../../../renderer/money/import/mismatch/gap-wording.ts';
import { readDraft } from '../../../renderer/money/import/mismatch/typed-row.ts';
import { MAX_EDITS, NO_EDITS, rowEditsSchema } from '../../../shared/books/row-edits.ts';
import { MAX_FIGURE_MINOR, MAX_NARRATION_LENGTH } from '../../../shared/books/statements.ts';

vi.mock('../../../electron/books/formats/read.ts');

const CARD = { kind: 'card', currency: 'INR', bank: 'HDFC Bank', number: '4375 XXXX XXXX 1234' };
const BANK = { kind: 'bank', currency: 'INR', bank: 'SBI', number: '00000031234569876' };

const row = (day, description, rupees, balance?) => ({
  date: `2026-04-${String(day).padStart(2, '0')}`,
  description,
  amountMinor: rupees * 100,
  ...(balance !== undefined && { balanceMinor: balance * 100 }),
});
const sum = (of, rupees) => ({ of, sumMinor: rupees * 100, withinMinor: 0, source: 'the amount due' });
const edits = (some) => ({ ...NO_EDITS, ...some });
const categorised = (statement) => ({
  ...statement,
  rows: statement.rows.map((each) => categorisedRow(each, statement.account.kind)),
});

/** Its true charges are Swiggy's 450, Netflix's 649 and Uber's 200. */
const MISREAD = {
  account: CARD,
  rows: [row(3, 'SWIGGY', -450), row(9, 'UBER', -20), row(20, 'LOAN OUTSTANDING', -9000)],
  mismatch: {
    message: 'The rows do not add up.',
    sums: [sum('all', -1299)],
    lines: [
      { where: 'page 1, line 1', cells: ['Asha Rao, 12 Lake\u202E Road', ''] },
      { where: 'page 1, line 2', cells: ['03/04/2026', 'SWIGGY', '450.00'], row: 0 },
      {
        where: 'page 1, line 3',
        cells: ['05/04 NETFLIX 649'],
        asRow: { ...row(5, 'NETFLIX', -649), reference: 'R77' },
      },
      { where: 'page 1, line 4', cells: ['09/04/2026', 'UBER', '20 0.00'], row: 1 },
      { where: 'page 2, line 1', cells: ['20/04/2026', 'LOAN OUTSTANDING', '9,000.00'], row: 2, doubtful: true },
    ],
  },
};
const PUT_RIGHT = {
  leftOut: [2],
  corrected: [{ row: 1, ...row(9, 'UBER', -200) }],
  added: [{ line: 2, ...row(5, 'NETFLIX', -649) }],
};

describe('edits', () => {
  test('made on the lines in any order give the ticked rows, by date, and the gap that is left', () => {
    const anyRow = fc
      .tuple(fc.integer({ min: 1, max: 28 }), fc.constantFrom('SWIGGY', 'UBER'), fc.integer({ min: -9, max: 9 }))
      .map(([day, description, rupees]) => row(day, description, rupees || 10));
    const anyLines = fc.array(fc.record({ printed: anyRow, isRead: fc.boolean() }), { minLength: 1, maxLength: 12 });
    const anySteps = fc.array(fc.record({ at: fc.nat(), to: fc.option(anyRow, { freq: 3 }) }), { maxLength: 20 });
    const property = fc.property(anyLines, anySteps, (file, steps) => {
      const read = file.filter(({ isRead }) => isRead).sort((a, b) => a.printed.date.localeCompare(b.printed.date));
      const lines = file.map((line, at) => ({
        where: `line ${at}`,
        cells: [],
        ...(line.isRead ? { row: read.indexOf(line) } : { asRow: line.printed }),
      }));
      const statement = categorised({
        account: CARD,
        period: { from: '2026-04-01', to: '2026-04-30' },
        rows: read.map(({ printed }) => printed),
        mismatch: { message: '', lines, sums: [sum('all', -7), sum('out', -12), sum('in', 5)] },
      });
      const shown = mismatchViewOf(statement).lines;
      const wanted = file.map(({ printed, isRead }) => (isRead ? printed : null));
      let made = NO_EDITS;
      for (const { at, to } of steps) {
        const id = at % (wanted.length + 1);
        made = rowEditsSchema.parse(withLineAs(made, shown, id, to));
        wanted.splice(id, 1, ...(to || id < file.length ? [to] : []));
      }

      const key = ({ date, description, amountMinor }) => `${date} ${description} ${amountMinor}`;
      const counted = wanted.filter(Boolean);
      const edited = withEdits(statement, made);
      expect(editedLines(shown, made).map((line) => line.counted && key(line.row))).toEqual(
        wanted.map((each) => each !== null && key(each)),
      );
      expect(edited.rows.map(key).sort()).toEqual(counted.map(key).sort());
      expect(edited.rows.map(({ date }) => date)).toEqual(counted.map(({ date }) => date).sort());
      const total = (pick) => counted.reduce((all, { amountMinor }) => all + pick(amountMinor, 0), 0);
      const [out, into] = [total(Math.min), total(Math.max)];
      expect(gapsIn(edited).map(({ of, gapMinor }) => [of, gapMinor])).toEqual(
        Object.entries({ all: -700 - out - into, out: -1200 - out, in: 500 - into }).filter(([, gap]) => gap !== 0),
      );
    });
    fc.assert(property, { seed: 19, numRuns: 300 });
  });

  test.each([
    ['a row that is not there', { leftOut: [3] }, 'not in the statement'],
    ['a line that is not there', { added: [{ line: 5, ...row(5, 'A', -1) }] }, 'not in the statement'],
    ['a row changed twice', { leftOut: [1], corrected: PUT_RIGHT.corrected }, 'only once'],
    ['a line added twice', { added: [...PUT_RIGHT.added, ...PUT_RIGHT.added] }, 'counted already'],
    ['a line that was read', { added: [{ line: 1, ...row(3, 'SWIGGY', -450) }] }, 'counted already'],
    ['a mistyped year', { added: [{ ...row(5, 'A', -1), date: '2025-04-05' }] }, 'more than 90 days outside'],
  ])('are refused for %s', (_, some, message) => {
    expect(() => withEdits(categorised(MISREAD), edits(some))).toThrow(message);
  });

  test('are refused for a statement that adds up', () => {
    expect(() => withEdits(categorised({ ...MISREAD, mismatch: undefined }), PUT_RIGHT)).toThrow('Only a statement');
  });

  test('need a real date, a whole amount within the limit and a narration, and are limited in number', () => {
    const passes = (added) => rowEditsSchema.safeParse(edits({ added })).success;
    const good = row(5, 'A'.repeat(MAX_NARRATION_LENGTH), -1);
    expect(passes(Array(MAX_EDITS).fill(good))).toBe(true);
    expect(passes(Array(MAX_EDITS + 1).fill(good))).toBe(false);
    const faults = [
      ...['2026-02-30', '05/04/2026'].map((date) => ({ date })),
      ...[0, 1.5, NaN, -MAX_FIGURE_MINOR].map((amountMinor) => ({ amountMinor })),
      ...[' \u200B', `${good.description}A`].map((description) => ({ description })),
    ];
    expect(faults.filter((fault) => passes([{ ...good, ...fault }]))).toEqual([]);
  });

  describe('keep running balances', () => {
    const rows = [row(1, 'A', -100, 900), row(2, 'B', -50, 800), row(2, 'D', -10, 760), row(3, 'E', -60, 700)];
    const lines = [{ where: 'line 4', cells: [], asRow: row(2, 'C', -30, 770) }];
    const statement = categorised({ account: BANK, rows, mismatch: { message: '', sums: [], lines } });
    const after = (some) => withEdits(statement, edits(some));
    const balances = (some) => after(some).rows.map((each) => `${each.description} ${each.balanceMinor ?? ''}`.trim());
    const corrected = [{ row: 1, ...row(2, 'B', -100) }];

    test('that follow, with each added row where the balance lacked it', () => {
      expect(balances({ corrected, added: [{ line: 0, ...row(2, 'C', -30) }] }).join()).toBe(
        'A 90000,B 80000,C 77000,D 76000,E 70000',
      );
      expect(balances({ added: [row(2, 'C', -30), row(2, 'F', -50)] }).join()).toBe(
        'A 90000,F,B 80000,C,D 76000,E 70000',
      );
    });

    test('only as the closing balance if they do not follow', () => {
      expect(balances({ corrected }).join()).toBe('A,B,D,E');
      expect(after({ corrected }).closing).toEqual({ balanceMinor: 700_00, asOf: '2026-04-03' });
    });
  });
});

describe('a statement that does not add up', () => {
  async function preview(...statements) {
    vi.mocked(readStatement).mockResolvedValue({ kind: 'read', statements, warnings: [] });
    const database = openMemoryDatabase();
    const store = new Store(database);
    const books = new Books(store);
    const spawn = () => {
      let listener;
      const send = serveReading((message) => queueMicrotask(() => listener(structuredClone(message))));
      const listen = (given) => (listener = given);
      return { send, listen, exited: new Promise(() => undefined), memoryBytes: () => 0, kill: () => undefined };
    };
    const importer = new Importer({ books, layouts: () => new Map(), spawn, onChange: vi.fn(), onError: vi.fn() });
    onTestFinished(() => importer[Symbol.asyncDispose]());
    const reaches = (kind) => expect.poll(() => importer.state.kind, { interval: 2, timeout: 20_000 }).toBe(kind);
    importer.add([{ name: 'card.pdf', bytes: new Uint8Array(1) }]);
    await reaches('preview');
    const confirm = async (...parts) => {
      const named = parts.map((part, at) => ({ accountId: null, name: `Account ${at}`, ...part }));
      importer.reply('confirmation', { mode: 'real', parts: named });
      await reaches('done');
    };
    const saved = async () => (await books.transactions({ mode: 'real' }, 0, 50)).rows.toReversed();
    const audited = () => database.prepare("SELECT summary, detail FROM audit WHERE kind = 'import'").all();
    return { database, books, importer, confirm, saved, audited };
  }

  test('is shown with its lines as plain text, and its figures follow the edits', async () => {
    const { importer } = await preview(MISREAD);
    const [part] = importer.state.parts;
    expect(part).toMatchObject({ rows: 3, outMinor: 9470_00, gaps: [{ of: 'all', gapMinor: 8171_00 }] });
    expect(part.mismatch.lines[0].cells).toEqual(['Asha Rao, 12 Lake Road']);
    expect(part.mismatch.lines[3].read).toMatchObject(row(9, 'UBER', -20));
    expect(await importer.tryEdits(0, edits({ leftOut: [2] }))).toMatchObject({
      rows: 2,
      outMinor: 470_00,
      span: { from: '2026-04-03', to: '2026-04-09' },
      gaps: [{ gapMinor: -829_00 }],
    });
    expect(await importer.tryEdits(0, PUT_RIGHT)).toMatchObject({ rows: 3, outMinor: 1299_00, gaps: [] });
  });

  test('stays in the preview until the edits close the gap, and nothing of its lines is kept', async () => {
    const { database, importer, confirm, saved, audited } = await preview(MISREAD);
    await expect(confirm({})).rejects.toThrow('The rows of Account 0 do not add up');
    await expect(confirm({ edits: edits({ leftOut: [2] }) })).rejects.toThrow('do not add up');
    await expect(confirm({ edits: edits({ leftOut: [0, 1, 2] }), anyway: true })).rejects.toThrow('no rows');
    expect([importer.state.kind, await saved()]).toEqual(['preview', []]);

    await confirm({ edits: PUT_RIGHT });
    expect(await saved()).toMatchObject([
      row(3, 'SWIGGY', -450),
      { ...row(5, 'NETFLIX', -649), reference: 'R77', merchant: 'Netflix' },
      { ...row(9, 'UBER', -200), merchant: 'Uber' },
    ]);
    const [{ summary, detail }] = audited();
    expect(summary).toBe('Imported card.pdf: 3 new, 0 already here; of its rows, you left out 1, corrected 1, added 1');
    expect(JSON.parse(detail)).toMatchObject({ leftOut: 1, corrected: 1, addedByUser: 1, withGap: false });
    expect(['Lake', 'LOAN OUTSTANDING'].filter((text) => database.serialize().includes(text))).toEqual([]);
    await expect(importer.tryEdits(0, NO_EDITS)).rejects.toThrow('not waiting');
  });

  test('holds back the file’s other accounts, until that very part is taken anyway', async () => {
    const { confirm, saved, audited } = await preview({ account: BANK, rows: [row(1, 'RENT', -5)] }, MISREAD);
    await expect(confirm({ anyway: true }, {})).rejects.toThrow('The rows of Account 1 do not add up');
    await confirm({}, { anyway: true });
    expect(await saved()).toHaveLength(4);
    expect(audited().map(({ summary, detail }) => [summary, JSON.parse(detail).withGap])).toEqual([
      ['Imported card.pdf: 1 new, 0 already here', undefined],
      ['Imported card.pdf: 3 new, 0 already here; taken although it does not add up', true],
    ]);
  });

  test('can be filled in when none of its rows was read', async () => {
    const mismatch = { message: '', sums: [sum('out', -649)], lines: [MISREAD.mismatch.lines[2]] };
    const { confirm, saved } = await preview({ account: CARD, rows: [], mismatch });
    await confirm({ edits: edits({ added: [{ line: 0, ...row(5, 'NETFLIX', -649) }] }) });
    expect(await saved()).toMatchObject([row(5, 'NETFLIX', -649)]);
  });

  test('is refused where there is nobody to ask', async () => {
    const books = new Books(new Store(openMemoryDatabase()));
    await expect(books.add('real', 'Bank', MISREAD, new AbortController().signal)).rejects.toThrow('do not add up');
    expect(books.hasReal).toBe(false);
  });
});

describe('the preview', () => {
  test.each([
    [CARD, { all: -1299_00 }, '₹1,299 of charges is missing.'],
    [CARD, { all: 98410_50 }, '₹98,410.50 too much is counted as charges, or a credit is missing.'],
    [BANK, { all: 500_00, in: 500_00 }, '₹500 of money in is missing.'],
    [BANK, { out: 70_00, in: -5_00 }, '₹70 too much is counted as money out. ₹5 too much is counted as money in.'],
  ])('words a gap (%#)', (account, gaps, sentence) => {
    const listed = Object.entries(gaps).map(([of, gapMinor]) => ({ of, gapMinor }));
    expect(gapSentences(listed, account).join(' ')).toBe(sentence);
  });

  const typed = (some) =>
    readDraft(
      { date: '5/4/26', description: ' Tea ', amount: '₹1,299.50', direction: 'out', ...some },
      { from: '2026-01-01', to: '2026-09-30' },
    );

  test('reads a typed row', () => {
    expect(typed({}).row).toEqual(row(5, 'Tea', -1299.5));
    expect(typed({ date: '7 Apr', amount: '40 Cr', direction: 'in' }).row).toEqual(row(7, 'Tea', 40));
    expect(typed({ date: '2 Sept 2026' }).row.date).toBe('2026-09-02');
  });

  test.each([
    [{ date: '31/04/2026' }, { date: 'Not a date.' }],
    [{ date: '5/4/2062' }, { date: 'Far outside this statement.' }],
    [{ description: ' ' }, { description: 'Say what it was.' }],
    [{ amount: '0' }, { amountMinor: 'It cannot be 0.' }],
    [{ amount: '1.234' }, { amountMinor: 'Not an amount.' }],
    [{ amount: '12,84.53' }, { amountMinor: 'Not an amount.' }],
    [{ amount: '40 Cr' }, { amountMinor: 'Its sign is not the direction’s.' }],
  ])('refuses %o', (some, faults) => expect(typed(some)).toEqual({ faults }));
});
