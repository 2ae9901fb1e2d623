// Where the household stands, before any move.
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Person } from '../../../shared/plan/earners.ts';
import type { Household, Temperament } from '../../../shared/plan/inputs.ts';
import type { Diagnosis, GoalPlan } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { monthsText, roughly } from '../../../shared/plan/wording.ts';
import { sum } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import { cashOf, expensesOf, poolOf, shortfallOf, type Cash } from '../arithmetic/cash.ts';
import { toRupee } from '../arithmetic/growth.ts';
import { interestOn, inTier, loansOf, type PlannedLoan } from '../arithmetic/loans.ts';
import { apportion, percentOf } from '../arithmetic/shares.ts';
import { named } from '../council/grounds.ts';
import { scoreRisk } from './risk.ts';

interface Slice {
  household: Household;
  people: Person[];
  temperament: Temperament;
  goals: GoalPlan[];
  /** What stands in where no goal is saved for. */
  longHorizonMonths: number;
}

interface Facts extends Slice {
  cash: Cash;
  loans: PlannedLoan[];
  retired: boolean;
}

export function diagnose(slice: Slice): Diagnosis {
  const { household, people, temperament, goals } = slice;
  const loans = loansOf(household.debts);
  const [cash, retired] = [cashOf(household, loans), people.every((person) => person.retired)];
  const facts = { ...slice, cash, loans, retired };
  const [liquidity, costlyDebt] = [liquidityOf(facts), costOf(loans)];
  const dates = goals.flatMap(({ funding, months }) => (funding === 'pot' || funding === 'long-term' ? months : []));
  const risk = scoreRisk({
    ...temperament,
    ...cash,
    age: household.age,
    retired,
    inDeficit: shortfallOf(cash) > 0,
    horizonMonths: dates.length > 0 ? Math.round(sum(dates) / dates.length) : slice.longHorizonMonths,
    bufferMonths: liquidity.months,
    debt: costlyDebt.balanceMinor > 0 ? 'costly' : loans.length > 0 ? 'some' : 'none',
  });
  return {
    risk,
    liquidity,
    cashFlow: flowOf(facts),
    emergencyFund: fundGap(facts),
    lifeCover: people.filter((person) => !person.retired).map((person) => lifeGap(person, facts)),
    healthCover: healthOf(facts),
    costlyDebt,
  };
}

function healthOf({ household: { healthCoverMinor: haveMinor }, retired }: Facts): Diagnosis['healthCover'] {
  if (haveMinor === 0)
    return { haveMinor, text: t`No health cover is recorded. Without it, a hospital bill comes out of your savings.` };
  const advice = retired
    ? t`Never let it lapse, since new cover is dear and slow to start at an older age.`
    : t`Check that it would outlast a change of job.`;
  return { haveMinor, text: phrase(t`You have ${roughly(haveMinor)} of health cover.`, advice) };
}

/** To a tenth, rounded down. A household that spends nothing is covered. */
function monthsOf(heldMinor: number, cash: Cash): number {
  const expensesMinor = expensesOf(cash);
  return expensesMinor === 0 ? NORMS.fullBufferMonths : Math.floor((10 * heldMinor) / expensesMinor) / 10;
}

function liquidityOf({ cash, household, temperament }: Facts): Diagnosis['liquidity'] {
  const liquidMinor = household.emergencyFundMinor + household.savingsMinor;
  const months = monthsOf(liquidMinor, cash);
  const uneven = temperament.stability <= 2;
  const risk = months < (uneven ? 3 : 1) ? 'high' : months < NORMS.fullBufferMonths ? 'medium' : 'low';
  const text = phrase(
    t`If your income stopped, your ${rupees(liquidMinor)} in cash would last ${monthsText(months)}.`,
    uneven && risk !== 'low' && t`An uneven income makes a lean stretch more likely.`,
  );
  return { risk, liquidMinor, months, text };
}

function flowOf({ cash, retired }: Facts): Diagnosis['cashFlow'] {
  const { incomeMinor, lifestyleMinor } = cash;
  const needsMinor = expensesOf(cash) - lifestyleMinor;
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
  const ofRetiree =
    shortfallMinor > 0
      ? t`As things stand, savings pay for ${rupees(shortfallMinor)} a month beyond your pension.`
      : t`As things stand, your pension covers your spending with ${rupees(poolMinor)} a month to spare.`;
  const ofEarner = phrase(
    shortfallMinor > 0
      ? t`As things stand, ${rupees(shortfallMinor)} more goes out each month than comes in.`
      : t`As things stand, ${rupees(poolMinor)} is left each month, which is ${savings}% of income against a guide of ${NORMS.savingsPercent}%.`,
    needs > NORMS.needsPercent && t`Your needs are above the guide.`,
    wants > NORMS.wantsPercent && t`Your wants are above the guide.`,
  );
  return {
    needs: against(needsMinor, needs, NORMS.needsPercent),
    wants: against(lifestyleMinor, wants, NORMS.wantsPercent),
    savings: against(poolMinor, savings, NORMS.savingsPercent),
    shortfallMinor,
    text: retired ? ofRetiree : ofEarner,
  };
}

function fundGap({ cash, household }: Facts): Diagnosis['emergencyFund'] {
  const haveMinor = household.emergencyFundMinor;
  const expensesMinor = expensesOf(cash);
  const targetMinor = NORMS.fullBufferMonths * expensesMinor;
  const gapMinor = Math.max(0, targetMinor - haveMinor);
  const text = phrase(
    t`${NORMS.fullBufferMonths} months of today’s expenses, at ${rupees(expensesMinor)} a month, is ${rupees(targetMinor)}.`,
    gapMinor > 0 ? t`Your emergency fund is ${rupees(gapMinor)} short of that.` : t`You have that.`,
    gapMinor > 0 && household.savingsMinor > 0 && t`Your savings can go towards it.`,
  );
  return { targetMinor, haveMinor, gapMinor, expensesMinor, months: monthsOf(haveMinor, cash), text };
}

/** Their pay for fifteen years or until they retire, and their share of the debts, less their share of what is saved. */
function lifeGap(person: Person, { household, loans }: Facts): Diagnosis['lifeCover'][number] {
  const { name, age, retirementAge, takeHomeMinor, lifeCoverMinor: haveMinor } = person;
  const { incomeMinor, savingsMinor, investmentsMinor, retirementFundsMinor } = household;
  const timesPay = Math.min(NORMS.lifeCoverYears, retirementAge - age);
  const netDebtMinor =
    sum(loans.map(({ balanceMinor }) => balanceMinor)) - savingsMinor - investmentsMinor - retirementFundsMinor;
  const theirsMinor = incomeMinor === 0 ? 0 : netDebtMinor * (takeHomeMinor / incomeMinor);
  const targetMinor = toRupee(Math.max(0, timesPay * 12 * takeHomeMinor + theirsMinor));
  const gapMinor = Math.max(0, targetMinor - haveMinor);
  const text =
    targetMinor === 0
      ? t`What is saved could replace this pay, so no life cover is needed.`
      : phrase(
          t`${timesPay} times a year’s take-home pay, with debts added and savings taken off, calls for about ${roughly(targetMinor)} of life cover.`,
          gapMinor === 0
            ? t`You have that.`
            : haveMinor === 0
              ? t`None is recorded.`
              : t`It is ${roughly(gapMinor)} short.`,
        );
  return { name, timesPay, targetMinor, haveMinor, gapMinor, text };
}

function costOf(loans: PlannedLoan[]): Diagnosis['costlyDebt'] {
  const costly = inTier(loans, 'costly');
  const balanceMinor = sum(costly.map((loan) => loan.balanceMinor));
  const monthlyInterestMinor = toRupee(sum(costly.map(interestOn)));
  const text =
    costly.length === 0
      ? t`You have no debt at ${NORMS.costlyAprPercent}% or more.`
      : phrase(
          t`You owe ${rupees(balanceMinor)} on ${named(costly)}. That costs ${rupees(monthlyInterestMinor)} a month in interest.`,
          costly.some(({ kind }) => kind === 'card') && t`A card’s interest is counted with ${NORMS.gstPercent}% GST.`,
          costly.some(({ purchasesMinor }) => purchasesMinor) &&
            t`New purchases bear interest too while a balance is carried.`,
        );
  return { balanceMinor, monthlyInterestMinor, text };
}
