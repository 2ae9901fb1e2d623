import { t } from '../../../shared/language.ts';

/** The page did not do what a step needs. The message completes "I could not go on: …". Worth another try. */
export class PageTrouble extends Error {}

export function bankError(): PageTrouble {
  return new PageTrouble(t`the bank’s site answered with an error`);
}

/** The bank wants a sign-in before anything else. */
export class SignedOut extends Error {}

/** The bank view's process died. */
export class ViewCrashed extends Error {}
