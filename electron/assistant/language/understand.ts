import { MAX_MESSAGE_LENGTH } from '../../../shared/conversation.ts';
import type { Request, RequestType } from '../../../shared/requests.ts';
import { readAction, verbOf } from './actions.ts';
import { readBill, readCard } from './bills.ts';
import { type Clause, splitClauses } from './clauses.ts';
import { readEnquiries } from './enquiries.ts';
import { consistsOf, has, type Phrases, skip, startsAt, type Tokens } from './phrases.ts';
import { takeSource } from './qualifiers.ts';
import { isConditional, isForLater, isWithdrawn, type Objection, withoutFiller } from './stance.ts';
import { tokenize } from './tokens.ts';
import { given } from './values.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

export type Topic = Objection | 'greeting' | 'thanks' | 'fraud' | 'approval' | 'money-question' | 'complaint';

export type Understanding =
  /** `unsure` when words that may matter were left unread, so that a model, if there is one, should have a look. */
  | { kind: 'requests'; requests: Request[]; unsure?: true }
  /** Means something only beside what went before: "same again but 700", "no, the other one", "carry on". */
  | { kind: 'follow-up'; asks: 'again' | 'other' | 'carry-on'; change?: Partial<Request> }
  /** Says that a bill is seen to in some other way, or no longer is. */
  | { kind: 'bill-mark'; payee: string; mark: 'paid' | 'autopay' | 'none' }
  | { kind: 'stop' }
  /** `nearest` is the closest thing that FinPilot can do. */
  | { kind: 'reply'; topic: Topic; nearest?: RequestType };

interface Reading {
  tokens: Tokens;
  actions: Request[];
  enquiries: Request[];
  objection?: Objection | undefined;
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
  if (!previous) return request;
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
  return (match === 'known' || match === 'kind') && has(tokens, grammar.PRONOUN)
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

function readClause(clause: Clause, previous: Reading | undefined): Reading {
  const { tokens } = clause;
  if (onlyInsists(tokens, previous)) return { tokens, actions: [], enquiries: [] };
  const action = readAction(tokens);
  const objection = action && (action.objection ?? objectionFrom(previous, clause));
  if (action && !objection) {
    return {
      tokens,
      enquiries: [],
      actions: action.requests.map((request) => withReferent(request, tokens, previous)),
    };
  }
  const isPast = has(tokens, grammar.PAST) || (has(tokens, grammar.COMPLAINT) && has(tokens, banking.MONEY_TALK));
  const declined = startsAt(tokens, skip(tokens, 0, grammar.FILLER), grammar.DO_NOT);
  // A question may use a payment's words and still be an enquiry: "when do I pay my gas bill?"
  const isQuestion =
    !objection ||
    objection === 'unknown' ||
    (objection !== 'negated' && has(tokens.slice(0, verbOf(tokens)?.from), banking.FINDING_OUT));
  const isPremise = startsAt(tokens, skip(tokens, 0, grammar.FILLER), grammar.CONDITION) && isConditional(tokens);
  const mayEnquire = isQuestion && !declined && !isPremise && !has(tokens, grammar.COMPLAINT);
  const enquiries = mayEnquire ? readEnquiries(tokens).filter(({ type }) => !isPast || type === 'TRANSACTIONS') : [];
  if (enquiries.length > 0) return { tokens, actions: [], enquiries };
  // "Send it tomorrow" and "don't send it" are no requests by themselves, yet they govern the one before.
  const otherwise = has(tokens, banking.ACTION) ? afterthought(tokens, declined) : undefined;
  return { tokens, actions: [], enquiries, objection: isPast && !declined ? 'past-payment' : (objection ?? otherwise) };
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

function topicOf(tokens: Tokens, readings: Reading[]): Topic {
  const objection = readings.map((reading) => reading.objection).find((found) => found && found !== 'unknown');
  if (objection) return objection;
  const words = tokens.filter(({ kind }) => kind !== 'mark');
  if (has(words, grammar.HELP)) return 'help';
  if (startsAt(words, skip(words, 0, grammar.COURTESY), grammar.APPROVE)) return 'approval';
  if (has(words, grammar.REPEATING)) return 'recurring';
  return has(words, banking.UNSUPPORTED) ? 'unsupported' : 'unknown';
}

/** Reads one message. A value that is absent or open to two readings is left out, for the assistant to ask about. */
export function understand(text: string): Understanding {
  if (text.length > MAX_MESSAGE_LENGTH) return { kind: 'reply', topic: 'unknown' };
  const tokens = tokenize(text);
  const short = shortReply(tokens);
  if (short) return short;

  const readings: Reading[] = [];
  for (const clause of splitClauses(tokens)) readings.push(readClause(clause, readings.at(-1)));
  // "Tomorrow" may cover every payment in the message, so none of them starts.
  if (readings.some(({ objection }) => objection === 'recurring')) return { kind: 'reply', topic: 'recurring' };
  const acts = readings.some(({ actions }) => actions.length > 0);
  if (acts && isWithdrawn(tokens)) return { kind: 'reply', topic: 'negated' };

  const requests = readings.flatMap((reading, at) => {
    if (isCorrected(reading, readings[at + 1])) return [];
    // "My gas bill is due, pay it" asks for one thing.
    const isContext = readings[at + 1]?.actions.length && !has(reading.tokens, banking.ASKING);
    return [...reading.actions, ...reading.enquiries.filter(({ type }) => !isContext || type !== 'BILLS_DUE')];
  });
  if (requests.length > 0) return { kind: 'requests', requests: requests.map(given) };
  return { kind: 'reply', topic: topicOf(tokens, readings) };
}
