import type { ReactNode } from 'react';
import type { Task } from '../../shared/tasks.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { showTask } from '../state/view-store.ts';

export function UnconfirmedNotice({ tasks }: { tasks: Task[] }): ReactNode {
  const [first] = tasks;
  if (!first) return null;
  return (
    <div className="standing-notice">
      <Notice
        tone="warning"
        action={
          <Button
            compact
            onClick={() => {
              showTask(first.id);
            }}
          >
            Review
          </Button>
        }
      >
        <strong>Unconfirmed:</strong> <bdi>{first.title}</bdi>
        {tasks.length > 1 && `, and ${String(tasks.length - 1)} more`}. Do not repeat it yet.
      </Notice>
    </div>
  );
}

export function Queue({ tasks }: { tasks: Task[] }): ReactNode {
  if (tasks.length === 0) return null;
  return (
    <div className="scrolls queue" role="group" aria-label="Up next" tabIndex={0}>
      <strong>Up next</strong>
      <ol>
        {tasks.map(({ id, title }) => (
          <li key={id}>
            <bdi>{title}</bdi>
          </li>
        ))}
      </ol>
    </div>
  );
}
