import { t } from '../../../shared/language.ts';
import type { Household, Temperament } from '../../../shared/plan/inputs.ts';
import type { Diagnosis } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { duration, monthsText } from '../../../shared/plan/wording.ts';
import { sum } from '../../../shared/sums.ts';

export interface RiskFacts extends Temperament, Pick<Household, 'age' | 'incomeMinor'> {
  retired: boolean;
  inDeficit: boolean;
  horizonMonths: number;
  /** Of expenses, in cash. */
  bufferMonths: number;
  minimumsMinor: number;
  debt: 'none' | 'some' | 'costly';
}

/** Bands from the highest down: the least value that earns so many points. */
type Bands = [from: number, points: number][];

const AGE: Bands = [
  [61, 2],
  [51, 6],
  [41, 11],
  [31, 16],
  [0, 20],
];
const HORIZON_MONTHS: Bands = [
  [120, 20],
  [60, 14],
  [NORMS.nearGoalMonths + 1, 8],
  [0, 3],
];
const BUFFER_MONTHS: Bands = [
  [NORMS.fullBufferMonths, 15],
  [3, 10],
  [1, 5],
];
const SHARE_TO_DEBT: Bands = [
  [0.4, 2],
  [0.2, 6],
  [0, 11],
];
const DEPENDANTS: Bands = [
  [3, 0],
  [1, 3],
  [0, 5],
];
const REACTIONS = {
  sell: { points: 0, why: () => t`You would sell after a sharp fall.` },
  wait: { points: 8, why: () => t`You would wait out a sharp fall.` },
  buy: { points: 15, why: () => t`You would buy more after a sharp fall.` },
};

function pointsFor(value: number, bands: Bands): number {
  return bands.find(([from]) => value >= from)?.[1] ?? 0;
}

/** The points under which a profile is conservative, and from which it is aggressive. */
const MODERATE = { from: 40, below: 65 };

function debtFactor({ debt, minimumsMinor, incomeMinor }: RiskFacts): {
  points: number;
  why: string;
  sharePercent?: number;
} {
  if (debt === 'none') return { points: 15, why: t`You owe nothing.` };
  if (debt === 'costly') return { points: 2, why: t`You have debt at ${NORMS.costlyAprPercent}% or more.` };
  const share = minimumsMinor / Math.max(1, incomeMinor);
  const sharePercent = Math.min(100, Math.round(100 * share));
  return {
    points: pointsFor(share, SHARE_TO_DEBT),
    sharePercent,
    why: t`Minimums take ${sharePercent}% of your income.`,
  };
}

function horizonFactor({ horizonMonths, retired, inDeficit }: RiskFacts): { points: number; why: string } {
  if (retired || inDeficit)
    return { points: pointsFor(0, HORIZON_MONTHS), why: t`Your savings may be needed for living costs at any time.` };
  const why = t`On average, the money is needed in ${duration(horizonMonths)}.`;
  return { points: pointsFor(horizonMonths, HORIZON_MONTHS), why };
}

/** How much risk the household can bear, out of 100. One that has no surplus pay to make up a loss, or would sell, is never aggressive. */
export function scoreRisk(facts: RiskFacts): Diagnosis['risk'] {
  const { age, retired, inDeficit, horizonMonths, bufferMonths, stability, reaction, dependants } = facts;
  const factors = [
    {
      name: t`Age`,
      outOf: 20,
      points: pointsFor(retired ? Infinity : age, AGE),
      why: retired ? t`You are ${age} and retired.` : t`You are ${age} and working.`,
    },
    { name: t`Horizon`, outOf: 20, ...horizonFactor(facts) },
    {
      name: t`Buffer`,
      outOf: 15,
      points: pointsFor(bufferMonths, BUFFER_MONTHS),
      why: t`Your cash covers ${monthsText(bufferMonths)} of expenses.`,
    },
    { name: t`Debt`, outOf: 15, ...debtFactor(facts) },
    {
      name: t`Income stability`,
      outOf: 10,
      points: Math.round((stability - 1) * 2.5),
      why: t`You put it at ${stability} out of ${NORMS.topStability}.`,
    },
    { name: t`Reaction to a fall`, outOf: 15, points: REACTIONS[reaction].points, why: REACTIONS[reaction].why() },
    {
      name: t`Dependants`,
      outOf: 5,
      points: pointsFor(dependants, DEPENDANTS),
      why: dependants === 0 ? t`Nobody relies on your income.` : t`People who rely on your income: ${dependants}.`,
    },
  ];
  const score = sum(factors.map(({ points }) => points));
  const bold = score >= MODERATE.below && !retired && !inDeficit && reaction !== 'sell';
  const profile = score < MODERATE.from ? 'conservative' : bold ? 'aggressive' : 'moderate';
  return { score, profile, horizonMonths, factors };
}
