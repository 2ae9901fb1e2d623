import { KEY_WORDS, NOT_TYPOS, RESPELLINGS } from './vocabulary/grammar.ts';

/** Shorter words have too many real neighbours for any edit to be taken as a typo. */
const MIN_LENGTH_FOR_ANY_EDIT = 7;
const MIN_LENGTH_FOR_OMISSION = 5;

function differingParts(a: string, b: string): [string, string] {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  let end = 0;
  while (end < Math.min(a.length, b.length) - start && a.at(-1 - end) === b.at(-1 - end)) end++;
  return [a.slice(start, a.length - end), b.slice(start, b.length - end)];
}

/** Two neighbouring letters swapped, or one doubled or not doubled: slips that seldom make another word. */
export function isSlip(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1 || a[0] !== b[0]) return false;
  const [x, y] = differingParts(a, b);
  if (x.length === 2 && y.length === 2) return x[0] === y[1] && x[1] === y[0];
  return a.replace(/(.)\1/g, '$1') === b.replace(/(.)\1/g, '$1');
}

/** A slip, or one letter after the first added, dropped or changed. */
export function isOneEdit(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1 || a[0] !== b[0]) return false;
  return differingParts(a, b).every((part) => part.length <= 1) || isSlip(a, b);
}

/** A letter left out of the middle: "plese", "chek". */
function lacksLetter(word: string, key: string): boolean {
  return (
    key.length >= MIN_LENGTH_FOR_OMISSION &&
    word.length < key.length &&
    word.at(-1) === key.at(-1) &&
    isOneEdit(word, key)
  );
}

/** The key word that was meant, or else the word itself. */
export function respell(typed: string): string {
  // No English word has a letter three times running, so "pleeease" is only emphasis.
  const word = typed.replace(/([a-w])\1{2,}/g, '$1$1');
  const known = RESPELLINGS.get(word);
  if (known) return known;
  if (word.length < 3 || NOT_TYPOS.has(word) || KEY_WORDS.includes(word)) return word;
  const meant = KEY_WORDS.find((key) =>
    key.length >= MIN_LENGTH_FOR_ANY_EDIT ? isOneEdit(word, key) : isSlip(word, key) || lacksLetter(word, key),
  );
  // "Recharged" and "transfers" are forms of a key word with meanings of their own.
  return meant === undefined || word === `${meant}d` || word === `${meant}s` ? word : meant;
}
