import { rupees } from '../../../shared/money.ts';
import type { Household, Temperament } from '../../../shared/plan/inputs.ts';
import type { Diagnosis } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { counted, duration } from '../../../shared/plan/wording.ts';
import { sum } from '../arithmetic/shares.ts';

export interface RiskFacts extends Temperament, Pick<Household, 'age' | 'status' | 'incomeMinor'> {
  horizonMonths: number;
  /** Of expenses, in the emergency fund. */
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
  sell: { points: 0, why: 'You would sell after a sharp fall.' },
  wait: { points: 8, why: 'You would wait out a sharp fall.' },
  buy: { points: 15, why: 'You would buy more after a sharp fall.' },
};

function pointsFor(value: number, bands: Bands): number {
  return bands.find(([from]) => value >= from)?.[1] ?? 0;
}

function debtFactor({ debt, minimumsMinor, incomeMinor }: RiskFacts): { points: number; why: string } {
  if (debt === 'none') return { points: 15, why: 'You owe nothing.' };
  if (debt === 'costly') return { points: 2, why: `You have debt at ${NORMS.costlyAprPercent}% or more.` };
  const points = pointsFor(minimumsMinor / Math.max(1, incomeMinor), SHARE_TO_DEBT);
  return { points, why: `Minimums take ${rupees(minimumsMinor)} of ${rupees(incomeMinor)} a month.` };
}

/** How much risk the household can bear, out of 100. */
export function scoreRisk(facts: RiskFacts): Diagnosis['risk'] {
  const { age, status, horizonMonths, bufferMonths, stability, reaction, dependants } = facts;
  const retired = status === 'retired';
  const factors = [
    {
      name: 'Age',
      outOf: 20,
      points: pointsFor(retired ? Infinity : age, AGE),
      why: `You are ${age} and ${status}.`,
    },
    {
      name: 'Horizon',
      outOf: 20,
      points: pointsFor(horizonMonths, HORIZON_MONTHS),
      why: `On average, the money is needed in ${duration(horizonMonths)}.`,
    },
    {
      name: 'Buffer',
      outOf: 15,
      points: pointsFor(bufferMonths, BUFFER_MONTHS),
      why: `Your emergency fund covers ${counted(bufferMonths, 'month')} of expenses.`,
    },
    { name: 'Debt', outOf: 15, ...debtFactor(facts) },
    {
      name: 'Income stability',
      outOf: 10,
      points: Math.round((stability - 1) * 2.5),
      why: `You put it at ${stability} out of ${NORMS.topStability}.`,
    },
    { name: 'Reaction to a fall', outOf: 15, ...REACTIONS[reaction] },
    {
      name: 'Dependants',
      outOf: 5,
      points: pointsFor(dependants, DEPENDANTS),
      why: dependants === 0 ? 'Nobody relies on your income.' : `You have ${counted(dependants, 'dependant')}.`,
    },
  ];
  const score = sum(factors.map(({ points }) => points));
  const profile = score < 40 ? 'conservative' : score < 65 ? 'moderate' : 'aggressive';
  return { score, profile, horizonMonths, factors };
}
