import type { Token } from '../phrases.ts';
import type { Particle } from './grammar.ts';
import type { Verb } from './verbs.ts';

export type Role =
  | Particle
  | 'verb'
  | 'postposition'
  | 'amount'
  /** Digits with no unit, which may be an identifier. */
  | 'figure'
  /** The "pay" of "pay kar do". */
  | 'action'
  | 'biller'
  | 'noun'
  /** One of English's own small words. */
  | 'english'
  | 'pause'
  /** Not understood, and so kept as typed. */
  | 'name';

/** A word or phrase with its job in the sentence. `word` is its English, so that English vocabulary matches it. */
export interface Term extends Token {
  role: Role;
  start: number;
  end: number;
  verb?: Verb;
  /** It could not have been written as English. */
  isHindi: boolean;
}

/** One way to read the words from some place up to `to`. */
export interface Sense {
  role: Role;
  word: string;
  to: number;
  verb?: Verb;
  /** It was read by English vocabulary. */
  borrowed?: boolean;
}

export function is(term: Term | undefined, role: Role, ...words: string[]): boolean {
  return term?.role === role && (words.length === 0 || words.includes(term.word));
}

export function includes(terms: readonly Term[], role: Role, ...words: string[]): boolean {
  return terms.some((term) => is(term, role, ...words));
}
