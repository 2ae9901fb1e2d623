import { Tabs } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { AssetMix } from './asset-mix.tsx';
import { Assumptions } from './assumptions.tsx';
import { DebtBars } from './debt-bars.tsx';
import { GoalProjections } from './goal-projections.tsx';
import { PayoffCurves } from './payoff-curves.tsx';
import { Retirement } from './retirement.tsx';
import { Ruling } from './ruling.tsx';
import { WhatIf } from './what-if.tsx';
import './design.css';

interface Props {
  planId: number;
  state: DesignedState;
  readOnly: boolean;
}

/** The ruling, and under it one subject at a time. */
export function DesignStep({ planId, state, readOnly }: Props): ReactNode {
  const { parts } = state;
  const [picked, setPicked] = useState('debts');
  const subjects = [
    parts.debt.debts.length > 0 && {
      id: 'debts',
      title: 'Debts',
      content: (
        <>
          <DebtBars key={planId} parts={parts} />
          <PayoffCurves parts={parts} />
        </>
      ),
    },
    { id: 'mix', title: 'Asset mix', content: <AssetMix parts={parts} /> },
    parts.goals.length > 0 && {
      id: 'goals',
      title: 'Projections',
      content: (
        <>
          <GoalProjections parts={parts} />
          <Assumptions state={state} readOnly={readOnly} />
        </>
      ),
    },
    {
      id: 'retirement',
      title: 'Retirement',
      content: (
        <>
          <Retirement retirement={parts.projections.retirement} />
          <Assumptions state={state} readOnly={readOnly} />
        </>
      ),
    },
    !readOnly && { id: 'what-if', title: 'What if', content: <WhatIf key={planId} state={state} /> },
  ].filter((subject) => subject !== false);
  const shown = subjects.find(({ id }) => id === picked) ?? subjects[0];

  return (
    <div className="stack design">
      <Ruling state={state} />
      <Tabs.Root className="stack design-subjects" value={shown?.id} onValueChange={setPicked}>
        <Tabs.List className="line-tabs design-tabs" aria-label="The design in detail">
          {subjects.map(({ id, title }) => (
            <Tabs.Trigger key={id} value={id}>
              {title}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {subjects.map(({ id, content }) => (
          <Tabs.Content key={id} value={id} tabIndex={-1}>
            <div className="stack">{content}</div>
          </Tabs.Content>
        ))}
      </Tabs.Root>
    </div>
  );
}
