import { sum } from '../../../shared/sums.ts';

/** Whole parts of `total`, in proportion to the weights, that add up to it exactly. The largest remainders round up. */
export function apportion<const Weights extends number[]>(
  total: number,
  weights: Weights,
): { -readonly [Index in keyof Weights]: number } {
  const whole = BigInt(sum(weights));
  const products = weights.map((weight) => BigInt(weight) * BigInt(total));
  const parts = products.map((product) => ({ size: Number(product / whole), remainder: product % whole }));
  const spare = total - sum(parts.map(({ size }) => size));
  for (const part of parts.toSorted((a, b) => Number(b.remainder - a.remainder)).slice(0, spare)) part.size += 1;
  return parts.map(({ size }) => size) as { -readonly [Index in keyof Weights]: number };
}

/** Shares are in whole rupees, unless the amount is so small that a rupee would distort them. */
export function roundedShare(shareMinor: number, ofMinor: number): number {
  const unit = ofMinor < 100_00 ? 1 : 100;
  return unit * Math.floor(shareMinor / unit);
}

export function percentOf(minor: number, percent: number): number {
  return percent === 100 ? minor : roundedShare((minor * percent) / 100, minor);
}
