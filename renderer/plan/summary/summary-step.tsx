import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { HEADINGS } from '../../../shared/plan/advice.ts';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { Notice } from '../../components/notice.tsx';
import { Section } from '../../components/section.tsx';
import { AdvicePoint, FailedChecks } from '../advice/advice.tsx';
import { Narrative } from './narrative.tsx';
import { PlanExport } from './plan-export.tsx';
import './summary.css';

interface Props {
  planId: number;
  state: DesignedState;
  readOnly: boolean;
}

export function SummaryStep({ planId, state, readOnly }: Props): ReactNode {
  const { summary, advice } = state.parts;
  return (
    <div key={planId} className="stack">
      <FailedChecks guardrails={state.guardrails} />
      <Narrative narrative={summary.narrative} reworded={state.reworded} readOnly={readOnly} />
      <Section title={HEADINGS.later()}>
        {advice.later.length > 0 && (
          <ul className="advice-list">
            {advice.later.map((point, at) => (
              <AdvicePoint key={at} point={point} />
            ))}
          </ul>
        )}
        <p className="advice-aside">
          <CalendarClock />
          {advice.review}
        </p>
      </Section>
      <PlanExport planId={planId} />
      <Notice tone="neutral">{summary.notice}</Notice>
    </div>
  );
}
