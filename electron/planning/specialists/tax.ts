import type { Person } from '../../../shared/plan/earners.ts';
import type { TaxPart } from '../../../shared/plan/parts.ts';
import { fieldOf, MAX_TAX_AMOUNT_MINOR, taxYearOn, type TaxFigures, type TaxInput } from '../../../shared/plan/tax.ts';
import { toRupee } from '../arithmetic/growth.ts';
import { assessBoth } from '../tax/assessment.ts';
import { compareRegimes } from '../tax/compare.ts';
import { lawFor } from '../tax/rules.ts';

/** Freelance income with nothing from a payslip beside it is the person's income, and not an addition to it. */
function livesOnOtherIncome(given: TaxFigures): boolean {
  const { basicPlusDaMinor, hraReceivedMinor, employerNpsMinor, employerPfMinor, otherIncomeMinor } = given;
  return (
    Boolean(otherIncomeMinor) && ![basicPlusDaMinor, hraReceivedMinor, employerNpsMinor, employerPfMinor].some(Boolean)
  );
}

/** The least salary that leaves this much after the new regime's tax, which is what an employer deducts by default. */
export function grossFor(netMinor: number, { fy, age }: TaxInput): number {
  let grossSalaryMinor = Math.min(MAX_TAX_AMOUNT_MINOR, netMinor);
  for (;;) {
    const next = Math.min(MAX_TAX_AMOUNT_MINOR, netMinor + assessBoth({ fy, age, grossSalaryMinor }).new.tax.total);
    if (next <= grossSalaryMinor) return grossSalaryMinor;
    grossSalaryMinor = next;
  }
}

function leastTax(input: TaxInput): number {
  const both = assessBoth(input);
  return Math.min(both.new.tax.total, both.old.tax.total);
}

/** What was given, over what the pay implies, and then what was confirmed from the books. */
function yearOf({ age, epfMinor, npsMinor, tax }: Person, asOf: string): TaxInput {
  const figures: TaxFigures = tax ?? { fy: taxYearOn(asOf) };
  const { ownEpfMinor = 12 * epfMinor, other80cMinor = 0, confirmed = [], ...given } = figures;
  const paid80cMinor = Math.min(MAX_TAX_AMOUNT_MINOR, ownEpfMinor + other80cMinor);
  const year: TaxInput = {
    ...(paid80cMinor > 0 && { paid80cMinor }),
    ...(npsMinor > 0 && { ownNpsMinor: 12 * npsMinor }),
    ...given,
    age: given.age ?? age,
  };
  for (const claim of confirmed) {
    const field = fieldOf(claim);
    year[field] = Math.min(MAX_TAX_AMOUNT_MINOR, (year[field] ?? 0) + claim.amountMinor);
  }
  return year;
}

/** NPS beyond its own limit counts under 80C, up to a tenth of basic pay. Unless given, that is half the salary. */
function withNpsUnder80c(input: TaxInput): TaxInput {
  const { fy, age, ownNpsMinor = 0, paid80cMinor = 0, grossSalaryMinor = 0 } = input;
  const { caps } = lawFor(fy, 'old', age).year;
  const mostMinor = toRupee((input.basicPlusDaMinor ?? grossSalaryMinor / 2) / 10, Math.floor);
  const movedMinor = Math.min(ownNpsMinor - caps.ownNps, caps.savings - paid80cMinor, mostMinor);
  return movedMinor > 0
    ? { ...input, ownNpsMinor: ownNpsMinor - movedMinor, paid80cMinor: paid80cMinor + movedMinor }
    : input;
}

/** One earner's tax. The default year is the latest that has begun. */
export function adviseOnTax(person: Person, asOf: string): TaxPart {
  const { name, tax: given, bonusMinor, epfMinor, npsMinor } = person;
  const year = yearOf(person, asOf);
  const stated = person.grossSalaryMinor === null ? undefined : person.grossSalaryMinor + bonusMinor;
  const salaryMinor = given?.grossSalaryMinor ?? stated ?? (given && livesOnOtherIncome(given) ? 0 : undefined);
  const netMinor = 12 * (person.takeHomeMinor + epfMinor + npsMinor) + bonusMinor;
  const grossSalaryMinor = Math.min(MAX_TAX_AMOUNT_MINOR, salaryMinor ?? grossFor(netMinor, year));
  const input = withNpsUnder80c({ ...year, grossSalaryMinor });
  const onBonus =
    stated === undefined
      ? 0
      : leastTax(input) - leastTax({ ...input, grossSalaryMinor: Math.max(0, grossSalaryMinor - bonusMinor) });
  return {
    name,
    estimated: salaryMinor === undefined,
    input,
    comparison: compareRegimes(input),
    bonusAfterTaxMinor: toRupee(Math.max(0, bonusMinor - onBonus)),
  };
}
