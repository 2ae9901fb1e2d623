import { rupees } from '../../../shared/money.ts';
import type { Assumptions, Household } from '../../../shared/plan/inputs.ts';
import type { GoalPlan, Growth, Outlook, Projections, Split } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { duration, monthName } from '../../../shared/plan/wording.ts';
import { factor, monthlyNeeded, rising } from '../arithmetic/growth.ts';
import type { Loan } from '../arithmetic/loans.ts';
import { project, type Market } from '../arithmetic/markets.ts';
import { sum } from '../arithmetic/shares.ts';
import { projectRetirement, type Retiree } from './retirement.ts';

interface Slice extends Pick<Household, 'emergencyFundMinor'> {
  /** With the savings that no goal has a use for. */
  investmentsMinor: number;
  goals: GoalPlan[];
  outlook: Pick<Outlook, 'phases' | 'bufferMonths' | 'cleared'>;
  loans: Pick<Loan, 'debt' | 'kind'>[];
  equityPercent: number;
  assumptions: Assumptions;
  retiree: Retiree;
}

type Projected = Omit<Projections['goals'][number], 'name'>;

const DEPOSIT_VOLATILITY_PERCENT = 1;
/** An assumed 3% a year with no equity, rising to 18% with nothing else. */
const volatilityAt = (equityPercent: number): number => Math.round(3 + 0.15 * equityPercent);

/** Where the money that the plan invests is likely to take each goal, and retirement. */
export function projectGoals(slice: Slice): Projections {
  const { goals, investmentsMinor, assumptions, retiree } = slice;
  const { returnPercent, inflationPercent, seed } = assumptions;
  const market: Market = { returnPercent, seed, volatilityPercent: volatilityAt(slice.equityPercent) };
  const months = Math.max(retiree.months, ...goals.map((goal) => goal.months));
  const { pots, longTerm } = shareOut(
    rising(byMonth(slice.outlook.phases, 'investMinor', months), inflationPercent),
    goals,
  );
  const savedUpFor = (goal: GoalPlan): Growth => {
    const own = pots.get(goal);
    if (!own) return project(investmentsMinor, longTerm.slice(0, goal.months), market);
    const safe = { returnPercent: goal.returnPercent, volatilityPercent: DEPOSIT_VOLATILITY_PERCENT };
    return project(goal.startMinor, own, { ...market, ...(goal.near && safe) });
  };
  const projected = (goal: GoalPlan): Projected => {
    if (goal.funding === 'buffer') return bufferGoal(goal, slice);
    return goal.funding === 'debt' ? debtGoal(goal, slice) : savedGoal(goal, savedUpFor(goal));
  };
  return {
    volatilityPercent: market.volatilityPercent,
    basis: `These are assumptions, not forecasts: a return of ${returnPercent}% a year before tax, and inflation of ${inflationPercent}%, with which what you invest rises each year. The range covers eight in ten simulated markets that swing by ${market.volatilityPercent}% a year.`,
    goals: goals.map((goal) => ({ name: goal.name, ...projected(goal) })),
    retirement: projectRetirement(retiree, { investmentsMinor, payments: longTerm, inflationPercent, market }),
  };
}

function byMonth(phases: Outlook['phases'], part: keyof Split, months: number): number[] {
  const amounts = new Array<number>(months).fill(0);
  phases.forEach((phase, index) =>
    amounts.fill(phase[part], phase.fromMonth - 1, (phases[index + 1]?.fromMonth ?? months + 1) - 1),
  );
  return amounts;
}

/** Each pot, the nearest first, takes what it still needs each month. The rest is for the long term. */
function shareOut(amounts: number[], goals: GoalPlan[]): { pots: Map<GoalPlan, number[]>; longTerm: number[] } {
  const longTerm = [...amounts];
  const pots = new Map<GoalPlan, number[]>();
  for (const goal of goals.toSorted((a, b) => a.months - b.months)) {
    const { funding, grownMinor, months, returnPercent } = goal;
    if (funding !== 'pot' || grownMinor === null) continue;
    const growth = factor(returnPercent, 1);
    let potMinor = goal.startMinor;
    const payments = longTerm.slice(0, months).map((freeMinor, month) => {
      const paid = Math.min(freeMinor, Math.ceil(monthlyNeeded(grownMinor, potMinor, returnPercent, months - month)));
      longTerm[month] = freeMinor - paid;
      potMinor = potMinor * growth + paid;
      return paid;
    });
    pots.set(goal, payments);
  }
  return { pots, longTerm };
}

function savedGoal({ grownMinor, by, near, returnPercent }: GoalPlan, growth: Growth): Projected {
  const rate = near ? `in deposits at an assumed ${returnPercent}%` : 'at the assumed return';
  const nothing = growth.expectedMinor === 0 && `Nothing in this plan goes towards it by ${monthName(by)}.`;
  const about = `${rupees(growth.expectedMinor)} by ${monthName(by)} ${rate}, in a range of ${rupees(growth.lowMinor)} to ${rupees(growth.highMinor)}`;
  if (grownMinor === null) {
    return {
      growth,
      onTrack: null,
      shortMinor: 0,
      text: nothing || `With no target set, long-term investments could be ${about}.`,
    };
  }
  const shortMinor = Math.max(0, grownMinor - growth.expectedMinor);
  const needed = `the ${rupees(grownMinor)} needed`;
  const risk = growth.lowMinor < grownMinor ? `, but would not ${near ? 'at lower rates' : 'in a weaker market'}` : '';
  const verdict = shortMinor > 0 ? `is ${rupees(shortMinor)} short of ${needed}` : `meets ${needed}${risk}`;
  const text = nothing ? `${nothing} All of ${needed} is still to find.` : `It could reach ${about}. That ${verdict}.`;
  return { growth, onTrack: shortMinor === 0, shortMinor, text };
}

function timed(goal: GoalPlan, months: number | null, happens: string): Projected {
  const text =
    months === null
      ? `At this pace that takes more than ${duration(NORMS.longestMonths)}.`
      : months === 0
        ? 'That is already so.'
        : `${happens} in ${duration(months)}, against your ${duration(goal.months)}.`;
  return { growth: null, onTrack: months !== null && months <= goal.months, shortMinor: 0, text };
}

function bufferGoal(goal: GoalPlan, { outlook, emergencyFundMinor }: Slice): Projected {
  const { grownMinor, months, by } = goal;
  if (grownMinor === null) {
    return timed(goal, outlook.bufferMonths, `The buffer holds ${NORMS.fullBufferMonths} months of expenses`);
  }
  const heldMinor = emergencyFundMinor + sum(byMonth(outlook.phases, 'bufferMinor', months));
  const shortMinor = Math.max(0, grownMinor - heldMinor);
  const holds = shortMinor > 0 ? `is ${rupees(shortMinor)} short of` : 'holds';
  const text = `By ${monthName(by)} the buffer ${holds} the ${rupees(grownMinor)} that you want.`;
  return { growth: null, onTrack: shortMinor === 0, shortMinor, text };
}

function debtGoal(goal: GoalPlan, { outlook, loans }: Slice): Projected {
  const kinds = { 'clear-cards': ['card'], 'clear-loans': ['personal', 'education'] }[goal.kind as string];
  const meant = loans.filter(({ kind }) => kinds?.includes(kind) ?? true);
  const months = Math.max(
    0,
    ...meant.map((loan) => outlook.cleared.find(({ debt }) => debt === loan.debt)?.months ?? Infinity),
  );
  return timed(goal, Number.isFinite(months) ? months : null, 'The last of it is paid');
}
