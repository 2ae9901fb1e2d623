// What a step returns. Whoever calls a step must pass its result on, unless it is undefined. Lint checks that.
import { t } from '../../../shared/language.ts';
import type { Approach } from './approach.ts';

/** The step has ended the task, and no further step may run. */
export const ENDED = { kind: 'ended' } as const;
export type Ended = typeof ENDED;

/** The workflow must be followed again from its start, with this change of approach. */
export interface StartOver {
  kind: 'start-over';
  /** For the log. */
  why: string;
  change: Partial<Approach>;
  /** The user asked for it, so it does not count against the task. */
  byUser: boolean;
}

/** How a pass through the workflow ends. */
export type PassEnd = Ended | StartOver;

/** Undefined means that the workflow goes on to the node's usual next one. */
export type StepResult = PassEnd | { kind: 'go-to'; node: string } | undefined;

export function startOver(
  why: string,
  { byUser = false, ...change }: Partial<Approach> & { byUser?: boolean } = {},
): StartOver {
  return { kind: 'start-over', why, change, byUser };
}

export function requestChanged(): StartOver {
  return startOver('you changed the request', { byUser: true });
}

export function formWasSubmitted(change: Partial<Approach> = {}): StartOver {
  const askingAgain = t`The form was submitted while I was asking you. I blocked that, and filled it in again.`;
  return startOver('the form was submitted without your approval, and I blocked it', { ...change, askingAgain });
}
