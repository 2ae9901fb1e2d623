// What a payer's note says of money between people.
import { listOf } from '../categories/narration/phrases.ts';
import lists from './loan-words.json' with { type: 'json' };

const anyOf = (words: string): RegExp =>
  new RegExp(`(?<![a-z@.])(?:${listOf(words).join('|').replaceAll(' ', ' ?')})(?![a-z@])`, 'i');

export const LOAN = anyOf(lists.loan);
export const RETURN = anyOf(lists.return);
export const REIMBURSEMENT = anyOf(lists.reimbursement);
/** Marks a payment towards a bank loan, such as a share of a spouse's EMI. That is not a loan between people. */
export const INSTALMENT = anyOf(lists.instalment);
