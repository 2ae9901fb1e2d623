// Answers to questions about a plan that has gone past the pause. None of them changes it.
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import { type WhatIf, whatIfSchema } from '../../../../shared/plan/inputs.ts';
import type { Parts, Payoff } from '../../../../shared/plan/parts.ts';
import { RULES } from '../../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../../shared/plan/state.ts';
import { duration } from '../../../../shared/plan/wording.ts';
import { phrase } from '../../../../shared/text.ts';
import type { Planner } from '../../../planning/planner.ts';
import { figuresIn } from '../../reading/plan/figures.ts';
import { directionIn, readStated } from '../../reading/plan/household.ts';
import { has, type Tokens } from '../../reading/phrases.ts';
import * as words from '../../reading/vocabulary/plan.ts';
import { monthlyIn, valueOf, valueStated } from './fields.ts';
import { debtNamed } from './lists.ts';
import { type PlanReply, Unusable } from './reply.ts';
import { shares, tableOf } from './step-cards.ts';

export function reasoning({ parts: { ruling }, guardrails }: DesignedState): PlanReply {
  const { conflict, rules, judgement, ruleGap, ledger } = ruling;
  const failed = guardrails.filter(({ pass }) => !pass);
  return {
    text: conflict,
    step: 'design',
    points: [
      ...rules.map(({ id, arithmetic }) => ({ title: `${id}: ${RULES[id]}`, text: arithmetic })),
      ...(judgement ? [{ title: t`A judgement`, text: judgement }] : []),
      ...(ruleGap ? [{ title: t`No rule covers this`, text: phrase(ruleGap.conflict, ruleGap.decision) }] : []),
      { title: t`What the council said`, text: ledger.map(({ speaker, text }) => `${speaker}: ${text}`).join('\n') },
    ],
    note: phrase(
      t`${guardrails.length - failed.length} of ${guardrails.length} guardrails pass.`,
      ...failed.map(({ id, detail }) => `${id}: ${detail}`),
    ),
  };
}

function lasting(months: number | null): string {
  return months === null ? t`Not in 50 years` : duration(months);
}

export function methods({ debt: { payoffs, whyMethod, argument, askMinor } }: Parts): PlanReply {
  if (!payoffs) return { text: argument, step: 'design' };
  const row = (name: string, { months, interestMinor }: Payoff): string[] => [
    name,
    lasting(months),
    interestMinor === null ? '–' : rupees(interestMinor),
  ];
  return {
    text: whyMethod ?? argument,
    step: 'design',
    table: tableOf(
      [t`Method`, t`Debt-free in`, t`Interest paid`],
      [row('Avalanche', payoffs.avalanche), row('Snowball', payoffs.snowball), row(t`Minimums only`, payoffs.minimums)],
    ),
    note: t`Both methods put ${rupees(askMinor)} a month on top of the minimums.`,
  };
}

export function retirement({ projections }: Parts): PlanReply {
  return { text: projections.retirement.text, step: 'design', note: projections.basis };
}

export function monthAhead({ ruling }: Parts): PlanReply {
  return {
    text: t`I have started nothing. These are this month’s amounts, and each payment would wait for your approval.`,
    step: 'design',
    points: shares().map(([share, title]) => ({ title, figure: rupees(ruling.allocation[share]) })),
  };
}

function asItIs({ inputs }: DesignedState): WhatIf {
  return {
    incomeChangePercent: 0,
    lifestyleChangePercent: 0,
    returnPercent: inputs.assumptions.returnPercent,
    prepay: null,
  };
}

/** Of the loan that is named, or else of each, with the amount that is named, or else the whole monthly pool. */
export function prepaying(tokens: Tokens, planner: Planner): PlanReply {
  const state = planner.designed;
  const { debts } = state.inputs.household;
  const named = debtNamed(tokens, debts);
  const owed = debts.filter((debt) => debt.balanceMinor && (!named || debt === named));
  if (owed.length === 0) return { text: t`Your plan has no debt to prepay.` };
  const figure = figuresIn(tokens).find(({ unit }) => unit === 'none');
  const extraMinor = figure ? monthlyIn(figure) : state.parts.budget.poolMinor;
  if (extraMinor === 0) return { text: t`Your plan has nothing spare each month, for either.` };
  const points = owed.map((debt) => {
    const { prepay } = planner.whatIf({ ...asItIs(state), prepay: { debt: debts.indexOf(debt), extraMinor } });
    return { title: debt.name, figure: prepay?.better === 'invest' ? t`Invest` : t`Prepay`, text: prepay?.text };
  });
  return { text: t`With ${rupees(extraMinor)} extra every month:`, step: 'design', points };
}

function supposed(tokens: Tokens, state: DesignedState): WhatIf {
  const whatIf = asItIs(state);
  if (has(tokens, words.JOB_LOSS)) return { ...whatIf, incomeChangePercent: -100 };
  const { stated, bare } = readStated(tokens);
  const spending = bare.flatMap((each) =>
    has(each.said, words.SPENDING) ? [{ ...each, field: 'lifestyleMinor' as const }] : [],
  );
  const all = [...stated, ...spending].filter(({ figure }) => figure);
  const unknown = new Unusable(
    t`I can try a change in income, lifestyle or return, such as “what if my income drops 20%?”`,
  );
  if (all.length === 0) {
    if (!has(tokens, words.FIELDS.incomeMinor) || !has(tokens, words.BY_A_FACTOR)) throw unknown;
    return { ...whatIf, incomeChangePercent: directionIn(tokens) === 1 ? 100 : -50 };
  }
  for (const each of all) {
    const [now, then] = [valueOf(state.inputs, each.field), valueStated(each, state.inputs)];
    if (each.field === 'returnPercent') whatIf.returnPercent = then;
    else if (now && each.field === 'incomeMinor') whatIf.incomeChangePercent = (100 * (then - now)) / now;
    else if (now && each.field === 'lifestyleMinor') whatIf.lifestyleChangePercent = (100 * (then - now)) / now;
    else throw unknown;
  }
  return whatIf;
}

export function trial(tokens: Tokens, planner: Planner): PlanReply {
  const { now, then } = planner.whatIf(whatIfSchema.parse(supposed(tokens, planner.designed)));
  const row = (title: string, cell: (side: typeof now) => string): string[] => [title, cell(now), cell(then)];
  const rows = [
    ...shares().map(([share, title]) => row(title, ({ allocation }) => rupees(allocation[share]))),
    ...(now.payoffMonths === undefined
      ? []
      : [row(t`Debt-free in`, ({ payoffMonths }) => lasting(payoffMonths ?? null))]),
    row(t`At retirement`, ({ retirementMinor }) => rupees(retirementMinor)),
  ];
  return {
    text: phrase(
      t`This is only a trial, and your plan is unchanged.`,
      then.shortfallMinor > 0 && t`That leaves the household ${rupees(then.shortfallMinor)} short each month.`,
    ),
    step: 'design',
    table: tableOf([t`The plan`, t`As it is`, t`In that case`], rows),
  };
}
