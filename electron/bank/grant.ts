import type { Money } from '../../shared/money.ts';

/** One party to a payment or one new detail, as the page names it. */
export interface Binding {
  meaning: 'payee' | 'connection' | 'source' | 'accountNumber' | 'phone' | 'email';
  /** Every way the approved one is written: its label, its option's value, what was typed. */
  accepted: string[];
  /** The same for the others that the page offered. */
  others: string[];
}

/** What a request on the wire must agree with. */
export interface Terms {
  /** The approved amount, and the total where that differs. */
  amounts: Money[];
  /** The user named no amount, and so no request may. */
  noAmount?: boolean;
  tenThousandthsOfGram?: number;
  bindings: Binding[];
  /** Other values that were typed, such as a new phone number. A GET that carries one is not a mere read. */
  values: string[];
}

declare const approved: unique symbol;

/** The user's approval of one payment. Only `grant-issue.ts` can make one, and only the approval dialog may use that. */
export interface Grant {
  readonly [approved]: true;
  readonly id: string;
  readonly siteId: string;
  readonly terms: Terms;
  readonly expiresAt: number;
}

/** `fill` comes first only where the page sends a field as it is typed. */
export type StepKind = 'fill' | 'submit' | 'review' | 'confirm' | 'otp';
