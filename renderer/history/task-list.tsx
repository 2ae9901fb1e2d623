import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import { formatMoney } from '../../shared/money.ts';
import type { Task } from '../../shared/tasks/tasks.ts';
import { tabStop } from '../components/tab-stop.ts';
import { formatMoment } from '../wording/time.ts';
import { StateBadge } from './state-badge.tsx';
import { amountOf } from './story.ts';

/** A payment that simply went through needs no badge beside its amount. */
function Standing({ task }: { task: Task }): ReactNode {
  const amount = amountOf(task);
  const isPlain = task.receipt?.amount !== undefined && !task.receipt.discrepancy;
  return (
    <span className="task-standing">
      {amount && (
        <strong className="figures" data-moved={task.state !== 'FAILED' && task.state !== 'CANCELLED'}>
          {formatMoney(amount)}
        </strong>
      )}{' '}
      {!isPlain && <StateBadge task={task} />}
    </span>
  );
}

interface Props {
  tasks: Task[];
  chosenId: string | undefined;
  children: ReactNode;
}

/** Tabs make the list one stop for the keyboard, with arrows inside it and the task's detail next. */
export function TaskList({ tasks, chosenId, children }: Props): ReactNode {
  return (
    <div className="scrolls task-list">
      <Tabs.List aria-label={t`Tasks`} loop={false}>
        {tasks.map((task) => (
          <Tabs.Trigger key={task.id} value={task.id} className="task-row" tabIndex={tabStop(task.id === chosenId)}>
            <span>
              <bdi>{task.receipt?.amount ? task.receipt.title : task.title}</bdi>{' '}
              <time className="soft small" dateTime={task.createdAt}>
                {formatMoment(task.createdAt)}
              </time>
            </span>{' '}
            <Standing task={task} />
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {children}
    </div>
  );
}
