import { entriesOf } from '../../../../../shared/text/word-lists.ts';
import lists from './common-words.json' with { type: 'json' };

const COMMON = new Set(
  entriesOf([...lists.english, ...lists.markup, ...lists.hindi]).map((word) => word.normalize('NFKC')),
);

/** Whether the word may leave in an exported profile without the user being asked. */
export function isCommonWord(word: string): boolean {
  return [word, word.replace(/(?<=\p{L}{3})s$/u, ''), word.replace(/ies$/, 'y')].some((each) => COMMON.has(each));
}
