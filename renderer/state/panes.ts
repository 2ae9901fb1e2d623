import { useEffect, useSyncExternalStore } from 'react';
import type { AppState, AssistantState } from '../../shared/app/app-state.ts';
import { useAppStore } from './app-store.ts';
import { invoke } from './bridge.ts';
import { useViewStore } from './view-store.ts';

/** `chat` has no room for the bank. `folded` has, and shows only a strip that opens it. */
export type Panes = 'both' | 'chat' | 'bank' | 'folded';

/** The style sheets change at the same width. */
const cramped = matchMedia('(width < 800px)');

function watchWidth(onChange: () => void): () => void {
  cramped.addEventListener('change', onChange);
  return () => {
    cramped.removeEventListener('change', onChange);
  };
}

function latestMessage(assistant = useAppStore.getState().app?.assistant): number {
  return assistant?.messages.at(-1)?.id ?? 0;
}

/** Gives the bank the whole window. */
export function showBank(): void {
  useViewStore.setState({ screen: 'assistant', bankShownAt: latestMessage(), connecting: null });
}

/** Turns to the bank only if it is not already beside the conversation. */
function revealBank(): void {
  if (cramped.matches) showBank();
  else useViewStore.setState({ connecting: null });
}

export function foldBank(folded: boolean): void {
  useViewStore.setState({ bankFolded: folded, bankUsedAt: null });
}

/** Whether a task has the bank, or something in its pane waits for the user. */
export function bankIsInUse({ current, messages, openMessageId }: AssistantState, bank: AppState['bank']): boolean {
  const waiting = messages.find(({ id }) => id === openMessageId);
  return current !== null || waiting?.card?.kind === 'handover' || Boolean(bank?.blockedOrigin);
}

/**
 * It starts folded for someone who keeps real books. Once it has been used it stays open until the user next says
 * something, so that it does not come and go between two tasks, and what a task did can still be seen.
 */
function useFolded(assistant: AssistantState, { bank, sites, money }: AppState): boolean {
  const chosen = useViewStore((view) => view.bankFolded);
  const usedAt = useViewStore((view) => view.bankUsedAt);
  const inUse = bankIsInUse(assistant, bank);
  const [latest, openings] = [latestMessage(assistant), sites?.openings ?? 0];
  useEffect(() => {
    if (inUse) useViewStore.setState({ bankUsedAt: latest });
  }, [inUse, latest]);
  useEffect(() => {
    if (openings > 0) useViewStore.setState({ bankUsedAt: latestMessage() });
  }, [openings]);
  const lastSaid = assistant.messages.findLast(({ role }) => role === 'user')?.id ?? 0;
  const lingers = usedAt !== null && lastSaid <= usedAt;
  return !inUse && !lingers && (chosen ?? money?.hasRealBooks === true);
}

/** The list of banks takes the bank's place, and gives it back whenever a task moves on. */
function useConnecting({ current }: AssistantState): boolean {
  const progress = current && `${current.id} ${current.state}`;
  useEffect(() => {
    if (progress !== null) useViewStore.setState({ connecting: null });
  }, [progress]);
  return useViewStore((view) => view.connecting !== null);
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
export function usePanes(assistant: AssistantState, app: AppState): Panes {
  const onlyOne = useSyncExternalStore(watchWidth, () => cramped.matches);
  const shownAt = useViewStore((view) => view.bankShownAt);
  const folded = useFolded(assistant, app);
  const connecting = useConnecting(assistant);
  const { driver, openMessageId, current } = assistant;
  const asked = openMessageId !== null && openMessageId > (shownAt ?? 0);
  const approving = current?.state === 'AWAITING_APPROVAL' && !onlyOne;
  const alone =
    shownAt !== null && (driver === 'taken-over' ? !asked : shownAt === latestMessage(assistant)) && !approving;
  useEffect(() => {
    if (shownAt !== null && !alone) useViewStore.setState({ bankShownAt: null });
  }, [shownAt, alone]);
  if (onlyOne) return alone || connecting ? 'bank' : 'chat';
  if (alone) return 'bank';
  return folded && !connecting ? 'folded' : 'both';
}
