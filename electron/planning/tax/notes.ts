import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { TaxInput } from '../../../shared/plan/tax.ts';
import type { Assessment, Assessments } from './assessment.ts';
import { employerNpsLimit } from './deductions.ts';
import { hraOf } from './hra.ts';
import { liabilityOn } from './liability.ts';
import { inPercent } from './paise.ts';
import { cited, type Regime } from './rules.ts';

type Note = string | false;

function taxIf({ income, law }: Assessment, reading: Partial<Regime['rebate']>): number {
  const regime = { ...law.regime, rebate: { ...law.regime.rebate, ...reading } };
  return liabilityOn(income.taxable, { ...law, regime }).total;
}

/** Only where the other reading would change this person's tax, and then with that figure. */
function disputes(both: Assessments): Note[] {
  const gainsCounted = taxIf(both.new, { limitCountsGains: true });
  const gainsBarred = taxIf(both.old, { coversShortTermGains: false });
  const taxes = [both.new.tax, both.old.tax];
  const { surchargeCap } = both.new.law.year;
  return [
    gainsCounted !== both.new.tax.total &&
      t`Disputed: whether equity gains count towards the new regime’s ${rupees(both.new.law.regime.rebate.incomeLimit)} rebate limit. This follows the tax department’s guidance, as reported, and leaves them out. If they count, the new regime’s tax is ${rupees(gainsCounted)}.`,
    gainsBarred !== both.old.tax.total &&
      t`Disputed: whether the old regime’s rebate covers tax on short-term equity gains. The Act has no bar and FinPilot knows of no guidance from the tax department that sets one, so it is allowed here. If it is barred, the old regime’s tax is ${rupees(gainsBarred)}.`,
    taxes.some(({ surcharge, income }) => surcharge.relief > 0 && income.shortTerm + income.longTerm > 0) &&
      t`Unsettled: how marginal relief on surcharge treats gains. Here the income above the threshold is taken from slab income first.`,
    taxes.some(({ surcharge, income }) => surcharge.rate > surchargeCap && income.dividends > 0) &&
      t`Assumed: dividends bear their proportion of the slab tax, and the surcharge on that part is ${inPercent(surchargeCap)}.`,
  ];
}

/** Figures that were given but could not count as the user may expect. */
function doubts(input: TaxInput, { old }: Assessments): Note[] {
  const {
    grossSalaryMinor: salary = 0,
    basicPlusDaMinor: pay = 0,
    hraReceivedMinor: received = 0,
    rentPaidMinor: rent = 0,
  } = input;
  const { employerNpsMinor: nps = 0, employerNpsAllowedMinor: npsAllowed = 0 } = input;
  const { year } = old.law;
  const hra = hraOf(input, year);
  const npsLimit = employerNpsLimit(input, old.law);
  const familySenior = input.age >= year.seniorAge || Boolean(input.spouseSenior);
  return [
    pay + received + (nps || npsAllowed) > salary &&
      t`Basic pay, HRA and employer NPS add up to more than the gross salary, which should include them. Check these figures.`,
    received > 0 &&
      rent > 0 &&
      pay === 0 &&
      t`No HRA exemption was given, because it depends on basic pay, which is missing.`,
    rent > 0 &&
      received === 0 &&
      t`Rent was not deducted, because no HRA was received. A separate deduction for such rent is not worked out here.`,
    hra.cityRate < year.hra.inCities &&
      hra.exempt > 0 &&
      hra.exempt === hra.shareOfPay &&
      (input.city?.trim()
        ? t`The HRA exemption is held to ${inPercent(hra.cityRate)} of basic pay, because the city given is not one that gets ${inPercent(year.hra.inCities)} this year.`
        : t`The HRA exemption is held to ${inPercent(hra.cityRate)} of basic pay, because no city was given; the largest get ${inPercent(year.hra.inCities)} this year.`),
    nps > 0 && pay === 0 && t`Employer NPS was not deducted, because its limit depends on basic pay, which is missing.`,
    nps === 0 &&
      npsAllowed > npsLimit &&
      (pay > 0
        ? t`Employer NPS was deducted as given in both regimes, though on this basic pay the old regime allows only ${rupees(npsLimit)}.`
        : t`Employer NPS was deducted as given in both regimes, without checking its limit, which is a share of basic pay.`),
    ((Boolean(input.medicalBillsMinor) && !familySenior) ||
      (Boolean(input.parentsMedicalBillsMinor) && !input.parentsSenior)) &&
      t`Medical bills were left out for anyone not marked as ${year.seniorAge} or over.`,
  ];
}

/** The notes that are about this person's figures. */
export function cautionsOn(input: TaxInput, both: Assessments): string[] {
  return [
    ...disputes(both),
    ...doubts(input, both),
    Boolean(input.otherIncomeMinor) &&
      both.old.tax.total < both.new.tax.total &&
      t`If the other income is from a business or profession, choosing the old regime carries forward, and can be withdrawn only once.`,
  ].filter((note) => note !== false);
}

export function notesOn(input: TaxInput, both: Assessments): string[] {
  const { law, sections } = both.new.law.year;
  return [
    ...cautionsOn(input, both),
    t`For a resident individual under the ${law}, where the new regime (${cited(sections.newRegime)}) is the default. Tax already deducted or paid is not subtracted.`,
    t`This is an estimate, not tax advice. Ask a chartered accountant (CA) before you choose a regime or file a return.`,
  ];
}
