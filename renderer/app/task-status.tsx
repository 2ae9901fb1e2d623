import { Hand, LoaderCircle, Square } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { AssistantState } from '../../shared/app/app-state.ts';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { useAction } from '../state/use-action.ts';
import { stateInWords } from '../wording/tasks.ts';

/** What FinPilot is doing, and the one Stop button. It is on every screen. */
export function TaskStatus({
  assistant: { current, queued, driver, thinking, progress },
}: {
  assistant: AssistantState;
}): ReactNode {
  const { problem, run } = useAction();
  const running = current !== null || queued.length > 0 || thinking;
  const waiting = driver === 'taken-over' || current?.state === 'NEEDS_USER' || current?.state === 'AWAITING_APPROVAL';

  useEffect(() => {
    if (!running) return;
    function stopOnEscape(event: KeyboardEvent): void {
      // A dialog that closes on Esc prevents its default, and an input method uses Esc to drop what it is composing.
      if (event.key !== 'Escape' || event.defaultPrevented || event.isComposing || event.repeat) return;
      void run('task:stop', undefined);
    }
    window.addEventListener('keydown', stopOnEscape);
    return (): void => {
      window.removeEventListener('keydown', stopOnEscape);
    };
  }, [running, run]);

  return (
    <div className="task-status">
      {running && <Problem text={problem} />}
      <p role="status" data-tone={waiting ? 'warning' : 'good'}>
        {current ? (
          <>
            {waiting ? <Hand /> : <LoaderCircle className="spinner" />}
            <strong>{driver === 'taken-over' ? t`Paused while you drive` : stateInWords(current.state)}</strong>{' '}
            <bdi title={current.title}>{current.title}</bdi>
          </>
        ) : thinking ? (
          <>
            <LoaderCircle className="spinner" />
            <strong>{t`Asking the model`}</strong>
          </>
        ) : (
          !running && <span className="soft">{t`Ready`}</span>
        )}
        {progress && <span className="soft"> {t`${progress.at} of ${progress.of}`}</span>}
        {queued.length > (progress ? progress.of - progress.at : 0) && (
          <span className="soft"> {t`+${queued.length} queued`}</span>
        )}
      </p>
      <Button
        compact
        look={running ? 'danger' : undefined}
        icon={Square}
        disabled={!running}
        aria-keyshortcuts="Escape"
        title="Esc"
        onClick={() => void run('task:stop', undefined)}
      >
        {t`Stop`}
      </Button>
    </div>
  );
}
