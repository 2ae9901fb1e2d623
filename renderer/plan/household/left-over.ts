import { rupees } from '../../../shared/money.ts';
import type { Draft } from '../../../shared/plan/inputs.ts';

/** What is left each month, with its sum. Null until the figures for it are in. */
export function leftOver(household: Draft): { leftMinor: number; working: string } | null {
  const { status, incomeMinor, essentialsMinor, lifestyleMinor, debts } = household;
  if (incomeMinor === null || essentialsMinor === null || lifestyleMinor === null) return null;
  const minimumsMinor = debts.reduce((sum, { minimumMinor }) => sum + (minimumMinor ?? 0), 0);
  const soFar = debts.some(({ minimumMinor }) => minimumMinor === null) ? ' so far' : '';
  const terms = [
    `${rupees(incomeMinor)} ${status === 'retired' ? 'pension' : 'income'}`,
    `${rupees(essentialsMinor)} essentials`,
    `${rupees(lifestyleMinor)} lifestyle`,
    ...(debts.length > 0 ? [`${rupees(minimumsMinor)} debt minimums${soFar}`] : []),
  ];
  return { leftMinor: incomeMinor - essentialsMinor - lifestyleMinor - minimumsMinor, working: terms.join(' − ') };
}
