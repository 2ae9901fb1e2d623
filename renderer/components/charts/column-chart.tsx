import { stack, stackOffsetDiverging } from 'd3-shape';
import type { ReactNode } from 'react';
import type { Currency } from '../../../shared/money.ts';
import { formatExact } from '../../wording/amounts.ts';
import { Legend, paint, type ChartColour } from './chart-panel.tsx';
import { Plot } from './plot.tsx';

const WIDEST_PX = 28;
const GAP_PX = 2;
/** How much of its band a row's columns may fill. */
const FILL = 0.78;

export interface ChartSeries<Row> {
  name: string;
  colour: ChartColour;
  minorOf: (row: Row) => number;
}

interface Props<Row> {
  label: string;
  rows: Row[];
  /** Each row gets a column for each of these, side by side. */
  stacks: ChartSeries<Row>[][];
  currency: Currency;
  tickOf: (row: Row) => string;
  titleOf: (row: Row) => string;
}

export function ColumnChart<Row>({ label, rows, stacks, currency, tickOf, titleOf }: Props<Row>): ReactNode {
  const series = stacks.flat();
  const pieces = stacks.flatMap((parts, column) =>
    stack<Row, ChartSeries<Row>>()
      .keys(parts)
      .value((row, { minorOf }) => minorOf(row))
      .offset(stackOffsetDiverging)(rows)
      .flatMap((layer) => layer.map(([from, to], index) => ({ from, to, index, column, colour: layer.key.colour }))),
  );
  const ends = pieces.flatMap(({ from, to }) => [from, to]);
  const pitch = `min(${WIDEST_PX + GAP_PX}px, ${(100 * FILL) / rows.length / stacks.length}%)`;

  function tip(row: Row | undefined): ReactNode {
    if (row === undefined) return null;
    return (
      <>
        <strong>{titleOf(row)}</strong>
        <Legend items={series.map((one) => ({ ...one, figure: formatExact(one.minorOf(row), currency) }))} />
      </>
    );
  }

  return (
    <>
      <Plot
        label={label}
        currency={currency}
        extent={[Math.min(...ends), Math.max(...ends)]}
        ticks={rows.map(tickOf)}
        places="bands"
        tip={(index) => tip(rows[index])}
      >
        {({ x, y }) =>
          pieces.map(({ from, to, index, column, colour }, key) => (
            <div
              key={key}
              className="plot-column"
              style={{
                left: `calc(${x(index)}% + ${column - stacks.length / 2} * ${pitch} + ${GAP_PX / 2}px)`,
                width: `calc(${pitch} - ${GAP_PX}px)`,
                top: `${y(to)}%`,
                height: `${y(from) - y(to)}%`,
                background: paint(colour),
              }}
            />
          ))
        }
      </Plot>
      <Legend items={series} />
    </>
  );
}
