import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chancesOf } from '../../../electron/planning/arithmetic/lifetime.ts';
import { BLANK, BLANK_EARNER } from '../../../shared/plan/inputs.ts';
import { debt, inputsWith, partsOf } from './households.ts';

const retirementOf = (household, others?) => partsOf(inputsWith(household, others)).projections.retirement;
/** Of ₹1 at the start of each of so many years, rising by `rise` and discounted at `rate`. */
const annuityDue = (years, rate, rise) => {
  const ratio = (1 + rise / 100) / (1 + rate / 100);
  return ratio === 1 ? years : (1 - ratio ** years) / (1 - ratio);
};
const STILL = { workingPercent: 0, retiredPercent: 0, seed: 1 };

test('what is needed and what is reached agree with the growing annuity formulas', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 22, max: 58 }),
      fc.integer({ min: 1, max: 13 }),
      fc.integer({ min: 0, max: 9 }),
      (age, rate, rise) => {
        const assumptions = { ...BLANK.assumptions, returnPercent: rate, inflationPercent: rise };
        const { neededMinor, growth } = retirementOf({ age, investmentsMinor: 5_00_000_00 }, { assumptions });
        const [years, grows] = [60 - age, 1 + rate / 100];
        const yearOfSaving = (40_000_00 * (grows - 1)) / (grows ** (1 / 12) - 1);
        const reached =
          5_00_000_00 * grows ** years + yearOfSaving * annuityDue(years, rate, rise) * grows ** (years - 1);
        expect(neededMinor / (12 * 60_000_00 * (1 + rise / 100) ** years * annuityDue(30, rate, rise))).toBeCloseTo(
          1,
          4,
        );
        expect(growth.expectedMinor / reached).toBeCloseTo(1, 4);
      },
    ),
    { seed: 21, numRuns: 25 },
  );
});

test('where markets do not vary, the money lasts in all or none, and the safe draw is the annuity’s', () => {
  const flows = Array.from({ length: 300 }, (_, month) => -50_000_00 * 1.06 ** Math.floor(month / 12));
  const enough = 12 * 50_000_00 * annuityDue(25, 7, 6);
  const withStart = (startMinor) =>
    chancesOf({ startMinor, flows, workingYears: 0, returnPercent: 7, inflationPercent: 6 }, STILL);
  expect([1.0001, 0.9999].map((share) => withStart(share * enough).chancePercent)).toEqual([100, 0]);
  expect(withStart(1.5 * enough).safeChangeMinor).toBeCloseTo(25_000_00, 0);
});

test('a loan and school fees end, and EPF and a pension count', () => {
  const plain = retirementOf({ age: 58 });
  const loan = debt('Home loan', 12_00_000, 0, 20_000, 'home');
  const fees = { name: 'School fees', amountMinor: 1_20_000_00, month: null, years: 3 };
  const more = retirementOf({ age: 58, debts: [loan], yearly: [fees] }).neededMinor - plain.neededMinor;
  expect(more / (2_40_000_00 * annuityDue(3, 7, 0) + 1_20_000_00 * 1.06 ** 2)).toBeCloseTo(1, 4);

  const earners = [
    { ...BLANK_EARNER, name: 'Asha', epfMinor: 4000_00, employerMinor: 4000_00, pensionMinor: 10_000_00 },
  ];
  const helped = retirementOf({ age: 58, earners });
  expect(helped.growth.expectedMinor / plain.growth.expectedMinor).toBeCloseTo(48 / 40, 4);
  expect((plain.neededMinor - helped.neededMinor) / (1_20_000_00 * 1.06 ** 2 * annuityDue(30, 7, 0))).toBeCloseTo(1, 4);
});

test('each earner stops at their own age, and the money has to last for the younger', () => {
  const earners = [
    { ...BLANK_EARNER, name: 'Asha', age: 50, retirementAge: 55, takeHomeMinor: 70_000_00 },
    { ...BLANK_EARNER, name: 'Ravi', age: 46 },
  ];
  const { months, simulation } = retirementOf({ age: 50, earners, investmentsMinor: 2_00_00_000_00 });
  expect([months, simulation.untilAge, simulation.years[4].drawnMinor]).toEqual([14 * 12, 94, 0]);
  expect(simulation.years[5].drawnMinor / (12 * 30_000_00 * 1.06 ** 5)).toBeCloseTo(1, 4);
});

test('the sum or the years that it names do close the gap, and less does not', () => {
  const household = { age: 45, incomeMinor: 80_000_00, investmentsMinor: 40_00_000_00 };
  const { monthlyMinor, longerMonths } = retirementOf(household).simulation;
  const withMore = (minor) => retirementOf({ ...household, incomeMinor: 80_000_00 + minor }).onTrack;
  const after = (years) =>
    retirementOf(household, { assumptions: { ...BLANK.assumptions, retirementAge: 60 + years } }).onTrack;
  expect([withMore(monthlyMinor + 100), withMore(monthlyMinor - 200)]).toEqual([true, false]);
  expect([after(longerMonths / 12), after(longerMonths / 12 - 1)]).toEqual([true, false]);
});

test('a retirement goal has the same date and figure as retirement, whatever months it was given', () => {
  const goals = [{ kind: 'retirement', name: 'Retirement', months: 300, targetMinor: null }];
  const parts = partsOf(inputsWith({ age: 36 }, { goals }));
  const { months, neededMinor, text } = parts.projections.retirement;
  expect([parts.goals[0].months, months]).toEqual([288, 288]);
  expect(parts.projections.goals[0]).toMatchObject({ neededMinor, text });
});

const RETIREE = {
  age: 66,
  status: 'retired',
  incomeMinor: 30_000_00,
  emergencyFundMinor: 0,
  healthCoverMinor: 5_00_000_00,
};

test('a retiree is told how long the money lasts and what may be drawn, and nothing about jobs', () => {
  const temperament = { stability: 5, reaction: 'buy', dependants: 0 };
  const parts = partsOf(inputsWith({ ...RETIREE, savingsMinor: 1_50_00_000_00 }, { temperament }));
  const { neededMinor, simulation } = parts.projections.retirement;
  expect(simulation).toMatchObject({
    startMinor: 1_50_00_000_00 - 6 * 60_000_00,
    drawMinor: 30_000_00,
    runsOutAtAge: null,
  });
  expect(neededMinor / (12 * (60_000_00 * annuityDue(24, 7, 6) - 30_000_00 * annuityDue(24, 7, 0)))).toBeCloseTo(1, 4);
  expect(parts.diagnosis.risk.profile).toBe('moderate');
  expect(parts.advice.monthly[0].title).toMatch(/^Draw ₹/);
  expect(JSON.stringify({ ...parts, tax: null })).not.toMatch(/\bjob\b|each rise|payday|life cover/i);
});

test('a retiree who draws too much is told when it runs out, and what to cut', () => {
  const { budget, advice, projections } = partsOf(inputsWith({ ...RETIREE, savingsMinor: 70_00_000_00 }));
  const { safeDrawMinor, runsOutAtAge } = projections.retirement.simulation;
  expect(budget.cuts[0]).toMatchObject({ from: 'savings', amountMinor: safeDrawMinor });
  expect([budget.cuts[1].from, runsOutAtAge, advice.shortfalls[0].title]).toEqual([
    'lifestyle',
    81,
    'You are drawing more than is safe',
  ]);
});

test('an older member’s pension is counted only until they are 90', () => {
  const earners = [
    { ...BLANK_EARNER, name: 'Asha' },
    { ...BLANK_EARNER, name: 'Ravi', age: 81, retired: true, takeHomeMinor: 50_000_00 },
  ];
  const { years } = retirementOf({ earners }).simulation;
  expect([years[8].drawnMinor, years[9].drawnMinor > 0]).toEqual([0, true]);
});
