import { scaleLinear } from 'd3-scale';
import { useState, type KeyboardEvent, type PointerEvent, type ReactNode } from 'react';
import type { Currency } from '../../../shared/money.ts';
import { formatShort } from '../../wording/amounts.ts';
import './plot.css';

const GRID_LINES = 4;

/** Where things lie, in percent from the plot's left and from its top. */
export interface Scales {
  x: (index: number) => number;
  y: (minor: number) => number;
}

interface Props {
  label: string;
  currency: Currency;
  /** The lowest and the highest amount. The axis always takes in zero. */
  extent: [number, number];
  /** What stands under each place on the horizontal axis; null for nothing. */
  ticks: (string | null)[];
  /** Bands have a width, as columns need. Points reach from edge to edge, as lines do. */
  places: 'bands' | 'points';
  /** Where each point lies, in percent from the left, if they are not evenly spaced. */
  at?: number[];
  tip: (index: number) => ReactNode;
  children: (scales: Scales) => ReactNode;
}

/** Axes for amounts over time, and a read-out that follows the pointer or the arrow keys. It measures nothing. */
export function Plot({ label, currency, extent: [low, high], ticks, places, at, tip, children }: Props): ReactNode {
  const [pointed, setPointed] = useState<number | null>(null);
  const last = ticks.length - 1;
  const margin = places === 'bands' ? 0.5 : 0;
  const x = at ? scaleLinear(at.keys(), at) : scaleLinear([-margin, last + margin], [0, 100]);
  const y = scaleLinear([Math.min(0, low), Math.max(100_00, high)], [100, 0]).nice(GRID_LINES);
  const active = pointed !== null && pointed <= last ? pointed : null;
  const point = (index: number): void => setPointed(Math.max(0, Math.min(last, Math.round(index))));

  function follow({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    point(x.invert((100 * (clientX - left)) / width));
  }

  function step(event: KeyboardEvent): void {
    if (event.key === 'Escape') setPointed(null);
    const [before, after] = active === null ? [last, 0] : [active - 1, active + 1];
    const to = { ArrowLeft: before, ArrowRight: after, Home: 0, End: last }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    point(to);
  }

  return (
    <div
      className="plot"
      role="application"
      aria-label={label}
      tabIndex={0}
      onKeyDown={step}
      onBlur={() => setPointed(null)}
    >
      <div className="plot-area" onPointerMove={follow} onPointerLeave={() => setPointed(null)}>
        <div aria-hidden>
          {y.ticks(GRID_LINES).map((minor) => (
            <div key={minor} className="plot-rule" data-zero={minor === 0} style={{ top: `${y(minor)}%` }}>
              <span>{formatShort(minor, currency)}</span>
            </div>
          ))}
          {active !== null && (
            <div
              className="plot-cursor"
              data-places={places}
              style={{ left: `${x(active - margin)}%`, width: `${x(margin) - x(-margin)}%` }}
            />
          )}
          {children({ x, y })}
          {ticks.map(
            (tick, index) =>
              tick !== null && (
                <span key={index} className="plot-tick" style={{ left: `${x(index)}%` }}>
                  {tick}
                </span>
              ),
          )}
        </div>
        <div role="status">
          {active !== null && (
            <div
              className="panel chart-tip"
              style={x(active) > 50 ? { right: `${100 - x(active - margin)}%` } : { left: `${x(active + margin)}%` }}
            >
              {tip(active)}
            </div>
          )}
        </div>
      </div>
    </div>
  );
}
