import { useCallback, useMemo } from 'react';
import type { Overview } from '../../shared/books/books.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { categoryInfoText } from '../../shared/books/category-words.ts';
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
  const current = outdated ? null : result;
  const books = useMemo(() => {
    if (!current?.ok) return null;
    const categories = current.value.categories.map((category) => ({ ...category, name: categoryInfoText(category) }));
    return { ...current.value, categories, mode, revision };
  }, [current, mode, revision]);
  return { books, problem: current?.ok === false ? current.message : null, reload };
}
