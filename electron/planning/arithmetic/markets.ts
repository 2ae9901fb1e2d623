import { randomLcg, randomNormal } from 'd3-random';
import type { Growth } from '../../../shared/plan/parts.ts';
import { accumulate, factor, toRupee } from './growth.ts';

export const MARKETS = 500;
/** Of each market: enough for a year each from 16 to 90, and the years that may be added to that. */
const SHOCKS = 100;
/** The most points on a curve after its first. */
const STAGES = 24;
/** Stages of these lengths end on round dates. */
const STAGE_MONTHS = [1, 2, 3, 6, 12, 24, 36];

let drawn: { seed: number; shocks: Float64Array } | undefined;

/** Standard normal draws, a row of `MARKETS` for each step. */
export function shocksFor(seed: number): Float64Array {
  if (drawn?.seed !== seed) {
    const normal = randomNormal.source(randomLcg(seed))();
    drawn = { seed, shocks: Float64Array.from({ length: MARKETS * SHOCKS }, normal) };
  }
  return drawn.shocks;
}

/** To three digits, since more would claim a precision that a range does not have. */
function roughly(minor: number, round: (value: number) => number): number {
  const unit = Math.max(100, 10 ** (Math.floor(Math.log10(minor)) - 2));
  return toRupee(round(minor / unit) * unit);
}

/** The range that eight in ten of the markets' values fall in. */
export function rangeOf(values: Float64Array, expected: number): Omit<Growth, 'curve'> {
  const ranked = values.toSorted();
  return {
    lowMinor: roughly(Math.min(expected, ranked[MARKETS * 0.1] ?? expected), Math.floor),
    expectedMinor: toRupee(expected),
    highMinor: roughly(Math.max(expected, ranked[MARKETS * 0.9 - 1] ?? expected), Math.ceil),
  };
}

/** An assumed 3% a year with no equity, rising to 18% with nothing else. */
export function volatilityAt(equityPercent: number): number {
  return Math.round(3 + 0.15 * equityPercent);
}

export interface Market {
  returnPercent: number;
  /** The standard deviation of a year's log return. */
  volatilityPercent: number;
  seed: number;
}

/** A sum with one payment a month, at the assumed return and in seeded markets whose median return is that. */
export function project(startMinor: number, payments: number[], market: Market): Growth {
  const { returnPercent, volatilityPercent, seed } = market;
  const shocks = shocksFor(seed);
  const length = STAGE_MONTHS.find((months) => months * STAGES >= payments.length) ?? payments.length;
  const values = new Float64Array(MARKETS).fill(startMinor);
  let expected = startMinor;
  let end = { lowMinor: startMinor, expectedMinor: startMinor, highMinor: startMinor };
  const curve = [{ month: 0, ...end }];

  for (let stage = 0; stage * length < payments.length; stage += 1) {
    const paid = payments.slice(stage * length, (stage + 1) * length);
    const growth = factor(returnPercent, paid.length);
    const added = accumulate(0, paid, returnPercent);
    const spread = (volatilityPercent / 100) * Math.sqrt(paid.length / 12);
    expected = expected * growth + added;
    values.forEach((value, index) => {
      // What is paid in during a stage is there for about half of it.
      const half = Math.exp((spread * (shocks[stage * MARKETS + index] ?? 0)) / 2);
      values[index] = (value * growth * half + added) * half;
    });
    end = rangeOf(values, expected);
    curve.push({ month: stage * length + paid.length, ...end });
  }
  return { ...end, curve };
}
