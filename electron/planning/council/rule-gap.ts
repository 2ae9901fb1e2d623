import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { GoalPlan, Ruling } from '../../../shared/plan/parts.ts';
import { duration, listed } from '../../../shared/plan/wording.ts';
import { sum, sumAmounts } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import type { CouncilSitting } from './course.ts';

/**
 * The rules send money to the long horizon, and say nothing of a goal inside two years. While R1 and R2 take the whole
 * pool there is no gap, since they put everything else second.
 */
export function ruleGapOf(goals: GoalPlan[], { allocation, pots }: CouncilSitting): Ruling['ruleGap'] {
  const near = pots.filter(({ goal, wantedMinor }) => goals[goal]?.near && wantedMinor > 0);
  const unmet = goals.filter((each, at) => each.near && (!each.grownMinor || near.some(({ goal }) => goal === at)));
  if (unmet.length === 0 || allocation.investMinor === 0) return null;
  const names = listed(unmet.map(({ name, months }) => t`${name} in ${duration(months)}`));
  const conflict = t`The same money is wanted for ${names} and for the long term.`;
  const keptMinor = sumAmounts(near);
  const shortMinor = sum(near.map(({ wantedMinor }) => wantedMinor)) - keptMinor;
  const decision =
    near.length === 0
      ? t`A near date goes first, but with no target there is nothing to set aside. Give it one.`
      : phrase(
          keptMinor > 0
            ? t`A near date leaves no time to recover from a fall, so it goes before the long horizon: ${rupees(keptMinor)} a month stays in deposits, out of equity.`
            : t`A near date goes before the long horizon, but goals of higher priority take all that there is for now.`,
          keptMinor > 0 &&
            shortMinor > 0 &&
            t`That is less than it needs. Unless later months make it up, the date or the target has to move.`,
        );
  return { conflict, decision, keptMinor, shortMinor };
}
