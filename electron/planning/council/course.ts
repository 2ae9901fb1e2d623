// What happens if the household holds to the plan: the council sits again each month, until the youngest earner is 90.
// Pay and spending rise with prices at each year's end, and so does the buffer. Minimums do not.
import { monthsToRetirement, type Person } from '../../../shared/plan/earners.ts';
import type { Assumptions, Household } from '../../../shared/plan/inputs.ts';
import type { GoalPlan, Outlook, Payoff } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { sum } from '../../../shared/sums.ts';
import { expensesOf, poolOf, setAsideFor, shortfallOf, type Cash } from '../arithmetic/cash.ts';
import { factor, toRupee } from '../arithmetic/growth.ts';
import { isContested, Repayment, roomIn, type PlannedLoan } from '../arithmetic/loans.ts';
import { inServingOrder } from '../specialists/goals.ts';
import { allocate, type Allocation, type Claims } from './allocation.ts';
import { bufferTargetOf, type HouseholdPosition } from './moves.ts';
import { Pot } from './pot.ts';

/** A stretch of months, after `inMonths` have passed. */
interface Stretch {
  inMonths: number;
  months: number;
}

/** How a scenario departs from the plan. */
export interface Detour {
  cost?: Stretch & { monthlyMinor: number };
  /** What the household lives on meanwhile is for the scenario to provide. */
  unpaid?: Stretch & { earner: number };
  /** Out of the investing part. */
  prepay?: { debt: number; monthlyMinor: number };
}

export interface Setting {
  household: Household;
  assumptions: Assumptions;
  people: Person[];
  /** Each one's yearly bonus after tax. */
  bonuses: number[];
  goals: GoalPlan[];
  /** The places of the goals that get nothing, because retirement needs the money. */
  waiting: number[];
  position: HouseholdPosition;
  horizonMonths: number;
  detour: Detour;
}

export interface CouncilSitting extends Allocation {
  claims: Claims;
  /** Of the investing part, in the order in which the goals are served. */
  pots: { goal: number; wantedMinor: number; amountMinor: number }[];
}

export interface Course extends Pick<Outlook, 'bufferMonths' | 'cleared'> {
  first: CouncilSitting;
  payoff: Payoff | null;
  interestMinor: number;
  /** By a goal's place in the list. */
  pots: Map<number, Pot>;
  /** For each month: what goes to the long-term money, or less than nothing for what is drawn from it. */
  flows: number[];
  /** The same, were nobody working. */
  flowsWithoutPay: number[];
  /** The first month in which the long term gets what the SIPs now take. */
  sipsMonths: number | null;
  /** The most that any month is short while everyone works. The simulation takes it as found by spending less. */
  worstShortfallMinor: number;
}

/** The money is followed for at least this long after work ends. */
const LEAST_RETIRED_YEARS = 5;

function yearsAhead(people: Person[]): number {
  const toLastAge = NORMS.lastAge - Math.min(...people.map(({ age }) => age));
  return Math.max(toLastAge, monthsToRetirement(people) / 12 + LEAST_RETIRED_YEARS);
}

const isIn = (month: number, stretch?: Stretch): boolean =>
  stretch !== undefined && month > stretch.inMonths && month <= stretch.inMonths + stretch.months;

interface YearsMoney {
  price: number;
  living: Omit<Cash, 'incomeMinor' | 'minimumsMinor'>;
  pensionsMinor: number;
  /** For each person; nothing once they have stopped. */
  work: { payMinor: number; contributionsMinor: number; bonusMinor: number }[];
  someoneRetired: boolean;
}

function moneyIn(year: number, { household, assumptions, people, bonuses }: Setting): YearsMoney {
  const priceIn = (some: number): number => factor(assumptions.inflationPercent, 12 * some);
  const price = priceIn(year);
  const raised = (minor: number, by = price): number => (by === 1 ? minor : toRupee(minor * by));
  const works = ({ age, retirementAge }: Person): boolean => year < retirementAge - age;
  // A younger member of the household cannot count on an older one's pension for ever.
  const isPaid = (person: Person): boolean => !works(person) && year < yearsAhead([person]);
  const pensionOf = ({ retired, takeHomeMinor, pensionMinor, age, retirementAge }: Person): number =>
    raised(retired ? takeHomeMinor : pensionMinor, assumptions.pensionRises ? price : priceIn(retirementAge - age));
  return {
    price,
    living: {
      essentialsMinor: raised(household.essentialsMinor),
      lifestyleMinor: raised(household.lifestyleMinor),
      setAsideMinor: raised(setAsideFor(household.yearly, year)),
    },
    pensionsMinor: sum(people.filter(isPaid).map(pensionOf)),
    work: people.map((person, at) => {
      const paid = (minor: number): number => (works(person) ? raised(minor) : 0);
      return {
        payMinor: paid(person.takeHomeMinor),
        contributionsMinor: paid(person.epfMinor + person.npsMinor + person.employerMinor),
        bonusMinor: paid(bonuses[at] ?? 0),
      };
    }),
    someoneRetired: !people.every(works),
  };
}

export function followPlan(setting: Setting): Course {
  const { household, assumptions, people, goals, position, horizonMonths, detour } = setting;
  const contested = new Repayment(position.loans.filter(isContested));
  const others = new Repayment(position.loans.filter((loan) => !isContested(loan)));
  const working = people.filter(({ retired }) => !retired);
  const earningMonths = Math.min(...(working.length > 0 ? working : people).map((each) => monthsToRetirement([each])));
  const pots = new Map(
    inServingOrder(goals).map(([at, goal]) => [
      at,
      new Pot(goal, {
        startMinor: position.pots[at] ?? 0,
        inflationPercent: assumptions.inflationPercent,
        earningMonths,
      }),
    ]),
  );
  const nearUntil = Math.max(
    0,
    ...[...pots.values()].map(({ goal }) => (goal.near && goal.priority !== 'low' ? goal.months : 0)),
  );
  const sipsMinor = sum(household.sips.map(({ monthlyMinor }) => monthlyMinor));
  const years = yearsAhead(people);
  // A debt or a goal may outlast the years that the money has to.
  const lastMonth = Math.max(12 * years, NORMS.longestMonths);

  let first: CouncilSitting | undefined;
  let fundMinor = position.fundMinor;
  let bufferMonths = fundMinor >= position.bufferTargetMinor ? 0 : null;
  let [sipsMonths, worstShortfallMinor]: [number | null, number] = [null, 0];
  let money = moneyIn(0, setting);
  const [flows, flowsWithoutPay]: [number[], number[]] = [[], []];

  for (let month = 1; month <= lastMonth; month += 1) {
    if (month > 1 && month % 12 === 1) {
      money = moneyIn((month - 1) / 12, setting);
      fundMinor = toRupee(fundMinor * factor(assumptions.inflationPercent, 12));
    }
    const onBreak = isIn(month, detour.unpaid);
    const work = money.work.filter((_, at) => !onBreak || at !== detour.unpaid?.earner);
    const loans: PlannedLoan[] = [...contested.open, ...others.open];
    const minimumsMinor = sum(loans.map(({ minimumMinor }) => minimumMinor));
    const cash: Cash = {
      essentialsMinor: money.living.essentialsMinor,
      lifestyleMinor: money.living.lifestyleMinor,
      setAsideMinor: money.living.setAsideMinor,
      incomeMinor: money.pensionsMinor + sum(work.map(({ payMinor }) => payMinor)),
      minimumsMinor: minimumsMinor + (isIn(month, detour.cost) ? (detour.cost?.monthlyMinor ?? 0) : 0),
    };
    const lacks = (targetMinor: number): number => (bufferMonths === null ? Math.max(0, targetMinor - fundMinor) : 0);
    const claims: Claims = {
      poolMinor: poolOf(cash),
      firstGapMinor: lacks(NORMS.firstBufferMonths * cash.essentialsMinor),
      fullGapMinor: lacks(bufferTargetOf(cash, goals, money.price)),
      loans,
      horizonMonths,
      goalIsNear: month <= nearUntil,
      sipsMinor,
    };
    const ruled = allocate(claims);
    fundMinor += ruled.allocation.bufferMinor;
    if (ruled.allocation.bufferMinor === claims.fullGapMinor) bufferMonths ??= month;

    let leftMinor = ruled.allocation.investMinor;
    const take = (wantedMinor: number): number => {
      const takenMinor = Math.min(leftMinor, wantedMinor);
      leftMinor -= takenMinor;
      return takenMinor;
    };
    const extras = new Map(ruled.payments.map(({ debt, amountMinor }) => [debt, amountMinor]));
    const prepaid = loans.find(({ debt }) => debt === detour.prepay?.debt);
    if (prepaid) {
      const ruledMinor = extras.get(prepaid.debt) ?? 0;
      extras.set(
        prepaid.debt,
        ruledMinor + take(Math.min(detour.prepay?.monthlyMinor ?? 0, roomIn(prepaid) - ruledMinor)),
      );
    }

    const served: CouncilSitting['pots'] = [];
    let [inDepositsMinor, returnedMinor] = [0, 0];
    for (const [goal, pot] of pots) {
      if (!pot.isOpenIn(month)) continue;
      const wantedMinor = setting.waiting.includes(goal) ? 0 : pot.wantedIn(month);
      const amountMinor = take(wantedMinor);
      served.push({ goal, wantedMinor, amountMinor });
      returnedMinor += pot.passMonth(month, amountMinor);
      if (pot.goal.inDeposits) inDepositsMinor += amountMinor;
    }
    if (ruled.allocation.investMinor - inDepositsMinor >= sipsMinor) sipsMonths ??= month;
    first ??= { ...ruled, claims: { ...claims, loans: position.loans }, pots: served };

    const extraFor = ({ debt }: PlannedLoan): number => extras.get(debt) ?? 0;
    const unspentMinor = minimumsMinor - contested.passMonth(extraFor) - others.passMonth(extraFor);
    const shortMinor = onBreak ? 0 : shortfallOf(cash);
    if (!money.someoneRetired) worstShortfallMinor = Math.max(worstShortfallMinor, shortMinor);
    const bonusMinor = month % 12 === 0 ? sum(work.map((each) => each.bonusMinor)) : 0;
    // While everyone works, a bonus makes up the year's shortfall before any of it is saved.
    const beyondPay = money.someoneRetired
      ? bonusMinor + unspentMinor - shortMinor
      : Math.max(0, bonusMinor + unspentMinor - 12 * shortMinor);
    if (month > 12 * years) continue;
    flows.push(leftMinor + returnedMinor + beyondPay + sum(work.map((each) => each.contributionsMinor)));
    flowsWithoutPay.push(money.pensionsMinor + unspentMinor - expensesOf(cash));
  }

  const today = position.moves.flatMap(({ debt }) =>
    debt === undefined || position.loans.some((loan) => loan.debt === debt) ? [] : { debt, months: 0 },
  );
  return {
    first: first as CouncilSitting,
    bufferMonths: bufferMonths !== null && bufferMonths <= NORMS.longestMonths ? bufferMonths : null,
    payoff: position.loans.some(isContested) ? contested.payoff : null,
    cleared: [...today, ...contested.payoff.cleared, ...others.payoff.cleared].sort((a, b) => a.months - b.months),
    interestMinor: contested.interestMinor + others.interestMinor,
    pots,
    flows,
    flowsWithoutPay,
    sipsMonths,
    worstShortfallMinor,
  };
}
