import type { Doubt } from '../../../../shared/books/statements.ts';

/** Carries a question out from wherever in the reading it arises. `readGrid` returns it as its result. */
export class OpenQuestion extends Error {
  readonly doubt: Doubt;

  constructor(doubt: Doubt) {
    super('The file leaves a question open.');
    this.doubt = doubt;
  }
}
