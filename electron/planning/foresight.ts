// All of a plan's arithmetic past the diagnosis, in order: today's moves, the months ahead, and where they lead.
import { monthsToRetirement, peopleOf, type Person } from '../../shared/plan/earners.ts';
import { GOALS } from '../../shared/plan/goals.ts';
import type { Household, Inputs } from '../../shared/plan/inputs.ts';
import type { GoalPlan, Projections, TaxPart } from '../../shared/plan/parts.ts';
import { NORMS } from '../../shared/plan/rules.ts';
import { followPlan, type Course, type Detour, type Setting } from './council/course.ts';
import { makeMoves } from './council/moves.ts';
import { inServingOrder, planGoals } from './specialists/goals.ts';
import { isLongTermSafe, projectGoals } from './specialists/projections.ts';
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

/** The goals that come after retirement: those of low priority, and once it is close all but high ones and those for safety. */
function optionalOf(goals: GoalPlan[], people: Person[]): number[] {
  const isClose = monthsToRetirement(people) <= NORMS.closeRetirementMonths;
  const isForSafety = ({ kind }: GoalPlan): boolean => kind !== 'custom' && GOALS[kind].group === 'safety';
  const isOptional = (goal: GoalPlan): boolean =>
    goal.priority === 'low' || (isClose && goal.priority !== 'high' && !isForSafety(goal));
  return inServingOrder(goals).flatMap(([at, goal]) => (isOptional(goal) ? at : []));
}

/** `equityPercent` sets only how far markets are taken to swing. */
export function foresee(brief: Brief, equityPercent: number, detour: Detour = {}): Foresight {
  const { household, assumptions, asOf } = brief;
  const people = peopleOf(brief);
  const goals = goalsOf(brief);
  const tax = people.map((person) => adviseOnTax(person, asOf));
  const bonuses = tax.map(({ bonusAfterTaxMinor }) => bonusAfterTaxMinor);
  const optional = optionalOf(goals, people);
  // The optional goals are left out, the last first, until the long term can bear the rest.
  for (let funded = optional.length; ; funded -= 1) {
    const waiting = optional.slice(funded);
    const position = makeMoves(household, goals, waiting, assumptions.method, asOf);
    const horizonMonths = horizonOf(brief);
    const setting: Setting = {
      household,
      assumptions,
      people,
      bonuses,
      goals,
      waiting,
      position,
      horizonMonths,
      detour,
    };
    const slice = { setting, course: followPlan(setting), equityPercent, asOf };
    if (funded === 0 || isLongTermSafe(slice))
      return { ...setting, asOf, tax, course: slice.course, projections: projectGoals(slice) };
  }
}
