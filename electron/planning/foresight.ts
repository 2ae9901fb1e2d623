// All of a plan's arithmetic past the diagnosis, in order: today's moves, the months ahead, and where they lead.
import { monthsToRetirement, peopleOf } from '../../shared/plan/earners.ts';
import type { Household, Inputs } from '../../shared/plan/inputs.ts';
import type { GoalPlan, Projections, TaxPart } from '../../shared/plan/parts.ts';
import { NORMS } from '../../shared/plan/rules.ts';
import { followPlan, type Course, type Detour, type Setting } from './council/course.ts';
import { makeMoves } from './council/moves.ts';
import { planGoals } from './specialists/goals.ts';
import { projectGoals } from './specialists/projections.ts';
import { adviseOnTax } from './specialists/tax.ts';

export interface Brief extends Inputs {
  household: Household;
  asOf: string;
}

export interface Foresight extends Setting {
  asOf: string;
  tax: TaxPart[];
  course: Course;
  projections: Projections;
}

const SHORTEST_HORIZON_MONTHS = 60;

export function goalsOf(brief: Brief): GoalPlan[] {
  const { goals, asOf, household, assumptions } = brief;
  const { savingsMinor, investmentsMinor } = household;
  const retirementMonths = monthsToRetirement(peopleOf(brief));
  return planGoals({ ...assumptions, goals, asOf, savingsMinor, investmentsMinor, retirementMonths });
}

/** How long the long-term money stays invested: until retirement, or after it for half of the years that are left. */
export function horizonOf(brief: Brief): number {
  const months = monthsToRetirement(peopleOf(brief)) || 12 * Math.floor((NORMS.lastAge - brief.household.age) / 2);
  return Math.min(NORMS.longestMonths, Math.max(SHORTEST_HORIZON_MONTHS, months));
}

/** `equityPercent` sets only how far markets are taken to swing. */
export function foresee(brief: Brief, equityPercent: number, detour: Detour = {}): Foresight {
  const { household, assumptions, asOf } = brief;
  const people = peopleOf(brief);
  const goals = goalsOf(brief);
  const tax = people.map((person) => adviseOnTax(person, asOf));
  const setting: Setting = {
    household,
    assumptions,
    people,
    bonuses: tax.map(({ bonusAfterTaxMinor }) => bonusAfterTaxMinor),
    goals,
    position: makeMoves(household, goals, assumptions.method, asOf),
    horizonMonths: horizonOf(brief),
    detour,
  };
  const course = followPlan(setting);
  return { ...setting, asOf, tax, course, projections: projectGoals({ setting, course, equityPercent, asOf }) };
}
