import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { TaxComparison } from '../../../shared/plan/tax.ts';
import type { Assessments } from './assessment.ts';
import { liabilityOn } from './liability.ts';
import { above, TEN_RUPEES } from './paise.ts';

/** The least deductions, in steps of ₹10, at which the old regime costs no more than the new. */
function leastDeductions({ old: { income, law }, new: { tax } }: Assessments, dividends: number): number | null {
  const { shortTerm, longTerm } = income.taxable;
  const enough = (steps: number): boolean => {
    const slab = above(income.slabBeforeClaims, steps * TEN_RUPEES);
    return liabilityOn({ slab, dividends: Math.min(dividends, slab), shortTerm, longTerm }, law).total <= tax.total;
  };
  let low = 0;
  let high = Math.ceil(income.slabBeforeClaims / TEN_RUPEES);
  if (!enough(high)) return null;
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (enough(middle)) high = middle;
    else low = middle + 1;
  }
  return high * TEN_RUPEES;
}

export function breakEvenOf(both: Assessments, dividends: number): TaxComparison['breakEven'] {
  const { slabBeforeClaims, taxable } = both.old.income;
  const claimedMinor = slabBeforeClaims - taxable.slab;
  const least = leastDeductions(both, dividends);
  if (least === null) {
    const note = t`No deduction would bring the old regime down to the new, because deductions cannot reduce equity gains.`;
    return { claimedMinor, deductionsMinor: null, moreMinor: null, note };
  }
  const deductionsMinor = both.old.tax.total <= both.new.tax.total ? Math.min(least, claimedMinor) : least;
  const moreMinor = above(deductionsMinor, claimedMinor);
  const claimed = claimedMinor > 0 ? rupees(claimedMinor) : t`none`;
  const standing =
    moreMinor > 0
      ? t`You claim ${claimed}, so it would take ${rupees(moreMinor)} more.`
      : t`You claim ${claimed}, which is enough.`;
  const note =
    deductionsMinor === 0
      ? t`The old regime costs no more than the new, even with no deductions.`
      : t`The old regime matches the new at ${rupees(deductionsMinor)} of deductions and exemptions, besides the standard deduction. ${standing}`;
  return { claimedMinor, deductionsMinor, moreMinor, note };
}
