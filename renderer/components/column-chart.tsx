import type { ReactNode } from 'react';
import { Bar, BarChart, BarStack, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import type { Currency } from '../../shared/money.ts';
import { formatExact, formatShort } from '../wording/amounts.ts';
import { Legend, paint, type ChartColour } from './chart-panel.tsx';
import { useTurn } from './use-turn.ts';

const HEIGHT = 216;

export interface Series<Row> {
  name: string;
  colour: ChartColour;
  minorOf: (row: Row) => number;
}

interface Props<Row> {
  label: string;
  rows: Row[];
  /** Each row gets a column for each of these, side by side. */
  stacks: Series<Row>[][];
  currency: Currency;
  tickOf: (row: Row) => string;
  titleOf: (row: Row) => string;
}

export function ColumnChart<Row>({ label, rows, stacks, currency, tickOf, titleOf }: Props<Row>): ReactNode {
  const series = stacks.flat();
  const drawn = useTurn();

  function tip(row: Row | undefined): ReactNode {
    if (row === undefined) return null;
    return (
      <div className="panel chart-tip" role="status">
        <strong>{titleOf(row)}</strong>
        <Legend items={series.map((one) => ({ ...one, figure: formatExact(one.minorOf(row), currency) }))} />
      </div>
    );
  }

  return (
    <div className="column-chart">
      {drawn ? (
        <ResponsiveContainer height={HEIGHT}>
          <BarChart aria-label={label} data={rows} stackOffset="sign" barGap={3} margin={{ top: 8, right: 0, left: 0 }}>
            <CartesianGrid vertical={false} stroke="var(--line)" />
            {/* With no interval given, every label is measured in the page, which is most of the time taken. */}
            <XAxis interval={0} dataKey={tickOf} tickLine={false} stroke="var(--line-strong)" />
            <YAxis
              interval={0}
              width={54}
              axisLine={false}
              tickLine={false}
              tickFormatter={(minor: number) => formatShort(minor, currency)}
            />
            <Tooltip
              isAnimationActive={false}
              cursor={{ fill: 'var(--hover)', opacity: 0.6 }}
              content={({ active, activeIndex }) => active && tip(rows[Number(activeIndex)])}
            />
            {stacks.map((stack, index) => (
              <BarStack key={index} radius={[3, 3, 0, 0]}>
                {stack.map(({ name, colour, minorOf }) => (
                  <Bar
                    key={name}
                    name={name}
                    dataKey={minorOf}
                    fill={paint(colour)}
                    stroke="var(--surface)"
                    maxBarSize={28}
                    isAnimationActive={false}
                  />
                ))}
              </BarStack>
            ))}
          </BarChart>
        </ResponsiveContainer>
      ) : (
        <div style={{ height: HEIGHT }} />
      )}
      <Legend items={series} />
    </div>
  );
}
