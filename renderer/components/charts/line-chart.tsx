import { area, line } from 'd3-shape';
import type { ReactNode } from 'react';
import type { Currency } from '../../../shared/money.ts';
import { formatWhole } from '../../wording/amounts.ts';
import { paint, type ChartColour } from './chart-panel.tsx';
import { Plot, type Scales } from './plot.tsx';
import './line-chart.css';

/** Lines differ in pattern as well as colour, and one that lies on another lets it show through. */
interface Stroke {
  colour: ChartColour;
  pattern: 'solid' | 'dashed' | 'dotted' | 'dash-dot' | 'band';
}

export interface Curve extends Stroke {
  name: string;
  /** One for each point, in paise. A curve that ends early has fewer. */
  amounts: number[];
  /** The lower edge of a band. */
  floor?: number[];
  /** The point beside which its name is written. */
  namedAt?: number;
}

interface Props {
  label: string;
  /** Two or more, from left to right. `at` is in any unit, counted from 0. */
  points: { at: number; tick: string | null; title: string }[];
  /** The first is drawn first. */
  curves: Curve[];
  /** A curve that climbs past this may leave the picture. */
  ceilingMinor?: number;
  currency?: Currency;
  /** How the read-out writes an amount, if not in whole units. */
  format?: (minor: number) => string;
  /** One amount at one time, drawn as a named dot. */
  mark?: { at: number; minor: number; name: string; namedBelow: boolean };
}

function StrokeSample({ colour, pattern }: Stroke): ReactNode {
  return (
    <svg aria-hidden className="stroke-sample" width={28} height={12}>
      <path className="curve" data-pattern={pattern} d="M1 6H27" stroke={paint(colour)} />
    </svg>
  );
}

function Drawn({ curve: { colour, pattern, amounts, floor }, x, y }: Scales & { curve: Curve }): ReactNode {
  const along = (_: number, index: number): number => x(index);
  if (!floor) {
    return <path className="curve" data-pattern={pattern} d={line(along, y)(amounts) ?? ''} stroke={paint(colour)} />;
  }
  const outline = area(along, (_, index) => y(floor[index] ?? 0), y)(amounts);
  return <path className="curve-band" d={outline ?? ''} color={paint(colour)} />;
}

function figureAt({ amounts, floor }: Curve, index: number, format: (minor: number) => string): string {
  return (floor ? [floor, amounts] : [amounts]).map((edge) => format(edge[index] ?? 0)).join(' – ');
}

/** Money over time, as lines and bands. */
export function LineChart(props: Props): ReactNode {
  const { label, points, curves, mark, ceilingMinor = Infinity, currency = 'INR' } = props;
  const { format = (minor: number): string => formatWhole(minor, currency) } = props;
  const end = points.at(-1)?.at ?? 1;
  const highest = Math.min(
    ceilingMinor,
    Math.max(mark?.minor ?? -Infinity, ...curves.flatMap(({ amounts }) => amounts)),
  );
  const key = (index?: number): ReactNode => (
    <ul className="legend">
      {curves.map((curve) => (
        <li key={curve.name}>
          <StrokeSample {...curve} />
          {curve.name} {index !== undefined && <span className="figures">{figureAt(curve, index, format)}</span>}
        </li>
      ))}
    </ul>
  );

  return (
    <div className="line-chart">
      <Plot
        label={label}
        currency={currency}
        extent={[Math.min(...curves.flatMap(({ amounts }) => amounts)), highest]}
        ticks={points.map(({ tick }) => tick)}
        places="points"
        at={points.map(({ at }) => (100 * at) / end)}
        tip={(index) => (
          <>
            <strong>{points[index]?.title}</strong>
            {key(index)}
          </>
        )}
      >
        {({ x, y }) => (
          <>
            <svg className="curves" viewBox="0 0 100 100" preserveAspectRatio="none">
              {curves.map((curve) => (
                <Drawn key={curve.name} curve={curve} x={x} y={y} />
              ))}
            </svg>
            {curves.map(({ name, amounts, namedAt }) => {
              if (namedAt === undefined) return null;
              const [here = 0, next = here] = amounts.slice(namedAt);
              const style = { left: `${x(namedAt)}%`, top: `${Math.max(0, y(here))}%` };
              return (
                <span key={name} className="curve-name" data-rising={next > here} style={style}>
                  {name}
                </span>
              );
            })}
            {mark && (
              <span
                className="curve-mark"
                data-late={mark.at > end / 3}
                data-below={mark.namedBelow}
                style={{ left: `${(100 * mark.at) / end}%`, top: `${y(mark.minor)}%` }}
              >
                <span>{mark.name}</span>
              </span>
            )}
          </>
        )}
      </Plot>
      {key()}
    </div>
  );
}
