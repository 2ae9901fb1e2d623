import type { TaxInput } from '../../../shared/plan/tax.ts';
import { claimsOf, homeLoanClaim, type DeductionClaims } from './deductions.ts';
import { hraOf } from './hra.ts';
import { above, roundToTen, share } from './paise.ts';
import type { Law } from './rules.ts';

/** Income by the rate that it bears. */
export interface Taxable {
  slab: number;
  /** The part of `slab` whose surcharge is capped. */
  dividends: number;
  shortTerm: number;
  longTerm: number;
}

export function sumOf({ slab, shortTerm, longTerm }: Taxable): number {
  return slab + shortTerm + longTerm;
}

/** Takes `amount` off slab income first, then off the gains, dearer first. A negative amount adds to slab income. */
export function lessBy(income: Taxable, amount: number): Taxable {
  const slab = above(income.slab, amount);
  const offGains = above(amount, income.slab);
  return {
    slab,
    dividends: Math.min(income.dividends, slab),
    shortTerm: above(income.shortTerm, offGains),
    longTerm: above(income.longTerm, above(offGains, income.shortTerm)),
  };
}

export function rounded(income: Taxable): Taxable {
  const total = sumOf(income);
  return lessBy(income, total - roundToTen(total));
}

export interface TaxIncome {
  perquisite: number;
  hraExemption: number;
  standardDeduction: number;
  professionalTax: number;
  letOutValue: number;
  letOutAllowance: number;
  homeLoanInterest: number;
  /** The part of a house-property loss that this year's other income cannot absorb. */
  lossNotSetOff: number;
  grossTotal: number;
  claims: DeductionClaims;
  deductions: number;
  /** Slab income if nothing but the standard deduction were claimed. */
  slabBeforeClaims: number;
  /** Not yet rounded. */
  taxable: Taxable;
}

export function incomeOf(input: TaxInput, law: Law): TaxIncome {
  const { year, regime } = law;
  const { allowsDeductions } = regime;
  const claims = claimsOf(input, law);

  // Employer NPS that was not deducted is already taxed as salary, and is not counted again.
  const perquisite = above((input.employerPfMinor ?? 0) + claims.employerNps.allowed, year.caps.employerFunds);
  const pay = (input.grossSalaryMinor ?? 0) + perquisite;
  const hraExemption = allowsDeductions ? hraOf(input, year).exempt : 0;
  const standardDeduction = Math.min(regime.standardDeduction, pay - hraExemption);
  const afterStandard = pay - hraExemption - standardDeduction;
  const professionalTax = allowsDeductions ? Math.min(input.professionalTaxMinor ?? 0, afterStandard) : 0;

  const letOutValue = above(input.letOutRentMinor ?? 0, input.municipalTaxMinor ?? 0);
  const letOutAllowance = share(letOutValue, year.letOutAllowance);
  const letOut = letOutValue - letOutAllowance - (input.letOutInterestMinor ?? 0);
  const homeLoanInterest = allowsDeductions ? homeLoanClaim(input, year).allowed : 0;
  const houseLoss = above(homeLoanInterest, letOut);

  const dividends = input.dividendsMinor ?? 0;
  const other =
    (input.otherIncomeMinor ?? 0) + (input.savingsInterestMinor ?? 0) + (input.depositInterestMinor ?? 0) + dividends;
  const beforeLoss: Taxable = {
    slab: afterStandard - professionalTax + above(letOut, homeLoanInterest) + other,
    dividends,
    shortTerm: input.equityStcgMinor ?? 0,
    longTerm: input.equityLtcgMinor ?? 0,
  };
  const setOff = allowsDeductions ? Math.min(houseLoss, year.caps.houseLoss, sumOf(beforeLoss)) : 0;
  const gross = lessBy(beforeLoss, setOff);

  // Unlike a house-property loss, these cannot reduce gains.
  const deductions = Math.min(
    Object.values(claims).reduce((sum, { allowed }) => sum + allowed, 0),
    gross.slab,
  );
  return {
    perquisite,
    hraExemption,
    standardDeduction,
    professionalTax,
    letOutValue,
    letOutAllowance,
    homeLoanInterest,
    lossNotSetOff: houseLoss - setOff,
    grossTotal: sumOf(gross),
    claims,
    deductions,
    slabBeforeClaims: above(pay, regime.standardDeduction) + Math.max(0, letOut) + other,
    taxable: lessBy(gross, deductions),
  };
}
