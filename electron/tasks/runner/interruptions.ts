// What a step decides, it returns (step-result.ts). Only failures and interruptions are thrown, because they can arise
// inside any action on the page, at any depth.
import { t } from '../../../shared/language.ts';
import type { ControlMeaning } from '../../bank/find/vocabulary.ts';
import type { StartOver } from './step-result.ts';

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

/**
 * Something outside the step cut into an action, and the workflow must start over: the user changed the request, the
 * wire lock blocked what typing sent, or a sitting's dialog was withdrawn.
 */
export class Interrupted extends Error {
  readonly startOver: StartOver;

  constructor(startOver: StartOver) {
    super(startOver.why);
    this.startOver = startOver;
  }
}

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
