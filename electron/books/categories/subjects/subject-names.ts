// What people call categories, their parts and their groups, in anybody's books.
import { BUILT_IN_CATEGORIES, CATEGORIES, type Category } from '../../../../shared/books/categories.ts';
import type { Term } from '../../../../shared/books/questions.ts';
import { merchantNamed } from '../narration/merchants.ts';
import { listOf, wordsOf } from '../narration/phrases.ts';
import subjectWords from './subject-words.json' with { type: 'json' };
import topics from './topics.json' with { type: 'json' };

interface Topic {
  name: string;
  hindi: string;
  /** What people call it. */
  words: string;
  /** Where its transactions are filed. With none, they may be anywhere. */
  categories: string[];
  /** A transaction must have one of these words, and none of `unless`. */
  marks?: string;
  unless?: string;
  /** Only payments of a sum that the merchant has had several times. */
  repeats?: boolean;
  /** Its marks are plain enough to count among transactions that have no category yet. */
  unsorted?: boolean;
  /** A bank always marks it, so where nothing is marked there was none. */
  certain?: boolean;
}

export const TOPICS = new Map<string, Topic>(Object.entries(topics));

/** The same for "Mutual funds" and "mutual fund". The dot under a Hindi letter is often left out. */
export function keyOf(text: string): string {
  const words = wordsOf(text.normalize('NFD').replaceAll('\u093C', ''));
  return words.map((word) => (word === '&' ? 'AND' : word.replace(/(?<=..)S$/, ''))).join('');
}

export const KNOWN = new Map<string, Term>();
for (const id of BUILT_IN_CATEGORIES)
  for (const word of [id, CATEGORIES[id].name]) KNOWN.set(keyOf(word), { kind: 'category', id });
for (const [id, { words }] of TOPICS) for (const word of listOf(words)) KNOWN.set(keyOf(word), { kind: 'topic', id });
for (const [id, words] of Object.entries(subjectWords.categories))
  for (const word of listOf(words)) KNOWN.set(keyOf(word), { kind: 'category', id: id as Category });
for (const [id, words] of Object.entries(subjectWords.buckets))
  for (const word of listOf(words)) KNOWN.set(keyOf(word), { kind: 'topic', id });
export const HINTS = new Map(
  subjectWords.hints.flatMap((hint) => listOf(hint.words).map((word) => [keyOf(word), hint])),
);
/** What people call the built-in categories and topics, in the singular and the plural. */
export const KNOWN_WORDS = [
  ...BUILT_IN_CATEGORIES,
  ...Object.values(subjectWords.categories),
  ...TOPICS.values().map(({ words }) => words),
]
  .flatMap((list) => list.toLowerCase().split(/[, ]+/))
  .flatMap((word) => [word, `${word}s`]);
const DESCRIPTIVE = new Set(listOf(subjectWords.descriptive).map(keyOf));

/** Beside another name, it says only what sort of thing that is: the "bill" of "Airtel bill". */
export function isDescriptive(word: string): boolean {
  return DESCRIPTIVE.has(keyOf(word));
}

/** Whether the words name a category, a topic or a well-known merchant, in anybody's books. */
export function isKnownSubject(phrase: string): boolean {
  const isKnown = (words: string): boolean =>
    KNOWN.has(keyOf(words)) || HINTS.has(keyOf(words)) || merchantNamed(wordsOf(words)) !== undefined;
  return isKnown(phrase) || phrase.split(' ').every((word) => isKnown(word) || isDescriptive(word));
}
