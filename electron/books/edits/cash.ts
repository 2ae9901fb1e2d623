// Cash that the user types in is set against what was withdrawn, so that it is not counted twice.
import type { Transaction } from '../../../shared/books/books.ts';
import { addDays } from '../../../shared/dates.ts';
import type { CashLeft } from '../../../shared/books/edits.ts';
import { minor } from '../../../shared/money.ts';
import { eachInSlices } from '../slices.ts';

/** Cash spending is set against withdrawals up to this old. With no limit, it would change figures of years ago. */
const KEPT_DAYS = 90;
/** A bank may date a withdrawal this much later than it was made. */
const POSTING_DAYS = 3;

interface Withdrawal {
  /** Its place among the rows. */
  at: number;
  row: Transaction;
  leftMinor: number;
}

function isWithdrawal({ category, amountMinor, itemisedMinor, cash }: Transaction): boolean {
  return category === 'cash' && !cash && (amountMinor < 0 || itemisedMinor !== undefined);
}

/** The withdrawals that could have funded cash spent on `date`: the latest earlier one first, then any just after. */
function sourcesFor(withdrawals: Withdrawal[], accountId: number, date: string): Withdrawal[] {
  const [from, to] = [addDays(date, -KEPT_DAYS), addDays(date, POSTING_DAYS)];
  const near = withdrawals.filter(({ row }) => row.date >= from && row.date <= to && row.accountId === accountId);
  return [...near.filter(({ row }) => row.date <= date).reverse(), ...near.filter(({ row }) => row.date > date)];
}

/** Draws each payment from the withdrawals, oldest payment first, and notes what they could not cover. */
async function draw(payments: Transaction[], withdrawals: Withdrawal[]): Promise<Map<Transaction, number>> {
  const beyond = new Map<Transaction, number>();
  await eachInSlices(payments, (payment) => {
    let wanted = 0 - payment.amountMinor;
    for (const source of sourcesFor(withdrawals, payment.accountId, payment.date)) {
      const taken = Math.min(wanted, source.leftMinor);
      source.leftMinor -= taken;
      wanted -= taken;
    }
    beyond.set(payment, wanted);
  });
  return beyond;
}

/** `rows` are oldest first. Each withdrawal is given whole, as it was before any cash was set against it. */
async function cashIn(rows: readonly Transaction[]): Promise<{ payments: Transaction[]; withdrawals: Withdrawal[] }> {
  const payments: Transaction[] = [];
  const withdrawals: Withdrawal[] = [];
  await eachInSlices(rows.entries(), ([at, row]) => {
    if (isWithdrawal(row)) withdrawals.push({ at, row, leftMinor: (row.itemisedMinor ?? 0) - row.amountMinor });
    else if (row.cash && row.amountMinor < 0) payments.push(row);
  });
  return { payments, withdrawals };
}

/** Replaces each withdrawal in `rows`, which are oldest first, with what is left of it. */
export async function setAgainstWithdrawals(rows: Transaction[]): Promise<void> {
  const { payments, withdrawals } = await cashIn(rows);
  for (const [{ cash }, beyondMinor] of await draw(payments, withdrawals))
    if (cash) cash.beyondMinor = minor(beyondMinor);
  for (const { at, row, leftMinor } of withdrawals) {
    const itemisedMinor = minor(0 - row.amountMinor - leftMinor);
    if (itemisedMinor > 0) rows[at] = { ...row, amountMinor: minor(0 - leftMinor), itemisedMinor };
  }
}

/**
 * The unspent cash from each account's withdrawals, the largest first. `rows` are newest first. The cash entry with the
 * id `except` is ignored, so that it can be edited.
 */
export async function cashLeftOn(rows: readonly Transaction[], date: string, except?: number): Promise<CashLeft[]> {
  const { payments, withdrawals } = await cashIn(rows.toReversed());
  await draw(
    payments.filter(({ cash }) => cash?.id !== except),
    withdrawals,
  );
  return [...new Set(withdrawals.map(({ row }) => row.accountId).reverse())]
    .map((accountId) => ({
      accountId,
      leftMinor: minor(sourcesFor(withdrawals, accountId, date).reduce((sum, { leftMinor }) => sum + leftMinor, 0)),
    }))
    .sort((a, b) => b.leftMinor - a.leftMinor);
}
