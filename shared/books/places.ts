import { t } from '../language.ts';

/**
 * A place in a statement file, in the user's language. The readers name it in English, as "page 2, line 7" or
 * "sheet “April”, row 7", and read those names back.
 */
export function placeText(where: string): string {
  return where
    .replace(/\bline (\d+)$/, (_, number: string) => t`line ${number}`)
    .replace(/\brow (\d+)$/, (_, number: string) => t`row ${number}`)
    .replace(/^page (\d+)/, (_, number: string) => t`page ${number}`)
    .replace(/^sheet (“.*”)/, (_, name: string) => t`sheet ${name}`);
}
