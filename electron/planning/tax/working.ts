import { rupees } from '../../../shared/money.ts';
import type { TaxInput, WorkingLine } from '../../../shared/tax.ts';
import type { Assessment } from './assessment.ts';
import { homeLoanClaim, type Claim } from './deductions.ts';
import { hraOf } from './hra.ts';
import { sumOf } from './income.ts';
import { inBand } from './liability.ts';
import { above, inPercent, share } from './paise.ts';

/** A line, or none for a zero. The note is worded only if it will be shown. */
function line(label: string, amountMinor = 0, explain?: () => string | undefined): WorkingLine[] {
  if (amountMinor === 0) return [];
  const note = explain?.();
  return [note ? { label, amountMinor, note } : { label, amountMinor }];
}

function total(label: string, amountMinor: number): WorkingLine {
  return { label, amountMinor, total: true };
}

function claimed(label: string, section: string, { paid, allowed }: Claim): WorkingLine[] {
  return line(`${label} (${section})`, -allowed, () =>
    paid > allowed ? `The part of ${rupees(paid)} that is allowed` : undefined,
  );
}

function grossIncome(input: TaxInput, { income, law: { year, regime } }: Assessment): WorkingLine[] {
  const { sections } = year;
  return [
    ...line('Gross salary or pension', input.grossSalaryMinor),
    ...line(
      `Employer’s contributions taxed as pay (${sections.perquisite})`,
      income.perquisite,
      () => `PF, NPS and superannuation above ${rupees(year.caps.employerFunds)}`,
    ),
    ...line(`HRA exemption (${sections.hra})`, -income.hraExemption, () => {
      const { received, rentOverShare, shareOfPay, cityRate } = hraOf(input, year);
      return `The least of HRA received (${rupees(received)}), rent less ${inPercent(year.hra.rentOver)} of basic pay (${rupees(rentOverShare)}) and ${inPercent(cityRate)} of basic pay (${rupees(shareOfPay)})`;
    }),
    ...line(`Standard deduction (${sections.standardDeduction})`, -income.standardDeduction),
    ...line(`Professional tax (${sections.professionalTax})`, -income.professionalTax),
    ...line('Rent received, less municipal tax', income.letOutValue),
    ...line(`${inPercent(year.letOutAllowance)} allowance on that rent`, -income.letOutAllowance),
    ...line(`Interest on let-out homes (${sections.homeLoan})`, -(input.letOutInterestMinor ?? 0)),
    ...(regime.allowsDeductions
      ? claimed('Interest on your own home', sections.homeLoan, homeLoanClaim(input, year))
      : []),
    ...line('House-property loss that cannot be used this year', income.lossNotSetOff, () =>
      regime.allowsDeductions
        ? `At most ${rupees(year.caps.houseLoss)} can be set against other income`
        : 'The new regime does not set it against other income',
    ),
    ...line('Other income', input.otherIncomeMinor),
    ...line('Savings account interest', input.savingsInterestMinor),
    ...line('Deposit interest', input.depositInterestMinor),
    ...line('Dividends', input.dividendsMinor),
    ...line('Short-term equity gains', input.equityStcgMinor),
    ...line('Long-term equity gains', input.equityLtcgMinor),
  ];
}

function deductions({ age }: TaxInput, { income, tax, law: { year } }: Assessment): WorkingLine[] {
  const { sections } = year;
  const { claims } = income;
  const lines = [
    ...claimed('Savings and life insurance', sections.savings, claims.savings),
    ...claimed('Your own NPS', sections.ownNps, claims.ownNps),
    ...claimed('Employer NPS', sections.employerNps, claims.employerNps),
    ...claimed('Health insurance', sections.health, claims.health),
    ...claimed('Parents’ health insurance', sections.health, claims.parentsHealth),
    ...claimed('Education-loan interest', sections.educationLoan, claims.educationLoan),
    ...claimed(
      'Bank interest',
      age >= year.seniorAge ? sections.seniorInterest : sections.savingsInterest,
      claims.interest,
    ),
  ];
  const unusable = lines.reduce((sum, { amountMinor }) => sum - amountMinor, 0) - income.deductions;
  return [
    ...lines,
    ...line('Deductions that cannot be used', unusable, () => 'They cannot exceed income, or reduce equity gains'),
    ...line(`Rounding to ₹10 (${sections.roundIncome})`, sumOf(tax.income) - sumOf(income.taxable)),
  ];
}

function taxAtRates({ tax: { income, base }, law: { year, bands } }: Assessment): WorkingLine[] {
  const { sections, gains } = year;
  const onGains = (rate: number, taxed: number, beforeBand: number): string =>
    `${inPercent(rate)} of ${rupees(taxed)}${beforeBand > taxed ? `, after ${rupees(beforeBand - taxed)} of unused zero-rate band` : ''}`;
  return [
    ...bands.flatMap(({ from, rate }, index) => {
      const part = inBand(income.slab, bands, index);
      return part === 0
        ? []
        : line(`${inPercent(rate)} on ${rupees(from)} to ${rupees(from + part)}`, share(part, rate));
    }),
    ...line(`Tax on short-term gains (${sections.shortTermGains})`, base.shortTermTax, () =>
      onGains(gains.shortTerm, base.shortTermTaxed, income.shortTerm),
    ),
    ...line(
      `Tax on long-term gains (${sections.longTermGains})`,
      base.longTermTax,
      () =>
        `${onGains(gains.longTerm, base.longTermTaxed, above(income.longTerm, gains.longTermExempt))}; the first ${rupees(gains.longTermExempt)} is untaxed`,
    ),
  ];
}

function adjustments({ tax, law: { year, regime } }: Assessment): WorkingLine[] {
  const { base, surcharge } = tax;
  const { sections, surchargeCap } = year;
  const partlyCapped = surcharge.beforeRelief < share(base.afterRebate, surcharge.rate);
  return [
    ...line(
      `${base.rebateIsRelief ? 'Rebate, as marginal relief' : 'Rebate'} (${sections.rebate})`,
      -base.rebate,
      () =>
        base.rebateIsRelief
          ? `Slab tax cannot exceed the income above ${rupees(regime.rebate.incomeLimit)}`
          : `For income up to ${rupees(regime.rebate.incomeLimit)}`,
    ),
    ...line(
      `Surcharge at ${inPercent(surcharge.rate)}`,
      surcharge.beforeRelief,
      () =>
        `For income above ${rupees(surcharge.threshold)}${partlyCapped ? `; ${inPercent(surchargeCap)} on the tax on gains and dividends` : ''}`,
    ),
    ...line(
      'Marginal relief on surcharge',
      -surcharge.relief,
      () => `The extra tax cannot exceed the income above ${rupees(surcharge.threshold)}`,
    ),
    ...line(`Health and education cess at ${inPercent(year.cess)}`, tax.cess),
    ...line(`Rounding to ₹10 (${sections.roundTax})`, tax.total - tax.beforeCess - tax.cess),
  ];
}

/** The lines add up to total income, and then from zero again to the tax. */
export function workingOf(input: TaxInput, assessment: Assessment): WorkingLine[] {
  const { income, tax } = assessment;
  const deducted = deductions(input, assessment);
  return [
    ...grossIncome(input, assessment),
    ...(deducted.length > 0 ? [total('Gross total income', income.grossTotal), ...deducted] : []),
    total('Total income', sumOf(tax.income)),
    ...taxAtRates(assessment),
    ...adjustments(assessment),
    total('Tax for the year', tax.total),
  ];
}
