import { useCallback } from 'react';
import type { Overview } from '../../shared/books.ts';
import type { Mode } from '../../shared/sites.ts';
import { invoke } from '../state/bridge.ts';
import { useLoaded } from '../state/use-loaded.ts';

export interface OpenBooks extends Overview {
  mode: Mode;
  /** Changes when what is in them does. */
  revision: string;
}

interface Opening {
  /** Never the other mode's, not even while these load. */
  books: OpenBooks | null;
  problem: string | null;
  reload: () => void;
}

export function useBooks(mode: Mode, revision = ''): Opening {
  const load = useCallback(() => invoke('money:overview', { mode }), [mode]);
  const { result, outdated, reload } = useLoaded(load, revision);
  if (!result || outdated) return { books: null, problem: null, reload };
  return result.ok
    ? { books: { ...result.value, mode, revision }, problem: null, reload }
    : { books: null, problem: result.message, reload };
}
