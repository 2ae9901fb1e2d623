import { createContext, startTransition, use, useEffect, useState } from 'react';

/** True while heavy work has the processor. A chart that is not drawn yet waits until it is over. */
export const HeavyWork = createContext(false);

let queue = Promise.resolve();

function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** False until the caller's turn to draw. Charts mount in one go, and several in one frame would stall the window. */
export function useTurn(): boolean {
  const heavy = use(HeavyWork);
  const [turn, setTurn] = useState(false);
  useEffect(() => {
    if (heavy || turn) return;
    let wanted = true;
    queue = queue
      .then(afterPaint)
      .then(() => startTransition(() => setTurn((drawn) => drawn || wanted)))
      .then(afterPaint);
    return (): void => {
      wanted = false;
    };
  }, [heavy, turn]);
  return turn;
}
