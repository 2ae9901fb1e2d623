// Each step of a plan, small enough for the chat. The figures and the reasons are the planner's own.
import { tableOf } from '../../../../shared/app/conversation.ts';
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import { peopleOf } from '../../../../shared/plan/earners.ts';
import type { Diagnosis, Parts, Split } from '../../../../shared/plan/parts.ts';
import { type FinancialState, isDesigned, type Step } from '../../../../shared/plan/state.ts';
import { duration, monthName, profileName, roughly } from '../../../../shared/plan/wording.ts';
import { sum } from '../../../../shared/sums.ts';
import { phrase } from '../../../../shared/text.ts';
import { FIELDS, isFigureField, valueOf, written } from './fields.ts';
import { debtInWords } from './lists.ts';
import { question } from './questions.ts';
import { continueButton, type PlanReply } from './reply.ts';
import { taxCard } from './tax.ts';

/** Of the timeline. The Plan screen has them all. */
const DATES_SHOWN = 4;

type Points = NonNullable<PlanReply['points']>;

function under(heading: string, points: Points): Points {
  return points.map((point, at) => (at === 0 ? { ...point, heading } : point));
}

export function shares(): [keyof Split, string][] {
  return [
    ['bufferMinor', t`Buffer`],
    ['debtMinor', t`Extra to debt`],
    ['investMinor', t`Investing`],
  ];
}

export function householdCard({ inputs, origins }: FinancialState): PlanReply {
  const figures = Object.keys(FIELDS).filter(isFigureField);
  const sources: Partial<Record<string, string>> = origins;
  const points = figures.flatMap((field) => {
    const value = FIELDS[field].part === 'household' ? valueOf(inputs, field) : null;
    return value ? [{ title: FIELDS[field].label(), figure: written(field, value), text: sources[field] }] : [];
  });
  const { earners, sips, yearly } = inputs.household;
  const lists = [
    {
      title: t`Earners`,
      lines:
        earners.length > 1
          ? peopleOf(inputs).map(({ name, takeHomeMinor }) => t`${name}: ${t`${rupees(takeHomeMinor)} a month`}.`)
          : [],
    },
    { title: t`SIPs`, lines: sips.map(({ name, monthlyMinor }) => t`${name}: ${t`${rupees(monthlyMinor)} a month`}.`) },
    {
      title: t`Yearly bills`,
      lines: yearly.map(({ name, amountMinor }) => t`${name}: ${rupees(amountMinor)} a year.`),
    },
  ].flatMap(({ title, lines }) => (lines.length > 0 ? [{ title, text: lines.join('\n') }] : []));
  const debts = inputs.household.debts.map((debt) => debtInWords(debt) || debt.name);
  return {
    text: t`Step 1 of 6: your household. To change a figure, say “my income is 1.1L” or “add a debt”.`,
    step: 'household',
    points: [
      ...points,
      ...lists,
      ...(debts.length > 0 || origins.debts
        ? [{ title: t`Debts`, text: [...debts, origins.debts ?? ''].join('\n').trim() }]
        : []),
    ],
    suggestions: [continueButton()],
  };
}

function goalsCard({ inputs, parts }: FinancialState): PlanReply {
  const asking = question(['goals'], inputs);
  const points = inputs.goals.map(({ name, months }, at) => ({
    title: name,
    figure: duration(months),
    text: phrase(parts.goals?.[at]?.statement, parts.projections?.goals[at]?.text),
  }));
  return { ...asking, text: phrase(t`Step 2 of 6: your goals.`, asking.text), step: 'goals', points };
}

function diagnosisCard(diagnosis: Diagnosis, paused: boolean): PlanReply {
  const { risk, liquidity, cashFlow, emergencyFund, lifeCover, healthCover, costlyDebt } = diagnosis;
  const card: PlanReply = {
    text: t`Step 3 of 6: the diagnosis.`,
    step: 'diagnosis',
    points: [
      { title: t`Risk profile`, figure: `${profileName(risk.profile)}, ${risk.score}/100`, text: liquidity.text },
      { title: t`Cash flow`, text: cashFlow.text },
      { title: t`Emergency fund`, text: emergencyFund.text },
      {
        title: t`Life and health cover`,
        text: phrase(
          ...lifeCover.map(({ name, text }) => phrase(lifeCover.length > 1 && `${name}:`, text)),
          healthCover.text,
        ),
      },
      { title: t`Costly debt`, text: costlyDebt.text },
    ],
  };
  if (!paused) return card;
  return {
    ...card,
    note: t`I stop here. Nothing further is worked out until you say “proceed”.`,
    asks: ['proceed'],
    suggestions: [
      { label: t`Proceed`, says: 'Proceed' },
      { label: t`Change a figure`, says: 'Show my household' },
    ],
  };
}

function todayPoints({ today, advice }: Parts): Points {
  return [...today.moves, ...advice.today].map(({ title, text }) => ({ title, text }));
}

export function todayCard(parts: Parts): PlanReply {
  const points = todayPoints(parts);
  const offers = parts.today.offers.map(({ title, text }) => ({ title, text }));
  return {
    text:
      points.length > 0 ? t`Do these today, in this order.` : t`Nothing needs doing today. Keep to this each month.`,
    step: 'design',
    points: [
      ...points,
      ...(points.length > 0 ? under(t`Each month`, parts.advice.monthly) : parts.advice.monthly),
      ...under(t`Yours to weigh`, offers),
    ],
    note:
      parts.today.moves.length > 0 ? t`I have moved nothing. Mark each move in Plan once you have made it.` : undefined,
  };
}

/** A retired household that spends more than its pension is not short: it draws on what it saved. */
function isRetired({ projections }: Parts): boolean {
  return projections.retirement.months === 0;
}

function rulingLead(parts: Parts): string {
  const { poolMinor, shortfallMinor } = parts.budget;
  if (shortfallMinor === 0) return t`Step 4 of 6: the ruling on ${rupees(poolMinor)} a month.`;
  return isRetired(parts)
    ? t`Step 4 of 6: the ruling on your savings, and what to draw from them.`
    : t`Step 4 of 6: the ruling. The household is ${rupees(shortfallMinor)} short each month. Here is where to look.`;
}

function designCard(parts: Parts): PlanReply {
  const { advice, today } = parts;
  const dates = advice.timeline.slice(0, DATES_SHOWN).map(({ title, month, late }) => ({
    title,
    figure: monthName(month),
    text: late ? t`Later than you wanted.` : undefined,
  }));
  return {
    text: rulingLead(parts),
    step: 'design',
    points: [
      ...under(t`Today`, todayPoints(parts)),
      ...under(
        t`Each month`,
        advice.monthly.map(({ title }) => ({ title })),
      ),
      ...under(t`The next dates`, dates),
      ...under(t`Where the plan falls short`, advice.shortfalls),
    ],
    asks: ['next'],
    suggestions: [
      { label: t`Next step`, says: 'Next step' },
      ...(today.offers.length > 0 ? [{ label: t`What else could I do?`, says: 'What should I do today?' }] : []),
      { label: t`How did you decide?`, says: 'How did you decide?' },
    ],
  };
}

function implementationCard(parts: Parts): PlanReply {
  const tax = taxCard(parts);
  return {
    ...tax,
    text: phrase(t`Step 5 of 6: what to do.`, tax.text),
    points: parts.advice.later,
    note: parts.advice.review,
    asks: ['next'],
    suggestions: [{ label: t`Next step`, says: 'Next step' }],
  };
}

function summaryCard({ summary }: Parts, reworded: string | null): PlanReply {
  return {
    text: `${t`Step 6 of 6: the summary.`}\n${reworded ?? summary.narrative}`,
    step: 'summary',
    note: summary.notice,
    asks: [],
    suggestions: [{ label: t`Do this month’s plan`, says: 'Do this month’s plan' }],
  };
}

/** The step must not be blocked. */
export function cardOf(step: Step, state: FinancialState): PlanReply {
  const { diagnosis } = state.parts;
  if (step === 'goals') return goalsCard(state);
  if (step === 'diagnosis' && diagnosis) return diagnosisCard(diagnosis, !isDesigned(state));
  if (step === 'household' || !isDesigned(state)) return householdCard(state);
  if (step === 'design') return designCard(state.parts);
  return step === 'implementation' ? implementationCard(state.parts) : summaryCard(state.parts, state.reworded);
}

/** The plan's dates that are not as they were. A date that has gone is no longer reached, or no longer needed. */
function movedDates(before: Parts, after: Parts): string[][] {
  const [was, now] = [before, after].map(
    ({ advice }) => new Map(advice.timeline.map(({ title, month }) => [title, monthName(month)])),
  );
  return [...new Set([...(now?.keys() ?? []), ...(was?.keys() ?? [])])]
    .map((title) => [title, was?.get(title) ?? '–', now?.get(title) ?? '–'])
    .filter(([, until, from]) => until !== from);
}

/** What a change did to the monthly amounts, the dates, retirement and today's moves. */
export function movedCard(before: Parts, after: Parts): PlanReply {
  const row = (title: string, cell: (parts: Parts) => string): string[] => [title, cell(before), cell(after)];
  const chance = ({ projections }: Parts): number | undefined => projections.retirement.simulation?.chancePercent;
  const amounts = [
    ...shares().map(([share, title]) => row(title, ({ ruling }) => rupees(ruling.allocation[share]))),
    ...(isRetired(after) ? [row(t`Needed from savings`, ({ budget }) => rupees(budget.shortfallMinor))] : []),
    row(t`SIPs`, ({ ruling }) => rupees(sum(ruling.sips.map(({ thenMinor }) => thenMinor)))),
  ].filter(([, was, now]) => was !== now);
  const retirement = [
    row(t`Needed to retire`, ({ projections }) => roughly(projections.retirement.neededMinor)),
    row(t`Chance that it lasts`, (parts) => (chance(parts) === undefined ? '–' : `${String(chance(parts))}%`)),
  ].filter(([, was, now]) => was !== now);
  const rows = [...amounts, ...movedDates(before, after), ...retirement];
  const isNew = ({ title }: { title: string }, known: { title: string }[]): boolean =>
    !known.some((each) => each.title === title);
  const { shortfallMinor } = after.budget;
  const movesChanged = after.today.moves.some((move) => isNew(move, before.today.moves));
  return {
    text: phrase(
      amounts.length > 0 ? t`That changes the ruling.` : t`The monthly amounts stay as they were.`,
      shortfallMinor > 0 &&
        !isRetired(after) &&
        t`That leaves the household ${rupees(shortfallMinor)} short each month.`,
    ),
    step: 'design',
    table: tableOf([t`What moved`, t`Until now`, t`From now`], rows, 1),
    points: [
      ...under(t`Today`, movesChanged ? after.today.moves.map(({ title }) => ({ title })) : []),
      ...under(
        t`Where the plan falls short`,
        after.advice.shortfalls.filter((each) => isNew(each, before.advice.shortfalls)),
      ),
    ],
    asks: [],
  };
}
