// Lays the user's names, notes, tags, splits and cash over the statements' rows.
import type { Transaction } from '../../../shared/books/books.ts';
import { isOwed, type Category } from '../../../shared/books/categories.ts';
import { MAX_PARTS } from '../../../shared/books/edits.ts';
import { minor } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Store } from '../../store/store.ts';
import type { CashEntry, MerchantName, RowDetails, RowEdit } from '../../store/tables/edits.ts';
import type { Book } from '../ledger/book.ts';
import type { CategoryList } from '../ledger/category-list.ts';
import { placeAnchors } from '../ledger/corrections.ts';
import type { LedgerEntry } from '../ledger/entry.ts';
import { eachInSlices } from '../slices.ts';
import { setAgainstWithdrawals } from './cash.ts';
import { namePeople } from './people.ts';

/**
 * Ids for rows that no statement has. They are negative, so they never clash with imported rows. `place` is 0 for a
 * cash entry, and 1 onwards for the parts of a split transaction.
 */
const derivedId = (id: number, place: number): number => -(id * (MAX_PARTS + 1) + place);

/** One mode's edits, each matched to its transaction. */
export class Overlay {
  readonly names: readonly MerchantName[];
  readonly cash: readonly CashEntry[];
  /** In the order of the alphabet. */
  tags: string[] = [];
  /** The rows that are lent, borrowed or to be reimbursed, oldest first. Filled by `layOver`. */
  owed: readonly Transaction[] = [];
  /** By the id of their transaction, oldest first. */
  readonly #edits = new Map<number, RowEdit[]>();

  private constructor(store: Store, mode: Mode) {
    this.names = store.edits.names.all(mode);
    this.cash = store.edits.cash.all(mode);
  }

  /** An edit of a UPI app's row holds for the bank's row of the same payment. */
  static async read(
    book: Book,
    inApps: ReadonlyMap<number, { entry: LedgerEntry }>,
    store: Store,
    mode: Mode,
  ): Promise<Overlay> {
    const overlay = new Overlay(store, mode);
    const all = store.edits.rows.all(mode);
    const atBank = new Map<number, number>();
    if (all.length > 0) await eachInSlices(inApps, ([id, { entry }]) => atBank.set(entry.row.id, id));
    for (const holding of book)
      await eachInSlices(await placeAnchors(holding, all), ([rowId, edits]) => {
        const id = atBank.get(rowId) ?? rowId;
        overlay.#edits.set(
          id,
          [...overlay.editsOf(id), ...edits].sort((a, b) => a.id - b.id),
        );
      });
    const tags = new Set(overlay.cash.flatMap((entry) => entry.tags ?? []));
    await eachInSlices(overlay.#edits.keys(), (id) => overlay.detailsOf(id)?.tags?.forEach((tag) => tags.add(tag)));
    overlay.tags = [...tags].sort((a, b) => a.localeCompare(b));
    return overlay;
  }

  get isEmpty(): boolean {
    return this.#edits.size + this.names.length + this.cash.length === 0;
  }

  /** The category of a split transaction's largest part. Undefined if it is not split. */
  splitCategoryOf(id: number): Category | undefined {
    const parts = this.detailsOf(id)?.parts;
    return parts?.toSorted((a, b) => Math.abs(b.amountMinor) - Math.abs(a.amountMinor))[0]?.category;
  }

  editsOf(id: number): readonly RowEdit[] {
    return this.#edits.get(id) ?? [];
  }

  detailsOf(id: number): RowDetails | undefined {
    return this.#edits.get(id)?.at(-1)?.details;
  }

  /** A copy of the statements' `rows` with the user's edits applied. Both lists are oldest first. */
  async layOver(book: Book, rows: readonly Transaction[], categories: CategoryList): Promise<Transaction[]> {
    const renamed = await this.#renamed(book, rows);
    const typed = this.#cashRows(book, categories);
    const counted: Transaction[] = [];
    let next = 0;
    await eachInSlices(rows, (row) => {
      for (let cash = typed[next]; cash && cash.date < row.date; cash = typed[++next]) counted.push(cash);
      const details = this.detailsOf(row.id);
      const name = details?.name ?? renamed.get(row.merchant);
      if (!details && name === undefined) counted.push(row);
      else counted.push(...withDetails(row, { ...details, name }, categories));
    });
    for (const cash of typed.slice(next)) counted.push(cash);
    if (typed.length > 0) await setAgainstWithdrawals(counted);
    this.owed = await namePeople(counted);
    return counted;
  }

  /** The user's name for each merchant. A later file may give a merchant a fuller name, which takes it too. */
  async #renamed(book: Book, rows: readonly Transaction[]): Promise<Map<string, string>> {
    const renamed = new Map(this.names.map(({ from, to }) => [from, to]));
    if (renamed.size === 0) return renamed;
    const asImported = new Map<number, string | undefined>();
    for (const { ledger } of book)
      await eachInSlices(
        ledger.entries,
        ({ row }) => renamed.has(row.merchant) && asImported.set(row.id, renamed.get(row.merchant)),
      );
    await eachInSlices(rows, ({ id, merchant }) => {
      const name = asImported.get(id);
      if (name !== undefined && !renamed.has(merchant)) renamed.set(merchant, name);
    });
    return renamed;
  }

  /** Oldest first. Those of an account whose imports were all undone are hidden with it. */
  #cashRows(book: Book, categories: CategoryList): Transaction[] {
    const shown = new Map(book.filter(({ imports }) => imports.length > 0).map(({ account }) => [account.id, account]));
    return this.cash
      .flatMap(({ id, ...entry }): Transaction[] => {
        const currency = shown.get(entry.accountId)?.currency;
        if (!currency) return [];
        const { id: category, bucket } = categories.resolve(entry.category);
        const person = isOwed(category) ? entry.person : undefined;
        const cash = { id, beyondMinor: minor(0) };
        return [{ ...entry, id: derivedId(id, 0), description: 'Cash', currency, category, bucket, person, cash }];
      })
      .sort((a, b) => a.date.localeCompare(b.date));
  }
}

function withDetails(row: Transaction, details: RowDetails, categories: CategoryList): Transaction[] {
  const { name = row.merchant, note, tags, person } = details;
  const whole: Transaction = {
    ...row,
    ...(name !== row.merchant && { merchant: name, originalMerchant: row.merchant }),
    ...(note && { note }),
    ...(tags && { tags }),
    ...(person && isOwed(row.category) && { person }),
  };
  if (!details.parts) return [whole];
  const parts = details.parts.map((part) => ({ ...part, category: categories.resolve(part.category).id }));
  const rows = parts.map(({ amountMinor, category, person }, index) => ({
    ...whole,
    id: derivedId(row.id, index + 1),
    amountMinor,
    category,
    bucket: categories.resolve(category).bucket,
    person: isOwed(category) ? person : undefined,
    split: { id: row.id, amountMinor: row.amountMinor, index, parts },
  }));
  // So that they are in the user's order in a list that has the newest first.
  return rows.reverse();
}
