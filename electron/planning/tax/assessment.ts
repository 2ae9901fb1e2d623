import type { TaxInput } from '../../../shared/plan/tax.ts';
import { incomeOf, type TaxIncome } from './income.ts';
import { liabilityOn, type Liability } from './liability.ts';
import { lawFor, type Law } from './rules.ts';

/** One regime's figures, without words: cheap enough to repeat for every what-if. */
export interface Assessment {
  law: Law;
  income: TaxIncome;
  tax: Liability;
}

export type Assessments = Record<'new' | 'old', Assessment>;

function assess(input: TaxInput, regime: keyof Assessments): Assessment {
  const law = lawFor(input.fy, regime, input.age);
  const income = incomeOf(input, law);
  return { law, income, tax: liabilityOn(income.taxable, law) };
}

export function assessBoth(input: TaxInput): Assessments {
  return { new: assess(input, 'new'), old: assess(input, 'old') };
}
