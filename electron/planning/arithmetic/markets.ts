import { randomLcg, randomNormal } from 'd3-random';
import type { Growth } from '../../../shared/plan/parts.ts';
import { accumulate, factor, toRupee } from './growth.ts';

const MARKETS = 200;
/** The most points on a curve after its first. */
const STAGES = 24;
/** Stages of these lengths end on round dates. */
const STAGE_MONTHS = [1, 2, 3, 6, 12, 24, 36];

let drawn: { seed: number; shocks: Float64Array } | undefined;

function shocksFor(seed: number): Float64Array {
  if (drawn?.seed !== seed) {
    const normal = randomNormal.source(randomLcg(seed))();
    drawn = { seed, shocks: Float64Array.from({ length: MARKETS * STAGES }, normal) };
  }
  return drawn.shocks;
}

/** To three digits, since more would claim a precision that a range does not have. */
function roughly(minor: number, round: (value: number) => number): number {
  const unit = Math.max(100, 10 ** (Math.floor(Math.log10(minor)) - 2));
  return toRupee(round(minor / unit) * unit);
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
    const ranked = values.toSorted();
    end = {
      lowMinor: roughly(Math.min(expected, ranked[MARKETS * 0.1] ?? expected), Math.floor),
      expectedMinor: toRupee(expected),
      highMinor: roughly(Math.max(expected, ranked[MARKETS * 0.9 - 1] ?? expected), Math.ceil),
    };
    curve.push({ month: stage * length + paid.length, ...end });
  }
  return { ...end, curve };
}
