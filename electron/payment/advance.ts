// The kernel's state machine: a pure function from a state and an event to a new state and effects. Nothing else
// changes the phase.
import { parseDecimal } from '../../shared/money.ts';
import { ANY_CONTROL, judgeAction, type PageAction } from './action-lock.ts';
import type { PaymentTerms } from './agreement.ts';
import type { Attempt } from './attempt.ts';
import { advancePayment, withoutPayment, type PaymentEvent } from './protocol.ts';
import type { LineGrant } from './sitting.ts';
import type { KernelEffect, ShippedTrust, KernelState, Transition } from './state.ts';
import {
  barOn,
  summariseRequest,
  isBackground,
  isPlainRead,
  judgeRequest,
  type WireRefusal,
  type SentRequest,
  type WireSituation,
} from './wire-lock.ts';
import type { WireRequest } from './wire-request.ts';

const MAX_KEPT = 300;

/** What is on the page after a form was left. `mayCommit` is a reader's doubt, and can only keep the page armed. */
export interface PageFacts {
  controls: { id: string; value: string }[];
  /** A layer, a message box or a field for a code is waiting. */
  asking: boolean;
  mayCommit: boolean;
}

export type KernelEvent =
  | PaymentEvent
  // From tasks. None of these disarms.
  | { is: 'taken' | 'released' | 'handed-over' | 'handed-back' | 'interrupted' }
  | { is: 'armed'; terms: PaymentTerms; draft: Attempt | undefined }
  // From the dialog of a sitting.
  | { is: 'lines-approved'; lines: LineGrant[] }
  // From the page's driver.
  | { is: 'action'; action: PageAction }
  | { is: 'shut'; by: 'declining' | 'ok' }
  | { is: 'reopened' | 'abandoned' }
  | { is: 'page-read'; shipped: ShippedTrust | undefined }
  | { is: 'form-left'; facts: PageFacts }
  // From the view.
  | { is: 'request'; request: WireRequest; spent: boolean }
  | { is: 'response'; id: number; status: number | 'lost' | 'redirect' }
  | { is: 'refused'; refusal: WireRefusal }
  | { is: 'tab-shown' | 'tab-closed' | 'page-replaced'; tab: number }
  | { is: 'page-lost' };

/** Ends the payment in progress, unless it is only reading the bank's records: by then it has no grant to lose. */
function withoutGrant(state: KernelState, now: number): KernelState {
  return state.payment?.stage === 'checking' ? state : withoutPayment(state, now);
}

function disarmed(state: KernelState): KernelState {
  return { ...state, armed: undefined, phase: state.phase === 'user' ? 'user' : 'browsing' };
}

/** Counts the front tab among those that may show the form. */
function withFormInFront(state: KernelState): KernelState {
  return { ...state, formTabs: [...new Set([...(state.armed ? state.formTabs : []), ...state.tabs.slice(-1)])] };
}

/** The page is disarmed only once the form has gone from every tab. Until then the wire closes again. */
function formGoneFrom(state: KernelState, tab: number | undefined): KernelState {
  const formTabs = state.formTabs.filter((each) => each !== tab);
  return formTabs.length === 0 ? disarmed(state) : { ...state, formTabs, phase: 'armed' };
}

function pageReplaced(state: KernelState, tab: number): KernelState {
  // A page's timers and sockets die with it, but another tab may have been the one that held them.
  const fresh = state.tabs.some((other) => other !== tab)
    ? state
    : {
        ...state,
        bars: state.bars.filter(({ orLike }) => !orLike),
        hasSocket: state.hasSocket && state.payment !== undefined,
      };
  return state.phase === 'leaving' && state.formTabs.includes(tab) ? formGoneFrom(fresh, tab) : fresh;
}

/** Closing disarms nothing: a pop-up may have copied its form into the tab that now comes to the front. */
function tabClosed(state: KernelState, tab: number): KernelState {
  const others = (tabs: number[]): number[] => tabs.filter((each) => each !== tab);
  const next = { ...state, tabs: others(state.tabs), formTabs: others(state.formTabs) };
  return state.formTabs.includes(tab) ? withFormInFront(next) : next;
}

export function holdsTerm(value: string, { values, amounts, split, tenThousandthsOfGram }: PaymentTerms): boolean {
  const figure = value.replace(/^\D+|\D+$/g, '');
  const minor = parseDecimal(figure, 2);
  return (
    values.includes(value) ||
    amounts.some((amount) => amount.minor === minor || (split && amount.minor - (amount.minor % 100) === minor)) ||
    (tenThousandthsOfGram !== undefined && parseDecimal(figure, 4) === tenThousandthsOfGram)
  );
}

function formLeft(state: KernelState, { controls, asking, mayCommit }: PageFacts): KernelState {
  const { armed } = state;
  if (state.phase !== 'leaving' || !armed) return state;
  const stands = controls.some(({ id, value }) => id === armed.review || holdsTerm(value, armed.terms));
  return stands || asking || mayCommit ? { ...state, phase: 'armed' } : formGoneFrom(state, state.tabs.at(-1));
}

/**
 * Blocks the page's requests and allows one press, to dismiss a notice or a form. Denied where the press could still
 * pay: a lone OK may confirm a waiting form, and messages on a WebSocket cannot be blocked.
 */
function shut(state: KernelState, by: 'declining' | 'ok'): Transition {
  const { armed, payment, hasSocket } = state;
  const formWaits = armed !== undefined && !armed.answered;
  const risky = by === 'ok' ? formWaits || hasSocket : formWaits && hasSocket;
  if (risky || (payment && payment.stage !== 'checking')) return [state, { do: 'deny', why: 'needs-approval' }];
  return [{ ...state, shut: true, allowed: ANY_CONTROL }];
}

function refused(state: KernelState, refusal: WireRefusal): Transition {
  const next = { ...state, refusals: [...state.refusals, refusal].slice(-MAX_KEPT) };
  const voidsDialog = refusal.serious && state.payment?.stage === 'asking';
  return [next, { do: 'rule', ruling: refusal }, ...(voidsDialog ? [{ do: 'withdraw-dialog' } as const] : [])];
}

/**
 * Bars a refused request, since the page may retry it after the lock opens. Background requests, such as analytics, are
 * only noted.
 */
function withRefused(
  state: KernelState,
  sent: SentRequest,
  { reason, serious }: WireRefusal,
  now: number,
): KernelState {
  const bar = (orLike: boolean): KernelState => ({
    ...state,
    bars: [...state.bars, barOn(sent, orLike, now)].slice(-MAX_KEPT),
  });
  if (reason === 'repeat' || sent.known || (sent.get && sent.bare)) return state;
  if (sent.figures && sent.kind === 'data') return bar(true);
  if (state.shut) return bar(false);
  if (serious || sent.usual || sent.kind !== 'data') return state;
  return { ...state, browsed: [...state.browsed, { ...sent, status: 'refused' } as const].slice(-MAX_KEPT) };
}

function request(state: KernelState, { request, spent }: KernelEvent & { is: 'request' }, now: number): Transition {
  const { phase, payment, browsed, bars, shipped } = state;
  const step =
    payment?.stage === 'step' ? { kinds: payment.steps.map((each) => each.step), sent: payment.sent } : undefined;
  const isRedirect = step?.sent.some(({ id, status }) => id === request.id && status === 'waiting');
  if (isRedirect) return [state, { do: 'rule', ruling: 'send', exclusive: true }];
  if (isPlainRead(request, shipped?.reads ?? [])) return [state, { do: 'rule', ruling: 'read' }];

  const situation: WireSituation = { phase, shut: state.shut, terms: state.armed?.terms, step, browsed, bars, spent };
  const sent = summariseRequest(request, situation, now);
  const ruling = judgeRequest(request, sent, situation);
  const inStep = (each: SentRequest): KernelState => ({
    ...state,
    payment: payment && { ...payment, sent: [...payment.sent, each] },
  });
  if (ruling === 'send') {
    // Back and a reload repeat a navigation, so that is remembered even with no figures in it.
    const replayable = sent.figures || (sent.kind === 'navigation' && !sent.bare && !sent.known);
    const exclusive = !isBackground(sent) && (sent.figures || !sent.thirdParty);
    const writes: KernelEffect[] = replayable ? [{ do: 'remember-request' }] : [];
    return [inStep(sent), ...writes, { do: 'rule', ruling, exclusive }];
  }
  if (ruling !== 'read') {
    if (step && ruling.serious) return refused(inStep({ ...sent, status: 'refused' }), ruling);
    return refused(withRefused(state, sent, ruling, now), ruling);
  }
  const isNew = phase === 'browsing' && !sent.known && sent.kind !== 'asset';
  const mayPay = sent.figures || (sent.kind !== 'asset' && sent.kind !== 'beacon' && !(sent.get && sent.bare));
  const next: KernelState = {
    ...state,
    browsed: isNew ? [...browsed, sent].slice(-MAX_KEPT) : browsed,
    hasSocket: state.hasSocket || (sent.kind === 'socket' && !sent.thirdParty),
    handedOver: state.handedOver && { sent: state.handedOver.sent || mayPay },
  };
  return [next, { do: 'rule', ruling }];
}

function amend(state: KernelState, id: number, change: (sent: SentRequest) => Partial<SentRequest>): KernelState {
  const { payment } = state;
  const sent = payment?.sent.map((each) =>
    each.id === id && each.status === 'waiting' ? { ...each, ...change(each) } : each,
  );
  return payment && sent ? { ...state, payment: { ...payment, sent } } : state;
}

export function advance(state: KernelState, event: KernelEvent, now: number): Transition {
  const { phase, armed } = state;
  switch (event.is) {
    case 'taken':
      return [phase === 'user' && !state.handedOver ? { ...state, phase: 'browsing' } : state];
    case 'released':
      return [{ ...state, held: undefined, phase: phase === 'browsing' ? 'user' : phase }];
    case 'armed': {
      if (phase === 'user') return [state, { do: 'deny', why: 'no-task' }];
      const refusals = phase === 'armed' ? state.refusals : [];
      const form = { terms: event.terms, draft: event.draft };
      return [{ ...withoutPayment(withFormInFront(state), now), phase: 'armed', armed: form, refusals }];
    }
    case 'handed-over':
      return [
        {
          ...withoutGrant(state, now),
          phase: 'user',
          held: undefined,
          lines: [],
          handedOver: { sent: false },
          bars: state.bars.filter(({ orLike }) => orLike),
        },
      ];
    case 'lines-approved':
      return [{ ...state, lines: event.lines }];
    case 'handed-back':
      return [{ ...state, phase: armed ? 'armed' : 'browsing', handedOver: undefined }];
    case 'interrupted':
      return [withoutPayment(state, now)];
    case 'action': {
      const ruling = judgeAction(event.action, state);
      if (ruling === 'allowed') return [{ ...state, allowed: undefined }];
      return ruling === 'free' ? [state] : [state, { do: 'deny', why: ruling }];
    }
    case 'shut':
      return shut(state, event.by);
    case 'reopened':
      return [state.shut ? { ...state, shut: false, allowed: undefined } : state];
    case 'abandoned':
      return [phase === 'armed' ? { ...withoutGrant(state, now), phase: 'leaving' } : state];
    case 'page-read':
      return [{ ...state, shipped: event.shipped }];
    case 'form-left':
      return [formLeft(state, event.facts)];
    case 'request':
      return request(state, event, now);
    case 'response': {
      const { id, status } = event;
      return [amend(state, id, ({ redirects }) => (status === 'redirect' ? { redirects: redirects + 1 } : { status }))];
    }
    case 'refused':
      return refused(state, event.refusal);
    case 'tab-shown':
      return [withFormInFront({ ...state, tabs: [...state.tabs.filter((tab) => tab !== event.tab), event.tab] })];
    case 'tab-closed':
      return [tabClosed(state, event.tab)];
    case 'page-replaced':
      return [pageReplaced(state, event.tab)];
    case 'page-lost':
      return [disarmed({ ...withoutGrant(state, now), shut: false, tabs: [] })];
    case 'proposed':
      return advancePayment(withFormInFront(state), event, now);
    default:
      return advancePayment(state, event, now);
  }
}
