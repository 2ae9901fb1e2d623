import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import type { Parts, Payoff } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { duration } from '../../../shared/plan/wording.ts';
import { ChartPanel } from '../../components/chart-panel.tsx';
import { FigureTable } from '../../components/figure-table.tsx';
import { LineChart, type Curve } from '../../components/line-chart.tsx';
import { Section } from '../../components/section.tsx';
import { formatWhole } from '../../wording/amounts.ts';
import { hasCheapHomeLoan } from './debt-order.ts';
import { payoffView, pointsAt, timeTaken } from './timeline.ts';

/** Where a curve stands farthest above another, away from the edges, so that a name beside it can mean only that one. */
function clearestPoint(curve: number[], other: number[], ceilingMinor: number): number | undefined {
  const inView = curve.filter((minor) => minor <= ceilingMinor).length;
  const gaps = curve.slice(0, Math.ceil(0.6 * inView)).map((minor, index) => minor - (other[index] ?? 0));
  const widest = Math.max(...gaps);
  return widest > 0 ? gaps.indexOf(widest) : undefined;
}

export function PayoffCurves({ parts: { debt, outlook, ruling } }: { parts: Parts }): ReactNode {
  if (!debt.payoffs || !outlook.payoff) return null;
  const { avalanche, snowball, minimums } = debt.payoffs;
  const { months, ceilingMinor } = payoffView([outlook.payoff, avalanche, snowball], minimums);
  const points = pointsAt(months);
  const owed = ({ curve }: Payoff): number[] => months.flatMap((month) => curve[month] ?? []);
  const [ruled, dearestFirst, smallestFirst, slowest] = [
    owed(outlook.payoff),
    owed(avalanche),
    owed(snowball),
    owed(minimums),
  ];
  const alike = String(dearestFirst) === String(smallestFirst);
  const curves: Curve[] = [
    { name: 'The ruling', colour: 'green', pattern: 'solid', amounts: ruled },
    { name: alike ? 'Avalanche or snowball' : 'Avalanche', colour: 'blue', pattern: 'dashed', amounts: dearestFirst },
    ...(alike ? [] : [{ name: 'Snowball', colour: 'orange', pattern: 'dotted', amounts: smallestFirst } as const]),
    {
      name: 'Minimums only',
      colour: 'purple',
      pattern: 'dash-dot',
      amounts: slowest,
      namedAt: clearestPoint(slowest, ruled, ceilingMinor),
    },
  ];
  const table = (
    <FigureTable
      label="What is still owed"
      columns={[{ title: 'When' }, ...curves.map(({ name }) => ({ title: name, numeric: true }))]}
      rows={points.map(({ title }, index) => [
        title,
        ...curves.map(({ amounts }) => formatWhole(amounts[index] ?? 0, 'INR')),
      ])}
    />
  );

  const end = months.at(-1) ?? 0;
  const note = [
    'What is still owed, month by month.',
    hasCheapHomeLoan(debt.debts) && `A home loan under ${NORMS.cheapAprPercent}% is left out.`,
    (minimums.months ?? Infinity) > end && `The picture stops at ${duration(end)}.`,
    outlook.payoff.months === null
      ? `At this pace the ruling does not clear it in ${duration(NORMS.longestMonths)}.`
      : Math.max(...slowest) > ceilingMinor && 'On minimums only, the debt keeps growing.',
  ];
  const outcome = (name: string, extraMinor: number, { months, interestMinor }: Payoff): ReactNode[] => [
    name,
    rupees(extraMinor),
    timeTaken(months),
    interestMinor === null ? 'Keeps adding up' : rupees(interestMinor),
  ];
  const proposed = (method: string): string => (method === debt.method ? ', the debt specialist’s choice' : '');

  return (
    <>
      <ChartPanel title="Paying it off" note={note.filter(Boolean).join(' ')} table={table}>
        <LineChart label="What is still owed" points={points} curves={curves} ceilingMinor={ceilingMinor} />
      </ChartPanel>
      <Section title="The ruling beside the debt specialist’s plans" note={debt.whyMethod}>
        <FigureTable
          label="Time and interest for each way of paying"
          columns={[
            { title: 'Way of paying' },
            ...['Extra a month, at first', 'Paid off', 'Interest in all'].map((title) => ({ title, numeric: true })),
          ]}
          rows={[
            outcome('The ruling', ruling.allocation.debtMinor, outlook.payoff),
            outcome(`Avalanche${proposed('avalanche')}`, debt.askMinor, avalanche),
            outcome(`Snowball${proposed('snowball')}`, debt.askMinor, snowball),
            outcome('Minimums only', 0, minimums),
          ]}
        />
        <p className="soft small">
          Each is simulated month by month (G5). The avalanche and the snowball pass a cleared debt’s minimum on to the
          next debt. The ruling returns it to the surplus and applies the rules again.
        </p>
      </Section>
    </>
  );
}
