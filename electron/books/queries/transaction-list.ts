// What the Transactions screen shows of a filter: a page in some order, and the totals of all that match.
import type { Filter, Transaction } from '../../../shared/books/books.ts';
import { isSpending } from '../../../shared/books/categories.ts';
import type { ListTotal, Sort, TransactionList } from '../../../shared/books/edits.ts';
import { minor, type Currency } from '../../../shared/money.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { eachInSlices, groupInSlices } from '../slices.ts';

type Rows = readonly Transaction[];

interface Page {
  filter: Filter;
  /** Newest first if there is none. */
  sort?: Sort;
  offset: number;
  limit: number;
}

/** Kept for as long as the snapshot keeps what the filter found. */
const totals = new WeakMap<Rows, Promise<ListTotal[]>>();
const orders = new WeakMap<Rows, { key: string; rows: Promise<Rows> }>();

export async function transactionList(
  snapshot: BookSnapshot,
  { filter, sort, offset, limit }: Page,
): Promise<TransactionList> {
  const found = await snapshot.find(filter);
  const total = totals.get(found) ?? totalsOf(found);
  totals.set(found, total);
  const key = JSON.stringify(sort ?? null);
  const kept = orders.get(found);
  const order = kept?.key === key ? kept : { key, rows: sorted(snapshot, found, sort) };
  orders.set(found, order);
  const rows = (await order.rows).slice(offset, offset + limit);
  return { rows, count: found.length, totals: await total, tags: snapshot.overlay.tags };
}

async function totalsOf(rows: Rows): Promise<ListTotal[]> {
  const sums = new Map<Currency, { in: number; out: number; spent: number }>();
  await eachInSlices(rows, ({ currency, amountMinor, bucket }) => {
    const sum = sums.get(currency) ?? { in: 0, out: 0, spent: 0 };
    sum[amountMinor > 0 ? 'in' : 'out'] += Math.abs(amountMinor);
    if (isSpending(bucket)) sum.spent -= amountMinor;
    sums.set(currency, sum);
  });
  return [...sums].map(([currency, sum]) => ({
    currency,
    inMinor: minor(sum.in),
    outMinor: minor(sum.out),
    spentMinor: minor(sum.spent),
  }));
}

/** Only the different keys are sorted, which are few, and rows with one key stay newest first. Amounts go by size. */
async function sorted(snapshot: BookSnapshot, rows: Rows, sort: Sort | undefined): Promise<Rows> {
  if (!sort || sort.by === 'date') return sort?.descending === false ? rows.toReversed() : rows;
  const accounts = new Map(snapshot.book.map(({ account }) => [account.id, account.name]));
  const keyOf = {
    merchant: (row: Transaction) => row.merchant.toLowerCase(),
    category: (row: Transaction) => snapshot.categoryOf(row.category).name.toLowerCase(),
    account: (row: Transaction) => accounts.get(row.accountId)?.toLowerCase() ?? '',
    amount: (row: Transaction) => Math.abs(row.amountMinor),
  }[sort.by];
  const groups = await groupInSlices<Transaction, string | number>(rows, keyOf);
  const keys = sort.by === 'amount' ? Float64Array.from(groups.keys(), Number).sort() : [...groups.keys()].sort();
  const ordered: Transaction[] = [];
  await eachInSlices<string | number>(sort.descending ? keys.reverse() : keys, (key) => {
    for (const row of groups.get(key) ?? []) ordered.push(row);
  });
  return ordered;
}
