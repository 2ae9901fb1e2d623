import { Tabs } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import {
  goalStandings,
  goalsNote,
  goalsTable,
  grows,
  growthTable,
  type GoalStanding,
} from '../../../shared/plan/tables.ts';
import { ChartPanel } from '../../components/charts/chart-panel.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { Section } from '../../components/section.tsx';
import { GrowthChart } from '../charts/growth-chart.tsx';
import { TrackBadge } from './track-badge.tsx';

function Projection({ goal, projected: { growth, text }, targetMinor }: GoalStanding): ReactNode {
  if (!grows(growth)) {
    return (
      <Section title={goal.name} note={goal.statement !== text && goal.statement}>
        <p>{text}</p>
      </Section>
    );
  }
  const figures = growthTable(goal.name, growth.curve);
  const told = (picture: ReactNode): ReactNode => (
    <div className="stack">
      <p>
        {goal.statement} {text}
      </p>
      {picture}
    </div>
  );
  return (
    <ChartPanel
      title={goal.name}
      note={t`An assumption, not a forecast: ${goal.returnPercent}% a year`}
      table={told(<FigureTable {...figures} />)}
    >
      {told(<GrowthChart label={figures.label} growth={growth} targetMinor={targetMinor} />)}
    </ChartPanel>
  );
}

/** Every goal's standing in a table, and under it the picture of one. */
export function GoalProjections({ state }: { state: DesignedState }): ReactNode {
  const [picked, setPicked] = useState<number>();
  const standings = goalStandings(state);
  const drawn = standings.findIndex(({ projected }) => grows(projected.growth));
  const shown = picked !== undefined && picked < standings.length ? picked : Math.max(0, drawn);
  const table = goalsTable(state);
  return (
    <>
      <Section title={table.label} note={goalsNote()}>
        <FigureTable {...table} />
      </Section>
      <Tabs.Root
        className="goal-projections"
        orientation="vertical"
        value={String(shown)}
        onValueChange={(at) => setPicked(Number(at))}
      >
        <Tabs.List className="panel scrolls" aria-label={t`Goals`}>
          {standings.map(({ goal, projected }, at) => (
            <Tabs.Trigger key={at} value={String(at)}>
              <span className="row">
                <strong>
                  <bdi>{goal.name}</bdi>
                </strong>
                <TrackBadge onTrack={projected.onTrack} />
              </span>
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {standings.map((standing, at) => (
          <Tabs.Content key={at} value={String(at)}>
            <Projection {...standing} />
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </>
  );
}
