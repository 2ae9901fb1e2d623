// Titles that divide a table, such as "Payments and Other Credits". They belong to no transaction.
import { wordsOf } from '../../../../../shared/text/cells.ts';
import type { Direction } from '../../../../../shared/text/figures.ts';

const MONEY_IN = /^(?:deposits|credits|additions|receipts|refunds)$/;
const MONEY_OUT = /^(?:withdrawals|debits|subtractions|purchases|fees|charges|checks|cheques)$/;
const EITHER = /^(?:transactions|payments|balances|spends|advances|adjustments|activity|summary|statement)$/;
const QUALIFIER = new RegExp(
  '^(?:and|of|other|new|your|primary|add|on|supplementary|card|account|debit|credit|retail|cash|atm|electronic|' +
    'domestic|international|overseas|emi|loan|plan|instal+ments?|interest|service|paid|end|continued)$',
);
const MASKED_CARD = /\d{4}[ \dX*]{2,}[X*]{2}[ \dX*]{2,}\d{2}/i;
const CAPTION =
  /^\W*(?:transactions? (?:for|of)\b|continued\b|card (?:no|number)\b|(?:primary|add.?on|supplementary) card)/i;

/** Whether a line has only the words that statements use of themselves, or names the card that the rows below are of. */
export function isSectionTitle(text: string): boolean {
  if (CAPTION.test(text) || (MASKED_CARD.exec(text)?.index === 0 && /^[\dX* ]+(?:$| [a-z])/i.test(text))) return true;
  const words = wordsOf(text.replace(MASKED_CARD, '')).split(' ');
  const nouns = words.filter((word) => [MONEY_IN, MONEY_OUT, EITHER].some((kind) => kind.test(word)));
  return nouns.length > 0 && words.length > 1 && words.every((word) => nouns.includes(word) || QUALIFIER.test(word));
}

/** Which way the money under a title went, if it says. Payments are money out at a bank, and money in on a card. */
export function directionUnder(title: string): Direction | 'payments' | undefined {
  const words = wordsOf(title).split(' ');
  const [into, out] = [MONEY_IN, MONEY_OUT].map((kind) => words.some((word) => kind.test(word)));
  if (into !== out) return into ? 1 : -1;
  return !into && words.includes('payments') ? 'payments' : undefined;
}

/** As {@link isSectionTitle}, for a line that stands alone, where one word such as "Deposits" is enough. */
export function opensSection(text: string): boolean {
  return isSectionTitle(text) || (!wordsOf(text).includes(' ') && directionUnder(text) !== undefined);
}
