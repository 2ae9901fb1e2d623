import { create } from 'zustand';
import type { AppState } from '../../shared/app/app-state.ts';
import type { Message } from '../../shared/app/conversation.ts';
import { useAppStore } from '../state/app-store.ts';
import { isDictating } from './dictation.ts';
import { readAloud, stopReading } from './read-aloud.ts';

/** Why the last reply could not be read. */
export const useReading = create<{ problem: string | null }>(() => ({ problem: null }));

/** What has been added to the conversation. Nothing if it is another one, as it is after a change of bank or a restore. */
export function addedMessages(before: readonly Message[], after: readonly Message[], since: string): Message[] {
  const last = before.at(-1);
  if (!last) return after.filter(({ at }) => at >= since);
  const index = after.findIndex(({ id }) => id === last.id);
  return index < 0 ? [] : after.slice(index + 1);
}

function replyInWords({ text, card }: Message): string {
  const choices = card?.kind === 'question' ? card.choices.map(({ label }) => `${label}.`) : [];
  return [text, ...choices].join(' ').trim();
}

/** Reads each new reply while the setting is on, whichever screen is on show. Esc, or a new message, stops it. */
export function readRepliesAloud(): void {
  const since = new Date().toISOString();
  const waiting = (app: AppState | null): boolean => app?.assistant?.current?.state === 'AWAITING_APPROVAL';

  window.addEventListener('keydown', ({ key }) => {
    if (key === 'Escape') stopReading();
  });
  useAppStore.subscribe(({ app }, { app: earlier }) => {
    if (!app?.settings.voice.readAloud) {
      if (earlier?.settings.voice.readAloud) {
        stopReading();
        useReading.setState({ problem: null });
      }
      return;
    }
    // The dialog has its own sentence to read, which must not wait behind these.
    if (waiting(app) && !waiting(earlier)) {
      stopReading();
      return;
    }
    if (!app.assistant || !earlier?.assistant) return;
    for (const message of addedMessages(earlier.assistant.messages, app.assistant.messages, since)) {
      const words = replyInWords(message);
      if (message.role === 'user') stopReading();
      else if (words !== '' && !isDictating())
        void readAloud(words).then((problem) => useReading.setState({ problem }));
    }
  });
}
