import { phrase } from '../../../../shared/text.ts';
import { has, phrases } from '../phrases.ts';
import * as banking from '../vocabulary/banking.ts';
import type { Clause } from './clauses.ts';
import { newPayeeIn, profileChangeIn } from './details.ts';
import { asRemark, enquiriesIn, pastPaymentIn } from './enquiries.ts';
import { asTyped, inOrder, isAmount, isContent, isParty, withIdentifiersLast } from './noun-phrases.ts';
import { complements, paymentsIn, paymentVerb } from './payments.ts';
import { isForLater, type Polarity, polarityOf, withoutTimes } from './stance.ts';
import { includes, is, type Term } from './terms.ts';

export interface Meaning {
  /** A `remark` asks for nothing, and is left out beside anything that does. */
  kind: 'command' | 'enquiry' | 'refusal' | 'reply' | 'remark';
  english: string;
  corrects?: boolean;
}

/** A clause with all that its form shows. */
interface Reading extends Clause, Omit<Polarity, 'terms'> {
  /** With the small words that `terms` leaves out. */
  spoken: Term[];
  isQuestion: boolean;
  commands: string[];
}

export const STOP = 'never mind';
const LATER: Meaning = { kind: 'command', english: 'pay it tomorrow' };
const ERRAND_THING = phrases(
  'fd|rd|ppf|card|cheque|chequebook|statement|passbook|receipt|nominee|locker, fixed deposit',
);
const ERRAND_VERBS = ['download', 'block', 'unblock', 'order', 'book', 'open', 'close', 'stop'];
const SYNCS = /\bsynch?\b|सिंक|सिन्क/iu;
const REFRESHES = /\b(?:refresh|import|update|fetch)\b|रिफ़?्रेश|इ(?:म्|ं)पोर्ट|अपडेट/iu;
const SYNCED = /^(?:data|accounts?|books|hisaa?b|डेटा|डाटा|हिसाब)$/iu;
const LEAVES_NO_MARK = new Set(['filler', 'please', 'na', 'to', 'not', 'dont', 'correction']);

function errandIn({ terms, verb }: Clause): string | undefined {
  const spelt = terms.flatMap((term) =>
    term.word
      .toLowerCase()
      .split(' ')
      .map((word) => ({ ...term, word })),
  );
  if (!has(spelt, ERRAND_THING) || has(terms, banking.BILL)) return undefined;
  const isDeposit = spelt.some(({ word }) => /^(?:fd|rd|ppf|fixed)$/.test(word));
  const named = terms
    .find((term) => is(term, 'action', ...ERRAND_VERBS))
    ?.word.replace('stop', isDeposit ? 'close' : 'block');
  const opens = isDeposit && ['open', 'make', 'do'].includes(verb?.act ?? '') && !includes(terms, 'action');
  const orders = (verb?.act === 'buy' || verb?.act === 'want') && spelt.some(({ word }) => word.startsWith('cheque'));
  const action = named ?? (opens ? 'open' : orders ? 'order' : undefined);
  if (action === undefined) return undefined;
  const thing = inOrder(
    withoutTimes(terms).filter((term) => !isAmount(term) && !is(term, 'my') && !is(term, 'postposition')),
  );
  // The "book" of "cheque book" is no verb.
  if (action === 'book' && thing === 'cheque' && !terms.some(isAmount)) return 'order a cheque book';
  const figures = terms.filter(isAmount).map(({ word }) => (isDeposit ? `of ${word}` : word));
  const period = terms.find((term) => is(term, 'period'))?.word;
  return phrase(
    action,
    /^(?:open|order|book)$/.test(action) ? 'a' : 'my',
    thing,
    ...figures,
    period && `for ${period}`,
  );
}

/** The change or payment that a clause speaks of, as English commands, whether or not it asks for it. */
function commandsIn(clause: Clause): string[] {
  const single = newPayeeIn(clause) ?? profileChangeIn(clause) ?? errandIn(clause);
  if (single !== undefined) return [single];
  const verb = paymentVerb(clause.verb?.act, clause.terms);
  if (verb === undefined) return [];
  const isForAll =
    verb === 'pay' &&
    (includes(clause.terms, 'all') || includes(clause.terms, 'noun', 'due', 'pending', 'bills')) &&
    !clause.terms.some((term) => isParty(term) || isAmount(term));
  return paymentsIn(isForAll ? clause.terms : withoutTimes(clause.terms), verb);
}

/** With no verb to show its mood, a clause is a request only if every word is accounted for. */
function endsInUnknownWord(terms: Term[]): boolean {
  const words = terms.filter((term) => !is(term, 'pause'));
  return !is(words[0], 'action') && is(words.at(-1), 'name') && words.at(-1)?.kind === 'word';
}

/** An answer, or a change to what is running: "doosra wala", "savings se", "700 kar do". */
function fragmentOf({ terms, verb }: Clause, corrects: boolean): string | undefined {
  const content = terms.filter((term) => isContent(term) || is(term, 'share'));
  const named = terms.find((term) => is(term, 'action'))?.word;
  if (content.length === 0) {
    return named ?? terms.findLast((term) => is(term, 'reply'))?.word ?? (verb?.act === 'do' ? 'do it' : undefined);
  }
  const ordinal = terms.find((term) => is(term, 'ordinal'))?.word;
  if (ordinal !== undefined && content.every((term) => is(term, 'ordinal') || is(term, 'noun'))) {
    return ordinal === 'second' && corrects
      ? 'the other one'
      : ordinal.startsWith('option')
        ? ordinal
        : `the ${ordinal} one`;
  }
  if (content.every((term) => is(term, 'all'))) return 'all of it';
  const rest = complements(terms.filter((term, at) => !is(term, 'postposition', 'one') || isAmount(terms[at - 1])));
  const sets = (verb?.act === 'do' || verb?.act === 'change') && content.every(isAmount);
  return sets ? `make it ${rest}` : rest;
}

function helpOrStop({ terms, verb, isNegated }: Reading): Meaning | undefined {
  const isBare = !terms.some(
    (term) => isContent(term) && !is(term, 'all') && !is(term, 'my') && !is(term, 'noun', 'bill', 'transaction'),
  );
  const orders = verb === undefined || verb.mood === 'order' || verb.mood === 'wish';
  if (includes(terms, 'reply', 'help') && !terms.some(isParty)) return { kind: 'reply', english: 'help' };
  if (
    includes(terms, 'reply', 'stop') ||
    (orders && (verb?.act === 'stop' || includes(terms, 'action', 'cancel', 'stop')) && isBare)
  )
    return isNegated ? { kind: 'remark', english: asRemark(terms) } : { kind: 'refusal', english: STOP };
  return undefined;
}

function isOpenQuestion(terms: Term[]): boolean {
  return terms.some((term) => is(term, 'ask') && term.word !== 'whether');
}

function isAboutMoney({ terms, commands }: Reading): boolean {
  return commands.length > 0 || has(terms, banking.MONEY_TALK) || terms.some(isAmount);
}

/** "Kya aap bhar sakte ho?" asks for it, and "kya bill bharna hai?" does not. */
function isAskedFor(reading: Reading): boolean {
  const { terms, verb, isQuestion } = reading;
  if (verb === undefined) return !isQuestion && !endsInUnknownWord(terms);
  if (verb.act === 'be') return verb.mood === 'statement' && !isQuestion && profileChangeIn(reading) !== undefined;
  return verb.mood === 'order' ? !isOpenQuestion(terms) : verb.mood === 'wish' && !isQuestion;
}

/** Someone else's doing, money for the user ("mujhe 500 do"), or talk about a verb ("bhejne ka charge"). */
function isNotOurs({ terms, verb }: Reading): boolean {
  const gives = verb?.mood === 'order' && (verb.act === 'send' || verb.act === 'give');
  const isForMe = gives && includes(terms, 'me') && !includes(terms, 'postposition', 'to') && !has(terms, banking.BILL);
  return (
    isForMe ||
    includes(terms, 'postposition', 'agent') ||
    includes(terms, 'subject', 'he') ||
    terms.some((term) => term.verb)
  );
}

function complaint(reading: Reading): Meaning | undefined {
  const { terms, verb, isNegated, isQuestion } = reading;
  const didNotHappen =
    (verb?.act === 'happen' || (verb?.act === 'be' && has(terms, banking.CASH))) && isNegated && !isQuestion;
  const wentWrong =
    includes(terms, 'complaint') || (isAboutMoney(reading) && (didNotHappen || includes(terms, 'ask', 'why')));
  return wentWrong ? { kind: 'remark', english: 'my payment failed' } : undefined;
}

function past(reading: Reading): Meaning | undefined {
  const { terms, verb, spoken, isQuestion } = reading;
  if (verb?.mood !== 'past' || verb.act === 'be') return undefined;
  if (includes(terms, 'noun', 'spending', 'spent', 'spend') || includes(terms, 'ask', 'where')) return undefined;
  if (!isAboutMoney(reading) && !includes(terms, 'postposition', 'to', 'on')) return undefined;
  const english = pastPaymentIn(spoken, isQuestion);
  return { kind: english.startsWith('it ') ? 'remark' : 'enquiry', english };
}

function autopay({ terms, verb, isNegated, isQuestion }: Reading): Meaning | undefined {
  if (!includes(terms, 'later', 'autopay') || isQuestion || verb?.act !== 'be' || !terms.some(isParty))
    return undefined;
  const bill = inOrder(terms.filter((term) => isParty(term) || is(term, 'noun', 'bill')));
  return { kind: 'reply', english: `${bill} is ${isNegated ? 'not ' : ''}on autopay` };
}

function howTo({ terms, commands: [command] }: Reading): Meaning | undefined {
  const asksHow = command !== undefined && includes(terms, 'ask', 'how') && !includes(terms, 'action', 'invest');
  return asksHow ? { kind: 'reply', english: `how do I ${command}` } : undefined;
}

function refusal(reading: Reading): Meaning | undefined {
  const { terms, verb, spoken, commands, isNegated } = reading;
  const refuses = includes(spoken, 'dont') || (verb === undefined ? terms.some(isContent) : isAskedFor(reading));
  if (!isNegated || !refuses) return undefined;
  const refused = commands.length > 0 && terms.some(isParty) ? commands : ['pay it'];
  return { kind: 'refusal', english: refused.map((command) => `do not ${command}`).join('. ') };
}

function command(reading: Reading): Meaning | undefined {
  const { terms, commands, corrects, isNegated } = reading;
  if (commands.length === 0 || isNegated || !isAskedFor(reading) || isNotOurs(reading)) return undefined;
  if (isForLater(terms)) return LATER;
  const namesNobody = !terms.some(isParty) && /^(?:pay|send|transfer|recharge)\b/.test(commands[0] ?? '');
  if (namesNobody && includes(terms, 'again')) return { kind: 'reply', english: again(terms) };
  // "Doosre wale ko bhejo" chooses among what was offered.
  if (namesNobody && includes(terms, 'ordinal') && !terms.some(isAmount) && !has(terms, banking.BILL)) return undefined;
  if (includes(terms, 'reply', 'yes', 'ok') && !terms.some(isContent)) return { kind: 'reply', english: 'yes, do it' };
  return { kind: 'command', english: commands.join('. '), corrects };
}

function again(terms: Term[]): string {
  return phrase('do that again', terms.some(isAmount) && `but ${complements(terms.filter((term) => !is(term, 'it')))}`);
}

/** "Transactions sync karo", "लेनदेन अपडेट कर दो". "Passbook update" is the branch's job, and is left alone. */
function sync(reading: Reading): Meaning | undefined {
  const { terms, isNegated } = reading;
  const said = terms.map(({ text, word }) => `${text} ${word}`).join(' ');
  const asks = SYNCS.test(said) || (REFRESHES.test(said) && /transaction|hisaa?b|हिसाब/iu.test(said));
  const isOfBooks = terms.every(
    (term) => !is(term, 'name') || [SYNCS, REFRESHES, SYNCED].some((words) => words.test(term.text)),
  );
  if (!asks || !isOfBooks || isNegated || terms.some(isAmount) || !isAskedFor(reading)) return undefined;
  return isForLater(terms) ? LATER : { kind: 'enquiry', english: 'sync my transactions' };
}

function enquiry(reading: Reading): Meaning | undefined {
  const { terms, verb, commands, isNegated, isQuestion } = reading;
  if (isNegated && !isQuestion) return undefined;
  const fetches = commands.length === 0 && ['want', 'give', 'send'].includes(verb?.act ?? '');
  const shows = verb?.act === 'show' || includes(terms, 'action', 'check', 'show') || fetches;
  const enquiries = enquiriesIn(reading, isQuestion || (shows && verb?.mood !== 'past'));
  return enquiries.length > 0 ? { kind: 'enquiry', english: enquiries.join('. ') } : undefined;
}

function fragment(reading: Reading): Meaning | undefined {
  const { terms, verb, commands, corrects, isNegated, isQuestion } = reading;
  if (isOpenQuestion(terms) || isNegated || isNotOurs(reading)) return undefined;
  if (verb?.act === 'be') {
    const isValue = verb.mood === 'statement' && !isQuestion && !(terms.some(isParty) && terms.some(isAmount));
    const value = isValue ? fragmentOf(reading, corrects) : undefined;
    return value === undefined ? undefined : { kind: 'remark', english: `it is ${value}` };
  }
  const sets =
    verb !== undefined && isAskedFor(reading) && (commands.length > 0 || ['do', 'change', 'take'].includes(verb.act));
  if (verb === undefined ? commands.length > 0 : !sets) return undefined;
  if (isForLater(terms)) return LATER;
  const english = includes(terms, 'again') && !terms.some(isParty) ? again(terms) : fragmentOf(reading, corrects);
  return english === undefined ? undefined : { kind: 'reply', english, corrects };
}

function yesOrNo({ terms, spoken }: Reading): Meaning | undefined {
  if (terms.some(isContent)) return undefined;
  if (includes(spoken, 'not') || includes(spoken, 'na')) return { kind: 'reply', english: 'no' };
  return /^(?:ji|जी|achha|accha|अच्छा)[\s.।!]*$/iu.test(asTyped(spoken)) ? { kind: 'reply', english: 'ok' } : undefined;
}

/** The first that applies decides. All that forbids a payment comes before `command`. */
const READERS = [helpOrStop, complaint, autopay, past, howTo, refusal, sync, command, enquiry, fragment, yesOrNo];

/** What one Hindi clause means, in English that the rules read. */
export function meaningOf(whole: Clause): Meaning {
  const { terms: spoken, ...polarity } = polarityOf(whole);
  const terms = withIdentifiersLast(spoken.filter(({ role }) => !LEAVES_NO_MARK.has(role)));
  const clause = { ...whole, terms };
  const isQuestion = includes(terms, 'ask') || includes(terms, 'pause', '?');
  const reading = { ...clause, ...polarity, spoken, isQuestion, commands: commandsIn(clause) };
  const meaning = READERS.reduce<Meaning | undefined>((found, read) => found ?? read(reading), undefined);
  return meaning ?? { kind: 'remark', english: asRemark(terms) };
}
