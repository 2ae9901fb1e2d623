// The plan that the tests of carrying it out and of keeping up with it start from.
import type { Household } from '../tasks/household.ts';

export const FAMILY_LOAN = {
  name: 'Family loan',
  payee: 'Priya Sharma',
  kind: 'personal',
  balanceMinor: 9_00_000_00,
  aprPercent: 18,
  minimumMinor: 10_000_00,
};
const GOALS = [{ kind: 'retirement', name: 'Retirement', months: 360, targetMinor: null }];

/** Adds these figures to the plan that has been started, and goes on to its design. */
export function proceed({ planner }: Household, household) {
  planner.change({ household: { age: 30, ...household }, goals: GOALS } as never);
  for (const step of ['household', 'goals', 'diagnosis'] as const) planner.clear(step);
}

/** It is 10 June. By default ₹20,000 is left over, and all of it goes to the loan. */
export function startPlan(home: Household, household = {}) {
  home.planner.start('blank');
  const figures = { incomeMinor: 80_000_00, essentialsMinor: 40_000_00, lifestyleMinor: 10_000_00 };
  proceed(home, { ...figures, emergencyFundMinor: 9_00_000_00, debts: [FAMILY_LOAN], ...household });
}
