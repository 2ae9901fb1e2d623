import type { Tokens } from './phrases.ts';
import { ALSO_NAMES, KEY_WORDS } from './vocabulary/grammar.ts';

const LIST_NUMBER = /(?<=^|\s)\(?(\d\d?)[.)] +(?=\p{L})/gu;
/** A longer word that is one letter from a key word is more likely a typo than a name. */
const MAX_SHORT_NAME = 5;
const VERBS = 'pay|send|buy|sell|transfer|recharge';
const RUN_TOGETHER = new RegExp(
  String.raw`(?<=^|\s)(${VERBS})(?=(?:my|the|${KEY_WORDS.join('|')}|(?:rs)?\d[\d,.]*k?)(?:\s|$))`,
  'giu',
);

/** The numbers of "1. pay Jio 2. send…" are no amounts. They count as a list's only if they run from 1. */
function withoutListNumbers(text: string): string {
  const numbers = [...text.matchAll(LIST_NUMBER)];
  const opens = /(?:^|[:\n])\s*$/.test(text.slice(0, numbers[0]?.index));
  const isList = opens && numbers.length > 1 && numbers.every(([, number], at) => Number(number) === at + 1);
  return isList ? text.replace(LIST_NUMBER, '; ') : text;
}

/** Undoes what comes of typing in a hurry or in a list, before the text is cut into words. */
export function tidied(text: string): string {
  return withoutListNumbers(text).replace(RUN_TOGETHER, '$1 ');
}

/** "To Bal Krishna" and "to Bill" name people, and are neither shorthand for "balance" nor about a bill. */
export function keepingNames(tokens: Tokens): Tokens {
  return tokens.map((token, at) => {
    const { text, word } = token;
    const isPlaced =
      tokens[at - 1]?.text === 'to' && tokens.slice(Math.max(0, at - 3), at).some(({ kind }) => kind === 'number');
    const isMistaken = text.length <= MAX_SHORT_NAME && word !== text.toLowerCase();
    // No phrase has a capital, so a word that keeps its own matches none.
    return isPlaced && /^[A-Z][a-z]+$/.test(text) && (isMistaken || ALSO_NAMES.has(word))
      ? { ...token, word: text }
      : token;
  });
}
