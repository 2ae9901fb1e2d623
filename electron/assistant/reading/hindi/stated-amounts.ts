import type { Amount } from '../../../../shared/requests.ts';
import { readAmount } from '../amounts.ts';
import { tokenize } from '../tokens.ts';
import { withAmountsInEnglish } from './in-english.ts';

/**
 * Every sum and weight that a message clearly states, in English, Hindi or Hinglish, whether or not it asks for
 * anything. A vague amount, an identifier and a date are not among them.
 */
export function amountsStated(message: string): Amount[] {
  const { figures } = readAmount(tokenize(withAmountsInEnglish(message), true), true);
  return figures.flatMap(({ amount }) => amount ?? []);
}
