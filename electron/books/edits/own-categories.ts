import type { CategoryInfo } from '../../../shared/books/books.ts';
import { BUILT_IN_CATEGORIES, type Category, type OwnCategory } from '../../../shared/books/categories.ts';
import { categoryInfoText } from '../../../shared/books/category-words.ts';
import { categoryFormSchema, MAX_OWN_CATEGORIES, type CategoryForm } from '../../../shared/books/edits.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import type { Store } from '../../store/store.ts';
import type { StoredCategory } from '../../store/tables/edits.ts';
import type { Books } from '../books.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';

/** Refuses a category that has been removed, or that belongs to the other mode's books. */
export function categoryIn(snapshot: BookSnapshot, category: Category): CategoryInfo {
  const found = snapshot.categories.get(category);
  if (!found) throw new Error(t`That category is no longer in the books.`);
  return found;
}

function checked(snapshot: BookSnapshot, form: CategoryForm, self?: Category): CategoryForm {
  const { name, bucket } = categoryFormSchema.parse(form);
  const same = snapshot.categories.values().find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (same && same.id !== self) throw new Error(t`There is already a category called ${same.name}.`);
  return { name, bucket };
}

/** Adds, changes and removes the user's own categories. */
export class OwnCategories {
  readonly #table: Store['edits']['categories'];
  readonly #books: Books;

  constructor(store: Store, books: Books) {
    this.#table = store.edits.categories;
    this.#books = books;
  }

  async add(mode: Mode, form: CategoryForm): Promise<OwnCategory> {
    let id = 0;
    await this.#books.edit(mode, (snapshot) => {
      if (snapshot.categories.size - BUILT_IN_CATEGORIES.length >= MAX_OWN_CATEGORIES)
        throw new Error(t`You can have ${MAX_OWN_CATEGORIES} categories of your own. Remove one first.`);
      const category = checked(snapshot, form);
      return { label: t`Added the category ${category.name}`, write: () => (id = this.#table.add(mode, category)) };
    });
    return `own-${id}`;
  }

  change(mode: Mode, category: OwnCategory, form: CategoryForm): Promise<void> {
    return this.#books.edit(mode, (snapshot) => {
      const changed = { ...this.#stored(mode, category), ...checked(snapshot, form, category) };
      return { label: t`Changed the category ${changed.name}`, write: () => this.#table.save(mode, changed) };
    });
  }

  /** Its transactions, parts of splits and rules all go to `moveTo`. */
  remove(mode: Mode, category: OwnCategory, moveTo: Category): Promise<void> {
    return this.#books.edit(mode, (snapshot) => {
      const stored = this.#stored(mode, category);
      if (moveTo === category) throw new Error(t`Choose another category for its transactions.`);
      return {
        label: t`Removed the category ${stored.name}, and moved its transactions to ${categoryInfoText(categoryIn(snapshot, moveTo))}`,
        write: () => this.#table.save(mode, { ...stored, movedTo: moveTo }),
      };
    });
  }

  #stored(mode: Mode, category: OwnCategory): StoredCategory {
    const stored = this.#table.all(mode).find(({ id, movedTo }) => `own-${id}` === category && !movedTo);
    if (!stored) throw new Error(t`That category is no longer in the books.`);
    return stored;
  }
}
