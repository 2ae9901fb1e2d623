// The long-term money, year by year. What a year draws is taken at its start, and what is paid in grows from its month.
import type { Growth } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { sum } from '../../../shared/sums.ts';
import { accumulate, factor, risingRupee } from './growth.ts';
import { MARKETS, rangeOf, shocksFor } from './markets.ts';

export interface Year {
  drawnMinor: number;
  /** As it stands at the year's end. */
  paidInMinor: number;
}

export interface Lifetime {
  startMinor: number;
  /** One for each month: what is paid in, or less than nothing for what is drawn. */
  flows: number[];
  /** Whole years until everyone has stopped work. */
  workingYears: number;
  returnPercent: number;
  inflationPercent: number;
}

export function yearsOf(flows: number[], returnPercent: number): Year[] {
  return Array.from({ length: flows.length / 12 }, (_, year) => {
    const months = flows.slice(12 * year, 12 * year + 12);
    const paidIn = months.map((minor) => Math.max(0, minor));
    return { drawnMinor: sum(paidIn) - sum(months), paidInMinor: accumulate(0, paidIn, returnPercent) };
  });
}

/** What it takes at the start of each year to meet every draw from then on. */
export function neededFor(years: Year[], returnPercent: number): number[] {
  let laterMinor = 0;
  return years
    .toReversed()
    .map(({ drawnMinor, paidInMinor }) => {
      laterMinor = drawnMinor + Math.max(0, laterMinor - paidInMinor) / (1 + returnPercent / 100);
      return laterMinor;
    })
    .reverse();
}

export interface Expected {
  /** At the start, and after each month. */
  values: number[];
  /** The first year, from 0, whose draw cannot be met. */
  runsOutIn: number | null;
}

/** Half a rupee, so that a sum which is just enough is not failed by rounding. */
const SLACK_MINOR = 50;

/** At the assumed return. */
export function expectedOf({ startMinor, flows, returnPercent }: Lifetime): Expected {
  const growth = factor(returnPercent, 1);
  const values = [startMinor];
  let [valueMinor, runsOutIn]: [number, number | null] = [startMinor, null];
  for (const [year, { drawnMinor }] of yearsOf(flows, returnPercent).entries()) {
    if (valueMinor + SLACK_MINOR < drawnMinor) runsOutIn ??= year;
    valueMinor = Math.max(0, valueMinor - drawnMinor);
    for (const minor of flows.slice(12 * year, 12 * year + 12)) {
      valueMinor = valueMinor * growth + Math.max(0, minor);
      values.push(valueMinor);
    }
  }
  return { values, runsOutIn };
}

/** How much more has to be paid in each working month, raised with prices, for every draw to be met. */
export function moreToLast({ startMinor, flows, workingYears, returnPercent, inflationPercent }: Lifetime): number {
  const [growth, yearOfRupees] = [1 + returnPercent / 100, risingRupee(12, returnPercent, 0)];
  let [valueMinor, perRupee, moreMinor] = [startMinor, 0, 0];
  for (const [year, { drawnMinor, paidInMinor }] of yearsOf(flows, returnPercent).entries()) {
    if (perRupee > 0) moreMinor = Math.max(moreMinor, (drawnMinor - valueMinor) / perRupee);
    valueMinor = (valueMinor - drawnMinor) * growth + paidInMinor;
    perRupee = perRupee * growth + (year < workingYears ? yearOfRupees * factor(inflationPercent, 12 * year) : 0);
  }
  return moreMinor;
}

export interface Swings {
  /** The standard deviation of a year's log return, while anyone works and afterwards. */
  workingPercent: number;
  retiredPercent: number;
  seed: number;
}

export interface Chances {
  chancePercent: number;
  /** How much more, or less, could be spent in each month of retirement, at today's prices, and still be safe. */
  safeChangeMinor: number;
  curve: Growth['curve'];
}

/** In seeded lognormal markets, whose median return is the assumed one. */
export function chancesOf(lifetime: Lifetime, swings: Swings): Chances {
  const { startMinor, flows, workingYears, returnPercent, inflationPercent } = lifetime;
  const { values: expected } = expectedOf(lifetime);
  const shocks = shocksFor(swings.seed);
  const values = new Float64Array(MARKETS).fill(startMinor);
  // From retirement on: the money if it could fall below nothing, and what ₹1 more a month has cost it.
  const markets = Array.from(values, (owned) => ({ lasts: true, owned, perRupee: 0, mostMinor: Infinity }));
  const curve = [{ month: 0, lowMinor: startMinor, expectedMinor: startMinor, highMinor: startMinor }];

  for (const [year, { drawnMinor, paidInMinor }] of yearsOf(flows, returnPercent).entries()) {
    const retired = year >= workingYears;
    const spread = (retired ? swings.retiredPercent : swings.workingPercent) / 100;
    const yearOfRupees = 12 * factor(inflationPercent, 12 * year);
    markets.forEach((market, at) => {
      const growth = (1 + returnPercent / 100) * Math.exp(spread * (shocks[year * MARKETS + at] ?? 0));
      const before = values[at] ?? 0;
      const after = Math.max(0, before - drawnMinor) * growth + paidInMinor;
      if (before + SLACK_MINOR < drawnMinor) market.lasts = false;
      values[at] = after;
      if (retired) {
        const left = market.owned - drawnMinor + paidInMinor / (1 + returnPercent / 100);
        market.mostMinor = Math.min(market.mostMinor, left / (market.perRupee + yearOfRupees));
        market.perRupee = (market.perRupee + yearOfRupees) * growth;
        market.owned = left * growth;
      } else market.owned = after;
    });
    curve.push({ month: 12 * (year + 1), ...rangeOf(values, expected[12 * (year + 1)] ?? 0) });
  }
  const ranked = Float64Array.from(markets, ({ mostMinor }) => mostMinor).sort();
  return {
    chancePercent: Math.floor((100 * markets.filter(({ lasts }) => lasts).length) / MARKETS),
    safeChangeMinor: ranked[(MARKETS * (100 - NORMS.safeChancePercent)) / 100] ?? 0,
    curve,
  };
}
