import { ArrowDown } from 'lucide-react';
import { Fragment, memo, useEffect, type ReactNode } from 'react';
import type { AssistantState } from '../../shared/app/app-state.ts';
import { viaLabel } from '../../shared/app/channels.ts';
import type { Message } from '../../shared/app/conversation.ts';
import { spokenLanguage, t, type Language } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Notice } from '../components/notice.tsx';
import { localeOf } from '../wording/language.ts';
import { formatDay } from '../wording/time.ts';
import { isLive } from './cards/card-liveness.ts';
import { MessageCard } from './cards/message-card.tsx';
import { useFollowEnd } from './use-follow-end.ts';

export function Conversation({ assistant }: { assistant: AssistantState }): ReactNode {
  const { messages } = assistant;
  const { scroller, away, toEnd, resume } = useFollowEnd('.message:last-child');
  const days = messages.map(({ at }) => formatDay(at));

  // Whoever has just spoken wants to see the answer, wherever they had scrolled to.
  const lastSaid = messages.findLast(({ role }) => role === 'user')?.id;
  useEffect(resume, [lastSaid, resume]);

  return (
    <div className="conversation">
      <div ref={scroller} className="scrolls" role="log" aria-label={t`Conversation`} tabIndex={0}>
        <div className="messages">
          {messages.map((message, index) => (
            <Fragment key={message.id}>
              {days[index] !== days[index - 1] && <p className="day">{days[index]}</p>}
              <SettledEntry message={message} live={isLive(message, assistant)} language={spokenLanguage()} />
            </Fragment>
          ))}
        </div>
      </div>
      {away && (
        <Button compact icon={ArrowDown} onClick={toEnd}>
          {t`Latest`}
        </Button>
      )}
    </div>
  );
}

interface EntryProps {
  message: Message;
  live: boolean;
  language: Language;
}

function Entry({ message, live }: EntryProps): ReactNode {
  return (
    <div className="message" data-from={message.role}>
      {message.via ? (
        <span className="via">{viaLabel(message.via)}</span>
      ) : (
        <span className="unseen">{message.role === 'user' ? `${t`You`}: ` : 'FinPilot: '}</span>
      )}
      <Words message={message} />
      <MessageCard message={message} live={live} />
    </div>
  );
}

// Each update brings new copies of every message, but a message never changes.
const SettledEntry = memo(
  Entry,
  (before, after) =>
    before.message.at === after.message.at && before.live === after.live && before.language === after.language,
);

function Words({ message: { text, tone } }: { message: Message }): ReactNode {
  if (text === '') return null;
  const words = (
    <p className="words" lang={localeOf(text)}>
      <bdi>{text}</bdi>
    </p>
  );
  return tone ? <Notice tone={tone}>{words}</Notice> : words;
}
