import { rupees } from '../../../shared/money.ts';
import type { Projections } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { duration } from '../../../shared/plan/wording.ts';
import { factor, firstPaymentNeeded, toRupee } from '../arithmetic/growth.ts';
import { project, type Market } from '../arithmetic/markets.ts';

export interface Retiree {
  /** Until retirement; 0 once it has come. */
  months: number;
  /** A month's spending today, less any pension. */
  spendingMinor: number;
}

interface Savings {
  investmentsMinor: number;
  /** What is left for the long term in each month to come. */
  payments: number[];
  inflationPercent: number;
  market: Market;
}

/** The 4% rule: a sum of 25 times a year's spending can pay for it. Both are at the prices of the day. */
export function sumToLiveOn(
  { months, spendingMinor: todayMinor }: Retiree,
  inflationPercent: number,
): { spendingMinor: number; neededMinor: number } {
  const spendingMinor = toRupee(todayMinor * factor(inflationPercent, months));
  return { spendingMinor, neededMinor: toRupee((12 * spendingMinor * 100) / NORMS.withdrawalPercent) };
}

/** What a sum can pay each month, by the same rule. */
export function incomeFrom(sumMinor: number): number {
  return toRupee((sumMinor * NORMS.withdrawalPercent) / 100 / 12);
}

export function projectRetirement(retiree: Retiree, savings: Savings): Projections['retirement'] {
  const { months } = retiree;
  const { investmentsMinor, inflationPercent, market } = savings;
  const { spendingMinor, neededMinor } = sumToLiveOn(retiree, inflationPercent);
  const growth = project(investmentsMinor, savings.payments.slice(0, months), market);
  const incomeMinor = incomeFrom(growth.expectedMinor);
  const monthlyMinor =
    months === 0
      ? 0
      : toRupee(firstPaymentNeeded(neededMinor, investmentsMinor, { ...market, inflationPercent }, months), Math.ceil);

  const rule = `By the ${NORMS.withdrawalPercent}% rule`;
  const [reach, income] = [rupees(growth.expectedMinor), `${rupees(incomeMinor)} a month`];
  const isEmpty = growth.expectedMinor === 0;
  const today =
    spendingMinor === 0
      ? `Your pension covers your spending.${isEmpty ? '' : ` ${rule}, your savings and investments could add ${income}.`}`
      : `Savings and investments have to pay for ${rupees(spendingMinor)} a month. ${rule} that takes ${rupees(neededMinor)}; ${isEmpty ? 'you have none to spare' : `your ${reach} could pay ${income}`}.`;
  const reaches = isEmpty
    ? 'This plan puts nothing towards it yet.'
    : `This plan could reach ${reach}, enough for ${income}.`;
  const ahead = `In ${duration(months)}, today’s spending would cost ${rupees(spendingMinor)} a month. ${rule} that takes ${rupees(neededMinor)}, or ${rupees(monthlyMinor)} invested each month from now and raised with inflation. ${reaches}`;
  const onTrack = growth.expectedMinor >= neededMinor;
  return {
    months,
    spendingMinor,
    neededMinor,
    monthlyMinor,
    incomeMinor,
    growth,
    onTrack,
    text: months === 0 ? today : ahead,
  };
}
