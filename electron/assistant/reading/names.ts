import { billerNamed, kindNamed } from '../../../shared/billers.ts';
import { findAll, follows, type Span, startsAt, type Token, type Tokens, typed, without } from './phrases.ts';
import * as banking from './vocabulary/banking.ts';
import * as grammar from './vocabulary/grammar.ts';
import { CURRENCIES } from './vocabulary/numbers.ts';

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

/** Every run of words that the grammar does not account for. */
export function findNames(tokens: Tokens): Span[] {
  const rest = without(tokens, findAll(tokens, grammar.FILLER));
  const names: Span[] = [];
  for (let from = 0; from < rest.length; from++) {
    const to = endOfName(rest, from);
    if (to > from) names.push({ from, to });
    from = to;
  }
  return names;
}

export function isPossessive(token: Token | undefined): boolean {
  return /['’]s$/i.test(token?.text ?? '');
}

/** A name as typed, less a closing "'s". */
export function nameText(name: Tokens): string {
  return typed(name).replace(/['’]s$/i, '');
}

/** "My friend Rahul" is Rahul; "my brother's wife" and "my landlord" have no other name. */
export function personName(name: Tokens): string {
  const described = name.length > 1 && startsAt(name, 0, banking.RELATION) && !isPossessive(name[0]);
  const own = described ? name.slice(1) : name;
  return nameText(own.length > 1 && startsAt(own, own.length - 1, banking.HONORIFIC) ? own.slice(0, -1) : own);
}

/** One of the user's accounts: "savings", "HDFC savings", "credit card". */
export function accountName(name: Tokens): string {
  return name.length === 1 && startsAt(name, 0, banking.OWN_ACCOUNT)
    ? (name[0]?.word ?? '').replace(/^saving$/, 'savings')
    : nameText(name);
}
