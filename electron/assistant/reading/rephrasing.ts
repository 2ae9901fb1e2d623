// Puts a request that is worded in a roundabout way into the order that the rules read: verb, then the rest.
import { readAmount } from './amounts.ts';
import { readBill } from './bills.ts';
import { endOfName, findNames } from './names.ts';
import {
  consistsOf,
  findAll,
  has,
  matchAt,
  phrases,
  skip,
  startsAt,
  type Token,
  type Tokens,
  without,
} from './phrases.ts';
import { afterDeterminers, takeSource } from './qualifiers.ts';
import { isPause, tokenize } from './tokens.ts';
import { verbOf } from './verbs.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';
import { OTHER_CURRENCY, VAGUE_AFTER } from './vocabulary/numbers.ts';

const TAKE = phrases('take|withdraw|pull|grab|remove|debit|deduct');
const AND_MOVE_IT = phrases('and|then then? put|send|move|transfer|deposit|add|place|give|stick it|that|them?');
const I_OWE = phrases('i|we owe');
const SETTLE_IT = phrases('pay|send|transfer|settle|clear|return it|that|him|her|them');
const TO_THEM = phrases('to|back|him|her|them|it|off');
/** These move money only when one of the user's accounts is where it goes. */
const FILL = phrases(
  'add|throw|stash|park|drop|stick|sweep|place|toss|get|take|swap|relocate|allocate|apply|pull|bring',
);
/** These mean paying only when it is a bill that they are done to. */
const SEE_TO = phrases('cover|handle, deal with, sort out, knock out');
const PUT_THROUGH = phrases('put|run|push a|the|my payment through');
const THERE_IS = phrases('i|we have|got, ive got, i have got, theres, there is');
const TO_BE_PAID = phrases(
  'that i|we need|want|have to pay, i|we need|want|have to pay, to pay, to be paid, that needs paying, that needs to be paid',
);
const TOP_UP = phrases('topup, top up');
const CREDIT = phrases('credit #|₹|rs|inr|rupees');
const BEFORE_I = phrases('before i|we');
/** "By gold" is a slip for "buy gold". */
const FOR_BUY = phrases('by|spend');
const THE_OTHER = phrases('other|another one? $');
const ENDING = phrases('please|thanks|currently, thank you, right now, for me');
const INSIDE = phrases('in');
const GO = phrases('go');
const ONE_BILL = phrases('bill');
const NO = phrases('no|not');
const DO_IT = phrases('it|do|off');
const TALK = [
  grammar.CLAUSE_WORD,
  grammar.NEGATION,
  banking.SHOW,
  banking.OWING,
  grammar.PAST_VERB,
  banking.OTHER_VERB,
];

function withVerb(verb: string, tokens: Tokens): Token[] {
  return [...tokenize(verb), ...tokens.map((token, at) => (at === 0 ? { ...token, before: ' ' } : token))];
}

function startOf(tokens: Tokens): number {
  return skip(tokens, 0, grammar.FILLER, grammar.LEAD_IN);
}

/** "To Meena, send 450" has its comma inside the request. */
function withoutFrontingComma(tokens: Tokens): Tokens {
  const start = skip(tokens, 0, grammar.FILLER);
  const end = startsAt(tokens, start, banking.TO) ? endOfName(tokens, afterDeterminers(tokens, start + 1)) : -1;
  return tokens[end]?.text === ',' ? tokens.toSpliced(end, 1) : tokens;
}

/** One request in two clauses: "take 500 from savings and send it to Priya", "I owe Neha 640, pay her". */
export function asOneClause(message: Tokens): Tokens {
  const tokens = withoutFrontingComma(message);
  const start = startOf(tokens);
  const [move] = startsAt(tokens, start, TAKE) ? findAll(tokens, AND_MOVE_IT) : [];
  const taken = move ? tokens.slice(start + 1, move.from) : [];
  if (move && (readAmount(taken, false).figures.length > 0 || has(taken, banking.CASH)) && !verbOf(taken)) {
    return withVerb('move', [...taken, ...tokens.slice(move.to)]);
  }
  const owed = matchAt(tokens, start, I_OWE);
  const [settle] = owed === undefined ? [] : findAll(tokens, SETTLE_IT);
  if (!settle || !consistsOf(tokens.slice(settle.to), TO_THEM, grammar.FILLER)) return tokens;
  const debt = tokens.slice(owed, settle.from);
  const pause = debt.findIndex((token, at) => isPause(token) || startsAt(debt, at, grammar.CONNECTOR));
  const isAsked = pause >= 0 && consistsOf(debt.slice(pause), grammar.FILLER, grammar.LEAD_IN, grammar.CONNECTOR);
  return isAsked ? withVerb('pay', debt.slice(0, pause)) : tokens;
}

/** Drops the "before I pay the card" of "show my balance before I pay the card". */
export function withoutAside(tokens: Tokens): Tokens {
  const [aside] = findAll(tokens, BEFORE_I);
  if (!aside) return tokens;
  const resumes = [grammar.MODAL_YOU, grammar.COURTESY, banking.ASKING];
  const end = tokens.findIndex(
    (token, at) => at > aside.to && (isPause(token) || resumes.some((list) => startsAt(tokens, at, list))),
  );
  // With nothing to show where it ends, an opening aside takes the whole message: "before I forget pay Jio".
  const opens = aside.from <= startOf(tokens);
  const to = end >= 0 ? end : opens ? aside.to + 1 : tokens.length;
  return opens && end < 0 && verbOf(tokens.slice(0, to))
    ? tokens
    : [...tokens.slice(0, aside.from), ...tokens.slice(to)];
}

/** Drops closing punctuation and politeness, so that a phrase that must end a question can. */
export function withoutEnding(tokens: Tokens): Tokens {
  const rest = without(tokens, findAll(tokens, ENDING));
  return tokens.slice(0, rest.findLastIndex(({ kind }) => kind !== 'mark' && kind !== 'gap') + 1);
}

/** "I need my gas bill paid". */
function fromWish(tokens: Tokens): Tokens | undefined {
  const start = skip(tokens, 0, grammar.FILLER, grammar.MODAL_YOU);
  const helped = matchAt(tokens, startOf(tokens), banking.GETTING);
  const wanted = helped ?? matchAt(tokens, start, banking.WANTED);
  const isBill = has(tokens, banking.BILL) || has(tokens, banking.PAYMENT);
  const endings =
    wanted === undefined ? [banking.NEEDS_DOING] : [banking.WANTED_DONE, ...(isBill ? [banking.SEEN_TO] : [])];
  const [done] = endings.flatMap((list) => findAll(tokens, list));
  const subject = done ? tokens.slice(wanted ?? start, done.from) : [];
  if (!done || subject.length === 0 || has(subject, grammar.CLAUSE_WORD) || has(subject, grammar.NEGATION)) {
    return undefined;
  }
  const ending = tokens.slice(done.from, done.to);
  const pays = has(ending, banking.PAID) || has(ending, banking.SEEN_TO);
  // "I want 50 dollars to go to savings", but not "I want my order to go".
  if (has(ending, GO) && !readAmount(subject, false).figures.some(({ marked }) => marked)) return undefined;
  return withVerb(pays ? 'pay' : 'transfer', [...subject, ...tokens.slice(done.to)]);
}

/** "I have a gas bill to pay", "cover my phone bill". */
function fromBill(tokens: Tokens): Tokens | undefined {
  const start = startOf(tokens);
  const through = matchAt(tokens, start, PUT_THROUGH);
  if (through !== undefined) return withVerb('pay', tokens.slice(through));
  const seeTo = matchAt(tokens, start, SEE_TO);
  const [object] = findAll(tokens, banking.BILL_ONLY).filter(({ to }) => endOfName(tokens, to) === to);
  if (seeTo !== undefined && object && !has(tokens.slice(seeTo, object.from), grammar.PREPOSITION))
    return withVerb('pay', tokens.slice(seeTo));
  const from = matchAt(tokens, skip(tokens, 0, grammar.FILLER), THERE_IS);
  const [owed] = from === undefined ? [] : findAll(tokens, TO_BE_PAID);
  const bill = owed ? tokens.slice(from, owed.from) : [];
  const isPlain = has(bill, ONE_BILL) && !has(bill, grammar.CLAUSE_WORD) && !has(bill, NO);
  return owed && isPlain && !tokens.some(({ text }) => text === '?')
    ? withVerb('pay', [...bill, ...tokens.slice(owed.to)])
    : undefined;
}

function isAccountAt(tokens: Tokens, at: number): boolean {
  const name = tokens.slice(afterDeterminers(tokens, at)).slice(0, 3);
  const [preposition] = findAll(name, grammar.PREPOSITION);
  return [banking.OWN_ACCOUNT, banking.ACCOUNT, banking.CARD, THE_OTHER].some((list) =>
    has(name.slice(0, preposition?.from), list),
  );
}

/** "Top up my savings", "credit 500 to Priya", "spend 500 on gold". */
function fromOtherVerb(tokens: Tokens): Tokens | undefined {
  const start = startOf(tokens);
  const rest = tokens.slice(start + 1);
  if (has(rest, grammar.CLAUSE_WORD)) return undefined;
  const hasFigure = readAmount(rest, true).figures.length > 0;
  if (startsAt(tokens, start, FOR_BUY) && has(rest, banking.GOLD) && hasFigure && !verbOf(rest))
    return withVerb('buy', rest);
  if (startsAt(tokens, start, CREDIT) && has(rest, banking.TO)) return withVerb('transfer', rest);
  const topUp = matchAt(tokens, start, TOP_UP);
  const afterTopUp = topUp === undefined ? -1 : afterDeterminers(tokens, topUp);
  if (startsAt(tokens, afterTopUp, banking.OWN_ACCOUNT)) return withVerb('transfer to', tokens.slice(topUp));
  return undefined;
}

/** A sum and the account that it goes to need no verb of their own: "add 500 to my savings", "$100 from checking to savings". */
function fromAccounts(tokens: Tokens): Tokens | undefined {
  const start = startOf(tokens);
  const hasVerb = startsAt(tokens, start, FILL);
  const rest = tokens.slice(hasVerb ? start + 1 : start);
  if (verbOf(tokens) || has(rest, banking.PAYEE) || has(rest, banking.GOLD)) return undefined;
  const leads = [...findAll(rest, banking.TO), ...(hasVerb ? findAll(rest, INSIDE) : [])];
  const [into] = leads.filter(({ to }) => isAccountAt(rest, to));
  const { figures, rest: object } = readAmount(takeSource(rest.slice(0, into?.from)).rest, false);
  // "5000 from Rahul to my account" is money coming in.
  if (has(rest, banking.FROM) && !findAll(rest, banking.FROM).some(({ to }) => isAccountAt(rest, to))) return undefined;
  const isMoney = (figures.length > 0 || has(object, banking.CASH)) && findNames(object).length === 0;
  return into && isMoney && !TALK.some((list) => has(rest, list)) && !has(object, grammar.FRAMING)
    ? withVerb('transfer', rest)
    : undefined;
}

/** "Rahul 500 send", "to Meena, send 450". */
function fromLateVerb(tokens: Tokens): Tokens | undefined {
  const verb = verbOf(tokens);
  const start = startOf(tokens);
  if (!verb || verb.from <= start) return undefined;
  const [opening, rest] = [tokens.slice(start, verb.from), tokens.slice(verb.to)];
  const bare = without(opening, [...findAll(opening, grammar.LEAD_IN), ...findAll(opening, grammar.FILLER)]);
  if (TALK.some((list) => has(bare, list)) || has(bare, grammar.REPORTED) || findNames(bare).length !== 1)
    return undefined;
  const isLast = consistsOf(rest, DO_IT, grammar.FILLER) && readAmount(opening, true).figures.length === 1;
  const isFronted = startsAt(tokens, start, banking.TO) && findNames(rest).length === 0;
  if ((!isLast && !isFronted) || has(bare.slice(-1), grammar.FRAMING)) return undefined;
  const words = bare.filter((token) => !isPause(token));
  return [...tokens.slice(verb.from, verb.to), ...(isLast ? words : [...words, ...rest])];
}

/** "Adani Power 500", "₹300 to Kiran". */
function fromNoVerb(tokens: Tokens): Tokens | undefined {
  if (verbOf(tokens)) return undefined;
  const { figures, rest } = readAmount(takeSource(tokens).rest, has(tokens, banking.GOLD));
  const bare = without(rest, findAll(rest, grammar.FILLER));
  const [[figure, another], [name, ...others]] = [figures, findNames(bare)];
  if (!figure || another || !name || others.length > 0 || TALK.some((list) => has(bare, list))) return undefined;
  const { match } = readBill(bare);
  const isBill = match === 'known' || (match !== undefined && has(bare, banking.BILL_ONLY));
  const isPerson =
    /^\p{Lu}\p{Ll}/u.test(tokens[name.from]?.text ?? '') || startsAt(tokens, name.from, banking.RELATION);
  const toSomeone =
    figure.from === skip(tokens, 0, grammar.FILLER, grammar.MODAL_YOU) &&
    (figure.marked || isPerson) &&
    startsAt(tokens, figure.to, banking.TO);
  // "20 dollars to pesos" asks for a sum.
  const isOtherwise = has(bare, banking.OTHER_TOPIC) || has(bare, VAGUE_AFTER) || has(bare, OTHER_CURRENCY);
  return isBill || (toSomeone && !isOtherwise) ? withVerb('pay', tokens) : undefined;
}

export function asCommand(tokens: Tokens): Tokens {
  return (
    fromWish(tokens) ??
    fromBill(tokens) ??
    fromOtherVerb(tokens) ??
    fromAccounts(tokens) ??
    fromLateVerb(tokens) ??
    fromNoVerb(tokens) ??
    tokens
  );
}
