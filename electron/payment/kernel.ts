// The kernel's only mutable part: it holds the state and carries out the effects. Every decision is made in advance.ts
// and protocol.ts. README.md has the safety argument.
import { anyOf } from '../../shared/abort.ts';
import type { ApprovalDialog, Review } from '../../shared/tasks/approval.ts';
import type { PageAction, Denial } from './action-lock.ts';
import { advance, holdsTerm, type KernelEvent, type PageFacts } from './advance.ts';
import type { PaymentTerms } from './agreement.ts';
import type { Attempt } from './attempt.ts';
import type { Decision, Journal, Outcome, Proposal } from './proposal.ts';
import { stepTraffic, type PaymentEvent } from './protocol.ts';
import type { Sitting } from './sitting.ts';
import { START, type KernelEffect, type ShippedTrust } from './state.ts';
import type { WireRefusal } from './wire-lock.ts';
import { requestFields, fingerprintOf, type WireRequest } from './wire-request.ts';

const MAX_APPROVAL_SECONDS = 600;
const DECISIONS = { approve: 'approved', reject: 'rejected', coached: 'coached' } as const;
const SECRET = /\b(pass ?(word|code)?|pwd|[mit]?pin|otp|cvv)\b/;

export interface KernelPorts {
  dialog: ApprovalDialog;
  /** It can shorten the ten minutes, and nothing can lengthen them. */
  approvalSeconds: number | undefined;
  /** The approved requests of the last day. If `add` throws, the request does not leave. */
  spent: { has(fingerprint: string): boolean; add(fingerprint: string, holdsSecret: boolean): void };
}

/** What tasks may do. None of it disarms the page or lets a press through, short of the dialog's Approve. */
export interface Payments {
  /** The page is under the locks, and not the user's. */
  readonly taken: boolean;
  readonly armed: boolean;
  /** The attempt that the armed form would be, if the user sent it. */
  readonly draft: Attempt | undefined;
  /** What the wire lock has refused since the form was armed. */
  readonly refusals: readonly WireRefusal[];
  onRefusal(listener: (refusal: WireRefusal) => void): void;
  take(): void;
  /** A page that is still armed stays locked. */
  release(): void;
  arm(terms: PaymentTerms, draft: Attempt | undefined): void;
  /**
   * Gives the page to the user, and FinPilot can press nothing. `back` takes it again, and returns whether they may
   * have sent a payment.
   */
  handOver(): { back(): boolean };
  execute(proposal: Proposal, signal: AbortSignal): Promise<Outcome>;
  /** Asks about several payments at once. Each task that is approved must still propose its own payment. */
  askTogether(sitting: Sitting, signal: AbortSignal): Promise<{ decision: Decision | 'void'; tasks: string[] }>;
  /** Whether the task has an approved line that it has not used. */
  hasLine(task: string): boolean;
  /** Gets the dialog's window ready. */
  expectDialog(): Disposable | undefined;
}

/** What the page's driver and the view must ask, and must tell. */
export interface Locks {
  readonly taken: boolean;
  readonly armed: boolean;
  /** The tabs that may show the armed form. It has to be left in each of them. */
  readonly formTabs: readonly number[];
  /** While a step is open, each request must leave alone on a fresh connection. */
  readonly inStep: boolean;
  /** A payment's request went unanswered, and this page may still send it again. */
  readonly mayResend: boolean;
  onStepEnd(listener: () => void): void;
  permit(action: PageAction): Denial | undefined;
  /** Blocks the page's requests and allows one press, until disposed. Undefined if that is not safe now. */
  shut(by: 'declining' | 'ok'): Disposable | undefined;
  /** Gives up the armed form, and opens the menu to FinPilot. */
  abandon(): void;
  holdsTerm(value: string): boolean;
  /** Disarms if these, read from the front tab, show that the abandoned form has gone, and no other tab may have it. */
  formLeft(facts: PageFacts): void;
  pageRead(shipped: ShippedTrust | undefined): void;
  /** `commit` may be the payment, and `step` is anything else that a step sends. */
  judge(request: WireRequest): 'refuse' | 'read' | 'step' | 'commit';
  responded(id: number, status: number | 'lost' | 'redirect'): void;
  /** The view would not go to an origin that the user has not allowed. */
  confined(origin: string): void;
  /** A tab, new or not, has come to the front. The view starts with tab 0 there. */
  tabShown(tab: number): void;
  tabClosed(tab: number): void;
  pageReplaced(tab: number): void;
  /** Every tab has gone. */
  pageLost(): void;
}

export function openKernel({ dialog, approvalSeconds = 0, spent }: KernelPorts): { payments: Payments; locks: Locks } {
  const lifeMs = 1000 * (approvalSeconds > 0 ? Math.min(approvalSeconds, MAX_APPROVAL_SECONDS) : MAX_APPROVAL_SECONDS);
  const refusalListeners: ((refusal: WireRefusal) => void)[] = [];
  const stepListeners: (() => void)[] = [];
  let state = START;
  let withdrawal = new AbortController();
  const inStep = (): boolean => state.payment?.stage === 'step';

  /** Writes come first: if one throws, the state stays as it was and nothing opens. Returns the last effect. */
  function dispatch(event: KernelEvent, journal?: Journal): KernelEffect | undefined {
    const [next, ...effects] = advance(state, event, Date.now());
    for (const effect of effects) {
      if (effect.do === 'journal') journal?.save(effect.attempt, effect.about);
      if (effect.do === 'reuse-approval') journal?.decided('stands');
      if (effect.do === 'remember-request' && event.is === 'request') remember(event.request);
    }
    const wasInStep = inStep();
    state = next;
    if (wasInStep && !inStep()) for (const listener of stepListeners) listener();
    for (const effect of effects) {
      if (effect.do === 'withdraw-dialog') withdrawal.abort();
      if (effect.do === 'rule' && typeof effect.ruling === 'object')
        for (const listener of refusalListeners) listener(effect.ruling);
    }
    return effects.findLast((effect) => effect.do !== 'withdraw-dialog');
  }

  function remember(request: WireRequest): void {
    const holdsSecret =
      state.payment?.offer.step === 'otp' || requestFields(request).some(({ name }) => SECRET.test(name));
    spent.add(fingerprintOf(request), holdsSecret);
  }

  /** Shows the approval dialog. For a sitting, `ticked` has the indexes of the approved payments. */
  async function ask(
    review: Review,
    journal: Sitting['journal'],
    signal: AbortSignal,
  ): Promise<{ decision: Decision | 'void'; expiresAt: number; ticked: number[] }> {
    const expiresAt = Date.now() + lifeMs;
    const [voided, expiry] = [(withdrawal = new AbortController()), new AbortController()];
    journal.asked(review);
    const timer = setTimeout(() => expiry.abort(), lifeMs);
    const closing = anyOf(signal, voided.signal, expiry.signal);
    const answer = await dialog
      .show({ review, expiresAt }, closing)
      .catch((error: unknown) => (closing.aborted ? 'reject' : Promise.reject(error as Error)))
      .finally(() => clearTimeout(timer));
    // Timers stand still while the computer sleeps; the clock does not.
    const expired = expiry.signal.aborted || Date.now() >= expiresAt;
    const answered = typeof answer === 'object' ? 'approved' : DECISIONS[answer];
    const decision = signal.aborted || voided.signal.aborted ? 'void' : expired ? 'expired' : answered;
    journal.decided(decision);
    const ticked = decision === 'approved' && typeof answer === 'object' ? answer.approve : [];
    return { decision, expiresAt: Date.now() + lifeMs, ticked };
  }

  async function askTogether(
    { lines, review, journal }: Sitting,
    signal: AbortSignal,
  ): ReturnType<Payments['askTogether']> {
    const { decision, expiresAt, ticked } = await ask(review, journal, signal);
    const approved = lines.filter((_, at) => ticked.includes(at)).map((line) => ({ ...line, expiresAt }));
    dispatch({ is: 'lines-approved', lines: approved });
    return { decision, tasks: approved.map(({ task }) => task) };
  }

  async function perform(
    effect: KernelEffect | undefined,
    proposal: Proposal,
    signal: AbortSignal,
  ): Promise<PaymentEvent> {
    if (effect?.do === 'ask')
      return { is: 'decided', ...(await ask(effect.offer.review(effect.again), proposal.journal, signal)) };
    if (effect?.do === 'reread') return { is: 'reread', offer: await effect.offer.reread() };
    if (effect?.do === 'act')
      return { is: 'answered', answer: await effect.offer.act(() => stepTraffic(state), effect.expiresAt) };
    if (effect?.do === 'read-records')
      return { is: 'records-read', records: await proposal.readRecords(effect.attempt, effect.signedOut) };
    throw new Error('The payment has nothing to do next.');
  }

  async function execute(proposal: Proposal, signal: AbortSignal): Promise<Outcome> {
    const { key, task, offer, mayLeadOn, mayPreview, journal } = proposal;
    try {
      for (let event: PaymentEvent = { is: 'proposed', key, task, offer, mayLeadOn, mayPreview }; ;) {
        signal.throwIfAborted();
        const effect = dispatch(event, journal);
        if (effect?.do === 'end') return effect.outcome;
        event = await perform(effect, proposal, signal);
      }
    } finally {
      dispatch({ is: 'interrupted' });
    }
  }

  function judge(request: WireRequest): ReturnType<Locks['judge']> {
    let effect: KernelEffect | undefined;
    try {
      effect = dispatch({ is: 'request', request, spent: spent.has(fingerprintOf(request)) });
    } catch {
      dispatch({ is: 'refused', refusal: { reason: 'unrecorded', serious: true } });
    }
    if (effect?.do !== 'rule' || typeof effect.ruling === 'object') return 'refuse';
    return effect.ruling === 'read' ? 'read' : effect.exclusive ? 'commit' : 'step';
  }

  const payments: Payments = {
    get taken() {
      return state.phase !== 'user';
    },
    get armed() {
      return state.armed !== undefined;
    },
    get draft() {
      return state.armed?.draft;
    },
    get refusals() {
      return state.armed ? state.refusals : [];
    },
    onRefusal: (listener) => void refusalListeners.push(listener),
    take: () => void dispatch({ is: 'taken' }),
    release: () => void dispatch({ is: 'released' }),
    arm: (terms, draft) => void dispatch({ is: 'armed', terms, draft }),
    handOver() {
      dispatch({ is: 'handed-over' });
      return {
        back() {
          const sent = state.handedOver?.sent === true || state.hasSocket;
          dispatch({ is: 'handed-back' });
          return sent;
        },
      };
    },
    execute,
    askTogether,
    hasLine: (task) => state.lines.some((line) => line.task === task),
    expectDialog: () => dialog.prepare?.(),
  };
  const locks: Locks = {
    get taken() {
      return payments.taken;
    },
    get formTabs() {
      return state.armed ? state.formTabs : [];
    },
    get armed() {
      return payments.armed;
    },
    get inStep() {
      return inStep();
    },
    get mayResend() {
      return state.bars.some(({ orLike, until }) => orLike && Date.now() < until);
    },
    onStepEnd: (listener) => void stepListeners.push(listener),
    permit(action) {
      const effect = dispatch({ is: 'action', action });
      return effect?.do === 'deny' ? effect.why : undefined;
    },
    shut: (by) =>
      dispatch({ is: 'shut', by }) ? undefined : { [Symbol.dispose]: () => void dispatch({ is: 'reopened' }) },
    abandon: () => void dispatch({ is: 'abandoned' }),
    holdsTerm: (value) => state.armed !== undefined && holdsTerm(value, state.armed.terms),
    formLeft: (facts) => void dispatch({ is: 'form-left', facts }),
    pageRead: (shipped) => void dispatch({ is: 'page-read', shipped }),
    judge,
    responded: (id, status) => void dispatch({ is: 'response', id, status }),
    confined(origin) {
      if (inStep()) dispatch({ is: 'refused', refusal: { reason: 'origin', serious: true, origin } });
    },
    tabShown: (tab) => void dispatch({ is: 'tab-shown', tab }),
    tabClosed: (tab) => void dispatch({ is: 'tab-closed', tab }),
    pageReplaced: (tab) => void dispatch({ is: 'page-replaced', tab }),
    pageLost: () => void dispatch({ is: 'page-lost' }),
  };
  return { payments, locks };
}
