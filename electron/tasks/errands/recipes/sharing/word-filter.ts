// Which of a page's words may leave. Nothing can tell a name from any other word, so a text is let through only if each
// of its words is a common one, or is one that the user has looked at and allowed.
import { normalise } from '../../../../bank/find/vocabulary.ts';
import { isCommonWord } from './common-words.ts';
import type { KnownOfUser } from './known-of-user.ts';
import { isShareable } from './profile-file.ts';

/** A private word of this length is looked for inside other words too, as in "ashaverma". */
const TELLING_LENGTH = 3;
/** Words that only introduce a value, and are dropped with it. */
const LEADS_UP = /^(of|for|to|from|in|on|at|with|as|by|and|my|number|no)$/i;
const UNIT = /^(days?|weeks?|months?|years?|leaf|leaves|grams?|rupees?|rs)$/i;

function wordsOf(text: string): string[] {
  return normalise(text.normalize('NFKC')).split(' ').filter(Boolean);
}

export class WordFilter {
  /** The words for which something was left out, or would have been had the user not allowed them. */
  readonly doubtful = new Set<string>();
  readonly #allowed: Set<string>;
  readonly #names: string[];
  readonly #private: string[];

  constructor({ names, values }: KnownOfUser, allowed: string[]) {
    this.#allowed = new Set(allowed);
    this.#names = names.map((name) => wordsOf(name).join(' ')).filter(Boolean);
    this.#private = [...new Set([...names, ...values].flatMap(wordsOf))].filter((word) => !isCommonWord(word));
  }

  /** The text, if every word of it may be exported. With `quietly`, unknown words are not put to the user. */
  whole(text: string | undefined, { quietly = false } = {}): string | undefined {
    if (!text || !isShareable(text) || this.#namesIn(text).length > 0) return undefined;
    const uncommon = wordsOf(text).filter((word) => !isCommonWord(word));
    if (uncommon.some((word) => this.#isPrivate(word))) return undefined;
    if (!quietly) for (const word of uncommon) this.doubtful.add(word);
    return uncommon.every((word) => this.#allowed.has(word)) ? text : undefined;
  }

  /** An errand's name less its values: "open a deposit for Asha for 12 months" gives "open a deposit". */
  errandName(goal: string): string | undefined {
    const named = this.#namesIn(goal).flatMap((name) => name.split(' '));
    const kept: string[] = [];
    let afterValue = false;
    for (const word of goal.split(/\s+/)) {
      if (afterValue && UNIT.test(word)) continue;
      afterValue = wordsOf(word).some((part) => named.includes(part)) || this.whole(word) === undefined;
      if (!afterValue) kept.push(word);
      else while (LEADS_UP.test(kept.at(-1) ?? '')) kept.pop();
    }
    return this.whole(kept.join(' '));
  }

  #namesIn(text: string): string[] {
    const words = ` ${wordsOf(text).join(' ')} `;
    return this.#names.filter((name) => words.includes(` ${name} `));
  }

  #isPrivate(word: string): boolean {
    return this.#private.some((known) => (known.length < TELLING_LENGTH ? word === known : word.includes(known)));
  }
}
