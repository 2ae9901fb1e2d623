import { isDeepStrictEqual } from 'node:util';
import { MAX_MESSAGE_LENGTH } from '../../../shared/conversation.ts';
import { localDate } from '../../../shared/dates.ts';
import type { Request, RequestType } from '../../../shared/requests.ts';
import { readAction } from './actions.ts';
import { readBillMark } from './bill-marks.ts';
import { readBill, readCard } from './bills.ts';
import { type Clause, splitClauses } from './clauses.ts';
import { readEnquiries } from './enquiries.ts';
import { readFollowUp } from './follow-ups.ts';
import { consistsOf, has, type Phrases, skip, startsAt, type Tokens } from './phrases.ts';
import { outranksPayment, readPlanAsk } from './plan/asks.ts';
import { wordsOf } from './plan/figures.ts';
import { takeSource } from './qualifiers.ts';
import { asOneClause, withoutAside, withoutEnding } from './rephrasing.ts';
import { type Draft, readDraft } from './schedules/draft.ts';
import { asksForPlan, readSpending } from './spending.ts';
import { isConditional, isForLater, isWithdrawn, type Objection, withoutFiller } from './stance.ts';
import { readSync } from './sync.ts';
import { tokenize } from './tokens.ts';
import { type Refusal, replyTo, type Topic } from './topics.ts';
import { countUnread, mayRunOn } from './unread.ts';
import { given } from './values.ts';
import { verbOf } from './verbs.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

export type { Topic };

export type Understanding =
  /** `unsure` when words that may matter were left unread, so that a model, if there is one, should have a look. */
  | { kind: 'requests'; requests: Request[]; unsure?: true }
  /** Means something only beside what went before: "same again but 700", "no, the other one", "carry on". */
  | { kind: 'follow-up'; asks: 'again' | 'other' | 'carry-on'; change?: Partial<Request> }
  /** Says that a bill is seen to in some other way, or no longer is. */
  | { kind: 'bill-mark'; payee: string; mark: 'paid' | 'autopay' | 'none' }
  | { kind: 'stop' }
  /** `nearest` is the closest thing that FinPilot can do. A `schedule` is no request, so nothing that runs requests can pay it. */
  | {
      kind: 'reply';
      topic: Topic;
      nearest?: RequestType;
      schedule?: Draft;
      /** The names of taught errands that the message may mean. */
      errands?: string[];
    };

/** An enquiry does no harm and often says why it is made, so one stray word casts no doubt on it. */
const MAX_UNREAD_IN_ENQUIRY = 1;

const LOOKS: RequestType[] = ['BALANCE', 'TRANSACTIONS', 'BILLS_DUE', 'SPENDING', 'PLAN'];

interface Reading extends Refusal {
  tokens: Tokens;
  actions: Request[];
  enquiries: Request[];
  /** Set for a question about the user's records, whose reader knows best what it left out. */
  unsure?: boolean;
}

/** What a clause that asks for nothing does to the action after it: "Tomorrow, pay…", "He said, send…". */
function objectionFrom(previous: Reading | undefined, clause: Clause): Objection | undefined {
  if (!previous) return undefined;
  if (clause.continues && previous.objection) return previous.objection;
  if (previous.actions.length > 0) return undefined;
  const { tokens } = previous;
  if (isConditional(tokens) || has(tokens, grammar.REPORTED)) return 'unsupported';
  if (previous.enquiries.length > 0) return undefined;
  if (isForLater(tokens)) return 'recurring';
  if (consistsOf(tokens, grammar.DO_NOT, grammar.FILLER) && has(tokens, grammar.DO_NOT)) return 'negated';
  const frames = [grammar.NEGATION, grammar.HOW_TO, banking.REMINDER];
  return clause.continues && frames.some((list) => has(withoutFiller(tokens), list)) ? 'unsupported' : undefined;
}

/** Fills "it" or "her" from the clause before. An amount is never borrowed. */
function withReferent(request: Request, tokens: Tokens, previous: Reading | undefined): Request {
  if (!previous || request.dueBy) return request;
  const isContext = previous.actions.length + previous.enquiries.length === 0 && !previous.objection;
  const source = request.source ?? (isContext ? takeSource(previous.tokens).value : undefined);
  const filled = request.type === 'PAYEE_ADD' || request.type === 'PROFILE_UPDATE' ? request : { ...request, source };
  if (request.payee !== undefined || previous.objection === 'negated') return filled;
  const [earlier, ...others] = previous.actions;
  if (request.type === 'TRANSFER' && earlier?.type === 'PAYEE_ADD' && others.length === 0) {
    return has(tokens, grammar.PRONOUN) ? { ...filled, payee: earlier.payee } : filled;
  }
  if (request.type !== 'BILL_PAY' || earlier) return filled;
  const { rest } = takeSource(previous.tokens);
  if (has(rest, banking.CARD)) return { ...filled, type: 'CARD_PAY', payee: readCard(rest) };
  const { payee, connection, match } = readBill(rest);
  return (match === 'known' || match === 'kind') &&
    (has(tokens, grammar.PRONOUN) || has(rest, banking.OWING) || has(rest, banking.BILL_ONLY))
    ? { ...filled, payee, connection }
    : filled;
}

function afterthought(tokens: Tokens, declined: boolean): Objection | undefined {
  if (declined) return 'negated';
  return isForLater(tokens) && has(tokens, grammar.PRONOUN) ? 'recurring' : undefined;
}

/** "Pay Jio 299. Yes, pay it" asks once. */
function onlyInsists(tokens: Tokens, previous: Reading | undefined): boolean {
  const acted = previous?.actions.some(({ type }) => type !== 'PAYEE_ADD' && type !== 'PROFILE_UPDATE') ?? false;
  return acted && consistsOf(tokens, banking.MONEY_VERB, grammar.PRONOUN, grammar.FILLER);
}

function readRecords(tokens: Tokens, today: string): Reading | undefined {
  if (asksForPlan(tokens)) return { tokens, actions: [], enquiries: [{ type: 'PLAN' }], unsure: false };
  const question = readSpending(tokens, today);
  return question && { tokens, actions: [], enquiries: [question.request], unsure: question.unsure };
}

function readClause(clause: Clause, previous: Reading | undefined, today: string): Reading {
  const tokens = withoutAside(clause.tokens);
  if (onlyInsists(tokens, previous)) return { tokens, actions: [], enquiries: [] };
  const sync = objectionFrom(previous, clause) ? undefined : readSync(tokens);
  if (sync) return { tokens, actions: [], enquiries: [sync], unsure: false };
  const action = readAction(tokens);
  const objection = action && (action.objection ?? objectionFrom(previous, clause));
  if (action && !objection) {
    return {
      tokens,
      enquiries: [],
      actions: action.requests.map((request) => withReferent(request, tokens, previous)),
    };
  }
  const complains = has(tokens, grammar.COMPLAINT);
  const isPast =
    has(tokens, grammar.PAST) || ((complains || has(tokens, grammar.OUTCOME)) && has(tokens, banking.MONEY_TALK));
  const declined = startsAt(tokens, skip(tokens, 0, grammar.FILLER), grammar.DO_NOT);
  const asked = withoutEnding(tokens);
  const records = declined || complains ? undefined : readRecords(asked, today);
  if (records) return records;
  // A question may use a payment's words and still be an enquiry: "when do I pay my gas bill?"
  const isQuestion =
    !objection ||
    objection === 'unknown' ||
    (objection !== 'negated' && has(tokens.slice(0, verbOf(tokens)?.from), banking.FINDING_OUT));
  const isPremise = startsAt(tokens, skip(tokens, 0, grammar.FILLER), grammar.CONDITION) && isConditional(tokens);
  const mayEnquire = isQuestion && !declined && !isPremise && !complains;
  const enquiries = mayEnquire ? readEnquiries(asked).filter(({ type }) => !isPast || type === 'TRANSACTIONS') : [];
  if (enquiries.length > 0) return { tokens, actions: [], enquiries };
  // "Send it tomorrow" and "don't send it" are no requests by themselves, yet they govern the one before.
  const otherwise = has(tokens, banking.ACTION) ? afterthought(tokens, declined) : undefined;
  const past = complains ? 'complaint' : 'past-payment';
  const refused = action?.requests[0];
  return { tokens, actions: [], enquiries, refused, objection: isPast && !declined ? past : (objection ?? otherwise) };
}

/** "Send 500 to Priya, no, send 700": the second replaces the first, and running both would pay twice. */
function isCorrected(reading: Reading, next: Reading | undefined): boolean {
  if (!next || reading.actions.length === 0) return false;
  const [first] = reading.actions;
  if (next.objection === 'negated') {
    return readAction(next.tokens)?.requests.some(({ payee }) => payee === undefined || payee === first?.payee) ?? true;
  }
  const ending = reading.tokens.filter(({ kind }) => kind !== 'mark').slice(-2);
  return next.actions.length > 0 && (has(ending, grammar.CORRECTION) || has(next.tokens, grammar.CORRECTION));
}

function shortReply(tokens: Tokens): Understanding | undefined {
  const isOnly = (list: Phrases, ...others: Phrases[]): boolean =>
    has(tokens, list) && consistsOf(tokens, list, grammar.FILLER, ...others);
  if (isOnly(grammar.STOP, grammar.STOP_OBJECT, grammar.LEAD_IN)) return { kind: 'stop' };
  if (isOnly(grammar.THANKS)) return { kind: 'reply', topic: 'thanks' };
  if (isOnly(grammar.APPROVAL, grammar.APPROVAL_OBJECT)) return { kind: 'reply', topic: 'approval' };
  if (isOnly(grammar.GREETING)) return { kind: 'reply', topic: 'greeting' };
  return has(tokens, grammar.FRAUD) ? { kind: 'reply', topic: 'fraud' } : undefined;
}

function isUnsure({ tokens, actions, enquiries, objection, unsure }: Reading): boolean {
  if (unsure !== undefined) return unsure;
  if (enquiries.length > 0) return countUnread(tokens, enquiries) > MAX_UNREAD_IN_ENQUIRY;
  // A clause that gave nothing may be a request that the rules missed.
  if (actions.length === 0) return (objection ?? 'unknown') === 'unknown' && countUnread(tokens, []) > 0;
  const payments = actions.filter(({ type }) => !['ERRAND', 'PAYEE_ADD', 'PROFILE_UPDATE', 'ROLLOVER'].includes(type));
  // "Priya or Rahul" was read in full, and only the user can settle it.
  return (
    payments.length > 0 &&
    !has(tokens, grammar.ALTERNATIVE) &&
    (payments.some(mayRunOn) || countUnread(tokens, payments) > 0)
  );
}

/** "Check my account and see what the balance is" looks once; a look after a payment is a new one. */
function withoutRepeatedEnquiries(requests: Request[], readings: Reading[]): Request[] {
  const enquiries = new Set(readings.flatMap((reading) => reading.enquiries));
  return requests.filter((request, at) => !enquiries.has(request) || !isDeepStrictEqual(request, requests[at - 1]));
}

function readMessage(text: string, today: string): Understanding {
  const tokens = tokenize(text);
  const short = shortReply(tokens);
  if (short) return short;
  const followUp = readFollowUp(tokens);
  if (followUp) return { kind: 'follow-up', ...followUp };
  const mark = readBillMark(tokens);
  if (mark) return { kind: 'bill-mark', ...mark };

  const readings: Reading[] = [];
  for (const clause of splitClauses(asOneClause(tokens))) readings.push(readClause(clause, readings.at(-1), today));
  // "Tomorrow" may cover every payment in the message, so none of them starts.
  const later = readings.filter(({ objection }) => objection === 'recurring');
  if (later.length > 0) return { kind: 'reply', ...replyTo(tokens, later) };
  const acts = readings.some(({ actions }) => actions.length > 0);
  if (acts && isWithdrawn(tokens)) return { kind: 'reply', topic: 'negated' };

  const requests = readings.flatMap((reading, at) => {
    if (isCorrected(reading, readings[at + 1])) return [];
    // "My gas bill is due, pay it" asks for one thing.
    const isContext = readings[at + 1]?.actions.length && !has(reading.tokens, banking.ASKING);
    return [...reading.actions, ...reading.enquiries.filter(({ type }) => !isContext || type !== 'BILLS_DUE')];
  });
  if (requests.length === 0) return { kind: 'reply', ...replyTo(tokens, readings) };
  const distinct = withoutRepeatedEnquiries(requests, readings).map(given);
  return { kind: 'requests', requests: distinct, ...(readings.some(isUnsure) && { unsure: true }) };
}

function readAsNow(text: string, today: string): Understanding {
  const read = readMessage(text, today);
  const words = wordsOf(text);
  const ask = readPlanAsk(words);
  if (!ask || (read.kind === 'reply' && read.topic === 'fraud')) return read;
  const requests = read.kind === 'requests' ? read.requests : [];
  const acts = requests.some(({ type }) => !LOOKS.includes(type));
  const hasOthers = requests.length > 1 && requests.some(({ type }) => type !== 'PLAN');
  if (read.kind !== 'requests' || !(acts || hasOthers) || outranksPayment(ask, words))
    return { kind: 'requests', requests: [{ type: 'PLAN' }] };
  // Beside a payment, a wish to carry out the plan still gets its answer.
  const unanswered = ask.kind === 'preview' && requests.every(({ type }) => type !== 'PLAN');
  return unanswered ? { ...read, requests: [...requests, { type: 'PLAN' }] } : read;
}

/** The one thing that these words order, if there is no doubt of it. */
function soleRequest(words: string, today: string): Request | undefined {
  const read = readAsNow(words, today);
  const [request, another] = read.kind === 'requests' && !read.unsure ? read.requests : [];
  const onlyTalksOfPlan = request?.type === 'PLAN' && readPlanAsk(wordsOf(words))?.kind !== 'carry-out';
  // Only a taught errand can be scheduled, and the rules know none.
  return another || onlyTalksOfPlan || request?.type === 'ERRAND' ? undefined : request;
}

/** Reads one message. A value that is absent or open to two readings is left out, for the assistant to ask about. */
export function understand(text: string, today = localDate(new Date())): Understanding {
  if (text.length > MAX_MESSAGE_LENGTH) return { kind: 'reply', topic: 'unknown' };
  const schedule = readDraft(text, today, (words) => soleRequest(words, today));
  if (!schedule) return readAsNow(text, today);
  return { kind: 'reply', topic: 'recurring', nearest: schedule.request.type, schedule };
}
