import type { ReactNode } from 'react';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { Narrative } from './narrative.tsx';
import { PlanExport } from './plan-export.tsx';
import './summary.css';

interface Props {
  planId: number;
  state: DesignedState;
  readOnly: boolean;
}

export function SummaryStep({ planId, state, readOnly }: Props): ReactNode {
  const { narrative, opportunities, notice } = state.parts.summary;
  return (
    <div key={planId} className="stack">
      <Narrative narrative={narrative} reworded={state.reworded} readOnly={readOnly} />
      <Section title="Your opportunities">
        <ul className="opportunities">
          {opportunities.map(({ title, text }) => (
            <li key={title}>
              <strong>{title}</strong>
              <p className="soft">{text}</p>
            </li>
          ))}
        </ul>
      </Section>
      <PlanExport planId={planId} />
      <Notice tone="neutral">{notice}</Notice>
    </div>
  );
}
