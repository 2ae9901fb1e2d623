import { kindNamed, kindsOf } from '../../../../shared/billers.ts';
import { phrases, startsAt } from '../phrases.ts';
import * as banking from '../vocabulary/banking.ts';
import { RELATION } from './grammar.ts';
import { includes, is, type Role, type Term } from './terms.ts';
import { wordsOf } from './words.ts';

/** Words and the postposition that governs them, as its English preposition. The clause's object has none. */
export interface Phrase {
  preposition?: string;
  terms: Term[];
}

const CONTENT = new Set<Role>(['name', 'noun', 'biller', 'figure', 'amount', 'english', 'my', 'ordinal', 'all', 'or']);
/** A phrase that reaches back as far as one of these has gone into the object: "bill Adani ko bhar do". */
const OBJECTS = [banking.BILL, banking.CASH, banking.RENT, banking.GOLD, banking.AMOUNT];
const NUMBERED = phrases('account|card|number|connection|credit|consumer|meter|policy|mobile');

export function isContent(term: Term | undefined): boolean {
  return term !== undefined && CONTENT.has(term.role);
}

export function isAmount(term: Term | undefined): boolean {
  return is(term, 'amount') || (is(term, 'figure') && term?.kind === 'number');
}

/** Names a thing of its own, as a member of a list must. */
export function isParty(term: Term): boolean {
  if (is(term, 'noun')) return kindNamed(term.word) !== undefined || /^(?:gold|rent)$/.test(term.word);
  return is(term, 'biller') || term.kind === 'handle' || (is(term, 'name') && term.kind === 'word');
}

function joinsTwoNouns(term: Term | undefined): boolean {
  return is(term, 'postposition', 'of', 'one');
}

/** "4321 wala card" and "123456 account" put the identifier first, where English would take it for the amount. */
export function withIdentifiersLast(terms: Term[]): Term[] {
  const result = [...terms];
  result.forEach((term, at) => {
    if (!is(term, 'figure') || !/^\d+$/.test(term.word) || startsAt(result, at - 1, NUMBERED)) return;
    const isLabelled = is(result[at + 1], 'noun', 'number');
    if (term.word.length < 4 && !isLabelled) return;
    const from = at + 1 + Number(is(result[at + 1], 'postposition', 'one'));
    let to = from;
    while (startsAt(result, to, NUMBERED) || (isLabelled && startsAt(result, to, banking.PLACE))) to++;
    if (to === from || (from === at + 1 && !isLabelled && /^\d{1,4}00$/.test(term.word))) return;
    const nouns = result.slice(from, to).filter(({ word }) => word !== 'number');
    const label: Term = { ...term, kind: 'word', role: 'noun', word: 'number' };
    const padding = Array.from({ length: to - at - nouns.length - 2 }, (): Term => ({ ...term, role: 'filler' }));
    result.splice(at, to - at, ...padding, ...nouns, label, term);
  });
  return result.filter((term) => !is(term, 'filler'));
}

/** Where the phrase that the postposition at `at` governs begins. */
function startOfPhrase(terms: Term[], at: number, earliest: number): number {
  const isRecipient = is(terms[at], 'postposition', 'to');
  let from = at;
  for (; from > earliest; from--) {
    const term = terms[from - 1];
    const isHead = from === at;
    if (joinsTwoNouns(term)) {
      const owner = terms[from - 2];
      const isOblique = /(?:e|i|े|ी|^k)$/i.test(term?.text ?? '');
      const owns = is(owner, 'name') || (is(owner, 'noun') && (isHead || !startsAt(terms, from - 2, banking.BILL)));
      if (isHead || (isOblique && owns) || startsAt(terms, from, banking.BILL)) continue;
      break;
    }
    if (is(term, 'it') || is(term, 'me')) return from - Number(isHead);
    if (!isContent(term) || is(term, 'english')) break;
    if (isHead) continue;
    if (isAmount(term) && !startsAt(terms, from - 2, NUMBERED)) break;
    if (OBJECTS.some((list) => startsAt(terms, from - 1, list))) break;
    const isSourceOrPlace = !isRecipient && !startsAt(terms, from, banking.BILL) && !startsAt(terms, from, NUMBERED);
    if (is(term, 'biller') && isSourceOrPlace) break;
    if (is(term, 'my')) return from - 1;
  }
  return from;
}

/** Splits a clause's words into the phrases that postpositions govern, and what is left. */
export function phrasesOf(terms: Term[]): Phrase[] {
  const found: Phrase[] = [];
  let read = 0;
  terms.forEach((term, at) => {
    if (!is(term, 'postposition') || joinsTwoNouns(term)) return;
    const from = startOfPhrase(terms, at, read);
    found.push({ terms: terms.slice(read, from) }, { preposition: term.word, terms: terms.slice(from, at) });
    read = at + 1;
  });
  return [...found, { terms: terms.slice(read) }].filter((phrase) => phrase.terms.length > 0);
}

function typedOrEnglish(term: Term): string {
  const isTyped = is(term, 'name') || (!term.isHindi && is(term, 'noun') && term.text.toLowerCase() === term.word);
  return isTyped ? term.text : term.word;
}

function joined(terms: Term[], spell: (term: Term, at: number) => string): string {
  const parts = terms.map((term, at) => (terms[at - 1]?.end === term.start ? '' : ' ') + spell(term, at));
  return parts.join('').replace(/ +/g, ' ').trim();
}

export function asTyped(terms: Term[]): string {
  return joined(terms, ({ text }) => text);
}

/** A phrase in English. "Airtel ka bill" is "Airtel bill", and "papa ka phone" is "papa's phone". */
export function inOrder(terms: Term[]): string {
  const spelt = terms.map((term, at) => {
    const [before, after] = [terms[at - 1], terms[at + 1]];
    // An insurer's "kist" is its premium, and no loan's.
    if (term.word === 'emi' && terms.some(({ word }) => kindsOf(word).includes('insurance'))) return ' premium';
    if (!joinsTwoNouns(term)) return isContent(term) || is(term, 'share') ? ` ${typedOrEnglish(term)}` : '';
    if (!before || !isContent(after) || !after) return '';
    if (
      is(before, 'figure') &&
      [NUMBERED, banking.PLACE].some((list) => startsAt(terms, at - 2, list)) &&
      !isAmount(after)
    )
      return '';
    if (isAmount(before) || isAmount(after)) return startsAt(terms, at + 1, banking.GOLD) ? ' of' : ' for';
    if (is(before, 'name') && is(after, 'name')) return ` ${term.text}`;
    return is(before, 'name') && isParty(after) && after.word !== 'card' && after.word !== 'rent' ? "'s" : '';
  });
  const isGlued = (at: number): boolean =>
    terms[at - 1]?.end === terms[at]?.start && [at - 1, at].every((each) => is(terms[each], 'name'));
  return spelt
    .map((text, at) => (isGlued(at) ? text.trimStart() : text))
    .join('')
    .trim();
}

/** A person as the user wrote them, less the "mere dost" of "mere dost Rahul". Anything else, in English. */
export function asParty(phrase: Term[]): string {
  const terms = phrase.filter((term) => !is(term, 'my'));
  const isDescribed = is(terms[1], 'name') && startsAt(wordsOf(terms[0]?.text ?? ''), 0, RELATION);
  const name = terms.slice(Number(isDescribed));
  if (includes(name, 'it')) return name[0]?.word ?? '';
  // English would drop the "bhai" of "Rahul ke bhai" as a title, and so name Rahul.
  if (name.some(joinsTwoNouns) && startsAt(name, name.length - 1, banking.HONORIFIC)) return 'someone';
  const isPerson = includes(name, 'name') || is(name.at(-1), 'postposition', 'one');
  const hasDetails = name.some(
    (term, at) =>
      is(term, 'or') ||
      is(term, 'figure') ||
      [NUMBERED, banking.BILL, banking.OWN_ACCOUNT].some((list) => startsAt(name, at, list)),
  );
  return isPerson && !hasDetails ? asTyped(name) : inOrder(name);
}
