import { monthAfter } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { GOALS } from '../../../shared/plan/goals.ts';
import { PRIORITIES, type Assumptions, type Goal, type GoalAsset } from '../../../shared/plan/inputs.ts';
import type { GoalPlan } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { monthName, roughly } from '../../../shared/plan/wording.ts';
import { sum } from '../../../shared/sums.ts';
import { factor, toRupee } from '../arithmetic/growth.ts';

interface Slice extends Pick<Assumptions, 'inflationPercent' | 'returnPercent'> {
  goals: Goal[];
  asOf: string;
  savingsMinor: number;
  investmentsMinor: number;
  retirementMonths: number;
}

/** The goals that have a pot and a target, with their places in the list: by priority, and then by date. */
export function inServingOrder(goals: GoalPlan[]): [number, GoalPlan][] {
  const rank = ({ priority = 'normal' }: GoalPlan): number => PRIORITIES.indexOf(priority);
  return [...goals.entries()]
    .filter(([, { funding, grownMinor }]) => funding === 'pot' && grownMinor !== null)
    .sort(([, a], [, b]) => rank(a) - rank(b) || a.months - b.months);
}

/** Dates and prices each goal. Where more is assigned than the household has, the goals listed first keep theirs. */
export function planGoals(slice: Slice): GoalPlan[] {
  const free = { savings: slice.savingsMinor, investments: slice.investmentsMinor };
  const claim = (assets: GoalAsset[], from: GoalAsset['from']): number => {
    const minor = Math.min(free[from], sum(assets.map((asset) => (asset.from === from ? asset.amountMinor : 0))));
    free[from] -= minor;
    return minor;
  };
  return slice.goals.map((goal) => {
    const { kind, targetMinor, inflationPercent = slice.inflationPercent } = goal;
    const funding = kind === 'custom' ? 'pot' : GOALS[kind].funding;
    const months = kind === 'retirement' ? slice.retirementMonths : goal.months;
    const inDeposits = funding === 'pot' && months <= NORMS.depositGoalMonths;
    const priced = targetMinor !== null && kind !== 'retirement' && funding !== 'debt';
    const assets = priced && funding === 'pot' ? (goal.assets ?? []) : [];
    const sized = {
      ...goal,
      months: Math.min(NORMS.longestMonths, Math.max(1, months)),
      by: monthAfter(slice.asOf, months),
      funding,
      near: funding === 'pot' && months <= NORMS.nearGoalMonths,
      inDeposits,
      grownMinor: priced ? toRupee(targetMinor * factor(inflationPercent, months), Math.floor) : null,
      assigned: { savingsMinor: claim(assets, 'savings'), investmentsMinor: claim(assets, 'investments') },
      returnPercent: inDeposits ? Math.min(slice.returnPercent, NORMS.depositReturnPercent) : slice.returnPercent,
    };
    return { ...sized, statement: stated(sized, inflationPercent) };
  });
}

function stated(goal: Omit<GoalPlan, 'statement'>, inflationPercent: number): string {
  const { kind, funding, targetMinor, grownMinor } = goal;
  const by = monthName(goal.by);
  if (funding === 'debt') return t`Nothing left to pay by ${by}.`;
  if (targetMinor !== null && grownMinor !== null)
    return t`${rupees(targetMinor)} today is about ${roughly(grownMinor)} by ${by}, at ${inflationPercent}% inflation.`;
  if (kind === 'retirement' || kind === 'independence')
    return t`Enough to live on from ${by}. The plan works out what that takes.`;
  if (funding === 'buffer') return t`${NORMS.fullBufferMonths} months of expenses by ${by}.`;
  return t`It has no target yet. Give it one, so that the plan can set money aside for it.`;
}
