import { t } from '../language.ts';

/** Every threshold that the plan goes by. Its sentences may quote these, and no other figure that is not the household's. */
export const NORMS = {
  costlyAprPercent: 15,
  cheapAprPercent: 10,
  /** On a card's interest. */
  gstPercent: 18,
  /** What a personal loan that replaces a dearer debt is taken to cost. */
  replacementAprPercent: 14,
  /** On gains in equity that was held for more than a year, and for less. */
  longGainsTaxPercent: 12.5,
  shortGainsTaxPercent: 20,
  firstBufferMonths: 1,
  fullBufferMonths: 6,
  /** Of a shortfall, kept in cash ahead of any debt, and kept ahead of any goal. */
  lastCashMonths: 3,
  shortfallCashMonths: 12,
  lifeCoverYears: 15,
  nearGoalMonths: 24,
  /** A goal this close is saved for in deposits. */
  depositGoalMonths: 60,
  /** This close to retirement, there is no time to make up for what a goal takes. */
  closeRetirementMonths: 60,
  needsPercent: 50,
  wantsPercent: 30,
  savingsPercent: 20,
  withdrawalPercent: 4,
  /** The money has to last until the youngest earner is this old. */
  lastAge: 90,
  /** A draw is called safe if it lasts in this share of markets. */
  safeChancePercent: 90,
  /** Under this share, a retirement that is on track is called tight. */
  tightChancePercent: 75,
  /** A large sum goes into equity in steps over this long. */
  phasingMonths: 12,
  /** The most that money kept in deposits is assumed to earn. */
  depositReturnPercent: 6,
  reviewMonths: 6,
  /** No debt or goal is followed for longer. */
  longestMonths: 600,
  topScore: 100,
  topStability: 5,
} as const;

export const RULES = {
  R1: () => t`With under one month of essentials in the buffer, that gap is filled first.`,
  R2: () => t`Debt at 15% APR or more comes before investing.`,
  R3: () => t`Debt under 10% gets its minimum, and the rest goes to long-horizon investing.`,
  R4: () => t`After those, in that order, the remaining asks are scaled in proportion to what is left.`,
};

export const GUARDRAILS = {
  G1: () => t`The parts do not exceed the pool, nor the moves the savings`,
  G2: () => t`Percentages total 100`,
  G3: () => t`Nothing is negative, and minimums are reserved`,
  G4: () => t`No named product, no promised return, no figure from outside the plan`,
  G5: () => t`Payoff times come from simulation`,
  G6: () => t`Every specialist’s output fits its schema`,
};
export type GuardrailId = keyof typeof GUARDRAILS;

export const TIERS = {
  costly: () => t`15% or more: paid before investing (R2)`,
  judgement: () => t`Between 10% and 15%: a judgement`,
  cheap: () => t`Under 10%: gets its minimum (R3)`,
};
export type Tier = keyof typeof TIERS;

/** A debt's bar is at its darkest from this APR up, on the screen and in the export. */
export const DEEPEST_APR_PERCENT = 40;

export function tierOf(aprPercent: number): Tier {
  if (aprPercent >= NORMS.costlyAprPercent) return 'costly';
  return aprPercent < NORMS.cheapAprPercent ? 'cheap' : 'judgement';
}

export function planNotice(): string {
  return t`This plan is education, not registered investment advice. Its projections rest on assumptions, and markets can fall. For legal questions, filing a tax return or settling a debt, see a chartered accountant (CA).`;
}
