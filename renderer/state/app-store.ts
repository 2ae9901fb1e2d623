import { create } from 'zustand';
import type { AppState } from '../../shared/app/app-state.ts';
import { showIn } from '../wording/language.ts';
import { invoke } from './bridge.ts';
import { showScreen } from './view-store.ts';

interface AppStore {
  /** A copy of the main process's state; null until it first arrives. */
  app: AppState | null;
  /** Why it did not arrive. */
  problem: string | null;
}

export const useAppStore = create<AppStore>(() => ({ app: null, problem: null }));

/** Subscribes before it asks, so that no change falls between the answer and the first event. */
export function connect(): void {
  let early: Partial<AppState> = {};
  // Ahead of React's own subscriptions, so that the render that a change causes is in the new language.
  useAppStore.subscribe(({ app }) => {
    if (app) showIn(app.settings.language);
  });
  window.finpilot.on('navigate', showScreen);
  window.finpilot.on('state', (change) => {
    const { app } = useAppStore.getState();
    if (app) useAppStore.setState({ app: { ...app, ...change } });
    else early = { ...early, ...change };
  });
  void invoke('app:state', undefined).then((reply) => {
    // An event can overtake the answer. Each carries whole parts, so the latest of a part is never older than the answer's.
    useAppStore.setState(reply.ok ? { app: { ...reply.value, ...early } } : { problem: reply.message });
  });
}
