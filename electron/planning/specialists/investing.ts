import { rupees } from '../../../shared/money.ts';
import type { Household } from '../../../shared/plan/inputs.ts';
import type { Diagnosis, InvestingCase } from '../../../shared/plan/parts.ts';
import { duration } from '../../../shared/plan/wording.ts';
import { percentOf } from '../arithmetic/shares.ts';

type Risk = Pick<Diagnosis['risk'], 'score' | 'profile'>;

interface Asking {
  poolMinor: number;
  horizonMonths: number;
  /** What goals inside two years need each month. */
  nearGoalsMinor: number;
}

type Slice = Asking & Risk & Pick<Household, 'age' | 'status'>;

const GOLD_PERCENT = { conservative: 10, moderate: 8, aggressive: 5 };
/** Leaves room for the most gold. */
const MOST_EQUITY = 90;
const RETIRED = { move: -10, mostEquity: 40 };

/** The longer money can stay, the more of the pool is asked for. */
export function investingAsk({ poolMinor, horizonMonths, nearGoalsMinor }: Asking): number {
  const percent = horizonMonths >= 120 ? 70 : horizonMonths >= 60 ? 55 : 40;
  return Math.min(poolMinor, Math.max(nearGoalsMinor, percentOf(poolMinor, percent)));
}

/** Argues for time: a share, and a mix by category. */
export function argueForInvesting(slice: Slice): InvestingCase {
  const { horizonMonths, nearGoalsMinor } = slice;
  const askMinor = investingAsk(slice);
  const { mix, working } = mixFor(slice);
  const near = nearGoalsMinor > 0 ? ` Goals that are close need ${rupees(nearGoalsMinor)} a month as well.` : '';
  const asking = askMinor > 0 ? `I ask for ${rupees(askMinor)} a month` : 'I ask for nothing now. The mix for later';
  const argument = `Money invested now has ${duration(horizonMonths)} to compound, and a month that is missed does not come back.${near} ${asking}: ${mix.equityPercent}% equity, ${mix.debtPercent}% fixed income and ${mix.goldPercent}% gold.`;
  return { askMinor, horizonMonths, nearGoalsMinor, mix, working, argument };
}

function profileMove({ score, profile }: Risk): number {
  if (profile === 'conservative') return score < 25 ? -10 : -5;
  if (profile === 'aggressive') return score >= 80 ? 10 : 5;
  return 0;
}

function mixFor(slice: Slice): Pick<InvestingCase, 'mix' | 'working'> {
  const { age, status, profile } = slice;
  const working: InvestingCase['working'] = [];
  let equityPercent = Math.max(0, 100 - age);
  working.push({ text: `Equity starts at 100 minus your age of ${age}.`, movePercent: 0, toPercent: equityPercent });
  const moveTo = (wanted: number, why: string): void => {
    const toPercent = Math.max(0, Math.min(MOST_EQUITY, wanted));
    const movePercent = Math.abs(toPercent - equityPercent);
    const how =
      movePercent === 0
        ? 'leaves it there'
        : `${toPercent > equityPercent ? 'adds' : 'takes off'} ${movePercent} points`;
    working.push({ text: `${why} ${how}.`, movePercent, toPercent });
    equityPercent = toPercent;
  };
  moveTo(equityPercent + profileMove(slice), `Your ${profile} profile`);
  if (status === 'retired') moveTo(Math.min(RETIRED.mostEquity, equityPercent + RETIRED.move), 'Living on savings');

  const goldPercent = GOLD_PERCENT[profile];
  const debtPercent = 100 - equityPercent - goldPercent;
  working.push({
    text: `Gold takes ${goldPercent} points from the rest, which leaves ${debtPercent}% in fixed income.`,
    movePercent: goldPercent,
    toPercent: equityPercent,
  });
  return { mix: { equityPercent, debtPercent, goldPercent }, working };
}
