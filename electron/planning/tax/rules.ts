import { t } from '../../../shared/language.ts';
import type { TaxYear } from '../../../shared/plan/tax.ts';
import { RUPEE, type PerMille } from './paise.ts';

const THOUSAND = 1000 * RUPEE;
const LAKH = 100 * THOUSAND;
const CRORE = 100 * LAKH;

/** The rate on income over `from`, up to where the next band starts. Below the first band there is no tax. */
export interface Band {
  from: number;
  rate: PerMille;
}

export interface Regime {
  /** Oldest first. */
  slabs: readonly { fromAge: number; bands: readonly Band[] }[];
  standardDeduction: number;
  /** HRA, professional tax, own-home interest, a house-property loss, and all deductions but employer NPS. */
  allowsDeductions: boolean;
  employerNps: { private: PerMille; government: PerMille };
  rebate: {
    incomeLimit: number;
    most: number;
    marginalRelief: boolean;
    limitCountsGains: boolean;
    coversShortTermGains: boolean;
  };
  surcharge: readonly Band[];
}

const band = (from: number, rate: PerMille): Band => ({ from, rate });

const SURCHARGE = [band(50 * LAKH, 100), band(CRORE, 150), band(2 * CRORE, 250)];
const OLD_UPPER_BANDS = [band(5 * LAKH, 200), band(10 * LAKH, 300)];

const NEW_REGIME: Regime = {
  slabs: [
    {
      fromAge: 0,
      bands: [
        band(4 * LAKH, 50),
        band(8 * LAKH, 100),
        band(12 * LAKH, 150),
        band(16 * LAKH, 200),
        band(20 * LAKH, 250),
        band(24 * LAKH, 300),
      ],
    },
  ],
  standardDeduction: 75 * THOUSAND,
  allowsDeductions: false,
  employerNps: { private: 140, government: 140 },
  // Disputed: the tax department's guidance leaves gains out of the limit, though the Act says "total income".
  rebate: {
    incomeLimit: 12 * LAKH,
    most: 60 * THOUSAND,
    marginalRelief: true,
    limitCountsGains: false,
    coversShortTermGains: false,
  },
  surcharge: SURCHARGE,
};

const OLD_REGIME: Regime = {
  slabs: [
    { fromAge: 80, bands: OLD_UPPER_BANDS },
    { fromAge: 60, bands: [band(3 * LAKH, 50), ...OLD_UPPER_BANDS] },
    { fromAge: 0, bands: [band(250 * THOUSAND, 50), ...OLD_UPPER_BANDS] },
  ],
  standardDeduction: 50 * THOUSAND,
  allowsDeductions: true,
  employerNps: { private: 100, government: 140 },
  // Disputed: some commentators bar the rebate on short-term gains here too, though the Act does not.
  rebate: {
    incomeLimit: 5 * LAKH,
    most: 12_500 * RUPEE,
    marginalRelief: false,
    limitCountsGains: true,
    coversShortTermGains: true,
  },
  surcharge: [...SURCHARGE, band(5 * CRORE, 370)],
};

const FY_2025_26 = {
  law: 'Income-tax Act, 1961',
  sections: {
    newRegime: 'section 115BAC',
    rebate: 'section 87A',
    perquisite: 'section 17(2)',
    standardDeduction: 'section 16(ia)',
    professionalTax: 'section 16(iii)',
    hra: 'section 10(13A)',
    homeLoan: 'section 24(b)',
    savings: 'section 80C',
    ownNps: 'section 80CCD(1B)',
    employerNps: 'section 80CCD(2)',
    health: 'section 80D',
    educationLoan: 'section 80E',
    savingsInterest: 'section 80TTA',
    seniorInterest: 'section 80TTB',
    shortTermGains: 'section 111A',
    longTermGains: 'section 112A',
    roundIncome: 'section 288A',
    roundTax: 'section 288B',
  },
  new: NEW_REGIME,
  old: OLD_REGIME,
  seniorAge: 60,
  hra: { cities: ['mumbai', 'delhi', 'kolkata', 'chennai'], inCities: 500, elsewhere: 400, rentOver: 100 },
  caps: {
    savings: 150 * THOUSAND,
    ownNps: 50 * THOUSAND,
    health: 25 * THOUSAND,
    seniorHealth: 50 * THOUSAND,
    checkUps: 5 * THOUSAND,
    homeLoan: 2 * LAKH,
    repairLoan: 30 * THOUSAND,
    houseLoss: 2 * LAKH,
    savingsInterest: 10 * THOUSAND,
    seniorInterest: 50 * THOUSAND,
    employerFunds: 750 * THOUSAND,
  },
  letOutAllowance: 300,
  gains: { shortTerm: 200, longTerm: 125, longTermExempt: 125 * THOUSAND },
  /** The most that tax on gains and dividends bears. Higher bands are tested on income without them. */
  surchargeCap: 150,
  cess: 40,
};

export type YearRules = typeof FY_2025_26;

/** A new Act with the same rates: only the section numbers and the HRA cities changed. */
const FY_2026_27: YearRules = {
  ...FY_2025_26,
  law: 'Income-tax Act, 2025',
  sections: {
    newRegime: 'section 202',
    rebate: 'section 156',
    perquisite: 'section 17',
    standardDeduction: 'section 19(1)',
    professionalTax: 'section 19(1)',
    hra: 'Schedule III, row 11',
    homeLoan: 'section 22',
    savings: 'section 123',
    ownNps: 'section 124(3)',
    employerNps: 'section 124(1)',
    health: 'section 126',
    educationLoan: 'section 129',
    savingsInterest: 'section 153',
    seniorInterest: 'section 153',
    shortTermGains: 'section 196',
    longTermGains: 'section 198',
    roundIncome: 'section 516',
    roundTax: 'section 516',
  },
  hra: { ...FY_2025_26.hra, cities: [...FY_2025_26.hra.cities, 'bengaluru', 'hyderabad', 'pune', 'ahmedabad'] },
};

const RULES: Record<TaxYear, YearRules> = { '2025-26': FY_2025_26, '2026-27': FY_2026_27 };

/** The law as it applies to one person in one regime. */
export interface Law {
  year: YearRules;
  regime: Regime;
  bands: readonly Band[];
}

export function lawFor(fy: TaxYear, name: 'new' | 'old', age: number): Law {
  const year = RULES[fy];
  const regime = year[name];
  const slabs = regime.slabs.find(({ fromAge }) => age >= fromAge);
  if (!slabs) throw new RangeError(`Not an age: ${age}`);
  return { year, regime, bands: slabs.bands };
}

/** One of a year's `sections`, in the user's language. */
export function cited(section: string): string {
  return section.replace(/^section (.+)/, (_, number: string) => t`section ${number}`);
}

export function under(label: string, section: string): string {
  return `${label} (${cited(section)})`;
}
