import type { Filter, Spending } from '../../../shared/books/books.ts';
import type { Category } from '../../../shared/books/categories.ts';
import { minor, type Currency } from '../../../shared/money.ts';
import type { Book } from '../ledger/book.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { eachInSlices } from '../slices.ts';

const MERCHANTS_LISTED = 200;

interface Sum {
  spent: number;
  count: number;
}

/** The one in which the plan's accounts have the most transactions. */
export function mainCurrency(book: Book): Currency {
  const counts = new Map<Currency, number>();
  for (const { account, ledger, imports } of book) {
    if (!account.inPlan || imports.length === 0) continue;
    counts.set(account.currency, (counts.get(account.currency) ?? 0) + ledger.entries.length);
  }
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? 'INR';
}

/** Needs and wants, less refunds. Savings count only when the filter asks for their category or merchant. */
export async function spendingIn(snapshot: BookSnapshot, filter: Filter): Promise<Spending> {
  const { book } = snapshot;
  const currency = book.find(({ account }) => account.id === filter.accountId)?.account.currency ?? mainCurrency(book);
  const buckets = new Set(['needs', 'wants', ...((filter.categories ?? filter.merchants) ? ['savings'] : [])]);
  const leftOut = new Set<Currency>();
  const categories = new Map<Category, Sum>();
  const merchants = new Map<string, Sum>();
  await eachInSlices(await snapshot.find(filter), (row) => {
    if (!buckets.has(row.bucket)) return;
    if (row.currency !== currency) leftOut.add(row.currency);
    else
      for (const sum of [sumFor(categories, row.category), sumFor(merchants, row.merchant)]) {
        sum.spent -= row.amountMinor;
        sum.count += 1;
      }
  });
  return {
    currency,
    leftOut: [...leftOut].sort(),
    totalMinor: minor(categories.values().reduce((total, { spent }) => total + spent, 0)),
    categories: (await largest(categories)).map(([category, { spent, count }]) => ({
      category,
      spentMinor: minor(spent),
      count,
    })),
    merchants: (await largest(merchants)).map(([merchant, { spent, count }]) => ({
      merchant,
      spentMinor: minor(spent),
      count,
    })),
  };
}

function sumFor<K>(sums: Map<K, Sum>, key: K): Sum {
  const sum = sums.get(key) ?? { spent: 0, count: 0 };
  sums.set(key, sum);
  return sum;
}

/** Cut back as it goes, since one sort of every merchant could stall. */
async function largest<K>(sums: Map<K, Sum>): Promise<[K, Sum][]> {
  let top: [K, Sum][] = [];
  const cut = (): [K, Sum][] => top.sort(([, a], [, b]) => b.spent - a.spent).slice(0, MERCHANTS_LISTED);
  await eachInSlices(sums, (entry) => {
    if (top.push(entry) > 10 * MERCHANTS_LISTED) top = cut();
  });
  return cut();
}
