import { create } from 'zustand';
import type { Screen } from '../../shared/ipc.ts';

/** What belongs to the window alone, and outlives a change of screen. */
interface ViewStore {
  screen: Screen;
  draft: string;
  activityUnfolded: boolean;
  /** The task that History shows; null for the newest. */
  historyTaskId: string | null;
}

export const useViewStore = create<ViewStore>(() => ({
  screen: 'assistant',
  draft: '',
  activityUnfolded: false,
  historyTaskId: null,
}));

export function showScreen(screen: Screen): void {
  useViewStore.setState({ screen, historyTaskId: null });
}

export function showTask(taskId: string): void {
  useViewStore.setState({ screen: 'history', historyTaskId: taskId });
}
