import type { ReactNode } from 'react';
import type { MonthFlow } from '../../shared/books.ts';
import type { Currency } from '../../shared/money.ts';
import { ChartPanel } from '../components/chart-panel.tsx';
import { ColumnChart } from '../components/column-chart.tsx';
import { FigureTable } from '../components/figure-table.tsx';
import { formatExact, formatSigned } from '../wording/amounts.ts';
import { formatMonth, formatMonthAlone } from '../wording/calendar.ts';
import { BUCKETS, outgoing, OUTGOINGS } from './buckets.ts';
import type { Period } from './periods.ts';

const MONTHS_SHOWN = 12;
const SERIES = Object.values(BUCKETS);
const tickOf = ({ month }: MonthFlow): string => formatMonthAlone(month);
const titleOf = ({ month }: MonthFlow): string => formatMonth(month);

interface Props {
  months: MonthFlow[];
  currency: Currency;
  period: Period;
}

/** The latest year, or the one that ends with `period` if that starts earlier. */
export function CashFlow({ months, currency, period: { from, to } }: Props): ReactNode {
  const earlier = from !== undefined && from < (months.at(-MONTHS_SHOWN)?.month ?? '');
  const shown = months.filter(({ month }) => !earlier || month <= (to ?? month)).slice(-MONTHS_SHOWN);
  const ends = new Set([...shown.slice(0, 1), ...shown.slice(-1)].map(titleOf));
  const table = (
    <FigureTable
      label="Cash flow by month"
      columns={[
        { title: 'Month' },
        ...SERIES.map(({ name }) => ({ title: name, numeric: true })),
        { title: 'Left over', numeric: true },
      ]}
      rows={shown
        .toReversed()
        .map((flow) => [
          <time>{`${tickOf(flow)} ${flow.month.slice(0, 4)}`}</time>,
          ...SERIES.map(({ minorOf }) => formatExact(minorOf(flow), currency)),
          formatSigned(flow.incomeMinor - outgoing(flow), currency),
        ])}
    />
  );
  return (
    <ChartPanel title="Cash flow" note={[...ends].join(' to ')} table={table}>
      <ColumnChart<MonthFlow>
        label="Cash flow by month. The arrow keys read each month."
        rows={shown}
        stacks={[[BUCKETS.income], OUTGOINGS]}
        currency={currency}
        tickOf={tickOf}
        titleOf={titleOf}
      />
    </ChartPanel>
  );
}
