// The household that `finpilot plan` reads. It is strict, because a mistyped key would otherwise count as zero.
import { z } from 'zod';
import { GOALS, type GoalKind } from '../../shared/plan/goals.ts';
import {
  assumptionsSchema,
  BLANK,
  debtSchema,
  earnerSchema,
  MAX_EARNERS,
  MAX_LISTED,
  schoolYearsAt,
  yearlyBillSchema,
  goalSchema,
  householdSchema,
  MAX_DEBTS,
  MAX_GOALS,
  temperamentSchema,
  type DebtKind,
  type Earner,
  type Goal,
  type Inputs,
} from '../../shared/plan/inputs.ts';
import { sumAmounts } from '../../shared/sums.ts';
import { inStep, retirementAgeIn } from '../planning/orchestrator.ts';
import { rupeesSchema } from './json-input.ts';

const KINDS_BY_NAME: [RegExp, DebtKind][] = [
  [/\bcard\b/i, 'card'],
  [/\b(?:home|hous(?:e|ing)) loan\b|\bmortgage\b|^(?:home|house)$/i, 'home'],
  [/\b(?:education|student|study)\b/i, 'education'],
  [/\b(?:car|auto|vehicle|bike|scooter|two.wheeler)\b/i, 'vehicle'],
  [/\bpersonal\b/i, 'personal'],
];

const SCHOOLING = /\b(?:school|college|tuition|education|university|coaching)\b/i;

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

const monthly = amount(householdSchema.shape.incomeMinor);
const lump = amount(householdSchema.shape.savingsMinor);

const debt = z
  .strictObject({
    name: debtSchema.shape.name.default('Debt'),
    kind: word(debtSchema.shape.kind).optional(),
    balance: amount(debtSchema.shape.balanceMinor),
    apr: figure(debtSchema.shape.aprPercent),
    minimum: amount(debtSchema.shape.minimumMinor),
    purchases: amount(debtSchema.shape.minimumMinor).optional(),
  })
  .transform(({ name, kind, balance, apr, minimum, purchases }) => ({
    name,
    kind: kind ?? (purchases ? 'card' : KINDS_BY_NAME.find(([words]) => words.test(name))?.[1]) ?? 'other',
    purchasesMinor: purchases,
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
    priority: word(goalSchema.shape.priority).optional(),
    inflation: figure(goalSchema.shape.inflationPercent).optional(),
    savings: lump.default(0),
    investments: lump.default(0),
  })
  .transform(({ name, kind, months, target, priority, inflation, ...held }): Goal => ({
    name,
    kind:
      kind ??
      (Object.keys(GOALS) as GoalKind[]).find((each) => GOALS[each].name().toLowerCase() === name.toLowerCase()) ??
      ('custom' as const),
    months,
    targetMinor: target === 0 ? null : (target ?? null),
    priority,
    inflationPercent: inflation,
    assets: (['savings', 'investments'] as const).flatMap((from) =>
      held[from] > 0 ? { name, from, amountMinor: held[from] } : [],
    ),
  }));

const earner = z
  .strictObject({
    name: earnerSchema.shape.name.optional(),
    age: figure(householdSchema.shape.age).optional(),
    retirementAge: figure(assumptionsSchema.shape.retirementAge).optional(),
    retired: z.boolean().default(false),
    income: monthly.optional(),
    grossSalary: lump.optional(),
    bonus: lump.default(0),
    epf: monthly.default(0),
    nps: monthly.default(0),
    employer: monthly.default(0),
    lifeCover: lump.optional(),
    pension: monthly.default(0),
  })
  .transform((each): Omit<Earner, 'name'> & { name?: string } => ({
    name: each.name,
    age: each.age ?? null,
    retirementAge: each.retirementAge ?? null,
    retired: each.retired,
    takeHomeMinor: each.income ?? null,
    grossSalaryMinor: each.grossSalary ?? null,
    bonusMinor: each.bonus,
    epfMinor: each.epf,
    npsMinor: each.nps,
    employerMinor: each.employer,
    lifeCoverMinor: each.lifeCover ?? null,
    pensionMinor: each.pension,
    tax: null,
  }));

const bill = z.strictObject({
  name: yearlyBillSchema.shape.name.default('Yearly bill'),
  amount: lump,
  month: figure(yearlyBillSchema.shape.month).default(null),
  years: figure(yearlyBillSchema.shape.years).optional(),
});

const sip = z.strictObject({ name: debtSchema.shape.name, amount: monthly, fixed: z.boolean().default(false) });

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
    retirementFunds: lump.default(0),
    investing: monthly.optional(),
    sips: z
      .array(sip)
      .max(MAX_LISTED - 1)
      .default([]),
    yearly: z.array(bill).max(MAX_LISTED).default([]),
    earners: z.array(earner).max(MAX_EARNERS).default([]),
    debts: z.array(debt).max(MAX_DEBTS).default([]),
    goals: z.array(goal).max(MAX_GOALS).default([]),
    stability: figure(temperamentSchema.shape.stability).default(temperament.stability),
    reaction: word(temperamentSchema.shape.reaction).default(temperament.reaction),
    dependants: figure(temperamentSchema.shape.dependants).default(temperament.dependants),
    inflation: figure(assumptionsSchema.shape.inflationPercent).default(assumptions.inflationPercent),
    return: figure(assumptionsSchema.shape.returnPercent).default(assumptions.returnPercent),
    retirementAge: figure(assumptionsSchema.shape.retirementAge).optional(),
    pensionRises: z.boolean().default(assumptions.pensionRises),
    method: word(assumptionsSchema.shape.method).default(assumptions.method),
  })
  .transform((file, context) => {
    const refuse = (key: string, message: string): void => context.addIssue({ code: 'custom', path: [key], message });
    const sips = file.sips.map(({ name, amount: monthlyMinor, fixed }) => ({ name, monthlyMinor, fixed }));
    const namedMinor = sumAmounts(file.sips.map((each) => ({ amountMinor: each.amount })));
    const unnamedMinor = (file.investing ?? namedMinor) - namedMinor;
    if (unnamedMinor < 0) refuse('investing', 'is less than the sips add up to');
    if (unnamedMinor > 0)
      sips.push({ name: sips.length > 0 ? 'Other SIPs' : 'Running SIPs', monthlyMinor: unnamedMinor, fixed: false });
    const assets = file.goals.flatMap((each) => each.assets ?? []);
    for (const from of ['savings', 'investments'] as const) {
      if (sumAmounts(assets.filter((asset) => asset.from === from)) > file[from])
        refuse(from, 'is less than the goals are given of it');
    }
    if (sumAmounts(file.earners.map(({ takeHomeMinor }) => ({ amountMinor: takeHomeMinor ?? 0 }))) > file.income)
      refuse('income', 'is less than the earners’ incomes add up to');
    const retiring = file.goals.find(({ kind }) => kind === 'retirement');
    return inStep({
      household: {
        name: file.name,
        age: file.age,
        status: file.status,
        incomeMinor: file.income,
        essentialsMinor: file.essentials,
        lifestyleMinor: file.lifestyle,
        yearly: file.yearly.map(({ name, amount: amountMinor, month, years }) => ({
          name,
          amountMinor,
          month,
          years: years === undefined && SCHOOLING.test(name) ? schoolYearsAt(file.age) : (years ?? null),
        })),
        oneOffs: [],
        sips,
        earners: file.earners.map((each, at) => ({
          ...each,
          name: each.name ?? `Earner ${String.fromCharCode(65 + at)}`,
        })),
        debts: file.debts,
        investmentsMinor: file.investments,
        retirementFundsMinor: file.retirementFunds,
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
        retirementAge:
          file.retirementAge ?? (retiring ? retirementAgeIn(retiring.months, file.age) : assumptions.retirementAge),
        pensionRises: file.pensionRises,
        method: file.method,
      },
    } satisfies Inputs);
  });
