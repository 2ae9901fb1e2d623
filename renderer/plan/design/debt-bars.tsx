import { scaleLinear } from 'd3-scale';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import { DEBT_KINDS } from '../../../shared/plan/inputs.ts';
import type { Parts } from '../../../shared/plan/parts.ts';
import { DEEPEST_APR_PERCENT, TIERS } from '../../../shared/plan/rules.ts';
import { ChartPanel, paint } from '../../components/chart-panel.tsx';
import { FigureTable } from '../../components/figure-table.tsx';
import { Notice } from '../../components/notice.tsx';
import { Select } from '../../components/select.tsx';
import { debtsBy, ORDERS, type Order, type PlannedDebt } from './debt-order.ts';
import { Figures } from './figures.tsx';
import { timeTaken } from './timeline.ts';
import './debts.css';

/** Fixed, so that a shade means the same rate in every plan. */
const depthOf = scaleLinear([0, DEEPEST_APR_PERCENT], [5, 100]).clamp(true);

function shadeOf(aprPercent: number): string {
  return `color-mix(in oklab, ${paint('orange')} ${depthOf(aprPercent)}%, var(--surface))`;
}

interface BarProps {
  debt: PlannedDebt;
  largestMinor: number;
  extraMinor: number;
}

function DebtBar({ debt, largestMinor, extraMinor }: BarProps): ReactNode {
  const { name, kind, tier, aprPercent, balanceMinor, monthlyInterestMinor, aloneInterestMinor } = debt;
  const details: [string, string][] = [
    ['Kind', DEBT_KINDS[kind]],
    ['Minimum', rupees(debt.minimumMinor)],
    ['Extra this month', rupees(extraMinor)],
    ['Paid off by the ruling', timeTaken(debt.clearedMonths)],
    ['On the minimum alone', timeTaken(debt.aloneMonths)],
  ];
  if (aloneInterestMinor !== null) details.push(['Interest on the minimum alone', rupees(aloneInterestMinor)]);
  return (
    <details className="debt">
      <summary>
        <span>
          <strong>
            <bdi>{name}</bdi>
          </strong>{' '}
          <span className="figures debt-rate">{aprPercent}% APR</span>
        </span>
        <strong className="figures">{rupees(balanceMinor)}</strong>
        <ChevronRight />
        <span
          className="debt-bar"
          style={{ width: `${(100 * balanceMinor) / largestMinor}%`, background: shadeOf(aprPercent) }}
        />
        <span className="soft small">{TIERS[tier]}</span>
        <span className="small debt-carry">Costs {rupees(monthlyInterestMinor)} a month in interest</span>
      </summary>
      <Figures figures={details} />
    </details>
  );
}

export function DebtBars({ parts: { debt, outlook, ruling } }: { parts: Parts }): ReactNode {
  const [order, setOrder] = useState<Order>('apr');
  const debts = debtsBy(order, debt.debts, outlook.cleared);
  const largestMinor = Math.max(...debts.map(({ balanceMinor }) => balanceMinor));
  const warnings = debts.flatMap(({ warning }) => warning ?? []);

  const lead = (key?: ReactNode): ReactNode => (
    <>
      {warnings.length > 0 && (
        <Notice tone="warning">
          {warnings.map((warning, index) => (
            <p key={index}>{warning}</p>
          ))}
        </Notice>
      )}
      <div className="row small debt-tools">
        {debts.length > 1 && (
          <label className="row">
            Sort by
            <Select
              options={Object.keys(ORDERS)}
              value={order}
              nameOf={(id) => ORDERS[id as Order]}
              onPick={(id) => setOrder(id as Order)}
            />
          </label>
        )}
        {key}
      </div>
    </>
  );
  const table = (
    <div className="stack">
      {lead()}
      <FigureTable
        label="Debts, with their figures"
        columns={[
          { title: 'Debt' },
          ...['Balance', 'APR', 'Minimum', 'Interest a month', 'Paid off'].map((title) => ({ title, numeric: true })),
          { title: 'Rule' },
        ]}
        rows={debts.map((each) => [
          <bdi>{each.name}</bdi>,
          rupees(each.balanceMinor),
          `${each.aprPercent}%`,
          rupees(each.minimumMinor),
          rupees(each.monthlyInterestMinor),
          timeTaken(each.clearedMonths),
          TIERS[each.tier],
        ])}
      />
    </div>
  );
  return (
    <ChartPanel
      title="What you owe"
      note="A longer bar is a larger balance. A stronger shade is a higher APR."
      table={table}
    >
      <div className="stack">
        {lead(
          <p className="row soft">
            APR 0%
            <span
              className="debt-ramp"
              style={{
                background: `linear-gradient(to right in oklab, ${shadeOf(0)}, ${shadeOf(DEEPEST_APR_PERCENT)})`,
              }}
            />
            {DEEPEST_APR_PERCENT}% or more
          </p>,
        )}
        <ol className="debts">
          {debts.map((each) => (
            <li key={each.debt}>
              <DebtBar
                debt={each}
                largestMinor={largestMinor}
                extraMinor={ruling.payments.find((payment) => payment.debt === each.debt)?.amountMinor ?? 0}
              />
            </li>
          ))}
        </ol>
      </div>
    </ChartPanel>
  );
}
