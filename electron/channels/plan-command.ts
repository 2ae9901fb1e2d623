import { localDate } from '../../shared/dates.ts';
import { rupees } from '../../shared/money.ts';
import type { Parts } from '../../shared/plan/parts.ts';
import { GUARDRAILS } from '../../shared/plan/rules.ts';
import type { GuardrailResult } from '../../shared/plan/state.ts';
import { consult } from '../planning/consultation.ts';
import { judge } from '../planning/guardrails/guardrails.ts';
import { jsonCommand } from './json-input.ts';
import { planFileSchema } from './plan-file.ts';

function asJson({ budget, ruling, ...others }: Parts, guardrails: GuardrailResult[]): string {
  const { poolMinor, shortfallMinor } = budget;
  const { allocation, rules, ruleGap } = ruling;
  const plan = {
    poolMinor,
    ...(shortfallMinor > 0 && { shortfallMinor }),
    allocation,
    rules: rules.map(({ id }) => id),
    ruleGap: ruleGap && `${ruleGap.conflict} ${ruleGap.decision}`,
    guardrails,
    parts: { budget, ruling, ...others },
  };
  // A chart's points would be most of the output.
  return JSON.stringify(plan, (key, value: unknown) => (key === 'curve' ? undefined : value));
}

function asText(
  { budget, ruling, outlook, debt, projections, actions, summary }: Parts,
  guardrails: GuardrailResult[],
): string {
  const { allocation, reasons } = ruling;
  const part = (name: string, minor: number, reason: string): string =>
    `${name.padEnd(10)}${rupees(minor).padStart(12)}  ${reason}`;
  const headline =
    budget.shortfallMinor > 0
      ? `There is no pool: the shortfall is ${rupees(budget.shortfallMinor)} a month`
      : `The pool is ${rupees(budget.poolMinor)} a month`;
  const sections: [string, string[]][] = [
    [
      headline,
      [
        part('Buffer', allocation.bufferMinor, reasons.buffer),
        part('Debt', allocation.debtMinor, reasons.debt),
        part('Investing', allocation.investMinor, reasons.invest),
      ],
    ],
    ['The call', [ruling.call, outlook.text]],
    ['Where to cut', budget.cuts.map(({ name, text }) => `${name}: ${text}`)],
    ['Warnings', debt.debts.flatMap(({ warning }) => warning ?? [])],
    ['The council', ruling.ledger.map(({ speaker, text }) => `${speaker}: ${text}`)],
    [
      'Guardrails',
      guardrails.map(({ id, pass, detail }) => `${id} ${pass ? 'pass' : 'FAIL'}  ${GUARDRAILS[id]}. ${detail}`),
    ],
    [
      'Projections',
      [
        ...projections.goals.map(({ name, text }) => `${name}: ${text}`),
        projections.retirement.text,
        projections.basis,
      ],
    ],
    ['Actions', [...actions.actions.map(({ title }, index) => `${index + 1}. ${title}`), actions.review]],
  ];
  const shown = sections.filter(([, lines]) => lines.length > 0);
  return [...shown.map(([title, lines]) => [title, ...lines].join('\n  ')), summary.notice].join('\n\n');
}

/** What `finpilot plan` prints, or why the input was refused. Running it is the user's word to proceed. */
export async function planCommand(args: string[]): Promise<{ output: string } | { refusal: string }> {
  const read = await jsonCommand('plan', args, planFileSchema);
  if ('refusal' in read) return read;
  const parts = consult({ ...read.input, asOf: localDate(new Date()) }, 'summary') as Parts;
  return { output: (read.json ? asJson : asText)(parts, judge({ inputs: read.input, parts })) };
}
