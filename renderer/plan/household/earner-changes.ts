// The household's age, status, life cover and income are also facts about its earners. These edits keep the two in step.
import { t } from '../../../shared/language.ts';
import { peopleOf } from '../../../shared/plan/earners.ts';
import { BLANK_EARNER, type Changes, type Earner, type Inputs } from '../../../shared/plan/inputs.ts';
import { unusedName } from '../unused-name.ts';
import type { PlanList } from '../use-rows.ts';

export function isRetired(inputs: Inputs): boolean {
  return peopleOf(inputs).every(({ retired }) => retired);
}

/** Null with no earners, and while anyone's is not given. */
function takeHomeOf(earners: Earner[]): number | null {
  if (earners.length === 0 || earners.some(({ takeHomeMinor }) => takeHomeMinor === null)) return null;
  return earners.reduce((sum, { takeHomeMinor }) => sum + (takeHomeMinor ?? 0), 0);
}

/** The first earner's age and life cover are shown as theirs, and stored as the household's, where the chat changes them. */
export const EARNERS: PlanList<Earner> = {
  of: ({ household: { earners, status, age, lifeCoverMinor } }) =>
    earners.map((earner, at) => ({
      ...earner,
      retired: earner.retired || status === 'retired',
      ...(at === 0 && { age: earner.age ?? age, lifeCoverMinor: earner.lifeCoverMinor ?? lifeCoverMinor }),
    })),

  replacedBy(earners, before) {
    const was = before.household;
    // Removing the last one leaves a household of one person, who keeps what the simple form can show.
    const people = earners.length > 0 ? earners : EARNERS.of(before);
    const [first] = people;
    if (!first) return {};
    // An income that was something else than the sum is not overwritten. The screen asks which is right.
    const follows = was.incomeMinor === null || was.incomeMinor === takeHomeOf(was.earners);
    return {
      household: {
        earners: earners.map((earner, at) => (at === 0 ? { ...earner, age: null, lifeCoverMinor: null } : earner)),
        age: first.age,
        lifeCoverMinor: first.lifeCoverMinor ?? 0,
        status: people.every(({ retired }) => retired) ? 'retired' : 'working',
        incomeMinor: (follows ? takeHomeOf(earners) : null) ?? was.incomeMinor,
      },
    };
  },
};

/** The person whom the simple form describes, as an earner. */
export function firstEarner({ household: { name, age, status, lifeCoverMinor } }: Inputs): Earner {
  return { ...BLANK_EARNER, name: name || t`You`, age, lifeCoverMinor, retired: status === 'retired' };
}

export function anotherEarner(others: Earner[]): Earner {
  const name = unusedName(others.length === 1 ? t`Partner` : t`Earner`, others);
  return { ...BLANK_EARNER, name, retired: others.every(({ retired }) => retired) };
}

/** A sole earner's take-home pay is the income, so it follows. */
export function withIncome({ household }: Inputs, incomeMinor: number | null): Changes {
  const { earners } = household;
  const follows = earners.length === 1 && household.incomeMinor === takeHomeOf(earners);
  if (!follows) return { household: { incomeMinor } };
  return { household: { incomeMinor, earners: earners.map((earner) => ({ ...earner, takeHomeMinor: incomeMinor })) } };
}

/** Where the take-home pay that was given cannot be the shares of the income: what it adds up to. Otherwise null. */
export function disagreeingMinor({ household: { earners, incomeMinor } }: Inputs): number | null {
  const given = earners.filter(({ takeHomeMinor }) => takeHomeMinor !== null);
  const givenMinor = takeHomeOf(given);
  if (givenMinor === null || incomeMinor === null) return null;
  return givenMinor > incomeMinor || (givenMinor < incomeMinor && given.length === earners.length) ? givenMinor : null;
}

/** Keeps the income, and gives each earner the share of it that the plan uses. */
export function withShares(inputs: Inputs): Changes {
  const people = peopleOf(inputs);
  const earners = inputs.household.earners.map((earner, at) => ({
    ...earner,
    takeHomeMinor: earner.takeHomeMinor === null ? null : (people[at]?.takeHomeMinor ?? 0),
  }));
  return { household: { earners } };
}

/** A sole earner's is the plan's own assumption. */
export function withRetirementAge({ household: { earners } }: Inputs, earner: number, retirementAge: number): Changes {
  const own = earners.length > 1 ? retirementAge : null;
  return {
    household: { earners: earners.map((each, at) => (at === earner ? { ...each, retirementAge: own } : each)) },
    ...(own === null && { assumptions: { retirementAge } }),
  };
}
