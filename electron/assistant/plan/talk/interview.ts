// Which question comes next. That follows from the plan's own state, so the chat and the Plan screen can take turns.
import { t } from '../../../../shared/language.ts';
import type { Inputs } from '../../../../shared/plan/inputs.ts';
import type { Plan, Step } from '../../../../shared/plan/state.ts';
import type { Planner } from '../../../planning/planner.ts';
import { isFigureField, valueOf } from './fields.ts';
import { lackingIn } from './lists.ts';
import { question, startQuestion } from './questions.ts';
import { type Asked, ledBy, type PlanReply } from './reply.ts';
import { cardOf } from './step-cards.ts';

/** What is asked together, in order. */
const ROUNDS: Partial<Record<Step, Asked[][]>> = {
  household: [
    ['name', 'age'],
    ['status'],
    ['incomeMinor'],
    ['essentialsMinor', 'lifestyleMinor'],
    ['debts'],
    ['emergencyFundMinor', 'savingsMinor', 'investmentsMinor'],
    ['lifeCoverMinor', 'healthCoverMinor'],
    ['sips'],
    ['yearly'],
  ],
  goals: [['goals'], ['stability'], ['reaction'], ['dependants']],
};

/** The plan cannot go on without it. */
export function isNeeded(asked: Asked, inputs: Inputs): boolean {
  if (asked === 'debt') return inputs.household.debts.some((debt) => lackingIn(debt).length > 0);
  return asked === 'goals' ? inputs.goals.length === 0 : isFigureField(asked) && valueOf(inputs, asked) === null;
}

function isKnown(asked: Asked, inputs: Inputs): boolean {
  if (asked === 'name') return inputs.household.name !== '';
  if (asked === 'sips' || asked === 'yearly') return inputs.household[asked].length > 0;
  if (asked === 'status') return inputs.household.status === 'retired';
  return asked !== 'stability' && isFigureField(asked) && Boolean(valueOf(inputs, asked));
}

export function openStep({ steps }: Plan): Step | undefined {
  return steps.find(({ status }) => status === 'open')?.step;
}

/**
 * The next question, or the step that the plan has reached. A figure of 0 may be an answer or may not have been asked
 * for yet, so `at` names the question that the conversation had reached, and `answered` says whether it is finished.
 */
export function onward(planner: Planner, at?: Asked, answered = false): PlanReply {
  const plan = planner.current;
  if (!plan) return startQuestion();
  const { state } = plan;
  const { inputs } = state;
  const step = openStep(plan) ?? 'summary';
  const rounds = ROUNDS[step];
  if (!rounds) {
    if (step === 'summary') planner.clear(step);
    return cardOf(step, state);
  }
  const place = at === 'debt' ? 'debts' : at === 'goal' ? 'goals' : at;
  const reached = rounds.findIndex((round) => place && round.includes(place));
  // A step that was cleared before, and a sample, need only what they lack.
  const revisited = state.sample !== null || state.cleared > plan.steps.findIndex((each) => each.step === step);
  const first = revisited ? rounds.length : reached < 0 ? 0 : reached + Number(answered);
  for (const [index, round] of rounds.entries()) {
    if (round[0] === 'debts' && isNeeded('debt', inputs)) return question(['debt'], inputs);
    const asks = round.filter((asked) => isNeeded(asked, inputs) || (index >= first && !isKnown(asked, inputs)));
    if (asks.length === 0) continue;
    const asking = question(asks, inputs);
    return step === 'goals' && reached < 0 ? ledBy(t`Step 2 of 6: your goals.`, asking) : asking;
  }
  planner.clear(step);
  return onward(planner);
}
