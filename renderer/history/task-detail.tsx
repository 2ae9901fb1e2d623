import { ChevronRight } from 'lucide-react';
import { useCallback, type ReactNode } from 'react';
import { bankText } from '../../shared/banks/bank-text.ts';
import { t } from '../../shared/language.ts';
import { ModelCalls } from '../components/model-calls/model-calls.tsx';
import { Notice } from '../components/notice.tsx';
import { Busy, Failed } from '../components/placard.tsx';
import { ReceiptCard } from '../components/payments/receipt-card.tsx';
import { SettleControls } from '../components/payments/settle-controls.tsx';
import { invoke } from '../state/bridge.ts';
import { useLoaded } from '../state/use-loaded.ts';
import { formatClock, formatDay, formatMoment } from '../wording/time.ts';
import { StateBadge } from './state-badge.tsx';
import { storyOf } from './story.ts';
import { Timeline } from './timeline.tsx';

export function TaskDetail({ taskId, revision }: { taskId: string; revision: string }): ReactNode {
  const load = useCallback(() => invoke('history:task', { taskId }), [taskId]);
  const { result, reload } = useLoaded(load, revision);
  if (!result) return <Busy text={t`Reading this task…`} />;
  if (!result.ok) return <Failed title={t`This task could not be read`} text={result.message} onRetry={reload} />;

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
          {formatMoment(task.createdAt)} · <bdi>{bankText(task.siteName)}</bdi>
        </p>
      </div>
      {task.state === 'UNCONFIRMED' ? (
        <Notice tone={task.acknowledged ? 'neutral' : 'warning'}>
          <div className="stack">
            <p>
              <bdi>{task.outcome ?? t`The bank gave no clear answer, so this may have gone through.`}</bdi>
            </p>
            <SettleControls taskId={task.id} />
          </div>
        </Notice>
      ) : (
        task.outcome &&
        !task.receipt && (
          <p>
            <bdi>{task.outcome}</bdi>
          </p>
        )
      )}
      {task.receipt && <ReceiptCard receipt={task.receipt} taskId={task.id} />}
      <h3>{t`What happened`}</h3>
      <ol className="story">
        {storyOf(task, timeline).map(({ at, text }, index) => (
          <li key={index}>
            <time className="soft small" dateTime={at}>
              {formatDay(at) === formatDay(task.createdAt) ? formatClock(at) : formatDay(at)}
            </time>
            <bdi>{text}</bdi>
          </li>
        ))}
      </ol>
      <details className="every-step">
        <summary>
          <ChevronRight /> {t`Every step, with timings`}
        </summary>
        <Timeline records={timeline} />
      </details>
      <ModelCalls taskId={task.id} heading={<h3>{t`What was sent to a model`}</h3>} />
    </div>
  );
}
