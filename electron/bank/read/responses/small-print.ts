// What a form or a review says beside its figures that would make pressing its button more than was approved.
import type { Money } from '../../../../shared/money.ts';
import { sumsIn } from '../text/figures-in-text.ts';
import {
  ASIDE,
  claimsSuccess,
  clausesOf,
  DENIED,
  FUTURE,
  isSentence,
  MAX_QUOTED,
  quoteOf,
  SUCCESS,
} from './sentences.ts';

const ANOTHER =
  /\b(send|pay|transfer|make|same)\w*\b.{0,50}\b(again|(once|one) more|another(?! bank| account)|second)\b|\b(repeat|re-?send|re-?do|duplicate)\b/i;
const DUPLICATE = /\b(duplicate|similar|identical|already|earlier|recent(ly)?)\b/i;
const BY_ITSELF =
  /^(?!.*\b(expir|lapse|tim(e|ed) ?out|sign|log)).*\b(by itself|on its own|automatically|unless|do nothing|undo|recall)\b/i;
/** A sum that is a fact about the account or a rule of the bank's. */
const STANDING_SUM =
  /\b(balance|available|limits?|m(ax|in)(imum)?|above|over|below|under|up ?to|between|per|rate|price|due|last|saved?|cashback)\b|\/\s?g/i;

/** The clauses beside a Confirm that are neither a label, a warning nor a request to check. */
function remarksIn(messages: string[]): string[] {
  return clausesOf(messages).filter(
    (clause) =>
      (isSentence(clause) || /[.!?]$/.test(clause)) &&
      !DENIED.test(clause) &&
      !/\b(check|verify|review)\b/i.test(clause),
  );
}

/** Whether a Confirm is for one more payment. A bank that warns of a duplicate is still waiting for the first. */
export function offersAnother(messages: string[], button = ''): boolean {
  return (
    [button, ...remarksIn(messages)].some((clause) => ANOTHER.test(clause)) &&
    !messages.some((text) => DUPLICATE.test(text))
  );
}

/**
 * Why a page with a Confirm may already be a receipt, or may go ahead without it. `worded` means that the page calls
 * itself a review.
 */
export function doubtIn(messages: string[], worded: boolean): string | undefined {
  const plain = remarksIn(messages);
  const doubtful =
    messages.some((text) => BY_ITSELF.test(text)) ||
    plain.some((clause) => ANOTHER.test(clause) || claimsSuccess(clause)) ||
    (!worded && plain.some((clause) => isSentence(clause) && !FUTURE.test(clause) && !ASIDE.test(clause)));
  return doubtful ? (quoteOf(messages, [ANOTHER, BY_ITSELF, SUCCESS]) ?? '') : undefined;
}

/** Whether the text names a sum to pay that is none of these. */
export function namesOtherSum(text: string, sums: Money[]): boolean {
  return sumsIn(text).some(({ minor }) => minor > 0 && !sums.some((sum) => sum.minor === minor));
}

/** The sentences that name money which the figures do not account for, such as a charge or a rounding. */
export function otherSumsIn(messages: string[], sums: Money[]): string[] {
  return messages
    .filter((text) => text.length <= MAX_QUOTED && isSentence(text))
    .filter((text) => clausesOf([text]).some((clause) => namesOtherSum(clause, sums) && !STANDING_SUM.test(clause)));
}
