import { monthAfter } from '../../../shared/dates.ts';
import type { Household } from '../../../shared/plan/inputs.ts';
import type { TaxPart } from '../../../shared/plan/parts.ts';
import { TAX_YEARS, type TaxInput } from '../../../shared/tax.ts';
import { compareRegimes } from '../tax/compare.ts';

interface Slice extends Pick<Household, 'age' | 'incomeMinor'> {
  asOf: string;
  given: TaxInput | null;
}

/** Freelance income with nothing from a payslip beside it is the household's income, and not an addition to it. */
function livesOnOtherIncome(given: TaxInput): boolean {
  const { basicPlusDaMinor, hraReceivedMinor, employerNpsMinor, employerPfMinor, otherIncomeMinor } = given;
  return (
    Boolean(otherIncomeMinor) && ![basicPlusDaMinor, hraReceivedMinor, employerNpsMinor, employerPfMinor].some(Boolean)
  );
}

/** Until a yearly income is given, twelve months' income stands in as salary. The default year is the latest that has begun. */
export function adviseOnTax({ age, incomeMinor, asOf, given }: Slice): TaxPart {
  const aprilOf = monthAfter(asOf, -3).slice(0, 4);
  const fy = TAX_YEARS.findLast((year) => year.slice(0, 4) <= aprilOf) ?? TAX_YEARS[0];
  const salaryMinor = given?.grossSalaryMinor ?? (given && livesOnOtherIncome(given) ? 0 : undefined);
  const input = { fy, ...given, grossSalaryMinor: salaryMinor ?? 12 * incomeMinor, age };
  return { estimated: salaryMinor === undefined, input, comparison: compareRegimes(input) };
}
