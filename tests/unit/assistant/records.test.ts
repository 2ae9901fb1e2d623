import * as fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { understand } from '../../../electron/assistant/reading/understand.ts';
import { Bills } from '../../../electron/assistant/records/bills.ts';
import { bookkeeperOf } from '../../../electron/assistant/records/bookkeeper.ts';
import { historyLists } from '../../../electron/bank/read/history/history-list.ts';
import { joinPages, readPages } from '../../../electron/bank/read/history/pager.ts';
import { Books } from '../../../electron/books/books.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { noteBills } from '../../../electron/tasks/memory/listed-bills.ts';
import { billFor } from '../../../electron/tasks/steps/bills/listed-bill.ts';
import { sift } from '../../../electron/tasks/sync/sifting.ts';
import { checkedFile } from '../../../electron/tasks/sync/stretches.ts';
import { addDays } from '../../../shared/dates.ts';
import { speakIn } from '../../../shared/language.ts';
import { money } from '../../../shared/money.ts';
import { siteAt } from '../../../shared/banks/sites.ts';
import { control, page } from '../bank/pages.ts';
import { paidByFinPilot } from './attempts.ts';

const site = siteAt('http://127.0.0.1:4000');
const account = { kind: 'bank', currency: 'INR', bank: 'Test', number: '4821' };
let store, books;

beforeEach(() => {
  vi.useFakeTimers({ now: new Date(2026, 11, 10, 12), toFake: ['Date'] });
  store = openThrowawayStore();
  books = new Books(store);
});
afterEach(async () => {
  await books[Symbol.asyncDispose]();
  store[Symbol.dispose]();
  vi.useRealTimers();
  await speakIn('en');
});

function book(from, to, rows, more = {}) {
  const statement = {
    account,
    period: { from, to },
    rows: rows.map(([date, description, rupees, reference]) => ({
      date,
      description,
      amountMinor: rupees * 100,
      reference,
    })),
    ...more,
  };
  return books.add('practice', 'file', statement, new AbortController().signal);
}

describe('this month’s bills', () => {
  const bill = (biller, rupees, due, autopay = false) => ({
    biller,
    amount: money(rupees * 100),
    due,
    autopay,
    paid: false,
  });
  const billsAt = (open = site) => new Bills({ books, store, sites: [site, open], open }, 'practice');
  const bills = () => new Bills({ books, store, sites: [site], open: site }, 'practice');
  const statuses = async () =>
    Object.fromEntries((await bills().list()).bills.map(({ name, status }) => [name, status]));

  test('one payment settles one bill, which stays as paid when the bank drops it', async () => {
    const others = [
      bill('Tata Power · Home', 2315, '2026-12-08'),
      bill('ACT Fibernet', 1178, '2026-12-19', true),
      bill('LIC', 3250, '2026-12-30'),
    ];
    noteBills(store, site, [...others, bill('Tata Power · Shop', 4760, '2026-12-20')]);
    await book('2026-11-01', '2026-12-10', [['2026-11-29', 'BBPS/LIC/884512367', -3250]]);
    paidByFinPilot(store, site, 'Tata Power', 4760);
    noteBills(store, site, others);
    expect(await statuses()).toEqual({
      'Tata Power · Home': 'overdue',
      'Tata Power · Shop': 'paid',
      'ACT Fibernet': 'autopay',
      LIC: 'due',
    });
    expect((await bills().list()).toPayMinor).toBe((2315 + 1178 + 3250) * 100);
    await bills().mark('Tata Power · Home', 'paid');
    expect((await statuses())['Tata Power · Home']).toBe('paid');
    await bills().mark('Tata Power · Home', 'none');
    expect((await bills().toPay(['Tata Power · Home']))[0].request).toEqual({
      type: 'BILL_PAY',
      payee: 'Tata Power',
      connection: 'Home',
      amount: { kind: 'due' },
    });
  });

  test('an expected bill gives way to the bank’s, and is never paid by its estimate', async () => {
    const monthly = ['08', '09', '10', '11'].flatMap((month) => [
      [`2026-${month}-20`, 'BBPS/Airtel/9867054321', -700],
      [`2026-${month}-22`, 'BBPS/Jio/7021098765', -399],
    ]);
    await book('2026-08-01', '2026-12-10', monthly);
    noteBills(store, site, [bill('Airtel · Postpaid', 706, '2026-12-21')]);
    expect((await bills().list()).bills).toMatchObject([
      { name: 'Airtel · Postpaid', from: 'bank' },
      { name: 'Jio', from: 'expected', status: 'due' },
    ]);
    expect((await bills().toPay(['Jio']))[0].request.amount).toEqual({ kind: 'due' });
    await expect(billsAt({ ...siteAt('https://bank.example'), paymentsOn: true }).toPay(['Jio'])).rejects.toThrow(
      'practice bill',
    );
  });

  test.each([
    [['Tata Power · 9001', 'Tata Power · 9002'], { consumer: '9002' }, 'Tata Power · 9002'],
    [['Tata Power · 9001'], { consumer: '9002' }, undefined],
    [['Tata Power · Home', 'Tata Power · Shop'], { consumer: '9002', connection: 'shop' }, 'Tata Power · Shop'],
    [['Tata Power · Home'], { consumer: '9002', connection: '9002' }, undefined],
    [['Tata Power · Home', 'Tata Power · Shop'], {}, undefined],
    [['Tata Play', 'Tata Power'], {}, 'Tata Power'],
    [['Tata Power (paid)'], {}, 'Tata Power (paid)'],
  ])('of %j, the amount due for Tata Power %j is that of %s', (billers, chosen, wanted) => {
    const listed = billers.map((biller) => ({ biller, amount: money(100), paid: biller.includes('paid') }));
    expect(billFor(listed, { payee: 'Tata Power', ...chosen })?.biller).toBe(wanted);
  });

  test('a card statement’s dues are listed once', async () => {
    const dues = {
      account: { ...account, kind: 'card', number: '6042' },
      due: { date: '2026-12-22', totalMinor: 1_845_000 },
    };
    await book('2026-11-03', '2026-12-02', [['2026-11-05', 'AMAZON', -18_450]], dues);
    expect((await bills().list()).bills).toMatchObject([{ from: 'statement', status: 'due' }]);
    noteBills(store, site, [bill('Credit Card · XXXX6042', 18_450, '2026-12-22')]);
    expect((await bills().list()).bills).toMatchObject([{ from: 'bank' }]);
  });

  test('a bill whose payment is not confirmed cannot be paid again', async () => {
    noteBills(store, site, [bill('Airtel', 700, '2026-12-21')]);
    paidByFinPilot(store, site, 'Airtel', 700, 'open');
    expect((await bills().list()).bills).toMatchObject([{ status: 'due', payable: false }]);
  });
});

describe('a sync', () => {
  const entry = (row, balance = undefined) => ({
    row: {
      date: '2026-12-01',
      description: 'Shop',
      amount: money(500),
      direction: 'debit',
      status: 'done',
      balance: balance && money(balance),
      ...row,
    },
    bySign: false,
  });

  test.each([
    'Sync my transactions',
    'please sync',
    'can you refresh my transactions?',
    'import my transactions from the bank',
    'update my books',
    'resync my accounts',
    'transactions sync karo',
    'mere transactions update kar do',
    'मेरे लेन-देन सिंक करो',
    'sync kar do',
  ])('is asked for by “%s”', (text) => expect(understand(text).requests).toEqual([{ type: 'SYNC' }]));

  test.each([
    'don’t sync my transactions',
    'sync my calendar',
    'show my recent transactions',
    'download my statement',
    'update my phone number',
    'sync mat karo',
    'get my recent transactions',
    'sync my transactions tomorrow',
  ])('is not asked for by “%s”', (text) => expect(understand(text).requests?.[0]?.type).not.toBe('SYNC'));

  test('joins pages of either order, however a new transaction shifts them', () => {
    const shape = [fc.integer({ min: 2, max: 40 }), fc.integer({ min: 3, max: 9 }), fc.boolean(), fc.nat(1)];
    const joins = fc.property(...shape, (count, size, newestFirst, overlap) => {
      const all = Array.from({ length: count }, (_, at) =>
        entry({ date: addDays('2026-01-01', at), reference: `R${at}` }),
      );
      const listed = newestFirst ? all.toReversed() : all;
      const pages = Array.from({ length: Math.ceil(count / size) }, (_, at) =>
        listed.slice(Math.max(0, at * size - overlap), (at + 1) * size),
      );
      expect(joinPages(pages)).toEqual(all);
    });
    fc.assert(joins, { seed: 7 });
  });

  test('turns pages to the end, to the limit, or to what the books have', async () => {
    const read = (pages, knownUntil, turner = () => 'Older') => {
      let at = 0;
      const older = {
        id: 'o',
        role: 'button',
        name: 'Older',
        label: '',
        row: '',
        form: '',
        href: '',
        section: '',
        options: [],
        attributes: { name: '', id: '', placeholder: '', type: '', classes: '' },
      };
      const state = () => ({
        text: [],
        elements: at < pages - 1 ? [{ ...older, name: turner(at) }] : [],
        tables: [
          {
            title: '',
            headings: ['Date', 'Details', 'Amount'],
            rows: [0, 1].map((row) => [addDays('2026-12-01', -2 * at - row), 'Shop', '-5.00']),
          },
        ],
      });
      const page = {
        press: async () => void at++,
        waitFor: async (find) => find(state()),
      };
      const list = { state: state(), read: (shown) => historyLists(shown, 'INR')[0]?.entries };
      const enough = (entries) => entries.some(({ row }) => row.date < knownUntil);
      return readPages(page, list, enough).then(({ entries, cut }) => [entries.length, cut?.why]);
    };
    expect(await read(5)).toEqual([10, undefined]);
    expect(await read(5, undefined, (at) => String(at + 2))).toEqual([10, undefined]);
    expect(await read(100)).toEqual([120, 'limit']);
    expect(await read(100, '2026-11-29')).toEqual([4, 'enough']);
  });

  test('keeps a reversed payment only with its refund, and gives a reason for each row left out', () => {
    const { rows, leftOut } = sift(
      [
        entry({ status: 'reversed' }),
        entry({ direction: 'credit', description: 'REVERSAL/Shop' }),
        entry({ status: 'reversed', amount: money(900) }),
        entry({ status: 'pending' }),
        entry({ date: undefined }),
        entry({ direction: undefined }, 1000),
        entry({ direction: undefined }, 1500),
        entry({ amount: money(5, 'USD') }),
      ],
      account,
    );
    expect(rows.map(({ amountMinor }) => amountMinor)).toEqual([-500, 500, 500]);
    expect(leftOut.map(({ why }) => why)).toEqual(['reversed', 'pending', 'no-date', 'no-direction', 'currency']);
  });

  describe('takes the bank’s file', () => {
    const days = Array.from({ length: 12 }, (_, at) => addDays('2026-01-05', 30 * at));
    const rows = days.map((date, at) => ({
      date,
      description: 'Shop',
      amountMinor: -500,
      balanceMinor: 9000 - 500 * at,
    }));
    const onPage = days
      .slice(-3)
      .toReversed()
      .map((date) => entry({ date }));
    const check = (statement, entries = onPage, lines = []) => {
      const state = page(lines, { elements: [control('button', 'Next')] });
      return checkedFile([{ account, rows, ...statement }], account, { entries, state, from: '2026-01-01' })?.length;
    };

    test('with the rows that are too new for it', () => {
      expect(check({})).toBe(12);
      expect(check({ rows: rows.slice(0, -1) })).toBe(12);
      expect(check({}, [entry({ date: '2026-12-09', status: 'pending' }), ...onPage])).toBe(13);
      expect(check({ rows: rows.slice(6) }, onPage, ['Page 1 of 2'])).toBe(6);
    });

    test.each([
      ['is another account’s', { account: { ...account, number: 'XX7733' } }],
      ['holds only the rows on show', { rows: rows.slice(-3) }],
      ['holds only the last months', { rows: rows.slice(6) }],
      ['lacks a row between others', { rows: rows.toSpliced(4, 1) }],
      ['does not add up to its own totals', { mismatch: { message: '', sums: [], lines: [] } }],
      ['has other amounts', { rows: days.map((date) => ({ date, description: 'Shop', amountMinor: -700 })) }],
    ])('but not if it %s', (_, statement) => expect(check(statement)).toBeUndefined());
  });

  test('keeps apart two accounts that have no numbers', async () => {
    const file = (name, description, others) => {
      const rows = [{ date: '2026-12-01', description, amountMinor: -500 }];
      const statement = { account: { ...account, number: undefined }, rows };
      return bookkeeperOf(books).add({ mode: 'practice', source: 'Test', statement, name, others });
    };
    const { accountId } = await file('Savings', 'Shop', []);
    await file('Checking', 'Cafe', [accountId]);
    expect((await books.overview('practice')).accounts.map(({ name }) => name)).toEqual(['Savings', 'Checking']);
  });
});
