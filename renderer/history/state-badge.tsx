import { Ban, Check, CircleHelp, Clock, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import type { Task, TaskState } from '../../shared/tasks/tasks.ts';
import { Badge, type BadgeLook } from '../components/badge.tsx';
import { stateInWords } from '../wording/tasks.ts';

const ENDINGS: Partial<Record<TaskState, Omit<BadgeLook, 'label'>>> = {
  COMPLETED: { tone: 'good', icon: Check },
  CANCELLED: { tone: 'neutral', icon: Ban },
  FAILED: { tone: 'error', icon: X },
  UNCONFIRMED: { tone: 'warning', icon: CircleHelp },
};

export function StateBadge({ task: { state, receipt, acknowledged } }: { task: Task }): ReactNode {
  if (receipt?.discrepancy) return <Badge tone="error" icon={TriangleAlert} label={t`Done, but differs`} />;
  if (acknowledged) return <Badge tone="info" icon={Clock} label={t`Accepted, not confirmed`} />;
  const ending = ENDINGS[state];
  return ending ? (
    <Badge {...ending} label={stateInWords(state)} />
  ) : (
    <Badge tone="info" icon={Clock} label={t`In progress`} />
  );
}
