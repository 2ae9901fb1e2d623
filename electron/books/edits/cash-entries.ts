import { isDepositOrLoan } from '../../../shared/books/books.ts';
import { localDate } from '../../../shared/dates.ts';
import { cashFormSchema, type CashForm } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Store } from '../../store/store.ts';
import type { CashEntry } from '../../store/tables/edits.ts';
import type { Books } from '../books.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { categoryIn } from './own-categories.ts';
import { withTags } from './tags.ts';

const MAX_ENTRIES = 50_000;
const EARLIEST = '1990-01-01';

export function cashEntryIn({ overlay }: BookSnapshot, id: number): CashEntry {
  const entry = overlay.cash.find((each) => each.id === id);
  if (!entry) throw new Error(t`That cash entry is no longer in the books.`);
  return entry;
}

/** Adds, changes and deletes what the user paid or received in cash. */
export class CashEntries {
  readonly #table: Store['edits']['cash'];
  readonly #books: Books;

  constructor(store: Store, books: Books) {
    this.#table = store.edits.cash;
    this.#books = books;
  }

  /** With an `id`, it takes that entry's place. */
  save(mode: Mode, form: CashForm, id?: number, today = localDate(new Date())): Promise<void> {
    return this.#books.edit(mode, (snapshot) => {
      const typed = cashFormSchema.parse(form);
      const entry = { ...typed, tags: withTags([], typed.tags, snapshot.overlay.tags) };
      const { account } =
        snapshot.book.find(({ account, imports }) => account.id === entry.accountId && imports.length > 0) ?? {};
      if (!account || isDepositOrLoan(account))
        throw new Error(t`Choose the bank account or card that the cash came from.`);
      if (entry.date > today) throw new Error(t`That day has not come yet.`);
      if (entry.date < EARLIEST) throw new Error(t`Check the year of the date.`);
      categoryIn(snapshot, entry.category);
      const what = t`${formatMoney(money(Math.abs(entry.amountMinor), account.currency))} in cash: ${entry.merchant}`;
      if (id !== undefined) {
        const changed = { ...entry, id: cashEntryIn(snapshot, id).id };
        return { label: t`Changed ${what}`, write: () => this.#table.save(mode, changed) };
      }
      if (snapshot.overlay.cash.length >= MAX_ENTRIES)
        throw new Error(t`The books can hold 50,000 cash entries, and they are full.`);
      return { label: t`Added ${what}`, write: () => this.#table.add(mode, entry) };
    });
  }

  remove(mode: Mode, id: number): Promise<void> {
    return this.#books.edit(mode, (snapshot) => ({
      label: t`Deleted the cash entry for ${cashEntryIn(snapshot, id).merchant}`,
      write: () => this.#table.remove(mode, id),
    }));
  }
}
