import { useSyncExternalStore, type ComponentProps, type ReactNode } from 'react';
import type { PagePath } from './contract.ts';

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

export function Link({ to, ...anchor }: { to: PagePath } & ComponentProps<'a'>): ReactNode {
  return (
    <a
      {...anchor}
      href={to}
      onClick={(event) => {
        event.preventDefault();
        history.pushState(null, '', to);
        dispatchEvent(new PopStateEvent('popstate'));
        scrollTo(0, 0);
      }}
    />
  );
}
