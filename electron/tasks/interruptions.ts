import { t } from '../../shared/language.ts';
import type { Slot } from '../../shared/requests.ts';
import type { ControlMeaning } from '../bank/find/vocabulary.ts';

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

/** The form must be filled in afresh. The message says why, for the log. */
export class StartOver extends Error {}

export class TakenOver extends Error {}

/** The bank said no, in these words. */
export class BankRefused extends Error {
  readonly slot: Slot | undefined;

  constructor(message: string, slot: Slot | undefined) {
    super(message);
    this.slot = slot;
  }
}

/** Something was sent and the answer does not settle it. The message says what happened, as a sentence. */
export class Unclear extends Error {}

/** The bank's total breaks one of the user's limits. The message says which, as a sentence. */
export class OverLimit extends Error {}

/** A control is missing, or there are `several` that could be it. The user can point at it. */
export class Stuck extends Error {
  readonly meaning: ControlMeaning;
  readonly several: boolean;

  constructor(meaning: ControlMeaning, several: boolean) {
    super(`No single control for ${meaning}.`);
    this.meaning = meaning;
    this.several = several;
  }
}
