import { Tabs } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { spokenLocale, t } from '../../../shared/language.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { isDrawing } from '../../../shared/plan/tables.ts';
import { Advice } from '../advice/advice.tsx';
import { AssetMix } from './asset-mix.tsx';
import { Assumptions } from './assumptions.tsx';
import { Debts } from './debts.tsx';
import { GoalProjections } from './goal-projections.tsx';
import { Proceedings } from './proceedings.tsx';
import { Retirement } from './retirement.tsx';
import { WhatIf } from './what-if.tsx';
import './design.css';

interface Props {
  planId: number;
  state: DesignedState;
  readOnly: boolean;
}

/** The advice, and under it the council's argument and one subject at a time. */
export function DesignStep({ planId, state, readOnly }: Props): ReactNode {
  const { parts } = state;
  const [picked, setPicked] = useState<string>();
  const first = isDrawing(parts.projections.retirement) ? 'retirement' : 'goals';
  const subjects = [
    parts.goals.length > 0 && { id: 'goals', title: t`Your goals`, content: <GoalProjections state={state} /> },
    parts.debt.debts.length > 0 && { id: 'debts', title: t`Debts`, content: <Debts key={planId} state={state} /> },
    { id: 'mix', title: t`Asset mix`, content: <AssetMix parts={parts} /> },
    { id: 'retirement', title: t`Retirement`, content: <Retirement state={state} /> },
    { id: 'assumptions', title: t`Assumptions`, content: <Assumptions state={state} readOnly={readOnly} /> },
    !readOnly && { id: 'what-if', title: t`What if`, content: <WhatIf key={planId} state={state} /> },
  ].filter((subject) => subject !== false);
  const shown = subjects.find(({ id }) => id === (picked ?? first)) ?? subjects[0];

  return (
    <div className="stack design" lang={spokenLocale()}>
      <Advice state={state} readOnly={readOnly} />
      <Proceedings state={state} />
      <Tabs.Root className="stack design-subjects" value={shown?.id} onValueChange={setPicked}>
        <Tabs.List className="line-tabs design-tabs" aria-label={t`The plan in detail`}>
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
