import { sum } from '../sums.ts';
import { BLANK_EARNER, type Earner, type Inputs } from './inputs.ts';

/** An earner with the household's figures in place of those that were left out. */
export interface Person extends Earner {
  age: number;
  retirementAge: number;
  /** Their share of the household's monthly income. The shares add up to it. */
  takeHomeMinor: number;
  lifeCoverMinor: number;
}

/** By take-home pay where it is known, and what is left of the income by gross salary, or else equally. */
function sharesOf(earners: Earner[], incomeMinor: number): number[] {
  const unknown = earners.filter(({ takeHomeMinor }) => takeHomeMinor === null);
  const restMinor = Math.max(0, incomeMinor - sum(earners.map(({ takeHomeMinor }) => takeHomeMinor ?? 0)));
  const grossOf = (earner: Earner): number => earner.grossSalaryMinor ?? earner.tax?.grossSalaryMinor ?? 0;
  const weightOf = unknown.every(grossOf) ? grossOf : () => 1;
  const given = earners.map(
    (earner) => earner.takeHomeMinor ?? (restMinor * weightOf(earner)) / sum(unknown.map(weightOf)),
  );
  const weights = sum(given) > 0 ? given : given.map(() => 1);
  const shares = weights.map((weight) => 100 * Math.floor((incomeMinor * (weight / sum(weights)) + 0.5) / 100));
  return shares.with(0, incomeMinor - sum(shares.slice(1)));
}

/** Never empty: a household that lists no earners is one person, with no name. */
export function peopleOf({ household, assumptions }: Pick<Inputs, 'household' | 'assumptions'>): Person[] {
  const earners = household.earners.length > 0 ? household.earners : [{ ...BLANK_EARNER, name: '' }];
  const shares = sharesOf(earners, household.incomeMinor ?? 0);
  return earners.map((earner, at) => {
    const age = earner.age ?? household.age ?? 0;
    const retired = earner.retired || household.status === 'retired';
    return {
      ...earner,
      age,
      retired,
      // Someone who still works past their retirement age is taken to stop in a year.
      retirementAge: retired ? age : Math.max(age + 1, earner.retirementAge ?? assumptions.retirementAge),
      takeHomeMinor: shares[at] ?? 0,
      lifeCoverMinor: earner.lifeCoverMinor ?? (at === 0 ? household.lifeCoverMinor : 0),
    };
  });
}

/** Until the last of them stops work. */
export function monthsToRetirement(people: Person[]): number {
  return 12 * Math.max(...people.map(({ age, retirementAge }) => retirementAge - age));
}
