// Every change to a financial state is one of these functions, each of which gives a new state.
import { isDeepStrictEqual } from 'node:util';
import { monthAfter, monthsBetween } from '../../shared/dates.ts';
import { inEnglish, spokenLanguage } from '../../shared/language.ts';
import { monthsToRetirement, peopleOf } from '../../shared/plan/earners.ts';
import { GOALS } from '../../shared/plan/goals.ts';
import {
  householdSchema,
  inputsSchema,
  type Changes,
  type HouseholdDraft,
  type Goal,
  type Inputs,
  type Origins,
} from '../../shared/plan/inputs.ts';
import type { Move } from '../../shared/plan/parts.ts';
import { NORMS } from '../../shared/plan/rules.ts';
import type { DesignedState, FinancialState, Step } from '../../shared/plan/state.ts';
import { consult, examine } from './consultation.ts';
import { goalsOf, type Brief } from './foresight.ts';
import { judge } from './guardrails/guardrails.ts';
import { stepsOf } from './steps.ts';

type Given = Pick<FinancialState, 'mode' | 'sample' | 'asOf' | 'agesAsOf' | 'inputs' | 'origins' | 'cleared'>;

const OLDEST = 110;
const RETIREMENT_AGES = { least: 30, most: 80 };

/** Throws if a figure is still to be given. */
export function briefOf({ inputs, asOf }: Pick<Given, 'inputs' | 'asOf'>): Brief {
  return { ...inputs, household: householdSchema.parse(inputs.household), asOf };
}

function partsFor(given: Given): Pick<FinancialState, 'parts' | 'guardrails'> {
  const reached = new Set(stepsOf(given).flatMap(({ step, status }) => (status === 'blocked' ? [] : [step])));
  if (!reached.has('goals')) return { parts: {}, guardrails: [] };
  const brief = briefOf(given);
  if (!reached.has('design'))
    return { parts: reached.has('diagnosis') ? examine(brief) : { goals: goalsOf(brief) }, guardrails: [] };
  const parts = consult(brief);
  // G4 reads English. A translation has the same values in the same sentences.
  const english = spokenLanguage() === 'en' ? parts : inEnglish(() => consult(brief));
  return { parts, guardrails: judge({ inputs: given.inputs, parts: english }) };
}

/** By today's rules, in the language that is spoken now. */
export function worked(given: Given, earlier?: FinancialState): FinancialState {
  const { parts, guardrails } = partsFor(given);
  const sameStory = parts.summary !== undefined && parts.summary.narrative === earlier?.parts.summary?.narrative;
  const reworded = sameStory ? earlier.reworded : null;
  return { ...given, version: 2, outdated: false, language: spokenLanguage(), parts, guardrails, reworded };
}

export function begin(given: Omit<Given, 'cleared' | 'agesAsOf'>): FinancialState {
  return worked({ ...given, inputs: inStep(given.inputs), agesAsOf: given.asOf, cleared: 0 });
}

const isRetirement = ({ kind }: Goal): boolean => kind === 'retirement';

/** A retirement goal's date is the retirement age's, so that there is only one. */
export function inStep<Some extends Inputs>(inputs: Some): Some {
  if (inputs.household.age === null) return inputs;
  const months = Math.min(NORMS.longestMonths, Math.max(1, monthsToRetirement(peopleOf(inputs))));
  return { ...inputs, goals: inputs.goals.map((goal) => (isRetirement(goal) ? { ...goal, months } : goal)) };
}

export function retirementAgeIn(months: number, age: number): number {
  return Math.min(RETIREMENT_AGES.most, Math.max(RETIREMENT_AGES.least, age + Math.round(months / 12)));
}

/** The retirement age that a new date for the retirement goal stands for. The date that it is first offered with is none. */
function ageWanted({ household, goals }: Inputs, changes: Changes): { retirementAge?: number } {
  const months = changes.goals?.find(isRetirement)?.months;
  const before = goals.find(isRetirement)?.months ?? GOALS.retirement.months;
  if (months === undefined || months === before || household.age === null) return {};
  return { retirementAge: retirementAgeIn(months, household.age) };
}

/** So many years on: everyone is older, and a bill with an end is nearer to it. */
function older(household: HouseholdDraft, years: number): HouseholdDraft {
  const aged = (age: number | null): number | null => age && Math.min(OLDEST, age + years);
  return {
    ...household,
    age: aged(household.age),
    earners: household.earners.map((earner) => ({ ...earner, age: aged(earner.age) })),
    yearly: household.yearly.map((bill) => ({ ...bill, years: bill.years && Math.max(1, bill.years - years) })),
  };
}

/**
 * Works the plan out again. New household figures date it `today`, and goals keep their dates. `origins` says where
 * those figures came from; without it they are the user's own.
 */
export function change(state: FinancialState, changes: Changes, today: string, origins: Origins = {}): FinancialState {
  const { household, temperament, assumptions, goals } = state.inputs;
  const changed = Object.entries(changes.household ?? {}).flatMap(([field, value]) =>
    isDeepStrictEqual(value, household[field as keyof Origins]) ? [] : [field],
  );
  const asOf = changed.length > 0 ? today : state.asOf;
  const passed = Math.max(0, monthsBetween(state.asOf, asOf));
  const years = changed.includes('age') ? 0 : Math.max(0, Math.floor(monthsBetween(state.agesAsOf, asOf) / 12));
  const agesAsOf = changed.includes('age') ? asOf : `${monthAfter(state.agesAsOf, 12 * years)}-01`;
  const inputs: Inputs = inputsSchema.parse({
    household: older({ ...household, ...changes.household }, years),
    temperament: { ...temperament, ...changes.temperament },
    assumptions: { ...assumptions, ...ageWanted(state.inputs, changes), ...changes.assumptions },
    goals: (changes.goals ?? goals).map((goal) =>
      passed ? { ...goal, months: Math.max(1, goal.months - passed) } : goal,
    ),
  });
  const standing = Object.entries(state.origins).filter(([field]) => !changed.includes(field));
  const all = { ...Object.fromEntries(standing), ...origins };
  return worked({ ...state, asOf, agesAsOf, inputs: inStep(inputs), origins: all }, state);
}

/** The household's figures once that move has been made. */
export function afterMove({ inputs, parts }: DesignedState, { to, name, amountMinor, debt, goal }: Move): Changes {
  const { savingsMinor, investmentsMinor, emergencyFundMinor, debts } = inputs.household;
  const spent = { savingsMinor: savingsMinor - amountMinor };
  const invested = { ...spent, investmentsMinor: investmentsMinor + amountMinor };
  if (to === 'invest') return { household: invested };
  if (to === 'buffer') return { household: { ...spent, emergencyFundMinor: emergencyFundMinor + amountMinor } };
  if (to === 'debt') {
    const paid = debts.map((each, at) =>
      at === debt ? { ...each, balanceMinor: (each.balanceMinor ?? 0) - amountMinor } : each,
    );
    return { household: { ...spent, debts: paid } };
  }
  const from = parts.goals[goal ?? 0]?.inDeposits ? 'savings' : 'investments';
  const goals = inputs.goals.map((each, at): Goal => {
    if (at !== goal) return each;
    const earlier = each.assets?.find((asset) => asset.name === name && asset.from === from);
    const others = each.assets?.filter((asset) => asset !== earlier) ?? [];
    return { ...each, assets: [...others, { name, from, amountMinor: amountMinor + (earlier?.amountMinor ?? 0) }] };
  });
  return { goals, ...(from === 'investments' && { household: invested }) };
}

/** Clearing the diagnosis is the user's word to proceed. Throws the reason if the step is not ready. */
export function clear(state: FinancialState, step: Step): FinancialState {
  const steps = stepsOf(state);
  const index = steps.findIndex((each) => each.step === step);
  const because = steps[index]?.because;
  if (because) throw new Error(because);
  const next = { ...state, cleared: Math.max(state.cleared, index + 1) };
  return state.outdated ? next : worked(next, state);
}
