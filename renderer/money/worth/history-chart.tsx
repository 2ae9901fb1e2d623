import type { ReactNode } from 'react';
import { daysBetween } from '../../../shared/dates.ts';
import type { WorthScreen } from '../../../shared/books/worth.ts';
import { t } from '../../../shared/language.ts';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { LineChart, type Curve } from '../../components/charts/line-chart.tsx';
import { formatExact } from '../../wording/amounts.ts';
import { formatDate, formatMonthAlone } from '../../wording/calendar.ts';

const TICKS = 6;

export function HistoryChart({ worth: { history, currency } }: { worth: WorthScreen }): ReactNode {
  const [first] = history;
  if (!first || history.length < 2) return null;
  const every = Math.ceil(history.length / TICKS);
  // The last point is today, which may lie close to the month's end before it.
  const points = history.map(({ date, assumed }, index) => ({
    at: daysBetween(first.date, date),
    tick: index % every === 0 && index < history.length - 1 ? `${formatMonthAlone(date)} ${date.slice(0, 4)}` : null,
    title: assumed ? t`${formatDate(date)}, partly estimated` : formatDate(date),
  }));
  const net: Curve = {
    name: t`Net worth`,
    colour: 'green',
    pattern: 'solid',
    amounts: history.map((at) => at.netMinor),
  };
  const parts: Curve[] = [
    { name: t`Assets`, colour: 'blue', pattern: 'dashed', amounts: history.map((at) => at.assetsMinor) },
    { name: t`Debts`, colour: 'orange', pattern: 'dotted', amounts: history.map((at) => at.debtsMinor) },
  ];
  const estimatedTo = history.findLast(({ assumed }) => assumed)?.date;
  const table = (
    <FigureTable
      label={t`Net worth by month`}
      columns={[{ title: t`Date` }, ...[t`Assets`, t`Debts`, t`Net worth`].map((title) => ({ title, numeric: true }))]}
      rows={history
        .toReversed()
        .map(({ date, assumed, assetsMinor, debtsMinor, netMinor }) => [
          <time>{assumed ? t`${formatDate(date)} (estimated)` : formatDate(date)}</time>,
          ...[assetsMinor, debtsMinor, netMinor].map((sum) => formatExact(sum, currency)),
        ])}
    />
  );
  return (
    <ChartPanel
      title={t`Over time`}
      note={estimatedTo && t`Up to ${formatDate(estimatedTo)}, some values are estimated from later ones.`}
      table={table}
    >
      <LineChart
        label={t`Net worth at each month’s end. The arrow keys read each month.`}
        currency={currency}
        points={points}
        curves={history.some(({ debtsMinor }) => debtsMinor > 0) ? [...parts, net] : [net]}
      />
    </ChartPanel>
  );
}
