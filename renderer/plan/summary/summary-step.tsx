import type { ReactNode } from 'react';
import type { DesignedState } from '../../../shared/plan/state.ts';
import { Notice } from '../../components/notice.tsx';
import { FailedChecks } from '../advice/advice.tsx';
import { Narrative } from './narrative.tsx';
import { PlanExport } from './plan-export.tsx';
import './summary.css';

interface Props {
  planId: number;
  state: DesignedState;
  readOnly: boolean;
}

export function SummaryStep({ planId, state, readOnly }: Props): ReactNode {
  const { summary } = state.parts;
  return (
    <div key={planId} className="stack">
      <FailedChecks guardrails={state.guardrails} />
      <Narrative narrative={summary.narrative} reworded={state.reworded} readOnly={readOnly} />
      <PlanExport planId={planId} />
      <Notice tone="neutral">{summary.notice}</Notice>
    </div>
  );
}
