import { z } from 'zod';
import { monthAfter } from '../dates.ts';
import { t } from '../language.ts';
import { rupees } from '../money.ts';

export const TAX_YEARS = ['2025-26', '2026-27'] as const;
export type TaxYear = (typeof TAX_YEARS)[number];

/** The latest year that has begun by a date. */
export function taxYearOn(date: string): TaxYear {
  const april = monthAfter(date, -3).slice(0, 4);
  return TAX_YEARS.findLast((year) => year.slice(0, 4) <= april) ?? TAX_YEARS[0];
}

export function daysOfTaxYear(fy: TaxYear): { from: string; to: string } {
  return { from: `${fy.slice(0, 4)}-04-01`, to: `20${fy.slice(5)}-03-31` };
}

/** ₹1,000 crore. Up to here, every sum of amounts times a rate is still an exact integer. */
export const MAX_TAX_AMOUNT_MINOR = 1_000_000_000_000;

const amount = z.number().int().min(0).max(MAX_TAX_AMOUNT_MINOR).optional();
const flag = z.boolean().optional();

/** One resident individual's year. Amounts are yearly and before any cap; a missing one is zero. */
export const taxInputSchema = z.strictObject({
  fy: z.enum(TAX_YEARS),
  age: z.number().int().min(0).max(120),
  grossSalaryMinor: amount,
  basicPlusDaMinor: amount,
  professionalTaxMinor: amount,
  employerNpsMinor: amount,
  /** In place of `employerNpsMinor`, where the deduction is already known: no cap is applied. */
  employerNpsAllowedMinor: amount,
  employerPfMinor: amount,
  governmentEmployer: flag,
  hraReceivedMinor: amount,
  rentPaidMinor: amount,
  city: z.string().max(80).optional(),
  otherIncomeMinor: amount,
  savingsInterestMinor: amount,
  depositInterestMinor: amount,
  dividendsMinor: amount,
  equityStcgMinor: amount,
  equityLtcgMinor: amount,
  homeLoanInterestMinor: amount,
  homeLoanRepairOrLate: flag,
  letOutRentMinor: amount,
  municipalTaxMinor: amount,
  letOutInterestMinor: amount,
  paid80cMinor: amount,
  ownNpsMinor: amount,
  educationLoanInterestMinor: amount,
  healthPremiumMinor: amount,
  checkUpsMinor: amount,
  medicalBillsMinor: amount,
  spouseSenior: flag,
  parentsHealthPremiumMinor: amount,
  parentsCheckUpsMinor: amount,
  parentsMedicalBillsMinor: amount,
  parentsSenior: flag,
});
export type TaxInput = z.infer<typeof taxInputSchema>;

/** What the books can show, and the figure that each adds to. */
export const CLAIM_FIELDS = {
  ppf: 'paid80cMinor',
  elss: 'paid80cMinor',
  life: 'paid80cMinor',
  tuition: 'paid80cMinor',
  'home-principal': 'paid80cMinor',
  'home-interest': 'homeLoanInterestMinor',
  'education-interest': 'educationLoanInterestMinor',
  nps: 'ownNpsMinor',
  health: 'healthPremiumMinor',
  rent: 'rentPaidMinor',
  'savings-interest': 'savingsInterestMinor',
  'deposit-interest': 'depositInterestMinor',
} as const satisfies Record<string, keyof TaxInput>;
export type ClaimKind = keyof typeof CLAIM_FIELDS;

const MAX_CONFIRMED = 200;

/** One person's share of something that the books showed. */
const confirmedSchema = z.object({
  key: z.string(),
  kind: z.enum(Object.keys(CLAIM_FIELDS) as ClaimKind[]),
  payee: z.string(),
  amountMinor: amount.unwrap(),
  /** A health premium that is for their parents. */
  forParents: flag,
});
export type Confirmed = z.infer<typeof confirmedSchema>;

export function fieldOf({ kind, forParents }: Pick<Confirmed, 'kind' | 'forParents'>): TaxAmountKey {
  return forParents ? 'parentsHealthPremiumMinor' : CLAIM_FIELDS[kind];
}

/**
 * What has been given for one person's year. A figure that is left out follows from the plan, or is zero. 80C is kept
 * in two parts, so that giving one does not replace the other. `paid80cMinor` stands for both together.
 */
export const taxFiguresSchema = taxInputSchema.extend({
  age: taxInputSchema.shape.age.optional(),
  ownEpfMinor: amount,
  other80cMinor: amount,
  /** These are added to the other figures. */
  confirmed: z
    .array(confirmedSchema)
    .max(MAX_CONFIRMED, { error: () => t`At most ${MAX_CONFIRMED} items can be confirmed for one person’s year.` })
    .optional(),
});
export type TaxFigures = z.infer<typeof taxFiguresSchema>;

const paise = z.number().int();

/** What is taken off is negative. A `total` line is the running result, not a further amount. */
const workingLineSchema = z.object({
  label: z.string(),
  amountMinor: paise,
  note: z.string().optional(),
  total: z.boolean().optional(),
});
export type WorkingLine = z.infer<typeof workingLineSchema>;

const regimeTaxSchema = z.object({
  totalMinor: paise,
  hraExemptionMinor: paise,
  grossTotalIncomeMinor: paise,
  deductionsMinor: paise,
  totalIncomeMinor: paise,
  slabTaxMinor: paise,
  capitalGainsTaxMinor: paise,
  rebateMinor: paise,
  surchargeBeforeReliefMinor: paise,
  surchargeReliefMinor: paise,
  surchargeMinor: paise,
  taxBeforeCessMinor: paise,
  cessMinor: paise,
  working: z.array(workingLineSchema),
});

const taxRoomSchema = z.object({
  id: z.enum(['80C', 'NPS', 'employer-NPS', '80D', '80D-parents', 'home-loan', 'capital-gains']),
  label: z.string(),
  limitMinor: paise,
  usedMinor: paise,
  unusedMinor: paise,
  /** How far filling this one alone lowers the tax in whichever regime is then cheaper. Often 0. */
  savesMinor: paise,
  note: z.string(),
});
export type TaxRoom = z.infer<typeof taxRoomSchema>;

export const taxComparisonSchema = z.object({
  fy: z.enum(TAX_YEARS),
  new: regimeTaxSchema,
  old: regimeTaxSchema,
  /** The new regime on a tie, since it is the default. */
  better: z.enum(['new', 'old']),
  savingMinor: paise,
  /** Old-regime deductions and exemptions, apart from the standard deduction. Null where none would do. */
  breakEven: z.object({
    claimedMinor: paise,
    deductionsMinor: paise.nullable(),
    moreMinor: paise.nullable(),
    note: z.string(),
  }),
  room: z.array(taxRoomSchema),
  notes: z.array(z.string()),
});
export type TaxComparison = z.infer<typeof taxComparisonSchema>;

type KeyHolding<Value> = {
  [Key in keyof TaxFigures]-?: NonNullable<TaxFigures[Key]> extends Value ? Key : never;
}[keyof TaxFigures];
export type FigureKey = Exclude<KeyHolding<number>, 'age'>;
export type TaxAmountKey = Extract<FigureKey, keyof TaxInput>;

export type TaxField = { label: string; hint: string } & (
  { kind: 'money'; key: FigureKey } | { kind: 'flag'; key: KeyHolding<boolean> } | { kind: 'text'; key: 'city' }
);

const yearly = (key: FigureKey, label: string, hint: string): TaxField => ({ kind: 'money', key, label, hint });
const tick = (key: KeyHolding<boolean>, label: string, hint: string): TaxField => ({ kind: 'flag', key, label, hint });

/** The form, apart from the year and the age. */
export const taxFields = (): { title: string; fields: TaxField[] }[] => [
  {
    title: t`Salary or pension`,
    fields: [
      yearly('grossSalaryMinor', t`Gross salary or pension`, t`Before tax, with HRA and employer NPS included`),
      yearly('basicPlusDaMinor', t`Basic pay and DA`, t`Sets the limits for HRA and employer NPS`),
      yearly('professionalTaxMinor', t`Professional tax`, t`On your payslip; usually ₹2,500 or less`),
      yearly('employerNpsMinor', t`Employer’s NPS contribution`, t`Counts in both regimes`),
      yearly(
        'employerPfMinor',
        t`Employer’s PF and superannuation`,
        t`Not part of gross salary; taxed only when very large`,
      ),
      tick('governmentEmployer', t`I work for the central or a state government`, t`Raises the limit for employer NPS`),
    ],
  },
  {
    title: t`Rent you pay`,
    fields: [
      yearly('hraReceivedMinor', t`HRA received`, t`House rent allowance, from your payslip`),
      yearly('rentPaidMinor', t`Rent paid`, t`For the home you live in`),
      { kind: 'text', key: 'city', label: t`City`, hint: t`The largest cities have a higher limit` },
    ],
  },
  {
    title: t`Other income`,
    fields: [
      yearly('otherIncomeMinor', t`Freelance and other income`, t`After expenses; leave out what you enter below`),
      yearly('savingsInterestMinor', t`Savings account interest`, t`From all banks and the post office`),
      yearly('depositInterestMinor', t`Deposit interest`, t`Fixed and recurring deposits`),
      yearly('dividendsMinor', t`Dividends`, t`From Indian companies`),
      yearly('equityStcgMinor', t`Short-term equity gains`, t`Listed shares and equity funds held 12 months or less`),
      yearly('equityLtcgMinor', t`Long-term equity gains`, t`Held longer than 12 months; before the exemption`),
    ],
  },
  {
    title: t`Homes you own`,
    fields: [
      yearly(
        'homeLoanInterestMinor',
        t`Loan interest on the home you live in`,
        t`Interest only; principal goes under 80C`,
      ),
      tick('homeLoanRepairOrLate', t`That loan was for repairs, or building took over five years`, t`Lowers the limit`),
      yearly('letOutRentMinor', t`Rent received`, t`From homes you let out`),
      yearly('municipalTaxMinor', t`Municipal tax paid`, t`On homes you let out`),
      yearly('letOutInterestMinor', t`Loan interest on homes you let out`, t`Interest only`),
    ],
  },
  {
    title: t`Savings and loans`,
    fields: [
      yearly('ownEpfMinor', t`Your own EPF`, t`From your payslip; counts under 80C`),
      yearly(
        'other80cMinor',
        t`Other 80C savings`,
        t`PPF, life premiums, tax-saving funds, tuition, home-loan principal`,
      ),
      yearly('ownNpsMinor', t`Your own NPS contribution`, t`Leave out what you counted under 80C`),
      yearly('educationLoanInterestMinor', t`Education-loan interest`, t`In the first eight years of repayment`),
    ],
  },
  {
    title: t`Health`,
    fields: [
      yearly('healthPremiumMinor', t`Health premiums`, t`For you, your spouse and children; not paid in cash`),
      yearly('checkUpsMinor', t`Preventive check-ups`, t`For you, your spouse and children`),
      yearly('medicalBillsMinor', t`Medical bills`, t`Only for you or your spouse if 60 or over and uninsured`),
      tick('spouseSenior', t`My spouse is 60 or over`, t`Raises the limit`),
      yearly('parentsHealthPremiumMinor', t`Parents’ health premiums`, t`Paid by you, not in cash`),
      yearly('parentsCheckUpsMinor', t`Parents’ preventive check-ups`, t`Paid by you`),
      yearly(
        'parentsMedicalBillsMinor',
        t`Parents’ medical bills`,
        t`Only for a parent who is 60 or over and uninsured`,
      ),
      tick('parentsSenior', t`A parent is 60 or over`, t`Raises the limit`),
    ],
  },
];

/** The figures that a tax was worked out from, each with its label. */
export function figuresUsed(input: TaxInput): [label: string, value: string][] {
  const values: TaxFigures = { ...input, other80cMinor: input.paid80cMinor };
  return taxFields()
    .flatMap(({ fields }) => fields)
    .flatMap(({ key, label }): [string, string][] => {
      const value = values[key];
      if (!value) return [];
      if (typeof value !== 'number') return [[label, value === true ? t`Yes` : value]];
      return [[key === 'other80cMinor' ? t`80C savings, with EPF` : label, rupees(value)]];
    });
}
