import type { CategoryInfo } from '../../shared/books/books.ts';
import { CATEGORIES, type Category } from '../../shared/books/categories.ts';
import { t } from '../../shared/language.ts';

/** One that has just been removed may still be on show, and reads as Other until its rows are loaded again. */
export function categoryOf(categories: readonly CategoryInfo[], category: Category): CategoryInfo {
  return categories.find(({ id }) => id === category) ?? { id: 'other', ...CATEGORIES.other, name: t`Other` };
}
