// A plan of version 1, as store version 8 holds them, in today's shape. Its figures and sentences stay as they were.
import { monthAfter } from '../../../shared/dates.ts';
import { BLANK, BLANK_EARNER, type Inputs } from '../../../shared/plan/inputs.ts';
import type {
  PlanBudget,
  Diagnosis,
  GoalPlan,
  Milestone,
  Parts,
  Point,
  Retirement,
} from '../../../shared/plan/parts.ts';
import type { FinancialState } from '../../../shared/plan/state.ts';
import type { TaxInput } from '../../../shared/plan/tax.ts';

/** Only what differs from today's shape is spelled out. */
interface FirstParts extends Pick<Parts, 'budget' | 'debt' | 'investing' | 'ruling' | 'outlook'> {
  goals: (GoalPlan & { smart: { measurable: string; achievable: string } })[];
  diagnosis: Omit<Diagnosis, 'lifeCover'> & { lifeCover: Diagnosis['lifeCover'][number] };
  projections: Parts['projections'];
  tax: Parts['tax'][number];
  actions: { actions: Point[]; reviewIn: string; review: string };
  summary: Parts['summary'] & { opportunities: Point[] };
}

interface FirstState extends Omit<FinancialState, 'version' | 'inputs' | 'parts'> {
  version: 1;
  inputs: Inputs & { tax: TaxInput | null };
  parts: Partial<FirstParts>;
}

const CUTS: Record<string, PlanBudget['cuts'][number]['from']> = {
  'From savings': 'savings',
  Lifestyle: 'lifestyle',
  Essentials: 'essentials',
};

function inputsOf({ tax, household, assumptions, ...others }: FirstState['inputs']): Inputs {
  const earners = tax ? [{ ...BLANK_EARNER, name: household.name || 'You', tax }] : [];
  return {
    ...others,
    household: { ...BLANK.household, ...household, earners },
    assumptions: { ...BLANK.assumptions, ...assumptions },
  };
}

function goalOf({ smart, ...goal }: FirstParts['goals'][number]): GoalPlan {
  return {
    ...goal,
    inDeposits: goal.near,
    assigned: { savingsMinor: 0, investmentsMinor: 0 },
    statement: `${goal.statement} ${smart.measurable} ${smart.achievable}`,
  };
}

function timelineOf({ asOf, inputs }: FirstState, { cleared, bufferMonths }: Parts['outlook']): Milestone[] {
  const events = cleared.map(({ debt, months }): Pick<Milestone, 'kind' | 'months' | 'title'> => {
    return { kind: 'debt', months, title: `${inputs.household.debts[debt]?.name ?? ''} is paid off` };
  });
  if (bufferMonths) events.push({ kind: 'buffer', months: bufferMonths, title: 'The emergency fund is full' });
  return events
    .sort((a, b) => a.months - b.months)
    .map((event) => ({ ...event, month: monthAfter(asOf, event.months), text: '', late: false }));
}

function designOf(state: FirstState, parts: FirstParts): Omit<Parts, 'goals' | 'diagnosis'> {
  const { budget, debt, investing, ruling, outlook, projections, tax, actions, summary, diagnosis } = parts;
  const retirement: Retirement = { ...projections.retirement, simulation: null };
  return {
    today: {
      moves: [],
      keptMinor: 0,
      offers: [],
      emergencyFundMinor: diagnosis.emergencyFund.haveMinor,
      bufferTargetMinor: diagnosis.emergencyFund.targetMinor,
    },
    budget: {
      ...budget,
      setAsideMinor: 0,
      cashMonths: null,
      cuts: budget.cuts.map((cut) => ({ ...cut, from: CUTS[cut.name] ?? 'elsewhere' })),
    },
    debt,
    investing,
    ruling: {
      ...ruling,
      goals: [],
      sips: [],
      investing: { ...ruling.investing, sipsMinor: 0 },
      ruleGap: ruling.ruleGap && { ...ruling.ruleGap, keptMinor: ruling.investing.nearGoalsMinor },
    },
    outlook,
    projections: {
      ...projections,
      goals: projections.goals.map((goal, at) => {
        const { grownMinor = null, months = null } = parts.goals[at] ?? {};
        return {
          ...goal,
          neededMinor: grownMinor,
          metMonths: goal.onTrack && goal.growth ? months : null,
          moreMinor: 0,
        };
      }),
      retirement,
    },
    tax: [{ ...tax, name: state.inputs.tax ? state.inputs.household.name || 'You' : '', bonusAfterTaxMinor: 0 }],
    advice: {
      today: [],
      monthly: actions.actions,
      timeline: timelineOf(state, outlook),
      shortfalls: projections.goals.flatMap(({ name, onTrack, text }) =>
        onTrack === false ? { title: `${name} is not met on time`, text } : [],
      ),
      later: summary.opportunities,
      reviewIn: actions.reviewIn,
      review: actions.review,
    },
    summary: { narrative: summary.narrative, notice: summary.notice },
  };
}

/** Any other version is given back as it is. */
export function upgradePlan(stored: unknown): unknown {
  if (!(typeof stored === 'object' && stored !== null && 'version' in stored && stored.version === 1)) return stored;
  const state = stored as FirstState;
  const { goals, diagnosis, summary } = state.parts;
  const parts: Partial<Parts> = {
    ...(goals && { goals: goals.map(goalOf) }),
    ...(diagnosis && { diagnosis: { ...diagnosis, lifeCover: [{ ...diagnosis.lifeCover, name: '', timesPay: 15 }] } }),
    ...(summary && designOf(state, state.parts as FirstParts)),
  };
  const outdated = summary !== undefined;
  return {
    ...state,
    version: 2,
    outdated,
    language: 'en',
    agesAsOf: state.asOf,
    inputs: inputsOf(state.inputs),
    parts,
  };
}
