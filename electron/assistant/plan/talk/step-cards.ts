// Each step of a plan, small enough for the chat. The figures and the reasons are the planner's own.
import type { MessageTable } from '../../../../shared/conversation.ts';
import { t } from '../../../../shared/language.ts';
import { rupees } from '../../../../shared/money.ts';
import type { Diagnosis, Parts, Split } from '../../../../shared/plan/parts.ts';
import { type FinancialState, isDesigned, type Step } from '../../../../shared/plan/state.ts';
import { duration } from '../../../../shared/plan/wording.ts';
import { phrase } from '../../../../shared/text.ts';
import { FIELDS, isFigureField, valueOf, written } from './fields.ts';
import { debtInWords } from './lists.ts';
import { question } from './questions.ts';
import { continueButton, type PlanReply } from './reply.ts';

export function tableOf([first = '', ...others]: string[], rows: string[][]): MessageTable {
  return { columns: [{ title: first, numeric: false }, ...others.map((title) => ({ title, numeric: true }))], rows };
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
  const debts = inputs.household.debts.map((debt) => debtInWords(debt) || debt.name);
  return {
    text: t`Step 1 of 6: your household. To change a figure, say “my income is 1.1L” or “add a debt”.`,
    step: 'household',
    points: [
      ...points,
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
      { title: t`Risk profile`, figure: `${risk.profile}, ${risk.score}/100`, text: liquidity.text },
      { title: t`Cash flow`, text: cashFlow.text },
      { title: t`Emergency fund`, text: emergencyFund.text },
      { title: t`Life and health cover`, text: phrase(lifeCover.text, healthCover.text) },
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

function designCard({ budget, ruling, outlook }: Parts): PlanReply {
  const reasons = {
    bufferMinor: ruling.reasons.buffer,
    debtMinor: ruling.reasons.debt,
    investMinor: ruling.reasons.invest,
  };
  const amounts = shares().map(([share, title]) => ({
    title,
    figure: rupees(ruling.allocation[share]),
    text: reasons[share],
  }));
  const cuts = budget.cuts.map(({ name, amountMinor, text }) => ({ title: name, figure: rupees(amountMinor), text }));
  const isShort = budget.shortfallMinor > 0;
  return {
    text: isShort
      ? t`Step 4 of 6: the ruling. The household is ${rupees(budget.shortfallMinor)} short each month. Here is where to look.`
      : t`Step 4 of 6: the ruling on ${rupees(budget.poolMinor)} a month.`,
    step: 'design',
    points: [
      ...(isShort ? cuts : amounts),
      { title: t`The call`, text: ruling.call },
      { title: t`The outlook`, text: outlook.text },
    ],
    asks: ['next'],
    suggestions: [
      { label: t`Next step`, says: 'Next step' },
      { label: t`How did you decide?`, says: 'How did you decide?' },
    ],
  };
}

export function taxCard({ tax: { comparison, estimated } }: Parts): PlanReply {
  const { fy, better, savingMinor } = comparison;
  const saving = rupees(savingMinor);
  const verdict =
    better === 'new'
      ? t`For FY ${fy}, the new tax regime is cheaper by ${saving}.`
      : t`For FY ${fy}, the old tax regime is cheaper by ${saving}.`;
  return {
    text: phrase(
      savingMinor === 0 ? t`For FY ${fy}, both tax regimes cost the same.` : verdict,
      estimated &&
        t`That is an estimate from your monthly income, with no deductions. Give your yearly figures in Plan.`,
    ),
    step: 'implementation',
    table: tableOf(
      [t`Regime`, t`Tax for the year`],
      [
        [t`New regime`, rupees(comparison.new.totalMinor)],
        [t`Old regime`, rupees(comparison.old.totalMinor)],
      ],
    ),
    note: comparison.breakEven.note,
  };
}

function implementationCard(parts: Parts): PlanReply {
  const tax = taxCard(parts);
  return {
    ...tax,
    text: phrase(t`Step 5 of 6: what to do.`, tax.text),
    points: parts.actions.actions,
    note: parts.actions.review,
    asks: ['next'],
    suggestions: [{ label: t`Next step`, says: 'Next step' }],
  };
}

function summaryCard({ summary }: Parts, reworded: string | null): PlanReply {
  return {
    text: `${t`Step 6 of 6: the summary.`}\n${reworded ?? summary.narrative}`,
    step: 'summary',
    points: summary.opportunities,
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

/** What a change did to the three amounts. */
export function movedCard(before: Parts, after: Parts): PlanReply {
  const [was, now] = [before.ruling.allocation, after.ruling.allocation];
  const { shortfallMinor } = after.budget;
  const short = shortfallMinor > 0 && t`That leaves the household ${rupees(shortfallMinor)} short each month.`;
  if (shares().every(([share]) => was[share] === now[share]))
    return { text: phrase(t`The three monthly amounts stay as they were.`, short), step: 'design', asks: [] };
  const rows = shares().map(([share, title]) => [title, rupees(was[share]), rupees(now[share])]);
  return {
    text: phrase(t`That changes the ruling.`, short),
    step: 'design',
    table: tableOf([t`Each month`, t`Until now`, t`From now`], rows),
    note: after.ruling.call,
    asks: [],
  };
}
