import { rupees } from '../../shared/money.ts';
import { householdSchema, type Household, type WhatIf } from '../../shared/plan/inputs.ts';
import type { Parts } from '../../shared/plan/parts.ts';
import type { DesignedState, PrepayOrInvest, Trial, WhatIfAnswer } from '../../shared/plan/state.ts';
import { duration } from '../../shared/plan/wording.ts';
import { capped, factor, toRupee } from './arithmetic/growth.ts';
import { loansOf, payDown, payMinimums, interestOn, type Loan } from './arithmetic/loans.ts';
import { consult } from './consultation.ts';

/** Where a minimum never clears a loan, the two ways are compared over this long. */
const OPEN_ENDED_MONTHS = 120;

function trialOf({ budget, ruling, outlook, projections }: Parts): Trial {
  return {
    poolMinor: budget.poolMinor,
    shortfallMinor: budget.shortfallMinor,
    allocation: ruling.allocation,
    bufferMonths: outlook.bufferMonths,
    payoffMonths: outlook.payoff?.months,
    retirementMinor: projections.retirement.growth.expectedMinor,
    goals: projections.goals.map(({ name, onTrack }) => ({ name, onTrack })),
  };
}

/** The whole plan again with other figures. Nothing is kept. */
export function tryOut({ inputs, asOf, parts }: DesignedState, whatIf: WhatIf): WhatIfAnswer {
  const { returnPercent, prepay } = whatIf;
  const moved = (minor: number, percent: number): number =>
    percent === 0 ? minor : toRupee(minor * (1 + percent / 100));
  const now = householdSchema.parse(inputs.household);
  const household: Household = {
    ...now,
    incomeMinor: moved(now.incomeMinor, whatIf.incomeChangePercent),
    lifestyleMinor: moved(now.lifestyleMinor, whatIf.lifestyleChangePercent),
  };
  const brief = { ...inputs, asOf, household, assumptions: { ...inputs.assumptions, returnPercent } };
  const loan = loansOf(now.debts).find(({ debt }) => debt === prepay?.debt);
  if (prepay && !loan) throw new Error('Nothing is owed on that debt.');
  return {
    now: trialOf(parts),
    then: trialOf(consult(brief, 'summary', parts) as Parts),
    prepay: prepay && loan ? prepayOrInvest(loan, prepay.extraMinor, returnPercent) : null,
  };
}

/** Each month `monthlyMinor` is spent: up to `toLoanMinor` on the loan, and the rest on investments. */
function worthAfter(
  loan: Loan,
  months: number,
  toLoanMinor: number,
  monthlyMinor: number,
  returnPercent: number,
): { worthMinor: number; interestMinor: number } {
  const growth = factor(returnPercent, 1);
  let { balanceMinor } = loan;
  let [investedMinor, interestMinor] = [0, 0];
  for (let month = 0; month < months; month += 1) {
    const interest = interestOn({ ...loan, balanceMinor });
    const paid = Math.min(toLoanMinor, balanceMinor + interest);
    balanceMinor = capped(balanceMinor + interest - paid);
    interestMinor += interest;
    investedMinor = investedMinor * growth + monthlyMinor - paid;
  }
  return { worthMinor: toRupee(investedMinor - balanceMinor), interestMinor };
}

/** Over the loan's own term. Once prepaying has cleared it, its minimum is invested too, so both ways cost the same. */
export function prepayOrInvest(loan: Loan, extraMinor: number, returnPercent: number): PrepayOrInvest {
  const { name, minimumMinor, aprPercent } = loan;
  const months = payMinimums([loan]).months ?? OPEN_ENDED_MONTHS;
  const monthlyMinor = minimumMinor + extraMinor;
  const prepaying = worthAfter(loan, months, monthlyMinor, monthlyMinor, returnPercent);
  const investing = worthAfter(loan, months, minimumMinor, monthlyMinor, returnPercent);
  const cleared = payDown([loan], extraMinor, 'avalanche').months;
  const breakEvenPercent = Math.round(1000 * ((1 + aprPercent / 1200) ** 12 - 1)) / 10;
  const aheadMinor = prepaying.worthMinor - investing.worthMinor;
  const better = aheadMinor >= 0 ? 'prepay' : 'invest';
  const ahead = `${better === 'prepay' ? `prepaying ${name}` : 'investing'} leaves you ${rupees(Math.abs(aheadMinor))} better off`;
  const compared =
    aheadMinor === 0
      ? 'The two come to the same.'
      : `After ${duration(months)}, ${ahead}, at an assumed ${returnPercent}% a year.`;
  const verdict =
    cleared === null ? `Even with the extra, ${name} is never cleared. It needs a larger payment.` : compared;
  return {
    months,
    prepaidInMonths: cleared !== null && cleared <= months ? cleared : null,
    interestSavedMinor: toRupee(investing.interestMinor - prepaying.interestMinor),
    prepayMinor: prepaying.worthMinor,
    investMinor: investing.worthMinor,
    breakEvenPercent,
    better,
    text: `${verdict} An APR of ${aprPercent}% compounds to ${breakEvenPercent}% a year, and investing wins only above that after tax. The interest saved is certain while a return is not. Prepayment charges and tax relief on the interest are left out.`,
  };
}
