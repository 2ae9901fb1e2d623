// Money that only moved between the household's accounts is not spending.
import { isDepositOrLoan, type Transaction } from '../../../shared/books/books.ts';
import { isOwed } from '../../../shared/books/categories.ts';
import { daysBetween } from '../../../shared/dates.ts';
import { historyOf, type Book, type Holding } from './book.ts';
import { markDepositAndLoanEnds } from './deposit-and-loan-ends.ts';
import { pairTransfers } from '../categories/transfers.ts';
import { eachInSlices, groupInSlices, rest, tired } from '../slices.ts';

/** Rows of one amount are paired this many at a time, in runs that overlap by half. */
const RUN = 200;
/** A bill is paid within this many days of the last charge on it. */
const BILL_DAYS = 45;
/** A card shows a payment within this many days. */
const POSTING_DAYS = 5;

/**
 * Changes the categories of `rows`, which are in order of date. `decided` are those that the user gave a category,
 * whose buckets must be set.
 */
export async function markOwnMoney(book: Book, rows: Transaction[], decided: ReadonlySet<Transaction>): Promise<void> {
  const holdings = new Map(book.map((holding) => [holding.account.id, holding]));
  const apps = new Set(book.filter(({ account }) => account.kind === 'upi-app').map(({ account }) => account.id));
  const numbers = new Map(book.map(({ account }) => [account.id, account.number]));
  const paired = new Set<Transaction>();
  const isCard = ({ accountId }: Transaction): boolean => holdings.get(accountId)?.account.kind === 'card';

  // What goes to an account outside the plan, such as a parent's, has left the household.
  const circles = Map.groupBy(book, ({ account }) => `${account.currency} ${String(account.inPlan)}`);
  for (const circle of circles.values()) {
    // A payment to a deposit or a loan stays a saving or an EMI, so those accounts take no part in transfers.
    const inUse = circle.filter(({ account, imports }) => imports.length > 0 && !isDepositOrLoan(account));
    const members = new Set(inUse.map(({ account }) => account.id));
    const free = (row: Transaction): boolean =>
      !decided.has(row) || (row.bucket === 'transfer' && !isOwed(row.category));
    if (members.size > 1) {
      const amounts = await groupInSlices(rows, (row) =>
        members.has(row.accountId) && free(row) ? Math.abs(row.amountMinor) : undefined,
      );
      for (const group of amounts.values()) {
        for (let start = 0; start < group.length - 1; start += RUN / 2) {
          for (const pair of pairsIn(
            group.slice(start, start + RUN).filter((row) => !paired.has(row)),
            apps,
            numbers,
          )) {
            const category = pair.some((row) => isCard(row) && row.amountMinor > 0) ? 'card-bill' : 'transfer';
            for (const row of pair) paired.add(Object.assign(row, { category }));
          }
          if (tired()) await rest();
        }
      }
    }

    await markDepositAndLoanEnds(circle, rows, (row) => decided.has(row) || paired.has(row));

    const cards = circle.filter(({ account }) => account.kind === 'card');
    await eachInSlices(rows, (row) => {
      if (row.category !== 'card-bill' || !members.has(row.accountId) || isCard(row) || paired.has(row)) return;
      if (!decided.has(row) && !cards.some((card) => mayPay(row, card))) row.category = 'card-spending';
    });
  }
}

function pairsIn(
  rows: Transaction[],
  apps: ReadonlySet<number>,
  numbers: Map<number, string | undefined>,
): Transaction[][] {
  if (!rows.some((row) => row.amountMinor > 0) || !rows.some((row) => row.amountMinor < 0)) return [];
  const byId = new Map(rows.map((row) => [row.id, row]));
  return pairTransfers(rows, apps, numbers).map((ids) => ids.flatMap((id) => byId.get(id) ?? []));
}

/** Whether a bill's charges are here though its payment is not yet, since that comes with the card's next statement. */
function mayPay({ date, amountMinor, description }: Transaction, card: Holding): boolean {
  const daysAfter = (day: string): number => daysBetween(day, date);
  const recent = historyOf(card).filter(({ from, to }) => daysAfter(from) > 0 && daysAfter(to) <= BILL_DAYS);
  if (recent.some(({ due }) => due?.totalMinor === 0 - amountMinor)) return true;
  const named = /[x*]{2,}[ -]?(\d{4})\b/i.exec(description)?.[1];
  const own = /\d{2,4}$/.exec(card.account.number?.replace(/[\s-]/g, '') ?? '')?.[0];
  if (named && own) return named.endsWith(own) && recent.length > 0;
  // A statement that runs past the payment would show it, had it been for this card.
  return recent.length > 0 && recent.every(({ to }) => daysAfter(to) > -POSTING_DAYS);
}
