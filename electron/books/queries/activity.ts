// The one pass over a snapshot's rows that the overview, the budget, the forecast and the trends share.
import { isDepositOrLoan, type MonthFlow, type Transaction } from '../../../shared/books/books.ts';
import type { Category } from '../../../shared/books/categories.ts';
import { minor, type Currency } from '../../../shared/money.ts';
import { repeatsAmong, type Repeat } from '../categories/recurring/recurring.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { eachInSlices, groupInSlices } from '../slices.ts';
import { mainCurrency } from './spending.ts';

/** A merchant's latest rows, which are enough to show its rhythm. */
const RHYTHM_ROWS = 300;

export interface MonthActivity {
  flow: MonthFlow;
  /** `sumMinor` is signed as the rows are, which are newest first. */
  categories: Map<Category, { sumMinor: number; rows: Transaction[] }>;
}

/** Of the accounts that are in the plan, in the books' main currency. */
export interface Activity {
  currency: Currency;
  /** Newest first. */
  rows: Transaction[];
  /** Oldest first. A month with no rows is left out, since it is more likely missing than empty. */
  months: Map<string, MonthActivity>;
  repeats: Repeat[];
  repeatOf: Map<Transaction, Repeat>;
  /** The date of each account's latest row. */
  seenUntil: Map<number, string>;
}

/** Has `work` done once for each snapshot, or once a day for each if it is given the day. */
export function perSnapshot<T, Day extends [today?: string] = []>(
  work: (snapshot: BookSnapshot, ...day: Day) => Promise<T>,
): (snapshot: BookSnapshot, ...day: Day) => Promise<T> {
  const done = new WeakMap<BookSnapshot, { today: string | undefined; result: Promise<T> }>();
  return (snapshot, ...day) => {
    const kept = done.get(snapshot);
    if (kept && kept.today === day[0]) return kept.result;
    const result = work(snapshot, ...day);
    done.set(snapshot, { today: day[0], result });
    return result;
  };
}

export const activityOf = perSnapshot(async (snapshot): Promise<Activity> => {
  const { book } = snapshot;
  const currency = mainCurrency(book);
  const apart = new Set(book.filter(({ account }) => isDepositOrLoan(account)).map(({ account }) => account.id));
  const rows: Transaction[] = [];
  const seenUntil = new Map<number, string>();
  await eachInSlices(await snapshot.find({}), (row) => {
    // A deposit's or a loan's own rows must not make a month look known.
    if (row.currency !== currency || (apart.has(row.accountId) && row.bucket === 'transfer')) return;
    rows.push(row);
    if (!row.cash && !seenUntil.has(row.accountId)) seenUntil.set(row.accountId, row.date);
  });

  const months = new Map<string, MonthActivity>();
  for (const [month, own] of [...(await groupInSlices(rows, ({ date }) => date.slice(0, 7)))].reverse())
    months.set(month, await monthOf(month, own));

  const repeats: Repeat[] = [];
  const repeatOf = new Map<Transaction, Repeat>();
  await eachInSlices((await groupInSlices(rows, ({ merchant }) => merchant)).values(), (own) => {
    for (const repeat of own.length > 1 ? repeatsAmong(own.slice(0, RHYTHM_ROWS)) : []) {
      repeats.push(repeat);
      for (const { row } of repeat.payments) repeatOf.set(row, repeat);
    }
  });
  return { currency, rows, months, repeats, repeatOf, seenUntil };
});

async function monthOf(month: string, rows: Transaction[]): Promise<MonthActivity> {
  const sums = { income: 0, needs: 0, wants: 0, savings: 0, transfer: 0 };
  const categories: MonthActivity['categories'] = new Map();
  await eachInSlices(rows, (row) => {
    sums[row.bucket] += row.amountMinor;
    const category = categories.get(row.category) ?? { sumMinor: 0, rows: [] };
    category.sumMinor += row.amountMinor;
    category.rows.push(row);
    categories.set(row.category, category);
  });
  const flow = {
    month,
    incomeMinor: minor(sums.income),
    needsMinor: minor(-sums.needs),
    wantsMinor: minor(-sums.wants),
    savingsMinor: minor(-sums.savings),
  };
  return { flow, categories };
}
