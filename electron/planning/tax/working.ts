import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { TaxInput, WorkingLine } from '../../../shared/plan/tax.ts';
import type { Assessment } from './assessment.ts';
import { homeLoanClaim, type DeductionClaim } from './deductions.ts';
import { hraOf } from './hra.ts';
import { sumOf } from './income.ts';
import { inBand } from './liability.ts';
import { above, inPercent, share } from './paise.ts';
import { under } from './rules.ts';

/** A line, or none for a zero. The note is worded only if it will be shown. */
function line(label: string, amountMinor = 0, explain?: () => string | undefined): WorkingLine[] {
  if (amountMinor === 0) return [];
  const note = explain?.();
  return [note ? { label, amountMinor, note } : { label, amountMinor }];
}

function total(label: string, amountMinor: number): WorkingLine {
  return { label, amountMinor, total: true };
}

function claimed(label: string, section: string, { paid, allowed }: DeductionClaim): WorkingLine[] {
  return line(under(label, section), -allowed, () =>
    paid > allowed ? t`The part of ${rupees(paid)} that is allowed` : undefined,
  );
}

function grossIncome(input: TaxInput, { income, law: { year, regime } }: Assessment): WorkingLine[] {
  const { sections } = year;
  return [
    ...line(t`Gross salary or pension`, input.grossSalaryMinor),
    ...line(
      under(t`Employer’s contributions taxed as pay`, sections.perquisite),
      income.perquisite,
      () => t`PF, NPS and superannuation above ${rupees(year.caps.employerFunds)}`,
    ),
    ...line(under(t`HRA exemption`, sections.hra), -income.hraExemption, () => {
      const { received, rentOverShare, shareOfPay, cityRate } = hraOf(input, year);
      return t`The least of HRA received (${rupees(received)}), rent less ${inPercent(year.hra.rentOver)} of basic pay (${rupees(rentOverShare)}) and ${inPercent(cityRate)} of basic pay (${rupees(shareOfPay)})`;
    }),
    ...line(under(t`Standard deduction`, sections.standardDeduction), -income.standardDeduction),
    ...line(under(t`Professional tax`, sections.professionalTax), -income.professionalTax),
    ...line(t`Rent received, less municipal tax`, income.letOutValue),
    ...line(t`${inPercent(year.letOutAllowance)} allowance on that rent`, -income.letOutAllowance),
    ...line(under(t`Interest on let-out homes`, sections.homeLoan), -(input.letOutInterestMinor ?? 0)),
    ...(regime.allowsDeductions
      ? claimed(t`Interest on your own home`, sections.homeLoan, homeLoanClaim(input, year))
      : []),
    ...line(t`House-property loss that cannot be used this year`, income.lossNotSetOff, () =>
      regime.allowsDeductions
        ? t`At most ${rupees(year.caps.houseLoss)} can be set against other income`
        : t`The new regime does not set it against other income`,
    ),
    ...line(t`Other income`, input.otherIncomeMinor),
    ...line(t`Savings account interest`, input.savingsInterestMinor),
    ...line(t`Deposit interest`, input.depositInterestMinor),
    ...line(t`Dividends`, input.dividendsMinor),
    ...line(t`Short-term equity gains`, input.equityStcgMinor),
    ...line(t`Long-term equity gains`, input.equityLtcgMinor),
  ];
}

function deductions({ age }: TaxInput, { income, tax, law: { year } }: Assessment): WorkingLine[] {
  const { sections } = year;
  const { claims } = income;
  const lines = [
    ...claimed(t`Savings and life insurance`, sections.savings, claims.savings),
    ...claimed(t`Your own NPS`, sections.ownNps, claims.ownNps),
    ...claimed(t`Employer NPS`, sections.employerNps, claims.employerNps),
    ...claimed(t`Health insurance`, sections.health, claims.health),
    ...claimed(t`Parents’ health insurance`, sections.health, claims.parentsHealth),
    ...claimed(t`Education-loan interest`, sections.educationLoan, claims.educationLoan),
    ...claimed(
      t`Bank interest`,
      age >= year.seniorAge ? sections.seniorInterest : sections.savingsInterest,
      claims.interest,
    ),
  ];
  const unusable = lines.reduce((sum, { amountMinor }) => sum - amountMinor, 0) - income.deductions;
  return [
    ...lines,
    ...line(t`Deductions that cannot be used`, unusable, () => t`They cannot exceed income, or reduce equity gains`),
    ...line(under(t`Rounding to ₹10`, sections.roundIncome), sumOf(tax.income) - sumOf(income.taxable)),
  ];
}

function taxAtRates({ tax: { income, base }, law: { year, bands } }: Assessment): WorkingLine[] {
  const { sections, gains } = year;
  const onGains = (rate: number, taxed: number, beforeBand: number): string =>
    beforeBand > taxed
      ? t`${inPercent(rate)} of ${rupees(taxed)}, after ${rupees(beforeBand - taxed)} of unused zero-rate band`
      : t`${inPercent(rate)} of ${rupees(taxed)}`;
  return [
    ...bands.flatMap(({ from, rate }, index) => {
      const part = inBand(income.slab, bands, index);
      return part === 0
        ? []
        : line(t`${inPercent(rate)} on ${rupees(from)} to ${rupees(from + part)}`, share(part, rate));
    }),
    ...line(under(t`Tax on short-term gains`, sections.shortTermGains), base.shortTermTax, () =>
      onGains(gains.shortTerm, base.shortTermTaxed, income.shortTerm),
    ),
    ...line(
      under(t`Tax on long-term gains`, sections.longTermGains),
      base.longTermTax,
      () =>
        t`${onGains(gains.longTerm, base.longTermTaxed, above(income.longTerm, gains.longTermExempt))}; the first ${rupees(gains.longTermExempt)} is untaxed`,
    ),
  ];
}

function adjustments({ tax, law: { year, regime } }: Assessment): WorkingLine[] {
  const { base, surcharge } = tax;
  const { sections, surchargeCap } = year;
  const partlyCapped = surcharge.beforeRelief < share(base.afterRebate, surcharge.rate);
  return [
    ...line(
      under(base.rebateIsRelief ? t`Rebate, as marginal relief` : t`Rebate`, sections.rebate),
      -base.rebate,
      () =>
        base.rebateIsRelief
          ? t`Slab tax cannot exceed the income above ${rupees(regime.rebate.incomeLimit)}`
          : t`For income up to ${rupees(regime.rebate.incomeLimit)}`,
    ),
    ...line(t`Surcharge at ${inPercent(surcharge.rate)}`, surcharge.beforeRelief, () =>
      partlyCapped
        ? t`For income above ${rupees(surcharge.threshold)}; ${inPercent(surchargeCap)} on the tax on gains and dividends`
        : t`For income above ${rupees(surcharge.threshold)}`,
    ),
    ...line(
      t`Marginal relief on surcharge`,
      -surcharge.relief,
      () => t`The extra tax cannot exceed the income above ${rupees(surcharge.threshold)}`,
    ),
    ...line(t`Health and education cess at ${inPercent(year.cess)}`, tax.cess),
    ...line(under(t`Rounding to ₹10`, sections.roundTax), tax.total - tax.beforeCess - tax.cess),
  ];
}

/** The lines add up to total income, and then from zero again to the tax. */
export function workingOf(input: TaxInput, assessment: Assessment): WorkingLine[] {
  const { income, tax } = assessment;
  const deducted = deductions(input, assessment);
  return [
    ...grossIncome(input, assessment),
    ...(deducted.length > 0 ? [total(t`Gross total income`, income.grossTotal), ...deducted] : []),
    total(t`Total income`, sumOf(tax.income)),
    ...taxAtRates(assessment),
    ...adjustments(assessment),
    total(t`Tax for the year`, tax.total),
  ];
}
