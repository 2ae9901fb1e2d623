import type { HistoryRow } from '../../browser/meaning/listings.ts';
import { mentions, nameWords, numbersIn, sameNumber } from '../../browser/meaning/names.ts';
import { payable } from '../figures.ts';
import type { Attempt } from './attempt.ts';

const BY_THE_BANK = /\b(auto ?-?(pay|debit)|nach|ecs|standing (instruction|order))\b/i;
const CHARGE = /\b(fees?|charges?|chg|chrg|surcharge|commission)\b/i;
const REVERSAL = /\b(rev|revers(al|ed)|refund(ed)?|return(ed)?)\b/i;
/** Words that say what kind of row it is and nothing about who it was with. */
const GENERIC =
  /^(funds?|transfer|sent|received|payment|pay|paid|to|from|debit|credit|withdrawal|deposit|online|net|banking|imps|neft|upi|trf|txn|transaction|purchase|sale)$/;

/** Status and running balance are left out, since they change while the row stays the same. */
function identity({ description, reference, amount, direction }: HistoryRow): string {
  return JSON.stringify([description, reference, amount.minor, direction]);
}

/** The rows of `after` that `before` lacks. Two equal rows are two rows. */
export function newRows(before: HistoryRow[], after: HistoryRow[]): HistoryRow[] {
  const known = Map.groupBy(before, identity);
  return after.filter((row) => {
    const twins = known.get(identity(row)) ?? [];
    // Of equal rows on different days, the one that was there is the one with the same date.
    const at = twins.findIndex(
      (twin) => twin.date === row.date || twin.date === undefined || row.reference !== undefined,
    );
    return at < 0 || twins.splice(at, 1).length === 0;
  });
}

export function hasReference(row: HistoryRow, reference: string | undefined): boolean {
  return (
    reference !== undefined && (row.reference === reference || row.description.split(/[^\w-]+/).includes(reference))
  );
}

export function isCharge(row: HistoryRow, counterparty: string): boolean {
  return CHARGE.test(row.description) && !CHARGE.test(counterparty);
}

export function isReversalOf(row: HistoryRow, { counterparty, proof }: Attempt): boolean {
  return row.direction !== proof && REVERSAL.test(row.description) && mentions(row.description, counterparty);
}

/** Whether the row is with this party, and with this one of a biller's connections where it names any. */
export function isWith(row: HistoryRow, counterparty: string, consumer: string | undefined): boolean {
  const [number] = numbersIn(consumer ?? '');
  const like = numbersIn(row.description).filter((other) => other.length === number?.length);
  return (
    mentions(row.description, counterparty) &&
    (like.length === 0 || like.some((other) => sameNumber(other, number ?? '')))
  );
}

/** Whether the row could be the attempt's own: its party, its direction, and its amount or one a bank could make of it. */
export function resembles(row: HistoryRow, { figures, counterparty, proof }: Attempt): boolean {
  const total = payable(figures);
  const exact = [total, figures.amount].some((sum) => sum?.minor === row.amount.minor);
  if ((row.direction ?? proof) !== proof || BY_THE_BANK.test(row.description) || isCharge(row, counterparty))
    return false;
  if (REVERSAL.test(row.description) && !REVERSAL.test(counterparty)) return false;
  if (!isWith(row, counterparty, figures.consumer))
    return exact && nameWords(row.description).every((word) => GENERIC.test(word));
  if (exact || !total) return true;
  const over = row.amount.minor - total.minor;
  const paiseDropped = row.amount.minor % 100 === 0 && Math.abs(over) < 100;
  return paiseDropped || (over > 0 && over <= total.minor * 0.04);
}
