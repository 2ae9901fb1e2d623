import type { Mode } from '../../../shared/sites.ts';
import type { Statement } from '../../../shared/statements.ts';

export interface Filing {
  mode: Mode;
  source: string;
  statement: Statement;
  /** What to call its account, if that is new to the books. */
  name: string;
  /** Accounts in the books that it is known not to be. */
  others: number[];
}

/** What a sync needs of the household's books. */
export interface Bookkeeper {
  /** The days that the books cover for an account, as stretches with a gap between each and the next. */
  covered(mode: Mode, accountId: number): Promise<{ from: string; to: string }[]>;
  add(filing: Filing): Promise<{ accountId: number | undefined; added: number; known: number }>;
}
