// Finds a category from the words of a payee's name or a note, such as "pharmacy" or "school".
import type { BuiltInCategory } from '../../../../shared/books/categories.ts';
import { listOf, PhraseIndex } from './phrases.ts';
import lists from './telling-words.json' with { type: 'json' };

/** A shorter word is too often part of a name by chance. */
const MIN_WITHIN = 5;

const index = new PhraseIndex<{ category: BuiltInCategory; faint: boolean }>();
/** The starts of the longer words, for the last word of a name that the bank cut short. */
const cutOff = new Map<string, BuiltInCategory>();
for (const [name, list] of Object.entries(lists.byCategory)) {
  const category = name as BuiltInCategory;
  for (const word of listOf(list)) {
    for (const form of [word, `${word}s`]) index.add(form, { category, faint: word.startsWith('~') });
    if (!/^[a-z]+$/.test(word)) continue;
    for (let length = 6; length < word.length; length++) cutOff.set(word.slice(0, length).toUpperCase(), category);
  }
}

/** A telling word at either end of a longer one, as in a UPI id: "SAIMEDICALS", "CHAIWALA". The end counts first. */
export function categoryWithin(word: string): BuiltInCategory | undefined {
  const plain = (letters: string): BuiltInCategory | undefined => {
    const found = index.get(letters);
    return found?.faint === false ? found.category : undefined;
  };
  const stem = word.replace(/WAL+[AEI]H?$/, '');
  let found = stem === word ? undefined : plain(stem);
  for (let at = 0; !found && at <= stem.length - MIN_WITHIN; at++) found = plain(stem.slice(at));
  for (let to = stem.length - 1; !found && to > MIN_WITHIN; to--) found = plain(stem.slice(0, to));
  return found;
}

/** The last such word decides, as it does in English: a "Hospital Canteen" is a canteen. */
export function categoryTold(words: readonly string[]): BuiltInCategory | undefined {
  const found = index
    .all(words)
    // Initials spell words by chance: "S P A Reddy".
    .filter(({ from, to }) => words.slice(from, to).some((word) => word.length > 1))
    .map(({ value }) => value);
  const plain = found.filter(({ faint }) => !faint).map(({ category }) => category);
  // A loan is a loan, whatever it bought.
  if (plain.includes('loans')) return 'loans';
  return plain.at(-1) ?? cutOff.get(words.at(-1) ?? '') ?? found.at(-1)?.category;
}
