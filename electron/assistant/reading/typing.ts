import type { Token, Tokens } from './phrases.ts';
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

/** Marks the words that are written as names. "To Bal Krishna" and "to Bill" are about no balance and no bill. */
export function keepingNames(tokens: Tokens, names: readonly string[]): Tokens {
  const known = new Set(names.flatMap((name) => name.toLowerCase().split(' ')));
  const hasCapital = ({ text }: Token): boolean => /^\p{Lu}\p{Ll}/u.test(text);
  const words = tokens.filter(({ kind }) => kind === 'word');
  // Dictation may give every word a capital.
  const capitalsTell = words.some(({ text }) => /^\p{Ll}|^\p{Lo}/u.test(text)) || words.length < 5;
  return tokens.map((token, at) => {
    const { text, word } = token;
    // A sentence's first word has a capital anyway. In Hindi it is a name if "ko" follows, or a surname and "ko".
    const opens = at === 0 || /[.!?:]/.test(tokens[at - 1]?.text ?? '');
    const isPaid = /^(?:\p{Lu}\p{Ll}+ )?(?:ko\b|को)/u.test(
      tokens
        .slice(at + 1, at + 3)
        .map((next) => next.text)
        .join(' '),
    );
    const isWritten = capitalsTell && hasCapital(token) && (!opens || isPaid);
    if (!isWritten && !known.has(text.toLowerCase())) return token;
    const isPlaced =
      tokens[at - 1]?.text === 'to' && tokens.slice(Math.max(0, at - 3), at).some(({ kind }) => kind === 'number');
    const isMistaken = text.length <= MAX_SHORT_NAME && word !== text.toLowerCase();
    // No phrase has a capital, so a word that keeps its own matches none.
    return {
      ...token,
      named: true,
      ...(isPlaced && isWritten && (isMistaken || ALSO_NAMES.has(word)) && { word: text }),
    };
  });
}
