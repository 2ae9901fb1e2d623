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
  let latest: AppState | undefined;
  let early: Partial<AppState> = {};
  let shown = Promise.resolve();
  /** In order, and each once its language has loaded, so that the render that it causes is in that language. */
  const show = (app: AppState): void => {
    latest = app;
    shown = shown.then(() => showIn(app.settings.language)).then(() => useAppStore.setState({ app }));
  };
  window.finpilot.on('navigate', showScreen);
  window.finpilot.on('state', (change) => {
    if (latest) show({ ...latest, ...change });
    else early = { ...early, ...change };
  });
  void invoke('app:state', undefined).then((reply) => {
    // An event can overtake the answer. Each carries whole parts, so the latest of a part is never older than the answer's.
    if (reply.ok) show({ ...reply.value, ...early });
    else useAppStore.setState({ problem: reply.message });
  });
}
