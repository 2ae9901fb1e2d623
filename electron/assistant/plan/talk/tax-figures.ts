// The figures of a question about tax, laid over a person's saved ones, and said back.
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import type { TaxAmountKey, TaxInput } from '../../../../shared/plan/tax.ts';
import { grossFor } from '../../../planning/specialists/tax.ts';
import { lawFor } from '../../../planning/tax/rules.ts';
import { isIncome, isPay, type StatedTaxFigures } from '../../reading/tax/stated.ts';
import type { Item } from '../../reading/vocabulary/tax.ts';

/** The one deduction that the old regime allows in full, and so the place for a total that is given as allowed. */
const UNCAPPED = 'educationLoanInterestMinor';

const FIELDS: Partial<Record<Item, TaxAmountKey>> = {
  salary: 'grossSalaryMinor',
  ctc: 'grossSalaryMinor',
  pension: 'grossSalaryMinor',
  takeHome: 'grossSalaryMinor',
  bonus: 'grossSalaryMinor',
  basic: 'basicPlusDaMinor',
  freelance: 'otherIncomeMinor',
  depositInterest: 'depositInterestMinor',
  savingsInterest: 'savingsInterestMinor',
  dividends: 'dividendsMinor',
  longGains: 'equityLtcgMinor',
  shortGains: 'equityStcgMinor',
  rentReceived: 'letOutRentMinor',
  rent: 'rentPaidMinor',
  hra: 'hraReceivedMinor',
  hraExempt: UNCAPPED,
  savings: 'paid80cMinor',
  nps: 'ownNpsMinor',
  employerNps: 'employerNpsMinor',
  health: 'healthPremiumMinor',
  parentsHealth: 'parentsHealthPremiumMinor',
  homeLoan: 'homeLoanInterestMinor',
  educationLoan: UNCAPPED,
  professionalTax: 'professionalTaxMinor',
  deductions: UNCAPPED,
};

const INCOME_FIELDS = new Set<string>(
  (Object.keys(FIELDS) as Item[]).flatMap((item) =>
    isIncome(item) || item === 'savingsInterest' ? (FIELDS[item] ?? []) : [],
  ),
);

/** Each figure that is stated replaces the saved one. A total of deductions replaces them all. */
export function overlaid(
  saved: TaxInput,
  { amounts, age = saved.age, city, noDeductions }: StatedTaxFigures,
): TaxInput {
  const { fy } = saved;
  const has = (wanted: Item): boolean => amounts.some(({ item }) => item === wanted);
  const kept = Object.entries(saved).filter(([key]) => !(noDeductions ?? has('deductions')) || INCOME_FIELDS.has(key));
  const input: TaxInput = { ...Object.fromEntries(kept), fy, age, ...(city && { city }) };
  const { caps, seniorAge } = lawFor(fy, 'old', age).year;
  const full: Partial<Record<Item, number>> = {
    savings: caps.savings,
    nps: caps.ownNps,
    health: age >= seniorAge ? caps.seniorHealth : caps.health,
    homeLoan: caps.homeLoan,
  };
  const isPayStated = amounts.some(({ item }) => isPay(item));
  const given: Partial<Record<TaxAmountKey, number>> =
    isPayStated || !has('bonus') ? {} : { grossSalaryMinor: saved.grossSalaryMinor ?? 0 };
  for (const { item, minor } of amounts) {
    // With no rent to work it out from, an HRA is the exemption that is claimed.
    const isExempt = item === 'hra' && !has('rent') && !input.rentPaidMinor;
    const isAllowed = item === 'employerNps' && !has('basic') && !input.basicPlusDaMinor;
    const field = isExempt ? UNCAPPED : isAllowed ? 'employerNpsAllowedMinor' : FIELDS[item];
    const sum = item === 'takeHome' ? grossFor(minor, input) : minor === Infinity ? (full[item] ?? 0) : minor;
    if (field) given[field] = (given[field] ?? 0) + sum;
  }
  return { ...input, ...given };
}

export function inWords(input: TaxInput, { amounts }: StatedTaxFigures): string {
  const has = (...wanted: Item[]): boolean => amounts.some(({ item }) => wanted.includes(item));
  const part = (key: TaxAmountKey, word: (sum: string) => string): string[] => {
    const minor = input[key];
    if (!minor) return [];
    const [own, second] = amounts.filter(({ item }) => FIELDS[item] === key);
    const isMonthly = own?.monthly !== undefined && !second && own.minor === minor;
    return [word(isMonthly ? t`${rupees(minor)} (${rupees(minor / 12)} a month)` : rupees(minor))];
  };
  const incomes = [
    ...part('grossSalaryMinor', (sum) => (has('pension') ? t`a pension of ${sum}` : t`a gross salary of ${sum}`)),
    ...part('basicPlusDaMinor', (sum) => t`basic pay of ${sum}`),
    ...part('otherIncomeMinor', (sum) => t`other income of ${sum}`),
    ...part('savingsInterestMinor', (sum) => t`savings interest of ${sum}`),
    ...part('depositInterestMinor', (sum) => t`deposit interest of ${sum}`),
    ...part('dividendsMinor', (sum) => t`dividends of ${sum}`),
    ...part('equityStcgMinor', (sum) => t`short-term equity gains of ${sum}`),
    ...part('equityLtcgMinor', (sum) => t`long-term equity gains of ${sum}`),
    ...part('letOutRentMinor', (sum) => t`rent received of ${sum}`),
  ];
  const deductions = [
    ...part('hraReceivedMinor', (sum) => t`HRA of ${sum}`),
    ...part('rentPaidMinor', (sum) => t`rent paid of ${sum}`),
    ...part('paid80cMinor', (sum) => t`${sum} under 80C`),
    ...part('ownNpsMinor', (sum) => t`${sum} in NPS`),
    ...(['employerNpsMinor', 'employerNpsAllowedMinor'] as const).flatMap((key) =>
      part(key, (sum) => t`employer NPS of ${sum}`),
    ),
    ...part('healthPremiumMinor', (sum) => t`health premiums of ${sum}`),
    ...part('parentsHealthPremiumMinor', (sum) => t`parents’ health premiums of ${sum}`),
    ...(['checkUpsMinor', 'medicalBillsMinor', 'parentsCheckUpsMinor', 'parentsMedicalBillsMinor'] as const).flatMap(
      (key) => part(key, (sum) => t`medical costs of ${sum}`),
    ),
    ...(['homeLoanInterestMinor', 'letOutInterestMinor'] as const).flatMap((key) =>
      part(key, (sum) => t`home-loan interest of ${sum}`),
    ),
    ...part('professionalTaxMinor', (sum) => t`professional tax of ${sum}`),
    ...part(UNCAPPED, (sum) =>
      has('deductions', 'hraExempt') || (has('hra') && !input.rentPaidMinor)
        ? t`${sum} of deductions or exempt HRA, taken as allowed in full`
        : t`education-loan interest of ${sum}`,
    ),
  ];
  return [
    ...(incomes.length > 0 ? incomes : [t`no income`]),
    ...(deductions.length > 0 ? deductions : [t`no deductions claimed`]),
  ].join('; ');
}
