// What a bank's sentences seem to say. A sentence that is not understood counts against whatever the others suggest.
import type { Slot } from '../../../../shared/tasks/requests.ts';

export const SUCCESS =
  /\b(success(ful(ly)?)?|completed|processed|accepted|went through|has gone through|(has|have) been (paid|sent|made|transferred|credited|debited|added|updated|saved|changed|submitted|registered|recorded)|(payment|bill|transfer|money|gold|payee|beneficiary|profile|details|order|changes?|rollover) (paid|sent|made|bought|sold|purchased|added|updated|saved|changed|placed|confirmed|submitted|registered)|^(paid|sent|updated|saved)|you (paid|sent|bought|sold))\b|(?<!अ)सफल/i;
/** Success that is said of the money, and not only of a request or a step. */
const PAID =
  /\b(payment|transfer|transaction|paid|sent|added|debited|credited)\b.{0,30}(success|complete)|\b(has|have) been\b/i;
/** Headings that banks use for failures as well as successes. */
const RECEIPT_TITLE = /\b(complete|done|thank you|receipt|acknowledge?ment)\b/i;
export const DENIED =
  /\b(not|no(?!\.| ?[:#\d])|nothing|never|cannot|unable|unsuccessful|fail(ed|ure)?|error)\b|n['’]t\b|नहीं|असफल|विफल/i;
/** A denial of the clause's own verb, unlike the "no" of "at no cost". */
const NOT_DONE = /^\W*(no|nothing)\b|\b(not|never|cannot)\b|n['’]t\b|नहीं|असफल|विफल/i;
const CONDITIONAL = /\b(to complete|if|once|before|until)\b/i;
export const FUTURE = /\bwill\b/i;
const PENDING =
  /\b(pending|in progress|being processed|under process|awaiting|queued|scheduled|initiated|received|on its way|will be (processed|sent|paid|made|executed|transferred|credited))\b|लंबित|स्वीकार/i;
const FAILED =
  /\b(failed|declined|rejected|unsuccessful)\b|(\bnot|n['’]t) (been |be )?(successful|processed|completed|debited|go through)\b/i;
/** News about the balance comes with payments that succeed too. */
const BALANCE_NOTE = /\bbalance (is|has|will)\b.{0,20}\b(below|low|less|under)\b/i;
const TROUBLE =
  /\b(error|went wrong|unavailable|timed? ?out|try again|fail(ed|ure)|unable|could not|couldn't|cannot be reached|bad gateway)\b/i;
/** Words that say something is still to happen. */
const GOES_ON = /\b(will|shall|instead|shortly|in a moment|meanwhile|nevertheless|anyway|still)\b|['’]ll\b/i;
const NOTHING_TO_DO =
  /\b(no (further )?(action|need)|need not|nothing (more|else|further)|(do not|don['’]t) (re-?send|retry|repeat|try|pay|send|submit))\b/i;
/** What comes with any refusal: advice, an apology, a limit or a code. */
export const ASIDE =
  /^\W*(please|kindly|try|contact|call|check|enter|choose|select|reduce|add|use|visit|sorry|we (regret|apologi[sz]e|are sorry))\b|\b(balance|available|limit|m(ax|in)imum|can|code|ref(erence)?|id)\b.*\d|कृपया/i;
/** A step on the way or a message afterwards, which may succeed or fail whatever becomes of the payment. */
const SIDE_MATTER = /\b(sms|e-?mail|notification|log ?in|authentication|verification|validation|name check)\b/i;
/** Fewer words are a heading or a label. */
const SENTENCE_WORDS = 4;

export const MAX_QUOTED = 300;

const INVALID = String.raw`(invalid|not valid|a valid|incorrect|must|cannot be|can't be|required|(do|does) not match|not found|enter)`;
const about = (thing: string): RegExp =>
  new RegExp(`${INVALID}.{0,40}\\b(${thing})|\\b(${thing})\\b.{0,40}${INVALID}`, 'i');
const REFUSALS: [RegExp, Slot | undefined][] = [
  [
    /\b(insufficient|not enough|not sufficient|inadequate|(do not|don't) (have|hold) (enough|that much)|only (have|hold)|(have|hold) only)\b/i,
    'amount',
  ],
  [/\bcool(ing|[- ]off)|\bnot (yet )?(been )?activ(e|ated)\b/i, undefined],
  [
    /\b(exceed(s|ed)?|over|above|beyond|more than|greater than|less than|below)\b.{0,60}\b(limit|maximum|minimum|balance|ceiling|holdings?|allowed|permitted)|\blimit\b.{0,30}\b(exceeded|reached|breached)/i,
    'amount',
  ],
  [about('amount|sum|grams|weight|quantity'), 'amount'],
  [about('ifsc'), 'ifsc'],
  [about('upi id|vpa'), 'payee'],
  [about('consumer|connection'), 'connection'],
  [about('account number|account numbers'), 'accountNumber'],
  [about('phone|mobile|e-?mail|address'), 'value'],
  [
    /\b(declined|rejected|refused|not (allowed|permitted)|already (exists?|added|registered|saved|a payee)|is required|same account|must differ|too many (wrong|incorrect)|nothing (has )?changed)\b/i,
    undefined,
  ],
];

/** "Payment successful. SMS not sent" says two things, and the second does not deny the first. */
export function clausesOf(messages: string[]): string[] {
  return messages.flatMap((message) =>
    message.split(/(?<=[.!।;])\s+(?=\p{L})|,? (?:but|however|though|so) | [–—-] /iu),
  );
}

function says(words: RegExp, messages: string[], unless?: RegExp): boolean {
  return clausesOf(messages).some(
    (clause) => words.test(clause) && ![DENIED, CONDITIONAL, unless].some((pattern) => pattern?.test(clause)),
  );
}

/** The value to change, where the bank's reason points at one. */
export function slotAtFault(message: string): Slot | undefined {
  return REFUSALS.find(([pattern]) => pattern.test(message))?.[1];
}

function refusalIn(messages: string[]): string | undefined {
  const gives = (clause: string): boolean => !BALANCE_NOTE.test(clause) && REFUSALS.some(([why]) => why.test(clause));
  return (
    messages.find((message) => clausesOf([message]).some(gives)) ?? messages.find((message) => FAILED.test(message))
  );
}

export function isSentence(text: string): boolean {
  return text.split(/\s+/).filter((word) => /^\W*\p{Ll}|\p{Lo}/u.test(word)).length >= SENTENCE_WORDS;
}

/** The bank's own words: those that `telling` picks, and every whole sentence. */
export function quoteOf(messages: string[], telling: RegExp[] = []): string | undefined {
  const said = messages
    .filter((message) => isSentence(message) || telling.some((words) => words.test(message)))
    .map((message) => (/[\p{L}\p{M}\d]$/u.test(message) ? `${message}.` : message));
  return said.join(' ').slice(0, MAX_QUOTED) || undefined;
}

/** "It will not be sent" and "If debited, it will be returned" count as refusals. */
function isSetback(clause: string): boolean {
  return /\b(will|shall|still) (not|no)\b|\bwon['’]t\b|\b(revers|refund)/i.test(clause) || CONDITIONAL.test(clause);
}

/**
 * Whether an error comes with a sentence that could contradict it. For a refusal, any sentence that is not understood
 * counts.
 */
function isQualified(messages: string[], isRefusal: boolean): boolean {
  const clauses = clausesOf(messages).flatMap((clause) => clause.split(/,? and (?=(?:has|have|is|was|we|it|will) )/i));
  const strange = clauses.filter(
    (clause) =>
      clause.split(/\s+/).length >= SENTENCE_WORDS &&
      refusalIn([clause]) === undefined &&
      ![NOT_DONE, CONDITIONAL, TROUBLE, ASIDE].some((words) => words.test(clause)),
  );
  return (
    clauses.some((clause) => NOTHING_TO_DO.test(clause) || (GOES_ON.test(clause) && !isSetback(clause))) ||
    strange.some((clause) => /\p{Lo}/u.test(clause) || (isRefusal && !isLabelled(clause)))
  );
}

/** "Payee: Priya Sharma", a Heading In Capitals, or a date. */
function isLabelled(text: string): boolean {
  return (
    /^[^:]{2,30}:\s*\S+(\s+\S+){0,4}$/.test(text) ||
    text.split(/\s+/).filter((word) => /^\p{Ll}{3}/u.test(word)).length < 2
  );
}

interface Sense {
  /** `mixed`: its sentences point different ways. */
  kind: 'done' | 'pending' | 'refusal' | 'trouble' | 'mixed';
  message: string;
}

export function senseOf(messages: string[], complaints: string[], asking: boolean): Sense | undefined {
  const refusal = refusalIn(complaints);
  const trouble = complaints.find((message) => TROUBLE.test(message));
  const done = messages.some(claimsSuccess);
  const pending = !asking && says(PENDING, messages);
  const titled = !asking && says(RECEIPT_TITLE, messages, FUTURE);
  const whole = quoteOf(messages, [SUCCESS, PENDING, RECEIPT_TITLE, FAILED]) ?? '';
  if (done && refusalIn(messages) !== undefined && !messages.some((message) => PAID.test(message)))
    return { kind: 'mixed', message: whole };
  if (done || (pending && !refusal && !trouble)) return { kind: pending ? 'pending' : 'done', message: whole };
  const complaint = (pending ? undefined : refusal) ?? trouble ?? refusal;
  if (complaint === undefined) {
    const denied = messages.some((message) => isSentence(message) && denies(message));
    return titled ? { kind: denied ? 'mixed' : 'done', message: whole } : undefined;
  }
  const kind = refusal && !pending ? 'refusal' : 'trouble';
  const aboutSideMatter = SIDE_MATTER.test(complaint) && slotAtFault(complaint) === undefined;
  return aboutSideMatter || isQualified(messages, kind === 'refusal')
    ? { kind: 'mixed', message: whole || complaint }
    : { kind, message: complaint.slice(0, MAX_QUOTED) };
}

export function claimsSuccess(text: string): boolean {
  return clausesOf([text]).some(
    (clause) => says(SUCCESS, [clause], FUTURE) && (PAID.test(clause) || !SIDE_MATTER.test(clause)),
  );
}

export function denies(text: string): boolean {
  return DENIED.test(text) && !ASIDE.test(text);
}

export function statesFailure(text: string): boolean {
  return FAILED.test(text) && !CONDITIONAL.test(text);
}

export function reportsFailure(text: string): boolean {
  return [DENIED, CONDITIONAL, FUTURE, TROUBLE].some((words) => words.test(text)) || refusalIn([text]) !== undefined;
}
