import { listOf, PhraseIndex, wordsOf } from '../categories/narration/phrases.ts';
import lists from './words.json' with { type: 'json' };

const INDEXES = new Map(
  Object.entries(lists).map(([name, list]) => {
    const index = new PhraseIndex<true>();
    for (const phrase of listOf(list)) index.add(phrase, true);
    return [name, index];
  }),
);

export function mentions(text: string, list: keyof typeof lists): boolean {
  return Boolean(INDEXES.get(list)?.all(wordsOf(text)).length);
}
