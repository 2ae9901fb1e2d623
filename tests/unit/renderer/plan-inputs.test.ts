import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assignableIn, refusalOf, unassignedMinor } from '../../../renderer/plan/goals/assignable.ts';
import {
  anotherEarner,
  disagreeingMinor,
  EARNERS,
  firstEarner,
  withIncome,
  withRetirementAge,
  withShares,
} from '../../../renderer/plan/household/earner-changes.ts';
import { leftOver } from '../../../renderer/plan/household/left-over.ts';
import { madeYearly } from '../../../renderer/plan/household/one-offs.tsx';
import { monthsAsDate } from '../../../renderer/plan/typed-figures.ts';
import { minor } from '../../../shared/money.ts';
import { peopleOf } from '../../../shared/plan/earners.ts';
import {
  BLANK,
  BLANK_EARNER,
  inputsSchema,
  type Changes,
  type HouseholdDraft,
  type Earner,
  type GoalAsset,
  type Inputs,
} from '../../../shared/plan/inputs.ts';
import type { WorthItem } from '../../../shared/books/worth.ts';

function applied(inputs: Inputs, changes: Changes): Inputs {
  const household = { ...inputs.household, ...changes.household };
  return inputsSchema.parse({ ...inputs, household, assumptions: { ...inputs.assumptions, ...changes.assumptions } });
}

const having = (household: Partial<HouseholdDraft>): Inputs => applied(BLANK, { household: { age: 36, ...household } });
const earner = (name: string, figures: Partial<Earner> = {}): Earner => ({ ...BLANK_EARNER, name, ...figures });
const listing = (inputs: Inputs, earners: Earner[]) => applied(inputs, EARNERS.replacedBy(earners, inputs));
const editing = (inputs: Inputs, at: number, changes: Partial<Earner>) =>
  listing(inputs, EARNERS.of(inputs).with(at, { ...EARNERS.of(inputs)[at]!, ...changes }));

const COUPLE = having({
  incomeMinor: 2_40_000_00,
  lifeCoverMinor: 1_00_00_000_00,
  earners: [
    earner('Asha', { takeHomeMinor: 1_50_000_00, tax: { fy: '2026-27', age: 36, paid80cMinor: 1_50_000_00 } }),
    earner('Ravi', { age: 39, takeHomeMinor: 90_000_00, epfMinor: 6_000_00 }),
  ],
});

describe('earners', () => {
  test('start from the one person of the simple form, who is then no different to the plan', () => {
    const alone = having({ name: 'Asha', incomeMinor: 90_000_00, lifeCoverMinor: 50_00_000_00 });
    const listed = listing(alone, [firstEarner(alone)]);
    expect(peopleOf(listed)).toEqual([{ ...peopleOf(alone)[0], name: 'Asha' }]);
    expect(listing(listed, [])).toEqual(alone);
  });

  test('give the income once every take-home is in, and it follows them', () => {
    const first = firstEarner(having({}));
    const one = editing(listing(having({}), [first, anotherEarner([first])]), 0, { takeHomeMinor: 1_50_000_00 });
    const both = editing(one, 1, { takeHomeMinor: 90_000_00 });
    const raised = editing(both, 1, { takeHomeMinor: 1_00_000_00 });
    expect([one, both, raised].map(({ household }) => household.incomeMinor)).toEqual([null, 2_40_000_00, 2_50_000_00]);
  });

  test('leave an income that was something else, and the difference is reported', () => {
    const withRent = applied(COUPLE, withIncome(COUPLE, 2_60_000_00));
    const raised = editing(withRent, 1, { takeHomeMinor: 1_00_000_00 });
    expect(raised.household.incomeMinor).toBe(2_60_000_00);
    expect([COUPLE, withRent, raised].map(disagreeingMinor)).toEqual([null, 2_40_000_00, 2_50_000_00]);
  });

  test('have the take-home that was typed unless a difference is reported, which sharing out ends', () => {
    const pay = fc.integer({ min: 0, max: 5_00_000 }).map((whole) => 100 * whole);
    fc.assert(
      fc.property(pay, fc.array(fc.option(pay, { freq: 3 }), { minLength: 1, maxLength: 6 }), (incomeMinor, pays) => {
        const given = having({ incomeMinor, earners: pays.map((takeHomeMinor) => earner('A', { takeHomeMinor })) });
        const settled = disagreeingMinor(given) === null ? given : applied(given, withShares(given));
        expect(disagreeingMinor(settled)).toBeNull();
        const people = peopleOf(settled);
        settled.household.earners.forEach(({ takeHomeMinor }, at) => {
          // The first earner takes the odd rupees of the others' assumed shares.
          const oddMinor = at === 0 ? 100 * pays.length : 0;
          if (takeHomeMinor !== null)
            expect(Math.abs(people[at]!.takeHomeMinor - takeHomeMinor)).toBeLessThanOrEqual(oddMinor);
        });
      }),
      { seed: 21, numRuns: 300 },
    );
  });

  test('keep their tax figures, and what a retiree is not shown', () => {
    const retired = editing(editing(COUPLE, 0, { name: 'Asha R', age: 37 }), 1, { retired: true });
    expect(retired.household).toMatchObject({
      age: 37,
      status: 'working',
      earners: [{ tax: COUPLE.household.earners[0]!.tax }, { epfMinor: 6_000_00 }],
    });
  });

  test('retire the household when the last does, and one can go back to work alone', () => {
    const retired = editing(editing(COUPLE, 0, { retired: true }), 1, { retired: true });
    expect(retired.household.status).toBe('retired');
    const back = editing(applied(COUPLE, { household: { status: 'retired' } }), 1, { retired: false });
    expect(peopleOf(back).map(({ retired }) => retired)).toEqual([true, false]);
  });

  test('do not inherit the age, cover or pay of a first earner who is removed', () => {
    const left = listing(COUPLE, EARNERS.of(COUPLE).slice(1));
    expect(peopleOf(left)).toMatchObject([{ name: 'Ravi', age: 39, lifeCoverMinor: 0, takeHomeMinor: 90_000_00 }]);
  });

  test('each have their own retirement age', () => {
    const ages = (inputs: Inputs, at: number) =>
      peopleOf(applied(inputs, withRetirementAge(inputs, at, 55))).map(({ retirementAge }) => retirementAge);
    expect([ages(COUPLE, 0), ages(COUPLE, 1), ages(having({}), 0)]).toEqual([[55, 60], [60, 55], [55]]);
  });
});

test('one-off spending that is made yearly falls due in its month, and a twelfth comes off, rounded up', () => {
  const before = having({
    incomeMinor: 1_00_000_00,
    essentialsMinor: 40_000_00,
    lifestyleMinor: 20_000_00,
    sips: [{ name: 'Index fund', monthlyMinor: 10_000_00, fixed: false }],
    oneOffs: [{ name: 'Diwali', date: '2026-10-20', amountMinor: 50_000_00 }],
  });
  const { household } = applied(before, madeYearly(before, 0));
  expect(household).toMatchObject({ oneOffs: [], yearly: [{ name: 'Diwali', amountMinor: 50_000_00, month: 10 }] });
  expect(leftOver(before.household)?.leftMinor).toBe(40_000_00);
  expect(leftOver(household)).toEqual({
    leftMinor: 35_833_00,
    working: '₹1,00,000 income − ₹40,000 essentials − ₹20,000 lifestyle − ₹4,167 for yearly bills',
    note: '₹10,000 of it already goes to SIPs. This is before today’s moves with your savings.',
  });
});

test('a goal’s date is read as the months to it, and only with a whole year', () => {
  const { read, write } = monthsAsDate('2027-01-31');
  expect(['June 2029', 'jun, 2029', '6/2029', '2029-06', 'जून 2029'].map(read)).toEqual(Array(5).fill(29));
  expect(['June 29', '2029', '13/2029', 'soon 2029', '5 June 2029', ''].map(read)).toEqual(Array(6).fill(undefined));
  for (let months = 1; months <= 600; months += 1) expect(read(write(months))).toBe(months);
});

describe('a goal’s assets', () => {
  const deposit: GoalAsset = { name: 'FD', from: 'savings', amountMinor: 3_00_000_00 };
  const holding = (assets: GoalAsset[], savingsMinor = 5_00_000_00): Inputs => ({
    ...having({ savingsMinor }),
    goals: assets.map((asset) => ({ kind: 'car', name: 'Car', months: 24, targetMinor: null, assets: [asset] })),
  });

  test('are refused past what no goal has yet', () => {
    const inputs = holding([deposit]);
    expect(refusalOf(inputs, { ...deposit, amountMinor: 2_00_000_00 })).toBeNull();
    expect(refusalOf(inputs, deposit)).toBe('Only ₹2,00,000 of your savings is left to assign.');
    expect(refusalOf(inputs, { ...deposit, amountMinor: 5_00_000_00 }, deposit)).toBeNull();
    expect(refusalOf(inputs, { ...deposit, from: 'investments' }, deposit)).toContain('no investments');
  });

  test('can be lowered, and not raised, once the savings have fallen below them', () => {
    const inputs = holding([deposit], 1_00_000_00);
    expect(unassignedMinor(inputs, 'savings')).toBe(-2_00_000_00);
    expect(refusalOf(inputs, { ...deposit, amountMinor: 2_00_000_00 }, deposit)).toBeNull();
    expect(refusalOf(inputs, { ...deposit, amountMinor: 3_00_000_01 }, deposit)).not.toBeNull();
  });

  test('are offered from what Net worth could spend, less what is assigned', () => {
    const item = (name: string, kind: WorthItem['kind'], value: number, more = {}) =>
      ({ name, kind, owner: '', currency: 'INR', valueMinor: minor(value), ...more }) as WorthItem;
    const items = [
      item('FD', 'fd', 4_00_000_00),
      item('Index fund', 'fund', 1_00_000_00),
      item('Index fund', 'fund', 50_000_00),
      item('Dollars', 'bank', 900_00, { currency: 'USD' }),
      item('Flat', 'property', 90_00_000_00),
      item('EPF', 'epf', 9_00_000_00),
      item('Overdrawn', 'bank', -500_00),
    ];
    expect(assignableIn(items, holding([deposit]))).toEqual([
      { name: 'FD', from: 'savings', amountMinor: 1_00_000_00 },
      { name: 'Index fund', from: 'investments', amountMinor: 1_50_000_00 },
    ]);
  });
});
