// What each specialist returns. Every figure that a sentence quotes is also a field, here or among the inputs.
import { z } from 'zod';
import { taxComparisonSchema, taxInputSchema } from './tax.ts';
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
  /** Inside two years, with a pot of its own. */
  near: z.boolean(),
  /** Its pot stays out of equity. */
  inDeposits: z.boolean(),
  /** The target at the prices of its day. Null with none, and for stopping work, which the simulation prices. */
  grownMinor: amount.nullable(),
  /** The value of the assets that are kept for this goal, capped by the household's totals. */
  assigned: z.object({ savingsMinor: amount, investmentsMinor: amount }),
  returnPercent: percent,
  statement: text,
});
export type GoalPlan = z.infer<typeof goalPlanSchema>;

const gapSchema = z.object({ targetMinor: amount, haveMinor: amount, gapMinor: amount, text });
const flowSchema = z.object({ amountMinor: amount, sharePercent: percent, guideMinor: amount, guidePercent: percent });

const diagnosisSchema = z.object({
  risk: z.object({
    score: z.int(),
    profile: z.enum(['conservative', 'moderate', 'aggressive']),
    horizonMonths: months,
    factors: z.array(
      z.object({ name: text, points: z.int(), outOf: z.int(), sharePercent: percent.optional(), why: text }),
    ),
  }),
  liquidity: z.object({ risk: z.enum(['high', 'medium', 'low']), liquidMinor: amount, months: z.number(), text }),
  /** Needs are essentials and minimums. Shares are of income, so in a deficit they come to more than 100. */
  cashFlow: z.object({ needs: flowSchema, wants: flowSchema, savings: flowSchema, shortfallMinor: amount, text }),
  emergencyFund: gapSchema.extend({ expensesMinor: amount, months: z.number() }),
  /** One for each earner who is working. */
  lifeCover: z.array(gapSchema.extend({ name: z.string(), timesPay: z.int() })),
  healthCover: z.object({ haveMinor: amount, text }),
  costlyDebt: z.object({ balanceMinor: amount, monthlyInterestMinor: amount, text }),
});
export type Diagnosis = z.infer<typeof diagnosisSchema>;

/** Made once, today, from savings that nothing is assigned to. `debt` and `goal` are places in their lists. */
const moveSchema = z.object({
  to: z.enum(['buffer', 'debt', 'goal', 'invest']),
  name: text,
  amountMinor: amount,
  debt: z.int().optional(),
  goal: z.int().optional(),
  /** Of a move to investing. */
  byCategory: z.object({ equityMinor: amount, debtMinor: amount, goldMinor: amount }).optional(),
  title: text,
  text,
});
export type Move = z.infer<typeof moveSchema>;

/** What the user could choose to do, with its cost. The plan never counts on one. */
const offerSchema = z.object({
  from: z.enum(['fund', 'assigned', 'investments', 'loan']),
  amountMinor: amount,
  /** In a year: the interest that it stops, and the assumed return that it gives up or the new interest. */
  savesMinor: amount,
  costsMinor: amount,
  /** The minimums of the debts that it would clear. */
  freesMinor: amount.optional(),
  /** What the source would then hold. */
  leftMinor: amount,
  title: text,
  text,
});
export type PayoffOption = z.infer<typeof offerSchema>;

const todaySchema = z.object({
  /** In the order in which the rules made them. */
  moves: z.array(moveSchema),
  /** Savings that stay in the bank, for yearly bills that are coming and for a year of a shortfall. */
  keptMinor: amount,
  /** Yearly bills that fall due before what is kept and set aside can pay them, and by how much in all. */
  billShort: z.object({ bills: z.array(z.object({ name: text, month })), shortMinor: amount }).optional(),
  offers: z.array(offerSchema),
  /** After the moves. */
  emergencyFundMinor: amount,
  bufferTargetMinor: amount,
});
export type Today = z.infer<typeof todaySchema>;

const splitSchema = z.object({ bufferMinor: amount, debtMinor: amount, investMinor: amount });
export type Split = z.infer<typeof splitSchema>;

/** From here on, everything is for the state after today's moves. */
const budgetSchema = z.object({
  minimumsMinor: amount,
  /** A twelfth of the yearly bills. */
  setAsideMinor: amount,
  /** How long the cash would cover a shortfall. Null with none. */
  cashMonths: months.nullable(),
  poolMinor: amount,
  shortfallMinor: amount,
  /** What the buffer lacks of one month's essentials, and of six months' expenses. */
  firstGapMinor: amount,
  fullGapMinor: amount,
  proposal: splitSchema,
  argument: text,
  /** In a deficit, where to look for the shortfall. They add up to it. */
  cuts: z.array(
    z.object({
      from: z.enum(['savings', 'lifestyle', 'essentials', 'elsewhere']),
      name: text,
      amountMinor: amount,
      text,
    }),
  ),
});
export type PlanBudget = z.infer<typeof budgetSchema>;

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
      /** The cost of carrying it. A card's has GST, and interest on new purchases. */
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
  /** What each goal's pot gets of the investing part. */
  goals: z.array(z.object({ goal: z.int(), name: text, amountMinor: amount })),
  /** Each running SIP, and what becomes of it. */
  sips: z.array(
    z.object({ name: text, action: z.enum(['keep', 'raise', 'lower', 'pause']), nowMinor: amount, thenMinor: amount }),
  ),
  /** The investing part is deposits for goals and the long term. The long term is the SIPs, and new money by category. */
  investing: z.object({
    nearGoalsMinor: amount,
    longTermMinor: amount,
    sipsMinor: amount,
    equityMinor: amount,
    debtMinor: amount,
    goldMinor: amount,
  }),
  /** The decision that had to be made. */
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
  ruleGap: z.object({ conflict: text, decision: text, keptMinor: amount, shortMinor: amount }).nullable(),
  concessions: z.array(
    z.object({ speaker: speakerSchema, askedMinor: amount, gotMinor: amount, differenceMinor: amount, text }),
  ),
  ledger: z.array(z.object({ speaker: speakerSchema, text })),
});
export type Ruling = z.infer<typeof rulingSchema>;

/** The council's rules applied afresh each month, with income and spending rising with prices each year. */
const outlookSchema = z.object({
  /** Until the buffer holds six months' expenses; 0 if it does already. */
  bufferMonths: months.nullable(),
  /** Of the same debts as the debt specialist's, to stand beside them. */
  payoff: payoffSchema.nullable(),
  /** Every debt that is cleared, in order; 0 months for one that a move clears. */
  cleared: z.array(z.object({ debt: z.int(), months })),
  text,
});
export type Outlook = z.infer<typeof outlookSchema>;

/** Eight of ten seeded markets end between low and high. */
const rangeSchema = z.object({ lowMinor: amount, expectedMinor: amount, highMinor: amount });
const growthSchema = rangeSchema.extend({ curve: z.array(rangeSchema.extend({ month: months })) });
export type Growth = z.infer<typeof growthSchema>;

/** Sums are at the prices of the day on which the last earner stops, and today's once everyone has. */
const retirementSchema = z.object({
  /** Until then; 0 once retired. */
  months,
  /** The one figure: what it takes on that day for the money to last to 90, at the assumed return. */
  neededMinor: amount,
  /** What the plan has by then is `growth.expectedMinor`. The curve runs on to 90. */
  growth: growthSchema,
  onTrack: z.boolean(),
  text,
  /** Null in a plan that was worked out by the 4% rule. */
  simulation: z
    .object({
      /** Of the household's first earner, today. */
      age: z.int(),
      untilAge: z.int(),
      /** The long-term money today, with EPF, PPF and NPS. */
      startMinor: amount,
      shortMinor: amount,
      spareMinor: amount,
      /** More each month from now, raised with prices, that would make up what is short. */
      monthlyMinor: amount,
      /** Or how much longer everyone would have to work. Null if nothing is short, or work to 75 would not do. */
      longerMonths: months.nullable(),
      /** The share of seeded markets in which the money lasts. */
      chancePercent: percent,
      /** At the assumed return. Null if it lasts. */
      runsOutAtAge: z.int().nullable(),
      lastsMonths: months,
      /** A month's spending in retirement, at today's prices, that lasts in nine of ten markets. */
      safeSpendingMinor: amount,
      /** For a retired household: a month's draw on savings now, and the most that is safe. Otherwise 0. */
      drawMinor: amount,
      safeDrawMinor: amount,
      /** 25 times the first year's draw, for comparison alone. */
      ruleOfThumbMinor: amount,
      comparison: text,
      /** Each year from today, at the assumed return. What is paid in has that year's growth. */
      years: z.array(z.object({ age: z.int(), paidInMinor: amount, drawnMinor: amount, endMinor: amount })),
    })
    .nullable(),
});
export type Retirement = z.infer<typeof retirementSchema>;

const projectionsSchema = z.object({
  volatilityPercent: percent,
  basis: text,
  /** In the order of the goals. */
  goals: z.array(
    z.object({
      name: text,
      /** Of its own pot. Null without one. */
      growth: growthSchema.nullable(),
      /** On its own date. Null where it is not a sum. */
      neededMinor: amount.nullable(),
      /** Null with nothing to measure against. */
      onTrack: z.boolean().nullable(),
      /** When it is met; a sum is never spent before its date. Null for not within 50 years, or nothing to measure. */
      metMonths: months.nullable(),
      /** On its own date. */
      shortMinor: amount,
      /** More each month from now that would make that up. */
      moreMinor: amount,
      text,
    }),
  ),
  retirement: retirementSchema,
});
export type Projections = z.infer<typeof projectionsSchema>;

const taxPartSchema = z.object({
  /** The earner's. Empty where the household lists none. */
  name: z.string(),
  /** The gross salary is worked back from the take-home pay, since none was given. */
  estimated: z.boolean(),
  input: taxInputSchema,
  comparison: taxComparisonSchema,
  bonusAfterTaxMinor: amount,
});
export type TaxPart = z.infer<typeof taxPartSchema>;

const pointSchema = z.object({ title: text, text });
export type Point = z.infer<typeof pointSchema>;

/** A date on the timeline. `late` is a goal that is met after its own date. */
const milestoneSchema = z.object({
  kind: z.enum(['debt', 'buffer', 'goal', 'sips', 'bill', 'retirement']),
  months,
  month,
  title: text,
  text: z.string(),
  late: z.boolean(),
});
export type Milestone = z.infer<typeof milestoneSchema>;

/** What the plan opens with, after today's moves and offers. */
const adviceSchema = z.object({
  /** What else to do today: stop a SIP, get cover. */
  today: z.array(pointSchema),
  /** What to do each month. */
  monthly: z.array(pointSchema),
  /** By date. */
  timeline: z.array(milestoneSchema),
  /** What the plan does not reach, the gravest first. */
  shortfalls: z.array(pointSchema),
  /** Worth doing, and not urgent. */
  later: z.array(pointSchema),
  reviewIn: month,
  review: text,
});
export type Advice = z.infer<typeof adviceSchema>;

const summarySchema = z.object({ narrative: text, notice: text });
export type Summary = z.infer<typeof summarySchema>;

export const partsSchema = z.object({
  goals: z.array(goalPlanSchema),
  diagnosis: diagnosisSchema,
  today: todaySchema,
  budget: budgetSchema,
  debt: debtCaseSchema,
  investing: investingCaseSchema,
  ruling: rulingSchema,
  outlook: outlookSchema,
  projections: projectionsSchema,
  /** One for each earner. */
  tax: z.array(taxPartSchema),
  advice: adviceSchema,
  summary: summarySchema,
});
export type Parts = z.infer<typeof partsSchema>;
