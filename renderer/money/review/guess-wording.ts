import type { GuessReason } from '../../../shared/books/learning.ts';

/** Each follows "A guess:". */
export const GUESS_REASONS: Record<GuessReason, string> = {
  taught: 'you put similar transactions there',
  notes: 'the notes on other payments to them say so',
  words: 'a word in their name or UPI id suggests it',
  pay: 'a firm sends about this much each month',
  terms: 'one large sum is paid each term',
  snacks: 'small sums, paid often at a stall',
  errands: 'modest sums, paid often at a small shop',
  fares: 'fare-sized sums, to one of many people whom you seldom pay',
  share: 'it looks like their share of a bill that you paid',
};
