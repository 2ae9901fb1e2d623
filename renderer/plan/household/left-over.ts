import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { HouseholdDraft } from '../../../shared/plan/inputs.ts';
import { phrase } from '../../../shared/text.ts';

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
    ? t`${rupees(sipsMinor)} of it already goes to SIPs.`
    : t`Your SIPs of ${rupees(sipsMinor)} a month are more than is left.`;
}

/** What is left each month before today's moves, with its sum. Null until the figures for it are in. */
export function leftOver(household: HouseholdDraft): LeftOver | null {
  const { status, incomeMinor, essentialsMinor, lifestyleMinor, yearly, sips } = household;
  // A debt that has been cleared may still be listed with its old minimum.
  const debts = household.debts.filter(({ balanceMinor }) => balanceMinor !== 0);
  if (incomeMinor === null || essentialsMinor === null || lifestyleMinor === null) return null;
  const minimumsMinor = total(debts.map(({ minimumMinor }) => minimumMinor ?? 0));
  const setAsideMinor = 100 * Math.ceil(total(yearly.map(({ amountMinor }) => amountMinor)) / 1200);
  const leftMinor = incomeMinor - essentialsMinor - lifestyleMinor - setAsideMinor - minimumsMinor;
  const minimums = debts.some(({ minimumMinor }) => minimumMinor === null)
    ? t`${rupees(minimumsMinor)} debt minimums so far`
    : t`${rupees(minimumsMinor)} debt minimums`;
  const terms = [
    status === 'retired' ? t`${rupees(incomeMinor)} pension` : t`${rupees(incomeMinor)} income`,
    t`${rupees(essentialsMinor)} essentials`,
    t`${rupees(lifestyleMinor)} lifestyle`,
    ...(yearly.length > 0 ? [t`${rupees(setAsideMinor)} for yearly bills`] : []),
    ...(debts.length > 0 ? [minimums] : []),
  ];
  const beforeMoves =
    debts.length > 0
      ? t`This is before today’s moves with your savings, which may clear a debt and leave more.`
      : t`This is before today’s moves with your savings.`;
  const inSips = sipsNote(total(sips.map(({ monthlyMinor }) => monthlyMinor)), leftMinor);
  return {
    leftMinor,
    working: terms.join(' − '),
    note: phrase(inSips, beforeMoves),
  };
}
