import { t } from '../../../shared/language.ts';
import type { Terms } from '../grant.ts';
import { carriesAmount, carriesTaskValue } from './agreement.ts';
import { endpointOf, fieldsOf, fingerprintOf, isGet, isGraphQlQuery, type WireRequest } from './wire-request.ts';
import type { Refusal, WireStep } from './wire-step.ts';

export type WirePhase =
  /** No task, or the user has taken over: what they do is theirs. */
  | { kind: 'off' }
  /** A task is finding its way, and has entered no amount. */
  | { kind: 'watching' }
  | { kind: 'armed'; terms: Terms; step?: WireStep; leaving?: true };

export interface WireWitness {
  refused(refusal: Refusal): void;
  /** Called before an approved request leaves. If it throws, the request does not. */
  spending(fingerprint: string, holdsSecret: boolean): void;
  wasSpent(fingerprint: string): boolean;
}

/** What a refusal says of a page that tried to go elsewhere while armed, as it does when a bank signs the user out. */
export const MOVING_ON = 'the page from going elsewhere';

const SECRET = /\b(pass ?(word|code)?|pwd|[mit]?pin|otp|cvv)\b/;

export type Verdict = 'pass' | 'commit' | 'refuse';

/** It must not take the one place that a step has, which is the payment's. */
function isTelemetry({ kind, url }: WireRequest): boolean {
  return (
    kind === 'beacon' ||
    (kind === 'data' && /\b(analytics|telemetry|metrics|beacon|rum|sentry)\b|\/g\/collect\b/i.test(url))
  );
}

/** Judges every request of the bank's partition. It backs up the action lock against what a page does by itself. */
export class WireLock {
  phase: WirePhase = { kind: 'off' };
  witness: WireWitness | undefined;
  /** "METHOD origin/path" of the non-GET requests that a shipped profile says move nothing. */
  knownReads: ReadonlySet<string> = new Set();
  /** How many requests that might have been a payment have been let through, ever, without a grant. */
  unguarded = 0;
  /** True from an approved click until its outcome, when each request must leave alone on a fresh connection. */
  committing = false;

  judge(request: WireRequest): Verdict {
    const { phase } = this;
    const step = phase.kind === 'armed' ? phase.step : undefined;
    if (step?.owns(request.id)) return 'commit';
    if (request.method === 'OPTIONS' || this.knownReads.has(endpointOf(request)) || isGraphQlQuery(request))
      return 'pass';
    if (phase.kind !== 'armed') return this.#judgeUnarmed(request, phase.kind);

    const carriesValue = carriesTaskValue(request, phase.terms);
    if (isGet(request) && !carriesValue) {
      if (step && request.kind === 'data' && request.url.includes('?')) step.otherTraffic = true;
      if (request.kind !== 'navigation' || step?.follows(request, carriesValue)) return 'pass';
      if (phase.leaving) return this.#judgeUnarmed(request, 'watching');
    }
    if (!step || (isTelemetry(request) && !carriesValue)) {
      const serious = carriesValue || (request.kind === 'navigation' && !isGet(request));
      const what = !serious && request.kind === 'navigation' ? MOVING_ON : 'a request that had no approval';
      return this.#refuse({ reason: 'unapproved', what, serious });
    }
    const objection = step.objection(request) ?? this.#spend(request, step);
    if (objection) {
      step.refusals.push(objection);
      return this.#refuse(objection);
    }
    step.admit(request);
    return 'commit';
  }

  redirected(id: number, url: string): void {
    this.#stepOwning(id)?.redirected(url);
  }

  ended(id: number, status: number | undefined): void {
    this.#stepOwning(id)?.ended(status);
  }

  #stepOwning(id: number): WireStep | undefined {
    return this.phase.kind === 'armed' && this.phase.step?.owns(id) ? this.phase.step : undefined;
  }

  #judgeUnarmed(request: WireRequest, phase: 'off' | 'watching'): Verdict {
    const inert = isGet(request) && (request.kind === 'asset' || request.kind === 'data') && !request.url.includes('?');
    if (inert) return 'pass';
    if (this.witness?.wasSpent(fingerprintOf(request))) {
      return this.#refuse({ reason: 'repeat', what: t`a repeat of a payment that was already sent`, serious: true });
    }
    const withAmount = carriesAmount(request);
    if (withAmount && phase === 'watching') {
      return this.#refuse({ reason: 'unapproved', what: 'an amount that had no approval', serious: true });
    }
    if (
      withAmount ||
      (request.kind !== 'asset' && request.kind !== 'beacon' && (!isGet(request) || request.url.includes('?')))
    ) {
      this.unguarded += 1;
    }
    return 'pass';
  }

  #spend(request: WireRequest, step: WireStep): Refusal | undefined {
    // A request with no content is the same for every payment, the user's own included, so it cannot be told from a new one.
    if (request.body === '' && !request.url.includes('?') && !/\d/.test(new URL(request.url).pathname))
      return undefined;
    try {
      this.witness?.spending(
        fingerprintOf(request),
        step.kind === 'otp' || fieldsOf(request).some(({ name }) => SECRET.test(name)),
      );
      return undefined;
    } catch {
      return { reason: 'unapproved', what: t`a request that could not be put on record`, serious: true };
    }
  }

  #refuse(refusal: Refusal): Verdict {
    this.witness?.refused(refusal);
    return 'refuse';
  }
}
