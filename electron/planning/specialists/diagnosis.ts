import { rupees } from '../../../shared/money.ts';
import type { Household, Temperament } from '../../../shared/plan/inputs.ts';
import type { Diagnosis } from '../../../shared/plan/parts.ts';
import { NORMS, tierOf } from '../../../shared/plan/rules.ts';
import { counted, listed } from '../../../shared/plan/wording.ts';
import { expensesOf, poolOf, shortfallOf, type Cash } from '../arithmetic/cash.ts';
import { toRupee } from '../arithmetic/growth.ts';
import { interestOn, type Loan } from '../arithmetic/loans.ts';
import { apportion, percentOf, sum } from '../arithmetic/shares.ts';
import { scoreRisk } from './risk.ts';

type Held = 'emergencyFundMinor' | 'savingsMinor' | 'lifeCoverMinor' | 'healthCoverMinor';

interface Slice extends Pick<Household, 'age' | 'status' | Held> {
  cash: Cash;
  loans: Loan[];
  temperament: Temperament;
  /** The months to each goal that is saved for. */
  goalMonths: number[];
  /** What stands in where there is no such goal. */
  longHorizonMonths: number;
}

export function diagnose(slice: Slice): Diagnosis {
  const { age, status, cash, loans, temperament, goalMonths, healthCoverMinor } = slice;
  const emergencyFund = fundGap(slice);
  const costlyDebt = costOf(loans);
  const risk = scoreRisk({
    ...temperament,
    ...cash,
    age,
    status,
    horizonMonths: goalMonths.length > 0 ? Math.round(sum(goalMonths) / goalMonths.length) : slice.longHorizonMonths,
    bufferMonths: emergencyFund.months,
    debt: costlyDebt.balanceMinor > 0 ? 'costly' : loans.length > 0 ? 'some' : 'none',
  });
  const health =
    healthCoverMinor > 0
      ? `You have ${rupees(healthCoverMinor)} of health cover. Check that it would outlast a change of job.`
      : 'You have no health cover, so a hospital bill would come out of your savings.';
  return {
    risk,
    liquidity: liquidityOf(slice),
    cashFlow: flowOf(cash),
    emergencyFund,
    lifeCover: lifeGap(slice),
    healthCover: { haveMinor: healthCoverMinor, text: health },
    costlyDebt,
  };
}

/** To a tenth, rounded down. A household that spends nothing is covered. */
function monthsOf(heldMinor: number, cash: Cash): number {
  const expensesMinor = expensesOf(cash);
  return expensesMinor === 0 ? NORMS.fullBufferMonths : Math.floor((10 * heldMinor) / expensesMinor) / 10;
}

function liquidityOf({ cash, emergencyFundMinor, savingsMinor, temperament }: Slice): Diagnosis['liquidity'] {
  const liquidMinor = emergencyFundMinor + savingsMinor;
  const months = monthsOf(liquidMinor, cash);
  const uneven = temperament.stability <= 2;
  const risk = months < (uneven ? 3 : 1) ? 'high' : months < NORMS.fullBufferMonths ? 'medium' : 'low';
  const lasts = `If your income stopped, your ${rupees(liquidMinor)} in cash would last ${counted(months, 'month')}.`;
  const text = uneven && risk !== 'low' ? `${lasts} An uneven income makes a lean stretch more likely.` : lasts;
  return { risk, liquidMinor, months, text };
}

function flowOf(cash: Cash): Diagnosis['cashFlow'] {
  const { incomeMinor, lifestyleMinor } = cash;
  const needsMinor = cash.essentialsMinor + cash.minimumsMinor;
  const [poolMinor, shortfallMinor] = [poolOf(cash), shortfallOf(cash)];
  const share = (minor: number): number => (incomeMinor === 0 ? 0 : Math.round((100 * minor) / incomeMinor));
  const [needs, wants, savings] =
    poolMinor > 0
      ? apportion(100, [needsMinor, lifestyleMinor, poolMinor])
      : [share(needsMinor), share(lifestyleMinor), 0];
  const against = (
    amountMinor: number,
    sharePercent: number,
    guidePercent: number,
  ): Diagnosis['cashFlow']['needs'] => ({
    amountMinor,
    sharePercent,
    guidePercent,
    guideMinor: percentOf(incomeMinor, guidePercent),
  });
  const over = [needs > NORMS.needsPercent && 'needs', wants > NORMS.wantsPercent && 'wants'].filter(
    (part) => part !== false,
  );
  const left = `${rupees(poolMinor)} is left each month, which is ${savings}% of income against a guide of ${NORMS.savingsPercent}%.`;
  const above = over.length > 0 ? ` Your ${listed(over)} are above the guide.` : '';
  return {
    needs: against(needsMinor, needs, NORMS.needsPercent),
    wants: against(lifestyleMinor, wants, NORMS.wantsPercent),
    savings: against(poolMinor, savings, NORMS.savingsPercent),
    shortfallMinor,
    text: (shortfallMinor > 0 ? `${rupees(shortfallMinor)} more goes out each month than comes in.` : left) + above,
  };
}

function fundGap({ cash, emergencyFundMinor: haveMinor }: Slice): Diagnosis['emergencyFund'] {
  const expensesMinor = expensesOf(cash);
  const targetMinor = NORMS.fullBufferMonths * expensesMinor;
  const gapMinor = Math.max(0, targetMinor - haveMinor);
  const target = `${NORMS.fullBufferMonths} months of expenses, at ${rupees(expensesMinor)} a month, is ${rupees(targetMinor)}.`;
  const text = `${target} ${gapMinor > 0 ? `You are ${rupees(gapMinor)} short.` : 'You have that.'}`;
  return { targetMinor, haveMinor, gapMinor, expensesMinor, months: monthsOf(haveMinor, cash), text };
}

function lifeGap({ status, cash, lifeCoverMinor: haveMinor, temperament }: Slice): Diagnosis['lifeCover'] {
  if (status === 'retired') {
    const text = 'Life cover replaces a salary, so no target is set once you have retired.';
    return { targetMinor: 0, haveMinor, gapMinor: 0, text };
  }
  const targetMinor = NORMS.lifeCoverYears * 12 * cash.incomeMinor;
  const gapMinor = Math.max(0, targetMinor - haveMinor);
  const target = `Life cover of ${NORMS.lifeCoverYears} times your yearly income is ${rupees(targetMinor)}.`;
  const urgency = temperament.dependants === 0 ? ' It matters once someone relies on your income.' : '';
  const text = `${target} ${gapMinor > 0 ? `You are ${rupees(gapMinor)} short.${urgency}` : 'You have that.'}`;
  return { targetMinor, haveMinor, gapMinor, text };
}

function costOf(loans: Loan[]): Diagnosis['costlyDebt'] {
  const costly = loans.filter(({ aprPercent }) => tierOf(aprPercent) === 'costly');
  const balanceMinor = sum(costly.map((loan) => loan.balanceMinor));
  const monthlyInterestMinor = toRupee(sum(costly.map(interestOn)));
  const names = listed(costly.map(({ name, aprPercent }) => `${name} at ${aprPercent}%`));
  const text =
    costly.length === 0
      ? `You have no debt at ${NORMS.costlyAprPercent}% or more.`
      : `You owe ${rupees(balanceMinor)} on ${names}. That costs ${rupees(monthlyInterestMinor)} a month in interest.`;
  return { balanceMinor, monthlyInterestMinor, text };
}
