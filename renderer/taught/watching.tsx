// The bank's bar and the conversation while the user teaches, and the button that starts a lesson.
import { Eye, GraduationCap } from 'lucide-react';
import type { ReactNode } from 'react';
import type { AssistantState } from '../../shared/app/app-state.ts';
import type { Choice } from '../../shared/app/conversation.ts';
import { inEnglish, t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { singleClick } from '../components/single-click.ts';
import { goToBank } from '../state/panes.ts';
import { useAction, type Action } from '../state/use-action.ts';
import './taught.css';

/** The open question whose answers end the lesson. */
interface Lesson {
  messageId: number;
  choices: Choice[];
}

export function lessonIn({ messages, openMessageId }: AssistantState): Lesson | undefined {
  const { id, card } = messages.find((message) => message.id === openMessageId) ?? {};
  const isLesson = id !== undefined && card?.kind === 'question' && card.handsOver;
  return isLesson ? { messageId: id, choices: card.choices } : undefined;
}

function Endings({ messageId, choices }: Lesson): ReactNode {
  const { busy, problem, run } = useAction();
  return (
    <>
      <div className="row lesson-endings" role="group" aria-label={t`Choices`}>
        {choices.map(({ label }, index) => (
          <Button
            key={index}
            compact
            look={index === 0 ? 'primary' : undefined}
            disabled={busy}
            onClick={singleClick(() => void run('chat:choose', { messageId, index }))}
          >
            {label}
          </Button>
        ))}
      </div>
      <Problem text={problem} />
    </>
  );
}

export function WatchingCard(lesson: Lesson): ReactNode {
  return (
    <div className="panel watching-card">
      <div className="watching-turn">
        <span className="emblem" data-tone="info">
          <Eye />
        </span>
        <div>
          <strong>{t`Your turn in the bank view`}</strong>
          <p className="soft small">{t`Do it as usual. FinPilot is watching.`}</p>
          <Button compact aria-keyshortcuts="F6" onClick={goToBank}>{t`Go to the bank (F6)`}</Button>
        </div>
      </div>
      <Endings {...lesson} />
    </div>
  );
}

/** For when the bank has the whole window, and the card is out of sight. */
export function WatchingStrip(lesson: Lesson): ReactNode {
  return (
    <div className="watching-strip">
      <p>{t`When you have shown it:`}</p>
      <Endings {...lesson} />
    </div>
  );
}

export function ShowYouButton({ assistant, run }: { assistant: AssistantState; run: Action['run'] }): ReactNode {
  const { current, queued, driver, thinking, openMessageId } = assistant;
  const isIdle = !current && queued.length === 0 && !thinking && openMessageId === null;
  const isDriving = driver === 'finpilot' && current && current.state !== 'COMMITTING' && !current.request.teach;
  if (!isIdle && !isDriving) return null;

  function start(): void {
    if (isIdle) void run('chat:send', { text: inEnglish(() => t`Let me show you`) });
    else void run('task:teach', {});
  }

  return (
    <Button compact icon={GraduationCap} data-shows title={t`Let me show you`} onClick={singleClick(start)}>
      <span>{t`Let me show you`}</span>
    </Button>
  );
}
