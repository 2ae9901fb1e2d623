// The tables and figures that the screen and the export both show, so that a quantity reads the same in each.
import { monthAfter } from '../dates.ts';
import { t } from '../language.ts';
import { rupees } from '../money.ts';
import { phrase } from '../text.ts';
import type { DebtCase, GoalPlan, Growth, Parts, Payoff, Projections, Retirement } from './parts.ts';
import type { Column, NamedFigure } from './report.ts';
import { NORMS } from './rules.ts';
import type { DesignedState } from './state.ts';
import { duration, monthName, roughly, speakerName } from './wording.ts';

export interface PlanTable {
  label: string;
  columns: Column[];
  /** The first cell names its row. */
  rows: string[][];
}

const NOTHING = '–';

function columns(first: string, ...figures: string[]): Column[] {
  return [{ title: first }, ...figures.map((title) => ({ title, numeric: true }))];
}

/** Null is beyond the years that a plan follows. */
export function timeTaken(months: number | null): string {
  return months === null ? t`Not in ${duration(NORMS.longestMonths)}` : duration(months);
}

function dateIn(months: number | null, asOf: string): string {
  if (months === null) return timeTaken(null);
  return months === 0 ? t`Today` : monthName(monthAfter(asOf, months));
}

export function afterMonths(months: number): string {
  return months === 0 ? t`Now` : t`After ${duration(months)}`;
}

export function shareName(part: 'buffer' | 'debt' | 'invest'): string {
  return { buffer: t`Buffer`, debt: t`Extra to debt`, invest: t`Investing` }[part];
}

export function splitTable({ ruling }: Parts): PlanTable {
  return {
    label: t`How the monthly surplus is shared`,
    columns: [...columns(t`Part`, t`A month`, t`Share`), { title: t`Why` }],
    rows: (['buffer', 'debt', 'invest'] as const).map((part) => [
      shareName(part),
      rupees(ruling.allocation[`${part}Minor`]),
      `${ruling.shares?.[`${part}Percent`] ?? 0}%`,
      ruling.reasons[part],
    ]),
  };
}

export function cutsTable({ budget }: Parts): PlanTable {
  return {
    label: t`Where to find the shortfall`,
    columns: [...columns(t`Where to look`, t`A month`), { title: t`Why` }],
    rows: budget.cuts.map(({ name, amountMinor, text }) => [name, rupees(amountMinor), text]),
  };
}

export function concessionsTable({ ruling }: Parts): PlanTable {
  return {
    label: t`Concessions`,
    columns: [...columns(t`Specialist`, t`Asked for`, t`Got`), { title: t`In its words` }],
    rows: ruling.concessions.map(({ speaker, askedMinor, gotMinor, text }) => [
      speakerName(speaker),
      rupees(askedMinor),
      rupees(gotMinor),
      text,
    ]),
  };
}

export interface GoalStanding {
  goal: GoalPlan;
  projected: Projections['goals'][number];
  /** At the prices of its day. */
  targetMinor: number | null;
  met: string;
  monthlyMinor: number;
}

export function goalStandings({ asOf, outdated, parts }: DesignedState): GoalStanding[] {
  const { goals } = parts.projections;
  return parts.goals.flatMap((goal, at) => {
    const projected = goals[at];
    if (!projected) return [];
    const { onTrack, metMonths } = projected;
    // An outdated plan did not work out when a goal is met.
    const undated = metMonths === null && (onTrack === null || outdated);
    return {
      goal,
      projected,
      targetMinor: projected.neededMinor ?? goal.grownMinor,
      met: undated ? NOTHING : dateIn(metMonths, asOf),
      monthlyMinor: parts.ruling.goals.find((paid) => paid.goal === at)?.amountMinor ?? 0,
    };
  });
}

export function goalsNote(): string {
  return t`Targets are at the prices of their day.`;
}

export function goalsTable(state: DesignedState): PlanTable {
  return {
    label: t`Where each goal stands`,
    columns: columns(t`Goal`, t`Target`, t`Wanted by`, t`Met in`, t`Short on the day`, t`A month, for now`),
    rows: goalStandings(state).map(({ goal, projected, targetMinor, met, monthlyMinor }) => [
      goal.name,
      targetMinor === null ? NOTHING : roughly(targetMinor),
      monthName(goal.by),
      met,
      projected.shortMinor > 0 ? roughly(projected.shortMinor) : NOTHING,
      monthlyMinor > 0 ? rupees(monthlyMinor) : NOTHING,
    ]),
  };
}

/** Whether there is time to grow in, and money to grow. */
export function grows(growth: Growth | null): growth is Growth {
  return growth !== null && growth.curve.length > 1 && growth.curve.some(({ highMinor }) => highMinor > 0);
}

export function growthTable(name: string, curve: Growth['curve']): PlanTable {
  return {
    label: t`The money for ${name}, projected`,
    columns: columns(t`When`, t`Weak markets`, t`At the assumed return`, t`Strong markets`),
    rows: curve.map(({ month, lowMinor, expectedMinor, highMinor }) => [
      afterMonths(month),
      ...[lowMinor, expectedMinor, highMinor].map(roughly),
    ]),
  };
}

/** `debt` is its place in the household's list. */
export function debtEnd({ asOf, parts }: DesignedState, debt: number): string {
  return dateIn(parts.outlook.cleared.find((each) => each.debt === debt)?.months ?? null, asOf);
}

export function extraTo({ ruling }: Parts, debt: number): number {
  return ruling.payments.find((payment) => payment.debt === debt)?.amountMinor ?? 0;
}

export function debtsTable(state: DesignedState, debts: DebtCase['debts']): PlanTable {
  return {
    label: t`Debts, with their figures`,
    columns: columns(t`Debt`, t`Still owed`, t`APR`, t`Interest a month`, t`Minimum`, t`Extra`, t`Paid off`),
    rows: debts.map(({ debt, name, balanceMinor, aprPercent, monthlyInterestMinor, minimumMinor }) => [
      name,
      rupees(balanceMinor),
      `${aprPercent}%`,
      rupees(monthlyInterestMinor),
      rupees(minimumMinor),
      rupees(extraTo(state.parts, debt)),
      debtEnd(state, debt),
    ]),
  };
}

/** Such a loan runs its course, and the payoff times leave it out. */
function hasCheapHomeLoan(debts: DebtCase['debts']): boolean {
  return debts.some(({ kind, tier }) => kind === 'home' && tier === 'cheap');
}

export function payoffNote({ debts, whyMethod }: DebtCase): string {
  return phrase(
    t`The avalanche and the snowball get all that the debt specialist asked for, and pass a cleared debt’s minimum on to the next debt.`,
    hasCheapHomeLoan(debts) && t`A home loan under ${NORMS.cheapAprPercent}% is left out.`,
    whyMethod ?? false,
  );
}

export function payoffTable({ asOf, parts: { debt, outlook, ruling } }: DesignedState): PlanTable {
  const row = (name: string, extraMinor: number, payoff: Payoff | null | undefined): string[][] => {
    if (!payoff) return [];
    const interest = payoff.interestMinor === null ? t`Keeps adding up` : roughly(payoff.interestMinor);
    return [[name, rupees(extraMinor), dateIn(payoff.months, asOf), interest]];
  };
  return {
    label: t`Time and interest for each way of paying`,
    columns: columns(t`Way of paying`, t`Extra a month, at first`, t`Paid off`, t`Interest in all`),
    rows: [
      ...row(t`This plan`, ruling.allocation.debtMinor, outlook.payoff),
      ...row(t`Avalanche`, debt.askMinor, debt.payoffs?.avalanche),
      ...row(t`Snowball`, debt.askMinor, debt.payoffs?.snowball),
      ...row(t`Minimums only`, 0, debt.payoffs?.minimums),
    ],
  };
}

export function categoryName(category: 'equity' | 'debt' | 'gold'): string {
  return { equity: t`Equity`, debt: t`Fixed income`, gold: t`Gold` }[category];
}

/** Its amounts add up to the ruling's investing part. */
export function mixTable({ investing: { mix }, ruling: { investing } }: Parts): PlanTable {
  const apart = (name: string, minor: number): string[][] => (minor > 0 ? [[name, NOTHING, rupees(minor)]] : []);
  return {
    label: t`Asset mix`,
    columns: columns(t`Where it goes`, t`Long-term share`, t`A month, for now`),
    rows: [
      ...(['equity', 'debt', 'gold'] as const).map((category) => [
        investing.sipsMinor > 0 ? t`${categoryName(category)}, new money` : categoryName(category),
        `${mix[`${category}Percent`]}%`,
        rupees(investing[`${category}Minor`]),
      ]),
      ...apart(t`Your running SIPs`, investing.sipsMinor),
      ...apart(t`Deposits for near goals`, investing.nearGoalsMinor),
    ],
  };
}

export function mixNote({ ruling }: Parts): string {
  const { longTermMinor } = ruling.investing;
  return longTermMinor > 0
    ? t`${rupees(longTermMinor)} a month is invested for the long term.`
    : t`This is the mix for your long-term money. The month adds nothing to it for now.`;
}

export function mixStepsTable({ investing }: Parts): PlanTable {
  return {
    label: t`How the mix was reached`,
    columns: columns(t`Step`, t`Equity after it`),
    rows: investing.working.map(({ text, toPercent }) => [text, `${toPercent}%`]),
  };
}

export function sipsTable({ ruling }: Parts): PlanTable {
  const actions = { keep: t`Keep it`, raise: t`Raise it`, lower: t`Lower it`, pause: t`Pause it` };
  return {
    label: t`Your running SIPs`,
    columns: columns(t`SIP`, t`Until now`, t`From now`, t`What to do`),
    rows: ruling.sips.map(({ name, action, nowMinor, thenMinor }) => [
      name,
      rupees(nowMinor),
      rupees(thenMinor),
      actions[action],
    ]),
  };
}

/** Everyone has stopped work, so the plan is about what may be drawn. */
export function isDrawing({ months, simulation }: Retirement): boolean {
  return months === 0 && simulation !== null;
}

/** The first is the one to lead with. */
export function retirementFigures({ asOf, parts }: DesignedState): NamedFigure[] {
  const { months, neededMinor, growth, simulation } = parts.projections.retirement;
  const sums: NamedFigure[] = [
    [months > 0 ? t`Needed by ${dateIn(months, asOf)}` : t`Needed today`, roughly(neededMinor)],
    [months > 0 ? t`This plan could reach` : t`Savings to draw on`, roughly(growth.expectedMinor)],
  ];
  if (!simulation) return sums;
  const { chancePercent, untilAge, runsOutAtAge, drawMinor, safeDrawMinor } = simulation;
  const lasting: NamedFigure[] = [[t`Chance that it lasts to ${untilAge}`, `${chancePercent}%`]];
  if (runsOutAtAge !== null) lasting.push([t`Runs out at age`, String(runsOutAtAge)]);
  if (months === 0) {
    return [
      [t`Safe to draw each month`, rupees(safeDrawMinor)],
      [t`You draw now`, rupees(drawMinor)],
      ...lasting,
      ...sums,
    ];
  }
  return [...sums, ...lasting];
}

export function retirementNote({ inputs, parts }: DesignedState): string {
  const { months, simulation } = parts.projections.retirement;
  if (!simulation) return t`By the ${NORMS.withdrawalPercent}% rule, as this plan was first worked out.`;
  const [first, second] = inputs.household.earners;
  return phrase(
    months === 0
      ? t`At today’s prices. A draw is called safe if it lasts in ${NORMS.safeChancePercent}% of simulated markets.`
      : t`At the prices of the day you stop work. These are assumptions, not forecasts.`,
    first !== undefined &&
      second !== undefined &&
      t`Ages are ${first.name}’s, and the money has to last until the youngest earner is ${NORMS.lastAge}.`,
  );
}

export function yearsNote(): string {
  return t`At the assumed return, and at each year’s prices. What is paid in includes its first year’s growth.`;
}

export function yearsTable({ years }: NonNullable<Retirement['simulation']>): PlanTable {
  return {
    label: t`Year by year`,
    columns: columns(t`Age`, t`Paid in`, t`To draw`, t`Left at the year’s end`),
    rows: years.map(({ age, paidInMinor, drawnMinor, endMinor }) => [
      String(age),
      ...[paidInMinor, drawnMinor].map((minor) => (minor > 0 ? roughly(minor) : NOTHING)),
      roughly(endMinor),
    ]),
  };
}
