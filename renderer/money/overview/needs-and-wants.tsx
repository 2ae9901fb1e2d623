import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { Currency } from '../../../shared/money.ts';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { RingChart } from '../../components/charts/ring-chart.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { formatExact, formatShare, formatShort } from '../../wording/amounts.ts';
import { outgoings } from '../buckets.ts';
import type { FlowTotals, PeriodChoice } from '../periods.ts';

export function NeedsAndWants({
  flow,
  currency,
  period,
}: {
  flow: FlowTotals;
  currency: Currency;
  period: PeriodChoice;
}): ReactNode {
  // Refunds or redemptions can outweigh a part, which then has no share of the ring.
  const whole = outgoings().reduce((sum, { minorOf }) => sum + Math.max(0, minorOf(flow)), 0);
  const parts = outgoings().map(({ name, colour, minorOf }) => {
    const size = minorOf(flow);
    const [amount, share] = [formatExact(size, currency), formatShare(size, whole)];
    const figure = (
      <>
        {amount} <span className="soft share">{share}</span>
      </>
    );
    return { name, colour, size, amount, share, figure };
  });
  const table = (
    <FigureTable
      label={t`Needs, wants and savings`}
      columns={[{ title: t`Part` }, { title: t`Amount`, numeric: true }, { title: t`Share`, numeric: true }]}
      rows={parts.map(({ name, amount, share }) => [name, amount, share])}
    />
  );
  return (
    <ChartPanel title={t`Needs, wants and savings`} note={period.name} table={table}>
      <RingChart parts={parts}>
        <Sentence words={(sum) => t`${sum} went out`}>
          <strong>{formatShort(whole, currency)}</strong>
        </Sentence>
      </RingChart>
    </ChartPanel>
  );
}
