import type { CategoryInfo } from '../../../shared/books/books.ts';
import { BUILT_IN_CATEGORIES, CATEGORIES, type Category } from '../../../shared/books/categories.ts';
import type { StoredCategory } from '../../store/tables/edits.ts';

/** The built-in categories and the user's own. */
export class CategoryList {
  /** Without those that were removed. */
  readonly inUse = new Map<Category, CategoryInfo>(BUILT_IN_CATEGORIES.map((id) => [id, { id, ...CATEGORIES[id] }]));
  readonly #moved = new Map<Category, Category>();

  constructor(own: StoredCategory[]) {
    for (const { id: number, name, bucket, movedTo } of own) {
      const id = `own-${number}` as const;
      if (movedTo) this.#moved.set(id, movedTo);
      else this.inUse.set(id, { id, name, bucket });
    }
  }

  /** A category is only ever moved to one that is in use, so the moves cannot go round in a circle. */
  resolve(category: Category): CategoryInfo {
    const movedTo = this.#moved.get(category);
    return movedTo ? this.resolve(movedTo) : (this.inUse.get(category) ?? { id: 'other', ...CATEGORIES.other });
  }
}
