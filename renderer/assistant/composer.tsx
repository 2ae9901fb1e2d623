import { ArrowUp } from 'lucide-react';
import { useState, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import type { Card } from '../../shared/app/conversation.ts';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Form } from '../components/forms/form.tsx';
import { Problem } from '../components/notice.tsx';
import { Sentence } from '../components/sentence.tsx';
import { useAction } from '../state/use-action.ts';
import { useViewStore } from '../state/view-store.ts';
import { cancelDictation, isDictating } from '../voice/dictation.ts';
import { DictationStatus, MicrophoneButton } from '../voice/dictation-controls.tsx';
import { useReading } from '../voice/read-replies.ts';
import { AttachButton, AttachmentStatus } from './attach-controls.tsx';
import { attach, useAttachments } from './attachments.ts';
import { lengthRefusal, restoredDraft } from './draft.ts';

const INPUT_ID = 'composer-input';

function placeholderFor(awaiting: Card['kind'] | undefined): string {
  if (awaiting === 'question') return t`Type your answer`;
  return awaiting === 'handover' ? t`Your turn in the bank view. No secrets here` : t`Tell FinPilot what to do`;
}

export function focusComposer(): void {
  document.getElementById(INPUT_ID)?.focus();
}

/** Words that are copied from a document may come with a picture of themselves, and are still words. */
function attachPasted(event: ClipboardEvent): void {
  const files = [...event.clipboardData.files];
  const text = event.clipboardData.getData('text/plain').trim();
  if (files.length === 0 || (text !== '' && !files.some(({ name }) => text.includes(name)))) return;
  event.preventDefault();
  void attach(files);
}

interface Props {
  /** The kind of card that is waiting for the user, if one is. */
  awaiting: Card['kind'] | undefined;
  /** The data is not open yet, so what is sent cannot be shown in the conversation. */
  opening: boolean;
}

export function Composer({ awaiting, opening }: Props): ReactNode {
  const [sentEarly, setSentEarly] = useState<string[]>([]);
  const draft = useViewStore((view) => view.draft);
  const { problem, run } = useAction();
  const unread = useReading((reading) => reading.problem);
  const refusal = lengthRefusal(draft);
  const sendable = draft.trim() !== '' && refusal === null;

  async function send(): Promise<void> {
    if (!sendable) return;
    // Cleared at once, so that a second Enter cannot send it twice.
    useViewStore.setState({ draft: '' });
    useAttachments.setState({ problems: [] });
    if (opening) setSentEarly([...sentEarly, draft.trim()]);
    focusComposer();
    if (!isDictating()) cancelDictation();
    const reply = await run('chat:send', { text: draft.trim() });
    if (!reply.ok) useViewStore.setState((view) => ({ draft: restoredDraft(draft, view.draft) }));
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    // An Enter that is still down from the microphone's button must not send what was heard.
    if (!event.repeat) void send();
  }

  return (
    <Form className="composer" onSubmit={send}>
      {opening && sentEarly.length > 0 && (
        <p className="soft small sent-early" role="status">
          <Sentence words={(slot) => t`Waiting to start: ${slot}`}>
            <bdi>{sentEarly.map((text) => `“${text}”`).join(', ')}</bdi>
          </Sentence>
        </p>
      )}
      <DictationStatus onHeard={focusComposer} />
      <AttachmentStatus />
      <Problem text={unread} />
      <Problem id="composer-problem" text={refusal ?? problem} />
      <div className="composer-box">
        <textarea
          id={INPUT_ID}
          aria-label={t`Message`}
          aria-invalid={refusal !== null}
          aria-describedby="composer-problem"
          placeholder={placeholderFor(awaiting)}
          dir="auto"
          rows={1}
          autoFocus
          spellCheck={false}
          value={draft}
          onChange={(event) => {
            useViewStore.setState({ draft: event.target.value });
          }}
          onKeyDown={sendOnEnter}
          onPaste={attachPasted}
        />
        <AttachButton />
        <MicrophoneButton />
        <Button type="submit" look="primary" icon={ArrowUp} aria-label={t`Send`} disabled={!sendable} />
      </div>
    </Form>
  );
}
