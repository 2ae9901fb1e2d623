import { t } from '../../../shared/language.ts';
import type { ControlMeaning } from '../../bank/find/vocabulary.ts';
import type { Approach } from './approach.ts';

/** Ends the task with nothing done. The message says why, as a sentence. */
export class Cancelled extends Error {
  readonly offerAgain: boolean;

  constructor(message: string, { offerAgain = false } = {}) {
    super(message);
    this.offerAgain = offerAgain;
  }
}

/** The app is closing, or the bank is being switched: the task ends without touching the page again. */
export class Closing extends Cancelled {
  constructor() {
    super(t`FinPilot closed before this was finished.`, { offerAgain: true });
  }
}

/** The task cannot be done, and another try would end the same way. The message says why, as a sentence. */
export class Impossible extends Error {}

/** FinPilot cannot find its way on. The message says why, as a sentence. */
export class DeadEnd extends Error {}

/** The form must be filled in afresh, with this change of approach. The message says why, for the log. */
export class StartOver extends Error {
  readonly change: Partial<Approach>;
  /** The user asked for it, so it does not count against the task. */
  readonly byUser: boolean;

  constructor(message: string, { byUser = false, ...change }: Partial<Approach> & { byUser?: boolean } = {}) {
    super(message);
    this.change = change;
    this.byUser = byUser;
  }
}

export function formWasSubmitted(change: Partial<Approach> = {}): StartOver {
  const askingAgain = t`The form was submitted while I was asking you. I blocked that, and filled it in again.`;
  return new StartOver('the form was submitted without your approval, and I blocked it', { ...change, askingAgain });
}

/** A step has brought the task to its ending, and the steps around it have nothing left to do. */
export class TaskEnded extends Error {}

export class TakenOver extends Error {}

/** The user will show how the task is done from here. */
export class WantsToShow extends Error {}

/** A control is missing, or there are `several` that could be it. The user can point at it. */
export class ControlNotFound extends Error {
  readonly meaning: ControlMeaning;
  readonly several: boolean;

  constructor(meaning: ControlMeaning, several: boolean) {
    super(`No single control for ${meaning}.`);
    this.meaning = meaning;
    this.several = several;
  }
}
