import type { ReactNode } from 'react';
import type { Currency } from '../../../shared/money.ts';
import { totalOf, type MonthTotals } from '../../../shared/books/trends.ts';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { ColumnChart, type Series } from '../../components/charts/column-chart.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { formatCount, formatExact, formatWhole } from '../../wording/amounts.ts';
import { Tile } from '../tile.tsx';
import { PART_NOTE, tickOf, titleOf } from './month-labels.ts';
import { formatRate } from './sentences.ts';

const STACKS: Series<MonthTotals>[][] = [
  [{ name: 'Income', colour: 'green', minorOf: ({ incomeMinor }) => incomeMinor }],
  [{ name: 'Spent', colour: 'blue', minorOf: ({ spentMinor }) => spentMinor }],
];

interface Props {
  months: MonthTotals[];
  currency: Currency;
  /** Chooses how many months are shown. */
  span: ReactNode;
}

export function IncomeAndSpending({ months, currency, span }: Props): ReactNode {
  const whole = months.filter((month) => month.whole);
  const total = totalOf(whole);
  const over = `Over ${formatCount(whole.length, 'whole month')}`;
  const table = (
    <FigureTable
      label="Income, spending and the savings rate by month"
      columns={[
        { title: 'Month' },
        ...['Income', 'Spent', 'Invested', 'Savings rate'].map((title) => ({ title, numeric: true })),
      ]}
      rows={months
        .toReversed()
        .map((month) => [
          titleOf(month),
          ...[month.incomeMinor, month.spentMinor, month.investedMinor].map((sum) => formatExact(sum, currency)),
          formatRate(month.savingsRate),
        ])}
    />
  );
  return (
    <ChartPanel
      title="Income, spending and the savings rate"
      note="The savings rate is income less spending, over income. What you invest is not spending."
      tools={span}
      table={table}
    >
      {whole.length > 0 && (
        <dl className="tiles sunken trend-tiles">
          <Tile
            name="Income a month"
            figure={formatWhole(total.incomeMinor / whole.length, currency)}
            note="On average"
          />
          <Tile
            name="Spent a month"
            figure={formatWhole(total.spentMinor / whole.length, currency)}
            note="On average"
          />
          <Tile name="Savings rate" figure={formatRate(total.savingsRate)} note={over} />
        </dl>
      )}
      <div className="rated-chart" data-crowded={months.length > 13}>
        <div className="rates" aria-hidden>
          <span className="rates-name">Saved</span>
          {months.map(({ month, savingsRate, whole }) => (
            <span key={month} className="figures" data-part={!whole}>
              {formatRate(savingsRate)}
            </span>
          ))}
        </div>
        <ColumnChart
          label="Income and spending by month. The arrow keys read each month."
          rows={months}
          stacks={STACKS}
          currency={currency}
          tickOf={tickOf}
          titleOf={(month) => `${titleOf(month)} · saved ${formatRate(month.savingsRate)}`}
        />
      </div>
      {whole.length < months.length && <p className="soft small">{PART_NOTE}</p>}
    </ChartPanel>
  );
}
