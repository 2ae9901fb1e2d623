// What the user tells the planner. Amounts are monthly, apart from balances, funds, cover and targets.
import { z } from 'zod';
import { t } from '../language.ts';
import { taxFiguresSchema } from './tax.ts';
import { plainText } from '../text.ts';
import { GOALS, type GoalKind } from './goals.ts';
import { NORMS } from './rules.ts';

export const MAX_DEBTS = 30;
export const MAX_GOALS = 30;
export const MAX_EARNERS = 6;
/** Of SIPs, of yearly bills, of one-off spending, and of one goal's assets. */
export const MAX_LISTED = 40;

const amount = z
  .int({ error: () => t`Give an amount in rupees and paise.` })
  .min(0, { error: () => t`An amount cannot be negative.` });
const monthly = amount.max(5e9, { error: () => t`A monthly amount can be at most ₹5 crore.` });
const lump = amount.max(1e12, { error: () => t`An amount can be at most ₹1,000 crore.` });
const label = z
  .string()
  .max(80, { error: () => t`A name can have at most 80 characters.` })
  .overwrite(plainText);
const name = label.min(1, { error: () => t`Give it a name.` });

function between(low: number, high: number, what: () => string, unit = ''): z.ZodNumber {
  const message = { error: () => t`${what()} must be between ${`${low}${unit}`} and ${`${high}${unit}`}.` };
  return z.number(message).min(low, message).max(high, message);
}

function rate(high: number, what: () => string): z.ZodNumber {
  return between(0, high, what, '%').overwrite((percent) => Math.round(percent * 1000) / 1000);
}

function listOf<Item extends z.ZodType>(item: Item, most: number, what: () => string): z.ZodArray<Item> {
  return z.array(item).max(most, { error: () => t`A plan can have at most ${most} ${what()}.` });
}

const age = between(16, 110, () => t`An age`).int({ error: () => t`Give an age in whole years.` });
const retirementAge = between(30, 80, () => t`The retirement age`).int({ error: () => t`Give an age in whole years.` });
const monthsFrom = (least: number, what: () => string): z.ZodNumber =>
  between(least, NORMS.longestMonths, what).int({ error: () => t`Give whole months.` });

const DEBT_KINDS = ['card', 'personal', 'education', 'vehicle', 'home', 'other'] as const;
export type DebtKind = (typeof DEBT_KINDS)[number];

export function debtKindNames(): Record<DebtKind, string> {
  return {
    card: t`Credit card`,
    personal: t`Personal loan`,
    education: t`Education loan`,
    vehicle: t`Vehicle loan`,
    home: t`Home loan`,
    other: t`Other`,
  };
}

export const debtSchema = z.object({
  name,
  kind: z.enum(DEBT_KINDS),
  balanceMinor: lump,
  aprPercent: rate(200, () => t`An APR`),
  minimumMinor: monthly,
  /** A card's new purchases in a month. They are already in the spending, and bear interest while a balance is carried. */
  purchasesMinor: monthly.optional(),
  /** What the bank calls it among its billers and payees, where that is not its name. */
  payee: name.optional(),
});
export type Debt = z.infer<typeof debtSchema>;

/** Someone with a pay or a pension. A null age or retirement age is the household's. */
export const earnerSchema = z.object({
  name,
  age: age.nullable(),
  retirementAge: retirementAge.nullable(),
  /** Their share of the household's income is then a pension. */
  retired: z.boolean(),
  /** Sets their share of the household's income. Without it, the share follows the gross salary. */
  takeHomeMinor: monthly.nullable(),
  /** Yearly, without the bonus. Without it, it is worked back from the take-home pay. */
  grossSalaryMinor: lump.nullable(),
  /** Yearly. Before tax if the gross salary is given, and otherwise as it reaches the bank. */
  bonusMinor: lump,
  /** Their own contributions, which come off the pay before it reaches the bank. */
  epfMinor: monthly,
  npsMinor: monthly,
  /** What the employer adds to EPF and NPS. */
  employerMinor: monthly,
  /** Null takes the household's cover for the first earner, and none for another. */
  lifeCoverMinor: lump.nullable(),
  /** What they expect once retired, at today's prices. */
  pensionMinor: monthly,
  /** A copy of what the Tax page has for them. Each figure given there replaces what the figures above imply. */
  tax: taxFiguresSchema.nullable(),
});
export type Earner = z.infer<typeof earnerSchema>;

export const BLANK_EARNER: Omit<Earner, 'name'> = {
  age: null,
  retirementAge: null,
  retired: false,
  takeHomeMinor: null,
  grossSalaryMinor: null,
  bonusMinor: 0,
  epfMinor: 0,
  npsMinor: 0,
  employerMinor: 0,
  lifeCoverMinor: null,
  pensionMinor: 0,
  tax: null,
};

/** What already goes from the bank to an investment each month. It is inside the pool. */
export const sipSchema = z.object({
  name,
  monthlyMinor: monthly,
  /** PPF, a recurring deposit and the like: counted as fixed income, paused last, and never raised. */
  fixed: z.boolean(),
});
export type Sip = z.infer<typeof sipSchema>;

/** Spending that is not in the monthly figures. A twelfth of it comes off the pool. */
export const yearlyBillSchema = z.object({
  name,
  amountMinor: lump,
  /** When it falls due. Null for one that is paid in parts through the year. */
  month: between(1, 12, () => t`A month`)
    .int({ error: () => t`Give a month from 1 to 12.` })
    .nullable(),
  /** How many more years it is paid, as with school fees. Null for life. */
  years: between(1, 60, () => t`The years left`)
    .int({ error: () => t`Give whole years.` })
    .nullable(),
});
export type PlanYearlyBill = z.infer<typeof yearlyBillSchema>;

/** Where nobody has said, school fees are taken to run until the parent is 55. */
export function schoolYearsAt(parentsAge: number | null): number {
  return Math.min(18, Math.max(3, 55 - (parentsAge ?? 40)));
}

/** Spending in the statements that is not expected again. It is shown, and counted nowhere. */
const oneOffSchema = z.object({ name, date: z.iso.date(), amountMinor: lump });

export const householdSchema = z.object({
  name: label,
  age,
  status: z.enum(['working', 'retired']),
  /** Take-home pay, or the pension. */
  incomeMinor: monthly,
  /** Without the debts' minimums and the yearly bills. */
  essentialsMinor: monthly,
  lifestyleMinor: monthly,
  yearly: listOf(yearlyBillSchema, MAX_LISTED, () => t`yearly bills`),
  oneOffs: listOf(oneOffSchema, MAX_LISTED, () => t`one-off expenses`),
  sips: listOf(sipSchema, MAX_LISTED, () => t`SIPs`),
  /** With none, the household is one earner. */
  earners: listOf(earnerSchema, MAX_EARNERS, () => t`earners`),
  debts: listOf(debtSchema, MAX_DEBTS, () => t`debts`),
  /** Those that could be sold: funds, shares and gold. */
  investmentsMinor: lump,
  /** EPF, PPF and NPS. They count for retirement alone. */
  retirementFundsMinor: lump,
  /** Cash and deposits beyond the emergency fund. */
  savingsMinor: lump,
  emergencyFundMinor: lump,
  lifeCoverMinor: lump,
  healthCoverMinor: lump,
});
export type Household = z.infer<typeof householdSchema>;

const draftDebtSchema = debtSchema.extend({
  balanceMinor: lump.nullable(),
  aprPercent: debtSchema.shape.aprPercent.nullable(),
  minimumMinor: monthly.nullable(),
});
export type DraftDebt = z.infer<typeof draftDebtSchema>;

/** A household while it is being filled in. Null is a figure that is needed and has not been given. */
export const draftSchema = householdSchema.extend({
  age: householdSchema.shape.age.nullable(),
  incomeMinor: monthly.nullable(),
  essentialsMinor: monthly.nullable(),
  lifestyleMinor: monthly.nullable(),
  debts: listOf(draftDebtSchema, MAX_DEBTS, () => t`debts`),
});
export type HouseholdDraft = z.infer<typeof draftSchema>;

/** Where each figure that the user did not type came from, in a sentence. */
export const originsSchema = z.partialRecord(draftSchema.keyof(), z.string());
export type Origins = z.infer<typeof originsSchema>;

/** The first is served first. Within a priority, the nearer date is. */
export const PRIORITIES = ['high', 'normal', 'low'] as const;

/** A part of the household's savings or investments that is kept for one goal. It stays in that total too. */
const assetSchema = z.object({ name, from: z.enum(['savings', 'investments']), amountMinor: lump });
export type GoalAsset = z.infer<typeof assetSchema>;

export const goalSchema = z.object({
  kind: z.enum([...(Object.keys(GOALS) as GoalKind[]), 'custom']),
  name,
  /** From the plan's date. A retirement goal's follow the retirement age. */
  months: monthsFrom(1, () => t`The months to a goal`),
  /** At today's prices. */
  targetMinor: lump.min(1, { error: () => t`A target must be more than nothing.` }).nullable(),
  /** Normal if left out. */
  priority: z.enum(PRIORITIES).optional(),
  /** Where it differs from the plan's. */
  inflationPercent: rate(20, () => t`A goal’s inflation`).optional(),
  assets: listOf(assetSchema, MAX_LISTED, () => t`assets for a goal`).optional(),
});
export type Goal = z.infer<typeof goalSchema>;

type Reaction = 'sell' | 'wait' | 'buy';

export function reactionNames(): Record<Reaction, string> {
  return { sell: t`Sell`, wait: t`Wait it out`, buy: t`Buy more` };
}

export const temperamentSchema = z.object({
  /** 1 is very uneven, and 5 very steady. */
  stability: between(1, NORMS.topStability, () => t`Income stability`).int({ error: () => t`Give a whole number.` }),
  /** What they would do if their investments fell by a fifth. */
  reaction: z.enum(['sell', 'wait', 'buy']),
  dependants: between(0, 20, () => t`The number of dependants`).int({ error: () => t`Give a whole number.` }),
});
export type Temperament = z.infer<typeof temperamentSchema>;

export const assumptionsSchema = z.object({
  inflationPercent: rate(15, () => t`Inflation`),
  returnPercent: rate(15, () => t`The yearly return`),
  retirementAge,
  /** Whether pensions rise with prices once they have begun. */
  pensionRises: z.boolean(),
  /** Within each rule: the dearest debt first, or the smallest. */
  method: z.enum(['avalanche', 'snowball']),
  /** For the range of outcomes, so that the same plan always shows the same range. */
  seed: z.int().min(0),
});
export type Assumptions = z.infer<typeof assumptionsSchema>;

export const inputsSchema = z.object({
  household: draftSchema,
  goals: listOf(goalSchema, MAX_GOALS, () => t`goals`),
  temperament: temperamentSchema,
  assumptions: assumptionsSchema,
});
export type Inputs = z.infer<typeof inputsSchema>;

/** What is left out stays as it is. A list is replaced whole. */
export const changesSchema = inputsSchema
  .extend({
    household: draftSchema.partial(),
    temperament: temperamentSchema.partial(),
    assumptions: assumptionsSchema.partial(),
  })
  .partial();
export type Changes = z.infer<typeof changesSchema>;

export const BLANK: Inputs = {
  household: {
    name: '',
    age: null,
    status: 'working',
    incomeMinor: null,
    essentialsMinor: null,
    lifestyleMinor: null,
    yearly: [],
    oneOffs: [],
    sips: [],
    earners: [],
    debts: [],
    investmentsMinor: 0,
    retirementFundsMinor: 0,
    savingsMinor: 0,
    emergencyFundMinor: 0,
    lifeCoverMinor: 0,
    healthCoverMinor: 0,
  },
  goals: [],
  temperament: { stability: 3, reaction: 'wait', dependants: 0 },
  assumptions: {
    inflationPercent: 6,
    returnPercent: 7,
    retirementAge: 60,
    pensionRises: false,
    method: 'avalanche',
    seed: 1,
  },
};

/** A question that is set beside the plan, and changes nothing. Amounts are at today's prices. */
export const scenarioSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('purchase'),
    name,
    amountMinor: lump.min(1, { error: () => t`Give a price.` }),
    /** 0 is now. */
    inMonths: monthsFrom(0, () => t`The months to a purchase`),
    loan: z
      .object({
        downMinor: lump,
        aprPercent: rate(200, () => t`An APR`),
        months: monthsFrom(1, () => t`A loan’s months`),
      })
      .nullable(),
  }),
  /** A new monthly cost, for so many months or for good. */
  z.object({
    kind: z.literal('expense'),
    monthlyMinor: monthly,
    months: monthsFrom(1, () => t`The months`).nullable(),
  }),
  z.object({ kind: z.literal('lump-sum'), amountMinor: lump.min(1, { error: () => t`Give an amount.` }) }),
  /** One earner, by their place in the list, has no pay for a while. */
  z.object({
    kind: z.literal('break'),
    earner: z.int().min(0),
    inMonths: monthsFrom(0, () => t`The months to a break`),
    months: between(1, 120, () => t`A break’s months`).int({ error: () => t`Give whole months.` }),
  }),
  /** To one of the household's debts instead of investing: so much each month, or new money once. */
  z.object({
    kind: z.literal('prepay'),
    debt: z.int().min(0),
    amountMinor: lump.min(1, { error: () => t`Give an amount.` }),
    once: z.boolean(),
  }),
  /** With no earner, everyone stops when the first of them is that age. */
  z.object({ kind: z.literal('retire'), age: retirementAge, earner: z.int().min(0).nullable() }),
  z.object({
    kind: z.literal('change'),
    incomeChangePercent: between(-100, 100, () => t`The change in income`, '%'),
    lifestyleChangePercent: between(-100, 100, () => t`The change in lifestyle`, '%'),
    returnPercent: assumptionsSchema.shape.returnPercent,
  }),
]);
export type Scenario = z.infer<typeof scenarioSchema>;
