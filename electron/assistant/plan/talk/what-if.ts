// A what-if in the chat: what is still to be asked, the reading said back, and the planner's answer in its own words.
import type { Suggestion } from '../../../../shared/app/conversation.ts';
import { monthAfter } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import { peopleOf } from '../../../../shared/plan/earners.ts';
import { GOALS, type GoalKind } from '../../../../shared/plan/goals.ts';
import { type Goal, type Scenario, scenarioSchema } from '../../../../shared/plan/inputs.ts';
import type { DesignedState } from '../../../../shared/plan/state.ts';
import {
  EMI_MONTHS,
  fromPlanDate,
  JOB_SEARCH_MONTHS,
  type Supposition,
  usualLoan,
} from '../../../../shared/plan/supposition.ts';
import { duration, listed, monthName } from '../../../../shared/plan/wording.ts';
import { phrase } from '../../../../shared/text.ts';
import type { Planner } from '../../../planning/planner.ts';
import { firstOf, wordsOf } from '../../reading/plan/figures.ts';
import { GOAL_WORDS } from '../../reading/vocabulary/plan.ts';
import { editing } from './edits.ts';
import { ownPlace } from './people.ts';
import { type PlanReply, Unusable } from './reply.ts';

interface Trial {
  scenario: Scenario;
  /** The question as it was read, with whatever was assumed. */
  reading: string;
  suggestions?: Suggestion[];
}

/** A trial, or the question that has to be answered first. */
type Reader = (said: Supposition, state: DesignedState, today: string) => Trial | PlanReply;

function goalKindOf(name: string | undefined): GoalKind | undefined {
  const kind = firstOf(wordsOf(name ?? ''), GOAL_WORDS);
  return kind && GOALS[kind].funding === 'pot' ? kind : undefined;
}

function startOf(
  { inMonths = 0 }: Supposition,
  { asOf }: DesignedState,
  today: string,
): [months: number, text: string] {
  if (inMonths === 0) return [0, t`now`];
  return [fromPlanDate(inMonths, asOf, today), t`in ${monthName(monthAfter(today, inMonths))}`];
}

function loanOf(said: Supposition, amountMinor: number): { downMinor: number; aprPercent: number; months: number } {
  const usual = usualLoan(goalKindOf(said.name));
  const downMinor = said.downMinor ?? 100 * Math.round((amountMinor * (said.downPercent ?? usual.downPercent)) / 1e4);
  if (downMinor < 0) throw new Unusable(t`The loan is more than the price. Check the two figures.`);
  if (downMinor >= amountMinor)
    throw new Unusable(t`That down payment covers the whole price, so there is nothing to borrow.`);
  return { downMinor, aprPercent: said.aprPercent ?? usual.aprPercent, months: said.months ?? usual.months };
}

const purchase: Reader = (said, state, today) => {
  const { name = t`Purchase`, amountMinor } = said;
  if (amountMinor === undefined) return { text: t`What would it cost? Say “12 lakh”, or “25,000 a month” for an EMI.` };
  const [inMonths, when] = startOf(said, state, today);
  const loan = said.onLoan ? loanOf(said, amountMinor) : null;
  const assumed = [
    (said.downMinor ?? said.downPercent) === undefined && t`the down payment`,
    said.aprPercent === undefined && t`the rate`,
    said.months === undefined && t`the term`,
  ].filter((each) => each !== false);
  return {
    scenario: { kind: 'purchase', name, amountMinor, inMonths, loan },
    reading: loan
      ? phrase(
          t`${name}: ${rupees(amountMinor)} ${when}, with ${rupees(loan.downMinor)} down and the rest borrowed at ${loan.aprPercent}% for ${duration(loan.months)}.`,
          assumed.length > 0 && t`I assumed ${listed(assumed)}; tell me yours to change that.`,
        )
      : t`${name}: ${rupees(amountMinor)} ${when}, without a loan.`,
    suggestions: [
      ...(loan?.downMinor === 0 ? [] : [{ label: t`Add it as a goal`, says: 'Add it as a goal' }]),
      loan ? { label: t`Without a loan`, says: 'Without a loan' } : { label: t`With a loan`, says: 'With a loan' },
    ],
  };
};

const expense: Reader = ({ amountMinor, inMonths, onLoan, ...said }) => {
  const months = said.months ?? (onLoan ? EMI_MONTHS : undefined);
  if (amountMinor === undefined) return { text: t`How much would it be each month?` };
  return {
    scenario: { kind: 'expense', monthlyMinor: amountMinor, months: months ?? null },
    reading: phrase(
      months === undefined
        ? t`A new cost of ${rupees(amountMinor)} a month, with no end. If it ends, say “for 5 years”.`
        : t`A new cost of ${rupees(amountMinor)} a month, for ${duration(months)}.`,
      months !== said.months && t`I assumed how long; tell me another length to change that.`,
      Boolean(inMonths) && t`I can only try it as starting now.`,
    ),
  };
};

const lumpSum: Reader = ({ amountMinor }) =>
  amountMinor === undefined
    ? { text: t`How much is it, after any tax?` }
    : {
        scenario: { kind: 'lump-sum', amountMinor },
        reading: t`A lump sum of ${rupees(amountMinor)} in hand today, on top of the savings in your plan.`,
      };

/** Buttons for the others who still work. */
function othersThan(earner: number | undefined, { inputs }: DesignedState): Suggestion[] {
  return peopleOf(inputs).flatMap(({ name, retired }, at) =>
    at === earner || retired || name === ''
      ? []
      : [
          {
            label: t`For ${name} instead`,
            says: at === ownPlace(inputs.household) ? 'For me instead' : `For ${name} instead`,
          },
        ],
  );
}

const timeOff: Reader = (said, state, today) => {
  const earner = said.earner ?? ownPlace(state.inputs.household);
  const person = peopleOf(state.inputs)[earner];
  if (!person || person.retired) throw new Unusable(t`Your plan has no pay from work to stop there.`);
  const months = said.months ?? (said.jobLost ? JOB_SEARCH_MONTHS : undefined);
  if (months === undefined) return { text: t`For how long? Say “6 months” or “2 years”.` };
  const [inMonths, when] = startOf(said, state, today);
  const pay = rupees(person.takeHomeMinor);
  return {
    scenario: { kind: 'break', earner, inMonths, months },
    reading: phrase(
      person.name && `${person.name}:`,
      t`The pay of ${pay} a month stops ${when}, for ${duration(months)}.`,
      said.months === undefined && t`I assumed how long; tell me another length to change that.`,
    ),
    suggestions: othersThan(earner, state),
  };
};

const prepayment: Reader = ({ amountMinor, monthly = false, ...said }, { inputs, parts }) => {
  const owed = inputs.household.debts.flatMap((each, at) => (each.balanceMinor ? [{ ...each, at }] : []));
  if (owed.length === 0) throw new Unusable(t`Your plan has no debt to prepay.`);
  const debt = owed.length === 1 && said.debt === undefined ? owed[0] : owed.find(({ at }) => at === said.debt);
  if (!debt)
    return {
      note: parts.ruling.reasons.debt,
      text: t`Which debt would you prepay?`,
      suggestions: owed.map(({ name }) => ({ label: name, says: name })),
    };
  if (amountMinor === undefined)
    return { text: t`How much would go to ${debt.name}? Say “2 lakh once” or “10,000 a month”.` };
  return {
    scenario: { kind: 'prepay', debt: debt.at, amountMinor, once: !monthly },
    reading: monthly
      ? t`${rupees(amountMinor)} more each month to ${debt.name}, against investing it.`
      : t`${rupees(amountMinor)} of new money to ${debt.name}, once, against investing it.`,
    suggestions: [
      monthly
        ? { label: t`Only once`, says: 'Only once' }
        : { label: t`Every month instead`, says: 'Every month instead' },
    ],
  };
};

const retiring: Reader = ({ age, earner }, state) => {
  const people = peopleOf(state.inputs);
  const person = earner === undefined ? people.find(({ retired }) => !retired) : people[earner];
  if (!person || person.retired) throw new Unusable(t`Your plan has no pay from work to stop there.`);
  if (age === undefined) return { text: t`At what age? Your plan has ${person.retirementAge}.` };
  if (age <= person.age) throw new Unusable(t`The earliest age that I can try is ${person.age + 1}.`);
  const isAlone = people.length === 1;
  const reading =
    earner === undefined
      ? t`Everyone stops work when ${person.name} is ${age}.`
      : t`${person.name}: retiring at ${age} instead of ${person.retirementAge}, while the others work on as planned.`;
  return {
    scenario: { kind: 'retire', age, earner: isAlone ? null : (earner ?? null) },
    reading: isAlone ? t`Retiring at ${age} instead of ${person.retirementAge}.` : reading,
    suggestions: isAlone || earner === undefined ? [] : [{ label: t`All of us together`, says: 'Both together' }],
  };
};

const change: Reader = (said, { inputs: { household, assumptions } }) => {
  const { of, incomeMinor, lifestyleMinor, returnPercent } = said;
  if (of === undefined || said[of] === undefined)
    return {
      text:
        of === 'returnPercent'
          ? t`What yearly return shall I try? Your plan assumes ${assumptions.returnPercent}%.`
          : t`By how much? Say “20% less” or “10,000 more”.`,
    };
  const [income, lifestyle] = [household.incomeMinor ?? 0, household.lifestyleMinor ?? 0];
  const percent = (then: number | undefined, now: number): number => {
    if (then === undefined || then === now) return 0;
    if (then < 0 || then > 2 * now)
      throw new Unusable(t`Your plan has ${rupees(now)} a month there. I can try anything from nothing to twice that.`);
    return (100 * (then - now)) / now;
  };
  return {
    scenario: {
      kind: 'change',
      incomeChangePercent: percent(incomeMinor, income),
      lifestyleChangePercent: percent(lifestyleMinor, lifestyle),
      returnPercent: returnPercent ?? assumptions.returnPercent,
    },
    reading: phrase(
      incomeMinor !== undefined &&
        t`A household income of ${rupees(incomeMinor)} a month instead of ${rupees(income)}.`,
      lifestyleMinor !== undefined &&
        t`Lifestyle spending of ${rupees(lifestyleMinor)} a month instead of ${rupees(lifestyle)}.`,
      returnPercent !== undefined && t`A yearly return of ${returnPercent}% instead of ${assumptions.returnPercent}%.`,
    ),
  };
};

const READERS = {
  purchase,
  expense,
  'lump-sum': lumpSum,
  break: timeOff,
  prepay: prepayment,
  retire: retiring,
  change,
};

/** The plan must be past the pause. It is left as it is. */
export function whatIf(said: Supposition, planner: Pick<Planner, 'designed' | 'whatIf'>, today: string): PlanReply {
  const trial = READERS[said.kind](said, planner.designed, today);
  if (!('scenario' in trial)) return { ...trial, asks: [], supposed: said };
  const { headline, details, effects } = planner.whatIf(scenarioSchema.parse(trial.scenario));
  return {
    text: `${headline}\n${trial.reading}`,
    details,
    effects,
    note: t`This is only a trial, and your plan is unchanged.`,
    asks: [],
    supposed: said,
    suggestions: trial.suggestions,
  };
}

/** Of a purchase on a loan, the goal is the down payment. With no date, it asks for one. */
export function addedAsGoal(said: Supposition, planner: Planner, today: string): PlanReply {
  const state = planner.designed;
  const trial = said.kind === 'purchase' ? purchase(said, state, today) : undefined;
  if (!trial || !('scenario' in trial) || trial.scenario.kind !== 'purchase')
    throw new Unusable(t`Tell me the goal in full, as in “add a goal: car in 3 years, 8 lakh”.`);
  const { amountMinor, inMonths, loan } = trial.scenario;
  if (inMonths === 0)
    return { text: t`By when? Say “in 18 months” or “by March 2030”.`, asks: ['goal-date'], supposed: said };
  const { goals } = state.inputs;
  const { name } = trial.scenario;
  // As in the trial, it takes the place of a goal of that name.
  const same = goals.find((each) => each.targetMinor && each.name.toLowerCase() === name.toLowerCase());
  const targetMinor = loan?.downMinor ?? amountMinor;
  const goal: Goal = { kind: goalKindOf(name) ?? 'custom', name, ...same, months: inMonths, targetMinor };
  const [sum, when] = [rupees(targetMinor), startOf(said, state, today)[1]];
  const noted = phrase(
    same ? t`Your goal ${name} is now ${sum} ${when}.` : t`I have added ${name}: ${sum} ${when}.`,
    loan !== null && t`That is the down payment. Add the loan as a debt when you take it.`,
  );
  return editing(planner, { goals: same ? goals.with(goals.indexOf(same), goal) : [...goals, goal] }, noted, undefined);
}
