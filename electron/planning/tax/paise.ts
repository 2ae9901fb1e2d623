/** A rate in tenths of a percent, so that 12.5% is a whole number. */
export type PerMille = number;

export const RUPEE = 100;
export const TEN_RUPEES = 10 * RUPEE;

/** To the nearest paisa. */
export function share(amount: number, rate: PerMille): number {
  return Math.floor((amount * rate + 500) / 1000);
}

/** The Act's rounding: drop the paise, and a last digit of 5 or more goes up. */
export function roundToTen(amount: number): number {
  return Math.floor((amount + TEN_RUPEES / 2) / TEN_RUPEES) * TEN_RUPEES;
}

export function above(amount: number, limit: number): number {
  return Math.max(0, amount - limit);
}

export function inPercent(rate: PerMille): string {
  return `${rate / 10}%`;
}
