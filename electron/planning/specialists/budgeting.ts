import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { PlanBudget } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { sum } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import type { BillMonth } from '../arithmetic/bills.ts';
import { shortfallOf, type Cash } from '../arithmetic/cash.ts';
import { percentOf } from '../arithmetic/shares.ts';
import type { Claims } from '../council/allocation.ts';

interface Slice {
  cash: Cash;
  claims: Claims;
  /** What it asks for the buffer. */
  askMinor: number;
  /** The emergency fund, and the savings that stay in the bank. */
  heldMinor: number;
  bills: BillMonth[];
  /** What a retired household's savings can safely pay each month. Nothing while it is working. */
  drawableMinor: number;
}

/** Sizes the pool and proposes a split. It picks no method and no mix. */
export function proposeBudget({
  cash,
  claims,
  askMinor: bufferMinor,
  heldMinor,
  bills,
  drawableMinor,
}: Slice): PlanBudget {
  const { incomeMinor, essentialsMinor, lifestyleMinor, setAsideMinor, minimumsMinor } = cash;
  const { poolMinor, firstGapMinor, fullGapMinor, loans } = claims;
  const shortfallMinor = shortfallOf(cash);
  const owedMinor = sum(loans.map(({ balanceMinor }) => balanceMinor));
  const debtMinor = Math.min(owedMinor, percentOf(poolMinor - bufferMinor, 50));
  const investMinor = poolMinor - bufferMinor - debtMinor;

  const shared = phrase(
    t`That leaves a pool of ${rupees(poolMinor)}.`,
    fullGapMinor > 0 ? t`The buffer is ${rupees(fullGapMinor)} short.` : t`The buffer is full.`,
    t`I propose ${rupees(bufferMinor)} for it, ${rupees(debtMinor)} for debt and ${rupees(investMinor)} for investing.`,
  );
  const argument = phrase(
    t`${rupees(incomeMinor)} comes in. Essentials take ${rupees(essentialsMinor)}, lifestyle ${rupees(lifestyleMinor)} and minimums ${rupees(minimumsMinor)}.`,
    setAsideMinor > 0 && t`Yearly bills take ${rupees(setAsideMinor)}.`,
    shortfallMinor > 0 && t`That is ${rupees(shortfallMinor)} more than comes in.`,
    poolMinor > 0 ? shared : t`There is no pool to share.`,
  );
  return {
    minimumsMinor,
    setAsideMinor,
    cashMonths: shortfallMinor > 0 ? monthsCovered(heldMinor, shortfallMinor, bills) : null,
    poolMinor,
    shortfallMinor,
    firstGapMinor,
    fullGapMinor,
    proposal: { bufferMinor, debtMinor, investMinor },
    argument,
    cuts: cutsFor(cash, drawableMinor),
  };
}

/** Whole months. What is set aside for yearly bills is not spent on the shortfall, and what they lack is paid. */
function monthsCovered(heldMinor: number, shortfallMinor: number, bills: BillMonth[]): number {
  const spentBy = (month: number): number =>
    (month + 1) * shortfallMinor + Math.max(0, bills[month % 12]?.lackingMinor ?? 0);
  let months = 0;
  while (months < NORMS.longestMonths && spentBy(months) <= heldMinor) months += 1;
  return months;
}

/** What savings can pay, then lifestyle, then a tenth of essentials. What is still missing cannot be found by cutting. */
function cutsFor(cash: Cash, drawableMinor: number): PlanBudget['cuts'] {
  const drawn = Math.min(shortfallOf(cash), drawableMinor);
  const shortfallMinor = shortfallOf(cash) - drawn;
  const lifestyle = Math.min(shortfallMinor, cash.lifestyleMinor);
  const essentials = Math.min(shortfallMinor - lifestyle, percentOf(cash.essentialsMinor, 10));
  const rest = shortfallMinor - lifestyle - essentials;
  const cuts: PlanBudget['cuts'] = [
    {
      from: 'savings',
      name: t`From savings`,
      amountMinor: drawn,
      text: t`Your savings and investments can safely pay ${rupees(drawn)} a month.`,
    },
    {
      from: 'lifestyle',
      name: t`Lifestyle`,
      amountMinor: lifestyle,
      text: t`Take ${rupees(lifestyle)} out of the ${rupees(cash.lifestyleMinor)} of lifestyle spending. Subscriptions, eating out and shopping are the quickest to change.`,
    },
    {
      from: 'essentials',
      name: t`Essentials`,
      amountMinor: essentials,
      text: t`Look for ${rupees(essentials)} in the ${rupees(cash.essentialsMinor)} of essentials: phone plans, transport, groceries and rent.`,
    },
    {
      from: 'elsewhere',
      name: t`Beyond cutting`,
      amountMinor: rest,
      text: phrase(
        t`${rupees(rest)} is more than cuts are likely to give. It needs more income or lower fixed costs.`,
        cash.minimumsMinor > 0 && t`Talk to a CA before you miss a payment.`,
      ),
    },
  ];
  return cuts.filter(({ amountMinor }) => amountMinor > 0);
}
