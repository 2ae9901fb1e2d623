/** In capitals. "McDonald's" and "H&M" are one word each. */
export function wordsOf(text: string): string[] {
  return (
    text
      .toUpperCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\d]+(?:&[\p{L}\d]+)?|&/gu) ?? []
  );
}

export function setOf(list: string): ReadonlySet<string> {
  return new Set(wordsOf(list));
}

export function listOf(list: string, separator = ','): string[] {
  return list.split(separator).map((item) => item.trim());
}

interface Found<T> {
  value: T;
  from: number;
  to: number;
}

/**
 * Phrases that begin and end with a word, so that Ola is not in Kolar. Spaces within one do not count, since banks
 * drop them and break lines anywhere. A look-up costs the same however many phrases there are.
 */
export class PhraseIndex<T> {
  readonly #values = new Map<string, T>();
  readonly #beginnings = new Set<string>();

  /** The first meaning given to a phrase stands. */
  add(phrase: string, value: T): void {
    const letters = wordsOf(phrase).join('');
    if (!this.#values.has(letters)) this.#values.set(letters, value);
    for (let length = 1; length <= letters.length; length++) this.#beginnings.add(letters.slice(0, length));
  }

  get(letters: string): T | undefined {
    return this.#values.get(letters);
  }

  /** The longest phrase that starts at this word. */
  at(words: readonly string[], from: number): Found<T> | undefined {
    let found: Found<T> | undefined;
    let letters = '';
    for (let to = from + 1; to <= words.length; to++) {
      letters += words[to - 1] ?? '';
      if (!this.#beginnings.has(letters)) break;
      const value = this.#values.get(letters);
      if (value !== undefined) found = { value, from, to };
    }
    return found;
  }

  all(words: readonly string[]): Found<T>[] {
    const all: Found<T>[] = [];
    for (let from = 0; from < words.length;) {
      const found = this.at(words, from);
      if (found) all.push(found);
      from = found?.to ?? from + 1;
    }
    return all;
  }
}
