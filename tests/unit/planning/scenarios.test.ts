import { expect, test } from 'vitest';
import { answerScenario } from '../../../electron/planning/scenarios/scenarios.ts';
import { BLANK_EARNER } from '../../../shared/plan/inputs.ts';
import { debt, inputsWith, partsOf, seededHouseholds, TODAY } from './households.ts';

function ask(scenario, inputs) {
  return answerScenario({ ...inputs, asOf: TODAY }, partsOf(inputs).investing.mix, scenario);
}

const car = (inMonths, loan = null) => ({ kind: 'purchase', name: 'Car', amountMinor: 12_00_000_00, inMonths, loan });
const changes = ({ effects }) => Object.fromEntries(effects.map(({ name, change }) => [name, change]));
const RICH = { incomeMinor: 2_50_000_00 };
const CARD = debt('Card', 9_00_000, 42, 30_000, 'card');

test.each([
  ['a large surplus', RICH, 'yes'],
  ['too small a surplus', {}, 'no'],
  ['investments to sell', { investmentsMinor: 90_00_000_00 }, 'at-a-cost'],
  ['investments to sell, and a card still owed', { investmentsMinor: 90_00_000_00, debts: [CARD] }, 'no'],
  ['savings, and a month in deficit', { incomeMinor: 50_000_00, savingsMinor: 30_00_000_00 }, 'no'],
])('a ₹12 lakh car next year, with %s', (_, household, verdict) => {
  expect(ask(car(12), inputsWith(household)).verdict).toBe(verdict);
});

test('a purchase shows what it does to every goal', () => {
  const goals = [
    { kind: 'custom', name: 'Home', months: 24, targetMinor: 38_00_000_00 },
    { kind: 'custom', name: 'College', months: 200, targetMinor: 10_00_000_00 },
  ];
  const answer = ask(car(12), inputsWith(RICH, { goals }));
  expect([answer.verdict, changes(answer)]).toMatchObject([
    'at-a-cost',
    { 'Goal met: Home': 'worse', 'Goal met: College': 'same' },
  ]);
});

test('a loan has its EMI, and is refused if it is costly or does not fit the month', () => {
  const on = (aprPercent, household) => ask(car(0, { downMinor: 0, aprPercent, months: 60 }), inputsWith(household));
  expect(on(9, RICH).details.join()).toContain('an EMI of ₹24,911 for 5 years');
  expect([on(9, RICH), on(16, RICH), on(9, { incomeMinor: 80_000_00 })].map(({ verdict }) => verdict)).toEqual([
    'yes',
    'no',
    'no',
  ]);
});

test('a lump sum goes by the same rules as savings', () => {
  const answer = ask(
    { kind: 'lump-sum', amountMinor: 5_00_000_00 },
    inputsWith({ emergencyFundMinor: 0, debts: [CARD] }),
  );
  expect(answer.details.slice(0, 2)).toEqual([
    'Keep ₹40,000 of your savings as your emergency fund.',
    'Pay ₹4,60,000 off Card.',
  ]);
});

test('a year off is saved for, unless the other pay covers the month', () => {
  const earners = [20_000_00, 80_000_00].map((takeHomeMinor, at) => ({
    ...BLANK_EARNER,
    name: 'AB'[at],
    takeHomeMinor,
  }));
  const off = (earner, inMonths) => ask({ kind: 'break', earner, inMonths, months: 12 }, inputsWith({ earners }));
  expect(off(0, 6).details.join()).toContain('The other income covers');
  expect([off(1, 6).verdict, off(1, 24).verdict]).toEqual(['no', 'at-a-cost']);
  expect(off(1, 0).details.join()).toContain('₹40,000 short each month, which is ₹4.8 lakh in 12 months');
});

test('prepaying is answered as the ruling would', () => {
  const home = debt('Home loan', 20_00_000, 8.5, 20_000, 'home');
  const on = (debts, at) =>
    ask({ kind: 'prepay', debt: at, amountMinor: 10_000_00, once: false }, inputsWith({ ...RICH, debts }));
  expect([on([home, CARD], 0).verdict, on([home, CARD], 1).verdict]).toEqual(['no', 'yes']);
  const { headline, details } = on([home], 0);
  const months = Math.ceil(-Math.log(1 - (20_00_000 * 0.085) / 12 / 30_000) / Math.log(1 + 0.085 / 12));
  expect([headline, months]).toEqual([expect.stringMatching(/^The plan invests/), 91]);
  expect(details[0]).toContain('end it in November 2033');
});

test('retiring earlier is judged by the same simulation', () => {
  const at = (age) => ask({ kind: 'retire', age, earner: null }, inputsWith(RICH)).verdict;
  expect([at(35), at(55)]).toEqual(['no', 'yes']);
});

test('no household is told to spend while the plan is still clearing costly debt', () => {
  let asked = 0;
  for (const inputs of seededHouseholds(40, 5)) {
    const { debt: owed, outlook } = partsOf(inputs);
    const end = (each) => outlook.cleared.find(({ debt }) => debt === each.debt)?.months ?? Infinity;
    if (!owed.debts.some((each) => each.tier === 'costly' && end(each) > 3)) continue;
    asked += 1;
    expect(ask({ ...car(3), amountMinor: 100 }, inputs).verdict).toBe('no');
  }
  expect(asked).toBeGreaterThan(3);
});
