// Control, format (direction marks, zero-width, tags) and other invisible characters. The two joiners shape Indic
// scripts, so they stay where they follow a letter or mark of one.
const INVISIBLE =
  /(?<![\u0900-\u0DFF])[\u200C\u200D]|(?![\u200C\u200D])[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;

/** One line with nothing in it that could reorder or hide the text around it. */
export function plainText(text: string): string {
  return text
    .replace(/[\t-\r\u0085]/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether {@link plainText} would remove something other than white space. */
export function hasHiddenCharacters(text: string): boolean {
  return text.replace(/[\t-\r\u0085]/g, ' ').search(INVISIBLE) >= 0;
}

/** Joins the parts that there are. */
export function phrase(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function countText(count: number): string {
  return count.toLocaleString('en-IN');
}

/** Matches any of the phrases as whole words, in any case, and with its words spaced, hyphenated or run together. */
export function anyPhrase(phrases: readonly string[]): RegExp {
  return new RegExp(`(?<![a-z])(?:${phrases.join('|').replaceAll(' ', '[ _-]?')})(?![a-z])`, 'i');
}
