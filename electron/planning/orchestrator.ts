// Every change to a financial state is one of these functions, each of which gives a new state.
import { isDeepStrictEqual } from 'node:util';
import { monthsBetween } from '../../shared/dates.ts';
import { householdSchema, inputsSchema, type Changes, type Inputs, type Origins } from '../../shared/plan/inputs.ts';
import type { Parts } from '../../shared/plan/parts.ts';
import type { FinancialState, Step } from '../../shared/plan/state.ts';
import { consult } from './consultation.ts';
import { judge } from './guardrails/guardrails.ts';
import { stepsOf } from './steps.ts';

type Given = Pick<FinancialState, 'mode' | 'sample' | 'asOf' | 'inputs' | 'origins' | 'cleared'>;

function partsFor(given: Given, earlier?: Partial<Parts>): Partial<Parts> {
  const reached = new Set(stepsOf(given).flatMap(({ step, status }) => (status === 'blocked' ? [] : [step])));
  if (!reached.has('goals')) return {};
  const through = reached.has('design') ? 'summary' : reached.has('diagnosis') ? 'diagnosis' : 'goals';
  const household = householdSchema.parse(given.inputs.household);
  return consult({ ...given.inputs, household, asOf: given.asOf }, through, earlier);
}

function worked(given: Given, earlier?: FinancialState): FinancialState {
  const parts = partsFor(given, earlier?.parts);
  const guardrails = parts.summary ? judge({ inputs: given.inputs, parts: parts as Parts }) : [];
  const sameStory = parts.summary !== undefined && parts.summary.narrative === earlier?.parts.summary?.narrative;
  return { ...given, version: 1, parts, guardrails, reworded: sameStory ? earlier.reworded : null };
}

export function begin(given: Omit<Given, 'cleared'>): FinancialState {
  return worked({ ...given, cleared: 0 });
}

/**
 * Recomputes what depends on the figures that changed. New household figures date the plan `today`, and goals keep their
 * dates. `origins` says where those figures came from; without it they are the user's own.
 */
export function change(state: FinancialState, changes: Changes, today: string, origins: Origins = {}): FinancialState {
  const { household, temperament, assumptions, goals, tax } = state.inputs;
  const changed = Object.entries(changes.household ?? {}).flatMap(([field, value]) =>
    isDeepStrictEqual(value, household[field as keyof Origins]) ? [] : [field],
  );
  const asOf = changed.length > 0 ? today : state.asOf;
  const passed = Math.max(0, monthsBetween(state.asOf, asOf));
  const inputs: Inputs = inputsSchema.parse({
    household: { ...household, ...changes.household },
    temperament: { ...temperament, ...changes.temperament },
    assumptions: { ...assumptions, ...changes.assumptions },
    goals: (changes.goals ?? goals).map((goal) =>
      passed ? { ...goal, months: Math.max(1, goal.months - passed) } : goal,
    ),
    tax: changes.tax === undefined ? tax : changes.tax,
  });
  const standing = Object.entries(state.origins).filter(([field]) => !changed.includes(field));
  return worked({ ...state, asOf, inputs, origins: { ...Object.fromEntries(standing), ...origins } }, state);
}

/** Clearing the diagnosis is the user's word to proceed. Throws the reason if the step is not ready. */
export function clear(state: FinancialState, step: Step): FinancialState {
  const steps = stepsOf(state);
  const index = steps.findIndex((each) => each.step === step);
  const because = steps[index]?.because;
  if (because) throw new Error(because);
  return worked({ ...state, cleared: Math.max(state.cleared, index + 1) }, state);
}
