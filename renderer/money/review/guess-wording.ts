import type { GuessReason } from '../../../shared/books/learning.ts';
import { t } from '../../../shared/language.ts';

/** Each follows "A guess:". */
export function guessReasons(): Record<GuessReason, string> {
  return {
    taught: t`you put similar transactions there`,
    notes: t`the notes on other payments to them say so`,
    words: t`a word in their name or UPI id suggests it`,
    pay: t`a firm sends about this much each month`,
    terms: t`one large sum is paid each term`,
    snacks: t`small sums, paid often at a stall`,
    errands: t`modest sums, paid often at a small shop`,
    fares: t`fare-sized sums, to one of many people whom you seldom pay`,
    share: t`it looks like their share of a bill that you paid`,
  };
}
