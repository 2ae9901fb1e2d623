// What the budget and the forecast both work from. It takes passes over every row, so it is kept with its snapshot.
import type { SavedBill } from '../../../shared/books/budget.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { activityOf } from '../queries/activity.ts';
import { coverageOf } from '../queries/month-cover.ts';
import { monthlyTotals } from '../queries/trends.ts';
import { outgoingsIn, type Outgoings } from './outgoings.ts';
import { usualSpending, type Usual } from './proposal.ts';
import { billsIn, type BillsInBooks } from './yearly-bills.ts';

export interface BudgetStanding {
  snapshot: BookSnapshot;
  today: string;
  yearly: BillsInBooks;
  outgoings: Outgoings;
  usual: Usual;
}

const kept = new WeakMap<BookSnapshot, { key: string; standing: Promise<BudgetStanding> }>();

export function standingOf(snapshot: BookSnapshot, saved: SavedBill[], today: string): Promise<BudgetStanding> {
  const key = JSON.stringify([today, saved]);
  const before = kept.get(snapshot);
  if (before?.key === key) return before.standing;
  const standing = workOut(snapshot, saved, today);
  kept.set(snapshot, { key, standing });
  return standing;
}

async function workOut(snapshot: BookSnapshot, saved: SavedBill[], today: string): Promise<BudgetStanding> {
  const yearly = await billsIn(snapshot, saved, today);
  const outgoings = await outgoingsIn(await activityOf(snapshot), yearly.payments);
  const usual = await usualSpending(await monthlyTotals(snapshot, today), await coverageOf(snapshot), outgoings);
  return { snapshot, today, yearly, outgoings, usual };
}
