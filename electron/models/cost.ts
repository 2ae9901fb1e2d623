import type { Price } from '../../shared/models.ts';
import type { Tokens } from './ledger.ts';

export function isFree(price: Price | undefined): boolean {
  return price?.inputUsd === 0 && price.outputUsd === 0;
}

/**
 * In millionths of a US dollar, rounded up; null if unknown. Cached tokens count at the full price, so that the figure errs
 * on the high side.
 */
export function costOf(price: Price | undefined, tokens: Tokens | null, unbilled: boolean): number | null {
  if (!price) return null;
  if (!tokens) return unbilled || isFree(price) ? 0 : null;
  // In whole numbers first: 100 × 0.07 is a little over 7, and would round up to 8.
  const [input, output] = [Math.round(price.inputUsd * 1e6), Math.round(price.outputUsd * 1e6)];
  return Math.ceil((tokens.input * input + (tokens.output + tokens.thinking) * output) / 1e6);
}
