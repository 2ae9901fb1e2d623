// In one column of signed amounts, a bank's minus is money out. On many cards it is the payments that have it.
import { CATEGORIES } from '../../../../../shared/books/categories.ts';
import type { Direction } from '../../../../../shared/text/figures.ts';
import { followBalance } from '../../../../../shared/text/running-balance.ts';
import { merchantIn } from '../../../categories/narration/merchants.ts';
import { readNarration } from '../../../categories/narration/narration.ts';
import type { Movement } from './movements.ts';

/** How card issuers word the payment of a bill. */
export const CARD_PAYMENT =
  /payment\W+(?:received\W+)?thank|thank you for (?:your|the) payment|^(?:bbps |online )?payment received\W*$/i;
export const REFUND = /\b(?:refund(?:ed)?|cash ?back|chargeback|reversal)\b/i;

const MONEY_IN = / (?:(?:PAYMENT|PYMT|PMT) (?:RECEIVED|RECD)|SALARY|PAYROLL|DIVIDEND|(?:NEFT|IMPS|RTGS|UPI) CR) /;
// Not rent or POS, which landlords and shopkeepers receive.
const MONEY_OUT = / (?:PURCHASE|ATM|WDL|(?:NEFT|IMPS|RTGS|UPI) DR) /;
const EITHER_WAY = / (?:REV|REVERSAL|REVERSED|RETURN|RETURNED) /;
const ONLY_AT_A_BANK = /\b(?:salary|payroll|dividend|cash deposit|(?:neft|imps|rtgs)\W+dr|nach)\b/i;
const SAMPLE_ROWS = 300;
/** A refund that does not say so, or a cook's salary, is outvoted by this many rows. */
const OUTVOTED_BY = 3;

/** Which way a row's money went, where its words tell. */
function directionTold(description: string): Direction | undefined {
  if (CARD_PAYMENT.test(description) || REFUND.test(description)) return 1;
  const { text, party, rail } = readNarration(description);
  if (EITHER_WAY.test(text)) return undefined;
  if (MONEY_IN.test(text)) return 1;
  if (MONEY_OUT.test(text)) return -1;
  // A wire that names a shop may be pay from it.
  const merchant = rail === 'wire' || rail === 'imps' ? undefined : merchantIn(party, false);
  return merchant && ['needs', 'wants'].includes(CATEGORIES[merchant.category].bucket) ? -1 : undefined;
}

/** Whether a minus is all that tells one way from the other. */
export function isSigned(movements: Movement[]): boolean {
  return (
    movements.some(({ bare }) => bare) &&
    movements.some(({ amount }) => amount < 0) &&
    movements.every(({ entry }) => (entry.mark ?? entry.amount?.mark) === undefined)
  );
}

/** What an amount with no sign means, and what shows it. `custom` is only that a minus is usually money out. */
export interface Signs {
  unsigned: Direction;
  by: 'user' | 'rows' | 'custom';
  /** Whether that makes it a card's file. */
  card: boolean;
}

function shownByRows(movements: Movement[], atBank: boolean): Omit<Signs, 'card'> | undefined {
  const votes = movements
    .slice(0, SAMPLE_ROWS)
    .map(({ entry, amount }) => (directionTold(entry.description) ?? 0) * Math.sign(amount));
  const [agree, differ] = [votes.filter((vote) => vote > 0).length, votes.filter((vote) => vote < 0).length];
  // Most of a household's rows are spending.
  const minusLead = movements.reduce((lead, { amount }) => lead - Math.sign(amount), 0);
  const balanced = followBalance(movements, undefined).held > 0;
  if (differ >= 2 && differ >= agree * OUTVOTED_BY && minusLead <= 0 && !atBank) return { unsigned: -1, by: 'rows' };
  const asPrinted =
    (agree > 0 && agree >= differ * OUTVOTED_BY) ||
    (minusLead > 0 && (differ === 0 || agree > differ)) ||
    (balanced && (differ < 2 || agree > differ));
  if (asPrinted) return { unsigned: 1, by: 'rows' };
  return minusLead === 0 && differ === 0 ? { unsigned: 1, by: 'custom' } : undefined;
}

/** For signed amounts, oldest first and still as printed, in a file that does not say whose it is. */
export function signsOf(movements: Movement[]): Signs | undefined {
  const { positiveIs, forThisFile } = movements[0]?.entry.table.choices ?? {};
  // A balance that falls by each unsigned amount settles the matter later, with a warning of its own.
  if (followBalance(movements, undefined, -1).held > Math.max(1, followBalance(movements, undefined).held))
    return { unsigned: 1, by: 'rows', card: false };
  const atBank = movements.some(({ entry }) => ONLY_AT_A_BANK.test(entry.description));
  const chosen = positiveIs && ({ unsigned: positiveIs === 'in' ? 1 : -1, by: 'user' } as const);
  // A bank and a card may have the same headings, so an answer remembered for one must not overrule the other's rows.
  const shown = (forThisFile && chosen) ?? shownByRows(movements, atBank);
  const signs = !shown || shown.unsigned === chosen?.unsigned ? chosen : shown;
  return signs && { ...signs, card: signs.unsigned === -1 && !atBank };
}
