// What the components and their server agree on. The server words and orders a view; the components only draw it.
import type { OtpPrompt } from '../core/access/otp.ts';
import type { Extras } from '../core/faults/page-faults.ts';
import type { Row } from '../pages/markup.ts';

export interface Choice {
  value: string;
  text: string;
  detail?: string;
}

export interface Control {
  widget: 'listbox' | 'typeahead' | 'picklist' | 'amount' | 'text' | 'password';
  name: string;
  label: string;
  value?: string;
  choices?: Choice[];
}

export type Block =
  | { kind: 'facts'; rows: Row[] }
  | { kind: 'rows'; caption: string; headings: string[]; rows: string[][] }
  | { kind: 'filter'; control: Control }
  | { kind: 'links'; links: [route: string, text: string][] }
  | { kind: 'form'; controls: Control[]; button: string };

export interface View {
  title: string;
  blocks: Block[];
}

export interface Shell extends Extras {
  menu: [route: string, text: string][];
  /** Whether controls get accessible names. */
  labelled: boolean;
  banner?: string;
  polling?: boolean;
}

export interface ReviewOverlay {
  title: string;
  cancel: string;
  frameUrl: string;
}

export interface Outcome {
  title: string;
  message: string;
  rows: Row[];
  /** The message's class, where it is not that of a success. */
  look?: 'notice' | 'problem';
  continueAt?: string;
}

/** What the payment frame shows and sends. */
export interface Checkout {
  rows: Row[];
  button: string;
  drawn: boolean;
  body: object;
  parentOrigin: string;
  tokenFrom?: string;
  polling?: boolean;
}

export type CheckoutReply = { outcome: Outcome } | { otp: OtpPrompt };
export type FrameMessage = { outcome: Outcome } | { signedOut: true };
