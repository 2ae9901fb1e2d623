import type { ReactNode } from 'react';
import { paint, type ChartColour } from '../../components/charts/chart-panel.tsx';

interface Props {
  value: number;
  outOf: number;
  colour?: ChartColour;
  /** Where to draw a guide. */
  mark?: number;
}

/** A picture of figures that are always written beside it. */
export function Meter({ value, outOf, colour = 'green', mark }: Props): ReactNode {
  const share = (part: number): string => `${outOf > 0 ? Math.min(100, (100 * part) / outOf) : 0}%`;
  return (
    <span className="diagnosis-meter" aria-hidden>
      <span style={{ width: share(value), background: paint(colour) }} />
      {mark !== undefined && <i style={{ left: share(mark) }} />}
    </span>
  );
}
