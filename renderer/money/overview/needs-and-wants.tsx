import type { ReactNode } from 'react';
import type { Currency } from '../../../shared/money.ts';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { RingChart } from '../../components/charts/ring-chart.tsx';
import { formatExact, formatShare, formatShort } from '../../wording/amounts.ts';
import { OUTGOINGS } from '../buckets.ts';
import type { Flow, Period } from '../periods.ts';

export function NeedsAndWants({
  flow,
  currency,
  period,
}: {
  flow: Flow;
  currency: Currency;
  period: Period;
}): ReactNode {
  // Refunds or redemptions can outweigh a part, which then has no share of the ring.
  const whole = OUTGOINGS.reduce((sum, { minorOf }) => sum + Math.max(0, minorOf(flow)), 0);
  const parts = OUTGOINGS.map(({ name, colour, minorOf }) => {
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
      label="Needs, wants and savings"
      columns={[{ title: 'Part' }, { title: 'Amount', numeric: true }, { title: 'Share', numeric: true }]}
      rows={parts.map(({ name, amount, share }) => [name, amount, share])}
    />
  );
  return (
    <ChartPanel title="Needs, wants and savings" note={period.name} table={table}>
      <RingChart parts={parts}>
        <strong>{formatShort(whole, currency)}</strong> went out
      </RingChart>
    </ChartPanel>
  );
}
