import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Books } from '../../../electron/books/books.ts';
import { Importer } from '../../../electron/books/importing/importer.ts';
import { serveReading } from '../../../electron/books/importing/reader-work.ts';
import { MAX_READER_BYTES } from '../../../electron/books/importing/reader.ts';
import { categorisedRow } from '../../../electron/books/importing/categorised.ts';
import { MAX_NARRATION_LENGTH, MAX_STATEMENT_BYTES } from '../../../shared/books/statements.ts';
import { tempFolder } from '../store/fixtures.ts';
import { BANK, CARD, day, open, OTHER, REAL, row, signal } from './open-books.ts';

const many = (count) =>
  Array.from({ length: count }, (_, index) => row(1 + Math.floor(index / 50), `SHOP ${index}`, -1 - index));

describe('importing again', () => {
  const purchases = fc.array(
    fc.record({
      gap: fc.constantFrom(0, 0, 0, 1, 20),
      payee: fc.constantFrom('UPI-SWIGGY-swiggy@icici-Order', 'POS CHAI POINT INDIRANAGAR', 'UPI-RAVI KUMAR-ravi@ybl'),
      rupees: fc.constantFrom(-100, -100, -250),
    }),
    { minLength: 1, maxLength: 24 },
  );
  const steps = fc.array(
    fc.record({ undo: fc.constantFrom(false, false, true), a: fc.nat(), b: fc.nat(), format: fc.nat(2) }),
    { minLength: 2, maxLength: 9 },
  );
  const FORMATS = [(text) => text, (text) => text.slice(0, 17), (text) => text.toUpperCase().replace(/.{7}/g, '$& ')];

  test.each([
    ['cut anywhere, with balances', true],
    ['of whole days, some with no balances', false],
  ])('slices %s, imported and undone in any order, give the union of what remains', async (_, anywhere) => {
    const property = fc.asyncProperty(purchases, steps, async (purchases, steps) => {
      let [today, balance] = [1, 50_000];
      const ledger = purchases.map(({ gap, payee, rupees }) => row((today += gap), payee, rupees, (balance += rupees)));
      const { store, books, add, all } = open();
      const key = ({ date, amountMinor, description, balanceMinor }) =>
        `${date} ${amountMinor} ${description.replaceAll(' ', '').slice(0, 8)} ${anywhere ? balanceMinor : ''}`;
      const live = [];
      const union = () => [...new Set(live.flatMap(({ slice }) => slice))].map(key).sort();
      for (const { undo, a, b, format } of steps) {
        if (undo && live.length > 0) await books.undo(live.splice(a % live.length, 1)[0].id);
        else {
          const [from, to] = [a % ledger.length, b % ledger.length].sort((x, y) => x - y);
          const slice = anywhere
            ? ledger.slice(from, to + 1)
            : ledger.filter(({ date }) => date >= ledger[from].date && date <= ledger[to].date);
          const rows = slice.map((each) => ({
            ...each,
            description: FORMATS[format](each.description),
            ...(!anywhere && format === 1 && { balanceMinor: undefined }),
          }));
          const before = union().length;
          const { importIds, added } = await add(BANK, rows);
          live.push({ id: importIds[0], slice });
          expect(added).toBe(union().length - before);
        }
        expect((await all()).map(key).sort()).toEqual(union());
      }
      expect(await all(new Books(store))).toEqual(await all());
    });
    await fc.assert(property, { seed: 7, numRuns: 50 });
  });

  test('a format that orders a day differently, and has other references, adds nothing', async () => {
    const { add } = open();
    const refer = (rows, prefix) => rows.map((each, index) => ({ ...each, reference: `${prefix}${index}` }));
    await add(
      BANK,
      refer([row(1, 'UPI-SWIGGY-1', -100, 900), row(1, 'UBER TRIP', -50, 850), row(2, 'DMART', -10, 840)], 'A'),
    );
    const again = [row(1, 'Uber', -50, 950), row(1, 'Swiggy order', -100, 850), row(2, 'DMART', -10, 840)];
    expect(await add(BANK, refer(again, 'B'))).toMatchObject({ added: 0, known: 3 });
  });

  test.each([
    ['their references', { reference: '611111' }, { reference: '622222' }],
    ['the numbers in their narrations', { description: 'UPI/61111/CHAI' }, { description: 'UPI/62222/CHAI' }],
    ['their payees', { description: 'POS SWIGGY' }, { description: 'POS ZOMATO' }],
  ])('equal purchases in two files are told apart by %s', async (_, first, second) => {
    const { add } = open();
    await add(CARD, [row(1, 'DMART', -10), { ...row(5, 'CHAI', -100), ...first }]);
    expect(await add(CARD, [{ ...row(5, 'CHAI', -100), ...second }, row(9, 'UBER', -20)])).toMatchObject({ added: 2 });
  });

  test('equal charges on two bills of a card both stay', async () => {
    const { add } = open();
    const bill = (from, to) => ({
      period: { from: day(from), to: day(to) },
      due: { date: day(to + 20), totalMinor: 1 },
    });
    await add(CARD, [row(15, 'CHAI', -100)], bill(-14, 15));
    expect(await add(CARD, [row(15, 'CHAI', -100)], bill(16, 45))).toMatchObject({ added: 1 });
    expect(await add(CARD, [row(15, 'CHAI', -100)], bill(16, 45))).toMatchObject({ added: 0 });
  });
});

describe('accounts', () => {
  test.each([
    [{ number: 'XXXXXXXX1234' }, 1],
    [{ number: '0050100012341234', bank: undefined }, 1],
    [{ number: '1234', bank: 'netbanking.hdfcbank.com' }, 1],
    [{ number: undefined }, 1],
    [{ number: '50100099991234' }, 2],
    [{ number: 'XXXXXXXX1234', bank: 'ICICI Bank' }, 2],
    [{ number: 'XXXXXXXX9999' }, 2],
    [{ kind: 'card' }, 2],
    [{ currency: 'USD' }, 2],
  ])('a statement with %j makes %i', async (differences, count) => {
    const { books, add } = open();
    await add(BANK, [row(1, 'DMART', -10)]);
    await add({ ...BANK, ...differences }, [row(9, 'UBER', -20)]);
    expect((await books.overview('real')).accounts).toHaveLength(count);
  });

  test('have the latest balance and the months that nothing covers, in their own books only', async () => {
    const { books, add } = open();
    await add(BANK, [row(95, 'UBER', -20, 500)], { period: { from: '2026-06-01', to: '2026-07-31' } });
    await add(BANK, [row(1, 'DMART', -10, 900)]);
    expect((await books.overview('real')).accounts).toMatchObject([
      { balance: { minor: 500_00, asOf: '2026-07-04' }, missingMonths: ['2026-05'], transactions: 2 },
    ]);
    expect(await books.overview('practice')).toMatchObject({ accounts: [], months: [], imports: [] });
  });
});

describe('spending', () => {
  const spent = async (books) => (await books.spending(REAL)).totalMinor / 100;

  test('is lowered by a refund, and leaves out other currencies', async () => {
    const { books, add } = open();
    await add(CARD, [row(1, 'AMAZON', -900), row(3, 'AMAZON REFUND', 300)]);
    await add({ ...OTHER, currency: 'USD' }, [row(1, 'AMAZON', -70)]);
    expect(await books.spending(REAL)).toMatchObject({ currency: 'INR', totalMinor: 600_00, leftOut: ['USD'] });
    expect((await books.overview('real')).months).toMatchObject([{ incomeMinor: 0, wantsMinor: 600_00 }]);
  });

  test('counts a card once: by its bill, or by its charges when they are here', async () => {
    const { books, add } = open();
    await add(BANK, [row(35, 'CREDIT CARD PAYMENT 4375XXXXXXXX1234', -900)]);
    expect(await spent(books)).toBe(900);
    const april = await add(CARD, [row(2, 'AMAZON', -600), row(20, 'SWIGGY', -300)]);
    expect(await spent(books)).toBe(900);
    const may = await add(CARD, [row(36, 'PAYMENT RECEIVED THANK YOU', 900), row(50, 'SWIGGY', -50)]);
    expect(await spent(books)).toBe(950);
    await add(BANK, [row(38, 'CREDIT CARD PAYMENT 5241XXXXXXXX7777', -400)]);
    expect(await spent(books)).toBe(1350);
    for (const { importIds } of [april, may]) await books.undo(importIds[0]);
    expect(await spent(books)).toBe(1300);
  });

  test('leaves out a transfer between accounts, unless it leaves the plan', async () => {
    const { books, add } = open();
    await add(BANK, [row(1, 'IMPS-612345678901-ASHA RAO-SBIN-XXXXXXX9876', -5000)]);
    await add(OTHER, [row(1, 'BY TRANSFER-IMPS/612345678901/ASHA RAO/XX1234', 5000)]);
    expect((await books.overview('real')).months).toMatchObject([{ incomeMinor: 0, wantsMinor: 0 }]);
    await books.changeAccount((await books.overview('real')).accounts[1].id, { inPlan: false });
    expect(await spent(books)).toBe(5000);
  });
});

test('a correction outlasts another import and an undo, and a rule covers the past and the future', async () => {
  const { books, correct, rules, always, add, all } = open();
  const categories = async () => (await all()).map(({ category }) => category);
  const rows = [row(1, 'SWIGGY', -100), row(1, 'SWIGGY', -100), row(2, 'SWIGGY', -70)];
  const first = await add(CARD, rows);
  await correct((await all())[1].id, 'gifts');
  const second = await add(CARD, rows);
  await books.undo(first.importIds[0]);
  expect(await categories()).toEqual(['dining', 'gifts', 'dining']);
  await books.undo(second.importIds[0]);
  await add(CARD, rows);
  expect(await categories()).toEqual(['dining', 'gifts', 'dining']);

  await always((await all())[0].id, 'groceries');
  await add(CARD, [row(9, 'SWIGGY', -20)]);
  expect(await categories()).toEqual(['groceries', 'gifts', 'groceries', 'groceries']);
  await rules.forget('real', (await books.overview('real')).rules[0].id);
  expect(await categories()).toEqual(['dining', 'gifts', 'dining', 'dining']);
});

test('a search takes words and amounts as text, and an export holds no formula', async () => {
  const { books, add } = open();
  await add(BANK, [row(1, '=SUM(A1) lunch', -110.75), row(2, 'UBER', -1107)]);
  const count = async (text) => (await books.transactions({ ...REAL, text }, 0, 9)).count;
  expect(await Promise.all(['LUNCH sum(', '₹1,107', '110.75', '.*'].map(count))).toEqual([1, 1, 1, 0]);
  const file = join(tempFolder(), 'out.csv');
  await books.export(REAL, file);
  expect(readFileSync(file, 'utf8')).toContain(`"'=SUM(A1) lunch",-110.75,`);
});

test('a narration over the limit is cut between characters, and is still known when it comes again', async () => {
  const { add, all } = open();
  const whole = 'x'.repeat(MAX_NARRATION_LENGTH);
  const rows = [row(1, whole, -1), row(2, `${whole}y`, -2), row(3, `${whole.slice(2)}😀😀`, -3)];
  await add(BANK, rows);
  expect((await all()).map(({ description }) => description)).toEqual([
    whole,
    `${whole.slice(1)}…`,
    `${whole.slice(2)}…`,
  ]);
  expect(await add(BANK, rows)).toMatchObject({ added: 0 });
});

describe('all or nothing', () => {
  const delivery = (rest) => {
    const part = (account) => ({
      statement: { account, rows: many(600).map((each) => categorisedRow(each, 'bank')) },
      accountId: null,
      name: 'A',
    });
    return { mode: 'real', source: 'two.ofx', parts: [part(BANK), part(OTHER)], signal, ...rest };
  };

  test('what a kill leaves half written does not count, and is cleared at the next start', async () => {
    const { store, stored, all } = open();
    const id = store.imports.begin('real', { at: '', source: '', from: day(1), to: day(2), account: BANK });
    store.imports.stage('real', id, delivery({}).parts[0].statement.rows);
    expect(await all(new Books(store))).toEqual([]);
    await expect.poll(stored, { interval: 5 }).toBe(0);
  });

  test('a cancel in the second account leaves neither', async () => {
    const { store, books, stored } = open();
    const stop = new AbortController();
    const onProgress = (fraction) => fraction === 1 && stop.abort();
    await expect(books.save(delivery({ signal: stop.signal, onProgress }))).rejects.toThrow('aborted');
    expect([store.accounts.all('real'), store.audit.latest('real', 9)]).toEqual([[], []]);
    await expect.poll(stored, { interval: 5 }).toBe(0);
  });

  test('a full disk leaves nothing, and the import and its undo then go on the record', async () => {
    const { database, store, books, all } = open();
    database.pragma(`max_page_count = ${database.pragma('page_count', { simple: true }) + 14}`);
    await expect(books.save(delivery({}))).rejects.toThrow('disk is full');
    expect([await all(), store.imports.all('real'), store.accounts.all('real')]).toEqual([[], [], []]);
    database.pragma('max_page_count = 100000');
    const { importIds } = await books.save(delivery({}));
    await books.undo(importIds[0]);
    await expect(books.undo(importIds[0])).rejects.toThrow('already been undone');
    expect(await all()).toHaveLength(600);
    expect(store.audit.latest('real', 9).map(({ summary }) => summary.split(' ')[0])).toEqual([
      'Imported',
      'Imported',
      'Undid',
    ]);
  });
});

describe('the importer', () => {
  const CSV = 'Date,Narration,Debit,Credit,Balance\n13/04/2026,SWIGGY,100.00,,900.00\n14/04/2026,UBER,50.00,,850.00\n';
  const file = (name, text = CSV) => ({ name, bytes: Buffer.from(text) });
  const NEW_ACCOUNT = { mode: 'real', parts: [{ accountId: null, name: 'Salary account' }] };

  /** `serve` plays the reading process, in this one. */
  function start(serve = serveReading, memoryBytes = () => 0) {
    const opened = open();
    const { books, store } = opened;
    const running = new Set();
    const spawn = () => {
      let listener;
      const send = serve((message) => queueMicrotask(() => running.has(send) && listener(structuredClone(message))));
      running.add(send);
      return {
        send,
        listen: (given) => (listener = given),
        exited: new Promise(() => undefined),
        memoryBytes,
        kill: () => running.delete(send),
      };
    };
    const onError = vi.fn();
    const importer = new Importer({
      books,
      layouts: () => store.imports.layouts(),
      spawn,
      onChange: () => undefined,
      onError,
    });
    onTestFinished(async () => {
      await importer[Symbol.asyncDispose]();
      expect([running.size, onError.mock.calls]).toEqual([0, []]);
    });
    const reaches = (state) => expect.poll(() => importer.state, { interval: 2, timeout: 20_000 }).toMatchObject(state);
    return { ...opened, importer, running, reaches };
  }

  test('takes files in turn, and saves nothing before the preview is confirmed', async () => {
    const { importer, reaches, books, all, stored } = start();
    importer.add([file('a.csv'), file('empty.csv', ''), file('b.csv')]);
    await reaches({
      kind: 'preview',
      fileName: 'a.csv',
      waiting: 2,
      parts: [{ rows: 2, outMinor: 150_00, matches: null }],
    });
    expect(stored()).toBe(0);
    expect(() => importer.reply('password', 'x')).toThrow('not waiting');
    importer.reply('confirmation', NEW_ACCOUNT);
    await reaches({ kind: 'done', added: 2 });
    expect(books.mode).toBe('real');
    importer.dismiss();
    await reaches({ kind: 'failed', fileName: 'empty.csv' });
    importer.dismiss();
    await reaches({ kind: 'preview', parts: [{ known: 2, matches: { mode: 'real', accountId: 1 } }] });
    importer.reply('confirmation', { mode: 'practice', parts: [{ accountId: 1, name: 'x' }] });
    await reaches({ kind: 'failed', message: 'That account is not in these books. Nothing was imported.' });
    expect(await all()).toHaveLength(2);
  });

  test('asks about a layout once, and again only if that import is undone', async () => {
    const { importer, reaches, books } = start();
    const vague = file('a.csv', 'Date,Description,Debit,Credit\n03/04/2026,COFFEE,100.00,\n');
    importer.add([vague, vague, vague]);
    await reaches({ kind: 'asking', doubt: { kind: 'choice' } });
    importer.reply('choices', { dateOrder: 'month-first' });
    await reaches({ kind: 'asking', doubt: { question: expect.stringMatching(/Which currency/) } });
    importer.reply('choices', { currency: 'USD' });
    await reaches({ kind: 'preview', parts: [{ span: { from: '2026-03-04' } }] });
    importer.reply('confirmation', NEW_ACCOUNT);
    await reaches({ kind: 'done' });
    const { importIds } = importer.state;
    importer.dismiss();
    await reaches({ kind: 'preview', waiting: 1, parts: [{ span: { from: '2026-03-04' } }] });
    await books.undo(importIds[0]);
    importer.dismiss();
    await reaches({ kind: 'asking', waiting: 0 });
  });

  test('asks for a password until it is right, and keeps it nowhere', async () => {
    const { importer, reaches, database } = start((send) => {
      const receive = serveReading(send);
      return (message) =>
        message.kind === 'read' && message.password !== 'ASHA0412'
          ? send({ kind: 'doubt', doubt: { kind: 'password', wrong: message.password !== undefined } })
          : receive(message);
    });
    importer.add([file('a.pdf'), file('b.pdf')]);
    await reaches({ doubt: { wrong: false } });
    importer.reply('password', 'guess');
    await reaches({ doubt: { wrong: true } });
    importer.reply('password', 'ASHA0412');
    await reaches({ kind: 'preview' });
    importer.reply('confirmation', NEW_ACCOUNT);
    await reaches({ kind: 'done' });
    expect(database.serialize().includes('ASHA0412')).toBe(false);
    importer.dismiss();
    await reaches({ fileName: 'b.pdf', doubt: { wrong: false } });
  });

  test('kills a reader that is cancelled or takes too much memory, and starts none for a file over the limit', async () => {
    let memory = 0;
    const { importer, reaches, running } = start(
      () => () => undefined,
      () => memory,
    );
    const path = join(tempFolder(), 'huge.csv');
    writeFileSync(path, '');
    truncateSync(path, MAX_STATEMENT_BYTES + 1);
    importer.add([file('endless.csv'), { path }, file('greedy.csv')]);
    await expect.poll(() => running.size, { interval: 2 }).toBe(1);
    importer.dismiss();
    await reaches({ fileName: 'huge.csv', message: expect.stringContaining('50 MB') });
    expect(running.size).toBe(0);
    memory = MAX_READER_BYTES + 1;
    importer.dismiss();
    await reaches({ fileName: 'greedy.csv', message: expect.stringContaining('memory') });
  });
});
