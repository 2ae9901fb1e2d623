import type { ReactNode } from 'react';
import { Pie, PieChart } from 'recharts';
import { Legend, paint, type ChartColour } from './chart-panel.tsx';
import { useTurn } from './use-turn.ts';

const SIZE = 132;

interface Props {
  parts: { name: string; colour: ChartColour; size: number; figure: ReactNode }[];
  /** What stands in the middle. */
  children: ReactNode;
}

/** Parts of a whole. The legend says all that the ring does, so the ring is kept from screen readers. */
export function RingChart({ parts, children }: Props): ReactNode {
  const slices = parts.filter(({ size }) => size > 0).map(({ size, colour }) => ({ size, fill: paint(colour) }));
  const drawn = useTurn();
  return (
    <div className="ring-chart">
      <div className="ring">
        <div inert style={{ width: SIZE, height: SIZE }}>
          {drawn && (
            <PieChart width={SIZE} height={SIZE} accessibilityLayer={false}>
              <Pie
                data={slices.length > 0 ? slices : [{ size: 1, fill: 'var(--hover)' }]}
                dataKey="size"
                innerRadius={SIZE / 2 - 18}
                outerRadius={SIZE / 2 - 1}
                startAngle={90}
                endAngle={-270}
                stroke="var(--surface)"
                strokeWidth={2}
                isAnimationActive={false}
              />
            </PieChart>
          )}
        </div>
        <p>{children}</p>
      </div>
      <Legend items={parts} />
    </div>
  );
}
