import { startsAt } from '../phrases.ts';
import * as banking from '../vocabulary/banking.ts';
import { type Clause, clausesOf } from './clauses.ts';
import { profileChangeIn, takeNote, withAddressWhole, withDetailsJoined } from './details.ts';
import { withHindiWords } from './loanwords.ts';
import { type Meaning, meaningOf, STOP } from './meaning.ts';
import { inOrder, isAmount, isParty, withIdentifiersLast } from './noun-phrases.ts';
import { COUNTS } from './number-words.ts';
import { complements, paymentVerb } from './payments.ts';
import { termsOf } from './reader.ts';
import { isConditional, polarityOf, withoutTimes } from './stance.ts';
import { includes, is, type Term } from './terms.ts';
import { fold } from './words.ts';

const COURTESY = /^(?:yes|thanks|hello|ok|do it)$/;

/** "500 do" and a lone "bees" are Hindi by their shape, though they are English words too. */
function showsHindi(terms: Term[]): boolean {
  const [amount, verb, another] = terms.filter((term) => !is(term, 'pause'));
  return (
    terms.some(({ isHindi }) => isHindi) ||
    (isAmount(amount) && (verb ? verb.verb?.act === 'give' && !another : COUNTS.has(fold(amount?.text ?? ''))))
  );
}

/** "Bhar kar" is an order only when the verb after it is. */
function withChainsResolved(clauses: Clause[]): Clause[] {
  const resolved = [...clauses];
  for (let at = resolved.length - 1; at >= 0; at--) {
    const [clause, next] = [resolved[at], resolved[at + 1]];
    if (clause?.verb?.mood !== 'chain') continue;
    const governs = (next?.terms ?? []).filter(({ role }) => ['dont', 'not', 'later'].includes(role));
    const mood = governs.length === 0 ? (next?.verb?.mood ?? 'statement') : 'statement';
    resolved[at] = { ...clause, verb: { ...clause.verb, mood } };
  }
  return resolved;
}

/** "Airtel ka bill aaya hai, bhar do": an order with no party of its own takes the bill that was just spoken of. */
function withSubject(clause: Clause, previous: Clause | undefined): Clause {
  const isAsked = clause.verb?.mood === 'order' || clause.verb?.mood === 'wish';
  const pays =
    clause.verb?.act === 'pay' || includes(clause.terms, 'action', 'pay', 'payment', 'recharge', 'deposit', 'clear');
  if (!previous || previous.inEnglish || !isAsked || !pays || clause.terms.some(isParty)) return clause;
  const isTold =
    previous.verb?.act === 'be' ||
    previous.verb?.act === 'show' ||
    includes(previous.terms, 'action', 'check') ||
    (previous.verb?.mood === 'past' && includes(previous.terms, 'not'));
  const subject = previous.terms.filter(
    (term, at) =>
      is(term, 'biller') || (is(term, 'noun') && (isParty(term) || startsAt(previous.terms, at, banking.BILL))),
  );
  if (!isTold || inOrder(subject) === '' || includes(previous.terms.slice(1), 'join')) return clause;
  return { ...clause, terms: [...subject, ...clause.terms], verbAt: clause.verbAt + subject.length };
}

/** A figure in a remark after a payment ("500 bhejo, nahi 700 hai") puts the payment's own in doubt. */
function withDoubt(clause: Clause, next: Clause | undefined): Clause {
  const rival = next?.verb?.act === 'be' && includes(next.terms, 'not') ? next.terms.find(isAmount) : undefined;
  return rival ? { ...clause, terms: [...clause.terms, { ...rival, role: 'vague' }] } : clause;
}

/** Beside a request, a remark, a courtesy and the "ruko" of "ruko, pehle balance batao" ask for nothing. */
function whatIsAsked(meanings: Meaning[]): Meaning[] {
  const asked = meanings.filter(({ kind }) => kind !== 'remark');
  if (asked.length === 0) return meanings.slice(0, 1);
  if (!asked.some(({ kind }) => kind === 'command' || kind === 'enquiry')) return asked;
  return asked.filter(({ kind, english }, at) =>
    at === 0 ? kind !== 'reply' && english !== STOP : !COURTESY.test(english),
  );
}

function joined(meanings: Meaning[], note: string | undefined): string {
  const sentences = whatIsAsked(meanings).map(({ english, corrects }) => (corrects ? `no, ${english}` : english));
  return `${sentences.join('. ')}${note === undefined ? '' : ` with the note ${note}`}`;
}

/**
 * Rewrites what a message says in Hindi or Hinglish as the English that the rules read. Names, notes and addresses stay
 * as typed, and a message in English comes back unchanged. `isFreeText` is for an answer that may hold any words, such
 * as an address; it is rewritten only when it is a whole sentence about a change of address.
 */
export function inEnglish(message: string, isFreeText = false): string {
  const all = termsOf(message);
  if (!showsHindi(all))
    return isFreeText || !/[०-९]/.test(message)
      ? message
      : withHindiWords({ terms: all, verbAt: 0, inEnglish: true }, message);
  const { terms, note } = takeNote(withAddressWhole(all, message), message);
  const found = clausesOf(terms);
  const clauses = withChainsResolved(withDetailsJoined(found.clauses));
  const hindi = clauses.filter((clause) => !clause.inEnglish);
  if (isFreeText && !hindi.some((clause) => profileChangeIn(clause))) return message;
  const rest = message.slice(found.freeFrom ?? message.length);
  const [only] = clauses;
  if (hindi.length === 0) return only ? withHindiWords(only, message) + rest : message;

  if (hindi.some((clause) => includes(clause.terms, 'fraud'))) return 'I have been cheated';
  const meanings = clauses.flatMap((clause, at): Meaning[] => {
    if (clause.inEnglish)
      return [
        { kind: 'command', english: withHindiWords(clause, message).replace(/^(?:aur|phir|और|फिर|[\s,.।])+/iu, '') },
      ];
    return [meaningOf(withDoubt(withSubject(clause, clauses[at - 1]), clauses[at + 1]))];
  });
  const acts = meanings.some(({ kind }) => kind === 'command' || kind === 'reply');
  const isHearsay = hindi.some((clause) => includes(clause.terms, 'reported'));
  if (acts && (isHearsay || hindi.some(isConditional))) return 'if so, pay it';
  return joined(meanings, note) + rest;
}

/** A message's figures with only the words that show what each one is. Unlike {@link inEnglish}, it leaves none out. */
export function withAmountsInEnglish(message: string): string {
  const all = termsOf(message);
  if (!showsHindi(all)) return inEnglish(message);
  const { clauses, freeFrom } = clausesOf(takeNote(withAddressWhole(all, message), message).terms);
  const parts = clauses.map((clause) => {
    if (clause.inEnglish) return withHindiWords(clause, message);
    return complements(
      withIdentifiersLast(withoutTimes(polarityOf(clause).terms)),
      paymentVerb(clause.verb?.act, clause.terms),
    );
  });
  return parts.join('; ') + message.slice(freeFrom ?? message.length);
}
