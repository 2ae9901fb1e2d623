// Reads one message: the classifier says what each clause means, and exact code reads its values.
import { isDeepStrictEqual } from 'node:util';
import { MAX_MESSAGE_LENGTH } from '../../../shared/conversation.ts';
import { localDate } from '../../../shared/dates.ts';
import type { Request } from '../../../shared/requests.ts';
import { changesIn, withReferent } from './asking.ts';
import { readBill } from './bills.ts';
import { readEnquiry } from './enquiries.ts';
import { isPutOff } from './errands.ts';
import { readAgain, readSameFor, type FollowUp } from './follow-ups.ts';
import { asksSomething, changes, followsOn, isUrgent, looks, marks, pays } from './meanings.ts';
import { remarksIn } from './payments.ts';
import { consistsOf, findAll, has, skip, startsAt, without } from './phrases.ts';
import { outranksPayment, readPlanAsk } from './plan/asks.ts';
import { wordsOf } from './plan/figures.ts';
import { takeLabelledNote, takeSource } from './qualifiers.ts';
import { replyFor, type Reply } from './replies.ts';
import { readDraft } from './schedules/draft.ts';
import { readClauses, type Clause, type Known } from './sentences.ts';
import { isConditional, isForLater, isOnlySpokenOf, isRefused } from './stance.ts';
import { tokenize } from './tokens.ts';
import { given } from './values.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

export type Understanding =
  | {
      kind: 'requests';
      requests: Request[];
      /** Some of the message was not read, so a model, if there is one, should have a look. */
      unsure?: true;
      /** The clauses that may ask for something more, and were not understood. */
      unread?: string[];
      /** A transfer is to "him" or "her", and the message does not say who that is. */
      toLastPayee?: true;
    }
  /** Means something only beside what went before: "same again but 700", "and the gas one", "carry on". */
  | ({ kind: 'follow-up' } & FollowUp)
  /** Says that a bill is seen to in some other way, or no longer is. */
  | { kind: 'bill-mark'; payee: string; mark: 'paid' | 'autopay' | 'none' }
  | { kind: 'stop' }
  | Reply;

const MARKS = { 'mark-paid': 'paid', 'mark-autopay': 'autopay', unmark: 'none' } as const;
/** A payment with no value at all must be plainer than one with a payee or a sum. */
const SURE_WITHOUT_VALUES = Number(process.env.SV ?? 0.7);

/** A sentence that only adds to a request belongs to it: "The amount is 640", "Only if my salary has come". */
function addsTo(clause: Clause, request: Clause): boolean {
  const { meaning, tokens } = clause;
  const isCondition = startsAt(tokens, skip(tokens, 0, grammar.FILLER), grammar.CONDITION) && isConditional(tokens);
  const isBare = consistsOf(
    tokens,
    banking.MONEY_VERB,
    grammar.PRONOUN,
    grammar.FILLER,
    grammar.LATER,
    grammar.LEAD_IN,
    banking.MAKE,
  );
  const givesDetails = tokens.some(({ kind, word }) => kind === 'handle' || /\d{6}/.test(word));
  const repeats = meaning === request.meaning && (meaning === 'add-payee' || meaning === 'change-detail');
  const isDetail =
    (!asksSomething(meaning) || !clause.isSure) &&
    meaning !== 'do-not' &&
    (givesDetails || (takeSource(tokens).value !== undefined && has(tokens, banking.ACCOUNT)));
  return (
    isCondition ||
    repeats ||
    isDetail ||
    (isBare && request.meaning !== 'add-payee') ||
    ((meaning === 'value' || meaning === 'same-for') && tokens.length > 1)
  );
}

function joined(clauses: Clause[], { names }: Known): Clause[] {
  const whole: Clause[] = [];
  for (const clause of clauses) {
    const at = whole.findLastIndex(({ meaning, isSure }) => isSure && (changes(meaning) || meaning === 'remind'));
    const request = whole[at];
    const text = `${request?.text.replace(/[.!।;]+$/, '') ?? ''}, ${clause.text}`;
    if (request && addsTo(clause, request)) whole[at] = { ...request, text, tokens: tokenize(text, names) };
    else whole.push(clause);
  }
  return whole;
}

/** Words may make FinPilot less sure of a change than the classifier is, and never more. */
function doubted(clause: Clause, at: number, all: Clause[]): Clause {
  const previous = all[at - 1];
  const { meaning, chance, tokens, joint } = clause;
  if (!changes(meaning) && !marks(meaning) && meaning !== 'again' && meaning !== 'carry-on') return clause;
  const said = takeLabelledNote(tokens).rest;
  const underRefusal = previous?.meaning === 'do-not' && /^ (?:and|then) $/i.test(joint);
  const mayBeNegative = marks(meaning) || meaning === 'change-detail';
  if (underRefusal || (!mayBeNegative && isRefused(without(said, remarksIn(said)))))
    return { ...clause, meaning: 'do-not', isSure: true };
  if (chance === 1 || !changes(meaning) || meaning === 'change-detail') return clause;
  const isHearsay = previous?.sentence === clause.sentence && has(previous.tokens.slice(-2), grammar.REPORTED);
  const hasValue =
    changesIn(clause).some((request) => Object.keys(given(request)).length > 1) ||
    has(tokens, banking.CARD) ||
    has(tokens, banking.GOLD);
  // "I need to make a transfer. Why does it keep failing?" asks why.
  const isQueried = all
    .slice(at + 1)
    .some((later) => later.meaning === 'complaint' || later.meaning === 'money-question');
  const isPriced = changesIn(clause).some(({ amount }) => amount);
  const isThin = pays(meaning) && ((!hasValue && chance < SURE_WITHOUT_VALUES) || (isQueried && !isPriced));
  const isAsking = meaning === 'errand' ? has(said, grammar.REPORTED) : isOnlySpokenOf(said);
  return isHearsay || isThin || isAsking ? { ...clause, isSure: false } : clause;
}

/** Whether a later clause takes this one back, or puts another in its place. */
function isTakenBack(clause: Clause, later: Clause[]): boolean {
  const [{ payee } = {}] = changesIn(clause);
  const refuses = ({ meaning, isSure, tokens, text }: Clause): boolean => {
    const other = changesIn({ meaning: clause.meaning, tokens, text })[0]?.payee;
    return isSure && (meaning === 'stop' || (meaning === 'do-not' && (other === undefined || other === payee)));
  };
  const [next] = later.filter(({ meaning }) => changes(meaning));
  const ending = clause.tokens.filter(({ kind }) => kind !== 'mark').slice(-2);
  const corrects =
    next &&
    (has(ending, grammar.CORRECTION) ||
      has(next.tokens.slice(0, 3), grammar.CORRECTION) ||
      has(next.tokens, banking.INSTEAD));
  return corrects === true || later.some(refuses);
}

/** A change that is for later, or hangs on a condition, holds back every change in the message. */
function heldBack(
  asked: Clause[],
  requestsOf: (clause: Clause) => Request[],
  today: string,
  known: Known,
): Reply | undefined {
  const isLater = ({ meaning, tokens }: Clause): boolean =>
    meaning === 'errand' ? isPutOff(tokens) : meaning !== 'change-detail' && isForLater(takeLabelledNote(tokens).rest);
  const [first, another] = asked;
  if (!first) return undefined;
  const nearest = requestsOf(first).find(({ type }) => type !== 'ERRAND')?.type;
  const remindOnly = first.meaning === 'remind';
  const sole = (text: string): Request | undefined => {
    const [request, other] = requestsOf({
      ...first,
      meaning: remindOnly ? 'pay-bill' : first.meaning,
      text,
      tokens: tokenize(text, known.names),
    });
    return other ||
      !request ||
      request.type === 'ERRAND' ||
      isConditional(tokenize(text)) ||
      isForLater(takeLabelledNote(tokenize(text)).rest)
      ? undefined
      : given(request);
  };
  const schedule = another ? undefined : readDraft(first.text, { today, remindOnly }, sole);
  if (schedule) return { kind: 'reply', topic: 'recurring', nearest: schedule.request.type, schedule };
  const conditional = asked.find(({ tokens }) => isConditional(takeLabelledNote(tokens).rest));
  if (conditional && !remindOnly)
    return given<Reply>({
      kind: 'reply',
      topic: 'unsupported',
      nearest,
      onCondition: requestsOf(conditional).map(given),
    });
  if (asked.some(isLater))
    return given<Reply>({ kind: 'reply', topic: 'recurring', nearest: remindOnly ? 'BILLS_DUE' : nearest });
  return undefined;
}

function withoutRequests(clauses: Clause[], today: string): Understanding {
  const sure = clauses.filter(({ isSure }) => isSure);
  const only =
    sure.find(({ meaning }) => marks(meaning)) ??
    (clauses.some(({ meaning }) => asksSomething(meaning) || meaning === 'do-not')
      ? undefined
      : sure.findLast(({ meaning }) => followsOn(meaning) && meaning !== 'yes'));
  if (!only) return replyFor(clauses);
  const { meaning, tokens } = only;
  if (meaning === 'stop') return { kind: 'stop' };
  if (meaning === 'other-one' || meaning === 'carry-on')
    return { kind: 'follow-up', asks: meaning === 'carry-on' ? meaning : 'other' };
  const payee = marks(meaning) ? readBill(without(tokens, findAll(tokens, banking.MARKING))).payee : undefined;
  if (marks(meaning) && payee) return { kind: 'bill-mark', payee, mark: MARKS[meaning] };
  const isForNow = !isForLater(tokens) && !isConditional(tokens);
  const followUp =
    meaning === 'same-for'
      ? readSameFor(tokens, today)
      : meaning === 'again' && isForNow
        ? readAgain(tokens)
        : undefined;
  return followUp ? { kind: 'follow-up', ...followUp } : replyFor(clauses);
}

function readMessage(text: string, today: string, known: Known): Understanding {
  const clauses = joined(readClauses(text, known), known).map(doubted);
  const sure = clauses.filter(({ isSure }) => isSure);
  if (sure.some(({ meaning }) => isUrgent(meaning))) return replyFor(clauses);
  const wanted = sure.filter((clause) => changes(clause.meaning) || clause.meaning === 'remind');
  const kept = wanted.filter((clause) => !isTakenBack(clause, clauses.slice(clauses.indexOf(clause) + 1)));
  if (kept.length === 0 && wanted.length > 0) return { kind: 'reply', topic: 'negated' };

  const requestsOf = (clause: Clause): Request[] => {
    const earlier = clauses.slice(
      0,
      Math.max(
        0,
        clauses.findIndex(
          (each) => each.sentence === clause.sentence && each.joint === clause.joint && each.chance === clause.chance,
        ),
      ),
    );
    return changesIn(clause).map((request) => withReferent(request, clause, earlier));
  };
  const held = heldBack(kept, requestsOf, today, known);
  if (held) return held;
  const asked = kept.filter(({ meaning }) => meaning !== 'remind');
  if (asked.some((clause) => requestsOf(clause).length === 0))
    return { kind: 'reply', topic: 'unsupported', meaning: 'unsupported' };

  // "My gas bill is due, pay it" asks for one thing.
  const isContext = (clause: Clause): boolean =>
    clause.meaning === 'bills-due' && asked.length > 0 && !has(clause.tokens, banking.ASKING);
  const readings = sure.map((clause) =>
    asked.includes(clause)
      ? { requests: requestsOf(clause) }
      : looks(clause.meaning) && !isContext(clause)
        ? readEnquiry(clause.tokens, clause.meaning, today)
        : { requests: [] },
  );
  const all = readings.flatMap(({ requests }) => requests.map(given));
  const requests = all.filter((request, at) => !isDeepStrictEqual(request, all[at - 1]));
  if (requests.length === 0) return withoutRequests(clauses, today);
  const unread = clauses
    .filter(({ meaning, isSure }) => asksSomething(meaning) && !(isSure && (changes(meaning) || looks(meaning))))
    .map((clause) => clause.text);
  const toLastPayee =
    asked.some((clause) => has(clause.tokens, banking.PRONOUN_PERSON) && clauses.length === 1) &&
    requests[0]?.type === 'TRANSFER' &&
    requests[0].payee === undefined;
  return {
    kind: 'requests',
    requests,
    ...((unread.length > 0 || readings.some((reading) => 'unsure' in reading && reading.unsure)) && { unsure: true }),
    ...(unread.length > 0 && { unread }),
    ...(toLastPayee && { toLastPayee }),
  };
}

/** The plan's talk knows its own sentences, some of which hold a payment's words. */
function withPlan(read: Understanding, text: string, today: string): Understanding {
  const isOrder = (words: string): Request | undefined =>
    readPlanAsk(wordsOf(words))?.kind === 'carry-out' ? { type: 'PLAN' } : undefined;
  const schedule = readDraft(text, { today, remindOnly: read.kind === 'reply' && read.meaning === 'remind' }, isOrder);
  if (schedule) return { kind: 'reply', topic: 'recurring', nearest: 'PLAN', schedule };
  const words = wordsOf(text);
  const ask = readPlanAsk(words);
  if (!ask || (read.kind === 'reply' && (read.topic === 'fraud' || read.schedule))) return read;
  const others = read.kind === 'requests' ? read.requests.filter(({ type }) => type !== 'PLAN') : [];
  const acts = others.some(({ type }) => !/^(?:BALANCE|TRANSACTIONS|BILLS_DUE|SPENDING|ERRAND)$/.test(type));
  if (read.kind !== 'requests' || !(acts || read.requests.length > 1) || outranksPayment(ask, words))
    return { kind: 'requests', requests: [{ type: 'PLAN' }] };
  // Beside a payment, a wish to carry out the plan still gets its answer.
  return ask.kind === 'preview' ? { ...read, requests: [...others, { type: 'PLAN' }] } : read;
}

/** A value that is absent or open to two readings is left out, for the assistant to ask about. */
export function understand(text: string, today = localDate(new Date()), known: Known = {}): Understanding {
  if (text.length > MAX_MESSAGE_LENGTH) return { kind: 'reply', topic: 'unknown' };
  return withPlan(readMessage(text, today, known), text, today);
}
