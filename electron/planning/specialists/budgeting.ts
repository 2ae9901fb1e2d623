import { rupees } from '../../../shared/money.ts';
import type { Budget } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { expensesOf, poolOf, shortfallOf, type Cash } from '../arithmetic/cash.ts';
import { percentOf } from '../arithmetic/shares.ts';

interface Slice {
  cash: Cash;
  emergencyFundMinor: number;
  /** On all debts together. Their rates are the debt specialist's business. */
  owedMinor: number;
  /** What a retired household's savings can pay each month. Nothing while it is working. */
  drawableMinor: number;
}

/** Among the cuts, the name of the part of a shortfall that savings can go on paying. */
export const FROM_SAVINGS = 'From savings';

/** What is asked for a buffer that is past its first month. */
const TOP_UP_PERCENT = 40;

type BufferNeeds = Pick<Budget, 'poolMinor' | 'firstGapMinor' | 'fullGapMinor'> & { askMinor: number };

export function bufferNeeds(cash: Cash, emergencyFundMinor: number): BufferNeeds {
  const poolMinor = poolOf(cash);
  const firstGapMinor = Math.max(0, NORMS.firstBufferMonths * cash.essentialsMinor - emergencyFundMinor);
  const fullGapMinor = Math.max(0, NORMS.fullBufferMonths * expensesOf(cash) - emergencyFundMinor);
  const firstMinor = Math.min(poolMinor, firstGapMinor);
  const askMinor = Math.min(fullGapMinor, firstMinor + percentOf(poolMinor - firstMinor, TOP_UP_PERCENT));
  return { poolMinor, firstGapMinor, fullGapMinor, askMinor };
}

/** Sizes the pool and proposes a split. It picks no method and no mix. */
export function proposeBudget({ cash, emergencyFundMinor, owedMinor, drawableMinor }: Slice): Budget {
  const { incomeMinor, essentialsMinor, lifestyleMinor, minimumsMinor } = cash;
  const { askMinor: bufferMinor, ...needs } = bufferNeeds(cash, emergencyFundMinor);
  const { poolMinor, fullGapMinor } = needs;
  const shortfallMinor = shortfallOf(cash);
  const debtMinor = Math.min(owedMinor, percentOf(poolMinor - bufferMinor, 50));
  const investMinor = poolMinor - bufferMinor - debtMinor;

  const sizing = `${rupees(incomeMinor)} comes in. Essentials take ${rupees(essentialsMinor)}, lifestyle ${rupees(lifestyleMinor)} and minimums ${rupees(minimumsMinor)}`;
  const buffer = fullGapMinor > 0 ? `The buffer is ${rupees(fullGapMinor)} short` : 'The buffer is full';
  const split = `I propose ${rupees(bufferMinor)} for it, ${rupees(debtMinor)} for debt and ${rupees(investMinor)} for investing.`;
  const nothing = shortfallMinor > 0 ? `which is ${rupees(shortfallMinor)} too much` : 'which is all of it';
  const argument =
    poolMinor > 0
      ? `${sizing}, which leaves a pool of ${rupees(poolMinor)}. ${buffer}, so ${split}`
      : `${sizing}, ${nothing}. There is no pool to share.`;
  const proposal = { bufferMinor, debtMinor, investMinor };
  return { ...needs, minimumsMinor, shortfallMinor, proposal, argument, cuts: cutsFor(cash, drawableMinor) };
}

/** What savings can pay, then lifestyle, then a tenth of essentials. What is still missing cannot be found by cutting. */
function cutsFor(cash: Cash, drawableMinor: number): Budget['cuts'] {
  const drawn = Math.min(shortfallOf(cash), drawableMinor);
  const shortfallMinor = shortfallOf(cash) - drawn;
  const lifestyle = Math.min(shortfallMinor, cash.lifestyleMinor);
  const essentials = Math.min(shortfallMinor - lifestyle, percentOf(cash.essentialsMinor, 10));
  const rest = shortfallMinor - lifestyle - essentials;
  return [
    {
      name: FROM_SAVINGS,
      amountMinor: drawn,
      text: `By the ${NORMS.withdrawalPercent}% rule, your savings and investments can pay ${rupees(drawn)} a month. Any cut in lifestyle spending makes them last longer.`,
    },
    {
      name: 'Lifestyle',
      amountMinor: lifestyle,
      text: `Take ${rupees(lifestyle)} out of ${rupees(cash.lifestyleMinor)}. Subscriptions, eating out and shopping are the quickest to change.`,
    },
    {
      name: 'Essentials',
      amountMinor: essentials,
      text: `Look for ${rupees(essentials)} in ${rupees(cash.essentialsMinor)}: phone plans, transport, groceries and rent.`,
    },
    {
      name: 'Beyond cutting',
      amountMinor: rest,
      text: `${rupees(rest)} is more than cuts are likely to give. It needs more income or lower fixed costs. Talk to a CA before you miss a payment.`,
    },
  ].filter(({ amountMinor }) => amountMinor > 0);
}
