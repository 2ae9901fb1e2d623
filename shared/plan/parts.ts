// What each specialist returns. Every figure that a sentence quotes is also a field, here or among the inputs.
import { z } from 'zod';
import { taxComparisonSchema, taxInputSchema } from '../tax.ts';
import { FUNDINGS } from './goals.ts';
import { debtSchema, goalSchema } from './inputs.ts';

const amount = z.int();
const months = z.int();
const percent = z.number();
const text = z.string().min(1);
const month = z.string().regex(/^\d{4}-\d\d$/);

const goalPlanSchema = goalSchema.extend({
  by: month,
  funding: z.enum(FUNDINGS),
  nearest: z.boolean(),
  /** Inside two years, with a pot of its own. */
  near: z.boolean(),
  /** The target at the prices of its day. */
  grownMinor: amount.nullable(),
  /** Its share of what the household already has. */
  startMinor: amount,
  returnPercent: percent,
  /** What it needs from now on. Null with no target, and where the buffer or the debt payments meet it. */
  monthlyMinor: amount.nullable(),
  statement: text,
  smart: z.object({ specific: text, measurable: text, achievable: text, relevant: text, timeBound: text }),
});
export type GoalPlan = z.infer<typeof goalPlanSchema>;

const gapSchema = z.object({ targetMinor: amount, haveMinor: amount, gapMinor: amount, text });
const flowSchema = z.object({ amountMinor: amount, sharePercent: percent, guideMinor: amount, guidePercent: percent });

const diagnosisSchema = z.object({
  risk: z.object({
    score: z.int(),
    profile: z.enum(['conservative', 'moderate', 'aggressive']),
    horizonMonths: months,
    factors: z.array(z.object({ name: text, points: z.int(), outOf: z.int(), why: text })),
  }),
  liquidity: z.object({ risk: z.enum(['high', 'medium', 'low']), liquidMinor: amount, months: z.number(), text }),
  /** Needs are essentials and minimums. Shares are of income, so in a deficit they come to more than 100. */
  cashFlow: z.object({ needs: flowSchema, wants: flowSchema, savings: flowSchema, shortfallMinor: amount, text }),
  emergencyFund: gapSchema.extend({ expensesMinor: amount, months: z.number() }),
  lifeCover: gapSchema,
  healthCover: z.object({ haveMinor: amount, text }),
  costlyDebt: z.object({ balanceMinor: amount, monthlyInterestMinor: amount, text }),
});
export type Diagnosis = z.infer<typeof diagnosisSchema>;

const splitSchema = z.object({ bufferMinor: amount, debtMinor: amount, investMinor: amount });
export type Split = z.infer<typeof splitSchema>;

const budgetSchema = z.object({
  minimumsMinor: amount,
  poolMinor: amount,
  shortfallMinor: amount,
  /** What the buffer lacks of one month's essentials, and of six months' expenses. */
  firstGapMinor: amount,
  fullGapMinor: amount,
  proposal: splitSchema,
  argument: text,
  /** In a deficit, where to look for the shortfall. They add up to it. */
  cuts: z.array(z.object({ name: text, amountMinor: amount, text })),
});
export type Budget = z.infer<typeof budgetSchema>;

const methodSchema = z.enum(['avalanche', 'snowball']);
export type Method = z.infer<typeof methodSchema>;

/** The debts paid month by month. Null is "not within 50 years". `debt` is always a place in the household's list. */
const payoffSchema = z.object({
  months: months.nullable(),
  interestMinor: amount.nullable(),
  /** In the order of clearing. */
  cleared: z.array(z.object({ debt: z.int(), months })),
  /** What is owed at the start and after each month, until that is nothing. */
  curve: z.array(amount),
});
export type Payoff = z.infer<typeof payoffSchema>;

const debtCaseSchema = z.object({
  debts: z.array(
    debtSchema.extend({
      debt: z.int(),
      tier: z.enum(['costly', 'judgement', 'cheap']),
      /** The cost of carrying it. */
      monthlyInterestMinor: amount,
      /** With nothing but its minimum paid. */
      aloneMonths: months.nullable(),
      aloneInterestMinor: amount.nullable(),
      warning: text.nullable(),
    }),
  ),
  askMinor: amount,
  method: methodSchema,
  /** At the ask. They leave out a home loan under 10%, and are null if there is no other debt. */
  payoffs: z.object({ avalanche: payoffSchema, snowball: payoffSchema, minimums: payoffSchema }).nullable(),
  /** Against paying only the minimums. */
  savedMinor: amount.nullable(),
  /** What the snowball costs over the avalanche. */
  snowballCostsMinor: amount.nullable(),
  whyMethod: text.nullable(),
  argument: text,
});
export type DebtCase = z.infer<typeof debtCaseSchema>;

const mixSchema = z.object({ equityPercent: percent, debtPercent: percent, goldPercent: percent });
export type Mix = z.infer<typeof mixSchema>;

const investingCaseSchema = z.object({
  askMinor: amount,
  horizonMonths: months,
  /** What goals inside two years need each month. */
  nearGoalsMinor: amount,
  mix: mixSchema,
  /** How the equity share was reached, and then the gold. */
  working: z.array(z.object({ text, movePercent: percent, toPercent: percent })),
  argument: text,
});
export type InvestingCase = z.infer<typeof investingCaseSchema>;

const speakerSchema = z.enum(['Budgeting', 'Debt', 'Investing', 'Coordinator']);

const rulingSchema = z.object({
  allocation: splitSchema,
  /** Null with no pool. */
  shares: z.object({ bufferPercent: percent, debtPercent: percent, investPercent: percent }).nullable(),
  reasons: z.object({ buffer: text, debt: text, invest: text }),
  /** The debt part, debt by debt, on top of the minimums. */
  payments: z.array(z.object({ debt: z.int(), name: text, amountMinor: amount })),
  /** The investing part: kept in deposits for near goals, and for the long horizon by category. */
  investing: z.object({
    nearGoalsMinor: amount,
    longTermMinor: amount,
    equityMinor: amount,
    debtMinor: amount,
    goldMinor: amount,
  }),
  /** The call that had to be made. */
  call: text,
  conflict: text,
  askedMinor: amount,
  rules: z.array(
    z.object({
      id: z.enum(['R1', 'R2', 'R3', 'R4']),
      arithmetic: text,
      beforeMinor: amount,
      wantedMinor: amount,
      takenMinor: amount,
      leftMinor: amount,
    }),
  ),
  /** What R4 scaled, and what came of it. */
  scaling: z.object({ asks: splitSchema, given: splitSchema }),
  judgement: text.nullable(),
  ruleGap: z.object({ conflict: text, decision: text, shortMinor: amount }).nullable(),
  concessions: z.array(
    z.object({ speaker: speakerSchema, askedMinor: amount, gotMinor: amount, differenceMinor: amount, text }),
  ),
  ledger: z.array(z.object({ speaker: speakerSchema, text })),
});
export type Ruling = z.infer<typeof rulingSchema>;

/** The council's rules applied afresh each month, with income and spending as they are today. */
const outlookSchema = z.object({
  /** Each holds from its month, counted from 1, until the next one's. */
  phases: z.array(splitSchema.extend({ fromMonth: months })),
  /** Until the buffer holds six months' expenses; 0 if it does already. */
  bufferMonths: months.nullable(),
  /** Of the same debts as the debt specialist's, to stand beside them. */
  payoff: payoffSchema.nullable(),
  /** Every debt that is cleared, in order. */
  cleared: z.array(z.object({ debt: z.int(), months })),
  text,
});
export type Outlook = z.infer<typeof outlookSchema>;

/** Eight of ten seeded markets end between low and high. */
const rangeSchema = z.object({ lowMinor: amount, expectedMinor: amount, highMinor: amount });
const growthSchema = rangeSchema.extend({ curve: z.array(rangeSchema.extend({ month: months })) });
export type Growth = z.infer<typeof growthSchema>;

const projectionsSchema = z.object({
  volatilityPercent: percent,
  basis: text,
  /** In the order of the goals. */
  goals: z.array(
    z.object({
      name: text,
      /** Null where the buffer or the debt payments meet it. */
      growth: growthSchema.nullable(),
      /** Null with nothing to measure against. */
      onTrack: z.boolean().nullable(),
      shortMinor: amount,
      text,
    }),
  ),
  retirement: z.object({
    /** 0 once retired. */
    months,
    /** A month's spending then that investments have to pay for. */
    spendingMinor: amount,
    neededMinor: amount,
    monthlyMinor: amount,
    /** What the 4% rule lets the expected sum pay each month. */
    incomeMinor: amount,
    growth: growthSchema,
    onTrack: z.boolean(),
    text,
  }),
});
export type Projections = z.infer<typeof projectionsSchema>;

const taxPartSchema = z.object({
  /** Worked out from the monthly income, since the user gave no gross salary. */
  estimated: z.boolean(),
  input: taxInputSchema,
  comparison: taxComparisonSchema,
});
export type TaxPart = z.infer<typeof taxPartSchema>;

const pointSchema = z.object({ title: text, text });
export type Point = z.infer<typeof pointSchema>;

const actionsSchema = z.object({ actions: z.array(pointSchema).min(5).max(7), reviewIn: month, review: text });
export type Actions = z.infer<typeof actionsSchema>;

const summarySchema = z.object({ narrative: text, opportunities: z.array(pointSchema).min(3).max(5), notice: text });
export type Summary = z.infer<typeof summarySchema>;

export const partsSchema = z.object({
  goals: z.array(goalPlanSchema),
  diagnosis: diagnosisSchema,
  budget: budgetSchema,
  debt: debtCaseSchema,
  investing: investingCaseSchema,
  ruling: rulingSchema,
  outlook: outlookSchema,
  projections: projectionsSchema,
  tax: taxPartSchema,
  actions: actionsSchema,
  summary: summarySchema,
});
export type Parts = z.infer<typeof partsSchema>;
