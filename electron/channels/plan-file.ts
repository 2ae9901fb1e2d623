// The household that `finpilot plan` reads. It is strict, because a mistyped key would otherwise count as zero.
import { z } from 'zod';
import { GOALS, type GoalKind } from '../../shared/plan/goals.ts';
import {
  assumptionsSchema,
  BLANK,
  debtSchema,
  goalSchema,
  householdSchema,
  MAX_DEBTS,
  MAX_GOALS,
  temperamentSchema,
  type DebtKind,
  type Inputs,
} from '../../shared/plan/inputs.ts';
import { rupeesSchema } from './json-input.ts';

const KINDS_BY_NAME: [RegExp, DebtKind][] = [
  [/\bcard\b/i, 'card'],
  [/\b(?:home|hous(?:e|ing)) loan\b|\bmortgage\b|^(?:home|house)$/i, 'home'],
  [/\b(?:education|student|study)\b/i, 'education'],
  [/\b(?:car|auto|vehicle|bike|scooter|two.wheeler)\b/i, 'vehicle'],
  [/\bpersonal\b/i, 'personal'],
];

/** What writes amounts as text writes other numbers that way too. */
function figure<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess(
    (value) => (typeof value === 'string' && /^[\d.]+%?$/.test(value) ? Number(value.replace('%', '')) : value),
    schema,
  );
}

function word<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), schema);
}

function amount(limits: z.ZodType<number, number>): z.ZodType<number> {
  return rupeesSchema.pipe(limits);
}

const debt = z
  .strictObject({
    name: debtSchema.shape.name.default('Debt'),
    kind: word(debtSchema.shape.kind).optional(),
    balance: amount(debtSchema.shape.balanceMinor),
    apr: figure(debtSchema.shape.aprPercent),
    minimum: amount(debtSchema.shape.minimumMinor),
  })
  .transform(({ name, kind, balance, apr, minimum }) => ({
    name,
    kind: kind ?? KINDS_BY_NAME.find(([words]) => words.test(name))?.[1] ?? 'other',
    balanceMinor: balance,
    aprPercent: apr,
    minimumMinor: minimum,
  }));

const goal = z
  .strictObject({
    name: goalSchema.shape.name.default('Goal'),
    kind: goalSchema.shape.kind.optional(),
    months: figure(goalSchema.shape.months),
    target: amount(householdSchema.shape.savingsMinor).nullish(),
  })
  .transform(({ name, kind, months, target }) => ({
    name,
    kind:
      kind ??
      (Object.keys(GOALS) as GoalKind[]).find((each) => GOALS[each].name.toLowerCase() === name.toLowerCase()) ??
      ('custom' as const),
    months,
    targetMinor: target === 0 ? null : (target ?? null),
  }));

const household = householdSchema.shape;
const { temperament, assumptions } = BLANK;

export const planFileSchema = z
  .strictObject({
    name: household.name.default(''),
    age: figure(household.age),
    status: word(household.status).default('working'),
    income: amount(household.incomeMinor),
    essentials: amount(household.essentialsMinor),
    lifestyle: amount(household.lifestyleMinor).default(0),
    emergencyFund: amount(household.emergencyFundMinor).default(0),
    savings: amount(household.savingsMinor).default(0),
    investments: amount(household.investmentsMinor).default(0),
    lifeCover: amount(household.lifeCoverMinor).default(0),
    healthCover: amount(household.healthCoverMinor).default(0),
    debts: z.array(debt).max(MAX_DEBTS).default([]),
    goals: z.array(goal).max(MAX_GOALS).default([]),
    stability: figure(temperamentSchema.shape.stability).default(temperament.stability),
    reaction: word(temperamentSchema.shape.reaction).default(temperament.reaction),
    dependants: figure(temperamentSchema.shape.dependants).default(temperament.dependants),
    inflation: figure(assumptionsSchema.shape.inflationPercent).default(assumptions.inflationPercent),
    return: figure(assumptionsSchema.shape.returnPercent).default(assumptions.returnPercent),
    retirementAge: figure(assumptionsSchema.shape.retirementAge).default(assumptions.retirementAge),
  })
  .transform(
    (file) =>
      ({
        household: {
          name: file.name,
          age: file.age,
          status: file.status,
          incomeMinor: file.income,
          essentialsMinor: file.essentials,
          lifestyleMinor: file.lifestyle,
          debts: file.debts,
          investmentsMinor: file.investments,
          savingsMinor: file.savings,
          emergencyFundMinor: file.emergencyFund,
          lifeCoverMinor: file.lifeCover,
          healthCoverMinor: file.healthCover,
        },
        goals: file.goals,
        temperament: { stability: file.stability, reaction: file.reaction, dependants: file.dependants },
        assumptions: {
          ...assumptions,
          inflationPercent: file.inflation,
          returnPercent: file.return,
          retirementAge: file.retirementAge,
        },
        tax: null,
      }) satisfies Inputs,
  );
