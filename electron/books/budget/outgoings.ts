// Sorts a category's spending in a month into yearly bills, monthly bills and everyday spending.
import type { Transaction } from '../../../shared/books/books.ts';
import type { Category } from '../../../shared/books/categories.ts';
import { hasLapsed, type Repeat } from '../categories/recurring/recurring.ts';
import type { Activity } from '../queries/activity.ts';
import { eachInSlices } from '../slices.ts';

/** These are paid in a lump on some day of the month, even before the books have seen them repeat. */
export const BILLED = new Set<Category>([
  'rent',
  'loans',
  'insurance',
  'tax',
  'utilities',
  'phone',
  'subscriptions',
  'education',
  'card-spending',
]);

/** All positive when money went out. */
export interface Outgoing {
  yearlyMinor: number;
  /** Weekly and monthly repeats. */
  regularMinor: number;
  everydayMinor: number;
  everyday: Transaction[];
  /** Everyday spending on each day of the month, from the 1st. */
  byDay: number[];
}

export interface Outgoings {
  /** Oldest first. */
  months: Map<string, Map<Category, Outgoing>>;
  /** The weekly and monthly repeats that were still running when the statements ended. */
  running: Repeat[];
}

export async function outgoingsIn(activity: Activity, yearly: ReadonlySet<Transaction>): Promise<Outgoings> {
  const { repeatOf, repeats, seenUntil, rows } = activity;
  const isRegular = ({ period }: Repeat): boolean => period.months <= 1;
  const months: Outgoings['months'] = new Map();
  for (const [month, { categories }] of activity.months) {
    const sorted = new Map<Category, Outgoing>();
    for (const [category, { rows: own }] of categories) {
      if (own[0]?.bucket === 'income' || own[0]?.bucket === 'transfer') continue;
      const outgoing: Outgoing = {
        yearlyMinor: 0,
        regularMinor: 0,
        everydayMinor: 0,
        everyday: [],
        byDay: Array<number>(31).fill(0),
      };
      await eachInSlices(own, (row) => {
        const repeat = repeatOf.get(row);
        if (yearly.has(row)) outgoing.yearlyMinor -= row.amountMinor;
        else if (repeat && isRegular(repeat)) outgoing.regularMinor -= row.amountMinor;
        else {
          const day = Number(row.date.slice(8)) - 1;
          outgoing.everydayMinor -= row.amountMinor;
          outgoing.byDay[day] = (outgoing.byDay[day] ?? 0) - row.amountMinor;
          outgoing.everyday.push(row);
        }
      });
      sorted.set(category, outgoing);
    }
    months.set(month, sorted);
  }
  const until = rows[0]?.date ?? '';
  return { months, running: repeats.filter((repeat) => isRegular(repeat) && !hasLapsed(repeat, until, seenUntil)) };
}
