import { arc, pie } from 'd3-shape';
import type { ReactNode } from 'react';
import { Legend, paint, type ChartColour } from './chart-panel.tsx';

const RADIUS = 66;
const RADII = { innerRadius: RADIUS - 18, outerRadius: RADIUS - 1 };

interface Props {
  parts: { name: string; colour: ChartColour; size: number; figure: ReactNode }[];
  /** What stands in the middle. */
  children: ReactNode;
}

/** Parts of a whole. The legend says all that the ring does, so the ring is kept from screen readers. */
export function RingChart({ parts, children }: Props): ReactNode {
  const slices = parts.filter(({ size }) => size > 0).map(({ size, colour }) => ({ size, fill: paint(colour) }));
  const angles = pie<(typeof slices)[number]>()
    .value(({ size }) => size)
    .sort(null)(slices.length > 0 ? slices : [{ size: 1, fill: 'var(--hover)' }]);
  return (
    <div className="ring-chart">
      <div className="ring">
        <svg aria-hidden width={2 * RADIUS} height={2 * RADIUS}>
          <g transform={`translate(${RADIUS} ${RADIUS})`} stroke="var(--surface)" strokeWidth={2}>
            {angles.map((slice) => (
              <path key={slice.index} d={arc()({ ...slice, ...RADII }) ?? ''} fill={slice.data.fill} />
            ))}
          </g>
        </svg>
        <p>{children}</p>
      </div>
      <Legend items={parts} />
    </div>
  );
}
