import { t } from '../../../shared/language.ts';
import type { StepKind, Terms } from '../grant.ts';
import { disagreement } from './agreement.ts';
import { endpointOf, fieldsOf, fingerprintOf, isGet, type WireRequest } from './wire-request.ts';

export interface Refusal {
  reason: 'unapproved' | 'altered' | 'repeat';
  /** A phrase for people. It never holds the request's address or body, which may hold secrets. */
  what: string;
  /** Whether it could have been the payment itself, and not some unrelated call of the page's. */
  serious: boolean;
}

/** What became of the one request that a step of a grant admits. */
export type Fate =
  | { kind: 'none' }
  | { kind: 'in-flight' }
  | { kind: 'answered'; status: number; redirects: string[] }
  | { kind: 'lost' };

/** What earlier steps of the same grant have sent. */
export interface Sent {
  fingerprints: Set<string>;
  /** Where a field went as it was typed. If that was the payment, a submit to the same place would be a second one. */
  fillEndpoint?: string;
}

/** A payment's own form may carry `resend=false`, which must not excuse its replay. */
function asksForNewCode(request: WireRequest): boolean {
  const isSet = (value: string): boolean => !/^(|0|n|no|false|off)$/i.test(value);
  return (
    /resend/i.test(new URL(request.url).pathname) ||
    fieldsOf(request).some(({ name, value }) => /^resend/i.test(value) || (name.includes('resend') && isSet(value)))
  );
}

export class WireStep {
  readonly kind: StepKind;
  fate: Fate = { kind: 'none' };
  readonly refusals: Refusal[] = [];
  /** Whether anything that was not a known read left besides the admitted request. */
  otherTraffic = false;
  readonly #terms: Terms;
  readonly #sent: Sent;
  readonly #ids = new Set<number>();
  readonly #redirects: string[] = [];
  #followed = false;

  constructor(kind: StepKind, terms: Terms, sent: Sent) {
    this.kind = kind;
    this.#terms = terms;
    this.#sent = sent;
  }

  owns(id: number): boolean {
    return this.#ids.has(id);
  }

  /** A script that moves on to the result page once it has its answer is a redirect by other means. */
  follows(request: WireRequest, carriesValue: boolean): boolean {
    const accepted = this.fate.kind === 'answered' && this.fate.status < 300;
    if (!accepted || this.#followed || carriesValue || request.kind !== 'navigation' || !isGet(request)) return false;
    this.#followed = !this.#sent.fingerprints.has(fingerprintOf(request));
    return this.#followed;
  }

  /** Why the request may not be this step's one, if it may not. */
  objection(request: WireRequest): Refusal | undefined {
    const resend = this.kind === 'otp' && asksForNewCode(request);
    const replay = this.#sent.fingerprints.has(fingerprintOf(request)) && !resend;
    if (this.fate.kind !== 'none' || replay || endpointOf(request) === this.#sent.fillEndpoint) {
      return { reason: 'repeat', what: t`a second request`, serious: true };
    }
    const difference = disagreement(request, this.#terms);
    return difference === undefined ? undefined : { reason: 'altered', what: difference, serious: true };
  }

  admit(request: WireRequest): void {
    this.#ids.add(request.id);
    this.#sent.fingerprints.add(fingerprintOf(request));
    if (this.kind === 'fill') this.#sent.fillEndpoint = endpointOf(request);
    this.fate = { kind: 'in-flight' };
  }

  redirected(url: string): void {
    this.#redirects.push(url);
  }

  /** `status` is undefined when the connection failed or the page gave up. */
  ended(status: number | undefined): void {
    if (this.fate.kind !== 'in-flight') return;
    this.fate = status === undefined ? { kind: 'lost' } : { kind: 'answered', status, redirects: this.#redirects };
  }
}
