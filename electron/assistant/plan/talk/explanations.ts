// Answers to questions about a plan that has gone past the pause. None of them changes it.
import { tableOf } from '../../../../shared/app/conversation.ts';
import { monthAfter } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import type { Parts, Payoff } from '../../../../shared/plan/parts.ts';
import { NORMS, RULES } from '../../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../../shared/plan/state.ts';
import { duration, monthName, roughly, speakerName } from '../../../../shared/plan/wording.ts';
import { sum } from '../../../../shared/sums.ts';
import { phrase } from '../../../../shared/text.ts';
import type { Tokens } from '../../reading/phrases.ts';
import { debtMentioned } from './lists.ts';
import type { PlanReply } from './reply.ts';
import { shares } from './step-cards.ts';

export function reasoning({ parts: { ruling }, guardrails }: DesignedState): PlanReply {
  const { conflict, rules, judgement, ruleGap, ledger } = ruling;
  const failed = guardrails.filter(({ pass }) => !pass);
  return {
    text: conflict,
    step: 'design',
    points: [
      ...rules.map(({ id, arithmetic }) => ({ title: `${id}: ${RULES[id]()}`, text: arithmetic })),
      ...(judgement ? [{ title: t`A judgement`, text: judgement }] : []),
      ...(ruleGap ? [{ title: t`No rule covers this`, text: phrase(ruleGap.conflict, ruleGap.decision) }] : []),
      {
        title: t`What the council said`,
        text: ledger.map(({ speaker, text }) => `${speakerName(speaker)}: ${text}`).join('\n'),
      },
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
    interestMinor === null ? '–' : roughly(interestMinor),
  ];
  return {
    text: whyMethod ?? argument,
    step: 'design',
    table: tableOf(
      [t`Method`, t`Debt-free in`, t`Interest paid`],
      [
        row(t`Avalanche`, payoffs.avalanche),
        row(t`Snowball`, payoffs.snowball),
        row(t`Minimums only`, payoffs.minimums),
      ],
      1,
    ),
    note: t`Both methods put ${rupees(askMinor)} a month on top of the minimums.`,
  };
}

export function retirement({ projections }: Parts): PlanReply {
  const { neededMinor, growth, months, text, simulation } = projections.retirement;
  return {
    text,
    step: 'design',
    points: [
      { title: months > 0 ? t`Needed when work stops` : t`Needed today`, figure: roughly(neededMinor) },
      { title: months > 0 ? t`Expected by then` : t`You have`, figure: roughly(growth.expectedMinor) },
      ...(simulation ? [{ title: t`Chance that it lasts`, figure: `${simulation.chancePercent}%` }] : []),
    ],
    note: projections.basis,
    suggestions: simulation ? [{ label: t`How much can I safely draw?`, says: 'How much can I safely draw?' }] : [],
  };
}

export function safeDraw(parts: Parts): PlanReply {
  const { months, simulation, text } = parts.projections.retirement;
  if (!simulation) return retirement(parts);
  const { safeDrawMinor, drawMinor, safeSpendingMinor } = simulation;
  const { safeChancePercent, lastAge } = NORMS;
  return {
    text: phrase(
      months > 0
        ? t`Once work stops, you could safely spend about ${roughly(safeSpendingMinor)} a month, at today’s prices and with any pension.`
        : t`You can safely draw about ${roughly(safeDrawMinor)} a month from your savings. You draw ${rupees(drawMinor)} now.`,
      t`Safe means that the money lasts to ${lastAge} in ${safeChancePercent}% of simulated markets.`,
    ),
    step: 'design',
    points: [{ title: t`Retirement`, text }],
    note: parts.projections.basis,
  };
}

/** Of the debt that is named, or else of all. */
export function debtFree(tokens: Tokens, { asOf, inputs, parts: { outlook } }: DesignedState): PlanReply {
  const { debts } = inputs.household;
  const named = debtMentioned(tokens, debts);
  const owed = debts.flatMap((debt, at) =>
    debt.balanceMinor ? [{ debt, months: outlook.cleared.find((each) => each.debt === at)?.months ?? Infinity }] : [],
  );
  if (owed.length === 0) return { text: t`Your plan has no debt.` };
  const when = (months: number): string =>
    months === 0
      ? t`Today, from savings`
      : months === Infinity
        ? t`Not in 50 years`
        : monthName(monthAfter(asOf, months));
  const meant = owed.find(({ debt }) => debt === named);
  const months = meant?.months ?? Math.max(...owed.map((each) => each.months));
  const name = meant?.debt.name ?? t`The last of your debt`;
  return {
    text:
      months === Infinity
        ? t`${name} is not cleared within 50 years, as things stand.`
        : months === 0
          ? t`${name} is cleared today, if you make today’s moves.`
          : t`${name} is cleared in ${when(months)}, if you follow the plan.`,
    step: 'design',
    points: owed
      .toSorted((a, b) => (a.months === b.months ? 0 : a.months - b.months))
      .map((each) => ({ title: each.debt.name, figure: when(each.months) })),
  };
}

export function runningSips({ ruling: { sips, reasons, allocation } }: Parts): PlanReply {
  const total = (side: 'nowMinor' | 'thenMinor'): number => sum(sips.map((sip) => sip[side]));
  const [now, then] = [total('nowMinor'), total('thenMinor')];
  const actions = { keep: t`Keep`, raise: t`Raise`, lower: t`Lower`, pause: t`Pause` };
  const verdict = (): string => {
    if (sips.length === 0)
      return t`Your plan lists no SIP, and invests ${rupees(allocation.investMinor)} a month. If you have some, say “my SIPs are 10k”.`;
    if (then === 0) return t`Pause your SIPs of ${rupees(now)} a month for now.`;
    if (then === now) return t`Keep your SIPs going, at ${rupees(now)} a month.`;
    return then > now
      ? t`Keep your SIPs, and raise them from ${rupees(now)} to ${rupees(then)} a month.`
      : t`Lower your SIPs from ${rupees(now)} to ${rupees(then)} a month for now.`;
  };
  return {
    text: phrase(verdict(), reasons.invest),
    step: 'design',
    points: sips.map(({ name, action, nowMinor, thenMinor }) => ({
      title: name,
      figure: actions[action],
      text:
        action === 'keep' || action === 'pause'
          ? t`${rupees(nowMinor)} a month`
          : t`From ${rupees(nowMinor)} to ${rupees(thenMinor)} a month`,
    })),
  };
}

export function monthAhead({ ruling }: Parts): PlanReply {
  return {
    text: t`I have started nothing. These are this month’s amounts, and each payment would wait for your approval.`,
    step: 'design',
    points: shares().map(([share, title]) => ({ title, figure: rupees(ruling.allocation[share]) })),
  };
}
