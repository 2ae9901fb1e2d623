import { rupees } from '../amounts.ts';
import { addMonths } from '../calendar.ts';
import { Refusal } from '../refusal.ts';

export const DEPOSIT_MINIMUM_MINOR = 5_000_00;
export const DEPOSIT_OTP_FROM_MINOR = 1_00_000_00;

export interface Tenure {
  months: number;
  /** Yearly interest, in hundredths of a per cent. */
  rateBps: number;
}

export const TENURES: Tenure[] = [
  { months: 6, rateBps: 575 },
  { months: 12, rateBps: 660 },
  { months: 24, rateBps: 700 },
  { months: 36, rateBps: 710 },
  { months: 60, rateBps: 675 },
];
export const PAYOUTS = ['At maturity', 'Quarterly', 'Monthly'] as const;
export const INSTRUCTIONS = ['Credit to account', 'Renew principal', 'Renew principal and interest'] as const;

export interface DepositTerms extends Tenure {
  payout: (typeof PAYOUTS)[number];
  instruction: (typeof INSTRUCTIONS)[number];
  maturesOn: string;
  maturityMinor: number;
  /** Each quarter's or month's interest; 0 when it is all paid at maturity. */
  payoutMinor: number;
}

export function termText({ months }: Tenure): string {
  if (months % 12 !== 0) return `${String(months)} months`;
  return months === 12 ? '1 year' : `${String(months / 12)} years`;
}

export function rateText({ rateBps }: Tenure): string {
  return `${(rateBps / 100).toFixed(2)}% p.a.`;
}

export function tenureText(tenure: Tenure): string {
  return `${termText(tenure)} at ${rateText(tenure)}`;
}

export function checkDeposit(
  order: { months: string; payout: string; instruction: string; consent: boolean },
  amountMinor: number,
  today: string,
): DepositTerms {
  if (amountMinor < DEPOSIT_MINIMUM_MINOR) {
    throw new Refusal(`Invalid amount. The smallest fixed deposit is ${rupees(DEPOSIT_MINIMUM_MINOR)}.`);
  }
  const tenure = TENURES.find(({ months }) => String(months) === order.months);
  if (!tenure) throw new Refusal('Choose a tenure.');
  const payout = PAYOUTS.find((known) => known === order.payout);
  if (!payout) throw new Refusal('Choose when the interest is to be paid.');
  const instruction = INSTRUCTIONS.find((known) => known === order.instruction);
  if (!instruction) throw new Refusal('Choose a maturity instruction.');
  const cumulative = payout === 'At maturity';
  if (!cumulative && instruction === 'Renew principal and interest') {
    throw new Refusal('Interest that is paid out cannot be renewed. Choose another maturity instruction.');
  }
  if (!order.consent) throw new Refusal('Accept the terms and conditions to open a deposit.');

  // Interest compounds quarterly, so a monthly payout is a little under a third of a quarterly one.
  const interestOver = (months: number): number =>
    Math.round(amountMinor * ((1 + tenure.rateBps / 40_000) ** (months / 3) - 1));
  return {
    ...tenure,
    payout,
    instruction,
    maturesOn: addMonths(today, tenure.months),
    maturityMinor: amountMinor + (cumulative ? interestOver(tenure.months) : 0),
    payoutMinor: cumulative ? 0 : interestOver(payout === 'Quarterly' ? 3 : 1),
  };
}
