// A payment from its proposal to its outcome. Every function here is pure.
import { CONFIRM_BOX } from './action-lock.ts';
import { isMoney, type Attempt } from './attempt.ts';
import { departures, payable, sameFigures } from './figures.ts';
import { settle, type PressFacts, type RecordsReading } from './outcome.ts';
import type { BankAnswer, AskingAgain, StopDetails, Decision, Offer, Outcome } from './proposal.ts';
import { lineCovers } from './sitting.ts';
import type { Grant, PaymentInProgress, KernelState, Transition } from './state.ts';
import { barOn, isBackground, trafficOf, unfinished, type StepTraffic } from './wire-lock.ts';

const MAX_STEPS = 12;
const MAX_REVIEWS = 3;

/** Which step may come after which. */
const MAY_FOLLOW: Record<Offer['step'], Offer['step'][]> = {
  fill: ['fill', 'submit', 'review', 'confirm', 'otp'],
  submit: ['review', 'confirm', 'otp'],
  review: ['review', 'confirm', 'otp'],
  confirm: ['review', 'otp'],
  otp: ['otp'],
};

export type PaymentEvent =
  | { is: 'proposed'; key: string; task: string; offer: Offer; mayLeadOn: boolean; mayPreview: boolean }
  | { is: 'decided'; decision: Decision | 'void'; expiresAt: number }
  | { is: 'reread'; offer: Awaited<ReturnType<Offer['reread']>> }
  | { is: 'answered'; answer: BankAnswer }
  | { is: 'records-read'; records: RecordsReading };

type Paying = KernelState & { payment: PaymentInProgress };

export function stepTraffic({ payment, refusals }: KernelState): StepTraffic {
  return trafficOf(payment?.sent.filter(({ step }) => step === payment.steps.length) ?? [], refusals);
}

/**
 * Ends the payment and its grant. The page stays armed, and any request that failed or is unanswered is barred, so that
 * the page cannot retry it.
 */
export function withoutPayment(state: KernelState, now: number): KernelState {
  const bars = unfinished(state.payment?.sent ?? []).map((request) => barOn(request, true, now));
  return { ...state, payment: undefined, allowed: undefined, bars: [...state.bars, ...bars] };
}

function enter(
  state: Paying,
  stage: PaymentInProgress['stage'],
  change: Partial<PaymentInProgress>,
  allowed?: string,
): Paying {
  const payment = { ...state.payment, ...change, stage };
  const { offer } = payment;
  const review = offer.step === 'review' ? offer.control?.id : undefined;
  const armed = { terms: offer.terms, draft: { ...offer.attempt, by: 'user' } as const, review };
  return { ...state, phase: 'armed', armed, payment, allowed, refusals: stage === 'rereading' ? state.refusals : [] };
}

function end(state: KernelState, outcome: Outcome, now: number): Transition {
  return [withoutPayment(state, now), { do: 'end', outcome }];
}

function somethingLeft({ payment, hasSocket }: Paying): boolean {
  return hasSocket || payment.sent.some((sent) => sent.status !== 'refused' && !isBackground(sent));
}

function sameOffer(a: Offer, b: Offer): boolean {
  return a.step === b.step && a.identity === b.identity && a.details === b.details && sameFigures(a.figures, b.figures);
}

/**
 * Decides the outcome. The bank's records are read first, unless the result is already certain or there are none to
 * read.
 */
function conclude(state: Paying, attempt: Attempt, why: StopDetails, facts: PressFacts, now: number): Transition {
  const decided = facts.ownReceipt
    ? isMoney(attempt.proof)
    : facts.nothingLeft && why.cause !== 'unknown' && !attempt.acknowledged;
  if (decided || attempt.proof === 'page') return end(state, { ...why, ...settle(attempt, undefined, facts) }, now);
  const payment: PaymentInProgress = {
    ...state.payment,
    stage: 'checking',
    attempt,
    sent: [],
    ending: { ...why, facts },
  };
  return [
    { ...withoutPayment(state, now), payment },
    { do: 'journal', attempt },
    { do: 'read-records', attempt, signedOut: why.cause === 'signed-out' },
  ];
}

/**
 * Stops without pressing the current offer. If an earlier step was pressed it may have paid, so the records must still
 * be checked.
 */
function stop(state: Paying, why: StopDetails, now: number): Transition {
  const { attempt, offer, sent } = state.payment;
  if (!attempt) return end(state, { ...why, kind: 'not-sent' }, now);
  const refused = unfinished(sent).length === 0 && !offer.doubtful;
  return conclude(
    state,
    { ...attempt, unread: offer.doubtful },
    why,
    { refused, nothingLeft: !somethingLeft(state) },
    now,
  );
}

/**
 * Allows one approved press. kernel.ts writes the attempt to disk before it adopts this state, so a crash can never
 * leave a press unrecorded.
 */
function takeStep(state: Paying, offer: Offer, grant: Grant, now: number): Transition {
  const steps = [...state.payment.steps, offer];
  const attempt: Attempt = { ...grant.offer.attempt, steps: steps.map(({ step }) => step), at: now, pressedAt: now };
  const allowed = offer.step === 'confirm' ? CONFIRM_BOX : offer.control?.id;
  const next = enter(state, 'step', { offer: { ...offer, terms: grant.offer.terms }, grant, steps, attempt }, allowed);
  return [next, { do: 'journal', attempt, about: offer }, { do: 'act', offer, expiresAt: grant.expiresAt }];
}

function ask(state: Paying, offer: Offer, again: AskingAgain | undefined, now: number): Transition {
  const { held, payment } = state;
  // A sitting's approval is used up by the task's first offer, whether or not it covers that offer.
  const line = state.lines.find(({ task }) => task === payment.task);
  const lines = state.lines.filter((each) => each !== line);
  const asking = enter({ ...state, held: undefined, lines }, 'asking', { offer, grant: undefined });
  if (offer.objection !== undefined) return stop(asking, { cause: 'objection', objection: offer.objection }, now);
  const ours = held?.key === payment.key ? held : undefined;
  const approval = ours && sameOffer(ours.offer, offer) ? ours : line && lineCovers(line, offer) ? line : undefined;
  if (approval && now < approval.expiresAt)
    return [
      enter(asking, 'rereading', { grant: { key: payment.key, offer, expiresAt: approval.expiresAt } }),
      { do: 'reuse-approval' },
      { do: 'reread', offer },
    ];
  const whyNotItsLine = line && (approval ? 'expired' : 'unlike-its-line');
  const dialog = { do: 'ask', offer, again: ours ? 'refilled' : (again ?? whyNotItsLine) } as const;
  // Nothing has been sent yet. Record that, so that a crash during this dialog does not leave the task unconfirmed.
  if (!payment.attempt || somethingLeft(state)) return [asking, dialog];
  return [asking, { do: 'journal', attempt: { ...payment.attempt, status: 'not-happened', local: true } }, dialog];
}

function proposed(
  state: KernelState,
  { key, task, offer, mayLeadOn, mayPreview }: PaymentEvent & { is: 'proposed' },
  now: number,
): Transition {
  const paying: Paying = { ...state, payment: { key, task, mayLeadOn, stage: 'asking', offer, steps: [], sent: [] } };
  const vouched = state.shipped?.reviewSubmit;
  const { step, control } = offer;
  // Any submit button may pay, so ask first. The exception is one that a shipped profile says only opens a review: it
  // is pressed without a grant, so the wire lock still refuses a payment if the site has changed.
  if (!mayPreview || step !== 'submit' || !control || vouched?.role !== control.role || vouched.name !== control.name)
    return ask(paying, offer, undefined, now);
  return [enter(paying, 'previewing', {}, control.id), { do: 'act', offer, expiresAt: now }];
}

function previewed(state: Paying, answer: BankAnswer, now: number): Transition {
  const { refusals } = state;
  if (answer.next?.step === 'review' || answer.next?.step === 'confirm') return ask(state, answer.next, undefined, now);
  if (refusals.length === 0) return stop(state, { cause: answer.says, answer }, now);
  if (refusals.every(({ reason }) => reason === 'navigation')) return stop(state, { cause: 'moved-on' }, now);
  return stop(state, { cause: 'not-a-review' }, now);
}

function decided(state: Paying, { decision, expiresAt }: PaymentEvent & { is: 'decided' }, now: number): Transition {
  const { key, offer } = state.payment;
  if (decision !== 'approved') return stop(state, { cause: decision === 'void' ? 'submitted' : decision }, now);
  return [enter(state, 'rereading', { grant: { key, offer, expiresAt } }), { do: 'reread', offer }];
}

/** After Approve the page is read again. It is pressed only if it is still exactly what the dialog showed. */
function reread(state: Paying, fresh: (PaymentEvent & { is: 'reread' })['offer'], now: number): Transition {
  const { grant, attempt } = state.payment;
  if (!grant || now >= grant.expiresAt) return stop(state, { cause: 'expired' }, now);
  if (fresh === 'changed' || (typeof fresh === 'object' && !sameOffer(fresh, grant.offer)))
    return stop(state, { cause: 'changed' }, now);
  const movedOn = state.refusals.some(({ reason }) => reason === 'navigation');
  if (typeof fresh === 'object' && !movedOn) return takeStep(state, fresh, grant, now);
  const cause = typeof fresh === 'object' ? 'moved-on' : fresh;
  return stop({ ...state, held: attempt ? undefined : grant }, { cause }, now);
}

/** Steps only go forward, and no button is pressed twice. The user may retype an OTP. */
function mayFollow({ steps }: PaymentInProgress, { step, identity }: Offer): boolean {
  const last = steps.at(-1);
  const reviews = steps.filter((taken) => taken.step === 'review').length;
  return (
    last !== undefined &&
    MAY_FOLLOW[last.step].includes(step) &&
    steps.length < MAX_STEPS &&
    (step !== 'review' || reviews < MAX_REVIEWS) &&
    (step === 'otp' || steps.every((taken) => taken.identity !== identity))
  );
}

/**
 * An errand's press with no amount may only have opened the next page of its form. If so, returns the attempt closed as
 * not happened. The next press asks for approval again.
 */
function ledOn(state: Paying, attempt: Attempt, answer: BankAnswer): Attempt | undefined {
  const { mayLeadOn, offer, sent, steps } = state.payment;
  const left = somethingLeft(state);
  const isReceipt = (answer.says === 'done' || answer.says === 'pending') && answer.reference !== undefined;
  const goesOn = ['unknown', 'done', 'pending'].includes(answer.says) && !isReceipt;
  if (!mayLeadOn || !goesOn || answer.next || (left && payable(attempt.figures))) return undefined;
  const onlyOpened =
    answer.says === 'unknown' &&
    steps.length === 1 &&
    !state.hasSocket &&
    sent.every((each) => isBackground(each) || (each.get && each.bare));
  const passed = [...(attempt.passed ?? []), ...(onlyOpened ? [] : [offer.control?.name ?? 'OK'])];
  return { ...attempt, status: 'not-happened', passed };
}

/** After a press: takes the next step if the page asks for one, and otherwise goes on to the outcome. */
function answered(state: Paying, grant: Grant, pressed: Attempt, answer: BankAnswer, now: number): Transition {
  const traffic = stepTraffic(state);
  const { says, next } = answer;
  if (next && !traffic.failed && !traffic.waiting && mayFollow(state.payment, next)) {
    if (now >= grant.expiresAt) return ask(state, next, 'expired', now);
    if (next.doubtful && somethingLeft(state)) return ask(state, next, 'doubt', now);
    const covered = !next.unrelated && !next.objection && departures(grant.offer.figures, next.figures).length === 0;
    return covered ? takeStep(state, next, grant, now) : ask(state, next, 'other-figures', now);
  }

  const left = somethingLeft(state);
  const acknowledged = says === 'done' || says === 'pending';
  const reference = acknowledged || says === 'unknown' ? answer.reference : undefined;
  const unread = says === 'unknown' && answer.quote !== undefined && !traffic.failed && !traffic.blocked;
  const attempt: Attempt = { ...pressed, at: now, acknowledged, unread, reference, local: !left };
  const { blocked } = traffic;
  const stoppedByLock = blocked !== undefined && blocked.reason !== 'repeat' && !traffic.left && !state.hasSocket;
  const cause = stoppedByLock
    ? 'blocked'
    : traffic.turnedAway
      ? 'signed-out'
      : traffic.failed && !acknowledged
        ? 'lost'
        : says;
  const why: StopDetails = { cause, answer, blocked };
  const after: Paying = { ...state, armed: state.armed && { ...state.armed, answered: !next } };

  if (answer.file !== undefined && !payable(attempt.figures))
    return end(after, { ...why, kind: 'paid', shown: undefined, attempt: { ...attempt, status: 'happened' } }, now);
  const onward = traffic.failed || blocked ? undefined : ledOn(state, attempt, answer);
  if (onward) return end(after, { ...why, kind: 'led-on', attempt: onward }, now);

  const ownReceipt = says === 'done' && left && state.shipped?.showsReceipt === true;
  const saysNo = says === 'refused' || says === 'lapsed' || stoppedByLock || traffic.turnedAway;
  const facts: PressFacts = {
    ownReceipt,
    nothingLeft: !left && (answer.formStands === true || stoppedByLock || says === 'signed-out'),
    refused: saysNo && !traffic.unsettled,
    sentToSignIn: says === 'signed-out' && !traffic.unsettled,
  };
  // A shipped profile's receipt has nothing on it that could pay.
  const disarmed = ownReceipt && !traffic.unsettled ? ({ phase: 'browsing', armed: undefined } as const) : {};
  return conclude({ ...after, ...disarmed }, attempt, why, facts, now);
}

/** An event that does not fit the payment's stage is a fault in the caller, and opens nothing. */
export function advancePayment(state: KernelState, event: PaymentEvent, now: number): Transition {
  const { payment } = state;
  if (event.is === 'proposed' && !payment && state.phase !== 'user' && !state.shut) return proposed(state, event, now);
  if (payment) {
    const paying = { ...state, payment };
    const { stage, grant, attempt, ending } = payment;
    if (event.is === 'answered' && stage === 'previewing') return previewed(paying, event.answer, now);
    if (event.is === 'decided' && stage === 'asking') return decided(paying, event, now);
    if (event.is === 'reread' && stage === 'rereading') return reread(paying, event.offer, now);
    if (event.is === 'answered' && stage === 'step' && grant && attempt)
      return answered(paying, grant, attempt, event.answer, now);
    if (event.is === 'records-read' && attempt && ending) {
      const { facts, ...why } = ending;
      return end(state, { ...why, ...settle(attempt, event.records, facts) }, now);
    }
  }
  throw new Error(`A payment cannot be ${event.is} now.`);
}
