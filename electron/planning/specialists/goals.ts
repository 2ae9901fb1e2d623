import { monthAfter } from '../../../shared/dates.ts';
import { rupees } from '../../../shared/money.ts';
import { GOALS, type Funding } from '../../../shared/plan/goals.ts';
import type { Assumptions, Goal } from '../../../shared/plan/inputs.ts';
import type { GoalPlan } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { duration, monthName } from '../../../shared/plan/wording.ts';
import { factor, firstPaymentNeeded, monthlyNeeded, toRupee } from '../arithmetic/growth.ts';
import { sumToLiveOn } from './retirement.ts';

interface Slice extends Pick<Assumptions, 'inflationPercent' | 'returnPercent'> {
  goals: Goal[];
  asOf: string;
  savingsMinor: number;
  investmentsMinor: number;
  /** A month's essentials and lifestyle, less any pension. */
  spendingMinor: number;
}

type Sized = Omit<GoalPlan, 'statement' | 'smart'>;

const fundingOf = ({ kind }: Goal): Funding => (kind === 'custom' ? 'pot' : GOALS[kind].funding);

/** The savings that no goal with a pot has a use for. */
export function spareOf(savingsMinor: number, goals: GoalPlan[]): number {
  return goals.reduce((left, { funding, startMinor }) => left - (funding === 'pot' ? startMinor : 0), savingsMinor);
}

/** Sizes each goal and states it in SMART form. Savings go to the goals with a pot, the nearest first, and the rest to the long term. */
export function planGoals(slice: Slice): GoalPlan[] {
  const { goals, asOf, inflationPercent } = slice;
  const plans: GoalPlan[] = [];
  let savingsMinor = slice.savingsMinor;
  const byDate = [...goals.entries()].sort(([, a], [, b]) => a.months - b.months);
  const potsFirst = byDate.toSorted(([, a], [, b]) => Number(fundingOf(b) === 'pot') - Number(fundingOf(a) === 'pot'));
  for (const [index, goal] of potsFirst) {
    const { months } = goal;
    const funding = fundingOf(goal);
    const near = funding === 'pot' && months <= NORMS.nearGoalMonths;
    const returnPercent = near ? Math.min(slice.returnPercent, NORMS.depositReturnPercent) : slice.returnPercent;
    const grownMinor = sizeOf(goal, funding, slice);
    const enoughMinor = toRupee((grownMinor ?? 0) / factor(returnPercent, months), Math.ceil);
    const savedMinor = funding === 'pot' ? Math.min(savingsMinor, enoughMinor) : 0;
    savingsMinor -= savedMinor;
    const startMinor = funding === 'long-term' ? slice.investmentsMinor + savingsMinor : savedMinor;
    const needed = (minor: number): number =>
      funding === 'pot'
        ? monthlyNeeded(minor, startMinor, returnPercent, months)
        : firstPaymentNeeded(minor, startMinor, slice, months);
    const savedFor = funding === 'pot' || funding === 'long-term';
    const monthlyMinor = savedFor && grownMinor !== null ? toRupee(needed(grownMinor), Math.ceil) : null;
    const by = monthAfter(asOf, months);
    const sized = {
      ...goal,
      by,
      funding,
      nearest: index === byDate[0]?.[0],
      near,
      grownMinor,
      startMinor,
      returnPercent,
      monthlyMinor,
    };
    plans[index] = { ...sized, ...stated(sized, inflationPercent) };
  }
  return plans;
}

/** At the prices of its day. What is owed does not rise with them, and stopping work has a price without being given one. */
function sizeOf(
  { kind, months, targetMinor }: Goal,
  funding: Funding,
  { inflationPercent, spendingMinor }: Slice,
): number | null {
  if (targetMinor !== null)
    return toRupee(targetMinor * (funding === 'debt' ? 1 : factor(inflationPercent, months)), Math.ceil);
  const stopsWork = kind === 'retirement' || kind === 'independence';
  return stopsWork ? sumToLiveOn({ months, spendingMinor }, inflationPercent).neededMinor : null;
}

function stated(goal: Sized, inflationPercent: number): Pick<GoalPlan, 'statement' | 'smart'> {
  const { kind, name, months, by, grownMinor, monthlyMinor } = goal;
  const sum = grownMinor === null ? '' : ` ${rupees(grownMinor)}`;
  const pace = monthlyMinor ? `, by putting aside ${rupees(monthlyMinor)} a month` : '';
  return {
    statement: `${name}:${sum} by ${monthName(by)}${pace}.`,
    smart: {
      specific: name,
      measurable: measure(goal, inflationPercent),
      achievable: means(goal),
      relevant: kind === 'custom' ? 'You chose it as one of the things that matter.' : GOALS[kind].why,
      timeBound: `By ${monthName(by)}, in ${duration(months)}.`,
    },
  };
}

function measure({ funding, targetMinor, grownMinor }: Sized, inflationPercent: number): string {
  if (funding === 'debt') return 'Nothing is left to pay.';
  if (targetMinor !== null && grownMinor !== null) {
    return `${rupees(targetMinor)} today is ${rupees(grownMinor)} by then, at ${inflationPercent}% inflation.`;
  }
  if (grownMinor !== null)
    return `By the ${NORMS.withdrawalPercent}% rule, living as you do now would take ${rupees(grownMinor)} by then.`;
  if (funding === 'buffer') return `It holds ${NORMS.fullBufferMonths} months of expenses.`;
  return 'It has no target yet. Give it one to measure progress against.';
}

function means({ funding, monthlyMinor, startMinor, returnPercent }: Sized): string {
  if (funding === 'buffer') return 'The plan’s monthly amount for the buffer pays for it.';
  if (funding === 'debt') return 'The minimums and the plan’s extra debt payment pay for it.';
  if (monthlyMinor === null) {
    return funding === 'pot'
      ? 'Nothing is set aside for it until it has a target.'
      : 'Long-term investments build towards it.';
  }
  const assumed = `at an assumed ${returnPercent}% a year`;
  if (monthlyMinor === 0) return `${rupees(startMinor)} that you have already covers it, ${assumed}.`;
  const start = startMinor > 0 ? `, starting from ${rupees(startMinor)} that you have` : '';
  return `${rupees(monthlyMinor)} a month${funding === 'long-term' ? ', raised with inflation,' : ''} ${assumed}${start}.`;
}
