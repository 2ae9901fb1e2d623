import type { Mode } from '../../../shared/banks/sites.ts';
import { StatementError } from '../../../shared/books/statements.ts';
import { t } from '../../../shared/language.ts';
import { countText } from '../../../shared/text.ts';
import {
  holdingsStatementSchema,
  type HoldingsNews,
  type HoldingsStatement,
  type PastHoldingsImport,
} from '../../../shared/books/holdings-statement.ts';
import { WORTH_LIMITS } from '../../../shared/books/worth-fields.ts';
import type { Store } from '../../store/store.ts';
import type { Books } from '../books.ts';
import { readHoldings } from './holdings.ts';

/** Saves and undoes funds' and brokers' statements. Each is kept whole, and what they share counts once. */
export class HoldingsImports {
  readonly #store: Store;
  readonly #books: Books;

  constructor(store: Store, books: Books) {
    this.#store = store;
    this.#books = books;
  }

  /** What saving it would add. Throws a `StatementError` if it is past a limit. */
  async preview(mode: Mode, statement: HoldingsStatement, owner?: string): Promise<HoldingsNews> {
    const known = await readHoldings(this.#store, mode);
    const { holdings, newHoldings, flows, newFlows } = known.add({ ...checked(statement), owner });
    return { newHoldings, knownHoldings: holdings - newHoldings, newFlows, knownFlows: flows - newFlows };
  }

  /** With no owner, the holder's name is used. `id` is for `undo`. */
  async save(mode: Mode, statement: HoldingsStatement, owner?: string): Promise<HoldingsNews & { id: number }> {
    const { worth, audit } = this.#store;
    const named = owner?.trim().slice(0, 80) === '' ? undefined : owner?.trim().slice(0, 80);
    const news = await this.preview(mode, statement, named);
    let id = 0;
    await this.#books.change(mode, () => {
      if (worth.statements.all(mode).length >= WORTH_LIMITS.statements)
        throw new Error(t`The books hold at most ${countText(WORTH_LIMITS.statements)} statements of holdings.`);
      id = worth.statements.add(mode, { ...checked(statement), owner: named, at: new Date().toISOString() });
      const summary = `Imported ${statement.source}: ${news.newHoldings} new holdings, ${news.knownHoldings} already here`;
      audit.append({ mode, kind: 'import', summary, detail: { holdingsStatementId: id, ...news } });
    });
    this.#books.setMode(mode);
    return { ...news, id };
  }

  /** What another statement also brought stays. */
  undo(mode: Mode, id: number): Promise<void> {
    const { worth, audit } = this.#store;
    return this.#books.change(mode, () => {
      const statement = worth.statements.all(mode).find((each) => each.id === id);
      if (!statement) throw new Error(t`That import has already been undone.`);
      worth.statements.remove(mode, id);
      const summary = `Undid the import of ${statement.source}`;
      audit.append({ mode, kind: 'import', summary, detail: { holdingsStatementId: id, undone: true } });
    });
  }

  /** Newest first. */
  all(mode: Mode): PastHoldingsImport[] {
    return this.#store.worth.statements
      .all(mode)
      .map(({ id, at, source, date, holdings }) => ({ id, at, source, date, holdings: holdings.length }))
      .reverse();
  }
}

function checked(statement: HoldingsStatement): HoldingsStatement {
  const { data, error } = holdingsStatementSchema.safeParse(statement);
  if (data) return data;
  throw new StatementError(t`${statement.source} cannot be imported. ${error.issues[0]?.message ?? ''}`);
}
