import { billerNamed, kindNamed } from '../../../../shared/banks/billers.ts';
import { isEnglishWord, isHindiWord, isRole, showsHindi } from '../classifier/common-words.ts';
import { isDevanagari } from '../hindi/spelling.ts';
import { findAll, follows, startsAt, typed, without, type TokenSpan, type Token, type Tokens } from '../phrases.ts';
import { CURRENCIES } from '../vocabulary/numbers.ts';
import * as banking from '../vocabulary/banking.ts';
import * as grammar from '../vocabulary/grammar.ts';

const NEVER_IN_A_NAME = [
  grammar.FILLER,
  grammar.DETERMINER,
  grammar.PREPOSITION,
  grammar.CONNECTOR,
  grammar.ALTERNATIVE,
  grammar.PRONOUN,
  grammar.FRAMING,
  grammar.FUNCTION_WORD,
  grammar.CORRECTION,
  banking.MONEY_VERB,
];

function isGrammar(tokens: Tokens, at: number): boolean {
  return CURRENCIES.has(tokens[at]?.word ?? '') || NEVER_IN_A_NAME.some((list) => startsAt(tokens, at, list));
}

/** Whether the reader has any meaning for this word. */
export function isKnownWord(tokens: Tokens, at: number): boolean {
  const word = tokens[at]?.word ?? '';
  return isGrammar(tokens, at) || startsAt(tokens, at, banking.GOLD) || Boolean(kindNamed(word) ?? billerNamed(word));
}

function isNameWord(tokens: Tokens, at: number): boolean {
  const token = tokens[at];
  if (token?.kind === 'code') return /^\p{L}/u.test(token.text);
  if (token?.kind !== 'word') return token?.kind === 'handle';
  // An initial, as in "A K Sharma" and "Priya N".
  const next = tokens[at + 1]?.text ?? '';
  if (/^[ANU]$/.test(token.text) && (/^\p{Lu}(?:\p{Ll}|$)/u.test(next) || next === '')) return true;
  // "New Era School" starts with a word that, in "my new landlord", only describes.
  if (startsAt(tokens, at, banking.NEW)) return follows(tokens, at, banking.TO) || token.text === 'New';
  return !isGrammar(tokens, at);
}

function joinsName(tokens: Tokens, at: number): boolean {
  // "Capital One account" is a name; "the shop one" points at something.
  if (tokens[at]?.word === 'one')
    return (
      tokens[at].text === 'One' ||
      [banking.ACCOUNT, banking.CARD, banking.BILL].some((list) => startsAt(tokens, at + 1, list))
    );
  if (!isNameWord(tokens, at + 1)) return false;
  if (startsAt(tokens, at, banking.OF)) return follows(tokens, at, banking.BEFORE_NAME_OF);
  return tokens[at]?.word === 'and';
}

/** Where the name that starts at `from` ends; `from` itself when none does. */
export function endOfName(tokens: Tokens, from: number): number {
  let to = from;
  while (isNameWord(tokens, to) || (to > from && joinsName(tokens, to))) to++;
  return to;
}

/** Every run of words between grammar's own. One is a payee only if {@link payeeIn} says so. */
export function findNames(tokens: Tokens): TokenSpan[] {
  const rest = without(tokens, findAll(tokens, grammar.FILLER));
  const names: TokenSpan[] = [];
  for (let from = 0; from < rest.length; from++) {
    const to = endOfName(rest, from);
    if (to > from) names.push({ from, to });
    from = to;
  }
  return names;
}

export function isPossessive(token: Token | undefined): boolean {
  return token?.owns === true || /['’]s$/i.test(token?.text ?? '');
}

/** A name as typed, less a closing "'s". */
export function nameText(name: Tokens): string {
  const inEnglish = name.map((token) => (token.glossed ? { ...token, text: token.word, before: ' ' } : token));
  return typed(inEnglish).replace(/['’]s$/i, '');
}

/** Whether the word is written as a name, or is none that people use for anything else. */
export function isProperName({ kind, text, word, named, glossed }: Token): boolean {
  // "R850" is a sum in some currency.
  if (kind === 'handle' || kind === 'code') return !/^\p{L}[\d.,]+$/u.test(text);
  const bare = text.replace(/['’]s$/i, '');
  const isCommon = isDevanagari(text)
    ? isHindiWord(text)
    : isEnglishWord(bare) || isEnglishWord(word) || showsHindi(bare);
  return !glossed && (named === true || text.length === 1 || /^(?:mrs?|ms|dr)$/.test(word) || !isCommon);
}

function standsForPerson(name: Tokens, at: number): boolean {
  return startsAt(name, at, banking.RELATION) || isRole((name[at]?.text ?? '').replace(/['’]s$/i, ''));
}

/** "My friend Rahul" is Rahul; "my brother's wife" and "my landlord" have no other name. */
export function personName(name: Tokens): string {
  const isTitle = (at: number): boolean =>
    startsAt(name, at, banking.RELATION) ||
    startsAt(name, at, banking.HONORIFIC) ||
    (!name[at]?.named && standsForPerson(name, at));
  // Beside a word with a capital, one without is no part of the name.
  const isProper =
    name.some(({ named }) => named) && name.some(({ text }) => /^\p{Lu}/u.test(text))
      ? (token: Token): boolean => isProperName(token) && !/^\p{Ll}/u.test(token.text)
      : isProperName;
  const from = name.findIndex((token, at) => isPossessive(token) || (isProper(token) && !isTitle(at)));
  if (from < 0 || (isPossessive(name[from]) && from < name.length - 1)) return nameText(name.slice(Math.max(0, from)));
  let to = from + 1;
  const goesOn = (at: number): boolean => name.slice(at, at + 2).some(isProper) && !isTitle(at);
  while (to < name.length && goesOn(to)) to++;
  // One more word may be a surname that is also a word, and leaving it out could name somebody else.
  const last = to === name.length - 1 ? name[to] : undefined;
  const isWrittenAlike = /^\p{Lu}/u.test(last?.text ?? '') === /^\p{Lu}/u.test(name[from]?.text ?? '');
  return nameText(name.slice(from, last && !last.glossed && !isTitle(to) && isWrittenAlike ? undefined : to));
}

/** The person whom the words plainly name: by a name, by what they are to the user, or as "my" someone. */
export function payeeIn(tokens: Tokens, { from, to }: TokenSpan): string | undefined {
  const name = tokens.slice(from, to);
  if (startsAt(name, 0, banking.OWN_ACCOUNT)) return accountName(name);
  if (name.some(isProperName)) return personName(name);
  const role = name.findLastIndex((_, at) => standsForPerson(name, at));
  const isOwned = follows(tokens, from, banking.MY) && follows(tokens, from - 1, banking.TO) && name.length < 3;
  if (role < 0) return isOwned ? nameText(name) : undefined;
  const isDescribed = follows(tokens, from, grammar.DETERMINER) || name.slice(0, role).some(isPossessive);
  return nameText(name.slice(isDescribed ? 0 : role, role + 1));
}

/** One of the user's accounts: "savings", "HDFC savings", "credit card". */
export function accountName(name: Tokens): string {
  return name.length === 1 && startsAt(name, 0, banking.OWN_ACCOUNT)
    ? (name[0]?.word ?? '').replace(/^saving$/, 'savings')
    : nameText(name);
}
