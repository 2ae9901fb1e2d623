import type { ReactNode } from 'react';
import type { MonthFlow } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import type { Currency } from '../../../shared/money.ts';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { type ChartSeries, ColumnChart } from '../../components/charts/column-chart.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { formatExact, formatSigned } from '../../wording/amounts.ts';
import { formatMonth, formatMonthAlone } from '../../wording/calendar.ts';
import { bucketSeries, outgoing, outgoings } from '../buckets.ts';
import { monthsUpTo, spanText, type PeriodChoice } from '../periods.ts';

const MONTHS_SHOWN = 12;
type Row = ReturnType<typeof monthsUpTo>[number];

function stacks(): ChartSeries<Row>[][] {
  return [[bucketSeries().income], outgoings()].map((stack) =>
    stack.map((series) => ({ ...series, minorOf: ({ flow }: Row): number => (flow ? series.minorOf(flow) : 0) })),
  );
}

const tickOf = ({ month }: Row): string => formatMonthAlone(month);
const titleOf = ({ month, flow }: Row): string =>
  flow ? formatMonth(month) : t`${formatMonth(month)}: nothing in your books`;

interface Props {
  months: MonthFlow[];
  currency: Currency;
  period: PeriodChoice;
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
      label={t`Cash flow by month`}
      columns={[
        { title: t`Month` },
        ...Object.values(bucketSeries()).map(({ name }) => ({ title: name, numeric: true })),
        { title: t`Left over`, numeric: true },
      ]}
      rows={shown
        .toReversed()
        .map(({ month, flow }) => [
          <time>{`${formatMonthAlone(month)} ${month.slice(0, 4)}`}</time>,
          ...Object.values(bucketSeries()).map(({ minorOf }) => (flow ? formatExact(minorOf(flow), currency) : '–')),
          flow ? formatSigned(flow.incomeMinor - outgoing(flow), currency) : '–',
        ])}
    />
  );
  return (
    <ChartPanel title={t`Cash flow`} note={spanText([...ends])} table={table}>
      <ColumnChart<Row>
        label={t`Cash flow by month. The arrow keys read each month.`}
        rows={shown}
        stacks={stacks()}
        currency={currency}
        tickOf={tickOf}
        titleOf={titleOf}
      />
    </ChartPanel>
  );
}
