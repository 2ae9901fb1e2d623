import { startTransition, useEffect, useState } from 'react';
import type { Result } from './bridge.ts';

interface Loaded<T> {
  /** The latest answer. It stays on show while the next one loads, so that a refresh does not flicker. */
  result: Result<T> | null;
  /** Whether that answer is to an earlier `load`. */
  outdated: boolean;
  reload: () => void;
}

/** Runs `load` whenever it or `revision` changes, and drops answers that a later run has superseded. */
export function useLoaded<T>(load: () => Promise<Result<T>>, revision = ''): Loaded<T> {
  const [answer, setAnswer] = useState<{ to: typeof load; result: Result<T> } | null>(null);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    void load().then((result) => {
      // As a transition, a large answer is drawn in slices, between which the window still responds.
      if (wanted) startTransition(() => setAnswer({ to: load, result }));
    });
    return (): void => {
      wanted = false;
    };
  }, [load, revision, attempt]);

  function reload(): void {
    setAnswer(null);
    setAttempt(attempt + 1);
  }

  return { result: answer?.result ?? null, outdated: answer?.to !== load, reload };
}
