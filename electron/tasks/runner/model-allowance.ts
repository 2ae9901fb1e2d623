const MAX_MOVES = 30;

/** How much one task may lean on a model, however often it starts again. */
export class ModelAllowance {
  /** The model has failed, and the user has been told. */
  failed = false;
  /** An errand's plan, which is drafted and shown once. */
  plan: string[] | undefined;
  readonly #sought = new Set<string>();
  #moves = 0;

  /** A model gets one try at each page and control; after that the user is asked. */
  mayLookFor(key: string): boolean {
    return !this.#sought.has(key) && this.#sought.add(key).has(key);
  }

  /** Counts one move of an errand. Returns the limit once it is passed. */
  move(): number | undefined {
    return ++this.#moves > MAX_MOVES ? MAX_MOVES : undefined;
  }
}
