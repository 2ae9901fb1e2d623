// Which of the page's requests may leave. It backs up the action lock against what a page does by itself.
import { hash } from 'node:crypto';
import { carriesAmount, carriesTaskValue, disagreement, type FieldDifference, type PaymentTerms } from './agreement.ts';
import {
  contentOf,
  endpointOf,
  requestFields,
  isBare,
  isGet,
  isGraphQlQuery,
  type WireRequest,
} from './wire-request.ts';

/** Requests this close together come from one press, such as analytics and the payment. A page's retry comes later. */
const BURST_MS = 300;
/** In bytes. A counter or a nonce may grow by this much. */
const SAME_SIZE = 2;
/** Fields in which a resend may differ from its original. */
const VARIES = /\b(retry|retries|try|attempt|resend|nonce|token|csrf|key|sig|signature|iv|id)\b/;
const NUMBERED_STEP = /\b(op|action|cmd|service|step|stage)\b/;

export interface WireRefusal {
  reason: 'unapproved' | 'navigation' | 'repeat' | 'altered' | 'unrecorded' | 'origin';
  /** Whether it could have been the payment itself, and not some unrelated call of the page's. */
  serious: boolean;
  difference?: FieldDifference;
  origin?: string;
}

/** What is kept of a request. It holds neither the body nor the query, which may hold secrets. */
export interface SentRequest {
  id: number;
  at: number;
  kind: WireRequest['kind'];
  get: boolean;
  bare: boolean;
  endpoint: string;
  content: string;
  size: number;
  /** It carries the amount, or another of the task's values. */
  figures: boolean;
  /** Its fields' names; and those whose value is a word, as in `op=check`, which tell apart the uses of one endpoint. */
  names: string;
  operation: string;
  /** The same content was sent before the task was armed, as a keep-alive is. */
  known: boolean;
  /**
   * Set if the page sent a request of this size to this endpoint outside any step, with the phase at that time. It is
   * the only way to recognise analytics whose body is encrypted.
   */
  usual: 'browsing' | 'armed' | undefined;
  thirdParty: boolean;
  /** The step in which it was sent, counted from 1. */
  step: number;
  status: 'waiting' | 'refused' | 'lost' | number;
  redirects: number;
}

/** A request that stays refused outside a step. With `orLike`, so does one that may be its resend. */
export interface BarredRequest {
  request: SentRequest;
  orLike: boolean;
  until: number;
}

/** A bar on similar requests lasts 3 minutes and not 10, since it could also block the user's own next payment. */
export function barOn(request: SentRequest, orLike: boolean, now: number): BarredRequest {
  return { request, orLike, until: now + (orLike ? 3 : 10) * 60_000 };
}

export interface WireSituation {
  phase: 'user' | 'browsing' | 'armed' | 'leaving';
  /** The page's requests are blocked while FinPilot dismisses a notice or a form. */
  shut: boolean;
  terms: PaymentTerms | undefined;
  /** While a step is open: the kinds of the payment's steps so far, and what they have sent. */
  step: { kinds: string[]; sent: SentRequest[] } | undefined;
  /** What was sent while a task was browsing, and what the page tried to send by itself once it was armed. */
  browsed: SentRequest[];
  bars: BarredRequest[];
  /** An approved payment with this very content was sent in the last day. */
  spent: boolean;
}

export function summariseRequest(
  request: WireRequest,
  { terms, browsed, step }: WireSituation,
  at: number,
): SentRequest {
  const fields = requestFields(request).filter(({ name, value }) => value !== '' && !VARIES.test(name));
  const ours = [...(terms?.values ?? []), ...(terms?.bindings.flatMap(({ accepted }) => accepted) ?? [])];
  const words = fields.filter(
    ({ name, value }) =>
      !ours.includes(value) && (/^[\p{L}_ ./-]{1,40}$/u.test(value) || (NUMBERED_STEP.test(name) && value.length < 9)),
  );
  const [content, endpoint] = [contentOf(request), endpointOf(request)];
  // Percent signs would make two ciphertexts of one length differ.
  const size = (request.body + new URL(request.url).search).replace(/%[\dA-F]{2}/gi, '%').length;
  const like = browsed.find((old) => old.endpoint === endpoint && Math.abs(old.size - size) <= SAME_SIZE);
  return {
    id: request.id,
    at,
    kind: request.kind,
    get: isGet(request),
    bare: isBare(request),
    endpoint,
    content,
    size,
    figures: terms ? carriesTaskValue(request, terms) : carriesAmount(request),
    names: digest(fields.map(({ path }) => path)),
    operation: digest(words.map(({ path, value }) => `${path}=${value}`)),
    known: browsed.some((old) => old.content === content && old.status !== 'refused'),
    usual: like && (like.status === 'refused' ? 'armed' : 'browsing'),
    thirdParty: request.thirdParty === true && request.kind !== 'navigation',
    step: step?.kinds.length ?? 0,
    status: 'waiting',
    redirects: 0,
  };
}

function digest(parts: string[]): string {
  return hash('sha256', parts.toSorted().join('\n'));
}

function hasFailed({ status }: SentRequest): boolean {
  return status === 'lost' || (typeof status === 'number' && (status >= 500 || status === 408));
}

function succeeded({ status }: SentRequest): boolean {
  return typeof status === 'number' && status < 400;
}

/**
 * Whether it cannot be the payment: it has none of the payment's figures, and is a beacon or a copy of a request from
 * before arming.
 */
export function isBackground(sent: SentRequest): boolean {
  return !sent.figures && (sent.kind === 'beacon' || sent.known);
}

/**
 * Whether one may be a resend of the other. An encrypted body differs each time, so the operation and the size are
 * compared.
 */
function alike(a: SentRequest, b: SentRequest): boolean {
  const sameSize = Math.abs(a.size - b.size) <= Math.max(16, a.size / 10);
  return a.operation === b.operation && ((a.figures && b.figures) || sameSize);
}

/**
 * Whether it asks the bank to resend an OTP, which may be repeated. A payment that carries `resend=false` must not pass
 * as one.
 */
function asksForNewCode(request: WireRequest): boolean {
  const isSet = (value: string): boolean => !/^(|0|n|no|false|off)$/i.test(value);
  return (
    /resend/i.test(new URL(request.url).pathname) ||
    requestFields(request).some(
      ({ name, value }) => /^resend/i.test(value) || (name.includes('resend') && isSet(value)),
    )
  );
}

/**
 * Whether an identical request is harmless: a poll for the payment's status, or a token fetched again for a later step.
 */
function mayRecur(old: SentRequest, now: SentRequest, sent: SentRequest[]): boolean {
  if (old.figures || !succeeded(old)) return false;
  const at = sent.findIndex(({ content }) => content === old.content);
  const follows = sent.slice(0, at).some((other) => !isBackground(other) && (other.figures || !other.get));
  const leads = sent
    .slice(sent.indexOf(old) + 1)
    .some((other) => other.step === old.step && !isBackground(other) && (other.figures || other.size > old.size));
  return old.known || (old.get && follows) || (old.step < now.step && leads);
}

/** Whether `now` may be a second sending of `old`, an earlier request of the same payment. */
function repeats(old: SentRequest, now: SentRequest, { kinds, sent }: NonNullable<WireSituation['step']>): boolean {
  const sameEndpoint = old.endpoint === now.endpoint;
  // The very same request again.
  if (old.content === now.content) return !mayRecur(old, now, sent);
  if (isBackground(old)) return false;
  // A request that failed may still have paid, so nothing that could be its retry leaves, to this endpoint or another.
  if (hasFailed(old)) {
    const failsOver = old.names === now.names && alike(old, now) && !now.bare;
    const otherUse = !old.figures && old.operation !== now.operation;
    return (sameEndpoint && !otherUse) || failsOver || (old.figures && now.figures && !old.thirdParty);
  }
  if (!sameEndpoint || old.operation !== now.operation) return false;
  // The endpoint has not answered yet, and this one has the same figures or size, or is not a request that it usually gets.
  if (old.status === 'waiting') {
    const twins = (old.figures && now.figures) || Math.abs(old.size - now.size) <= SAME_SIZE;
    return now.at - old.at > BURST_MS ? twins || !old.usual : twins && (old.figures || old.usual !== 'browsing');
  }
  // The user may type a code again, and a review may post the form back with a field of its own added.
  const kind = kinds[old.step - 1];
  const sameForm = old.step === now.step || kind === 'fill' || old.names === now.names;
  return old.figures && now.figures && sameForm && kind !== 'otp';
}

/** During an approved step a request may leave if it agrees with the approved values and repeats nothing. */
function judgeInStep(
  request: WireRequest,
  now: SentRequest,
  terms: PaymentTerms,
  step: NonNullable<WireSituation['step']>,
): WireRuling {
  if (now.known && now.get && !now.figures) return 'read';
  const serious = !isBackground(now) && (now.figures || !now.thirdParty);
  const difference = disagreement(request, terms);
  if (difference) return { reason: 'altered', serious, difference };
  const sent = step.sent.filter(({ status }) => status !== 'refused');
  const isResend = step.kinds.at(-1) === 'otp' && asksForNewCode(request);
  return !isResend && sent.some((old) => repeats(old, now, { ...step, sent })) ? { reason: 'repeat', serious } : 'send';
}

/** `send` is part of an approved step. `read` moves no money, or is the user's own request outside a task. */
export type WireRuling = 'read' | 'send' | WireRefusal;

/** These pass in every phase, and are not kept. */
export function isPlainRead(request: WireRequest, shippedReads: string[]): boolean {
  const isFile = request.kind === 'asset' && isGet(request) && !request.url.includes('?');
  return (
    isFile || request.method === 'OPTIONS' || shippedReads.includes(endpointOf(request)) || isGraphQlQuery(request)
  );
}

/** Outside an approved step, a request that could be a payment leaves only if it is the user's own and no replay. */
export function judgeRequest(request: WireRequest, now: SentRequest, situation: WireSituation): WireRuling {
  const { phase, shut, terms, step, browsed, bars, spent } = situation;
  const isFile = (now.kind === 'asset' || now.kind === 'socket') && !now.figures;
  if (isFile && !shut) return 'read';
  if (step && terms) return judgeInStep(request, now, terms, step);

  const barred = ({ request: old, orLike, until }: BarredRequest): boolean =>
    now.at < until && (old.content === now.content || (orLike && old.endpoint === now.endpoint && alike(old, now)));
  if (bars.some(barred) || (spent && phase !== 'armed')) return { reason: 'repeat', serious: true };
  if (phase === 'user') return 'read';
  const serious = now.figures || (now.kind === 'navigation' && !now.get);
  const refusal: WireRefusal = { reason: !serious && now.kind === 'navigation' ? 'navigation' : 'unapproved', serious };
  if (now.figures) return refusal;
  if (shut) return now.known && now.get ? 'read' : refusal;
  if (phase === 'browsing') return 'read';
  if (phase === 'leaving')
    return now.get || browsed.some(({ endpoint, status }) => endpoint === now.endpoint && status !== 'refused')
      ? 'read'
      : refusal;
  return now.kind !== 'navigation' && (now.known || (now.get && now.bare)) ? 'read' : refusal;
}

/** A summary of one step's requests, leaving out those that cannot be the payment. */
export interface StepTraffic {
  left: boolean;
  waiting: boolean;
  navigating: boolean;
  /** A request that was most likely the payment was lost, or answered with a server's error. */
  failed: boolean;
  /** Anything at all is unanswered, has failed or was tried again, so the page's words may be about that. */
  unsettled: boolean;
  /** The bank said 401: it wants a sign-in. */
  turnedAway: boolean;
  /** How many requests replaced the page or were answered with a 4xx, and how many have ended in any way. */
  replies: number;
  ended: number;
  blocked: WireRefusal | undefined;
}

export function trafficOf(all: SentRequest[], refusals: WireRefusal[]): StepTraffic {
  const sent = all.filter((each) => each.status !== 'refused' && !isBackground(each));
  const own = sent.filter(({ thirdParty, figures }) => figures || !thirdParty);
  // Analytics are cut off when the page goes on. They do not undo an answer that came after them.
  const lastMain = own.findLastIndex(({ kind, figures }) => figures || kind === 'navigation');
  const serious = refusals.filter((refusal) => refusal.serious);
  const isReply = ({ kind, status }: SentRequest): boolean =>
    typeof status === 'number' && (kind === 'navigation' || status >= 400);
  return {
    left: sent.length > 0,
    waiting: own.some(({ status }) => status === 'waiting'),
    navigating: own.some(({ status, kind }) => status === 'waiting' && kind === 'navigation'),
    failed: own.some(
      (each, at) => hasFailed(each) && (each.figures || at === lastMain || (at > lastMain && !each.usual)),
    ),
    unsettled:
      sent.some((each) => each.status === 'waiting' || hasFailed(each)) ||
      serious.some(({ reason }) => reason === 'repeat'),
    turnedAway: own.some(({ status, redirects }) => redirects === 0 && (status === 401 || status === 440)),
    replies: own.filter(isReply).length,
    ended: own.filter(({ status }) => status !== 'waiting').length,
    blocked: serious.find(({ reason }) => reason !== 'repeat') ?? serious[0],
  };
}

/** The requests of a payment that the page may yet send again, on a timer. */
export function unfinished(sent: SentRequest[]): SentRequest[] {
  return sent.filter((each) => !isBackground(each) && (hasFailed(each) || typeof each.status === 'string'));
}
