import { money, type Currency } from '../../../shared/money.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Statement, StatementRow } from '../../../shared/books/statements.ts';
import type { HistoryRow } from '../../payment/attempt.ts';

/** A row of the books, with the name of its account. */
export interface BookRow extends HistoryRow {
  account: string;
}

/** A row of a statement or of the books, as a bank's history would have it. */
export function historyRowOf(
  {
    date,
    description,
    reference,
    amountMinor,
  }: Pick<StatementRow, 'date' | 'description' | 'reference' | 'amountMinor'>,
  currency: Currency,
): HistoryRow {
  const amount = money(Math.abs(amountMinor), currency);
  return { date, description, reference, amount, direction: amountMinor < 0 ? 'debit' : 'credit', status: 'done' };
}

export interface Filing {
  mode: Mode;
  source: string;
  statement: Statement;
  /** What to call its account, if that is new to the books. */
  name: string;
  /** Accounts in the books that it is known not to be. */
  others: number[];
}

/** What tasks need of the household's books. */
export interface Bookkeeper {
  /** The days that the books cover for an account, as stretches with a gap between each and the next. */
  covered(mode: Mode, accountId: number): Promise<{ from: string; to: string }[]>;
  /**
   * The rows of every bank account and card from that day on. A UPI app's rows are left out, as they are not the bank's
   * record.
   */
  rowsSince(mode: Mode, day: string): Promise<BookRow[]>;
  /** What the statement reader makes of a file. Undefined if it cannot read it without asking something. */
  read(file: Uint8Array, signal: AbortSignal): Promise<Statement[] | undefined>;
  add(filing: Filing): Promise<{ accountId: number | undefined; added: number; known: number }>;
}
