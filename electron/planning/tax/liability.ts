import { lessBy, rounded, sumOf, type Taxable } from './income.ts';
import { above, roundToTen, share, type PerMille } from './paise.ts';
import type { Band, Law } from './rules.ts';

/** How much of `income` falls in `bands[index]`. */
export function inBand(income: number, bands: readonly Band[], index: number): number {
  return above(Math.min(income, bands[index + 1]?.from ?? Infinity), bands[index]?.from ?? Infinity);
}

interface BaseTax {
  slabTax: number;
  /** What is left of each gain after the exemption and the unused zero-rate band. */
  shortTermTaxed: number;
  longTermTaxed: number;
  shortTermTax: number;
  longTermTax: number;
  rebate: number;
  rebateIsRelief: boolean;
  afterRebate: number;
}

function baseTax(income: Taxable, { year: { gains }, regime, bands }: Law): BaseTax {
  const slabTax = bands.reduce((sum, { rate }, index) => sum + share(inBand(income.slab, bands, index), rate), 0);

  const unusedBand = above(bands[0]?.from ?? 0, income.slab);
  const shortTermTaxed = above(income.shortTerm, unusedBand);
  const longTermTaxed = above(income.longTerm, gains.longTermExempt + above(unusedBand, income.shortTerm));
  const shortTermTax = share(shortTermTaxed, gains.shortTerm);
  const longTermTax = share(longTermTaxed, gains.longTerm);
  const tax = slabTax + shortTermTax + longTermTax;

  const { incomeLimit, most, marginalRelief, limitCountsGains, coversShortTermGains } = regime.rebate;
  const excess = above(limitCountsGains ? sumOf(income) : income.slab, incomeLimit);
  const covered = slabTax + (coversShortTermGains ? shortTermTax : 0);
  const relief = marginalRelief ? above(limitCountsGains ? tax : slabTax, excess) : 0;
  const rebate = Math.min(covered, excess > 0 ? relief : most);
  return {
    slabTax,
    shortTermTaxed,
    longTermTaxed,
    shortTermTax,
    longTermTax,
    rebate,
    rebateIsRelief: excess > 0,
    afterRebate: tax - rebate,
  };
}

interface Surcharge {
  rate: PerMille;
  threshold: number;
  beforeRelief: number;
  relief: number;
}

const NO_SURCHARGE: Surcharge = { rate: 0, threshold: 0, beforeRelief: 0, relief: 0 };

/** Dividends bear their proportion of the slab tax. The product can pass 2^53. */
function taxOnDividends({ slab, dividends }: Taxable, slabTax: number): number {
  return dividends === 0 ? 0 : Number((BigInt(slabTax) * BigInt(dividends)) / BigInt(slab));
}

function surchargeOn(income: Taxable, base: BaseTax, law: Law): Surcharge {
  const { surchargeCap } = law.year;
  const tested = (rate: PerMille): number => (rate > surchargeCap ? income.slab - income.dividends : sumOf(income));
  const band = law.regime.surcharge.findLast(({ from, rate }) => tested(rate) > from);
  if (!band) return NO_SURCHARGE;

  const { from: threshold, rate } = band;
  const capped = rate > surchargeCap ? base.shortTermTax + base.longTermTax + taxOnDividends(income, base.slabTax) : 0;
  const beforeRelief = share(base.afterRebate - capped, rate) + share(capped, surchargeCap);

  // Marginal relief: crossing a threshold may not cost more than the income that crosses it.
  const excess = tested(rate) - threshold;
  const atThreshold = lessBy(income, excess);
  const baseThere = baseTax(atThreshold, law);
  const there = surchargeOn(atThreshold, baseThere, law);
  const ceiling = baseThere.afterRebate + there.beforeRelief - there.relief + excess;
  return {
    rate,
    threshold,
    beforeRelief,
    relief: Math.min(beforeRelief, above(base.afterRebate + beforeRelief, ceiling)),
  };
}

export interface Liability {
  /** Rounded, as it is taxed. */
  income: Taxable;
  base: BaseTax;
  surcharge: Surcharge;
  beforeCess: number;
  cess: number;
  total: number;
}

export function liabilityOn(taxable: Taxable, law: Law): Liability {
  const income = rounded(taxable);
  const base = baseTax(income, law);
  const surcharge = surchargeOn(income, base, law);
  const beforeCess = base.afterRebate + surcharge.beforeRelief - surcharge.relief;
  const cess = share(beforeCess, law.year.cess);
  return { income, base, surcharge, beforeCess, cess, total: roundToTen(beforeCess + cess) };
}
