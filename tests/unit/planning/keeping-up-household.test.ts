// An invented couple's December. The expected sums were added up from the files' rows, apart from the product.
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { KeepingUp } from '../../../electron/assistant/plan/keeping-up.ts';
import { Books } from '../../../electron/books/books.ts';
import { readStatement } from '../../../electron/books/formats/read.ts';
import { fillFromBooks } from '../../../electron/planning/from-books.ts';
import { Planner } from '../../../electron/planning/planner.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';
import { overrunOf } from '../../../shared/plan/month.ts';
import { LONG } from '../../fixtures/depth.ts';

let store, books: Books, planner: Planner, keepingUp: KeepingUp, november;
const said: string[] = [];
const errors: unknown[] = [];
const filesOf = (span: string) => [
  `Acct_Statement_XX5678_${span}.txt`,
  `SBI_${span}.xls`,
  `CreditCardStatement_${span}.csv`,
];
const cardOwes = () => planner.designed.inputs.household.debts[0].balanceMinor;

async function add(file: string) {
  const { statements } = await readStatement(readFileSync(`tests/fixtures/household/${file}`));
  const { importIds } = await books.add('real', file, statements[0], new AbortController().signal);
  return importIds[0];
}

beforeAll(async () => {
  vi.useFakeTimers({ now: new Date(2026, 11, 2, 9), toFake: ['Date'] });
  store = openThrowawayStore();
  books = new Books(store);
  planner = new Planner(store, { books, model: {} as never, onChange: () => undefined });
  const conversation = { say: (_, { text }) => void said.push(text) };
  keepingUp = new KeepingUp({ store, books, planner, conversation, onError: (error) => errors.push(error) });
  for (const file of filesOf('14m')) await add(file);
  await fillFromBooks(planner, books);
  const { debts, savingsMinor } = planner.current.state.inputs.household;
  planner.change({
    household: {
      age: 36,
      // All their cash is their emergency fund, so no move clears the card.
      emergencyFundMinor: savingsMinor,
      debts: [
        { ...debts[0], balanceMinor: 1_36_767_00, aprPercent: 43, minimumMinor: 6840_00 },
        { ...debts[1], name: 'Home loan', kind: 'home', balanceMinor: 48_00_000_00, aprPercent: 8.5 },
      ],
    },
    goals: [{ kind: 'retirement', name: 'Retirement', months: 288, targetMinor: null }],
  });
  for (const step of ['household', 'goals', 'diagnosis'] as const) planner.clear(step);
  november = planner.designed;
  vi.setSystemTime(new Date(2027, 0, 1, 9));
});
afterAll(async () => {
  await keepingUp[Symbol.asyncDispose]();
  await books[Symbol.asyncDispose]();
  store[Symbol.dispose]();
  vi.useRealTimers();
  expect(errors).toEqual([]);
});

// Each test goes on from the one before.
let cardImport: number;

test('on 1 January December is still there, though nothing was ticked in it', async () => {
  const { months } = await keepingUp.view();
  expect(months.map(({ month, review }) => [month, review])).toEqual([
    ['2027-01', undefined],
    ['2026-12', undefined],
  ]);
  expect(months[1].items[0]).toMatchObject({ kind: 'debt', plannedMinor: november.parts.ruling.allocation.debtMinor });
  expect(said).toEqual([]);
});

test('three files that come one by one give one review, with no press', async () => {
  const [hdfc, sbi, card] = filesOf('dec');
  await add(hdfc);
  expect((await keepingUp.view()).waiting?.accounts).toHaveLength(2);
  await add(sbi);
  expect((await keepingUp.view()).waiting?.accounts).toHaveLength(1);
  expect(said).toEqual([]);
  expect(planner.designed).toBe(november);
  cardImport = await add(card);
  await vi.waitUntil(() => said.length > 0, { timeout: 10_000, interval: 5 });
  await keepingUp.view();
  expect(said).toEqual([expect.stringMatching(/reviewed December 2026[^]*fell by ₹18,423[^]*ruled again/)]);
});

test('the ₹50,000 paid to the card is net of new charges: the debt fell ₹18,423', async () => {
  const [, december] = (await keepingUp.view()).months;
  const fall = { paidMinor: 50_000_00, purchasesMinor: 25_767_00, interestMinor: 5809_86, fellMinor: 18_423_14 };
  expect(december.items[0]).toMatchObject({ fall: { ...fall, estimated: false }, doneMinor: 17_393_00 });
  expect(december.review).toMatchObject({
    income: { actualMinor: 2_43_848_00 },
    spending: { actualMinor: 77_502_00 },
    yearly: { plannedMinor: 20_517_00, actualMinor: 0 },
    debts: [fall, { name: 'Home loan', paidMinor: 48_600_00, interestMinor: 34_000_00, fellMinor: 14_600_00 }],
  });
});

test('each of the four SIPs is known by its own debit, and one that was to be paused is pointed out', async () => {
  const [, december] = (await keepingUp.view()).months;
  const sips = december.items.filter(({ sip }) => sip);
  expect(sips.map(({ evidence }) => evidence.map(({ amountMinor }) => amountMinor / 100))).toEqual([
    [15_000],
    [10_000],
    [10_000],
    [5000],
  ]);
  expect(sips.map(({ evidence }) => evidence[0].date.slice(8))).toEqual(['07', '10', '10', '06']);
  expect(sips.map(overrunOf)).toEqual([15_000_00, 10_000_00, 10_000_00, 5000_00]);
});

test('January is ruled on the new balances, and December keeps its own ruling', async () => {
  const [january, december] = (await keepingUp.view()).months;
  expect(cardOwes()).toBe(1_36_767_00 - 18_423_14);
  expect(planner.designed.origins.essentialsMinor).toContain('January 2026 to December 2026');
  expect(january.items[0].plannedMinor).toBe(planner.designed.parts.ruling.allocation.debtMinor);
  expect(december.items[0].plannedMinor).toBe(november.parts.ruling.allocation.debtMinor);
  const { before, after } = december.review.change;
  expect([before, after].map(({ debts }) => debts[1].balanceMinor)).toEqual([48_00_000_00, 47_85_400_00]);
});

test.runIf(LONG)('an old statement that is imported again changes nothing', async () => {
  const before = planner.designed;
  await add('SBI_14m.xls');
  await keepingUp.view();
  expect(said).toHaveLength(1);
  expect(planner.designed).toBe(before);
});

test('undoing an import takes back the review and its figures, and importing again counts December once', async () => {
  await books.undo(cardImport);
  expect((await keepingUp.view()).months[1].review).toBeUndefined();
  expect(planner.designed.inputs).toEqual(november.inputs);
  cardImport = await add('CreditCardStatement_dec.csv');
  await keepingUp.view();
  expect(cardOwes()).toBe(1_18_343_86);

  planner.change({ household: { healthCoverMinor: 10_00_000_00 } });
  await books.undo(cardImport);
  await keepingUp.view();
  await add('CreditCardStatement_dec.csv');
  await keepingUp.view();
  expect([cardOwes(), planner.designed.inputs.household.healthCoverMinor]).toEqual([1_18_343_86, 10_00_000_00]);
  expect(store.planMonths.reviews.all('real')).toHaveLength(1);
});
