import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import { HEADINGS, monthlyNote } from '../../../shared/plan/advice.ts';
import type { Parts } from '../../../shared/plan/parts.ts';
import type { Block } from '../../../shared/plan/report.ts';
import { GUARDRAILS, RULES, TIERS } from '../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { concessionsTable, cutsTable, splitTable } from '../../../shared/plan/tables.ts';
import { speakerName } from '../../../shared/plan/wording.ts';
import { figure, heading, list, notice, paragraph, passageOf, section, table, tableOf, total } from './document.ts';

/** All that the council said and checked. */
export function rulingOf({ parts, guardrails }: DesignedState): Block[] {
  const { call, conflict, rules, judgement, ruleGap, ledger } = parts.ruling;
  const checks = guardrails.map(({ id, pass, detail }) => [
    `${id}: ${GUARDRAILS[id]()}`,
    pass ? t`Pass` : t`Fail`,
    detail,
  ]);
  const said = ledger.map(({ speaker, text }) => passageOf({ title: speakerName(speaker), text }));
  return [
    heading(2, HEADINGS.council()),
    splitOf(parts),
    ...section(3, t`The call that had to be made`, [paragraph(call)]),
    ...section(3, t`What happens next`, [paragraph(parts.outlook.text)]),
    ...section(3, t`The conflict`, [paragraph(conflict)]),
    ...section(3, t`The rules, in order`, [
      list(rules.map(({ id, arithmetic }) => ({ lead: `${id}: ${RULES[id]()}`, text: arithmetic }))),
      ...(judgement ? [paragraph(judgement, t`${t`Judgement`}.`)] : []),
      ...(ruleGap ? [notice(`${ruleGap.conflict} ${ruleGap.decision}`, t`${t`Rule gap`}.`)] : []),
      table(
        [t`Debt`, t`Rule`],
        parts.debt.debts.map(({ name, tier }) => [name, TIERS[tier]()]),
      ),
    ]),
    ...section(3, t`Concessions`, [tableOf(concessionsTable(parts))]),
    ...section(3, t`Guardrails`, [table([t`Guardrail`, t`Result`, t`What was checked`], checks)]),
    ...section(3, t`Negotiation ledger`, [list(said, true)]),
  ];
}

function splitOf(parts: Parts): Block {
  const { budget, ruling } = parts;
  if (budget.shortfallMinor > 0) {
    const { columns, rows } = cutsTable(parts);
    return table(columns, [...rows, total(t`Shortfall`, rupees(budget.shortfallMinor), '')]);
  }
  if (!ruling.shares) return notice(monthlyNote(parts));
  const { label, columns, rows } = splitTable(parts);
  return figure(
    label,
    { kind: 'split', shares: ruling.shares },
    table(columns, [...rows, total(t`Surplus`, rupees(budget.poolMinor), '', '')]),
  );
}
