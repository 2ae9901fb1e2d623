import type { TaxComparison, TaxInput } from '../../../shared/plan/tax.ts';
import { assessBoth, type Assessment } from './assessment.ts';
import { breakEvenOf } from './break-even.ts';
import { sumOf } from './income.ts';
import { notesOn } from './notes.ts';
import { roomOf } from './room.ts';
import { workingOf } from './working.ts';

function stagesOf(input: TaxInput, assessment: Assessment): TaxComparison['new'] {
  const { income, tax } = assessment;
  const { base, surcharge } = tax;
  return {
    totalMinor: tax.total,
    hraExemptionMinor: income.hraExemption,
    grossTotalIncomeMinor: income.grossTotal,
    deductionsMinor: income.deductions,
    totalIncomeMinor: sumOf(tax.income),
    slabTaxMinor: base.slabTax,
    capitalGainsTaxMinor: base.shortTermTax + base.longTermTax,
    rebateMinor: base.rebate,
    surchargeBeforeReliefMinor: surcharge.beforeRelief,
    surchargeReliefMinor: surcharge.relief,
    surchargeMinor: surcharge.beforeRelief - surcharge.relief,
    taxBeforeCessMinor: tax.beforeCess,
    cessMinor: tax.cess,
    working: workingOf(input, assessment),
  };
}

/** One person's income tax under both regimes, with the working and what would change the answer. */
export function compareRegimes(input: TaxInput): TaxComparison {
  const both = assessBoth(input);
  return {
    fy: input.fy,
    new: stagesOf(input, both.new),
    old: stagesOf(input, both.old),
    better: both.old.tax.total < both.new.tax.total ? 'old' : 'new',
    savingMinor: Math.abs(both.old.tax.total - both.new.tax.total),
    breakEven: breakEvenOf(both, input.dividendsMinor ?? 0),
    room: roomOf(input, both),
    notes: notesOn(input, both),
  };
}
