// An invented couple's fifteen months. The expected sums were worked out apart from the product, from each row's true
// category (model-labelled).
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Books } from '../../../electron/books/books.ts';
import { readStatement } from '../../../electron/books/formats/read.ts';
import { fillFromBooks } from '../../../electron/planning/from-books.ts';
import { Planner } from '../../../electron/planning/planner.ts';
import { openThrowawayStore } from '../../../electron/store/open.ts';

let store, books: Books, planner: Planner, november, answered, december;

async function filledFrom(span: string) {
  for (const file of [`Acct_Statement_XX5678_${span}.txt`, `SBI_${span}.xls`, `CreditCardStatement_${span}.csv`]) {
    const { statements } = await readStatement(readFileSync(`tests/fixtures/household/${file}`));
    await books.add('real', file, statements[0], new AbortController().signal);
  }
  await fillFromBooks(planner, books);
  return planner.current;
}

beforeAll(async () => {
  vi.useFakeTimers({ now: new Date(2026, 11, 2, 9), toFake: ['Date'] });
  store = openThrowawayStore();
  books = new Books(store);
  planner = new Planner(store, { books, model: {} as never, onChange: () => undefined });
  november = await filledFrom('14m');

  const { debts, earners, yearly } = november.state.inputs.household;
  planner.change({
    household: {
      age: 36,
      emergencyFundMinor: 3_00_000_00,
      debts: [
        { ...debts[0], balanceMinor: 1_36_766_86, aprPercent: 43, minimumMinor: 6840_00 },
        { ...debts[1], name: 'Home loan', kind: 'home', balanceMinor: 48_00_000_00, aprPercent: 8.5 },
      ],
      earners: earners.with(1, { ...earners[1], name: 'Sneha', grossSalaryMinor: 12_40_000_00 }),
      yearly: yearly.with(0, { ...yearly[0], years: 11 }),
    },
    goals: [
      {
        ...{ kind: 'custom', name: 'Car', months: 24, targetMinor: 12_00_000_00 },
        assets: [{ name: 'Deposit', from: 'savings', amountMinor: 2_00_000_00 }],
      },
    ],
  });
  answered = planner.current.state.inputs;
  // The files are downloaded on the month's last evening, and read into the plan the next day.
  vi.setSystemTime(new Date(2026, 11, 31, 21));
  await filledFrom('dec');
  vi.setSystemTime(new Date(2027, 0, 1, 9));
  await fillFromBooks(planner, books);
  december = planner.current.state;
});
afterAll(async () => {
  await books[Symbol.asyncDispose]();
  store[Symbol.dispose]();
  vi.useRealTimers();
});

test('twelve months give about ₹86,000 of essentials with the yearly bills, and about ₹33,000 of lifestyle', () => {
  const { essentialsMinor, lifestyleMinor, yearly, oneOffs } = november.state.inputs.household;
  const billsMinor = yearly.reduce((sum, { amountMinor }) => sum + amountMinor, 0) / 12;
  expect(Math.round(billsMinor / 100)).toBe(20_517);
  // The books call a laundry and a children's shop wants, and miss ₹145 a month of a friend's share of meals.
  expect(Math.abs((essentialsMinor + billsMinor) / 100 - 85_290)).toBeLessThan(2500);
  expect(Math.abs(lifestyleMinor / 100 - 32_818)).toBeLessThan(2500);
  expect(Math.abs((essentialsMinor + billsMinor + lifestyleMinor) / 100 - 1_18_108)).toBeLessThan(150);
  expect(oneOffs).toEqual([]);
  expect(november.state.origins.lifestyleMinor).toMatch(
    /December 2025 to November 2026.*₹18,233 a month for occasional/,
  );
  expect(yearly.map(({ amountMinor, month, years }) => [amountMinor / 100, month, years])).toEqual([
    [1_44_000, null, 15],
    [48_000, 3, null],
    [28_500, 8, null],
    [14_500, 3, null],
    [11_200, 1, null],
  ]);
});

test('two earners are on their present pay, with the bonus apart', () => {
  expect(november.state.inputs.household).toMatchObject({
    incomeMinor: 2_40_000_00,
    earners: [
      { name: 'Rohan Deshpande', takeHomeMinor: 1_52_000_00, bonusMinor: 2_40_000_00 },
      { name: 'Sneha Deshpande', takeHomeMinor: 88_000_00, bonusMinor: 0 },
    ],
  });
  expect(november.state.origins.incomeMinor).toContain('₹1,52,000 a month since April 2026, and paid ₹1,41,000 before');
});

test('₹40,000 of SIPs are four by name, and lump investments are held and not spent', () => {
  expect(november.state.inputs.household).toMatchObject({
    sips: [
      { name: 'Indian Clearing Corporation, day 7', monthlyMinor: 15_000_00, fixed: false },
      { name: 'Indian Clearing Corporation, day 10', monthlyMinor: 10_000_00, fixed: false },
      { name: 'PPFAS Mutual Fund', monthlyMinor: 10_000_00, fixed: false },
      { name: 'PPF', monthlyMinor: 5000_00, fixed: true },
    ],
    savingsMinor: 6_35_833_33 + 2_79_802_00 + 2_00_000_00,
    investmentsMinor: 14 * 35_000_00 + 1_00_000_00,
    retirementFundsMinor: 14 * 5000_00,
  });
});

test('the card that is charged interest is asked for', () => {
  expect(november.state.inputs.household.debts).toEqual([
    {
      name: 'Credit card 7003',
      kind: 'card',
      balanceMinor: null,
      aprPercent: null,
      minimumMinor: null,
      purchasesMinor: 47_927_00,
    },
    { name: 'HDFC Bank', kind: 'other', balanceMinor: null, aprPercent: null, minimumMinor: 48_600_00 },
  ]);
  expect(november.steps[0].because).toContain('of Credit card 7003');
  expect(november.state.origins.debts).toContain('Give what was owed on 30 November 2026');
});

test('the emergency fund comes out of the savings as soon as it is given', () => {
  expect(answered.household.savingsMinor).toBe(november.state.inputs.household.savingsMinor - 3_00_000_00);
});

test('after December it moves on, takes the new balances and keeps every answer', () => {
  expect(december.origins.essentialsMinor).toContain('January 2026 to December 2026');
  const { household, goals } = december.inputs;
  expect(household).toMatchObject({
    savingsMinor: 6_54_078_33 + 3_15_070_00 + 2_00_000_00 - 3_00_000_00,
    emergencyFundMinor: 3_00_000_00,
    investmentsMinor: 6_25_000_00,
    debts: [
      { balanceMinor: 1_18_343_72, aprPercent: 43, minimumMinor: 6840_00, purchasesMinor: 47_742_00 },
      { name: 'Home loan', kind: 'home', balanceMinor: 48_00_000_00 + 34_000_00 - 48_600_00, aprPercent: 8.5 },
    ],
    earners: answered.household.earners,
    yearly: answered.household.yearly,
    sips: answered.household.sips,
  });
  expect(goals[0].assets).toEqual(answered.goals[0].assets);
});

test('filling again changes nothing', async () => {
  await fillFromBooks(planner, books);
  expect(planner.current.state).toEqual(december);
});

test('the plan clears the card from savings today, and shares out no SIP again', () => {
  for (const step of ['household', 'goals', 'diagnosis'] as const) planner.clear(step);
  const { parts, guardrails } = planner.designed;
  expect(guardrails.filter(({ pass }) => !pass)).toEqual([]);
  expect(parts.today.moves.filter(({ to }) => to === 'debt')).toMatchObject([{ debt: 0, amountMinor: 1_18_343_72 }]);
  expect(parts.ruling.sips).toHaveLength(4);
});
