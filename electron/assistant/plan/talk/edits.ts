import { t } from '../../../../shared/language.ts';
import type { Changes } from '../../../../shared/plan/inputs.ts';
import { type FinancialState, isDesigned } from '../../../../shared/plan/state.ts';
import type { Planner } from '../../../planning/planner.ts';
import { readStated } from '../../reading/plan/household.ts';
import { itemsIn } from '../../reading/plan/items.ts';
import { has, type Tokens } from '../../reading/phrases.ts';
import * as words from '../../reading/vocabulary/plan.ts';
import { isNeeded, onward } from './interview.ts';
import { debtNamed, goalNamed, namesOf, withDebts, withGoals } from './lists.ts';
import { withYearlyBills } from './outgoings.ts';
import { question } from './questions.ts';
import { type Asked, ledBy, type PlanReply, Unusable } from './reply.ts';
import { cardOf, movedCard } from './step-cards.ts';
import { changesTold, sorted } from './told.ts';

/** Makes a change. In a finished plan it says what that did to the ruling; in another, it goes on from `at`. */
export function editing(planner: Planner, changes: Changes, noted: string, at: Asked | undefined): PlanReply {
  const before = planner.current?.state;
  planner.change(changes);
  const after = planner.current?.state;
  if (!before || !after) return onward(planner);
  const { inputs } = after;
  if (at === 'goal') return ledBy(noted, question(['goal'], inputs));
  if (at === 'debts' && isNeeded('debt', inputs)) return ledBy(noted, question(['debt'], inputs));
  if (!isDesigned(after)) return ledBy(noted, onward(planner, at));
  return ledBy(noted, isDesigned(before) ? movedCard(before.parts, after.parts) : cardOf('design', after));
}

type Edit = 'figures' | 'yearly' | 'goal' | 'debt' | 'remove-goal' | 'remove-debt';

/** A change that was asked for in so many words. `at` is the question that the talk had got to. */
export function edit(
  kind: Edit,
  tokens: Tokens,
  planner: Planner,
  state: FinancialState,
  at: Asked | undefined,
): PlanReply {
  const { inputs } = state;
  const { debts } = inputs.household;
  // An edit drops the question about one goal's date and cost, and goes back to the list of goals.
  const next = at === 'goal' ? 'goals' : at;
  switch (kind) {
    case 'figures': {
      const parts = sorted(tokens, inputs.household);
      const { changes, noted } = changesTold(parts, readStated(parts.totals).stated, inputs);
      return editing(planner, changes, noted, next);
    }
    case 'yearly': {
      const { list, noted } = withYearlyBills(itemsIn(tokens), inputs.household);
      return editing(planner, { household: { yearly: list } }, noted, next);
    }
    case 'goal': {
      const edited = withGoals(tokens, state, { anyName: true });
      if (!edited) return question(['goals'], inputs);
      return editing(planner, { goals: edited.list }, edited.noted, edited.vague ? 'goal' : next);
    }
    case 'debt': {
      const adding = has(tokens, words.ADDING);
      const edited = withDebts(tokens, debts, adding);
      if (!edited) return { text: t`Which debt is that? Say its name with the figures.`, asks: ['debts'] };
      return editing(planner, { household: { debts: edited.list } }, edited.noted, next);
    }
    case 'remove-goal': {
      const goal = goalNamed(tokens, inputs.goals);
      if (!goal) throw new Unusable(t`I cannot tell which you mean. Your plan has: ${namesOf(inputs.goals)}.`);
      return editing(
        planner,
        { goals: inputs.goals.filter((each) => each !== goal) },
        t`I have taken out ${goal.name}.`,
        'goals',
      );
    }
    case 'remove-debt': {
      const debt = debtNamed(tokens, debts);
      if (!debt) throw new Unusable(t`I cannot tell which you mean. Your plan has: ${namesOf(debts)}.`);
      return editing(
        planner,
        { household: { debts: debts.filter((each) => each !== debt) } },
        t`I have taken out ${debt.name}.`,
        'debts',
      );
    }
  }
}
