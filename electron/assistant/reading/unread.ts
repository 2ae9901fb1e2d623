import type { Request } from '../../../shared/requests.ts';
import { readAmount } from './amounts.ts';
import { billerName } from './biller-names.ts';
import { findNames, isKnownWord } from './names.ts';
import { findAll, phrases, type Tokens, without } from './phrases.ts';
import { tokenize } from './tokens.ts';
import * as banking from './vocabulary/banking.ts';
import { ASKED_FOR } from './vocabulary/enquiries.ts';
import * as grammar from './vocabulary/grammar.ts';
import * as numbers from './vocabulary/numbers.ts';
import * as time from './vocabulary/time.ts';

/** More words than this in a name that has no capitals are probably a name and something else. */
const MAX_PLAIN_NAME_WORDS = 2;

const HARMLESS =
  phrases(`digital|pure|save|spend|make|made|take|next|ending|day|days|date|time|recent|available|bank|owe|many|got,
  k|whatever|everything|anything|worth|cost|dated|coming`);
const UNDERSTOOD = [
  ...[
    HARMLESS,
    grammar.LEAD_IN,
    grammar.DO_NOT,
    grammar.DEADLINE,
    grammar.LATER,
    banking.HONORIFIC,
    grammar.CORRECTION,
  ],
  ...[banking.SHOW, banking.BILL, banking.CARD, banking.METHOD, banking.NOTE, banking.CONNECTION_NUMBER, banking.IFSC],
  ...[banking.OWING, banking.OWN_ACCOUNT, banking.RELATION, ASKED_FOR, banking.RENT],
  ...[numbers.MONTH, numbers.COUNTED, numbers.VAGUE_AFTER, time.VAGUELY, ...time.DAYS_AGO.map(([, list]) => list)],
];

function valuesOf({ payee, source, connection, note, ifsc }: Request): string[] {
  return [payee, source, connection, note, ifsc].filter((value) => value !== undefined);
}

/** How many words of a clause mean nothing to the rules, and are in none of the values that were read from it. */
export function countUnread(tokens: Tokens, requests: Request[]): number {
  const used = new Set(requests.flatMap(valuesOf).flatMap((value) => tokenize(value).map(({ word }) => word)));
  const { rest: words } = readAmount(tokens, true);
  const rest = without(
    words,
    UNDERSTOOD.flatMap((list) => findAll(words, list)),
  );
  const isUsed = (word: string): boolean => used.has(word) || used.has(word.replace(/s$/, ''));
  return findNames(rest)
    .map(({ from, to }) => rest.slice(from, to))
    .filter((name) => !isUsed(billerName(name, true).text.toLowerCase()))
    .flatMap((name) => name.filter(({ word }, at) => !isUsed(word) && !isKnownWord(name, at))).length;
}

/** "Send 500 to priya hope thats fine": nothing shows where the name ends. */
export function mayRunOn({ type, payee = '' }: Request): boolean {
  const words = payee.split(' ');
  return type === 'TRANSFER' && words.length > MAX_PLAIN_NAME_WORDS && /^\p{Ll}/u.test(words.at(-1) ?? '');
}
