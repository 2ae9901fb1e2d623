import { mentions, nameWords, numbersIn, sameNumber, leadingName } from '../../../../shared/text/names.ts';
import type { HistoryRow, Attempt } from '../../../payment/attempt.ts';
import { payable } from '../../../payment/figures.ts';

const BY_THE_BANK = /\b(auto ?-?(pay|debit)|nach|ecs|standing (instruction|order))\b/i;
const CHARGE = /\b(fees?|charges?|chg|chrg|surcharge|commission|[csi]?gst)\b/i;
const REVERSAL = /\b(rev|rvsl|revers(al|ed)|refund(ed)?|rtn|return(ed)?)\b/i;
/** Words that say what kind of row it is and nothing about who it was with. */
const GENERIC =
  /^(funds?|transfer|sent|received|payment|pay|paid|to|from|debit|credit|withdrawal|deposit|online|net|banking|imps|neft|upi|trf|txn|transaction|purchase|sale)$/;
/** In letters. Fewer could be the start of another payee's name. */
const SHORTEST_CUT = 10;

/** The one step of an attempt that FinPilot left to the user's phone, where it may never be made. */
export const BY_PHONE = 'phone';

export function isByPhone({ steps }: Attempt): boolean {
  return steps.includes(BY_PHONE);
}

/** Status and running balance are left out, since they change while the row stays the same. */
function identity({ description, reference, amount, direction }: HistoryRow): string {
  return JSON.stringify([description, reference, amount.minor, direction]);
}

/** Whether two equal rows are the same transaction. Their dates tell them apart. */
export function areTwins(old: HistoryRow, row: HistoryRow): boolean {
  return (
    (old.date === row.date || old.date === undefined || row.reference !== undefined) && identity(old) === identity(row)
  );
}

/** The rows of `after` that `before` lacks. Two equal rows are two rows, and are paired by status where they can be. */
export function newRows(before: HistoryRow[], after: HistoryRow[]): HistoryRow[] {
  const known = Map.groupBy(before, identity);
  const unpaired = (rows: HistoryRow[], byStatus: boolean): HistoryRow[] =>
    rows.filter((row) => {
      const twins = known.get(identity(row)) ?? [];
      const at = twins.findIndex((twin) => areTwins(twin, row) && (!byStatus || twin.status === row.status));
      return at < 0 || twins.splice(at, 1).length === 0;
    });
  return unpaired(unpaired(after, true), false);
}

export function hasReference(row: HistoryRow, reference: string | undefined): boolean {
  const tokens = [row.reference, ...(row.reference?.split(' ') ?? []), ...row.description.split(/[^\w-]+/)];
  return reference !== undefined && tokens.includes(reference);
}

export function hasAmountOf(row: HistoryRow, { figures }: Attempt): boolean {
  return [payable(figures), figures.amount].some((sum) => sum?.minor === row.amount.minor);
}

/**
 * Whether the bank's own wording marks the row as this kind. In "School fees", the word may come from the payee's name
 * or the user's note.
 */
function isCalled(kind: RegExp, row: HistoryRow, attempt: Attempt): boolean {
  const noted = kind.test(attempt.figures.note ?? '') && hasAmountOf(row, attempt);
  return kind.test(row.description) && !kind.test(attempt.counterparty) && !noted;
}

function namesNobody(row: HistoryRow): boolean {
  return nameWords(row.description).every((word) => GENERIC.test(word) || REVERSAL.test(word));
}

/**
 * Returns a function that strips from a row the words that most rows have, in both directions. Such words identify no
 * payee.
 */
export function withoutStockWords(list: HistoryRow[]): (row: HistoryRow) => HistoryRow {
  const uses = list.flatMap((row) => [...new Set(nameWords(row.description))].map((word) => ({ word, row })));
  const byWord = Map.groupBy(uses, ({ word }) => word);
  const isStock = (word: string): boolean => {
    const having = byWord.get(word) ?? [];
    return having.length > list.length / 2 && new Set(having.flatMap(({ row }) => row.direction ?? [])).size === 2;
  };
  return (row) => {
    const kept = row.description.split(/\s+/).filter((piece) => /\d/.test(piece) || !nameWords(piece).every(isStock));
    return { ...row, description: kept.join(' ') };
  };
}

/** Whether the rows could show an earlier payment to someone. Some histories name nobody. */
export function namesParties(rows: HistoryRow[]): boolean {
  const bare = withoutStockWords(rows);
  const names = (row: HistoryRow): boolean => !namesNobody(bare(row)) || numbersIn(row.description).length > 0;
  const paid = rows.filter(({ direction }) => direction !== 'credit');
  return paid.filter(names).length >= paid.length / 2;
}

export function isCharge(row: HistoryRow, attempt: Attempt): boolean {
  return isCalled(CHARGE, row, attempt);
}

export function isReversal(row: HistoryRow): boolean {
  return REVERSAL.test(row.description);
}

export function isReversalOf(row: HistoryRow, attempt: Attempt): boolean {
  const { counterparty, proof } = attempt;
  const givesBack = row.direction === undefined ? isCalled(REVERSAL, row, attempt) : isReversal(row);
  return row.direction !== proof && givesBack && (mentions(row.description, counterparty) || namesNobody(row));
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

/** A narration may give only the payee's account or consumer number, or cut a long name short. */
function namesBriefly({ description }: HistoryRow, { counterparty, figures }: Attempt): boolean {
  const ours = numbersIn([counterparty, figures.accountNumber, figures.consumer].join(' '));
  const start = nameWords(leadingName(counterparty)).join('').slice(0, SHORTEST_CUT);
  return (
    numbersIn(description).some((number) => ours.some((own) => sameNumber(own, number))) ||
    (start.length === SHORTEST_CUT && nameWords(description).join('').includes(start))
  );
}

/**
 * Whether the row could be this attempt's: the same party and direction, and its amount or one that a bank could turn
 * it into.
 */
export function resembles(row: HistoryRow, attempt: Attempt): boolean {
  const { figures, counterparty, proof } = attempt;
  const total = payable(figures);
  const exact = hasAmountOf(row, attempt);
  if ((row.direction ?? proof) !== proof) return false;
  if ([BY_THE_BANK, CHARGE, REVERSAL].some((kind) => isCalled(kind, row, attempt))) return false;
  if (isByPhone(attempt)) return exact && mentions(row.description, counterparty);
  if (attempt.topics) {
    const words = nameWords(row.description);
    return exact && (namesNobody(row) || attempt.topics.some((topic) => words.includes(topic)));
  }
  if (!isWith(row, counterparty, figures.consumer))
    return exact && (namesNobody(row) || (!mentions(row.description, counterparty) && namesBriefly(row, attempt)));
  if (exact || !total) return true;
  const over = row.amount.minor - total.minor;
  const paiseDropped = row.amount.minor % 100 === 0 && Math.abs(over) < 100;
  return paiseDropped || (over > 0 && over <= total.minor * 0.04);
}
