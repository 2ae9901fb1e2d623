import { useEffect, useSyncExternalStore } from 'react';
import type { AssistantState } from '../../shared/app-state.ts';
import { useAppStore } from './app-store.ts';
import { invoke } from './bridge.ts';
import { useViewStore } from './view-store.ts';

export type Panes = 'both' | 'chat' | 'bank';

/** The style sheets change at the same width. */
const cramped = matchMedia('(width < 800px)');

function watchWidth(onChange: () => void): () => void {
  cramped.addEventListener('change', onChange);
  return () => {
    cramped.removeEventListener('change', onChange);
  };
}

function latestMessage(assistant: AssistantState | null | undefined): number {
  return assistant?.messages.at(-1)?.id ?? 0;
}

/** Gives the bank the whole window. */
export function showBank(): void {
  useViewStore.setState({ screen: 'assistant', bankShownAt: latestMessage(useAppStore.getState().app?.assistant) });
}

/** Turns to the bank only if it is not already beside the conversation. */
function revealBank(): void {
  if (cramped.matches) showBank();
}

/** Gives the bank's page the keyboard, as F6 does. */
export function goToBank(): void {
  revealBank();
  void invoke('bank:focus', undefined);
}

/**
 * The bank is alone when the user has asked for that. A new message brings the conversation back, and so does the
 * approval dialog, which opens over it. Only a question does while the user has taken over. Large text leaves room for
 * just one of the two.
 */
export function usePanes(assistant: AssistantState): Panes {
  const onlyOne = useSyncExternalStore(watchWidth, () => cramped.matches);
  const shownAt = useViewStore((view) => view.bankShownAt);
  const { driver, openMessageId, current } = assistant;
  const asked = openMessageId !== null && openMessageId > (shownAt ?? 0);
  const approving = current?.state === 'AWAITING_APPROVAL' && !onlyOne;
  const alone =
    shownAt !== null && (driver === 'taken-over' ? !asked : shownAt === latestMessage(assistant)) && !approving;
  useEffect(() => {
    if (shownAt !== null && !alone) useViewStore.setState({ bankShownAt: null });
  }, [shownAt, alone]);
  return alone ? 'bank' : onlyOne ? 'chat' : 'both';
}
