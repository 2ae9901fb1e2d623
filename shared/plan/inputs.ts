// What the user tells the planner. Amounts are monthly, apart from balances, funds, cover and targets.
import { z } from 'zod';
import { taxInputSchema } from '../tax.ts';
import { plainText } from '../text.ts';
import { GOALS, type GoalKind } from './goals.ts';
import { NORMS } from './rules.ts';

export const MAX_DEBTS = 30;
export const MAX_GOALS = 30;

const amount = z.int('Give an amount in rupees and paise.').min(0, 'An amount cannot be negative.');
const monthly = amount.max(5e9, 'A monthly amount can be at most ₹5 crore.');
const lump = amount.max(1e12, 'An amount can be at most ₹1,000 crore.');
const label = z.string().max(80, 'A name can have at most 80 characters.').overwrite(plainText);
const name = label.min(1, 'Give it a name.');

function between(low: number, high: number, what: string, unit = ''): z.ZodNumber {
  const message = `${what} must be between ${low}${unit} and ${high}${unit}.`;
  return z.number(message).min(low, message).max(high, message);
}

function rate(high: number, what: string): z.ZodNumber {
  return between(0, high, what, '%').overwrite((percent) => Math.round(percent * 1000) / 1000);
}

export const DEBT_KINDS = {
  card: 'Credit card',
  personal: 'Personal loan',
  education: 'Education loan',
  vehicle: 'Vehicle loan',
  home: 'Home loan',
  other: 'Other',
} as const;
export type DebtKind = keyof typeof DEBT_KINDS;

export const debtSchema = z.object({
  name,
  kind: z.enum(Object.keys(DEBT_KINDS) as DebtKind[]),
  balanceMinor: lump,
  aprPercent: rate(200, 'An APR'),
  minimumMinor: monthly,
  /** What the bank calls it among its billers and payees, where that is not its name. */
  payee: name.optional(),
});
export type Debt = z.infer<typeof debtSchema>;

export const householdSchema = z.object({
  name: label,
  age: between(16, 110, 'An age').int('Give an age in whole years.'),
  status: z.enum(['working', 'retired']),
  /** Take-home pay, or the pension. */
  incomeMinor: monthly,
  /** Without the debts' minimums. */
  essentialsMinor: monthly,
  lifestyleMinor: monthly,
  debts: z.array(debtSchema).max(MAX_DEBTS, `A plan can have at most ${MAX_DEBTS} debts.`),
  investmentsMinor: lump,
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
  debts: z.array(draftDebtSchema).max(MAX_DEBTS, `A plan can have at most ${MAX_DEBTS} debts.`),
});
export type Draft = z.infer<typeof draftSchema>;

/** Where each figure that the user did not type came from, in a sentence. */
export const originsSchema = z.partialRecord(draftSchema.keyof(), z.string());
export type Origins = z.infer<typeof originsSchema>;

export const goalSchema = z.object({
  kind: z.enum([...(Object.keys(GOALS) as GoalKind[]), 'custom']),
  name,
  months: between(1, NORMS.longestMonths, 'The months to a goal').int('Give whole months.'),
  /** At today's prices. */
  targetMinor: lump.min(1, 'A target must be more than nothing.').nullable(),
});
export type Goal = z.infer<typeof goalSchema>;

export const REACTIONS = { sell: 'Sell', wait: 'Wait it out', buy: 'Buy more' } as const;

export const temperamentSchema = z.object({
  /** 1 is very uneven, and 5 very steady. */
  stability: between(1, NORMS.topStability, 'Income stability').int('Give a whole number.'),
  /** What they would do if their investments fell by a fifth. */
  reaction: z.enum(['sell', 'wait', 'buy']),
  dependants: between(0, 20, 'The number of dependants').int('Give a whole number.'),
});
export type Temperament = z.infer<typeof temperamentSchema>;

export const assumptionsSchema = z.object({
  inflationPercent: rate(15, 'Inflation'),
  returnPercent: rate(15, 'The yearly return'),
  retirementAge: between(30, 80, 'The retirement age').int('Give an age in whole years.'),
  /** For the range of outcomes, so that the same plan always shows the same range. */
  seed: z.int().min(0),
});
export type Assumptions = z.infer<typeof assumptionsSchema>;

export const inputsSchema = z.object({
  household: draftSchema,
  goals: z.array(goalSchema).max(MAX_GOALS, `A plan can have at most ${MAX_GOALS} goals.`),
  temperament: temperamentSchema,
  assumptions: assumptionsSchema,
  /** Null until the user gives yearly figures; the tax is then estimated from the monthly income. */
  tax: taxInputSchema.nullable(),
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
    debts: [],
    investmentsMinor: 0,
    savingsMinor: 0,
    emergencyFundMinor: 0,
    lifeCoverMinor: 0,
    healthCoverMinor: 0,
  },
  goals: [],
  temperament: { stability: 3, reaction: 'wait', dependants: 0 },
  assumptions: { inflationPercent: 6, returnPercent: 7, retirementAge: 60, seed: 1 },
  tax: null,
};

/** A trial that changes nothing. */
export const whatIfSchema = z.object({
  incomeChangePercent: between(-100, 100, 'The change in income', '%'),
  lifestyleChangePercent: between(-100, 100, 'The change in lifestyle', '%'),
  returnPercent: assumptionsSchema.shape.returnPercent,
  /** "Prepay the loan or invest?": which of the household's debts, and with how much a month. */
  prepay: z.object({ debt: z.int().min(0), extraMinor: monthly }).nullable(),
});
export type WhatIf = z.infer<typeof whatIfSchema>;
