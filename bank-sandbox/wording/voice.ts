import { seededRandom, shuffled } from '../core/random.ts';
import { HINDI_PHRASES } from './hindi.ts';
import { PHRASES } from './phrases.ts';

/** Which of a phrase's wordings a front end uses while it is not mutated. */
const USUAL_WORDING = { standard: 0, legacy: 1, widgets: 2 };

/** How one front end words and orders a page. With a seed it is mutated, in the same way every time. */
export class Voice {
  readonly #usual: number;
  readonly #seed: number | null;
  readonly #hindi: boolean;

  constructor(dialect: keyof typeof USUAL_WORDING, seed: number | null, hindi = false) {
    this.#hindi = hindi;
    this.#usual = USUAL_WORDING[dialect];
    this.#seed = seed;
  }

  /** A mutated page has no ids, `for` or ARIA labelling. */
  get mutated(): boolean {
    return this.#seed !== null;
  }

  say(phrase: string): string {
    const hindi = this.#hindi ? HINDI_PHRASES[phrase] : undefined;
    const wordings = hindi ?? [phrase, ...(PHRASES[phrase] ?? [])];
    const usual = hindi ? 0 : this.#usual;
    return wordings[this.mutated ? Math.floor(this.#random(phrase)() * wordings.length) : usual] ?? phrase;
  }

  arrange<Item>(listName: string, items: Item[]): Item[] {
    return this.mutated ? shuffled(items, this.#random(listName)) : items;
  }

  // A stream for each subject, so that a page does not depend on which pages came before it.
  #random(subject: string): () => number {
    let hash = this.#seed ?? 0;
    for (const byte of Buffer.from(subject)) hash = Math.imul(hash ^ byte, 0x01000193) + (hash >>> 13);
    return seededRandom(hash);
  }
}
