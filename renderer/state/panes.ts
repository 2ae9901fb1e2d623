import { useSyncExternalStore } from 'react';
import type { AssistantState } from '../../shared/app-state.ts';
import { useAppStore } from './app-store.ts';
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

export function showBank(): void {
  useViewStore.setState({ screen: 'assistant', bankShownAt: latestMessage(useAppStore.getState().app?.assistant) });
}

/**
 * Large text leaves room for only the conversation or the bank. A new message brings the conversation back, unless the
 * user has taken over.
 */
export function usePanes(assistant: AssistantState): Panes {
  const onlyOne = useSyncExternalStore(watchWidth, () => cramped.matches);
  const shownAt = useViewStore((view) => view.bankShownAt);
  if (!onlyOne) return 'both';
  return shownAt === latestMessage(assistant) || (shownAt !== null && assistant.driver === 'taken-over')
    ? 'bank'
    : 'chat';
}
