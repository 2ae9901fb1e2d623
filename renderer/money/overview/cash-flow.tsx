import type { ReactNode } from 'react';
import type { MonthFlow } from '../../../shared/books/books.ts';
import type { Currency } from '../../../shared/money.ts';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { ColumnChart } from '../../components/charts/column-chart.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { formatExact, formatSigned } from '../../wording/amounts.ts';
import { formatMonth, formatMonthAlone } from '../../wording/calendar.ts';
import { BUCKETS, outgoing, OUTGOINGS } from '../buckets.ts';
import { monthsUpTo, type Period } from '../periods.ts';

const MONTHS_SHOWN = 12;
const SERIES = Object.values(BUCKETS);
type Row = ReturnType<typeof monthsUpTo>[number];

const STACKS = [[BUCKETS.income], OUTGOINGS].map((stack) =>
  stack.map((series) => ({ ...series, minorOf: ({ flow }: Row): number => (flow ? series.minorOf(flow) : 0) })),
);
const tickOf = ({ month }: Row): string => formatMonthAlone(month);
const titleOf = ({ month, flow }: Row): string => formatMonth(month) + (flow ? '' : ': nothing in your books');

interface Props {
  months: MonthFlow[];
  currency: Currency;
  period: Period;
}

/** The latest year, or the one that ends with `period` if that starts earlier. */
export function CashFlow({ months, currency, period: { from, to } }: Props): ReactNode {
  const yearUpTo = (day = '9999'): Row[] => {
    const last = months.findLast(({ month }) => month <= day);
    return last ? monthsUpTo(months, last.month, MONTHS_SHOWN) : [];
  };
  const latest = yearUpTo();
  const shown = from !== undefined && from < (latest[0]?.month ?? '') ? yearUpTo(to) : latest;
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
        .map(({ month, flow }) => [
          <time>{`${formatMonthAlone(month)} ${month.slice(0, 4)}`}</time>,
          ...SERIES.map(({ minorOf }) => (flow ? formatExact(minorOf(flow), currency) : '–')),
          flow ? formatSigned(flow.incomeMinor - outgoing(flow), currency) : '–',
        ])}
    />
  );
  return (
    <ChartPanel title="Cash flow" note={[...ends].join(' to ')} table={table}>
      <ColumnChart<Row>
        label="Cash flow by month. The arrow keys read each month."
        rows={shown}
        stacks={STACKS}
        currency={currency}
        tickOf={tickOf}
        titleOf={titleOf}
      />
    </ChartPanel>
  );
}
