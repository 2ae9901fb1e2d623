import { monthAfter } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { monthsToRetirement, type Person } from '../../../shared/plan/earners.ts';
import type { Retirement } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { duration, monthName, roughly } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';
import { poolOf, setAsideFor, shortfallOf } from '../arithmetic/cash.ts';
import { toRupee } from '../arithmetic/growth.ts';
import { chancesOf, expectedOf, moreToLast, neededFor, yearsOf, type Lifetime } from '../arithmetic/lifetime.ts';
import { volatilityAt } from '../arithmetic/markets.ts';
import { followPlan, type Course, type Setting } from '../council/course.ts';

export interface Slice {
  setting: Setting;
  course: Course;
  equityPercent: number;
  asOf: string;
}

type Simulation = NonNullable<Retirement['simulation']>;
type Figures = Omit<Retirement, 'text' | 'simulation'> & Omit<Simulation, 'comparison'>;

/** Once work has ended, markets are taken to swing as they would with no more equity than this. */
const RETIRED_EQUITY_PERCENT = 30;
const LATEST_RETIREMENT_AGE = 75;

export function lifetimeOf({ people, position, assumptions }: Setting, { flows }: Course): Lifetime {
  const workingYears = monthsToRetirement(people) / 12;
  // A retired household lives on its spare cash as much as on its investments.
  const spareMinor = position.keptMinor + Math.max(0, position.fundMinor - position.bufferTargetMinor);
  const startMinor = position.longTermMinor + (workingYears === 0 ? spareMinor : 0);
  return { ...assumptions, startMinor, flows, workingYears };
}

/** At the assumed return while anyone works, and with some margin once nobody does. */
export function lasts({ setting, course }: Slice): boolean {
  const lifetime = lifetimeOf(setting, course);
  if (lifetime.workingYears > 0) return expectedOf(lifetime).runsOutIn === null;
  const swing = volatilityAt(RETIRED_EQUITY_PERCENT);
  const swings = { workingPercent: swing, retiredPercent: swing, seed: setting.assumptions.seed };
  return chancesOf(lifetime, swings).chancePercent >= NORMS.tightChancePercent;
}

/** The fewest more years of work, for everyone who works, that make the money last. */
function yearsLonger(setting: Setting): number | null {
  const working = setting.people.filter(({ retired }) => !retired);
  const lastsWith = (years: number): boolean => {
    const people = setting.people.map((person) =>
      person.retired ? person : { ...person, retirementAge: person.retirementAge + years },
    );
    const longer = { ...setting, people };
    return expectedOf(lifetimeOf(longer, followPlan(longer))).runsOutIn === null;
  };
  let [tooFew, enough] = [0, LATEST_RETIREMENT_AGE - Math.max(...working.map((each) => each.retirementAge))];
  if (working.length === 0 || enough <= 0 || !lastsWith(enough)) return null;
  while (enough - tooFew > 1) {
    const years = Math.floor((tooFew + enough) / 2);
    if (lastsWith(years)) enough = years;
    else tooFew = years;
  }
  return enough;
}

/** To the hundred rupees below, since it is a limit and an estimate. */
const floored = (minor: number): number => toRupee(100_00 * Math.floor(Math.max(0, minor) / 100_00));

function figuresOf({ setting, course, equityPercent }: Slice): Figures {
  const { household, people, position, assumptions } = setting;
  const lifetime = lifetimeOf(setting, course);
  const { startMinor, workingYears, returnPercent } = lifetime;
  const years = yearsOf(lifetime.flows, returnPercent);
  const { runsOutIn } = expectedOf(lifetime);
  const { chancePercent, safeChangeMinor, curve } = chancesOf(lifetime, {
    workingPercent: volatilityAt(equityPercent),
    retiredPercent: volatilityAt(Math.min(equityPercent, RETIRED_EQUITY_PERCENT)),
    seed: assumptions.seed,
  });
  const { lowMinor = 0, expectedMinor = 0, highMinor = 0 } = curve[workingYears] ?? {};
  const neededMinor = toRupee(neededFor(years, returnPercent)[workingYears] ?? 0);
  const [age, onTrack, retired] = [people[0]?.age ?? household.age, runsOutIn === null, workingYears === 0];
  const livingMinor =
    household.essentialsMinor + household.lifestyleMinor + setAsideFor(household.yearly, workingYears);
  const drawMinor = retired ? shortfallOf(position.cash) : 0;
  const longer = onTrack ? null : yearsLonger(setting);
  return {
    months: 12 * workingYears,
    neededMinor,
    growth: { lowMinor, expectedMinor, highMinor, curve },
    onTrack,
    age,
    untilAge: age + years.length,
    startMinor,
    shortMinor: onTrack ? 0 : Math.max(0, neededMinor - expectedMinor),
    spareMinor: onTrack ? Math.max(0, expectedMinor - neededMinor) : 0,
    monthlyMinor: onTrack ? 0 : toRupee(moreToLast(lifetime), Math.ceil),
    longerMonths: longer && 12 * longer,
    chancePercent,
    runsOutAtAge: runsOutIn === null ? null : age + runsOutIn,
    lastsMonths: 12 * (runsOutIn ?? years.length),
    safeSpendingMinor: floored(livingMinor + safeChangeMinor),
    drawMinor,
    safeDrawMinor: retired ? floored(drawMinor - poolOf(position.cash) + safeChangeMinor) : 0,
    ruleOfThumbMinor: toRupee(((years[workingYears]?.drawnMinor ?? 0) * 100) / NORMS.withdrawalPercent),
    years: years.map(({ drawnMinor, paidInMinor }, year) => ({
      age: age + year,
      paidInMinor: toRupee(paidInMinor),
      drawnMinor: toRupee(drawnMinor),
      endMinor: curve[year + 1]?.expectedMinor ?? 0,
    })),
  };
}

function lasting({ runsOutAtAge, lastsMonths, untilAge, chancePercent }: Figures, people: Person[]): string {
  return phrase(
    runsOutAtAge === null
      ? t`At the assumed return the money lasts.`
      : people.length > 1
        ? t`At the assumed return the money runs out ${duration(lastsMonths)} from now.`
        : t`At the assumed return the money runs out when you are ${runsOutAtAge}.`,
    people.length > 1
      ? t`In ${chancePercent}% of simulated markets it lasts until the youngest of you is at least ${NORMS.lastAge}.`
      : t`In ${chancePercent}% of simulated markets it lasts until you are ${untilAge}.`,
  );
}

function toldToRetiree(figures: Figures, people: Person[]): string {
  const { neededMinor, startMinor, drawMinor, safeDrawMinor, safeSpendingMinor } = figures;
  return phrase(
    drawMinor > 0
      ? t`You need ${rupees(drawMinor)} a month from your savings.`
      : t`Your pension covers your spending today.`,
    neededMinor > 0 &&
      t`As prices rise, living as you do takes about ${roughly(neededMinor)} in all, and you have ${roughly(startMinor)} beyond your buffer and goals.`,
    lasting(figures, people),
    safeDrawMinor > 0
      ? t`You may safely draw up to ${rupees(safeDrawMinor)} a month now, which is spending of ${rupees(safeSpendingMinor)} raised with prices each year.`
      : t`Spending of up to ${rupees(safeSpendingMinor)} a month, raised with prices each year, is safe.`,
    safeDrawMinor > 0 && t`The draw grows each year to keep up.`,
    t`Safe means that it lasts in ${NORMS.safeChancePercent}% of those markets.`,
  );
}

function toldToEarner(figures: Figures, people: Person[], asOf: string): string {
  const { months, neededMinor, growth, shortMinor, monthlyMinor, longerMonths } = figures;
  const by = monthName(monthAfter(asOf, months));
  return phrase(
    t`To stop work in ${by} and live as you do now, you need about ${roughly(neededMinor)} by then.`,
    growth.expectedMinor === 0
      ? t`On this plan there is nothing left for it by then.`
      : shortMinor > 0
        ? t`This plan reaches about ${roughly(growth.expectedMinor)}, which is ${roughly(shortMinor)} short.`
        : t`This plan reaches about ${roughly(growth.expectedMinor)}.`,
    lasting(figures, people),
    monthlyMinor > 0 &&
      t`About ${roughly(monthlyMinor)} more a month, raised with prices each year, would close the gap.`,
    longerMonths !== null && t`So would working ${duration(longerMonths)} longer.`,
  );
}

export function projectRetirement(slice: Slice): Retirement & { simulation: Simulation } {
  const figures = figuresOf(slice);
  const { months, neededMinor, growth, onTrack, ...simulation } = figures;
  const { people } = slice.setting;
  const comparison =
    simulation.ruleOfThumbMinor === 0
      ? t`The ${NORMS.withdrawalPercent}% rule would ask for nothing, since it looks only at the first year of retirement.`
      : t`For comparison only: the ${NORMS.withdrawalPercent}% rule would ask for ${roughly(simulation.ruleOfThumbMinor)}. It comes from US history, and knows nothing of your loans, pensions or age.`;
  const text = months === 0 ? toldToRetiree(figures, people) : toldToEarner(figures, people, slice.asOf);
  return { months, neededMinor, growth, onTrack, text, simulation: { ...simulation, comparison } };
}
