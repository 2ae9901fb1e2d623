// A link can pay by being opened, so one is opened unasked only if every word of it is accounted for.
import { entriesOf } from '../../../shared/text/word-lists.ts';
import { normalise, PAGES, type WordPatterns } from './vocabulary.ts';
import lists from './vocabulary.json' with { type: 'json' };

/** Words that say where a link goes, and never that it does something. A word that is missing costs one question. */
const PLAIN = new Set(entriesOf(lists.plainLinkWords));

const PAGE_WORDS = Object.values<WordPatterns>(PAGES)
  .flatMap(({ strong, weak }) => (weak ? [strong, weak] : [strong]))
  .map((words) => new RegExp(words, 'g'));

/** A tile's second line describes it, and is no part of its name. */
export function linkName(name: string): string {
  return name.split(' · ')[0] ?? '';
}

/** The words of a link that name no page and no group of pages. "Quick Pay" leaves "quick". */
export function strangeWords(name: string): string[] {
  const said = normalise(linkName(name));
  const named = PAGE_WORDS.flatMap((words) => Array.from(said.matchAll(words), ([match]) => match.split(' '))).flat();
  return said.split(' ').filter((word) => /\p{L}/u.test(word) && !named.includes(word) && !PLAIN.has(word));
}
