import type { Category } from '../../../shared/categories.ts';

export function filterFor(
  _subject: string,
  _merchants: readonly string[],
): { name: string; categories?: Category[]; merchants?: string[] } | undefined {
  return undefined;
}
