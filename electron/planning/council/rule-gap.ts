import { rupees } from '../../../shared/money.ts';
import type { GoalPlan, Ruling } from '../../../shared/plan/parts.ts';
import { duration, listed } from '../../../shared/plan/wording.ts';
import type { Hearing } from './grounds.ts';

/**
 * The rules send money to the long horizon, and say nothing of a goal inside two years. While R1 and R2 take the whole
 * pool there is no gap, since they put everything else second.
 */
export function ruleGapOf(nearGoals: GoalPlan[], { allocation, investing, kept }: Hearing): Ruling['ruleGap'] {
  const unmet = nearGoals.filter(({ monthlyMinor }) => monthlyMinor !== 0);
  if (unmet.length === 0 || allocation.investMinor === 0) return null;
  const goals = listed(unmet.map(({ name, months }) => `${name} in ${duration(months)}`));
  const conflict = `The same money is wanted for ${goals} and for a horizon of ${duration(investing.horizonMonths)}.`;
  const shortMinor = investing.nearGoalsMinor - kept.nearGoalsMinor;
  if (kept.nearGoalsMinor === 0) {
    const decision = 'A near date goes first, but with no target there is nothing to set aside. Give it one.';
    return { conflict, decision, shortMinor };
  }
  const rest =
    shortMinor > 0
      ? `That is ${rupees(shortMinor)} a month short for now. Unless the projections show later months making it up, the date or the target has to move.`
      : `The long horizon gets the other ${rupees(kept.longTermMinor)}.`;
  const decision = `The near date goes first, because it leaves no time to recover from a fall: ${rupees(kept.nearGoalsMinor)} a month stays in deposits, out of equity. ${rest}`;
  return { conflict, decision, shortMinor };
}
