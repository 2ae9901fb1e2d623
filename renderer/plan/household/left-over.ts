import { rupees } from '../../../shared/money.ts';
import type { Draft } from '../../../shared/plan/inputs.ts';

const total = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

interface LeftOver {
  leftMinor: number;
  working: string;
  /** What the figure does not yet allow for. */
  note: string;
}

function sipsNote(sipsMinor: number, leftMinor: number): string {
  if (sipsMinor === 0) return '';
  return sipsMinor <= leftMinor
    ? `${rupees(sipsMinor)} of it already goes to SIPs. `
    : `Your SIPs of ${rupees(sipsMinor)} a month are more than is left. `;
}

/** What is left each month before today's moves, with its sum. Null until the figures for it are in. */
export function leftOver(household: Draft): LeftOver | null {
  const { status, incomeMinor, essentialsMinor, lifestyleMinor, yearly, sips } = household;
  // A debt that has been cleared may still be listed with its old minimum.
  const debts = household.debts.filter(({ balanceMinor }) => balanceMinor !== 0);
  if (incomeMinor === null || essentialsMinor === null || lifestyleMinor === null) return null;
  const minimumsMinor = total(debts.map(({ minimumMinor }) => minimumMinor ?? 0));
  const setAsideMinor = 100 * Math.ceil(total(yearly.map(({ amountMinor }) => amountMinor)) / 1200);
  const leftMinor = incomeMinor - essentialsMinor - lifestyleMinor - setAsideMinor - minimumsMinor;
  const soFar = debts.some(({ minimumMinor }) => minimumMinor === null) ? ' so far' : '';
  const terms = [
    `${rupees(incomeMinor)} ${status === 'retired' ? 'pension' : 'income'}`,
    `${rupees(essentialsMinor)} essentials`,
    `${rupees(lifestyleMinor)} lifestyle`,
    ...(yearly.length > 0 ? [`${rupees(setAsideMinor)} for yearly bills`] : []),
    ...(debts.length > 0 ? [`${rupees(minimumsMinor)} debt minimums${soFar}`] : []),
  ];
  const freed = debts.length > 0 ? ', which may clear a debt and leave more' : '';
  const inSips = sipsNote(total(sips.map(({ monthlyMinor }) => monthlyMinor)), leftMinor);
  return {
    leftMinor,
    working: terms.join(' − '),
    note: `${inSips}This is before today’s moves with your savings${freed}.`,
  };
}
