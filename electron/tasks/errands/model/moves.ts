import type { PageElement } from '../../../bank/page/page-state.ts';
import type { Key } from '../../../payment/action-lock.ts';
import { Replay, type FoundStep } from '../recipes/replay.ts';

/** One thing to do on the page. Whether it comes from a model or a recipe, it is checked by rules.ts. */
export type ErrandMove =
  | { do: 'click'; element: PageElement }
  | { do: 'key'; element: PageElement; key: Key }
  | { do: 'type'; element: PageElement; text: string }
  | { do: 'select'; element: PageElement; text: string }
  /** A step that the user showed, or imported. */
  | { do: 'taught'; element: PageElement; found: FoundStep; replay: Replay }
  | { do: 'scroll'; direction: 'up' | 'down' }
  | { do: 'wait' }
  /** With an element, FinPilot words the question itself and fills the answer in. */
  | { do: 'ask'; element: PageElement | undefined; text: string }
  /** `evidence` is quoted from the page. With none, the errand cannot be done here. */
  | { do: 'done'; evidence: string | undefined };

export interface ProposedMove {
  move: ErrandMove;
  /** For the live log. */
  reason: string | undefined;
  by: 'the model' | 'profile';
}
