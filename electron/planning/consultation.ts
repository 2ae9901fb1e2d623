// Who is asked what. Each specialist is handed its slice of the state, and hands back its part.
import { peopleOf } from '../../shared/plan/earners.ts';
import type { Parts } from '../../shared/plan/parts.ts';
import { advise } from './advice/advice.ts';
import { outlookOf } from './advice/timeline.ts';
import { todayOf } from './advice/today.ts';
import { asksOf } from './council/allocation.ts';
import { coordinate } from './council/coordinator.ts';
import { foresee, goalsOf, horizonOf, type Brief } from './foresight.ts';
import { proposeBudget } from './specialists/budgeting.ts';
import { argueForDebt } from './specialists/debt.ts';
import { diagnose } from './specialists/diagnosis.ts';
import { argueForInvesting, mixFor } from './specialists/investing.ts';
import { summarise } from './specialists/summariser.ts';

/** The parts before the pause. */
export function examine(brief: Brief): Pick<Parts, 'goals' | 'diagnosis'> {
  const { household, temperament } = brief;
  const goals = goalsOf(brief);
  const people = peopleOf(brief);
  return { goals, diagnosis: diagnose({ household, people, temperament, goals, longHorizonMonths: horizonOf(brief) }) };
}

/** Every part. Past the pause it is all or nothing, because the guardrails judge the whole. */
export function consult(brief: Brief): Parts {
  const { household, temperament, assumptions } = brief;
  const { goals, diagnosis } = examine(brief);
  const retired = peopleOf(brief).every((person) => person.retired);
  const { mix, working } = mixFor(diagnosis.risk, household.age, retired);
  const foresight = foresee(brief, mix.equityPercent);
  const { position, projections, tax, horizonMonths } = foresight;
  const sitting = foresight.course.first;

  const today = todayOf(foresight, mix);
  const asks = asksOf(sitting.claims);
  const budget = proposeBudget({
    cash: position.cash,
    claims: sitting.claims,
    askMinor: asks.bufferMinor,
    heldMinor: position.fundMinor + position.keptMinor,
    bills: position.bills,
    drawableMinor: projections.retirement.simulation?.safeDrawMinor ?? 0,
  });
  const debt = argueForDebt({ loans: position.loans, askMinor: asks.debtMinor, method: assumptions.method });
  const investing = argueForInvesting({ askMinor: asks.investMinor, horizonMonths, mix, working });
  const { sips } = household;
  const ruling = coordinate({ sitting, budget, debt, investing, goals, sips, moves: today.moves, retired });
  const advice = advise({ diagnosis, today, budget, debt, investing, ruling }, foresight, temperament);
  const outlook = outlookOf(foresight);
  const parts = { goals, diagnosis, today, budget, debt, investing, ruling, outlook, projections, tax, advice };
  return { ...parts, summary: summarise(parts) };
}
