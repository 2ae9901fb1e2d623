// Cuts a message into the parts that each mean one thing, so that background neither blocks a request nor lends it values.
import { billerNamed, kindNamed } from '../../../shared/banks/billers.ts';
import { isInHindi } from './hindi/glossing.ts';
import { asksSomething, changes, followsOn, judge, looks, pays, type Judgement, type Meaning } from './meanings.ts';
import { consistsOf, findAll, has, skip, startsAt, typed, type Tokens } from './phrases.ts';
import { tokenize, tokensAsTyped } from './tokens.ts';
import { tidied } from './typing.ts';
import { takeKept } from './values/due-bills.ts';
import { splitItems } from './values/lists.ts';
import { takeSource } from './values/qualifiers.ts';
import { isConditional } from './values/stance.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';

export interface Clause extends Judgement {
  text: string;
  tokens: Tokens;
  /** Which sentence of the message it is in. */
  sentence: number;
  /** The words that joined it to the clause before, within a sentence. */
  joint: string;
  /** The user has said what it means. */
  isChosen: boolean;
}

export interface KnownWords {
  /** The names of those whom the user has paid. */
  names?: readonly string[];
  /** What the user once said that these words mean. */
  chosen?: (clause: string) => Meaning | undefined;
}

/** More than any message that is typed. Past it, the rest of a sentence is one clause. */
const MAX_CUTS = 12;
/** A piece of a sentence is easily taken for something that it is not. */
const SURE_OF_A_PART = 0.7;
const CERTAIN = 0.95;
const SENTENCE_END = /(?<=[!?।;])\s+|\s*[\r\n]+\s*|(?<=\.)\s+|\.{2,}/gu;
const JOINING = String.raw`and|then|also|but|so(?! r[us])|plus|aur|phir|fir|lekin|isliye|karke|और|फिर|लेकिन|इसलिए|करके|तो फिर`;
/** "Pay Jio 299 send Priya 500" has nothing between its requests. */
const RUN_ON = String.raw`(?<=\d(?:k)?) (?=(?:pay|send|transfer|buy|sell|recharge) .*\d)| (?=(?:please|pls|plz|kindly) \p{L}+ )`;
const REASON = String.raw`,? (?:because|since|so that|kyunki|क्योंकि) |, as `;
const IS_REASON = new RegExp(REASON, 'iu');
const JOINT = new RegExp(
  String.raw`(${REASON}|,(?: |(?!\d))(?:(?:${JOINING}) )*| (?:(?:${JOINING}) )+|${RUN_ON})`,
  'iu',
);

function sentencesOf(message: string): string[] {
  const sentences: string[] = [];
  for (const piece of tidied(message)
    .split(SENTENCE_END)
    .filter((each) => /[\p{L}\d]/u.test(each))) {
    const last = sentences.at(-1) ?? '';
    const word = /(\p{L}+)\.$/u.exec(last)?.[1] ?? '';
    const isShort = grammar.ABBREVIATION.test(word.toLowerCase()) || /^(?:[B-Z][^aeiouy\P{Ll}]{1,2}|रु|डॉ)$/u.test(word);
    // "500 rs." may end a sentence, where "Rs. 500" does not.
    const goesOn = isShort && !(/\d ?rs\.$/i.test(last) && /^\p{Lu}/u.test(piece));
    if (goesOn) sentences.splice(-1, 1, `${last} ${piece}`);
    else sentences.push(piece.replace(/^[-•*;]\s*/, ''));
  }
  return sentences;
}

/** Whether it is a request, a refusal or a change of mind by itself. With no verb, it may be one item of a list. */
function standsAlone({ meaning, chance, isSure, tokens }: Clause): boolean {
  const start = skip(tokens, 0, grammar.FILLER);
  if (tokens.length > 1 && tokens.some(({ glossed, word }) => glossed && word === 'leave')) return true;
  if (!isSure || [banking.NOT_AN_OPENER, banking.NOTE, grammar.CONDITION].some((list) => startsAt(tokens, start, list)))
    return false;
  // "Not Jio" only qualifies, where "not now" takes back.
  if (meaning === 'do-not' || meaning === 'stop')
    return (
      chance >= SURE_OF_A_PART &&
      (!startsAt(tokens, 0, grammar.EXCLUSION) || consistsOf(tokens.slice(1), grammar.FILLER))
    );
  if (pays(meaning)) return has(tokens, banking.ACTION) && (tokens.length > 1 || !isInHindi(tokens));
  const isClause = meaning !== 'bills-due' || has(tokens, banking.SHOW) || has(tokens, banking.OWING);
  return asksSomething(meaning) && chance >= SURE_OF_A_PART && isClause && (tokens.length > 1 || !changes(meaning));
}

function givesDetails(tokens: Tokens): boolean {
  return tokens.some(({ kind, word }) => kind === 'handle' || /\d{6}/.test(word));
}

/** It tells of something, in words that the request beside it does not need. */
function onlyTells({ meaning, isSure, tokens }: Clause): boolean {
  const isRemark =
    meaning === 'mark-paid' || !(asksSomething(meaning) || followsOn(meaning) || /greeting|thanks/.test(meaning));
  const isPast = has(tokens, grammar.PAST_VERB) && has(tokens, grammar.REMARK) && !changes(meaning);
  return ((isRemark && isSure) || isPast) && tokens.length > 2 && !givesDetails(tokens) && !has(tokens, banking.NOTE);
}

/** A payee's details and a new number are given over several clauses. */
function fillsForm({ meaning, isSure }: Clause): boolean {
  return isSure && (meaning === 'add-payee' || meaning === 'change-detail');
}

/** A change that is asked for in so many words. "The water bill came, it is 640" may look like one, and is not. */
function isOrder({ meaning, isSure, tokens }: Clause): boolean {
  const opening = skip(tokens, 0, grammar.FILLER);
  const isAsked =
    has(tokens, grammar.LEAD_IN) || has(tokens, banking.ACTION) || !startsAt(tokens, opening, grammar.SUBJECT);
  return isSure && changes(meaning) && isAsked;
}

/** "Pay it from savings" and "pay it back over two years" are no second payment. */
function paysIt({ meaning, tokens }: Clause): boolean {
  return pays(meaning) && has(tokens, banking.PAY_IT);
}

/** Hindi's verb comes last, so "gas, paani aur Jio ke bill bhar do" opens with names that look like a remark. */
function opensListOfBills(left: Clause, right: Clause): boolean {
  const paysBills = ['pay-bill', 'pay-card', 'pay-all-bills'].includes(right.meaning);
  if (!paysBills || !isInHindi(tokensAsTyped(right.text))) return false;
  const name = (splitItems(left.tokens).at(-1) ?? []).map(({ word }) => word).join(' ');
  return kindNamed(name) !== undefined || billerNamed(name) !== undefined;
}

function endsBefore(left: Clause, right: Clause, whole: Clause): boolean {
  if (opensListOfBills(left, right)) return false;
  if (isConditional(left.tokens) && !changes(left.meaning)) return false;
  if (fillsForm(whole)) return left.meaning === whole.meaning && right.meaning !== whole.meaning && standsAlone(right);
  if (isOrder(left) && paysIt(right)) return false;
  if (left.meaning === 'pay-all-bills' && takeKept(right.tokens).keepMinor !== undefined) return false;
  const isAside =
    onlyTells(right) && !isConditional(right.tokens) && (has(right.tokens, grammar.REMARK) || isInHindi(right.tokens));
  return standsAlone(right) ? standsAlone(left) || onlyTells(left) : standsAlone(left) && isAside;
}

function clausesOf(text: string, read: (words: string, joint: string) => Clause): Clause[] {
  const whole = read(text, '');
  const pieces = text.split(JOINT);
  const between = (start: number, end?: number): Clause =>
    read(pieces.slice(start, end).join(''), pieces[start - 1] ?? '');
  const clauses: Clause[] = [];
  let from = 0;
  for (let at = 2; at < Math.min(pieces.length, 2 * MAX_CUTS); at += 2) {
    const left = between(from, at - 1);
    // A note and an address may hold any words.
    const inAddress = left.meaning === 'change-detail' && has(left.tokens, banking.PROFILE_FIELDS.address);
    if (inAddress || has(left.tokens, banking.NOTE)) break;
    // A reason runs to the end of its sentence, and its dates and figures are not the request's.
    const isReason = IS_REASON.test(pieces[at - 1] ?? '');
    if (isReason && isOrder(left) && !fillsForm(left) && !standsAlone(between(at)))
      return [...clauses, left, { ...between(at), meaning: 'background', isSure: true }];
    if (isReason) continue;
    const rest = at + 1 < pieces.length ? [between(at)].filter(standsAlone) : [];
    if (![between(at, at + 1), ...rest].some((right) => endsBefore(left, right, whole))) continue;
    clauses.push(left);
    from = at;
  }
  if (from === 0) return [whole];
  clauses.push(between(from));
  // "Money was debited, but Airtel says it has not come" is one complaint, whatever its halves look like.
  const isOneRemark = whole.isSure && !asksSomething(whole.meaning) && whole.meaning !== 'do-not';
  const asked = clauses.filter(({ meaning }) => asksSomething(meaning));
  return isOneRemark && asked.every(({ chance }) => chance < Math.min(whole.chance, CERTAIN)) ? [whole] : clauses;
}

/** A sentence that only adds to a request belongs to it: "The amount is 640", "Only if my salary has come". */
function addsTo(clause: Clause, request: Clause): boolean {
  const { meaning, isSure, tokens } = clause;
  const isCondition = startsAt(tokens, skip(tokens, 0, grammar.FILLER), grammar.CONDITION) && isConditional(tokens);
  const insists = consistsOf(
    tokens,
    banking.MONEY_VERB,
    banking.MAKE,
    grammar.PRONOUN,
    grammar.FILLER,
    grammar.LATER,
    grammar.LEAD_IN,
  );
  const namesSource = takeSource(tokens).value !== undefined && has(tokens, banking.ACCOUNT);
  if (isCondition || ((insists || paysIt(clause)) && request.meaning !== 'add-payee')) return true;
  if (meaning === 'value' || meaning === 'same-for') return tokens.length > 1;
  if (isSure && (asksSomething(meaning) || meaning === 'do-not'))
    return meaning === request.meaning && fillsForm(request);
  return givesDetails(tokens) || namesSource;
}

/** "His account number is 1234567890", from the label on. */
function numbersTold({ meaning, text }: Clause): string[] {
  const tokens = tokensAsTyped(text);
  const labels = [banking.ACCOUNT_LABEL, banking.CONNECTION_NUMBER, banking.IFSC].flatMap((list) =>
    findAll(tokens, list),
  );
  const [label] = labels.filter(({ to }) => givesDetails(tokens.slice(to, to + 2))).sort((a, b) => a.from - b.from);
  return label && !changes(meaning) ? [typed(tokens.slice(label.from))] : [];
}

function withDetailsJoined(clauses: Clause[], { names }: KnownWords): Clause[] {
  const isRequest = ({ meaning, isSure }: Clause): boolean => isSure && (changes(meaning) || meaning === 'remind');
  const withMore = (request: Clause, more: string[]): Clause => {
    const text = [request.text, ...more].map((part) => part.replace(/[.!।;]+$/, '')).join(', ');
    return more.length === 0 ? request : { ...request, text, tokens: tokenize(text, names) };
  };
  const joined: Clause[] = [];
  for (const clause of clauses) {
    const at = joined.findLastIndex(isRequest);
    const request = joined[at];
    const isFirst = !request && isRequest(clause) && !givesDetails(clause.tokens) && clause.meaning !== 'change-detail';
    if (request && addsTo(clause, request)) joined[at] = withMore(request, [clause.text]);
    else joined.push(isFirst ? withMore(clause, joined.flatMap(numbersTold)) : clause);
  }
  return joined;
}

/** A statement that only resembles a request is the order's background: "I have 2 lakh lying idle". */
function besideAnOrder(clause: Clause): Clause {
  const { meaning, text, tokens, isChosen } = clause;
  const asks =
    text.endsWith('?') || [banking.ASKING, grammar.LEAD_IN, grammar.COURTESY].some((list) => has(tokens, list));
  const hasSubject = startsAt(tokens, skip(tokens, 0, grammar.FILLER), grammar.SUBJECT) || has(tokens, grammar.REMARK);
  const isStated = changes(meaning)
    ? !fillsForm(clause) && !isOrder({ ...clause, isSure: true })
    : looks(meaning) && hasSubject && !asks;
  return isStated && !isChosen ? { ...clause, meaning: 'background', isSure: true } : clause;
}

/** "Kindly get it for me" means little without the sentence before it, so the readings on offer come from both. */
function inContext(clause: Clause, at: number, all: Clause[]): Clause {
  const previous = all[at - 1];
  if (clause.isSure || !previous) return clause;
  const { readings } = judge(`${previous.text} ${clause.text}`);
  return readings.length > 0 ? { ...clause, readings } : clause;
}

export function readClauses(message: string, known: KnownWords): Clause[] {
  const clauses = sentencesOf(message).flatMap((words, sentence) =>
    clausesOf(words, (text, joint) => {
      const meaning = known.chosen?.(text);
      const judgement = meaning ? { meaning, chance: 1, isSure: true, readings: [] } : judge(text);
      return {
        ...judgement,
        text,
        tokens: tokenize(text, known.names),
        sentence,
        joint,
        isChosen: meaning !== undefined,
      };
    }),
  );
  const told = clauses.some(isOrder) ? clauses.map(besideAnOrder) : clauses.map(inContext);
  return withDetailsJoined(told, known);
}
