import type { Household } from '../../../shared/plan/inputs.ts';
import type { TaxPart } from '../../../shared/plan/parts.ts';
import { monthAfter } from '../../../shared/plan/wording.ts';
import { TAX_YEARS, type TaxInput } from '../../../shared/tax.ts';
import { compareRegimes } from '../tax/compare.ts';

interface Slice extends Pick<Household, 'age' | 'incomeMinor'> {
  asOf: string;
  given: TaxInput | null;
}

/** Until a gross salary is given, twelve months' income stands in for it. The default year is the latest that has begun. */
export function adviseOnTax({ age, incomeMinor, asOf, given }: Slice): TaxPart {
  const aprilOf = monthAfter(asOf, -3).slice(0, 4);
  const fy = TAX_YEARS.findLast((year) => year.slice(0, 4) <= aprilOf) ?? TAX_YEARS[0];
  const input = { fy, ...given, grossSalaryMinor: given?.grossSalaryMinor ?? 12 * incomeMinor, age };
  return { estimated: given?.grossSalaryMinor === undefined, input, comparison: compareRegimes(input) };
}
