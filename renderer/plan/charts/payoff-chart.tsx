import type { ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { DebtCase, Payoff } from '../../../shared/plan/parts.ts';
import { duration, roughly } from '../../../shared/plan/wording.ts';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { LineChart, type Curve } from '../../components/charts/line-chart.tsx';
import { payoffView, pointsAt } from './months-shown.ts';

interface Props {
  label: string;
  ruled: Payoff;
  others: NonNullable<DebtCase['payoffs']>;
}

/** Where a curve stands farthest above another, away from the edges, so that a name beside it can mean only that one. */
function clearestPoint(curve: number[], other: number[], ceilingMinor: number): number | undefined {
  const inView = curve.filter((minor) => minor <= ceilingMinor).length;
  const gaps = curve.slice(0, Math.ceil(0.6 * inView)).map((minor, index) => minor - (other[index] ?? 0));
  const widest = Math.max(...gaps);
  return widest > 0 ? gaps.indexOf(widest) : undefined;
}

function framed({ ruled, others }: Props): { months: number[]; ceilingMinor: number; curves: Curve[] } {
  const { avalanche, snowball, minimums } = others;
  const { months, ceilingMinor } = payoffView([ruled, avalanche, snowball], minimums);
  const owed = ({ curve }: Payoff): number[] => months.flatMap((month) => curve[month] ?? []);
  const alike = String(owed(avalanche)) === String(owed(snowball));
  const curves: Curve[] = [
    { name: t`This plan`, colour: 'green', pattern: 'solid', amounts: owed(ruled) },
    {
      name: alike ? t`Avalanche or snowball` : t`Avalanche`,
      colour: 'blue',
      pattern: 'dashed',
      amounts: owed(avalanche),
    },
    ...(alike ? [] : [{ name: t`Snowball`, colour: 'orange', pattern: 'dotted', amounts: owed(snowball) } as const]),
    {
      name: t`Minimums only`,
      colour: 'purple',
      pattern: 'dash-dot',
      amounts: owed(minimums),
      namedAt: clearestPoint(owed(minimums), owed(ruled), ceilingMinor),
    },
  ];
  return { months, ceilingMinor, curves };
}

/** What is still owed, month by month, for each way of paying. */
export function PayoffChart(props: Props): ReactNode {
  const { months, ceilingMinor, curves } = framed(props);
  const { minimums } = props.others;
  const end = months.at(-1) ?? 0;
  const notes = [
    (minimums.months ?? Infinity) > end && t`The picture stops at ${duration(end)}.`,
    (minimums.curve[end] ?? 0) > ceilingMinor && t`On minimums only, the debt keeps growing.`,
  ].filter(Boolean);
  return (
    <>
      <LineChart
        label={props.label}
        points={pointsAt(months)}
        curves={curves}
        ceilingMinor={ceilingMinor}
        format={roughly}
      />
      {notes.length > 0 && <p className="soft small">{notes.join(' ')}</p>}
    </>
  );
}

export function PayoffFigures(props: Props): ReactNode {
  const { months, curves } = framed(props);
  return (
    <FigureTable
      label={props.label}
      columns={[{ title: t`When` }, ...curves.map(({ name }) => ({ title: name, numeric: true }))]}
      rows={pointsAt(months).map(({ title }, at) => [title, ...curves.map(({ amounts }) => roughly(amounts[at] ?? 0))])}
    />
  );
}
