import { create } from 'zustand';
import type { Screen } from '../../shared/ipc.ts';

/** What belongs to the window alone, and outlives a change of screen. */
interface ViewStore {
  screen: Screen;
  draft: string;
  activityUnfolded: boolean;
  /** The latest message at the time that the user gave the bank the whole window; null if they have not. */
  bankShownAt: number | null;
  /** The task that History shows; null for the newest. */
  historyTaskId: string | null;
}

export const useViewStore = create<ViewStore>(() => ({
  screen: 'assistant',
  draft: '',
  activityUnfolded: false,
  bankShownAt: null,
  historyTaskId: null,
}));

export function showScreen(screen: Screen): void {
  useViewStore.setState({ screen, historyTaskId: null, bankShownAt: null });
}

export function showTask(taskId: string): void {
  useViewStore.setState({ screen: 'history', historyTaskId: taskId });
}
