import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import type { Growth } from '../../../shared/plan/parts.ts';
import { FigureTable } from '../../components/figure-table.tsx';
import { LineChart, type Curve } from '../../components/line-chart.tsx';
import { pointsAt } from './timeline.ts';

interface Props {
  label: string;
  growth: Growth;
}

/** The assumed growth inside its range, against what is needed. */
export function GrowthChart({
  label,
  growth: { curve },
  neededMinor,
}: Props & { neededMinor: number | null }): ReactNode {
  const curves: Curve[] = [
    {
      name: 'Eight in ten markets',
      colour: 'green',
      pattern: 'band',
      amounts: curve.map(({ highMinor }) => highMinor),
      floor: curve.map(({ lowMinor }) => lowMinor),
    },
    { name: 'At the assumed return', colour: 'green', pattern: 'solid', amounts: curve.map((at) => at.expectedMinor) },
  ];
  if (neededMinor) {
    curves.push({
      name: 'Target',
      colour: 'purple',
      pattern: 'dashed',
      amounts: curve.map(() => neededMinor),
      namedAt: 0,
    });
  }
  return <LineChart label={label} points={pointsAt(curve.map(({ month }) => month))} curves={curves} />;
}

export function GrowthTable({ label, growth: { curve } }: Props): ReactNode {
  const points = pointsAt(curve.map(({ month }) => month));
  return (
    <FigureTable
      label={label}
      columns={[
        { title: 'When' },
        ...['Low end', 'At the assumed return', 'High end'].map((title) => ({ title, numeric: true })),
      ]}
      rows={curve.map(({ lowMinor, expectedMinor, highMinor }, index) => [
        points[index]?.title,
        ...[lowMinor, expectedMinor, highMinor].map(rupees),
      ])}
    />
  );
}
