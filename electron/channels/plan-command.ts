import { localDate } from '../../shared/dates.ts';
import { rupees } from '../../shared/money.ts';
import type { Parts, Point } from '../../shared/plan/parts.ts';
import { GUARDRAILS } from '../../shared/plan/rules.ts';
import type { GuardrailResult } from '../../shared/plan/state.ts';
import { monthName } from '../../shared/plan/wording.ts';
import { sum } from '../../shared/sums.ts';
import { consult } from '../planning/consultation.ts';
import { judge } from '../planning/guardrails/guardrails.ts';
import { jsonCommand } from './json-input.ts';
import { planFileSchema } from './plan-file.ts';

function asJson({ budget, ruling, ...others }: Parts, guardrails: GuardrailResult[]): string {
  const { poolMinor, shortfallMinor } = budget;
  const { allocation, rules, ruleGap } = ruling;
  const investingMinor = sum(ruling.sips.map(({ nowMinor }) => nowMinor));
  const plan = {
    poolMinor,
    ...(shortfallMinor > 0 && { shortfallMinor }),
    allocation,
    rules: rules.map(({ id }) => id),
    ruleGap: ruleGap && `${ruleGap.conflict} ${ruleGap.decision}`,
    guardrails,
    moves: others.today.moves.map(({ to, name, amountMinor }) => ({ to, name, amountMinor })),
    investingChangeMinor: allocation.investMinor - investingMinor,
    tax: others.tax.map(({ name, estimated, comparison }) => ({
      name,
      estimated,
      new: { totalMinor: comparison.new.totalMinor },
      old: { totalMinor: comparison.old.totalMinor },
      better: comparison.better,
    })),
    parts: { budget, ruling, ...others },
  };
  // A chart's points would be most of the output.
  return JSON.stringify(plan, (key, value: unknown) => (key === 'curve' ? undefined : value));
}

function asText(
  { today, budget, ruling, outlook, debt, projections, tax, advice, summary }: Parts,
  guardrails: GuardrailResult[],
): string {
  const { allocation, reasons } = ruling;
  const part = (name: string, minor: number, reason: string): string =>
    `${name.padEnd(10)}${rupees(minor).padStart(12)}  ${reason}`;
  const headline =
    budget.shortfallMinor > 0
      ? `There is no pool: the shortfall is ${rupees(budget.shortfallMinor)} a month`
      : `The pool is ${rupees(budget.poolMinor)} a month`;
  const told = (points: Point[]): string[] => points.map(({ title, text }) => `${title}. ${text}`.trim());
  const sections: [string, string[]][] = [
    ['Today', told([...today.moves, ...advice.today])],
    ['Your choice', told(today.offers)],
    ['Each month', told(advice.monthly)],
    ['Timeline', told(advice.timeline.map((each) => ({ ...each, title: `${monthName(each.month)}: ${each.title}` })))],
    ['What falls short', told(advice.shortfalls)],
    [
      'Goals',
      projections.goals
        .map(({ name, text }) => `${name}: ${text}`)
        .filter((line) => !line.endsWith(projections.retirement.text)),
    ],
    [
      'Retirement',
      [projections.retirement.text, projections.retirement.simulation?.comparison ?? '', projections.basis],
    ],
    [
      'Tax',
      tax.map(
        ({ name, estimated, comparison: { fy, ...regimes } }) =>
          `${name && `${name}: `}FY ${fy}, ${rupees(regimes.new.totalMinor)} in the new regime and ${rupees(regimes.old.totalMinor)} in the old${estimated ? ', estimated from take-home pay' : ''}.`,
      ),
    ],
    ['Later', [...told(advice.later), advice.review]],
    [
      headline,
      [
        part('Buffer', allocation.bufferMinor, reasons.buffer),
        part('Debt', allocation.debtMinor, reasons.debt),
        part('Investing', allocation.investMinor, reasons.invest),
      ],
    ],
    ['The call', [ruling.call, outlook.text]],
    ['Warnings', debt.debts.flatMap(({ warning }) => warning ?? [])],
    ['The council', ruling.ledger.map(({ speaker, text }) => `${speaker}: ${text}`)],
    [
      'Guardrails',
      guardrails.map(({ id, pass, detail }) => `${id} ${pass ? 'pass' : 'FAIL'}  ${GUARDRAILS[id]()}. ${detail}`),
    ],
  ];
  const shown = sections.filter(([, lines]) => lines.length > 0);
  return [...shown.map(([title, lines]) => [title, ...lines].join('\n  ')), summary.notice].join('\n\n');
}

/** What `finpilot plan` prints, or why the input was refused. Running it is the user's word to proceed. */
export async function planCommand(args: string[]): Promise<{ output: string } | { refusal: string }> {
  const read = await jsonCommand('plan', args, planFileSchema);
  if ('refusal' in read) return read;
  const parts = consult({ ...read.input, asOf: localDate(new Date()) });
  return { output: (read.json ? asJson : asText)(parts, judge({ inputs: read.input, parts })) };
}
