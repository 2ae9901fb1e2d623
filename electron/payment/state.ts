// All that the kernel knows, and all that it can ask for.
import type { Denial } from './action-lock.ts';
import type { Terms } from './agreement.ts';
import type { Attempt } from './attempt.ts';
import type { PressFacts } from './outcome.ts';
import type { AskingAgain, Circumstances, Offer, Outcome } from './proposal.ts';
import type { LineGrant } from './sitting.ts';
import type { Bar, Refusal, Ruling, Sent } from './wire-lock.ts';

/** What a profile that ships with FinPilot says of the page on show. Nothing learned or taught has these. */
export interface ShippedTrust {
  /** "METHOD origin/path" of the requests other than GETs that move nothing. */
  reads: string[];
  reviewSubmit: { role: string; name?: string };
  showsReceipt: boolean;
}

/** A form that could pay. */
export interface Armed {
  terms: Terms;
  /** The attempt that it would be if the user sent the form themselves. */
  draft: Attempt | undefined;
  /** The button of a review that is waiting. */
  review?: string;
  /** The last press was approved, and the page has not asked for another. */
  answered?: boolean;
}

/** The user's approval of one offer. Only the dialog's answer makes one, and it never leaves the kernel. */
export interface Grant {
  key: string;
  offer: Offer;
  expiresAt: number;
}

export interface Payment {
  key: string;
  task: string;
  mayLeadOn: boolean;
  stage: 'previewing' | 'asking' | 'rereading' | 'step' | 'checking';
  offer: Offer;
  grant?: Grant;
  attempt?: Attempt;
  /** The steps taken, and the requests that they sent or tried to. */
  steps: Offer[];
  sent: Sent[];
  /** Why it stopped, while the records are read. */
  ending?: Circumstances & { facts: PressFacts };
}

export interface State {
  /** `leaving` is armed, with the menu open to FinPilot. */
  phase: 'user' | 'browsing' | 'armed' | 'leaving';
  armed: Armed | undefined;
  /** Set while the user has taken over from a task. `sent`: they may have sent a payment. */
  handedOver: { sent: boolean } | undefined;
  payment: Payment | undefined;
  /** An approval that was not used, because the bank signed out or its quote lapsed first. */
  held: Grant | undefined;
  /** The approved lines of a sitting that no payment has met yet. */
  lines: LineGrant[];
  allowed: string | undefined;
  shut: boolean;
  shipped: ShippedTrust | undefined;
  /** What the wire lock has refused since the form was armed, or since the payment's present stage began. */
  refusals: Refusal[];
  browsed: Sent[];
  bars: Bar[];
  /** The page has opened a WebSocket, whose messages cannot be seen. */
  hasSocket: boolean;
  /** The view's tabs, with the one in front last. */
  tabs: number[];
  /** While armed: the tabs that have been in front since, any of which may show the form or its review. */
  formTabs: number[];
}

export const START: State = {
  phase: 'user',
  armed: undefined,
  handedOver: undefined,
  payment: undefined,
  held: undefined,
  lines: [],
  allowed: undefined,
  shut: false,
  shipped: undefined,
  refusals: [],
  browsed: [],
  bars: [],
  hasSocket: false,
  tabs: [0],
  formTabs: [],
};

export type Effect =
  // Writes. The new state holds only once they are on disk.
  | { do: 'journal'; attempt: Attempt; about?: Offer }
  | { do: 'reuse-approval' }
  | { do: 'remember-request' }
  // Answers to the page and to the view.
  | { do: 'rule'; ruling: Ruling; exclusive?: boolean }
  | { do: 'deny'; why: Denial }
  | { do: 'withdraw-dialog' }
  // What a payment does next. Each ends in an event.
  | { do: 'ask'; offer: Offer; again: AskingAgain | undefined }
  | { do: 'reread'; offer: Offer }
  | { do: 'act'; offer: Offer; expiresAt: number }
  | { do: 'read-records'; attempt: Attempt; signedOut: boolean }
  | { do: 'end'; outcome: Outcome };

export type Transition = [State, ...Effect[]];
