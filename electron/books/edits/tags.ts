import { tagsSchema } from '../../../shared/books/edits.ts';

/** A tag's case means nothing, so one that is among the `known` keeps that spelling. Undefined if there are none. */
export function withTags(
  own: readonly string[],
  added: readonly string[] = [],
  known: readonly string[] = [],
): string[] | undefined {
  const tags = new Map<string, string>();
  for (const tag of [...own, ...added]) {
    const key = tag.toLowerCase();
    if (!tags.has(key)) tags.set(key, known.find((each) => each.toLowerCase() === key) ?? tag);
  }
  const { data, error } = tagsSchema.safeParse([...tags.values()]);
  if (error) throw new Error(error.issues[0]?.message);
  return data.length > 0 ? data : undefined;
}

export function withoutTags(own: readonly string[] = [], removed: readonly string[] = []): string[] {
  return own.filter((tag) => !removed.some((other) => other.toLowerCase() === tag.toLowerCase()));
}
