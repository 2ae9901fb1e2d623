import { expect, test } from 'vitest';
import { afterMove, begin, change, clear } from '../../../electron/planning/orchestrator.ts';
import { debt, inputsWith, partsOf, seededHouseholds, TODAY } from './households.ts';

const CARD = debt('Card', 1_36_767, 43, 6800, 'card');
const movesOf = ({ today }) => today.moves.map(({ to, amountMinor }) => [to, amountMinor / 100]);
const offersOf = ({ today }) => today.offers.map(({ from, amountMinor }) => [from, amountMinor / 100]);
const goal = (months, rupees, others = {}) => ({
  kind: 'custom',
  name: 'Car',
  months,
  targetMinor: 100 * rupees,
  ...others,
});

test('with ₹15 lakh in the bank, the card is cleared and the buffer filled today', () => {
  const parts = partsOf(
    inputsWith({
      age: 36,
      incomeMinor: 2_40_000_00,
      essentialsMinor: 86_000_00,
      lifestyleMinor: 33_000_00,
      savingsMinor: 15_00_000_00,
      emergencyFundMinor: 0,
      debts: [CARD, debt('Home loan', 48_00_000, 8.5, 43_000, 'home')],
    }),
  );
  expect(movesOf(parts)).toEqual([
    ['buffer', 86_000],
    ['debt', 1_36_767],
    ['buffer', 6 * 1_62_000 - 86_000],
    ['invest', 15_00_000 - 1_36_767 - 6 * 1_62_000],
  ]);
  expect(parts.ruling.allocation).toEqual({ bufferMinor: 0, debtMinor: 0, investMinor: 78_000_00 });
  expect(parts.advice.timeline.slice(0, 2)).toMatchObject([
    { kind: 'debt', months: 0 },
    { kind: 'buffer', months: 0 },
  ]);
});

test('a household in deficit keeps its last cash, and is offered its investments and a cheaper loan', () => {
  const household = {
    incomeMinor: 55_000_00,
    savingsMinor: 20_000_00,
    emergencyFundMinor: 0,
    investmentsMinor: 3_00_000_00,
    debts: [debt('Card', 1_50_000, 42, 7500, 'card')],
  };
  const parts = partsOf(inputsWith(household));
  expect(movesOf(parts)).toEqual([['buffer', 20_000]]);
  expect(parts.today.offers).toMatchObject([
    { from: 'investments', amountMinor: 1_50_000_00, savesMinor: 74_340_00, costsMinor: 10_500_00 },
    { from: 'loan', amountMinor: 1_50_000_00, costsMinor: 21_000_00 },
  ]);
  expect(movesOf(partsOf(inputsWith({ ...household, savingsMinor: 1_00_000_00 })))).toEqual([
    ['buffer', 40_000 + 3 * 12_500],
    ['debt', 22_500],
  ]);
});

test('the emergency fund, investments and a goal’s assets are offered, and never moved', () => {
  const goals = [goal(36, 5_00_000, { assets: [{ name: 'FD', from: 'savings', amountMinor: 50_000_00 }] })];
  const household = {
    savingsMinor: 50_000_00,
    emergencyFundMinor: 1_00_000_00,
    investmentsMinor: 9_00_000_00,
    debts: [CARD],
  };
  const parts = partsOf(inputsWith(household, { goals }));
  expect([movesOf(parts), offersOf(parts)]).toEqual([
    [],
    [
      ['investments', 1_36_767],
      ['fund', 60_000],
      ['assigned', 50_000],
    ],
  ]);
  expect(parts.advice.monthly[0].text).toMatch(/new purchases too.*GST is ₹5,783/);
});

test('a near goal goes before a loan at 12%, a far one after it, and a coming bill before both', () => {
  const household = {
    savingsMinor: 5_00_000_00,
    debts: [debt('Loan', 2_00_000, 12, 8000)],
    yearly: [{ name: 'School fees', amountMinor: 1_20_000_00, month: 6, years: 5 }],
  };
  const parts = partsOf(inputsWith(household, { goals: [goal(60, 9_00_000), goal(12, 1_00_000)] }));
  expect([parts.today.keptMinor / 100, ...movesOf(parts)]).toEqual([
    90_000,
    ['goal', 1_00_000],
    ['debt', 2_00_000],
    ['goal', 1_10_000],
  ]);
  expect(parts.budget).toMatchObject({ setAsideMinor: 10_000_00, poolMinor: 30_000_00 });
});

test('recording a move takes it off the list, and leaves the monthly ruling as it was', () => {
  let made = 0;
  for (const inputs of seededHouseholds(40, 21)) {
    if (inputs.goals.length === 0 || inputs.goals.some(({ assets }) => assets)) continue;
    const started = begin({ mode: 'real', sample: null, asOf: TODAY, inputs, origins: {} });
    let state = ['household', 'goals', 'diagnosis'].reduce(clear, started);
    const { ruling, today } = state.parts;
    for (let left = today.moves.length; left > 0 && state.parts.today.moves[0]; left -= 1, made += 1)
      state = change(state, afterMove(state, state.parts.today.moves[0]), TODAY);
    expect([state.parts.today.moves, state.parts.ruling.allocation]).toEqual([[], ruling.allocation]);
  }
  expect(made).toBeGreaterThan(15);
});

test('a bill that falls due before its twelfths add up is named, and shortens how long the cash lasts', () => {
  const yearly = [{ name: 'School fees', amountMinor: 48_000_00, month: 7, years: 5 }];
  const { budget, advice } = partsOf(inputsWith({ incomeMinor: 55_100_00, emergencyFundMinor: 60_700_00, yearly }));
  expect([budget.shortfallMinor, budget.cashMonths]).toEqual([8900_00, 3]);
  expect(advice.today[0].title).toBe('Be ready with ₹32,000 more for School fees in July 2026');
});

test.each([
  ['retired, with little', { status: 'retired', age: 68, incomeMinor: 40_000_00 }, 'normal', false],
  ['retired, with little', { status: 'retired', age: 68, incomeMinor: 40_000_00 }, 'high', true],
  ['retired, with plenty', { status: 'retired', age: 68, investmentsMinor: 2_00_00_000_00 }, 'low', true],
  ['short for retirement', { age: 50 }, 'low', false],
  ['short for retirement', { age: 50 }, 'normal', true],
  ['short, and about to retire', { age: 57 }, 'normal', false],
])('a household that is %s, %o, with a goal of %s priority, funds it: %s', (_, household, priority, funded) => {
  const parts = partsOf(
    inputsWith({ ...household, savingsMinor: 35_00_000_00 }, { goals: [goal(36, 5_00_000, { priority })] }),
  );
  expect(movesOf(parts).filter(([to]) => to === 'goal')).toEqual(funded ? [['goal', 5_00_000]] : []);
});

test('savings for a later bill are not counted as cash for a shortfall', () => {
  const yearly = [{ name: 'Premium', amountMinor: 1_20_000_00, month: 3, years: null }];
  expect(partsOf(inputsWith({ incomeMinor: 50_000_00, emergencyFundMinor: 90_000_00, yearly })).budget.cashMonths).toBe(
    4,
  );
});

test('investments that are kept for a near goal are to be taken out of equity', () => {
  const goals = [goal(20, 5_00_000, { assets: [{ name: 'Fund', from: 'investments', amountMinor: 4_00_000_00 }] })];
  const { advice } = partsOf(inputsWith({ investmentsMinor: 4_00_000_00 }, { goals }));
  expect(advice.today[0].title).toBe('Take the ₹4,00,000 of investments for Car out of equity');
});

test('an offer says which debts it clears, and which only in part', () => {
  const household = { investmentsMinor: 2_00_000_00, debts: [CARD, debt('Loan', 3_00_000, 17, 9000)] };
  expect(partsOf(inputsWith(household)).today.offers[0]).toMatchObject({
    title: 'You could sell ₹2,00,000 of investments to pay off Card and part of Loan',
    freesMinor: 6800_00,
  });
});
