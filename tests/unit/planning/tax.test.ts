import { describe, expect, test } from 'vitest';
import { compareRegimes } from '../../../electron/planning/tax/compare.ts';
import { taxFields, taxFiguresSchema, type TaxComparison, type TaxInput } from '../../../shared/plan/tax.ts';

const rs = (rupees: number): number => Math.round(rupees * 100);
const lakh = (count: number): number => rs(count * 100_000);

function tax(input: Partial<TaxInput>): TaxComparison {
  return compareRegimes({ fy: '2025-26', age: 40, ...input });
}

function room(input: Partial<TaxInput>, id: string) {
  return tax(input).room.find((each) => each.id === id);
}

describe('slabs, rebate, surcharge and cess', () => {
  test.each([
    ['new', 40, 0, 0],
    ['new', 40, 1_200_000, 0],
    ['new', 40, 1_200_004.99, 0],
    ['new', 40, 1_200_005, 10],
    ['new', 40, 1_210_000, 10_400],
    ['new', 40, 1_270_590, 73_410],
    ['new', 85, 2_400_000, 312_000],
    ['new', 40, 10_150_000, 3_107_520],
    ['new', 40, 60_000_000, 22_854_000],
    ['old', 40, 500_000, 0],
    ['old', 40, 500_010, 13_000],
    ['old', 40, 503_200, 13_670],
    ['old', 59, 1_000_000, 117_000],
    ['old', 60, 1_000_000, 114_400],
    ['old', 79, 1_000_000, 114_400],
    ['old', 80, 1_000_000, 104_000],
    ['old', 40, 5_000_000, 1_365_000],
    ['old', 40, 5_100_000, 1_469_000],
    ['old', 40, 10_000_000, 3_217_500],
    ['old', 40, 20_261_550, 7_223_760],
    ['old', 40, 50_100_000, 19_360_250],
    ['old', 40, 60_000_000, 25_379_250],
  ] as const)('the %s regime at age %d taxes ₹%d at ₹%d in both years', (regime, age, income, total) => {
    for (const fy of ['2025-26', '2026-27'] as const)
      expect(tax({ fy, age, otherIncomeMinor: rs(income) })[regime].totalMinor).toBe(rs(total));
  });

  test('the cheaper regime is named, and the new one on a tie', () => {
    expect(tax({ grossSalaryMinor: lakh(12.85) })).toMatchObject({ better: 'new', savingMinor: rs(179_920) });
    expect(tax({ grossSalaryMinor: lakh(4) })).toMatchObject({ better: 'new', savingMinor: 0 });
    expect(tax({ grossSalaryMinor: lakh(20), educationLoanInterestMinor: lakh(9.5) })).toMatchObject({
      better: 'old',
      savingMinor: rs(75_400),
    });
  });

  test('the working cites the Act of its year', () => {
    const input = { grossSalaryMinor: lakh(6), paid80cMinor: lakh(1) };
    const labels = (fy: TaxInput['fy']) =>
      tax({ fy, ...input })
        .old.working.map(({ label }) => label)
        .join('\n');
    expect(labels('2025-26')).toMatch(/section 16\(ia\).*section 80C.*section 87A/s);
    expect(labels('2026-27')).toMatch(/section 19\(1\).*section 123.*section 156/s);
  });
});

describe('what is taken off a salary of ₹30 lakh, besides the standard deduction', () => {
  const rent = { basicPlusDaMinor: lakh(10), hraReceivedMinor: lakh(6), rentPaidMinor: lakh(7) };
  const nps = { basicPlusDaMinor: lakh(10), employerNpsMinor: lakh(2) };
  const interest = { savingsInterestMinor: rs(8000), depositInterestMinor: rs(60_000) };

  test.each<[string, Partial<TaxInput>, number, number]>([
    ['HRA in a large city', { ...rent, city: ' Andheri, BOMBAY 400053' }, 500_000, 0],
    ['HRA in a city with a similar name', { ...rent, city: 'Navi Mumbai' }, 400_000, 0],
    ['HRA in Bengaluru in 2025-26', { ...rent, city: 'Bangalore' }, 400_000, 0],
    ['HRA in Bengaluru in 2026-27', { ...rent, city: 'Bangalore', fy: '2026-27' }, 500_000, 0],
    ['HRA held to the rent', { ...rent, rentPaidMinor: lakh(3) }, 200_000, 0],
    ['HRA held to what was received', { ...rent, hraReceivedMinor: lakh(1) }, 100_000, 0],
    ['HRA with little rent', { ...rent, rentPaidMinor: lakh(0.5) }, 0, 0],
    ['professional tax', { professionalTaxMinor: rs(2500) }, 2500, 0],
    ['80C and own NPS', { paid80cMinor: lakh(2), ownNpsMinor: lakh(1) }, 200_000, 0],
    ['employer NPS', nps, 100_000, 140_000],
    ['government NPS', { ...nps, governmentEmployer: true }, 140_000, 140_000],
    ['employer NPS given as allowed', { employerNpsAllowedMinor: lakh(1) }, 100_000, 100_000],
    ['employer funds above ₹7.5 lakh', { ...nps, employerPfMinor: lakh(7) }, 50_000, 50_000],
    ['health premiums', { healthPremiumMinor: lakh(1), parentsHealthPremiumMinor: lakh(1) }, 50_000, 0],
    ['a senior’s premium', { age: 60, healthPremiumMinor: lakh(1) }, 50_000, 0],
    ['a senior spouse’s bills', { spouseSenior: true, medicalBillsMinor: rs(40_000) }, 40_000, 0],
    ['senior parents’ bills', { parentsSenior: true, parentsMedicalBillsMinor: lakh(1) }, 50_000, 0],
    ['younger people’s bills', { medicalBillsMinor: lakh(1), parentsMedicalBillsMinor: lakh(1) }, 0, 0],
    ['check-ups, one limit for all', { checkUpsMinor: rs(4000), parentsCheckUpsMinor: rs(4000) }, 5000, 0],
    [
      'check-ups where there is room',
      { healthPremiumMinor: rs(25_000), checkUpsMinor: rs(5000), parentsCheckUpsMinor: rs(5000) },
      30_000,
      0,
    ],
    ['education-loan interest', { educationLoanInterestMinor: lakh(4) }, 400_000, 0],
    ['savings interest under 60', interest, 8000 - 68_000, -68_000],
    ['savings interest over its cap', { savingsInterestMinor: rs(15_000) }, -5000, -15_000],
    ['all bank interest from 60', { ...interest, age: 60 }, 50_000 - 68_000, -68_000],
    ['own-home interest', { homeLoanInterestMinor: lakh(3) }, 200_000, 0],
    ['a repair loan', { homeLoanInterestMinor: lakh(3), homeLoanRepairOrLate: true }, 30_000, 0],
    [
      'a let-out profit',
      { letOutRentMinor: lakh(3.2), municipalTaxMinor: lakh(0.2), letOutInterestMinor: lakh(1) },
      -110_000,
      -110_000,
    ],
    ['one loss limit for all homes', { letOutInterestMinor: lakh(1.5), homeLoanInterestMinor: lakh(1.5) }, 200_000, 0],
  ])('%s', (_name, input, inOld, inNew) => {
    const result = tax({ grossSalaryMinor: lakh(30), ...input });
    expect(lakh(29.5) - result.old.totalIncomeMinor).toBe(rs(inOld));
    expect(lakh(29.25) - result.new.totalIncomeMinor).toBe(rs(inNew));
  });
});

test('the standard deduction is no more than the salary', () => {
  expect(tax({ grossSalaryMinor: rs(30_000), otherIncomeMinor: lakh(9) }).new.totalIncomeMinor).toBe(lakh(9));
});

describe('equity gains', () => {
  test('the unused zero band goes to short-term gains first, then to long-term', () => {
    const { old, new: fresh } = tax({ otherIncomeMinor: lakh(1), equityStcgMinor: lakh(2), equityLtcgMinor: lakh(5) });
    expect(old.capitalGainsTaxMinor).toBe(rs(10_000 + 46_875));
    expect(fresh.capitalGainsTaxMinor).toBe(rs(34_375));
  });

  test('deductions cannot reduce them, but a house-property loss can', () => {
    expect(tax({ equityStcgMinor: lakh(9), paid80cMinor: lakh(1) }).old.totalIncomeMinor).toBe(lakh(9));
    expect(tax({ equityStcgMinor: lakh(9), homeLoanInterestMinor: lakh(1) }).old.totalIncomeMinor).toBe(lakh(8));
  });

  test('they stay out of the new rebate limit, and the note gives the other reading', () => {
    const result = tax({ grossSalaryMinor: lakh(10), equityLtcgMinor: lakh(3), equityStcgMinor: lakh(1) });
    expect([result.new.totalMinor, result.old.totalMinor]).toEqual([rs(43_550), rs(150_150)]);
    expect(result.notes[0]).toMatch(/^Disputed.*department’s guidance.*₹77,350/);
    expect(tax({ grossSalaryMinor: lakh(30), equityLtcgMinor: lakh(3) }).notes.join()).not.toContain('Disputed');
  });

  test('the old rebate covers short-term gains, with a note, and never long-term', () => {
    const short = tax({ otherIncomeMinor: lakh(2.5), equityStcgMinor: lakh(0.5) });
    expect(short.old.totalMinor).toBe(0);
    expect(short.notes[0]).toMatch(/^Disputed.*₹10,400/);
    expect(tax({ otherIncomeMinor: lakh(2.5), equityLtcgMinor: lakh(2.25) }).old.totalMinor).toBe(rs(13_000));
  });

  test('they and dividends bear at most 15% surcharge, and cannot lift the rest past it', () => {
    expect(tax({ otherIncomeMinor: lakh(300), equityStcgMinor: lakh(100) }).new.surchargeMinor).toBe(
      rs(8_580_000 * 0.25 + 2_000_000 * 0.15),
    );
    expect(tax({ otherIncomeMinor: lakh(150), equityStcgMinor: lakh(400) }).new.surchargeMinor).toBe(
      rs((4_080_000 + 8_000_000) * 0.15),
    );
    expect(tax({ otherIncomeMinor: lakh(300), dividendsMinor: lakh(100) }).new.surchargeMinor).toBe(
      rs(11_580_000 * (0.75 * 0.25 + 0.25 * 0.15)),
    );
  });

  test('surcharge relief takes the excess from slab income, and says so', () => {
    const result = tax({ otherIncomeMinor: lakh(40.5), equityStcgMinor: lakh(10) });
    expect(result.new.taxBeforeCessMinor).toBe(rs(780_000 + 200_000 + 50_000));
    expect(result.notes[0]).toMatch(/^Unsettled/);
  });
});

describe('what would change the answer', () => {
  test('the break-even counts what is claimed already', () => {
    expect(tax({ grossSalaryMinor: lakh(30), paid80cMinor: lakh(2) }).breakEven).toMatchObject({
      claimedMinor: lakh(1.5),
      // ₹8 lakh by the slabs; the last ₹10 is lost in rounding the tax.
      deductionsMinor: rs(799_990),
      moreMinor: rs(649_990),
    });
  });

  test('no deduction helps when the income is all gains', () => {
    expect(tax({ equityLtcgMinor: lakh(10) }).breakEven).toMatchObject({ deductionsMinor: null, moreMinor: null });
  });

  test('room saves nothing while the new regime stays cheaper, apart from employer NPS', () => {
    const input = {
      grossSalaryMinor: lakh(30),
      basicPlusDaMinor: lakh(10),
      paid80cMinor: lakh(0.5),
      equityLtcgMinor: lakh(1),
    };
    expect(room(input, '80C')).toMatchObject({ usedMinor: lakh(0.5), unusedMinor: lakh(1), savesMinor: 0 });
    expect(room(input, 'employer-NPS')).toMatchObject({ unusedMinor: lakh(1.4), savesMinor: rs(43_680) });
    expect(room(input, 'capital-gains')).toMatchObject({ unusedMinor: lakh(0.25), savesMinor: 0 });
  });

  test('room that tips the choice saves only the part past the break-even', () => {
    expect(room({ grossSalaryMinor: lakh(30), educationLoanInterestMinor: lakh(7) }, '80C')).toMatchObject({
      savesMinor: rs(15_600),
      note: expect.stringContaining('old regime cheaper'),
    });
  });

  test('home-loan room saves nothing once a let-out loss has used the limit', () => {
    const input = { grossSalaryMinor: lakh(30), educationLoanInterestMinor: lakh(9) };
    expect(room(input, 'home-loan')?.savesMinor).toBe(rs(62_400));
    expect(room({ ...input, letOutInterestMinor: lakh(2) }, 'home-loan')?.savesMinor).toBe(0);
  });
});

test.each<[Partial<TaxInput>, string]>([
  [{ hraReceivedMinor: lakh(2), rentPaidMinor: lakh(2) }, 'No HRA exemption'],
  [{ rentPaidMinor: lakh(2) }, 'no HRA was received'],
  [{ basicPlusDaMinor: lakh(5), hraReceivedMinor: lakh(3), rentPaidMinor: lakh(4) }, 'no city was given'],
  [{ employerNpsMinor: lakh(1) }, 'Employer NPS was not deducted'],
  [{ basicPlusDaMinor: lakh(5), employerNpsAllowedMinor: lakh(0.7) }, 'allows only ₹50,000'],
  [{ basicPlusDaMinor: lakh(25) }, 'more than the gross salary'],
  [{ medicalBillsMinor: lakh(1) }, 'Medical bills were left out'],
])('a figure that cannot count as given is explained: %j', (input, words) => {
  expect(tax({ grossSalaryMinor: lakh(20), ...input }).notes.join()).toContain(words);
  expect(tax({ grossSalaryMinor: lakh(20) }).notes.join()).not.toContain(words);
});

test('the form asks for every input once, apart from those it has no need of', () => {
  const asked = taxFields().flatMap(({ fields }) => fields.map(({ key }) => key));
  const unasked = ['fy', 'age', 'employerNpsAllowedMinor', 'paid80cMinor', 'confirmed'];
  expect([...asked, ...unasked].sort()).toEqual(Object.keys(taxFiguresSchema.shape).sort());
});
