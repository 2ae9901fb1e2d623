import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { Growth, Retirement } from '../../../shared/plan/parts.ts';
import { roughly } from '../../../shared/plan/wording.ts';
import { LineChart, type Curve } from '../../components/charts/line-chart.tsx';
import { pointsAt, pointsByAge } from './months-shown.ts';

/** Over a lifetime the strongest markets climb so far that they would flatten the rest. */
const HEADROOM = 1.5;

function curvesOf({ curve }: Growth): Curve[] {
  return [
    {
      name: t`Eight in ten markets`,
      colour: 'green',
      pattern: 'band',
      amounts: curve.map(({ highMinor }) => highMinor),
      floor: curve.map(({ lowMinor }) => lowMinor),
    },
    {
      name: t`At the assumed return`,
      colour: 'green',
      pattern: 'solid',
      amounts: curve.map(({ expectedMinor }) => expectedMinor),
    },
  ];
}

interface Props {
  label: string;
  growth: Growth;
  targetMinor: number | null;
}

/** The assumed growth inside its range, against a target. */
export function GrowthChart({ label, growth, targetMinor }: Props): ReactNode {
  const months = growth.curve.map(({ month }) => month);
  const curves = curvesOf(growth);
  if (targetMinor) {
    const amounts = months.map(() => targetMinor);
    curves.push({ name: t`Target`, colour: 'purple', pattern: 'dashed', amounts, namedAt: 0 });
  }
  return <LineChart label={label} points={pointsAt(months)} curves={curves} format={roughly} />;
}

/** The long-term money as it is built up and then drawn, with what is needed on the day that work stops. */
export function RetirementChart({ label, retirement }: { label: string; retirement: Retirement }): ReactNode {
  const { growth, neededMinor, simulation } = retirement;
  if (!simulation) return <GrowthChart label={label} growth={growth} targetMinor={neededMinor} />;
  const months = growth.curve.map(({ month }) => month);
  // A retiree's curve starts above the mark, where its name would otherwise go.
  const namedBelow =
    retirement.months === 0 && neededMinor < growth.expectedMinor && neededMinor > growth.expectedMinor / 2;
  const mark = { at: retirement.months, minor: neededMinor, name: t`${roughly(neededMinor)} needed`, namedBelow };
  const ceilingMinor = HEADROOM * Math.max(neededMinor, ...growth.curve.map(({ expectedMinor }) => expectedMinor));
  return (
    <>
      <LineChart
        label={label}
        points={pointsByAge(months, simulation.age)}
        curves={curvesOf(growth)}
        mark={neededMinor > 0 ? mark : undefined}
        ceilingMinor={ceilingMinor}
        format={roughly}
      />
      {growth.curve.some(({ highMinor }) => highMinor > 2 * ceilingMinor) && (
        <p className="soft small">{t`In strong markets the money climbs above the picture.`}</p>
      )}
    </>
  );
}
