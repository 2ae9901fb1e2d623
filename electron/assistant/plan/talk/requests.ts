import { localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { isDesigned, type Plan, type Step, stepNames } from '../../../../shared/plan/state.ts';
import type { Planner } from '../../../planning/planner.ts';
import type { PlanAsk } from '../../reading/plan/asks.ts';
import type { Tokens } from '../../reading/phrases.ts';
import { edit } from './edits.ts';
import { debtFree, methods, monthAhead, reasoning, retirement, runningSips, safeDraw } from './explanations.ts';
import { onward } from './interview.ts';
import { sampleQuestion, startQuestion } from './questions.ts';
import { type Asked, continueButton, ledBy, type PlanReply } from './reply.ts';
import { cardOf, todayCard } from './step-cards.ts';
import { supposed } from './supposing.ts';
import { taxCard } from './tax.ts';
import { whatIf } from './what-if.ts';

/** Undefined if the step can be opened. */
function blocked({ steps }: Plan, step: Step): PlanReply | undefined {
  const { status, because } = steps.find((each) => each.step === step) ?? {};
  if (status !== 'blocked') return undefined;
  return {
    text: t`That needs the step “${stepNames()[step]}”, which is not open yet. ${because ?? ''}`,
    suggestions: [continueButton()],
  };
}

function noPlan(): PlanReply {
  return ledBy(t`You have no plan yet.`, startQuestion());
}

/** Answers what can be answered from the plan alone. `at` is the question that the talk had got to. */
export function replyToAsk(ask: PlanAsk, tokens: Tokens, planner: Planner, at: Asked | undefined): PlanReply {
  const plan = planner.current;
  switch (ask.kind) {
    case 'tip':
      return {
        text: t`I do not name funds, shares or other products. A plan gives a mix by category; for a choice within it, ask a SEBI-registered investment adviser.`,
      };
    case 'professional':
      return {
        text: t`I give no advice on legal questions, filing a return or settling a debt. Please ask a chartered accountant (CA) or a lawyer.`,
      };
    case 'new':
      return startQuestion();
    case 'samples':
      return sampleQuestion();
    case 'resume':
      return onward(planner, at);
  }
  if (!plan) return noPlan();
  const { state } = plan;
  switch (ask.kind) {
    case 'show':
      if (!ask.step) return isDesigned(state) ? cardOf('design', state) : onward(planner, at);
      return blocked(plan, ask.step) ?? cardOf(ask.step, state);
    case 'figures':
    case 'yearly':
    case 'goal':
    case 'debt':
    case 'remove-goal':
    case 'remove-debt':
      return edit(ask.kind, tokens, planner, state, at);
  }
  if (!isDesigned(state)) return blocked(plan, ask.kind === 'tax' ? 'implementation' : 'design') ?? onward(planner, at);
  switch (ask.kind) {
    case 'why':
      return reasoning(state);
    case 'tax':
      return taxCard(state.parts);
    case 'method':
      return methods(state.parts);
    case 'what-if': {
      const today = localDate(new Date());
      return whatIf(supposed(tokens, { kind: ask.of }, state.inputs, today), planner, today);
    }
    case 'today':
      return todayCard(state.parts);
    case 'debt-free':
      return debtFree(tokens, state);
    case 'draw':
      return safeDraw(state.parts);
    case 'sips':
      return runningSips(state.parts);
    case 'retirement':
      return retirement(state.parts);
    default:
      return monthAhead(state.parts);
  }
}
