import { t } from '../../../shared/language.ts';

/** The page did not do what a step needs. The message completes "I could not go on: …". Worth another try. */
export class PageTrouble extends Error {}

/** The bank is slow, failing or out of reach. */
export class BankDown extends PageTrouble {}

/** A control is on the page, but is covered or does not respond. */
export class ControlUnusable extends PageTrouble {}

export function bankError(): PageTrouble {
  return new BankDown(t`the bank’s site answered with an error`);
}

/** The bank wants a sign-in before anything else. */
export class SignedOut extends Error {}

/** The bank view's process died. */
export class ViewCrashed extends Error {}

/** The action lock said no. The message says what to, as a sentence. */
export class ActionRefused extends Error {}

/** A notice covers the page, and FinPilot has no safe way to close it. */
export class NoticeStuck extends Error {}

/** An armed form is still on the page, and could only be got rid of by a reload. */
export class FormStuck extends Error {}
