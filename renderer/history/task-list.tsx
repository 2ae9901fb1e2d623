import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Task } from '../../shared/tasks.ts';
import { formatMoment } from '../wording/time.ts';
import { StateBadge } from './state-badge.tsx';

/** Tabs make the list one stop for the keyboard, with arrows inside it and the task's detail next. */
export function TaskList({ tasks, children }: { tasks: Task[]; children: ReactNode }): ReactNode {
  return (
    <div className="scrolls task-list">
      <Tabs.List aria-label="Tasks" loop={false}>
        {tasks.map((task) => (
          <Tabs.Trigger key={task.id} value={task.id} className="task-row">
            <span>
              <bdi>{task.title}</bdi>{' '}
              <time className="soft small" dateTime={task.createdAt}>
                {formatMoment(task.createdAt)}
              </time>
            </span>{' '}
            <StateBadge task={task} />
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {children}
    </div>
  );
}
