import { useSyncExternalStore } from 'react';

let visits = 0;
addEventListener('popstate', () => visits++);

function subscribe(onChange: () => void): () => void {
  addEventListener('popstate', onChange);
  return () => {
    removeEventListener('popstate', onChange);
  };
}

/** `visit` changes even when the path does not, so that following a link always loads its page afresh. */
export function useVisit(): { path: string; visit: number } {
  const visit = useSyncExternalStore(subscribe, () => visits);
  return { path: location.pathname, visit };
}

/** Goes to another page of the application without loading a document. */
export function navigate(to: string): void {
  history.pushState(null, '', to);
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

export function queryValue(name: string): string {
  return new URLSearchParams(location.search).get(name) ?? '';
}
