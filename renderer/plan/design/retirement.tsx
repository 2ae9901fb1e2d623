import type { ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import type { Projections } from '../../../shared/plan/parts.ts';
import { NORMS } from '../../../shared/plan/rules.ts';
import { ChartPanel } from '../../components/chart-panel.tsx';
import { Section } from '../../components/section.tsx';
import { Figures } from './figures.tsx';
import { GrowthChart, GrowthTable } from './growth-chart.tsx';
import { TrackBadge } from './track-badge.tsx';

const TITLE = `Retirement by the ${NORMS.withdrawalPercent}% rule`;
const NOTE = `An assumption, not a forecast: you can draw ${NORMS.withdrawalPercent}% of your investments a year`;
const LABEL = 'Investments until retirement, projected';

export function Retirement({ retirement }: Pick<Projections, 'retirement'>): ReactNode {
  const { months, growth, neededMinor, monthlyMinor, incomeMinor, onTrack, text } = retirement;
  const figures: [string, string][] = [
    [months > 0 ? 'This plan could reach' : 'You have', rupees(growth.expectedMinor)],
    ['That could pay each month', rupees(incomeMinor)],
  ];
  if (neededMinor > 0) figures.push(['Target', rupees(neededMinor)]);
  if (months > 0) figures.push(['To invest each month for it', rupees(monthlyMinor)]);
  const told = (picture?: ReactNode): ReactNode => (
    <div className="stack">
      <p>
        <TrackBadge onTrack={onTrack} /> {text}
      </p>
      <Figures figures={figures} />
      {picture}
    </div>
  );

  if (months === 0) {
    return (
      <Section title={TITLE} note={NOTE}>
        {told()}
      </Section>
    );
  }
  return (
    <ChartPanel title={TITLE} note={NOTE} table={told(<GrowthTable label={LABEL} growth={growth} />)}>
      {told(<GrowthChart label={LABEL} growth={growth} neededMinor={neededMinor} />)}
    </ChartPanel>
  );
}
