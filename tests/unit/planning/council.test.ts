import { describe, expect, test } from 'vitest';
import { goalGroupNames, GOALS } from '../../../shared/plan/goals.ts';
import { BLANK, BLANK_EARNER } from '../../../shared/plan/inputs.ts';
import { SAMPLES } from '../../../shared/plan/samples.ts';
import { debt, inputsWith, partsOf } from './households.ts';

const ruled = (household, others?) => partsOf(inputsWith(household, others)).ruling;
const rulesOf = ({ rules }) => rules.map(({ id }) => id);
const inRupees = ({ allocation }) => Object.values(allocation).map((minor) => minor / 100);
const goal = (months, rupees) => ({ kind: 'custom', name: 'Trip', months, targetMinor: rupees && rupees * 100 });

describe('the samples', () => {
  test('a 41% card takes the pool while a 9.2% loan gets its minimum', () => {
    const { ruling } = partsOf(SAMPLES['two-debts'].inputs);
    expect(rulesOf(ruling)).toEqual(['R2', 'R3']);
    expect(ruling).toMatchObject({ payments: [{ name: 'Credit card', amountMinor: 16_500_00 }], ruleGap: null });
  });

  test('the freelancer’s buffer is filled first', () => {
    const { ruling } = partsOf(SAMPLES.freelancer.inputs);
    expect(ruling.rules[0]).toMatchObject({ id: 'R1', takenMinor: 15_000_00, leftMinor: 8_000_00 });
    expect(ruling.call).toMatch(/^The buffer goes first/);
  });

  test('the wedding is a rule gap, and its money stays out of equity', () => {
    const { ruling, projections } = partsOf(SAMPLES.wedding.inputs);
    expect(ruling.ruleGap.conflict).toContain('Wedding in 18 months');
    expect(ruling.goals).toEqual([{ goal: 0, name: 'Wedding', amountMinor: ruling.investing.nearGoalsMinor }]);
    expect(projections.goals[0].onTrack).toBe(true);
  });
});

test('R1 comes before even the costliest debt, and takes only its gap', () => {
  const ruling = ruled({ emergencyFundMinor: 30_000_00, debts: [debt('Card', 3_00_000, 41, 10_000)] });
  expect([rulesOf(ruling), inRupees(ruling)]).toEqual([
    ['R1', 'R2'],
    [10_000, 20_000, 0],
  ]);
});

test.each([
  [15, ['R2'], [0, 30_000, 0]],
  [14.99, ['R4'], [0, 13_846, 16_154]],
  [10, ['R4'], [0, 13_846, 16_154]],
  [9.99, ['R3'], [0, 0, 30_000]],
])('a debt at %s%% falls under %s', (apr, rules, amounts) => {
  const ruling = ruled({ debts: [debt('Loan', 5_00_000, apr, 10_000)] });
  expect([rulesOf(ruling), inRupees(ruling)]).toEqual([rules, amounts]);
  expect(ruling.judgement !== null).toBe(rules[0] === 'R4');
});

test('what a nearly cleared card cannot take goes on to the other asks', () => {
  expect(inRupees(ruled({ debts: [debt('Card', 10_000, 36, 1000)] }))).toEqual([0, 9300, 29_700]);
});

test('a goal inside two years is a rule gap only once something is left for it', () => {
  const gap = (months, debts = []) => ruled({ debts }, { goals: [goal(months, 2_00_000)] }).ruleGap;
  expect([gap(24), gap(25), gap(12, [debt('Card', 3_00_000, 41, 10_000)])]).toEqual([expect.anything(), null, null]);
  expect(ruled({}, { goals: [goal(6, 9_00_000)] }).ruleGap.decision).toContain('the date or the target has to move');
});

test('a deficit gives the shortfall, and cuts that start with lifestyle', () => {
  const { budget, ruling } = partsOf(inputsWith({ incomeMinor: 30_000_00 }));
  expect([budget.poolMinor, budget.shortfallMinor, ruling.rules, ruling.shares]).toEqual([0, 30_000_00, [], null]);
  expect(budget.cuts.map(({ amountMinor }) => amountMinor)).toEqual([20_000_00, 4_000_00, 6_000_00]);
});

test('a minimum that never clears is called so', () => {
  const { outlook, debt: argued } = partsOf(inputsWith({ debts: [debt('Card', 1_00_000, 36, 3000)] }));
  expect(argued.debts[0].warning).toContain('will never clear Card');
  expect(outlook.payoff.months).toBe(3);
});

test.each([
  [{ age: 30 }, { stability: 5, reaction: 'buy', dependants: 0 }, [80, 15, 5]],
  [{ age: 45, emergencyFundMinor: 0 }, { stability: 3, reaction: 'wait', dependants: 1 }, [55, 37, 8]],
  [{ age: 58, emergencyFundMinor: 0 }, { stability: 1, reaction: 'sell', dependants: 3 }, [37, 53, 10]],
  [{ age: 66, status: 'retired' }, { stability: 3, reaction: 'sell', dependants: 1 }, [24, 68, 8]],
])('the mix for %o and %o is %o', (household, temperament, mix) => {
  expect(Object.values(partsOf(inputsWith(household, { temperament })).investing.mix)).toEqual(mix);
});

test('the diagnosis measures against 50/30/20, six months of expenses and fifteen years of income', () => {
  const household = {
    emergencyFundMinor: 1_00_000_00,
    lifeCoverMinor: 50_00_000_00,
    debts: [debt('Card', 60_000, 36, 5000)],
  };
  expect(partsOf(inputsWith(household)).diagnosis).toMatchObject({
    cashFlow: { needs: { sharePercent: 45 }, wants: { sharePercent: 20 }, savings: { sharePercent: 35 } },
    emergencyFund: { targetMinor: 3_90_000_00, gapMinor: 2_90_000_00, months: 1.5 },
    lifeCover: [{ targetMinor: 1_80_60_000_00, gapMinor: 1_30_60_000_00 }],
    costlyDebt: { balanceMinor: 60_000_00, monthlyInterestMinor: 1800_00 },
    liquidity: { risk: 'medium' },
  });
});

test('a target grows with the plan’s inflation, or its own', () => {
  const { goals } = partsOf(
    inputsWith({}, { goals: [goal(60, 15_00_000), { ...goal(60, 15_00_000), inflationPercent: 10 }] }),
  );
  expect(goals).toMatchObject([
    { grownMinor: 100 * Math.floor(15_00_000 * 1.06 ** 5), by: '2031-04' },
    { grownMinor: 100 * Math.floor(15_00_000 * 1.1 ** 5) },
  ]);
});

test('a goal gets the level sum that meets it, and where money is short a higher priority goes first', () => {
  const rate = 1.06 ** (1 / 12) - 1;
  const level = (100 * Math.floor(10_00_000 * 1.06 ** 3) * rate) / (1.06 ** 3 - 1);
  const goals = [goal(30, 10_00_000), { ...goal(36, 10_00_000), priority: 'high' }];
  const { ruling, projections, advice } = partsOf(inputsWith({}, { goals }));
  expect(ruling.goals.map(({ goal, amountMinor }) => [goal, amountMinor])).toEqual([
    [1, 100 * Math.ceil(level / 100)],
    [0, 40_000_00 - 100 * Math.ceil(level / 100)],
  ]);
  expect(projections.goals.map(({ onTrack }) => onTrack)).toEqual([false, true]);
  expect(advice.timeline).toContainEqual(
    expect.objectContaining({ late: true, months: projections.goals[0].metMonths }),
  );
});

test.each([
  [1_20_000, ['keep', 'raise', 'raise'], 20_000],
  [1_00_000, ['keep', 'keep', 'keep'], 0],
  [88_000, ['keep', 'lower', 'keep'], -12_000],
  [72_000, ['keep', 'pause', 'lower'], -28_000],
  [55_000, ['pause', 'pause', 'pause'], -40_000],
])('on an income of %i, ₹40,000 of SIPs are ruled %o', (income, actions, change) => {
  const sips = [
    ['PPF', 5000, true],
    ['Small', 15_000, false],
    ['Large', 20_000, false],
  ].map(([name, rupees, fixed]) => ({ name, monthlyMinor: 100 * rupees, fixed }));
  const ruling = ruled({ incomeMinor: 100 * income, sips });
  expect([ruling.sips.map(({ action }) => action), ruling.allocation.investMinor / 100 - 40_000]).toEqual([
    actions,
    change,
  ]);
});

test('the snowball is followed when it is chosen', () => {
  const debts = [debt('Large', 5_00_000, 30, 15_000), debt('Small', 1_00_000, 20, 3000)];
  const paid = (method) => ruled({ debts }, { assumptions: { ...BLANK.assumptions, method } }).payments[0].name;
  expect(['avalanche', 'snowball'].map(paid)).toEqual(['Large', 'Small']);
});

test('the catalogue has 23 goals in six groups', () => {
  expect(Object.keys(GOALS)).toHaveLength(23);
  expect([...new Set(Object.values(GOALS).map(({ group }) => group))]).toEqual(Object.keys(goalGroupNames()));
});

test('a debt that the plan never clears is stated plainly', () => {
  const household = { incomeMinor: 68_000_00, debts: [debt('Card', 4_00_000, 42, 8000)] };
  const { advice, summary } = partsOf(inputsWith(household));
  expect(advice.shortfalls[0].text).toContain('Its interest alone is ₹14,000 a month');
  expect(summary.narrative).toContain('This plan does not clear Card');
});

test.each([
  [{ otherIncomeMinor: 9_00_000_00 }, 0, false],
  [{ otherIncomeMinor: 50_000_00, grossSalaryMinor: 15_00_000_00 }, 15_00_000_00, false],
  [{ otherIncomeMinor: 50_000_00, hraReceivedMinor: 2_00_000_00 }, 12_00_000_00, true],
  [{ depositInterestMinor: 50_000_00 }, 12_00_000_00, true],
])('with the yearly figures %j, the salary taxed is %i paise', (given, grossSalaryMinor, estimated) => {
  const earners = [{ ...BLANK_EARNER, name: 'Asha', tax: { fy: '2026-27', age: 30, ...given } }];
  expect(partsOf(inputsWith({ earners })).tax).toMatchObject([{ estimated, input: { grossSalaryMinor } }]);
});

test('an estimated salary is the one that leaves the take-home pay after tax', () => {
  const [{ input, comparison }] = partsOf(inputsWith({ incomeMinor: 2_00_000_00 })).tax;
  expect(input.grossSalaryMinor - comparison.new.totalMinor).toBe(24_00_000_00);
});

test('NPS beyond its own limit counts under 80C', () => {
  const earners = [{ ...BLANK_EARNER, name: 'Asha', grossSalaryMinor: 12_50_000_00, npsMinor: 8000_00 }];
  expect(partsOf(inputsWith({ earners })).tax[0].comparison.old.totalMinor).toBe(1_49_450_00);
});
