import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { Diagnosis, InvestingCase, Mix } from '../../../shared/plan/parts.ts';
import { duration, profileName } from '../../../shared/plan/wording.ts';
import { phrase } from '../../../shared/text.ts';
import { percentOf } from '../arithmetic/shares.ts';

type Risk = Pick<Diagnosis['risk'], 'score' | 'profile'>;
type MixCase = Pick<InvestingCase, 'mix' | 'working'>;

const GOLD_PERCENT = { conservative: 10, moderate: 8, aggressive: 5 };
/** Leaves room for the most gold. */
const MOST_EQUITY = 90;
const RETIRED = { move: -10, mostEquity: 40 };

/** Argues for time: a share, and a mix by category. */
export function argueForInvesting(slice: MixCase & Pick<InvestingCase, 'askMinor' | 'horizonMonths'>): InvestingCase {
  const { askMinor, horizonMonths, mix } = slice;
  const argument = phrase(
    t`Money invested now has at least ${duration(horizonMonths)} to compound, and a month that is missed does not come back.`,
    askMinor > 0 ? t`I ask for ${rupees(askMinor)} a month.` : t`I ask for nothing now.`,
    t`The mix is ${mix.equityPercent}% equity, ${mix.debtPercent}% fixed income and ${mix.goldPercent}% gold.`,
  );
  return { ...slice, argument };
}

export function byCategory(minor: number, mix: Mix): { equityMinor: number; debtMinor: number; goldMinor: number } {
  const [equityMinor, goldMinor] = [percentOf(minor, mix.equityPercent), percentOf(minor, mix.goldPercent)];
  return { equityMinor, debtMinor: minor - equityMinor - goldMinor, goldMinor };
}

function profileMove({ score, profile }: Risk): number {
  if (profile === 'conservative') return score < 25 ? -10 : -5;
  if (profile === 'aggressive') return score >= 80 ? 10 : 5;
  return 0;
}

export function mixFor(risk: Risk, age: number, retired: boolean): MixCase {
  const working: InvestingCase['working'] = [];
  let equityPercent = Math.max(0, 100 - age);
  working.push({ text: t`Equity starts at 100 minus your age of ${age}.`, movePercent: 0, toPercent: equityPercent });
  const moveTo = (wanted: number, why: string): void => {
    const toPercent = Math.max(0, Math.min(MOST_EQUITY, wanted));
    const movePercent = Math.abs(toPercent - equityPercent);
    const moved =
      toPercent > equityPercent ? t`${why} adds ${movePercent} points.` : t`${why} takes off ${movePercent} points.`;
    working.push({ text: movePercent === 0 ? t`${why} leaves it there.` : moved, movePercent, toPercent });
    equityPercent = toPercent;
  };
  moveTo(equityPercent + profileMove(risk), t`Your ${profileName(risk.profile)} profile`);
  if (retired) moveTo(Math.min(RETIRED.mostEquity, equityPercent + RETIRED.move), t`Living on savings`);

  const goldPercent = GOLD_PERCENT[risk.profile];
  const debtPercent = 100 - equityPercent - goldPercent;
  working.push({
    text: t`Gold takes ${goldPercent} points from the rest, which leaves ${debtPercent}% in fixed income.`,
    movePercent: goldPercent,
    toPercent: equityPercent,
  });
  return { mix: { equityPercent, debtPercent, goldPercent }, working };
}
