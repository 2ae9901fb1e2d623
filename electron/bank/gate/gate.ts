import { t } from '../../../shared/language.ts';
import type { Grant, StepKind, Terms } from '../grant.ts';
import type { PageState } from '../page/page-state.ts';
import { ActionRefused, modelNeedsGrant, needsGrant, type Action } from './action-lock.ts';
import type { WireLock } from './wire-lock.ts';
import { WireStep, type Sent } from './wire-step.ts';

/** Which step may come after which. An OTP may be mistyped or resent, so it alone repeats. */
const MAY_FOLLOW: Record<StepKind | 'start', StepKind[]> = {
  start: ['fill', 'submit'],
  fill: ['fill', 'submit', 'review', 'confirm', 'otp'],
  submit: ['review', 'confirm', 'otp'],
  review: ['review', 'confirm', 'otp'],
  confirm: ['review', 'otp'],
  otp: ['otp'],
};
const MAX_STEPS = 12;

interface GrantInUse {
  grant: Grant;
  steps: StepKind[];
  sent: Sent;
  /** Each step pays for one action. */
  actionLeft: boolean;
}

/** The two locks, and the phase of the task that they both go by. */
export class Gate {
  readonly #siteId: string;
  readonly #wire: WireLock;
  readonly #onCommitEnd: () => void;
  readonly #spent = new WeakSet<Grant>();
  #using: GrantInUse | undefined;
  #shownToModel: PageState | undefined;

  constructor(siteId: string, wire: WireLock, onCommitEnd: () => void) {
    this.#siteId = siteId;
    this.#wire = wire;
    this.#onCommitEnd = onCommitEnd;
  }

  get armed(): boolean {
    return this.#wire.phase.kind === 'armed';
  }

  /** A task has the bank, with nothing entered. */
  watch(): void {
    this.spendGrant();
    this.#wire.phase = { kind: 'watching' };
  }

  /** The bank is the user's. */
  release(): void {
    this.spendGrant();
    this.#wire.phase = { kind: 'off' };
  }

  arm(terms: Terms): void {
    this.spendGrant();
    this.#wire.phase = { kind: 'armed', terms };
  }

  /** Lets an armed page go to an address that carries none of the task's values. */
  allowLeaving(): void {
    this.spendGrant();
    if (this.#wire.phase.kind === 'armed') this.#wire.phase = { ...this.#wire.phase, leaving: true };
  }

  /** Until this is disposed, actions are a model's choice on `page`, and are held to the stricter rule. */
  underModel(page: PageState): Disposable {
    this.#shownToModel = page;
    return {
      [Symbol.dispose]: () => {
        this.#shownToModel = undefined;
      },
    };
  }

  /** Every click, keystroke and dialog answer passes through here. */
  permit(action: Action): void {
    if (this.#wire.phase.kind === 'off') throw new ActionRefused(t`No task has the bank.`);
    const need = this.#shownToModel ? modelNeedsGrant(action, this.#shownToModel) : needsGrant(action, this.armed);
    if (need === undefined) return;
    if (action.kind === 'type' || !this.#using?.actionLeft)
      throw new ActionRefused(t`I may not ${need} without your approval.`);
    this.#using.actionLeft = false;
  }

  /** Opens the grant's next step, for one action and one request. `journal` runs first; if it throws, nothing opens. */
  openStep(grant: Grant, kind: StepKind, journal: () => void): WireStep {
    const using = this.#using?.grant === grant ? this.#using : undefined;
    if (!this.armed || grant.siteId !== this.#siteId) throw new ActionRefused(t`That approval is for another form.`);
    if (!using && this.#spent.has(grant)) throw new ActionRefused(t`That approval has been used.`);
    if (Date.now() >= grant.expiresAt) throw new ActionRefused(t`That approval has expired.`);
    const steps = using?.steps ?? [];
    if (!MAY_FOLLOW[steps.at(-1) ?? 'start'].includes(kind) || steps.length >= MAX_STEPS) {
      throw new ActionRefused(t`That approval does not cover another step.`);
    }
    journal();
    const sent = using?.sent ?? { fingerprints: new Set() };
    const step = new WireStep(kind, grant.terms, sent);
    this.#spent.add(grant);
    this.#using = { grant, steps: [...steps, kind], sent, actionLeft: kind !== 'otp' && kind !== 'fill' };
    this.#wire.phase = { kind: 'armed', terms: grant.terms, step };
    this.#wire.committing = true;
    return step;
  }

  /** Ends the grant in use. The page stays armed. */
  spendGrant(): void {
    if (!this.#using) return;
    this.#wire.phase = { kind: 'armed', terms: this.#using.grant.terms };
    this.#wire.committing = false;
    this.#using = undefined;
    this.#onCommitEnd();
  }
}
