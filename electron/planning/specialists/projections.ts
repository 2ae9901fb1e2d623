// Where the months ahead take each goal.
import { monthAfter } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { monthsToRetirement } from '../../../shared/plan/earners.ts';
import type { GoalPlan, Projections } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { monthName, roughly } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';
import { factor, monthlyNeeded, toRupee } from '../arithmetic/growth.ts';
import { expectedOf, neededFor, yearsOf } from '../arithmetic/lifetime.ts';
import { loansOf } from '../arithmetic/loans.ts';
import { project, volatilityAt } from '../arithmetic/markets.ts';
import { lasts, lifetimeOf, projectRetirement, type Slice } from './retirement.ts';

type Projected = Omit<Projections['goals'][number], 'name'>;

const DEPOSIT_VOLATILITY_PERCENT = 1;
const NO_SUM = { growth: null, neededMinor: null, shortMinor: 0, moreMinor: 0 };

const isMilestone = ({ kind, funding, grownMinor }: GoalPlan): boolean =>
  kind === 'independence' || (funding === 'long-term' && grownMinor !== null);

/** Whether retirement, and every goal that is a level of the long-term money, is met on time. */
export function isLongTermSafe(slice: Slice): boolean {
  return lasts(slice) && slice.setting.goals.filter(isMilestone).every((goal) => milestoneGoal(goal, slice).onTrack);
}

export function projectGoals(slice: Slice): Projections {
  const { goals, assumptions } = slice.setting;
  const volatilityPercent = volatilityAt(slice.equityPercent);
  const retirement = projectRetirement(slice);
  const projected = (goal: GoalPlan, at: number): Projected => {
    if (goal.funding === 'buffer') return timed(goal, slice.course.bufferMonths, slice.asOf);
    if (goal.funding === 'debt') return timed(goal, monthsToClear(goal, slice), slice.asOf);
    if (goal.kind === 'retirement') return retirementGoal(retirement);
    if (isMilestone(goal)) return milestoneGoal(goal, slice);
    if (goal.grownMinor === null) return { ...NO_SUM, onTrack: null, metMonths: null, text: goal.statement };
    return potGoal(goal, at, slice, retirement.simulation.spareMinor);
  };
  return {
    volatilityPercent,
    basis: phrase(
      t`These are assumptions, not forecasts: a return of ${assumptions.returnPercent}% a year after tax and costs, and inflation of ${assumptions.inflationPercent}%, with which pay and spending rise each year.`,
      assumptions.pensionRises ? t`Pensions rise with prices.` : t`Pensions stay level once they begin.`,
      t`The range covers eight in ten simulated markets that swing by ${volatilityPercent}% a year.`,
    ),
    goals: goals.map((goal, at) => ({ name: goal.name, ...projected(goal, at) })),
    retirement,
  };
}

function retirementGoal({
  months,
  neededMinor,
  onTrack,
  text,
  simulation,
}: ReturnType<typeof projectRetirement>): Projected {
  const { shortMinor, monthlyMinor: moreMinor, longerMonths } = simulation;
  const metMonths = onTrack ? months : longerMonths && months + longerMonths;
  return { growth: null, neededMinor, onTrack, metMonths, shortMinor, moreMinor, text };
}

function lateness(metMonths: number | null, asOf: string): string {
  return metMonths === null
    ? t`The monthly surplus does not get it there.`
    : t`At this pace it is met in ${monthName(monthAfter(asOf, metMonths))}.`;
}

interface Reach {
  neededMinor: number;
  reachedMinor: number;
  metMonths: number | null;
}

function measured(
  goal: GoalPlan,
  { neededMinor, reachedMinor, metMonths }: Reach,
  asOf: string,
): Omit<Projected, 'growth'> {
  const onTrack = metMonths === goal.months;
  const shortMinor = onTrack ? 0 : Math.max(100, neededMinor - reachedMinor);
  const moreMinor = toRupee(monthlyNeeded(shortMinor, 0, goal.returnPercent, goal.months), Math.ceil);
  const [needed, by] = [roughly(neededMinor), monthName(goal.by)];
  const text = onTrack
    ? t`The ${needed} that it takes is there by ${by}.`
    : phrase(
        reachedMinor === 0
          ? t`It takes ${needed} by ${by}, and nothing is free for it before then.`
          : t`It takes ${needed} by ${by}, and is ${roughly(shortMinor)} short then.`,
        lateness(metMonths, asOf),
        t`To be on time, lower its target or find about ${roughly(moreMinor)} more a month for it.`,
      );
  return { neededMinor, onTrack, metMonths, shortMinor, moreMinor, text };
}

function potGoal(
  goal: GoalPlan,
  at: number,
  { setting, course, equityPercent, asOf }: Slice,
  spareMinor: number,
): Projected {
  const { payments = [], metMonths = null } = course.pots.get(at) ?? {};
  const growth = project(setting.position.pots[at] ?? 0, payments, {
    returnPercent: goal.returnPercent,
    volatilityPercent: goal.inDeposits ? DEPOSIT_VOLATILITY_PERCENT : volatilityAt(equityPercent),
    seed: setting.assumptions.seed,
  });
  const reach = measured(
    goal,
    { neededMinor: goal.grownMinor ?? 0, reachedMinor: growth.expectedMinor, metMonths },
    asOf,
  );
  const risk =
    reach.onTrack === true &&
    !goal.inDeposits &&
    t`A weaker market could leave it at ${roughly(growth.lowMinor)}, so move it to deposits as the date comes near.`;
  if (!reach.onTrack && setting.waiting.includes(at)) {
    const text = t`It takes ${roughly(goal.grownMinor ?? 0)} by ${monthName(goal.by)}, and the plan gives it nothing, because the money is needed for living in retirement. Make it smaller or later, or give it high priority to put it first all the same.`;
    return { ...reach, growth, text };
  }
  const couldSpare =
    !reach.onTrack &&
    spareMinor >=
      reach.shortMinor * factor(goal.returnPercent, Math.max(0, monthsToRetirement(setting.people) - goal.months)) &&
    t`Retirement has about ${roughly(spareMinor)} to spare at the assumed return, so long-term money could make up the rest. The plan does not use it unless you assign it.`;
  return { ...reach, growth, text: phrase(reach.text, risk, couldSpare) };
}

/** A level that the long-term money is to reach. Nothing is spent on it. */
function milestoneGoal(goal: GoalPlan, { setting, course, asOf }: Slice): Projected {
  const { grownMinor, months, inflationPercent = setting.assumptions.inflationPercent } = goal;
  const lifetime = lifetimeOf(setting, course);
  const { values } = expectedOf(lifetime);
  const needs = (flows: number[]): number[] =>
    neededFor(yearsOf(flows, lifetime.returnPercent), lifetime.returnPercent);
  const [working, retired] = [needs(course.flowsWithoutPay), needs(course.flows)];
  const neededIn = (month: number): number => {
    if (grownMinor !== null) return grownMinor * factor(inflationPercent, month - months);
    const year = Math.floor(month / 12);
    return year < lifetime.workingYears
      ? (working[year] ?? 0) * factor(inflationPercent, month % 12)
      : (retired[Math.ceil(month / 12)] ?? 0);
  };
  const valueIn = (month: number): number => values[Math.min(month, values.length - 1)] ?? 0;
  let met = months;
  while (met <= NORMS.longestMonths && valueIn(met) < neededIn(met)) met += 1;
  const reach = {
    neededMinor: toRupee(neededIn(months)),
    reachedMinor: toRupee(valueIn(months)),
    metMonths: met <= NORMS.longestMonths ? met : null,
  };
  const { text, ...figures } = measured(goal, reach, asOf);
  return { ...figures, growth: null, text: phrase(text, t`This is the same money that retirement counts on.`) };
}

/** The buffer or the debt payments meet it, on whatever date they do. */
function timed(goal: GoalPlan, metMonths: number | null, asOf: string): Projected {
  const onTrack = metMonths !== null && metMonths <= goal.months;
  const text =
    metMonths === 0
      ? t`It is met today.`
      : phrase(lateness(metMonths, asOf), !onTrack && t`You wanted it by ${monthName(goal.by)}.`);
  return { ...NO_SUM, onTrack, metMonths, text };
}

function monthsToClear({ kind }: GoalPlan, { setting, course }: Slice): number | null {
  const kinds = { 'clear-cards': ['card'], 'clear-loans': ['personal', 'education'] }[kind as string];
  const meant = loansOf(setting.household.debts).filter((loan) => kinds?.includes(loan.kind) ?? true);
  const months = Math.max(
    0,
    ...meant.map((loan) => course.cleared.find(({ debt }) => debt === loan.debt)?.months ?? Infinity),
  );
  return Number.isFinite(months) ? months : null;
}
