import { create } from 'zustand';
import type { Screen } from '../../shared/app/ipc.ts';

/** What belongs to the window alone, and outlives a change of screen. */
interface ViewStore {
  screen: Screen;
  draft: string;
  activityUnfolded: boolean;
  /** The latest message at the time that the user gave the bank the whole window; null if they have not. */
  bankShownAt: number | null;
  /** Whether the user has folded the bank's pane or opened it; null if they have done neither. */
  bankFolded: boolean | null;
  /** The latest message at the time that the bank was last in use. */
  bankUsedAt: number | null;
  /** What to search the list of banks for, while that is on show. */
  connecting: string | null;
  /** The task that History shows; null for the newest. */
  historyTaskId: string | null;
}

export const useViewStore = create<ViewStore>(() => ({
  screen: 'assistant',
  draft: '',
  activityUnfolded: false,
  bankShownAt: null,
  bankFolded: null,
  bankUsedAt: null,
  connecting: null,
  historyTaskId: null,
}));

export function showScreen(screen: Screen): void {
  useViewStore.setState({ screen, historyTaskId: null, bankShownAt: null, connecting: null });
}

/** Shows the list of banks beside the conversation, or the bank that goes by that name. */
export function connectBank(name = ''): void {
  useViewStore.setState({ screen: 'assistant', bankShownAt: null, connecting: name });
}

export function showTask(taskId: string): void {
  useViewStore.setState({ screen: 'history', historyTaskId: taskId });
}
