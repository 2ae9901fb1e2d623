import type { Household, PlanYearlyBill } from '../../../shared/plan/inputs.ts';
import { sum, sumAmounts } from '../../../shared/sums.ts';
import { toRupee } from './growth.ts';

/** A month's money. */
export interface Cash extends Pick<Household, 'incomeMinor' | 'essentialsMinor' | 'lifestyleMinor'> {
  setAsideMinor: number;
  /** Of all debts together. */
  minimumsMinor: number;
}

/** A twelfth of the yearly bills that are still paid in that year, counted from 0. */
export function setAsideFor(bills: PlanYearlyBill[], year = 0): number {
  const running = bills.filter(({ years }) => years === null || year < years);
  return toRupee(sumAmounts(running) / 12, Math.ceil);
}

export function cashOf(household: Household, owed: { minimumMinor: number }[]): Cash {
  const { incomeMinor, essentialsMinor, lifestyleMinor, yearly } = household;
  const minimumsMinor = sum(owed.map(({ minimumMinor }) => minimumMinor));
  return { incomeMinor, essentialsMinor, lifestyleMinor, setAsideMinor: setAsideFor(yearly), minimumsMinor };
}

/** All that has to be paid in a month, which is what an emergency fund is measured in. */
export function expensesOf({ essentialsMinor, lifestyleMinor, setAsideMinor, minimumsMinor }: Cash): number {
  return essentialsMinor + lifestyleMinor + setAsideMinor + minimumsMinor;
}

export function poolOf(cash: Cash): number {
  return Math.max(0, cash.incomeMinor - expensesOf(cash));
}

export function shortfallOf(cash: Cash): number {
  return Math.max(0, expensesOf(cash) - cash.incomeMinor);
}
