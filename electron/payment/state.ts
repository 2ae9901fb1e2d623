// The kernel's state, and the effects that it can ask kernel.ts to carry out.
import type { Denial } from './action-lock.ts';
import type { PaymentTerms } from './agreement.ts';
import type { Attempt } from './attempt.ts';
import type { PressFacts } from './outcome.ts';
import type { AskingAgain, StopDetails, Offer, Outcome } from './proposal.ts';
import type { LineGrant } from './sitting.ts';
import type { BarredRequest, WireRefusal, WireRuling, SentRequest } from './wire-lock.ts';

/** What a profile that ships with FinPilot says of the page on show. Nothing learned or taught has these. */
export interface ShippedTrust {
  /** "METHOD origin/path" of the requests other than GETs that move nothing. */
  reads: string[];
  reviewSubmit: { role: string; name?: string };
  showsReceipt: boolean;
}

/** The form on the page once it could pay: it holds an amount or a new value. */
export interface ArmedForm {
  terms: PaymentTerms;
  /** What to journal if the user takes over and sends the form themselves. */
  draft: Attempt | undefined;
  /** The id of the confirming button, while the bank's review page is showing. */
  review?: string;
  /** The approved press has been made and the page asks for no other, so the form is no longer waiting to be sent. */
  answered?: boolean;
}

/** The user's approval of one offer. Only the dialog's answer makes one, and it never leaves the kernel. */
export interface Grant {
  key: string;
  offer: Offer;
  expiresAt: number;
}

export interface PaymentInProgress {
  key: string;
  task: string;
  mayLeadOn: boolean;
  stage: 'previewing' | 'asking' | 'rereading' | 'step' | 'checking';
  offer: Offer;
  grant?: Grant;
  attempt?: Attempt;
  /** The steps taken, and the requests that they sent or tried to. */
  steps: Offer[];
  sent: SentRequest[];
  /** Why the payment stopped. Kept while the bank's records are read, to go into the outcome. */
  ending?: StopDetails & { facts: PressFacts };
}

export interface KernelState {
  /**
   * `user`: no task has the page. `browsing`: a task has it, and nothing on it could pay. `armed`: a form could pay.
   * `leaving`: still armed, but FinPilot is giving the form up and may open menu links.
   */
  phase: 'user' | 'browsing' | 'armed' | 'leaving';
  armed: ArmedForm | undefined;
  /** Set while the user has taken over from a task. `sent`: they may have sent a payment. */
  handedOver: { sent: boolean } | undefined;
  payment: PaymentInProgress | undefined;
  /** An approval that was not used, because the bank signed out or its quote lapsed first. */
  held: Grant | undefined;
  /** The payments approved in a sitting whose tasks have not yet proposed them. */
  lines: LineGrant[];
  /** The one press that the action lock allows now. Making the press clears it. */
  allowed: string | undefined;
  /** The page's requests are blocked while FinPilot dismisses a notice or a form. */
  shut: boolean;
  shipped: ShippedTrust | undefined;
  /** What the wire lock has refused since the form was armed, or since the payment's present stage began. */
  refusals: WireRefusal[];
  /** The page's requests from outside any payment, by which keep-alives and analytics are recognised. */
  browsed: SentRequest[];
  /** Requests that must stay refused, since the page may retry them. */
  bars: BarredRequest[];
  /** The page has opened a WebSocket, whose messages cannot be seen. */
  hasSocket: boolean;
  /** The view's tabs, with the one in front last. */
  tabs: number[];
  /** While armed: the tabs that have been in front since, any of which may show the form or its review. */
  formTabs: number[];
}

export const START: KernelState = {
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

export type KernelEffect =
  // Writes to disk. kernel.ts adopts the new state only after they succeed.
  | { do: 'journal'; attempt: Attempt; about?: Offer }
  | { do: 'reuse-approval' }
  | { do: 'remember-request' }
  // Answers to the page and to the view.
  | { do: 'rule'; ruling: WireRuling; exclusive?: boolean }
  | { do: 'deny'; why: Denial }
  | { do: 'withdraw-dialog' }
  // What a payment does next. Each ends in an event.
  | { do: 'ask'; offer: Offer; again: AskingAgain | undefined }
  | { do: 'reread'; offer: Offer }
  | { do: 'act'; offer: Offer; expiresAt: number }
  | { do: 'read-records'; attempt: Attempt; signedOut: boolean }
  | { do: 'end'; outcome: Outcome };

export type Transition = [KernelState, ...KernelEffect[]];
