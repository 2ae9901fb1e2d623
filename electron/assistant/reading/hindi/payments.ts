import { kindNamed, kindsOf } from '../../../../shared/billers.ts';
import { has, phrases, startsAt } from '../phrases.ts';
import * as banking from '../vocabulary/banking.ts';
import { RELATION } from './grammar.ts';
import { asParty, asTyped, inOrder, isAmount, isContent, isParty, type Phrase, phrasesOf } from './noun-phrases.ts';
import { asUnclear } from './numerals.ts';
import { includes, is, type Term } from './terms.ts';
import type { Act } from './verbs.ts';
import { wordsOf } from './words.ts';

export type PaymentVerb = 'pay' | 'transfer' | 'send' | 'recharge' | 'buy' | 'sell';

const BY_ACTION: [PaymentVerb, RegExp][] = [
  ['recharge', /^(?:recharge|top ?up)$/],
  ['sell', /^(?:sell|redeem)$/],
  ['buy', /^(?:buy|purchase|invest)$/],
  ['pay', /^(?:pay|payment|clear|settle)$/],
  ['transfer', /^(?:transfer|gpay|neft|imps|rtgs|upi)$/],
  ['send', /^send$/],
];
/** "Paani bhar do" fills a bucket. */
const FILLED = phrases('water|gas|cylinder|light|net|current');
const DUE_BY = /^(?:today|this week|this month)$/;

function namesBill(terms: Term[]): boolean {
  const isKind = (term: Term, at: number): boolean =>
    is(term, 'noun') &&
    kindNamed(term.word) !== undefined &&
    (!has([term], FILLED) || is(terms[at + 1], 'postposition'));
  return has(terms, banking.BILL) || includes(terms, 'biller') || terms.some(isKind);
}

/** The English verb for a payment, when the clause is about one. */
export function paymentVerb(act: Act | undefined, terms: Term[]): PaymentVerb | undefined {
  const actions = terms.filter((term, at) => is(term, 'action') && !is(terms[at + 1], 'postposition', 'from'));
  const named = BY_ACTION.find(([, pattern]) => actions.some(({ word }) => pattern.test(word)))?.[0];
  const isGold = has(terms, banking.GOLD);
  const hasAmount = terms.some(isAmount) || includes(terms, 'share');
  const hasMoney = hasAmount || has(terms, banking.CASH) || has(terms, banking.RENT);
  const hasRecipient = includes(terms, 'postposition', 'to') || includes(terms, 'it', 'him');
  const isBill = namesBill(terms) && !hasRecipient;
  const isBare = !terms.some((term) => is(term, 'name') || is(term, 'noun'));
  if (act === 'sell' || act === 'buy') return act;
  if (act === 'take' || act === 'want')
    return isGold ? 'buy' : act === 'want' && named === 'recharge' ? named : undefined;
  if (isGold && (act === 'put' || includes(actions, 'action', 'add', 'deposit'))) return 'buy';
  if (act !== undefined && !['pay', 'send', 'give', 'put', 'do'].includes(act)) return undefined;
  if (named) return named === 'send' && isBill ? 'pay' : named;
  if (act === 'pay' || includes(actions, 'action', 'deposit'))
    return namesBill(terms) || hasMoney || isBare ? 'pay' : undefined;
  if (actions.length > 0) return undefined;
  if (act === 'do' || act === undefined) {
    if (hasRecipient && hasAmount) return 'send';
    return act === 'do' && isBill && (has(terms, banking.BILL) || hasAmount) ? 'pay' : undefined;
  }
  if (isBill) return hasMoney || act === 'give' ? 'pay' : undefined;
  return hasMoney || hasRecipient || isBare ? 'send' : undefined;
}

/** "Adani ka 500 aur Airtel ka 300" is two payments. "Rahul ko, 500" is one. */
function membersOf(terms: Term[]): Term[][] {
  const members: Term[][] = [[]];
  const hasParty = (part: Term[]): boolean =>
    phrasesOf(part).some(
      ({ preposition = 'to', terms: words }) => /^(?:to|in|on)$/.test(preposition) && words.some(isParty),
    );
  const isWhole = (part: Term[]): boolean =>
    part.some(isAmount) || namesBill(part) || includes(part, 'postposition', 'to');
  const separates = (term: Term): boolean => is(term, 'join') || is(term, 'pause');
  terms.forEach((term, at) => {
    const current = members.at(-1) ?? [];
    if (!separates(term) || separates(terms[at + 1] ?? term)) {
      current.push(term);
      return;
    }
    const end = terms.findIndex((other, index) => index > at && separates(other));
    const next = terms.slice(at + 1, end < 0 ? undefined : end);
    const splits = hasParty(current) && hasParty(next) && (is(term, 'join') || (isWhole(current) && isWhole(next)));
    if (splits) members.push([]);
    else current.push(term);
  });
  return members;
}

function isIdentifier(term: Term): boolean {
  return is(term, 'figure') && /^\d{7,}$/.test(term.word);
}

function unclear(terms: Term[]): Term[] {
  return terms.map((term) =>
    isAmount(term) && !isIdentifier(term) ? { ...term, role: 'amount', word: asUnclear(term.word) } : term,
  );
}

/** Figures that their neighbours put in doubt: the year of "2025 ka bill", "500 wala bill", the "more" of "200 aur". */
function withDoubts(terms: Term[]): Term[] {
  const isRecharge = includes(terms, 'action', 'recharge');
  return terms.flatMap((term, at) => {
    const [before, after] = [terms[at - 1], terms[at + 1]];
    const isYear =
      /^20[1-3]\d$/.test(term.word) && is(after, 'postposition', 'of') && has(terms.slice(at), banking.BILL);
    const describes = is(after, 'postposition', 'one') && !isRecharge;
    const isMore = is(after, 'join', 'and') && !isContent(terms[at + 2]);
    const isLoose = is(after, 'postposition', 'by') || is(after, 'or') || is(before, 'or');
    return isYear || describes || isMore || isLoose || includes(terms, 'vague') ? unclear([term]) : [term];
  });
}

function governed({ preposition, terms }: Phrase, verb: PaymentVerb | undefined, hasRecipient: boolean): string {
  const [only, another] = terms;
  const isSum = !another && isAmount(only);
  const isGeneric = terms.every((term) => is(term, 'my') || is(term, 'noun', 'account', 'bank', 'number'));
  switch (preposition) {
    case 'to':
    case 'in':
    case 'on':
      if (isGeneric) return '';
      if (has(terms, banking.GOLD)) return isSum ? inOrder(terms) : `of ${inOrder(terms)}`;
      if (isSum && (verb === 'buy' || verb === 'sell' || is(only, 'amount'))) return `for ${inOrder(terms)}`;
      if (isSum) return `to number ${inOrder(terms)}`;
      return `${preposition === 'to' || !hasRecipient ? 'to' : preposition} ${asParty(terms)}`;
    case 'from':
      if (isGeneric) return '';
      if (isSum)
        return is(only, 'amount') || verb === 'recharge' ? inOrder(terms) : `from account number ${inOrder(terms)}`;
      return `from ${inOrder(terms)}`;
    case 'for':
    case 'as':
      return `for ${verb === 'send' || verb === 'transfer' || hasRecipient ? asTyped(terms) : inOrder(terms)}`;
    case 'instead':
      return '';
    case 'except':
      return `except ${inOrder(terms)}`;
    default:
      return inOrder(terms);
  }
}

const ORDER = [undefined, 'by', 'with', 'to', 'in', 'on', 'from', 'for', 'as', 'except'];

/**
 * Unknown words that belong to no name: the "bhai" of "wifi ka bill bhar de bhai". One that a figure counts is not among
 * them, since "20 photo bhejo" is no payment.
 */
function straysIn(all: Phrase[], verb: PaymentVerb | undefined): Term[] {
  const isNamed = all.some(
    ({ preposition, terms }) =>
      preposition === 'to' || terms.some((term) => isParty(term) && !is(term, 'name')) || has(terms, banking.BILL),
  );
  if (verb === undefined || !isNamed) return [];
  return all.flatMap(({ preposition, terms }) =>
    terms.filter((term, at) => {
      if (preposition !== undefined || !is(term, 'name') || term.kind !== 'word') return false;
      const next = terms.slice(at).find((other) => !is(other, 'name'));
      const previous = terms.slice(0, at).findLast((other) => !is(other, 'name'));
      const leadsOn = is(next, 'postposition') || is(next, 'noun') || is(next, 'biller') || is(next, 'or');
      const isSent = verb === 'send' && (isAmount(previous) ? is(previous, 'figure') : !terms.some(isAmount));
      const isAddressed = startsAt(wordsOf(term.text), 0, RELATION) && !is(next, 'postposition');
      return isAddressed || !(leadsOn || isSent || is(previous, 'english') || is(previous, 'biller'));
    }),
  );
}

/** Beside a recipient, the "ke" of "chai ke 50 rupaye" and of "500 dinner ke" says what the money is for. */
function withPurposes(terms: Term[]): Term[] {
  if (!includes(terms, 'postposition', 'to')) return terms;
  return terms.map((term, at) => {
    const [before, after] = [terms[at - 1], terms[at + 1]];
    const isPurpose = is(term, 'postposition', 'of') && is(before, 'name') && (isAmount(after) || !isContent(after));
    return isPurpose ? { ...term, word: 'for' } : term;
  });
}

/** A payment's words in English order: the object, then to whom, from where and what for. */
export function complements(terms: Term[], verb?: PaymentVerb): string {
  const share = terms.filter((term) => is(term, 'share') && term.word !== 'that much').at(0)?.word;
  const isGold = has(terms, banking.GOLD);
  const all = phrasesOf(withPurposes(withDoubts(terms.filter((term) => !is(term, 'share')))));
  const hasRecipient = includes(terms, 'postposition', 'to');
  const strays = straysIn(all, verb);
  const parts = ORDER.flatMap((preposition) => all.filter((phrase) => phrase.preposition === preposition))
    .map((phrase) =>
      governed({ ...phrase, terms: phrase.terms.filter((term) => !strays.includes(term)) }, verb, hasRecipient),
    )
    .filter(Boolean);
  const pronoun = includes(terms, 'it', 'him') && !hasRecipient ? 'to him' : '';
  const named = share !== undefined && !isGold && !(share === 'in full' && terms.some(isAmount)) ? share : '';
  const isFirst = named === 'the minimum';
  const words = [isFirst ? `${named}${parts.length > 0 ? ' on' : ''}` : '', ...parts, pronoun, isFirst ? '' : named];
  // They stay, as a remark, so that the reading counts as unsure.
  return words.filter(Boolean).join(' ') + (strays.length > 0 ? `, I ${asTyped(strays)}` : '');
}

function allBills(terms: Term[]): string | undefined {
  const isAll =
    includes(terms, 'all', 'all') || has(terms, phrases('bills')) || includes(terms, 'noun', 'due', 'pending');
  if (
    !isAll ||
    !(has(terms, banking.BILL_ONLY) || includes(terms, 'share', 'in full') || has(terms, banking.OWING)) ||
    terms.some(isAmount)
  )
    return undefined;
  const all = phrasesOf(terms);
  if (all.some(({ preposition, terms: words }) => !preposition && words.some(isParty))) return undefined;
  const when = terms.find((term) => is(term, 'period') && DUE_BY.test(term.word))?.word ?? '';
  const others = all.filter(({ preposition }) => preposition === 'from' || preposition === 'except');
  return ['pay all bills due', when, ...others.map((phrase) => governed(phrase, 'pay', false))].join(' ');
}

/** One English command for each payment in the clause. */
export function paymentsIn(terms: Term[], verb: PaymentVerb): string[] {
  const everything = verb === 'pay' ? allBills(terms) : undefined;
  if (everything !== undefined) return [everything];
  const members = membersOf(terms);
  const sources = phrasesOf(terms).filter(({ preposition }) => preposition === 'from');
  // In "Rahul aur Priya ko 500" the amount may be each one's, or their sum.
  const isShared = members.length > 1 && members.some((member) => !member.some(isAmount) && !has(member, banking.BILL));
  return members.map((member) => {
    const hasRecipient = includes(member, 'postposition', 'to');
    const own =
      has(member, banking.GOLD) || verb !== 'send'
        ? verb
        : kindsOf(inOrder(member)).length > 0 && !hasRecipient
          ? 'pay'
          : verb;
    const isListed = members.length > 1 && !hasRecipient && (own === 'send' || own === 'transfer');
    const rest = complements(isShared ? unclear(member) : member, own);
    const [source, another] = includes(member, 'postposition', 'from') ? [] : sources;
    const from = source && !another ? governed(source, own, false) : '';
    if (rest === '' && from === '') return `${own} it`;
    if ((own === 'buy' || own === 'sell') && /^[\d.]+ grams$/.test(rest)) return `${own} ${rest} of gold`;
    // "Send" needs a sign of money, which "Rahul ko bhej do" has by naming nothing else to send.
    const isPlain = own === 'send' && (isListed || rest.startsWith('to ') || rest.startsWith('from '));
    return [isPlain ? 'transfer' : own, isListed && !member.some(isAmount) ? 'to' : '', rest, from]
      .filter(Boolean)
      .join(' ');
  });
}
