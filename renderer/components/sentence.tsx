import type { ReactNode } from 'react';

const SLOT = '\uFFFC';

/** A translated sentence with an element in it, at whichever place the language gives it. */
export function Sentence({ words, children }: { words: (slot: string) => string; children: ReactNode }): ReactNode {
  const [before, after] = words(SLOT).split(SLOT);
  return (
    <>
      {before}
      {children}
      {after}
    </>
  );
}
