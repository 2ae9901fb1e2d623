import type { WireStep } from '../../bank/gate/wire-step.ts';
import { readResponse, type Response } from '../../bank/read/responses.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import { until } from '../../bank/page/waiting.ts';
import type { Walk } from '../walk.ts';

/** How long the bank gets to answer a request. */
const REPLY_MS = 25_000;
/** How long a page that has no request under way gets to show something, for those that work on a timer. */
const SHOW_MS = 5000;

export interface Answer {
  response: Response;
  state: PageState;
}

export function wentWrong(step: WireStep | undefined): boolean {
  return step?.fate.kind === 'lost' || (step?.fate.kind === 'answered' && step.fate.status >= 500);
}

/** The request itself was refused for want of a sign-in. */
export function wasTurnedAway(step: WireStep | undefined): boolean {
  return step?.fate.kind === 'answered' && step.fate.redirects.length === 0 && [401, 440].includes(step.fate.status);
}

/**
 * Waits for what the page makes of an action. `isFinal` ends the wait early on a page that is not recognised. Undefined
 * if the request was never answered.
 */
export async function awaitAnswer(
  walk: Walk,
  before: PageState,
  step: WireStep | undefined,
  isFinal: (state: PageState) => boolean,
): Promise<Answer | undefined> {
  const { page, lessons } = walk;
  const { signal } = page;
  const inFlight = (): boolean => step?.fate.kind === 'in-flight';
  let deadline = Date.now() + SHOW_MS;
  let fate = step?.fate;
  return until(
    async () => {
      if (!(await until(() => !inFlight(), { timeoutMs: REPLY_MS, everyMs: 5, signal })))
        return { silent: true } as const;
      const state = await page.settled();
      if (inFlight()) return undefined;
      if (step?.fate !== fate) deadline = Date.now() + SHOW_MS;
      fate = step?.fate;
      const response = readResponse(
        before,
        state,
        page.knowledge.currency(),
        fate?.kind === 'none' ? undefined : lessons.lastRefusal,
      );
      if (state.dialog && response.kind !== 'confirm') await page.answerDialog(false);
      const hopeless = wentWrong(step) || wasTurnedAway(step) || isFinal(state) || Date.now() >= deadline;
      return (response.kind !== 'unrecognised' || hopeless) && { response, state };
    },
    { timeoutMs: 2 * REPLY_MS, everyMs: 40, signal },
  ).then((answer) => (answer && 'silent' in answer ? undefined : answer));
}
