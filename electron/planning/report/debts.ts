import { t } from '../../../shared/language.ts';
import type { Block } from '../../../shared/plan/report.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { debtsTable, payoffNote, payoffTable } from '../../../shared/plan/tables.ts';
import { figure, heading, paragraph, tableOf, warning } from './document.ts';

export function debtsOf(state: DesignedState): Block[] {
  const { debt, today } = state.parts;
  const debts = debt.debts.toSorted((a, b) => b.aprPercent - a.aprPercent);
  if (debts.length === 0) return [];
  const moved = today.moves.some(({ to }) => to === 'debt');
  return [
    heading(2, t`Debts`),
    ...(moved ? [paragraph(t`This is what is left after today’s moves.`)] : []),
    figure(t`What you owe`, { kind: 'debts', debts }, tableOf(debtsTable(state, debts))),
    ...debts.flatMap((each) => (each.warning ? [warning(each.warning)] : [])),
    ...payoffsOf(state),
  ];
}

function payoffsOf(state: DesignedState): Block[] {
  const { debt, outlook } = state.parts;
  if (!debt.payoffs || !outlook.payoff) return [];
  const chart = { kind: 'payoff', ruled: outlook.payoff, others: debt.payoffs } as const;
  return [
    heading(3, t`Paying it off`),
    paragraph(payoffNote(debt)),
    figure(t`What is still owed`, chart, tableOf(payoffTable(state))),
  ];
}
