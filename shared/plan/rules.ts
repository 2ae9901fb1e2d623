/** Every threshold that the plan goes by. Its sentences may quote these, and no other figure that is not the household's. */
export const NORMS = {
  costlyAprPercent: 15,
  cheapAprPercent: 10,
  firstBufferMonths: 1,
  fullBufferMonths: 6,
  lifeCoverYears: 15,
  nearGoalMonths: 24,
  needsPercent: 50,
  wantsPercent: 30,
  savingsPercent: 20,
  withdrawalPercent: 4,
  /** The most that money kept in deposits is assumed to earn. */
  depositReturnPercent: 6,
  reviewMonths: 6,
  /** No simulation runs longer. */
  longestMonths: 600,
  topScore: 100,
  topStability: 5,
} as const;

export const RULES = {
  R1: 'With under one month of essentials in the buffer, that gap is filled first.',
  R2: 'Debt at 15% APR or more comes before investing.',
  R3: 'Debt under 10% gets its minimum, and the rest goes to long-horizon investing.',
  R4: 'After those, in that order, the remaining asks are scaled in proportion to what is left.',
} as const;

export const GUARDRAILS = {
  G1: 'The parts do not exceed the pool',
  G2: 'Percentages total 100',
  G3: 'Nothing is negative, and minimums are reserved',
  G4: 'No named product, no promised return, no figure from outside the plan',
  G5: 'Payoff times come from simulation',
  G6: 'Every specialist’s output fits its schema',
} as const;
export type GuardrailId = keyof typeof GUARDRAILS;

export const TIERS = {
  costly: '15% or more: paid before investing (R2)',
  judgement: 'Between 10% and 15%: a judgement',
  cheap: 'Under 10%: gets its minimum (R3)',
} as const;
export type Tier = keyof typeof TIERS;

/** A debt's bar is at its darkest from this APR up, on the screen and in the export. */
export const DEEPEST_APR_PERCENT = 40;

export function tierOf(aprPercent: number): Tier {
  if (aprPercent >= NORMS.costlyAprPercent) return 'costly';
  return aprPercent < NORMS.cheapAprPercent ? 'cheap' : 'judgement';
}

export const NOTICE =
  'This plan is education, not registered investment advice. Its projections rest on assumptions, and markets can fall. ' +
  'For legal questions, filing a tax return or settling a debt, see a chartered accountant (CA).';
