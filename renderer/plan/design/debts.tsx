import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { rupees } from '../../../shared/money.ts';
import type { DebtCase } from '../../../shared/plan/parts.ts';
import type { NamedFigure } from '../../../shared/plan/report.ts';
import { TIERS } from '../../../shared/plan/rules.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { debtEnd, debtsTable, extraTo, payoffNote, payoffTable, timeTaken } from '../../../shared/plan/tables.ts';
import { roughly } from '../../../shared/plan/wording.ts';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { Select } from '../../components/forms/select.tsx';
import { DebtBars } from '../charts/debt-bars.tsx';
import { Figures } from '../charts/figures.tsx';
import { PayoffChart, PayoffFigures } from '../charts/payoff-chart.tsx';
import { debtsBy, ORDERS, type DebtOrder } from './debt-order.ts';

function aboutDebt(state: DesignedState, debt: DebtCase['debts'][number]): { caption: string; details: ReactNode } {
  const figures: NamedFigure[] = [
    [t`Minimum`, rupees(debt.minimumMinor)],
    [t`Extra`, rupees(extraTo(state.parts, debt.debt))],
    [t`Interest a month`, rupees(debt.monthlyInterestMinor)],
    [t`On the minimum alone`, timeTaken(debt.aloneMonths)],
  ];
  if (debt.aloneInterestMinor !== null) {
    figures.push([t`Interest on the minimum alone`, roughly(debt.aloneInterestMinor)]);
  }
  return {
    caption: `${t`Paid off`}: ${debtEnd(state, debt.debt)} · ${TIERS[debt.tier]()}`,
    details: <Figures figures={figures} />,
  };
}

export function Debts({ state }: { state: DesignedState }): ReactNode {
  const { debt, outlook, today } = state.parts;
  const [order, setOrder] = useState<DebtOrder>('apr');
  const debts = debtsBy(order, debt.debts, outlook.cleared);
  const warnings = debts.flatMap(({ warning }) => warning ?? []);
  const sorter = debts.length > 1 && (
    <label className="row small">
      {t`Sort by`}
      <Select
        options={Object.keys(ORDERS)}
        value={order}
        nameOf={(id) => ORDERS[id as DebtOrder]()}
        onPick={(id) => setOrder(id as DebtOrder)}
      />
    </label>
  );
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="warning">
          {warnings.map((warning, index) => (
            <p key={index}>{warning}</p>
          ))}
        </Notice>
      )}
      <ChartPanel
        title={t`What you owe`}
        note={today.moves.some(({ to }) => to === 'debt') && t`This is what is left after today’s moves.`}
        tools={sorter}
        table={<FigureTable {...debtsTable(state, debts)} />}
      >
        <DebtBars debts={debts} more={(each) => aboutDebt(state, each)} />
      </ChartPanel>
      <Payoffs state={state} />
    </>
  );
}

function Payoffs({ state }: { state: DesignedState }): ReactNode {
  const { debt, outlook } = state.parts;
  if (!debt.payoffs || !outlook.payoff) return null;
  const chart = { label: t`What is still owed`, ruled: outlook.payoff, others: debt.payoffs };
  const ways = payoffTable(state);
  return (
    <>
      <ChartPanel title={t`Paying it off`} note={chart.label} table={<PayoffFigures {...chart} />}>
        <PayoffChart {...chart} />
      </ChartPanel>
      <Section title={ways.label} note={payoffNote(debt)}>
        <FigureTable {...ways} />
      </Section>
    </>
  );
}
