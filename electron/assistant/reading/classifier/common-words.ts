// What the examples show of single words. They hold no names, so a word that they use is unlikely to be one.
import { fold } from '../hindi/spelling.ts';
import fitted from './fitted/words.json' with { type: 'json' };

const sets = new Map<keyof typeof fitted, Set<string>>();

function isAmong(list: keyof typeof fitted, word: string): boolean {
  if (!sets.has(list)) sets.set(list, new Set(fitted[list].split(' ')));
  return sets.get(list)?.has(word) === true;
}

export function isEnglishWord(word: string): boolean {
  return isAmong('english', word.toLowerCase().replace(/['’]/g, ''));
}

/** It is in a Hindi or Hinglish example, in some spelling. */
export function isHindiWord(word: string): boolean {
  return isAmong('hindi', fold(word));
}

export function isCommonWord(word: string): boolean {
  return isEnglishWord(word) || isHindiWord(word);
}

/** It is so frequent in Hinglish, and so rare in English, that it shows which a sentence is in. */
export function showsHindi(word: string): boolean {
  return isAmong('hinglish', word.toLowerCase());
}

/** It stands for a person who gets paid: "landlord", "didi". */
export function isRole(word: string): boolean {
  return isAmong('roles', fold(word));
}

/** It is something that has a bill: "tuition", "fastag". */
export function isBilled(word: string): boolean {
  return isAmong('billed', fold(word));
}
