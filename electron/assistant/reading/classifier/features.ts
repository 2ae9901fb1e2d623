// What the classifier sees of a sentence: its words, their neighbours and their letters. Fitting uses the same code.
import { BILLERS } from '../../../../shared/banks/billers.ts';
import { COUNTS, FRACTIONS, SCALES, UNITS } from '../hindi/number-words.ts';
import { fold } from '../hindi/spelling.ts';
import { respell } from '../spelling.ts';
import { NUMBER_WORDS } from '../vocabulary/numbers.ts';
import glossary from '../hindi/glossary.json' with { type: 'json' };

export const BUCKETS = 2 ** 19;

const PIECE = /[\p{L}\d._-]+@[\p{L}\d.]+|\d[\d,./-]*|[\p{L}\p{M}]+(?:'\p{L}+)?|[?$₹%]/gu;
const MAX_WORDS = 80;
/** How many words apart two can be and still count as a pair. */
const PAIR_REACH = 5;
const GRAM_LENGTHS = [3, 4, 5];

/** These are also everyday words. */
const NOT_ONLY_NAMES = /^(?:best|act|do|दो|one|ek|एक|pais[ae]|पैस[ाे]|das|sat|sath|bara|bais|g|k|char|एट)$/;
const WAYS_TO_SEND = /^(?:neft|imps|rtgs|upi|gpay|phonepe|paytm|venmo|zelle)$/;
const BILLER_NAMES = new Set(
  BILLERS.flatMap(({ name, aliases }) => [name, ...aliases]).map((name) => name.toLowerCase().replace(/[^a-z\d]/g, '')),
);
/** The English for a single Hindi word, so that what is learned in one language serves the others. */
const ENGLISH = new Map(
  Object.entries(glossary.words).flatMap(([english, lists]) =>
    lists
      .split(', ')
      .flatMap((list) => (list.includes(' ') ? [] : list.split('|').map((word) => [fold(word), english]))),
  ),
);

function kindOrWord(piece: string): string {
  if (piece.includes('@')) return 'HANDLE';
  if (/^\d/.test(piece)) return /\d{7}/.test(piece) ? 'ID' : /^\d\d?\D*$/.test(piece) ? 'COUNT' : 'NUMBER';
  if (WAYS_TO_SEND.test(piece)) return 'RAIL';
  const folded = fold(piece);
  if (NOT_ONLY_NAMES.test(folded)) return piece;
  if (/^(?:rupees|dollars)$/.test(UNITS.get(folded) ?? '')) return 'CURRENCY';
  if (SCALES.has(folded) || FRACTIONS.has(folded)) return 'NUMBER';
  return NUMBER_WORDS.has(piece) || COUNTS.has(folded) ? 'COUNT' : piece.replaceAll("'", '');
}

/** Figures and billers are told apart by their kind alone. Each kind is in capitals, which no word is. */
export function plainWords(sentence: string): string[] {
  const text = sentence.normalize('NFKC').toLowerCase().replace(/[’`]/g, "'").replace(/[०-९]/g, '5');
  const pieces = (text.match(PIECE) ?? []).slice(0, MAX_WORDS);
  const words: string[] = [];
  for (let at = 0; at < pieces.length;) {
    const isBiller = (name: string): boolean => BILLER_NAMES.has(name) && !NOT_ONLY_NAMES.test(name);
    const length = [4, 3, 2, 1].find(
      (count) => at + count <= pieces.length && isBiller(pieces.slice(at, at + count).join('')),
    );
    const word = length ? 'BILLER' : kindOrWord(pieces[at] ?? '');
    // "Five hundred rupees" is one sum, as "₹500" is.
    const isSum = [words.at(-1), word].every((each) => each === 'COUNT' || each === 'NUMBER' || each === 'CURRENCY');
    if (isSum) words.splice(-1, 1, word === 'CURRENCY' || words.at(-1) === 'CURRENCY' ? 'CURRENCY' : 'NUMBER');
    else words.push(word);
    at += length ?? 1;
  }
  return words;
}

/** FNV-1a. */
function bucketOf(feature: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < feature.length; at++) hash = Math.imul(hash ^ feature.charCodeAt(at), 0x01000193);
  return (hash >>> 0) % BUCKETS;
}

/** The weight of each bucket that the words fall in, scaled to a length of one. */
export function featuresOf(words: string[], isCommon: (word: string) => boolean): Map<number, number> {
  const features = new Map<number, number>();
  const add = (feature: string, weight: number): void => {
    const bucket = bucketOf(feature);
    features.set(bucket, Math.max(weight, features.get(bucket) ?? 0));
  };
  const isWord = (word: string): boolean => /^[\p{Ll}\p{Lo}]/u.test(word);
  const shapes = words.map((word) => {
    if (!isWord(word)) return word;
    return isCommon(word) ? fold(word) : respell(word) === word ? 'OTHER' : fold(respell(word));
  });
  const framed = ['START', ...shapes.filter((shape, at) => shape !== 'OTHER' || shapes[at - 1] !== shape), 'END'];
  for (const [at, shape] of framed.entries()) {
    if (at === 0) continue;
    add(shape, 1);
    add(`${framed[at - 1] ?? ''} ${shape}`, 0.7);
    for (const earlier of framed.slice(Math.max(1, at - PAIR_REACH), shape === 'END' ? 0 : at))
      add([earlier, shape].sort().join('+'), 0.35);
  }
  for (const word of words.filter(isWord)) {
    const folded = fold(word);
    const english = ENGLISH.get(folded);
    if (english !== undefined) add(fold(english), 0.7);
    const letters = `<${folded}>`;
    const weight = 0.7 / Math.sqrt(letters.length);
    for (const length of GRAM_LENGTHS)
      for (let at = 0; at + length <= letters.length; at++) add(`~${letters.slice(at, at + length)}`, weight);
  }
  const norm = Math.hypot(...features.values());
  return new Map([...features].map(([bucket, weight]) => [bucket, weight / norm]));
}
