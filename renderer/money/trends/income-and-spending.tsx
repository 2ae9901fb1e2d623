import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { Currency } from '../../../shared/money.ts';
import { totalOf, type MonthTotals } from '../../../shared/books/trends.ts';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { ColumnChart, type ChartSeries } from '../../components/charts/column-chart.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { formatExact, formatWhole } from '../../wording/amounts.ts';
import { Tile } from '../tile.tsx';
import { partMonthNote, tickOf, titleOf } from './month-labels.ts';
import { formatRate } from './sentences.ts';

function stacks(): ChartSeries<MonthTotals>[][] {
  return [
    [{ name: t`Income`, colour: 'green', minorOf: ({ incomeMinor }) => incomeMinor }],
    [{ name: t`Spent`, colour: 'blue', minorOf: ({ spentMinor }) => spentMinor }],
  ];
}

interface Props {
  months: MonthTotals[];
  currency: Currency;
  /** Chooses how many months are shown. */
  span: ReactNode;
}

export function IncomeAndSpending({ months, currency, span }: Props): ReactNode {
  const whole = months.filter((month) => month.whole);
  const total = totalOf(whole);
  const over = whole.length === 1 ? t`Over 1 whole month` : t`Over ${whole.length} whole months`;
  const table = (
    <FigureTable
      label={t`Income, spending and the savings rate by month`}
      columns={[
        { title: t`Month` },
        ...[t`Income`, t`Spent`, t`Invested`, t`Savings rate`].map((title) => ({ title, numeric: true })),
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
      title={t`Income, spending and the savings rate`}
      note={t`The savings rate is income less spending, over income. What you invest is not spending.`}
      tools={span}
      table={table}
    >
      {whole.length > 0 && (
        <dl className="tiles sunken trend-tiles">
          <Tile
            name={t`Income a month`}
            figure={formatWhole(total.incomeMinor / whole.length, currency)}
            note={t`On average`}
          />
          <Tile
            name={t`Spent a month`}
            figure={formatWhole(total.spentMinor / whole.length, currency)}
            note={t`On average`}
          />
          <Tile name={t`Savings rate`} figure={formatRate(total.savingsRate)} note={over} />
        </dl>
      )}
      <div className="rated-chart" data-crowded={months.length > 13}>
        <div className="rates" aria-hidden>
          <span className="rates-name">{t`Saved`}</span>
          {months.map(({ month, savingsRate, whole }) => (
            <span key={month} className="figures" data-part={!whole}>
              {formatRate(savingsRate)}
            </span>
          ))}
        </div>
        <ColumnChart
          label={t`Income and spending by month. The arrow keys read each month.`}
          rows={months}
          stacks={stacks()}
          currency={currency}
          tickOf={tickOf}
          titleOf={(month) => t`${titleOf(month)} · saved ${formatRate(month.savingsRate)}`}
        />
      </div>
      {whole.length < months.length && <p className="soft small">{partMonthNote()}</p>}
    </ChartPanel>
  );
}
