// The coordinator's words for what the rules did.
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { PlanBudget, InvestingCase, Ruling, Split } from '../../../shared/plan/parts.ts';
import { NORMS, type Tier } from '../../../shared/plan/rules.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';
import { inTier, type PlannedLoan } from '../arithmetic/loans.ts';
import type { Allocation, AppliedRule } from './allocation.ts';

export interface Hearing extends Allocation {
  budget: PlanBudget;
  investing: InvestingCase;
  loans: PlannedLoan[];
  asks: Split;
  askedMinor: number;
  kept: Ruling['investing'];
  retired: boolean;
}

export function named(loans: PlannedLoan[]): string {
  return listed(loans.map(({ name, aprPercent }) => t`${name} at ${aprPercent}%`));
}

function namedIn({ loans }: Hearing, tier: Tier): string {
  return named(inTier(loans, tier));
}

function takenBy({ rules }: Hearing, rule: AppliedRule['id']): number {
  return rules.find(({ id }) => id === rule)?.takenMinor ?? 0;
}

function threeWays({ bufferMinor, debtMinor, investMinor }: Split): string {
  return t`buffer ${rupees(bufferMinor)}, debt ${rupees(debtMinor)}, investing ${rupees(investMinor)}`;
}

export function conflictOf({ budget, asks, askedMinor }: Hearing): string {
  if (budget.poolMinor === 0) return t`There is no surplus, so there is nothing to argue over.`;
  return phrase(
    t`Budgeting wants ${rupees(asks.bufferMinor)} for the buffer, Debt wants ${rupees(asks.debtMinor)} and Investing wants ${rupees(asks.investMinor)}.`,
    t`That is ${rupees(askedMinor)} from a pool of ${rupees(budget.poolMinor)}.`,
    askedMinor < budget.poolMinor && t`So the question is where the rest goes.`,
  );
}

export function arithmeticOf(
  { id, beforeMinor, wantedMinor, takenMinor, leftMinor }: AppliedRule,
  hearing: Hearing,
): string {
  const working = t`${rupees(beforeMinor)} − ${rupees(takenMinor)} leaves ${rupees(leftMinor)}.`;
  switch (id) {
    case 'R1':
      return phrase(t`The buffer is ${rupees(wantedMinor)} short of one month’s essentials.`, working);
    case 'R2':
      return phrase(t`Up to ${rupees(wantedMinor)} can go to ${namedIn(hearing, 'costly')}.`, working);
    case 'R3':
      return phrase(
        t`Only the minimum goes to ${namedIn(hearing, 'cheap')}.`,
        wantedMinor > 0 && t`The ${rupees(wantedMinor)} that Debt would ask for it is added to Investing’s ask.`,
      );
    case 'R4': {
      const { asks, given } = hearing.scaling;
      const fair = (part: keyof Split): number => (beforeMinor * asks[part]) / wantedMinor;
      const capped = (['bufferMinor', 'debtMinor'] as const).some((part) => given[part] < fair(part) - 100);
      return phrase(
        t`The claims come to ${rupees(wantedMinor)} (${threeWays(asks)}) and ${rupees(beforeMinor)} is left. In proportion: ${threeWays(given)}.`,
        capped && t`A part that needs less than its share gets just what it needs.`,
      );
    }
  }
}

/** Only where such a debt had a claim on money that was left. */
export function judgementOf(hearing: Hearing): string | null {
  const { debtMinor } = hearing.scaling.given;
  if (debtMinor === 0) return null;
  return t`No rule ranks ${namedIn(hearing, 'judgement')}, between ${NORMS.cheapAprPercent}% and ${NORMS.costlyAprPercent}%, so this is a judgement: the interest saved is certain, while investing may do better or worse. It neither goes first nor waits, and gets ${rupees(debtMinor)} of what is left.`;
}

export function callOf(hearing: Hearing): string {
  const { budget, allocation, retired } = hearing;
  const [costly, cheap] = [namedIn(hearing, 'costly'), namedIn(hearing, 'cheap')];
  const short = rupees(budget.shortfallMinor);
  if (budget.shortfallMinor > 0) {
    return retired
      ? t`You spend ${short} a month more than your pension brings in, so the question is how much your savings can safely pay.`
      : t`${short} more goes out each month than comes in. Closing that gap comes before saving, extra payments or investing.`;
  }
  if (budget.poolMinor === 0)
    return t`Every rupee that comes in is spoken for. There is something to share once spending is below income.`;
  if (takenBy(hearing, 'R1') > 0)
    return t`The buffer goes first, ahead of debt and investing. With under a month of essentials put by, one surprise would mean new borrowing.`;
  if (costly !== '') {
    return phrase(
      t`Paying off ${costly} comes before investing, because that interest is certain and a return is not.`,
      cheap !== '' && t`Only the minimum goes to ${cheap}, which is cheap enough to wait.`,
    );
  }
  const judgement = judgementOf(hearing);
  if (judgement !== null) return judgement;
  if (cheap !== '')
    return t`Investing comes before paying off ${cheap} early: the rate is low, and money that is invested stays within your reach.`;
  return allocation.bufferMinor > 0
    ? t`The buffer and investing both have a fair claim, so they share the pool in proportion to what each asked for.`
    : t`Nothing else has a claim on the surplus, so it is all invested.`;
}

export function reasonsFor(hearing: Hearing): Ruling['reasons'] {
  return { buffer: bufferReason(hearing), debt: debtReason(hearing), invest: investReason(hearing) };
}

/** Why a part that has a claim gets nothing. */
function waiting(hearing: Hearing): string {
  if (hearing.budget.poolMinor === 0) return t`There is no surplus for it.`;
  if (takenBy(hearing, 'R2') > 0) return t`It waits behind ${namedIn(hearing, 'costly')}.`;
  return takenBy(hearing, 'R1') > 0 ? t`The first month of the buffer comes first.` : t`Too little is left for it.`;
}

function bufferReason(hearing: Hearing): string {
  const { firstGapMinor, fullGapMinor } = hearing.budget;
  const { bufferMinor } = hearing.allocation;
  if (fullGapMinor === 0) return t`The buffer is full.`;
  return phrase(
    firstGapMinor > 0
      ? t`The buffer is ${rupees(firstGapMinor)} short of one month’s essentials.`
      : t`The buffer is ${rupees(fullGapMinor)} short.`,
    firstGapMinor > 0 &&
      bufferMinor > firstGapMinor &&
      t`The other ${rupees(hearing.scaling.given.bufferMinor)} starts on the rest of it.`,
    bufferMinor === 0 && waiting(hearing),
  );
}

function debtReason(hearing: Hearing): string {
  const { loans, payments, budget } = hearing;
  if (loans.length === 0) return t`No debt is left to pay.`;
  const minimums = rupees(budget.minimumsMinor);
  const paid = loans.filter((loan) => payments.some(({ debt }) => debt === loan.debt));
  if (paid.length > 0) return t`It goes to ${named(paid)}, on top of ${minimums} of minimums.`;
  if (inTier(loans, 'cheap').length === loans.length)
    return t`${minimums} of minimums is enough for ${named(loans)}, under ${NORMS.cheapAprPercent}%.`;
  return phrase(t`${minimums} of minimums is paid in any case, and nothing extra for now.`, waiting(hearing));
}

function investReason(hearing: Hearing): string {
  const { nearGoalsMinor, longTermMinor } = hearing.kept;
  const { mix } = hearing.investing;
  if (hearing.allocation.investMinor === 0) return waiting(hearing);
  return phrase(
    nearGoalsMinor > 0 && t`${rupees(nearGoalsMinor)} stays in deposits for what is close.`,
    longTermMinor > 0 &&
      t`${rupees(longTermMinor)} is for the long term, where the mix to aim for is ${mix.equityPercent}% equity.`,
  );
}
