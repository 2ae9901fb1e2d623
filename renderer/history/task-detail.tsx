import { useCallback, type ReactNode } from 'react';
import { THROUGH } from '../../shared/channels.ts';
import { ModelCalls } from '../components/model-calls.tsx';
import { Notice } from '../components/notice.tsx';
import { Busy, Failed } from '../components/placard.tsx';
import { ReceiptCard } from '../components/receipt-card.tsx';
import { SettleControls } from '../components/settle-controls.tsx';
import { invoke } from '../state/bridge.ts';
import { useLoaded } from '../state/use-loaded.ts';
import { formatMoment } from '../wording/time.ts';
import { StateBadge } from './state-badge.tsx';
import { Timeline } from './timeline.tsx';

export function TaskDetail({ taskId, revision }: { taskId: string; revision: string }): ReactNode {
  const load = useCallback(() => invoke('history:task', { taskId }), [taskId]);
  const { result, reload } = useLoaded(load, revision);
  if (!result) return <Busy text="Reading this task…" />;
  if (!result.ok) return <Failed title="This task could not be read" text={result.message} onRetry={reload} />;

  const { task, timeline } = result.value;
  return (
    <div className="stack task-detail">
      <div>
        <div className="task-heading">
          <h2>
            <bdi>{task.title}</bdi>
          </h2>
          <StateBadge task={task} />
        </div>
        <p className="soft small">
          {formatMoment(task.createdAt)} · <bdi>{task.siteName}</bdi> ·{' '}
          {task.outside ? `Asked ${THROUGH[task.outside.via]}:` : 'You said'} “<bdi>{task.command}</bdi>”
        </p>
      </div>
      {task.state === 'UNCONFIRMED' ? (
        <Notice tone={task.acknowledged ? 'neutral' : 'warning'}>
          <div className="stack">
            <p>
              <bdi>{task.outcome ?? 'The bank gave no clear answer, so this may have gone through.'}</bdi>
            </p>
            <SettleControls taskId={task.id} />
          </div>
        </Notice>
      ) : (
        task.outcome && (
          <p>
            <bdi>{task.outcome}</bdi>
          </p>
        )
      )}
      {task.receipt && <ReceiptCard receipt={task.receipt} />}
      <h3>What happened</h3>
      <Timeline records={timeline} />
      <ModelCalls taskId={task.id} heading={<h3>What was sent to a model</h3>} />
    </div>
  );
}
