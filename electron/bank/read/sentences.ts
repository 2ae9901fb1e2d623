// What a bank's sentences seem to say. A sentence that is not understood counts against whatever the others suggest.
import type { Money } from '../../../shared/money.ts';
import type { Slot } from '../../../shared/requests.ts';
import { sumsIn } from './figures-in-text.ts';

const SUCCESS =
  /\b(success(ful(ly)?)?|completed|processed|accepted|went through|has gone through|(has|have) been (paid|sent|made|transferred|credited|debited|added|updated|saved|changed|submitted|registered|recorded)|(payment|bill|transfer|money|gold|payee|beneficiary|profile|details|order|changes?|rollover) (paid|sent|made|bought|sold|purchased|added|updated|saved|changed|placed|confirmed|submitted|registered)|^(paid|sent|updated|saved)|you (paid|sent|bought|sold))\b|(?<!अ)सफल/i;
/** Success that is said of the money, and not only of a request or a step. */
const PAID =
  /\b(payment|transfer|transaction|paid|sent|added|debited|credited)\b.{0,30}(success|complete)|\b(has|have) been\b/i;
/** Pages of every outcome are headed so. */
const RECEIPT_TITLE = /\b(complete|done|thank you|receipt|acknowledge?ment)\b/i;
const DENIED =
  /\b(not|no(?!\.| ?[:#\d])|nothing|never|cannot|unable|unsuccessful|fail(ed|ure)?|error)\b|n['’]t\b|नहीं|असफल|विफल/i;
const CONDITIONAL = /\b(to complete|if|once|before|until)\b/i;
const FUTURE = /\bwill\b/i;
const PENDING =
  /\b(pending|in progress|being processed|under process|awaiting|queued|scheduled|initiated|received|on its way|will be (processed|sent|paid|made|executed|transferred|credited))\b|लंबित|स्वीकार/i;
const FAILED =
  /\b(failed|declined|rejected|unsuccessful)\b|(\bnot|n['’]t) (been |be )?(successful|processed|completed|debited|go through)\b/i;
/** News about the balance comes with payments that succeed too. */
const BALANCE_NOTE = /\bbalance (is|has|will)\b.{0,20}\b(below|low|less|under)\b/i;
const TROUBLE =
  /\b(error|went wrong|unavailable|timed? ?out|try again|fail(ed|ure)|unable|could not|couldn't|cannot be reached|bad gateway)\b/i;
/** The story is not over. */
const GOES_ON = /\b(will|shall|instead|shortly|in a moment|meanwhile|nevertheless|anyway|still)\b|['’]ll\b/i;
const NOTHING_TO_DO =
  /\b(no (further )?(action|need)|need not|nothing (more|else|further)|(do not|don['’]t) (re-?send|retry|repeat|try|pay|send|submit))\b/i;
/** What comes with any refusal: advice, an apology, a limit or a code. */
const ASIDE =
  /^\W*(please|kindly|try|contact|call|check|enter|choose|select|reduce|add|use|visit|sorry|we (regret|apologi[sz]e|are sorry))\b|\b(balance|available|limit|m(ax|in)imum|can|code|ref(erence)?|id)\b.*\d|कृपया/i;
/** A step on the way or a message afterwards, which may succeed or fail whatever becomes of the payment. */
const SIDE_MATTER = /\b(sms|e-?mail|notification|log ?in|authentication|verification|validation|name check)\b/i;
/** A sum that is a fact about the account or a rule of the bank's. */
const STANDING_SUM =
  /\b(balance|available|limits?|m(ax|in)(imum)?|above|over|below|under|up ?to|between|per|rate|price|due|last|saved?|cashback)\b|\/\s?g/i;
const ANOTHER =
  /\b(send|pay|transfer|make|same)\w*\b.{0,50}\b(again|(once|one) more|another|second)\b|\b(repeat|re-?send|re-?do|duplicate)\b/i;
const DUPLICATE = /\b(duplicate|similar|identical|already|earlier|recent(ly)?)\b/i;
const BY_ITSELF =
  /^(?!.*\b(expir|lapse|tim(e|ed) ?out|sign|log)).*\b(by itself|on its own|automatically|unless|do nothing|undo|recall)\b/i;
/** Fewer words are a heading or a label. */
const SENTENCE_WORDS = 5;

const MAX_QUOTED = 300;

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
  [about('consumer|connection'), 'connection'],
  [about('account number|account numbers'), 'accountNumber'],
  [about('phone|mobile|e-?mail|address'), 'value'],
  [
    /\b(declined|rejected|refused|not (allowed|permitted)|already (exists?|added|registered|saved|a payee)|is required|same account|must differ|too many (wrong|incorrect)|nothing (has )?changed)\b/i,
    undefined,
  ],
];

/** "Payment successful. SMS not sent" says two things, and the second does not deny the first. */
function clausesOf(messages: string[]): string[] {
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

function isSentence(text: string): boolean {
  return text.split(/\s+/).filter((word) => /^\W*\p{Ll}|\p{Lo}/u.test(word)).length >= SENTENCE_WORDS - 1;
}

/** The bank's own words: those that `telling` picks, and every whole sentence. */
export function quoteOf(messages: string[], telling: RegExp[] = []): string | undefined {
  const said = messages
    .filter((message) => isSentence(message) || telling.some((words) => words.test(message)))
    .map((message) => (/[\p{L}\p{M}\d]$/u.test(message) ? `${message}.` : message));
  return said.join(' ').slice(0, MAX_QUOTED) || undefined;
}

/** Whether a complaint comes with something that could take it back. Beside a refusal, anything strange could. */
function isQualified(messages: string[], isRefusal: boolean): boolean {
  const clauses = clausesOf(messages).flatMap((clause) => clause.split(/,? and (?=(?:has|have|is|was|we|it|will) )/i));
  const strange = clauses.filter(
    (clause) =>
      clause.split(/\s+/).length >= SENTENCE_WORDS - 1 &&
      refusalIn([clause]) === undefined &&
      ![DENIED, CONDITIONAL, TROUBLE, ASIDE].some((words) => words.test(clause)),
  );
  return (
    clauses.some((clause) => NOTHING_TO_DO.test(clause)) ||
    strange.some((clause) => GOES_ON.test(clause) || /\p{Lo}/u.test(clause) || (isRefusal && !isLabelled(clause)))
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

/** The clauses beside a Confirm that are neither a label, a warning nor a request to check. */
function remarksIn(messages: string[]): string[] {
  return clausesOf(messages).filter(
    (clause) =>
      (isSentence(clause) || /[.!?]$/.test(clause)) &&
      !DENIED.test(clause) &&
      !/\b(check|verify|review)\b/i.test(clause),
  );
}

/** Whether a Confirm is for one more payment. A bank that warns of a duplicate is still waiting for the first. */
export function offersAnother(messages: string[], button = ''): boolean {
  return (
    [button, ...remarksIn(messages)].some((clause) => ANOTHER.test(clause)) &&
    !messages.some((text) => DUPLICATE.test(text))
  );
}

/** Why a page with a Confirm may be a receipt, or may go ahead unconfirmed. `worded`: it calls itself a review. */
export function doubtIn(messages: string[], worded: boolean): string | undefined {
  const plain = remarksIn(messages);
  const doubtful =
    messages.some((text) => BY_ITSELF.test(text)) ||
    plain.some((clause) => ANOTHER.test(clause) || claimsSuccess(clause)) ||
    (!worded && plain.some((clause) => isSentence(clause) && !FUTURE.test(clause) && !ASIDE.test(clause)));
  return doubtful ? (quoteOf(messages, [ANOTHER, BY_ITSELF, SUCCESS]) ?? '') : undefined;
}

export function claimsSuccess(text: string): boolean {
  return clausesOf([text]).some(
    (clause) => says(SUCCESS, [clause], FUTURE) && (PAID.test(clause) || !SIDE_MATTER.test(clause)),
  );
}

/** Whether the text names a sum to pay that is none of these. */
export function namesOtherSum(text: string, sums: Money[]): boolean {
  return sumsIn(text).some(({ minor }) => minor > 0 && !sums.some((sum) => sum.minor === minor));
}

/** The sentences that name money which the figures do not account for, such as a charge or a rounding. */
export function otherSumsIn(messages: string[], sums: Money[]): string[] {
  return messages
    .filter((text) => text.length <= MAX_QUOTED && isSentence(text))
    .filter((text) => clausesOf([text]).some((clause) => namesOtherSum(clause, sums) && !STANDING_SUM.test(clause)));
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
