// The coordinator's words for what the rules did.
import { rupees } from '../../../shared/money.ts';
import type { Budget, InvestingCase, Ruling, Split } from '../../../shared/plan/parts.ts';
import { NORMS, type Tier } from '../../../shared/plan/rules.ts';
import { duration, listed } from '../../../shared/plan/wording.ts';
import type { Loan } from '../arithmetic/loans.ts';
import { inTier, type Allocation, type AppliedRule } from './allocation.ts';

export interface Hearing extends Allocation {
  budget: Budget;
  investing: InvestingCase;
  loans: Loan[];
  asks: Split;
  askedMinor: number;
  kept: Ruling['investing'];
}

function named(loans: Loan[]): string {
  return listed(loans.map(({ name, aprPercent }) => `${name} at ${aprPercent}%`));
}

function namedIn({ loans }: Hearing, tier: Tier): string {
  return named(inTier(loans, tier));
}

function takenBy({ rules }: Hearing, rule: AppliedRule['id']): number {
  return rules.find(({ id }) => id === rule)?.takenMinor ?? 0;
}

function threeWays({ bufferMinor, debtMinor, investMinor }: Split): string {
  return `buffer ${rupees(bufferMinor)}, debt ${rupees(debtMinor)}, investing ${rupees(investMinor)}`;
}

export function conflictOf({ budget, asks, askedMinor }: Hearing): string {
  if (budget.poolMinor === 0) return 'There is no surplus, so there is nothing to argue over.';
  const claims = `Budgeting wants ${rupees(asks.bufferMinor)} for the buffer, Debt wants ${rupees(asks.debtMinor)} and Investing wants ${rupees(asks.investMinor)}`;
  const fits = askedMinor <= budget.poolMinor ? ', so the question is where the rest goes' : '';
  return `${claims}. That is ${rupees(askedMinor)} from a pool of ${rupees(budget.poolMinor)}${fits}.`;
}

export function arithmeticOf(
  { id, beforeMinor, wantedMinor, takenMinor, leftMinor }: AppliedRule,
  hearing: Hearing,
): string {
  const working = `${rupees(beforeMinor)} − ${rupees(takenMinor)} leaves ${rupees(leftMinor)}.`;
  switch (id) {
    case 'R1':
      return `The buffer is ${rupees(wantedMinor)} short of one month’s essentials. ${working}`;
    case 'R2':
      return `Up to ${rupees(wantedMinor)} can go to ${namedIn(hearing, 'costly')}. ${working}`;
    case 'R3': {
      const passed =
        wantedMinor > 0 ? ` The ${rupees(wantedMinor)} that Debt still asks for is added to Investing’s ask.` : '';
      return `Only the minimum goes to ${namedIn(hearing, 'cheap')}.${passed}`;
    }
    case 'R4': {
      const { asks, given } = hearing.scaling;
      const whole = (['bufferMinor', 'debtMinor'] as const).some(
        (part) => asks[part] > 0 && given[part] === asks[part],
      );
      const finishing = whole && wantedMinor !== beforeMinor ? ' A last instalment is paid as it stands.' : '';
      return `${rupees(wantedMinor)} is still asked for (${threeWays(asks)}) and ${rupees(beforeMinor)} is left. In proportion: ${threeWays(given)}.${finishing}`;
    }
  }
}

/** Only where such a debt had a claim on money that was left. */
export function judgementOf(hearing: Hearing): string | null {
  const { debtMinor } = hearing.scaling.given;
  if (debtMinor === 0) return null;
  return `No rule ranks ${namedIn(hearing, 'judgement')}, between ${NORMS.cheapAprPercent}% and ${NORMS.costlyAprPercent}%, so this is a judgement: the interest saved is certain, while investing may do better or worse. It neither goes first nor waits, and gets ${rupees(debtMinor)} of what is left.`;
}

export function callOf(hearing: Hearing): string {
  const { budget, allocation } = hearing;
  const [costly, cheap] = [namedIn(hearing, 'costly'), namedIn(hearing, 'cheap')];
  if (budget.shortfallMinor > 0) {
    return `${rupees(budget.shortfallMinor)} more goes out each month than comes in. Closing that gap comes before saving, extra payments or investing.`;
  }
  if (budget.poolMinor === 0)
    return 'Every rupee that comes in is spoken for. The plan starts once spending is below income.';
  if (takenBy(hearing, 'R1') > 0) {
    const rival = costly === '' ? 'debt and investing' : costly;
    return `The buffer goes first, ahead of ${rival}. With under a month of essentials put by, one surprise would mean new borrowing.`;
  }
  if (costly !== '') {
    const waits = cheap === '' ? '' : ` Only the minimum goes to ${cheap}, which is cheap enough to wait.`;
    return `Paying off ${costly} comes before investing, because that interest is certain and a return is not.${waits}`;
  }
  const judgement = judgementOf(hearing);
  if (judgement !== null) return judgement;
  if (cheap !== '') {
    return `Investing comes before paying off ${cheap} early: at that rate, time in the market is given more weight than the interest saved.`;
  }
  return allocation.bufferMinor > 0
    ? 'The buffer and investing both have a fair claim, so they share the pool in proportion to what each asked for.'
    : 'Nothing else has a claim on the surplus, so it is all invested.';
}

export function reasonsFor(hearing: Hearing): Ruling['reasons'] {
  return { buffer: bufferReason(hearing), debt: debtReason(hearing), invest: investReason(hearing) };
}

/** Why a part that has a claim gets nothing. */
function waiting(hearing: Hearing): string {
  if (hearing.budget.poolMinor === 0) return 'there is no surplus';
  if (takenBy(hearing, 'R2') > 0) return `it waits behind ${namedIn(hearing, 'costly')}`;
  return takenBy(hearing, 'R1') > 0 ? 'the first month of the buffer comes first' : 'too little is left for it';
}

function bufferReason(hearing: Hearing): string {
  const { firstGapMinor, fullGapMinor } = hearing.budget;
  if (fullGapMinor === 0) return `Your emergency fund already holds ${NORMS.fullBufferMonths} months of expenses.`;
  const short =
    firstGapMinor > 0
      ? `Your emergency fund is ${rupees(firstGapMinor)} short of one month’s essentials`
      : `Your emergency fund is ${rupees(fullGapMinor)} short of ${NORMS.fullBufferMonths} months’ expenses`;
  const { bufferMinor } = hearing.allocation;
  if (firstGapMinor > 0 && bufferMinor > firstGapMinor) {
    return `${short}; the other ${rupees(hearing.scaling.given.bufferMinor)} starts on ${NORMS.fullBufferMonths} months’ expenses.`;
  }
  return bufferMinor > 0 ? `${short}.` : `${short}, but ${waiting(hearing)}.`;
}

function debtReason(hearing: Hearing): string {
  const { loans, payments, budget } = hearing;
  if (loans.length === 0) return 'You have no debt.';
  const minimums = `${rupees(budget.minimumsMinor)} of minimums`;
  const paid = loans.filter((loan) => payments.some(({ debt }) => debt === loan.debt));
  if (paid.length > 0) return `It goes to ${named(paid)}, on top of ${minimums}.`;
  if (inTier(loans, 'cheap').length === loans.length) {
    return `Your ${minimums} is enough for ${named(loans)}, which is under ${NORMS.cheapAprPercent}%.`;
  }
  return budget.shortfallMinor > 0
    ? `Paying the ${minimums} comes first, and there is no surplus for more.`
    : `Your ${minimums} is set aside, but ${waiting(hearing)}.`;
}

function investReason(hearing: Hearing): string {
  const { nearGoalsMinor, longTermMinor } = hearing.kept;
  const time = `${duration(hearing.investing.horizonMonths)} to grow`;
  if (hearing.allocation.investMinor === 0) return `Investing has ${time}, but ${waiting(hearing)}.`;
  if (nearGoalsMinor === 0) return `It has ${time}, with ${hearing.investing.mix.equityPercent}% in equity.`;
  const rest = longTermMinor > 0 ? `, and ${rupees(longTermMinor)} has ${time}` : '';
  return `${rupees(nearGoalsMinor)} stays in deposits for what is close${rest}.`;
}
