import type { Household } from '../../../shared/plan/inputs.ts';

/** A month's money. `minimumsMinor` is that of all debts together. */
export type Cash = Pick<Household, 'incomeMinor' | 'essentialsMinor' | 'lifestyleMinor'> & { minimumsMinor: number };

/** All that has to be paid in a month, which is what an emergency fund is measured in. */
export function expensesOf({ essentialsMinor, lifestyleMinor, minimumsMinor }: Cash): number {
  return essentialsMinor + lifestyleMinor + minimumsMinor;
}

export function poolOf(cash: Cash): number {
  return Math.max(0, cash.incomeMinor - expensesOf(cash));
}

export function shortfallOf(cash: Cash): number {
  return Math.max(0, expensesOf(cash) - cash.incomeMinor);
}
