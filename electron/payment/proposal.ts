// What goes into the kernel, and what comes out.
import type { Review } from '../../shared/tasks/approval.ts';
import type { PaymentTerms } from './agreement.ts';
import type { Attempt } from './attempt.ts';
import type { Figures } from './figures.ts';
import type { RecordsReading, Settlement } from './outcome.ts';
import type { WireRefusal, StepTraffic } from './wire-lock.ts';

/** Why the user is being asked a second time about one payment. */
export type AskingAgain = 'other-figures' | 'doubt' | 'refilled' | 'expired' | 'unlike-its-line';

/** One thing that the page is ready to do, as read from it. Only the kernel calls `act`. */
export interface Offer {
  /** `fill` types a field that the page sends at once, `confirm` accepts the page's box, and at `otp` the user types. */
  step: 'fill' | 'submit' | 'review' | 'confirm' | 'otp';
  /** The one control that may be pressed in this step. */
  control?: { id: string; role: string; name: string };
  /** Identifies the button even after the page redraws it, so that one payment never presses it twice. */
  identity: string;
  figures: Figures;
  /** All else that the dialog shows of the page. */
  details: string;
  /**
   * The warnings and extra values that its dialog would show. A sitting's approval covers it only if the sitting showed
   * them all.
   */
  remarks?: string[] | undefined;
  terms: PaymentTerms;
  /** The journal's entry for it. */
  attempt: Attempt;
  /**
   * The page does not show that this step belongs to the approved payment, or it mentions other sums. The user is asked
   * again even if the figures match.
   */
  unrelated?: boolean;
  /** This review page may really be a receipt, in which case the previous step has already paid. */
  doubtful?: boolean;
  /** Why it must not even be asked about, such as a limit that it breaks. */
  objection?: string;
  review(again: AskingAgain | undefined): Review;
  reread(): Promise<Offer | 'changed' | 'lapsed' | 'signed-out'>;
  /** Acts once, and waits for the page's answer. */
  act(traffic: () => StepTraffic, expiresAt: number): Promise<BankAnswer>;
}

/** A reader's guess at the bank's answer. Any of it may be wrong. */
export interface BankAnswer {
  says: 'done' | 'pending' | 'refused' | 'lapsed' | 'signed-out' | 'error' | 'unknown' | 'nothing';
  /** The bank's own words. */
  quote?: string;
  reference?: string;
  /** What the page says was paid. */
  figures?: Figures;
  /** The page asks for a further step. */
  next?: Offer;
  /** The control that was pressed is still there, with the form's values. */
  formStands?: boolean;
  /** Where the file that the press brought was saved. */
  file?: string;
}

export type Decision = 'approved' | 'rejected' | 'coached' | 'expired';

/** The task's record. Each call is on disk when it returns, or throws. */
export interface Journal {
  asked(review: Review): void;
  /** `stands`: an unused approval fits again. `void`: the dialog was withdrawn. */
  decided(decision: Decision | 'stands' | 'void'): void;
  /** `about` is the step that is about to be taken, if one is. */
  save(attempt: Attempt, about: Offer | undefined): void;
}

export interface Proposal {
  /** The task and its request. An unused approval is kept only for the same key. */
  key: string;
  /** The task alone, for its line of a sitting. */
  task: string;
  offer: Offer;
  /** An errand's press may merely open its next page. A workflow's never does. */
  mayLeadOn: boolean;
  /** False has the dialog come first, even where a shipped profile says that the submit leads to a review. */
  mayPreview: boolean;
  journal: Journal;
  /** Leaves the form and reads the bank's records afresh. */
  readRecords(attempt: Attempt, signedOut: boolean): Promise<RecordsReading>;
}

/** Why the kernel stopped pressing and went on to the outcome. */
export type StopCause =
  | Exclude<Decision, 'approved'>
  | 'objection'
  /** The page read differently after the approval, was submitted during the dialog, or tried to go elsewhere. */
  | 'changed'
  | 'submitted'
  | 'moved-on'
  /** The submit that a shipped profile vouches for tried to send something. */
  | 'not-a-review'
  | 'blocked'
  | 'lost'
  | BankAnswer['says'];

export interface StopDetails {
  cause: StopCause;
  answer?: BankAnswer;
  objection?: string;
  /** What the wire lock refused, if that may have been the payment. */
  blocked?: WireRefusal;
}

/** The caller stores the attempt together with the task's new state. */
export type Outcome = StopDetails &
  (
    | Settlement
    /** No approval was used. */
    | { kind: 'not-sent' }
    /** An errand's press led to a further page. */
    | { kind: 'led-on'; attempt: Attempt }
  );
