import { CATEGORIES, categorySchema, type Category } from '../../shared/categories.ts';

/** In the order of the alphabet, in which a list can be searched by typing. */
export const CATEGORY_NAMES = Object.values(CATEGORIES)
  .map(({ name }) => name)
  .sort((a, b) => a.localeCompare(b));

export function categoryNamed(name: string): Category | undefined {
  return categorySchema.options.find((category) => CATEGORIES[category].name === name);
}
