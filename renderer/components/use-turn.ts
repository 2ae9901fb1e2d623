import { startTransition, useEffect, useState } from 'react';

let queue = Promise.resolve();

function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/** False until the caller's turn to draw. Charts mount in one go, and several in one frame would stall the window. */
export function useTurn(): boolean {
  const [turn, setTurn] = useState(false);
  useEffect(() => {
    queue = queue
      .then(afterPaint)
      .then(() => startTransition(() => setTurn(true)))
      .then(afterPaint);
  }, []);
  return turn;
}
