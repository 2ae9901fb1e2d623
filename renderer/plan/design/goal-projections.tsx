import { Tabs } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { rupees } from '../../../shared/money.ts';
import type { GoalPlan, Parts, Projections } from '../../../shared/plan/parts.ts';
import { monthName } from '../../../shared/plan/wording.ts';
import { ChartPanel } from '../../components/chart-panel.tsx';
import { Section } from '../../components/section.tsx';
import { GrowthChart, GrowthTable } from './growth-chart.tsx';
import { TrackBadge } from './track-badge.tsx';

type Projected = Projections['goals'][number];

function needOf({ monthlyMinor, funding }: GoalPlan): string {
  if (monthlyMinor !== null) return monthlyMinor === 0 ? 'Needs nothing more' : `Needs ${rupees(monthlyMinor)} a month`;
  if (funding === 'buffer') return 'Paid from the buffer’s share';
  return funding === 'debt' ? 'Paid from the debt payments' : 'Paid from long-term investing';
}

function Projection({ goal, projected: { growth, text } }: { goal: GoalPlan; projected: Projected }): ReactNode {
  if (!growth) {
    return (
      <Section title={goal.name} note={goal.statement}>
        <p>{text}</p>
      </Section>
    );
  }
  const label = `${goal.name}, projected`;
  const told = (picture: ReactNode): ReactNode => (
    <div className="stack">
      <p>{text}</p>
      {picture}
    </div>
  );
  return (
    <ChartPanel
      title={goal.name}
      note={`An assumption, not a forecast: ${goal.returnPercent}% a year`}
      table={told(<GrowthTable label={label} growth={growth} />)}
    >
      {told(<GrowthChart label={label} growth={growth} neededMinor={goal.grownMinor} />)}
    </ChartPanel>
  );
}

/** Every goal's standing in a list, beside the picture of one. */
export function GoalProjections({ parts: { goals, projections } }: { parts: Parts }): ReactNode {
  const [picked, setPicked] = useState<string>();
  const entries = goals.flatMap((goal, index) => {
    const projected = projections.goals[index];
    return projected ? [{ id: String(index), goal, projected }] : [];
  });
  const shown =
    entries.find(({ id }) => id === picked) ?? entries.find(({ projected }) => projected.growth) ?? entries[0];
  return (
    <Tabs.Root className="goal-projections" orientation="vertical" value={shown?.id} onValueChange={setPicked}>
      <Tabs.List className="panel scrolls" aria-label="Goals">
        {entries.map(({ id, goal, projected }) => (
          <Tabs.Trigger key={id} value={id}>
            <strong>
              <bdi>{goal.name}</bdi>
            </strong>
            <span className="small">{needOf(goal)}</span>
            <span className="row soft small">
              By {monthName(goal.by)} <TrackBadge onTrack={projected.onTrack} />
            </span>
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {entries.map(({ id, goal, projected }) => (
        <Tabs.Content key={id} value={id}>
          <Projection goal={goal} projected={projected} />
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
