// Reads one message: the classifier says what each clause means, and exact code reads its values.
import { isDeepStrictEqual } from 'node:util';
import { MAX_MESSAGE_LENGTH } from '../../../shared/app/conversation.ts';
import { localDate } from '../../../shared/dates.ts';
import { minor } from '../../../shared/money.ts';
import type { Query } from '../../../shared/books/questions.ts';
import { LOOK_UP_TYPES, type Request } from '../../../shared/tasks/requests.ts';
import { changesIn, withExceptions, withReferent } from './asking.ts';
import { doubted, isTakenBack } from './doubts.ts';
import { readAgain, readSameFor, type FollowUpAsked } from './follow-ups.ts';
import { asksSomething, changes, followsOn, isOfWorkflow, isUrgent, looks, marks } from './meanings.ts';
import { consistsOf, findAll, has, without, type Tokens } from './phrases.ts';
import { outranksPayment, type PlanAsk, readPlanAsk } from './plan/asks.ts';
import { wordsOf } from './plan/figures.ts';
import { costIn, readFigures } from './plan/scenarios.ts';
import { withQuestion } from './questions/claims.ts';
import { replyFor, type Reply } from './replies.ts';
import { readDraft } from './schedules/draft.ts';
import { takeSplit, withSplit } from './schedules/split.ts';
import { readClauses, type Clause, type KnownWords } from './sentences.ts';
import { tokenize } from './tokens.ts';
import type { Understanding } from './understanding.ts';
import { withUpi } from './upi.ts';
import { readBill } from './values/bills.ts';
import { billerIn, readEnquiry } from './values/enquiries.ts';
import { isPutOff } from './values/errands.ts';
import { takeLabelledNote } from './values/qualifiers.ts';
import { readSought } from './values/sought.ts';
import { given } from './values/requests.ts';
import { isConditional, isForLater, namesDeadline, withoutCondition, withoutRepeating } from './values/stance.ts';
import { readWorkflowRequest } from './values/workflow-request.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';
import { takeKept, underCondition } from './values/due-bills.ts';

/** Beside another day, this refuses nothing. */
const NOT_TODAY = /,? (?:but |lekin |लेकिन )?(?:not (?:today|now)|(?:aaj|abhi) nahi+n?|(?:आज|अभी) नहीं)(?=[,.!।]|$)/iu;
/** "That seems fair" is too short to turn the talk to another bill. */
const MAX_ASIDE = 5;
const MARKS = { 'mark-paid': 'paid', 'mark-autopay': 'autopay', unmark: 'none' } as const;

/** A clause that asks for a change, and the clauses around it. */
interface Asked {
  clause: Clause;
  earlier: Clause[];
  later: Clause[];
}

function requestsOf({ clause, earlier, later }: Asked): Request[] {
  return changesIn(clause).map((request) =>
    given(withExceptions(withReferent(request, clause, earlier), [...earlier, ...later])),
  );
}

function isLater({ meaning, tokens }: Clause): boolean {
  return meaning === 'errand'
    ? isPutOff(has(tokens, banking.ENDING) ? withoutRepeating(tokens) : tokens)
    : meaning !== 'change-detail' && meaning !== 'add-payee' && isForLater(takeLabelledNote(tokens).rest);
}

function hangsOnSomething({ tokens }: Clause): boolean {
  return isConditional(takeLabelledNote(tokens).rest);
}

/** The condition may be what names the bill: "if Airtel is under 1,000, pay". */
function unconditionally({ clause, earlier, later }: Asked): Request[] {
  const plain = { ...clause, tokens: withoutCondition(clause.tokens) };
  return requestsOf({ clause: plain, earlier: clause.meaning === 'pay-bill' ? [...earlier, clause] : earlier, later });
}

/** A change that is for later, or hangs on a condition, holds back every change in the message. */
function heldBack(all: Asked[], today: string, { names }: KnownWords): Reply | undefined {
  const [first, another] = all;
  if (!first) return undefined;
  const remindOnly = first.clause.meaning === 'remind';
  const withoutTime = (text: string): Request | undefined => {
    const meaning = remindOnly ? 'pay-bill' : first.clause.meaning;
    const clause = { ...first.clause, meaning, text, tokens: withoutRepeating(tokenize(text, names)) };
    const [request, other] = requestsOf({ ...first, clause });
    // Only a taught errand can be scheduled, and none is known here.
    return other || request?.type === 'ERRAND' || hangsOnSomething(clause) || isLater(clause) ? undefined : request;
  };
  const isNow = !remindOnly && namesDeadline(first.clause.tokens) && !isLater(first.clause);
  const schedule = another || isNow ? undefined : readDraft(first.clause.text, { today, remindOnly }, withoutTime);
  if (schedule) return { kind: 'reply', topic: 'recurring', nearest: schedule.request.type, schedule };
  if (remindOnly) return undefined;
  const nearest = requestsOf(first).find(({ type }) => type !== 'ERRAND')?.type;
  if (all.some(({ clause }) => hangsOnSomething(clause)))
    return given<Reply>({ kind: 'reply', topic: 'unsupported', nearest, onCondition: all.flatMap(unconditionally) });
  return all.some(({ clause }) => isLater(clause))
    ? given<Reply>({ kind: 'reply', topic: 'recurring', nearest })
    : undefined;
}

function followUpIn({ meaning, tokens }: Clause, today: string): FollowUpAsked | undefined {
  if (meaning === 'other-one' || meaning === 'carry-on') return { asks: meaning === 'carry-on' ? meaning : 'other' };
  if (meaning === 'same-for') return readSameFor(tokens, today);
  return meaning === 'again' && !isForLater(tokens) && !isConditional(tokens) ? readAgain(tokens) : undefined;
}

function withoutRequests(clauses: Clause[], today: string): Understanding {
  const sure = clauses.filter(({ isSure }) => isSure);
  for (const { meaning, tokens } of sure) {
    const payee = marks(meaning) ? readBill(without(tokens, findAll(tokens, banking.MARKING))).payee : undefined;
    if (marks(meaning) && payee) return { kind: 'bill-mark', payee, mark: MARKS[meaning] };
  }
  const saysMore = clauses.some(({ meaning }) => asksSomething(meaning) || meaning === 'do-not');
  const last = saysMore ? undefined : sure.findLast(({ meaning }) => followsOn(meaning) && meaning !== 'yes');
  if (last?.meaning === 'stop') return { kind: 'stop' };
  const followUp = last && followUpIn(last, today);
  return followUp ? { kind: 'follow-up', ...followUp } : replyFor(clauses);
}

/** "Rahul says that he sent 2,000. Has it come?" */
function withWhatCame({ meaning, tokens }: Clause, previous: Clause | undefined, today: string): Tokens {
  const isBare = meaning === 'money-arrived' && Object.keys(readSought(tokens, 'arrived', today)).length === 1;
  return isBare && previous && !asksSomething(previous.meaning) ? [...previous.tokens, ...tokens] : tokens;
}

function readMessage(text: string, today: string, known: KnownWords): Understanding {
  const forLater = text.replace(NOT_TODAY, '');
  const words = forLater !== text && isForLater(tokenize(forLater)) ? forLater : text;
  const clauses = readClauses(words, known).map(doubted);
  if (clauses.some(({ meaning, isSure }) => isSure && isUrgent(meaning))) return replyFor(clauses);
  const wanted = clauses.flatMap((clause, at) =>
    clause.isSure && (changes(clause.meaning) || clause.meaning === 'remind')
      ? [{ clause, earlier: clauses.slice(0, at), later: clauses.slice(at + 1) }]
      : [],
  );
  const kept = wanted.filter(({ clause, later }) => !isTakenBack(clause, later));
  if (kept.length === 0 && wanted.length > 0) return { kind: 'reply', topic: 'negated', meaning: 'do-not' };
  const [alone] = kept.length === 1 && clauses.length === 1 ? kept : [];
  const [plain] = alone && hangsOnSomething(alone.clause) && !isLater(alone.clause) ? unconditionally(alone) : [];
  const limited = plain && alone && underCondition(plain, alone.clause.tokens);
  if (limited) return { kind: 'requests', requests: [given(limited)] };
  const held = heldBack(kept, today, known);
  if (held) return held;
  if (clauses.some((clause) => clause.meaning === 'sync' && isLater(clause)))
    return { kind: 'reply', topic: 'recurring' };
  const changing = kept.filter(({ clause }) => clause.meaning !== 'remind');
  const asked = new Map(changing.map((each) => [each.clause, requestsOf(each)]));
  if (asked.values().some(({ length }) => length === 0))
    return { kind: 'reply', topic: 'unsupported', meaning: 'unsupported' };

  const readings = clauses.map((clause, at): { requests: Request[]; unsure?: boolean } => {
    const { meaning, isSure, tokens } = clause;
    if (isSure && looks(meaning) && isOfWorkflow(meaning)) return { requests: [readWorkflowRequest(tokens, meaning)] };
    // "My gas bill is due, pay it" asks for one thing.
    const isContext = meaning === 'bills-due' && asked.size > 0 && !has(tokens, banking.ASKING);
    return isSure && looks(meaning) && !isContext
      ? readEnquiry(withWhatCame(clause, clauses[at - 1], today), clause, today)
      : { requests: asked.get(clause) ?? [] };
  });
  const all = readings.flatMap(({ requests }) => requests.map(given));
  // A bill's pasted text says in several sentences that it is due.
  const repeats = (request: Request, previous: Request | undefined): boolean =>
    isDeepStrictEqual(request, previous) ||
    (previous?.sought?.asks === 'arrived' && isDeepStrictEqual(request.sought, { asks: 'arrived' })) ||
    (request.type === 'BILLS_DUE' && previous?.type === 'BILLS_DUE' && !request.payee);
  const requests = all.filter((request, at) => !repeats(request, all[at - 1]));
  const [first] = requests;
  if (!first) return withoutRequests(clauses, today);
  const unread = clauses.filter(
    ({ meaning, isSure, tokens }) =>
      !(first.keepMinor !== undefined && takeKept(tokens).keepMinor !== undefined) &&
      asksSomething(meaning) &&
      meaning !== 'mark-paid' &&
      !(isSure && (changes(meaning) || looks(meaning))),
  );
  const lacksPayee = first.payee === undefined && first.accountNumber === undefined && !first.dueBy;
  const said = changing[0]?.clause.tokens ?? [];
  // Hindi leaves "it" out: "bhar do".
  const pointsBack =
    first.type === 'TRANSFER'
      ? has(said, banking.PRONOUN_PERSON)
      : first.type === 'BILL_PAY' &&
        (has(said, banking.PAY_IT) || consistsOf(said, banking.PAY, grammar.FILLER, grammar.LEAD_IN));
  // Any other clause may be about the person who is meant. Had it named a bill, that would be the payee by now.
  const isAlone = changing[0]?.earlier.every(
    ({ meaning, tokens }) =>
      followsOn(meaning) ||
      /greeting|thanks/.test(meaning) ||
      (first.type === 'BILL_PAY' && tokens.length <= MAX_ASIDE && !billerIn(tokens)),
  );
  return given<Understanding>({
    kind: 'requests',
    requests,
    unsure: unread.length > 0 || readings.some(({ unsure }) => unsure) || undefined,
    unread: unread.length > 0 ? unread.map((clause) => clause.text) : undefined,
    toLastPayee: (lacksPayee && isAlone && pointsBack) || undefined,
  });
}

/** The books can answer whether something is affordable, where there is no plan to. */
function costAsked(ask: PlanAsk, words: Tokens, today: string): Request | undefined {
  if (ask.kind !== 'what-if' || (ask.of !== 'purchase' && ask.of !== 'expense')) return undefined;
  const { sum, rival, isMonthly } = costIn(words, readFigures(words, today));
  const paise = Math.round((sum?.hundredths ?? 0) / (sum?.per === 'year' ? 12 : 1));
  const amountMinor = paise > 0 && !rival ? minor(paise) : undefined;
  const per = isMonthly || (!sum && ask.of === 'expense') ? 'month' : undefined;
  return { type: 'SPENDING', query: given<Query>({ asks: 'afford', amountMinor, per }) };
}

/** The plan's talk knows its own sentences, some of which hold a payment's words. */
function withPlan(read: Understanding, text: string, today: string): Understanding {
  const isOrder = (words: string): Request | undefined =>
    readPlanAsk(wordsOf(words))?.kind === 'carry-out' ? { type: 'PLAN' } : undefined;
  const schedule = readDraft(text, { today, remindOnly: read.kind === 'reply' && read.meaning === 'remind' }, isOrder);
  if (schedule) return { kind: 'reply', topic: 'recurring', nearest: 'PLAN', schedule };
  const words = wordsOf(text);
  const ask = readPlanAsk(words);
  const isSupposed = ask?.kind === 'what-if' && outranksPayment(ask, words);
  if (!ask || (read.kind === 'reply' && (read.topic === 'fraud' || (read.schedule && !isSupposed)))) return read;
  // "Change the rent to 27000" may be about a schedule as well.
  if (ask.kind === 'figures' && read.kind === 'reply' && read.meaning === 'change-schedule' && !has(words, banking.MY))
    return { kind: 'reply', topic: 'unknown', offered: { clause: text, readings: ['change-schedule', 'plan'] } };
  const others = read.kind === 'requests' ? read.requests.filter(({ type }) => type !== 'PLAN') : [];
  // An address or an account's name may hold any word, as “12 MG Rd” holds a recurring deposit.
  if (ask.kind === 'figures' && others.some(({ field, accountNumber }) => field ?? accountNumber)) return read;
  const acts = others.some(({ type }) => type === 'SYNC' || (type !== 'ERRAND' && !LOOK_UP_TYPES.includes(type)));
  if (read.kind !== 'requests' || !(acts || read.requests.length > 1) || outranksPayment(ask, words))
    return { kind: 'requests', requests: [costAsked(ask, words, today) ?? { type: 'PLAN' }] };
  // Beside a payment, a wish to carry out the plan still gets its answer.
  return ask.kind === 'preview' ? { ...read, requests: [...others, { type: 'PLAN' }] } : read;
}

/**
 * "Is my bill due? How much?" The first answer gives the sum anyway, and the second sentence by itself would be read as
 * asking for a balance. It follows look-ups at the bank as well as questions for the books, so it is dropped first.
 */
const CLOSING_HOW_MUCH = /\? *(?:and |if so,? )?(?:how much|kitna)(?: was it| tha| hai)?[?.]*$/i;

/** A value that is absent or open to two readings is left out, for the assistant to ask about. */
export function understand(text: string, today = localDate(new Date()), known: KnownWords = {}): Understanding {
  if (text.length > MAX_MESSAGE_LENGTH) return { kind: 'reply', topic: 'unknown' };
  return withUpi(text.replace(CLOSING_HOW_MUCH, '?'), (words) => readWithParts(words, today, known));
}

function readWithParts(text: string, today: string, known: KnownWords): Understanding {
  const parts = takeSplit(text);
  const whole = parts && readMessage(parts.words, today, known);
  if (whole?.kind === 'requests' || (whole?.kind === 'reply' && whole.topic === 'recurring')) {
    // Neither part is paid unless both were understood.
    const schedule = parts && whole.kind === 'reply' && whole.schedule ? withSplit(whole.schedule, parts) : undefined;
    return given<Reply>({ kind: 'reply', topic: 'recurring', nearest: schedule?.request.type, schedule });
  }
  return withQuestion(withPlan(readMessage(text, today, known), text, today), text, today);
}
