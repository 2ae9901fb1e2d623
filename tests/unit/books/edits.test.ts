import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Books } from '../../../electron/books/books.ts';
import { CashEntries } from '../../../electron/books/edits/cash-entries.ts';
import { cashLeftOn } from '../../../electron/books/edits/cash.ts';
import { owedWithSuggestions, whoOwesWhat } from '../../../electron/books/edits/owed.ts';
import { OwnCategories } from '../../../electron/books/edits/own-categories.ts';
import { RowEditor } from '../../../electron/books/edits/row-editor.ts';
import { transactionList } from '../../../electron/books/queries/transaction-list.ts';
import { fillFromBooks } from '../../../electron/planning/from-books.ts';
import { Planner } from '../../../electron/planning/planner.ts';
import { tempFolder } from '../store/fixtures.ts';
import { BANK, CARD, day, open, OTHER, REAL, row } from './open-books.ts';

const ATM = 'ATW-416021XXXXXX1234-S1ANPU12-PUNE';
const upi = (name, note = 'UPI') => `UPI-${name}-${name.split(' ')[0]}@OKAXIS-${note}`;
const part = (rupees, category, rest = {}) => ({ amountMinor: rupees * 100, category, ...rest });

function editing() {
  const opened = open();
  const { store, books } = opened;
  const snapshot = () => books.snapshot('real');
  const find = async (filter = {}) => (await snapshot()).find(filter);
  const ids = async (text) => (await find({ text })).map(({ id }) => id);
  return {
    ...opened,
    snapshot,
    find,
    ids,
    own: new OwnCategories(store, books),
    cash: new CashEntries(store, books),
    /** Changes the rows that a search finds, or those of these ids. */
    change: async (which, changes) =>
      new RowEditor(store, books).change('real', typeof which === 'string' ? await ids(which) : which, changes),
    pay: (index, rupees, category = 'groceries', rest = {}) =>
      new CashEntries(store, books).save(
        'real',
        { accountId: 1, date: day(index), amountMinor: -rupees * 100, merchant: 'Market', category, ...rest },
        undefined,
        day(999),
      ),
    spent: async (filter = {}) =>
      Object.fromEntries(
        (await books.spending({ ...REAL, ...filter })).categories.map((share) => [
          share.category,
          share.spentMinor / 100,
        ]),
      ),
    owed: async (asOf?) =>
      (await whoOwesWhat(await snapshot(), asOf)).map(({ person, owedMinor }) => [person, owedMinor / 100]),
    categories: async () => (await find()).map(({ category }) => category).toReversed(),
  };
}

describe('own categories', () => {
  test('count by their kind, and one that is removed hands on its rows, parts and cash', async () => {
    const { add, books, own, change, pay, spent, ids } = editing();
    await add(BANK, [row(1, 'SWIGGY', -100), row(2, 'AMAZON', -500), row(3, ATM, -50)]);
    const pets = await own.add('real', { name: 'Pets', bucket: 'needs' });
    await change('swiggy', { category: pets });
    await change('amazon', { parts: [part(-300, 'shopping'), part(-200, pets)] });
    await pay(4, 50, pets);
    const month = async () => (await books.overview('real')).months[0];
    expect(await month()).toMatchObject({ needsMinor: 350_00, wantsMinor: 300_00, savingsMinor: 0 });
    await own.change('real', pets, { name: 'Vet fund', bucket: 'savings' });
    expect(await month()).toMatchObject({ needsMinor: 0, wantsMinor: 300_00, savingsMinor: 350_00 });

    const farm = await own.add('real', { name: 'Farm', bucket: 'wants' });
    await own.remove('real', pets, farm);
    await own.remove('real', farm, 'health');
    expect(await spent()).toEqual({ health: 350, shopping: 300, cash: 0 });
    await expect(change(await ids('swiggy'), { category: pets })).rejects.toThrow('no longer in the books');
    await books.stepHistory('real', 'undo');
    expect((await spent())[farm]).toBe(350);
  });

  test('have names of their own, and stay in their own books', async () => {
    const { add, own, change } = editing();
    await add(BANK, [row(1, 'SWIGGY', -100)]);
    await expect(own.add('real', { name: ' groceries', bucket: 'needs' })).rejects.toThrow(
      'already a category called Groceries',
    );
    await expect(own.add('real', { name: ' ', bucket: 'needs' })).rejects.toThrow('Give the category a name');
    const category = await own.add('practice', { name: 'Pets', bucket: 'needs' });
    await expect(change('swiggy', { category })).rejects.toThrow('no longer in the books');
  });

  test('and splits reach the plan', async () => {
    const { add, store, books, own, change, pay } = editing();
    const rows = [row(1, 'NEFT CR-ACME LTD-SALARY', 90_000), row(2, 'AMAZON', -10_000), row(3, ATM, -4000)];
    await add(BANK, rows, { period: { from: day(1), to: day(30) } });
    const child = await own.add('real', { name: 'Child', bucket: 'needs' });
    await change('amazon', { parts: [part(-6000, child), part(-3000, 'shopping'), part(-1000, 'lent')] });
    await pay(5, 1500);
    using planner = new Planner(store, { books, onChange: () => undefined });
    await fillFromBooks(planner, books);
    expect(planner.current.state.inputs.household).toMatchObject({
      essentialsMinor: 10_000_00,
      lifestyleMinor: 3000_00,
    });
  });
});

describe('a split', () => {
  test.each([
    [[part(-300, 'health'), part(-199, 'gifts')], 'The parts add up to ₹499, but the transaction is of ₹500.'],
    [[part(-600, 'health'), part(100, 'gifts')], 'more than 0'],
    [[part(-500, 'health'), part(0, 'gifts')], 'more than 0'],
    [[part(-500, 'health')], 'at least two parts'],
  ])('is refused: %j', async (parts, message) => {
    const { add, change, spent } = editing();
    await add(BANK, [row(1, 'AMAZON', -500)]);
    await expect(change('amazon', { parts })).rejects.toThrow(message);
    expect(await spent()).toEqual({ shopping: 500 });
  });

  test('is changed part by part and joined again, while checks of payments see the bank’s own row', async () => {
    const { add, change, spent, find, all, pay } = editing();
    await add(BANK, [row(1, 'AMAZON', -500), row(2, ATM, -100)]);
    await change('amazon', { parts: [part(-300, 'health'), part(-200, 'gifts')], name: 'Shop', renameAll: true });
    await change([(await find({ categories: ['gifts'] }))[0].id], { category: 'education' });
    await pay(2, 40);
    expect(await spent()).toEqual({ health: 300, education: 200, cash: 60, groceries: 40 });
    expect(await all()).toMatchObject([{ merchant: 'Amazon', amountMinor: -500_00 }, { amountMinor: -100_00 }]);
    await change([(await find({ text: '500' }))[0].id], { parts: [], category: 'travel' });
    expect(await spent()).toEqual({ travel: 500, cash: 60, groceries: 40 });
  });
});

test('notes, tags and names are searched, filtered and exported', async () => {
  const { add, books, change, find, ids, snapshot } = editing();
  await add(BANK, [row(1, 'SWIGGY', -100, 900), row(2, 'UBER', -200, 700), row(3, 'AMAZON', -500, 200)]);
  await change('swiggy', { name: 'Takeaway', renameAll: true, addTags: ['Goa trip'] });
  await change('uber', { name: 'Airport cab', note: '=with\nMa', addTags: ['GOA TRIP', 'work'] });
  await change('amazon', {
    parts: [part(-300, 'health', { note: 'Crutches' }), part(-200, 'lent', { person: 'Zoya' })],
  });
  await add(CARD, [row(4, 'SWIGGY', -10), row(5, 'UBER', -20)]);

  const names = async (filter) => (await find(filter)).map(({ merchant }) => merchant);
  expect(await names({ merchants: ['takeaway'] })).toEqual(['Takeaway', 'Takeaway']);
  expect(await names({ merchants: ['Uber'] })).toEqual(['Uber', 'Airport cab']);
  expect(await names({ tag: 'goa TRIP' })).toEqual(['Airport cab', 'Takeaway']);
  expect((await snapshot()).overlay.tags).toEqual(['Goa trip', 'work']);
  const counts = await Promise.all(
    ['#work', 'with ma', 'crutches', 'zoya'].map(async (text) => (await ids(text)).length),
  );
  expect(counts).toEqual([1, 1, 1, 1]);

  const file = join(tempFolder(), 'out.csv');
  await books.export({ ...REAL, to: day(3) }, file);
  expect(
    readFileSync(file, 'utf8')
      .replaceAll('"', '')
      .split('\r\n')
      .slice(1, 4)
      .map((line) =>
        line
          .split(/,(?! )/)
          .slice(2)
          .join('|'),
      ),
  ).toEqual([
    'Amazon|Health|AMAZON|-300|200|INR||Crutches|||Part 1 of 2 of 500|',
    'Amazon|Lent|AMAZON|-200||INR||||Zoya|Part 2 of 2 of 500|',
    "Airport cab|Transport and fuel|UBER|-200|700|INR||'=with Ma|Goa trip, work|||Uber",
  ]);

  await change([(await ids('takeaway'))[0]], { name: '', renameAll: true });
  await change('airport', { removeTags: ['goa trip'] });
  expect(await names({ tag: 'Goa trip' })).toEqual(['Swiggy']);
  await expect(change('airport', { addTags: Array.from({ length: 20 }, (_, at) => `t${at}`) })).rejects.toThrow(
    'up to 20 tags',
  );
});

describe('cash', () => {
  test('comes out of the latest withdrawals, and what they cannot cover is more spending until one is imported', async () => {
    const { add, pay, spent, find, snapshot, cash } = editing();
    await add(BANK, [row(1, ATM, -1000), row(35, ATM, -500)]);
    await pay(40, 700);
    expect(await spent()).toEqual({ cash: 800, groceries: 700 });
    expect(await spent({ to: day(30) })).toEqual({ cash: 800 });
    expect(await cashLeftOn((await snapshot()).rows, day(41))).toEqual([{ accountId: 1, leftMinor: 800_00 }]);
    expect(await cashLeftOn((await snapshot()).rows, day(41), 1)).toEqual([{ accountId: 1, leftMinor: 1500_00 }]);

    await pay(50, 900, 'health');
    expect(await spent()).toEqual({ cash: 0, groceries: 700, health: 900 });
    expect((await find())[0].cash.beyondMinor).toBe(100_00);
    await add(BANK, [row(48, ATM, -2000)]);
    expect(await spent()).toEqual({ cash: 1900, groceries: 700, health: 900 });
    await cash.remove('real', 2);
    expect(await spent()).toEqual({ cash: 2800, groceries: 700 });
  });

  test('leaves alone another account’s withdrawals and those of long ago', async () => {
    const { add, pay, spent } = editing();
    await add(BANK, [row(1, ATM, -1000)]);
    await add(OTHER, [row(90, ATM, -300)]);
    await pay(91, 10);
    await pay(92, 20);
    expect(await spent()).toEqual({ cash: 1290, groceries: 30 });
    await expect(pay(1000, 5)).rejects.toThrow('not come yet');
    await expect(pay(5, 0)).rejects.toThrow('cannot be 0');
    await expect(pay(5, 5, 'health', { accountId: 9 })).rejects.toThrow('Choose the bank account');
  });
});

describe('money between people', () => {
  const [asha, ravi] = [(note?) => upi('ASHA NAIR', note), (note?) => upi('RAVI KUMAR', note)];

  test.each([
    [
      'a loan and its return',
      [
        [asha('LOAN'), -30_000],
        [asha('RETURN'), 30_000],
      ],
      ['lent', 'lent'],
      [['Asha Nair', 0]],
    ],
    [
      'a loan repaid in part',
      [
        [asha('UDHAR'), -3000],
        [asha('WAPAS'), 1000],
      ],
      ['lent', 'lent'],
      [['Asha Nair', 2000]],
    ],
    [
      'money borrowed',
      [
        [asha('HAND LOAN'), 8000],
        [asha('LOAN RETURN'), -5000],
      ],
      ['borrowed', 'borrowed'],
      [['Asha Nair', -3000]],
    ],
    [
      'one large sum, there and back',
      [
        [ravi(), -12_000],
        [ravi(), 12_000],
      ],
      ['lent', 'lent'],
      [['Ravi Kumar', 0]],
    ],
  ])('%s is plain', async (_, rows, expected, owing) => {
    const { add, categories, owed, spent } = editing();
    await add(
      BANK,
      rows.map(([text, rupees], at) => row(1 + 40 * at, text, rupees)),
    );
    expect([await categories(), await owed(), await spent()]).toEqual([expected, owing, {}]);
  });

  test.each([
    [
      'small equal sums',
      [
        [ravi(), -500],
        [ravi(), 500],
      ],
    ],
    [
      'equal sums with two people',
      [
        [ravi(), -12_000],
        [asha(), 12_000],
      ],
    ],
    [
      'a sum that is sent every month',
      [
        [ravi(), -12_000],
        [ravi(), -12_000],
        [ravi(), 12_000],
      ],
    ],
    [
      'a purchase and its refund',
      [
        ['AMAZON', -12_000],
        ['AMAZON REFUND', 12_000],
      ],
    ],
    [
      'a gift each way',
      [
        [ravi('GIFT'), -11_000],
        [ravi('GIFT'), 11_000],
      ],
    ],
    ['a share of a home loan', [[ravi('HOME LOAN'), -20_000]]],
    [
      'an instalment',
      [
        [ravi('LOAN'), -2000],
        [ravi('LOAN'), -2000],
        [ravi('LOAN'), -2000],
      ],
    ],
    ['a lender', [['ACH D- BAJAJ FINANCE LTD-LOAN', -9000]]],
    [
      'a reimbursement of either of two',
      [
        ['INDIGO', -9000],
        ['CROMA', -9000],
        ['NEFT CR-ACME LTD-EXP REIMB', 9000],
      ],
    ],
  ])('%s is no loan', async (_, rows) => {
    const { add, owed } = editing();
    await add(
      BANK,
      rows.map(([text, rupees], at) => row(1 + 30 * at, text, rupees)),
    );
    expect(await owed()).toEqual([]);
  });

  test('a reimbursement takes its expense out of spending, until the user says otherwise', async () => {
    const { add, owed, spent, change } = editing();
    await add(CARD, [row(1, 'INDIGO AIRLINES', -9000)]);
    await add(BANK, [row(20, 'NEFT CR-CITI0000002-ACME LTD-EXP REIMB', 9000)]);
    expect([await owed(day(19)), await owed(), await spent()]).toEqual([[['Acme', 9000]], [['Acme', 0]], {}]);
    await change('indigo', { category: 'travel' });
    expect([await owed(), await spent()]).toEqual([[], { travel: 9000 }]);
  });

  test('marking a loan suggests its repayments, which can be taken, refused or made in cash', async () => {
    const { add, change, snapshot, owed, pay, books } = editing();
    await add(BANK, [
      row(1, ravi(), 900),
      row(2, ravi(), -4000),
      row(9, ravi(), 50),
      row(20, ravi(), 1500),
      row(30, asha(), 4000),
      row(31, ravi(), 9000),
    ]);
    const suggested = async () => (await owedWithSuggestions(await snapshot()))[0].suggestions;
    await change('4000 ravi', { category: 'lent', person: 'Ravi' });
    const [part, whole] = await suggested();
    expect((await suggested()).map(({ date }) => date)).toEqual([day(20), day(30)]);
    await change([whole.id], { notRepayment: true });
    expect(await suggested()).toEqual([part]);
    await change([part.id], { category: 'lent' });
    expect(await owed()).toEqual([['Ravi', 2500]]);
    await pay(40, -2500, 'lent', { merchant: 'ravi' });
    expect(await owed()).toEqual([['Ravi', 0]]);
    expect((await books.overview('real')).months[0]).toMatchObject({ incomeMinor: 4950_00, wantsMinor: 0 });
  });
});

test('a list is sorted by any column, and totals all that match', async () => {
  const { add, snapshot } = editing();
  await add(BANK, [
    row(1, 'UBER', -200),
    row(2, 'NEFT CR-ACME LTD-SALARY', 900),
    row(3, 'SWIGGY', -1000),
    row(4, 'SWIGGY REFUND', 30),
  ]);
  const list = async (sort, limit = 9) => transactionList(await snapshot(), { filter: REAL, sort, offset: 0, limit });
  const order = async (by, descending) =>
    (await list({ by, descending })).rows.map(({ amountMinor }) => amountMinor / 100);
  expect(await order('amount', true)).toEqual([-1000, 900, -200, 30]);
  expect(await order('merchant', false)).toEqual([900, 30, -1000, -200]);
  expect(await order('category', true)).toEqual([-200, 900, 30, -1000]);
  expect(await order('date', false)).toEqual([-200, 900, -1000, 30]);
  expect((await list(undefined, 1)).totals).toEqual([
    { currency: 'INR', inMinor: 930_00, outMinor: 1200_00, spentMinor: 1170_00 },
  ]);
});

test.each([
  ['the same file', (each) => each],
  [
    'one with no balances, cut short',
    ({ description, ...each }) => ({ ...each, description: description.slice(0, 12), balanceMinor: undefined }),
  ],
  [
    'one with other balances and references',
    (each) => ({ ...each, balanceMinor: each.balanceMinor + 1, reference: `B${each.reference.slice(1)}` }),
  ],
  [
    'one that words it anew',
    (each) => ({ ...each, description: 'POINT OF SALE', balanceMinor: undefined, reference: undefined }),
  ],
])('edits outlast an undone import, and come back with %s', async (_, reworded) => {
  const { add, books, change, find } = editing();
  const rows = [
    row(1, 'UBER INDIA SYSTEMS', -10, 990),
    row(2, 'AMAZON SELLER SERVICES', -500, 490),
    row(2, 'SWIGGY BANGALORE', -90, 400),
    row(3, 'UBER INDIA SYSTEMS', -10, 390),
  ].map((each, at) => ({ ...each, reference: `A00${at}` }));
  const { importIds } = await add(BANK, rows);
  await change('amazon', { parts: [part(-300, 'health'), part(-200, 'gifts')], note: 'For Ma' });
  await change('swiggy', { category: 'reimbursable', person: 'Acme', addTags: ['work'], name: 'Lunch' });
  await books.undo(importIds[0]);
  expect(await find()).toEqual([]);
  await add(BANK, rows.map(reworded));
  expect(await find({ from: day(2), to: day(2) })).toMatchObject([
    { merchant: 'Lunch', category: 'reimbursable', person: 'Acme', tags: ['work'] },
    { amountMinor: -300_00, category: 'health', note: 'For Ma' },
    { amountMinor: -200_00, category: 'gifts' },
  ]);
});

test('splits, transfers, loans, cash and new imports never change the total, and each edit can be undone', async () => {
  const spending = fc.constantFrom('groceries', 'health', 'travel', 'own-1');
  const events = fc.array(
    fc.record({
      kind: fc.constantFrom('buy', 'buy', 'withdraw', 'transfer', 'lend', 'borrow'),
      rupees: fc.constantFrom(100, 250, 6000, 7001),
    }),
    { minLength: 1, maxLength: 10 },
  );
  const steps = fc.array(
    fc.record({
      kind: fc.constantFrom('split', 'move', 'tag', 'cash', 'again', 'anew'),
      at: fc.nat(),
      share: fc.integer({ min: 1, max: 99 }),
      category: spending,
    }),
    { minLength: 3, maxLength: 9 },
  );
  const property = fc.asyncProperty(events, steps, async (events, steps) => {
    const { add, books, store, own, change, pay, find, owed, snapshot, database } = editing();
    const [bank, other] = [[row(1, ATM, -100)], [row(1, 'NEFT CR-ACME LTD-SALARY', 50_000)]];
    let [spent, lent] = [100, 0];
    for (const [at, { kind, rupees }] of events.entries()) {
      const [on, reference] = [2 + at, `${600_000_000_100 + at}`];
      if (kind === 'transfer') {
        bank.push(row(on, `IMPS-${reference}-MEERA RAO`, -rupees));
        other.push(row(on, `IMPS-${reference}-ARUN RAO`, rupees));
      } else if (kind === 'lend' || kind === 'borrow') {
        const sum = (kind === 'lend' ? 1 : -1) * (rupees + at);
        bank.push(row(on, upi('ASHA NAIR', `${reference}-LOAN`), -sum));
        lent += sum;
      } else {
        bank.push(row(on, kind === 'buy' ? 'AMAZON SELLER SERVICES' : ATM, -rupees));
        spent += rupees;
      }
    }
    await add(OTHER, other);
    let { importIds } = await add(BANK, bank);
    const { accountId } = (await find({ text: 'ATW' }))[0];
    await own.add('real', { name: 'Child', bucket: 'needs' });
    const stored = () =>
      ['corrections', 'row_edits', 'cash_entries'].map((table) => database.prepare(`SELECT * FROM ${table}`).all());
    const states = [stored()];

    for (const { kind, at, share, category } of steps) {
      const bought = await find({ text: 'amazon' });
      const chosen = bought[at % bought.length];
      const whole = (chosen?.split ?? chosen)?.amountMinor / 100;
      if (kind === 'again' || kind === 'anew') {
        if (kind === 'anew') for (const id of importIds.splice(0)) await books.undo(id);
        const reworded = bank.map((each) => ({
          ...each,
          description: at % 2 ? each.description.toLowerCase() : each.description,
        }));
        importIds = [...importIds, ...(await add(BANK, reworded)).importIds];
      } else if (kind === 'cash') {
        const [{ leftMinor }] = await cashLeftOn((await snapshot()).rows, day(20));
        if (leftMinor > 0) await pay(20, Math.min(share * 20, leftMinor / 100), category, { accountId });
      } else if (chosen) {
        const parts = [part(whole + share, 'shopping'), part(-share, category)];
        await change([chosen.id], { split: { parts }, move: { category }, tag: { addTags: [`t${share}`] } }[kind]);
      }
      if (JSON.stringify(stored()) !== JSON.stringify(states.at(-1))) states.push(stored());

      const rows = await find();
      expect(new Set(rows.map(({ id }) => id)).size).toBe(rows.length);
      expect(rows.reduce((sum, { amountMinor }) => sum + amountMinor, 0)).toBe((50_000 - spent - lent) * 100);
      expect((await books.spending(REAL)).totalMinor).toBe(spent * 100);
      expect((await books.overview('real')).months[0].incomeMinor).toBe(50_000_00);
      expect((await owed())[0]?.[1] ?? 0).toBe(lent);
    }
    expect((await new Books(store).snapshot('real')).rows).toEqual((await snapshot()).rows);

    let undone = 0;
    for (; books.history('real').undo !== 'Added the category Child'; undone++) await books.stepHistory('real', 'undo');
    expect(stored()).toEqual(states[0]);
    while (undone-- > 0) await books.stepHistory('real', 'redo');
    expect(stored()).toEqual(states.at(-1));
  });
  await fc.assert(property, { seed: 20, numRuns: 40 });
});

test('an edit that fails changes nothing, and each set of books has its own history', async () => {
  const { add, books, store, change, ids, spent } = editing();
  await add(BANK, [row(1, 'SWIGGY', -100)]);
  await expect(change([...(await ids('swiggy')), 99], { category: 'health' })).rejects.toThrow(
    'no longer in the books',
  );
  const write = () => {
    store.edits.names.add('real', { from: 'Swiggy', to: 'Food' });
    throw new Error('Full');
  };
  await expect(books.edit('real', () => ({ label: 'Renamed', write }))).rejects.toThrow('Full');
  expect(store.edits.names.all('real')).toEqual([]);
  await change('swiggy', { category: 'health' });
  await expect(books.stepHistory('practice', 'undo')).rejects.toThrow('nothing to undo');
  await books.stepHistory('real', 'undo');
  expect([books.history('real'), await spent()]).toEqual([
    { undo: null, redo: 'Moved Swiggy to Health' },
    { dining: 100 },
  ]);
  expect(store.everything.tables()).not.toContain('changed_rows');
});
