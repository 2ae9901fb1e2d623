import type { TaxInput } from '../../../shared/plan/tax.ts';
import { share } from './paise.ts';
import type { Law, YearRules } from './rules.ts';

export interface DeductionClaim {
  paid: number;
  /** Infinity where the law sets none. */
  limit: number;
  allowed: number;
}

export type DeductionClaims = Record<
  'employerNps' | 'savings' | 'ownNps' | 'health' | 'parentsHealth' | 'educationLoan' | 'interest',
  DeductionClaim
>;

function claim(paid: number | undefined, limit: number): DeductionClaim {
  return { paid: paid ?? 0, limit, allowed: Math.min(paid ?? 0, limit) };
}

export function employerNpsLimit({ basicPlusDaMinor = 0, governmentEmployer }: TaxInput, { regime }: Law): number {
  return share(basicPlusDaMinor, regime.employerNps[governmentEmployer ? 'government' : 'private']);
}

/** It is deducted only because it was first counted as salary, so never by more than the salary. */
function employerNps(input: TaxInput, law: Law): DeductionClaim {
  const salary = input.grossSalaryMinor ?? 0;
  return input.employerNpsMinor
    ? claim(input.employerNpsMinor, Math.min(salary, employerNpsLimit(input, law)))
    : claim(input.employerNpsAllowedMinor, salary);
}

function health(input: TaxInput, { caps, seniorAge }: YearRules): Pick<DeductionClaims, 'health' | 'parentsHealth'> {
  // Check-ups have one limit for everybody, so the family uses only what fits under its own cap.
  let checkUpsLeft = caps.checkUps;
  const group = (senior: boolean | undefined, premium = 0, bills = 0, checkUps = 0): DeductionClaim => {
    const { allowed, limit } = claim(premium + (senior ? bills : 0), senior ? caps.seniorHealth : caps.health);
    const counted = Math.min(checkUps, checkUpsLeft, limit - allowed);
    checkUpsLeft -= counted;
    return { paid: premium + bills + checkUps, limit, allowed: allowed + counted };
  };
  return {
    health: group(
      input.age >= seniorAge || input.spouseSenior,
      input.healthPremiumMinor,
      input.medicalBillsMinor,
      input.checkUpsMinor,
    ),
    parentsHealth: group(
      input.parentsSenior,
      input.parentsHealthPremiumMinor,
      input.parentsMedicalBillsMinor,
      input.parentsCheckUpsMinor,
    ),
  };
}

function interest(
  { age, savingsInterestMinor = 0, depositInterestMinor = 0 }: TaxInput,
  year: YearRules,
): DeductionClaim {
  return age >= year.seniorAge
    ? claim(savingsInterestMinor + depositInterestMinor, year.caps.seniorInterest)
    : claim(savingsInterestMinor, year.caps.savingsInterest);
}

export function homeLoanClaim(input: TaxInput, { caps }: YearRules): DeductionClaim {
  return claim(input.homeLoanInterestMinor, input.homeLoanRepairOrLate ? caps.repairLoan : caps.homeLoan);
}

const NONE = claim(0, 0);
const NOT_ALLOWED = {
  savings: NONE,
  ownNps: NONE,
  health: NONE,
  parentsHealth: NONE,
  educationLoan: NONE,
  interest: NONE,
};

/** The deductions from gross total income, each under its own cap. */
export function claimsOf(input: TaxInput, law: Law): DeductionClaims {
  const { year, regime } = law;
  if (!regime.allowsDeductions) return { employerNps: employerNps(input, law), ...NOT_ALLOWED };
  return {
    employerNps: employerNps(input, law),
    savings: claim(input.paid80cMinor, year.caps.savings),
    ownNps: claim(input.ownNpsMinor, year.caps.ownNps),
    ...health(input, year),
    educationLoan: claim(input.educationLoanInterestMinor, Infinity),
    interest: interest(input, year),
  };
}
