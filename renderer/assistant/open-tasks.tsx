import type { ReactNode } from 'react';
import { t } from '../../shared/language.ts';
import type { Task } from '../../shared/tasks/tasks.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { Sentence } from '../components/sentence.tsx';
import { showTask } from '../state/view-store.ts';

export function UnconfirmedNotice({ tasks }: { tasks: Task[] }): ReactNode {
  const [first] = tasks;
  if (!first) return null;
  const accepted = tasks.every(({ acknowledged }) => acknowledged);
  return (
    <div className="standing-notice">
      <Notice
        tone={accepted ? 'neutral' : 'warning'}
        action={
          <Button
            compact
            onClick={() => {
              showTask(first.id);
            }}
          >
            {t`Review`}
          </Button>
        }
      >
        <strong>{accepted ? t`Accepted, not confirmed` : t`Unconfirmed`}:</strong>{' '}
        <Sentence
          words={(title) =>
            tasks.length > 1
              ? t`${title}, and ${tasks.length - 1} more. Do not repeat it yet.`
              : t`${title}. Do not repeat it yet.`
          }
        >
          <bdi>{first.title}</bdi>
        </Sentence>
      </Notice>
    </div>
  );
}

export function Queue({ tasks }: { tasks: Task[] }): ReactNode {
  if (tasks.length === 0) return null;
  return (
    <div className="scrolls queue" role="group" aria-label={t`Up next`} tabIndex={0}>
      <strong>{t`Up next`}</strong>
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
