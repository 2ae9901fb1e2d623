// Who is asked what. Each specialist is handed its slice of the state, and hands back its part.
import { isDeepStrictEqual } from 'node:util';
import type { Household, Inputs } from '../../shared/plan/inputs.ts';
import type { Parts } from '../../shared/plan/parts.ts';
import { NORMS } from '../../shared/plan/rules.ts';
import type { Step } from '../../shared/plan/state.ts';
import { loansOf } from './arithmetic/loans.ts';
import { sum } from './arithmetic/shares.ts';
import { coordinate } from './council/coordinator.ts';
import { lookAhead } from './council/outlook.ts';
import { listActions } from './specialists/actions.ts';
import { proposeBudget } from './specialists/budgeting.ts';
import { argueForDebt } from './specialists/debt.ts';
import { diagnose } from './specialists/diagnosis.ts';
import { planGoals, spareOf } from './specialists/goals.ts';
import { argueForInvesting } from './specialists/investing.ts';
import { projectGoals } from './specialists/projections.ts';
import { incomeFrom } from './specialists/retirement.ts';
import { summarise } from './specialists/summariser.ts';
import { adviseOnTax } from './specialists/tax.ts';

export interface Brief extends Inputs {
  household: Household;
  asOf: string;
}

/** Long-term money is invested until retirement, or after it to this age, and for at least five years. */
const PLANNING_AGE = 85;
const SHORTEST_HORIZON_MONTHS = 60;

/** The slice that each part was made from. A part is made again only when its slice differs. */
const slices = new WeakMap<object, unknown>();

function ask<Slice, Part extends object>(
  specialist: (slice: Slice) => Part,
  earlier: Part | undefined,
  slice: Slice,
): Part {
  if (earlier && isDeepStrictEqual(slices.get(earlier), slice)) return earlier;
  const part = specialist(slice);
  slices.set(part, slice);
  return part;
}

/** The parts up to `through`. Past the diagnosis it is all or nothing, because the guardrails judge the whole. */
export function consult(
  { asOf, ...inputs }: Brief,
  through: Extract<Step, 'goals' | 'diagnosis' | 'summary'>,
  earlier: Partial<Parts> = {},
): Partial<Parts> {
  const { household, temperament, assumptions } = inputs;
  const { age, status, incomeMinor, essentialsMinor, lifestyleMinor } = household;
  const { savingsMinor, investmentsMinor, emergencyFundMinor, lifeCoverMinor, healthCoverMinor } = household;
  const { inflationPercent, returnPercent, retirementAge } = assumptions;

  const retired = status === 'retired';
  const spendingMinor = Math.max(0, essentialsMinor + lifestyleMinor - (retired ? incomeMinor : 0));
  const goals = ask(planGoals, earlier.goals, {
    goals: inputs.goals,
    asOf,
    savingsMinor,
    investmentsMinor,
    spendingMinor,
    inflationPercent,
    returnPercent,
  });
  if (through === 'goals') return { goals };

  const loans = loansOf(household.debts);
  const cash = {
    incomeMinor,
    essentialsMinor,
    lifestyleMinor,
    minimumsMinor: sum(loans.map((loan) => loan.minimumMinor)),
  };
  const workingMonths = retired ? 0 : Math.min(NORMS.longestMonths, Math.max(0, 12 * (retirementAge - age)));
  const lastingMonths = Math.min(NORMS.longestMonths, 12 * (PLANNING_AGE - age));
  const horizonMonths = Math.max(SHORTEST_HORIZON_MONTHS, workingMonths || lastingMonths);
  const diagnosis = ask(diagnose, earlier.diagnosis, {
    age,
    status,
    cash,
    loans,
    temperament,
    emergencyFundMinor,
    savingsMinor,
    lifeCoverMinor,
    healthCoverMinor,
    goalMonths: goals.filter(({ funding }) => funding === 'pot' || funding === 'long-term').map(({ months }) => months),
    longHorizonMonths: horizonMonths,
  });
  if (through === 'diagnosis') return { goals, diagnosis };

  const nearGoals = goals.filter(({ near }) => near);
  const owedMinor = sum(loans.map(({ balanceMinor }) => balanceMinor));
  const longTermMinor = investmentsMinor + spareOf(savingsMinor, goals);
  const drawableMinor = retired ? incomeFrom(longTermMinor) : 0;
  const budget = ask(proposeBudget, earlier.budget, { cash, emergencyFundMinor, owedMinor, drawableMinor });
  const { poolMinor, shortfallMinor, minimumsMinor, fullGapMinor, cuts } = budget;
  const debt = ask(argueForDebt, earlier.debt, { loans, poolMinor });
  const investing = ask(argueForInvesting, earlier.investing, {
    age,
    status,
    score: diagnosis.risk.score,
    profile: diagnosis.risk.profile,
    poolMinor,
    horizonMonths,
    nearGoalsMinor: sum(nearGoals.map(({ monthlyMinor }) => monthlyMinor ?? 0)),
  });
  const { debts, askMinor, method, argument } = debt;
  const ruling = ask(coordinate, earlier.ruling, {
    budget,
    debt: { debts, askMinor, method, argument },
    investing,
    nearGoals,
  });
  const outlook = ask(lookAhead, earlier.outlook, {
    cash,
    emergencyFundMinor,
    loans,
    method,
    horizonMonths,
    nearGoals: nearGoals.map(({ months, monthlyMinor }) => ({ months, monthlyMinor })),
  });
  const projections = ask(projectGoals, earlier.projections, {
    goals,
    outlook: { phases: outlook.phases, bufferMonths: outlook.bufferMonths, cleared: outlook.cleared },
    loans: loans.map(({ debt: place, kind }) => ({ debt: place, kind })),
    equityPercent: investing.mix.equityPercent,
    investmentsMinor: longTermMinor,
    emergencyFundMinor,
    assumptions,
    retiree: { months: workingMonths, spendingMinor },
  });
  const tax = ask(adviseOnTax, earlier.tax, { age, incomeMinor, asOf, given: inputs.tax });
  const actions = ask(listActions, earlier.actions, {
    asOf,
    dependants: temperament.dependants,
    emergencyFundMinor,
    stuck: debts.filter((loan) => !outlook.cleared.some((each) => each.debt === loan.debt)),
    budget: { shortfallMinor, minimumsMinor, fullGapMinor, cuts },
    ruling: { allocation: ruling.allocation, payments: ruling.payments, investing: ruling.investing },
    diagnosis: { lifeCover: diagnosis.lifeCover, healthCover: diagnosis.healthCover },
    tax: { estimated: tax.estimated, better: tax.comparison.better, savingMinor: tax.comparison.savingMinor },
  });
  const parts = { goals, diagnosis, budget, debt, investing, ruling, outlook, projections, tax, actions };
  return { ...parts, summary: ask(summarise, earlier.summary, { inputs, parts }) };
}
