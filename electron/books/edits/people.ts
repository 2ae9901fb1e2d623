import type { Transaction } from '../../../shared/books/books.ts';
import { isOwed } from '../../../shared/books/categories.ts';
import { sameName } from '../../../shared/text/names.ts';
import { eachInSlices } from '../slices.ts';

/** Whether the row's merchant is the person who owes or is owed. The shop of a reimbursable expense is not. */
export const isWithDebtor = ({ category, amountMinor }: Transaction): boolean =>
  category !== 'reimbursable' || amountMinor > 0;

/**
 * Gives a person to each of `rows` that is owed and has none: the one that the user named for that merchant, or else
 * the merchant. A reimbursement goes to a debtor of its name, or else with the expenses that name nobody.
 * Returns the rows that are owed.
 */
export async function namePeople(rows: Transaction[]): Promise<Transaction[]> {
  const owed: [at: number, row: Transaction][] = [];
  await eachInSlices(rows.entries(), (entry) => isOwed(entry[1].category) && owed.push(entry));
  const named = new Map<string, string>();
  const reimbursers = new Set<string>();
  await eachInSlices(owed, ([, row]) => {
    if (!row.person) return;
    if (row.category === 'reimbursable') reimbursers.add(row.person);
    else if (!row.split) named.set(row.merchant, row.person);
  });
  await eachInSlices(owed, ([at, row]) => {
    if (row.person || !isWithDebtor(row)) return;
    const person =
      row.category === 'reimbursable'
        ? reimbursers.values().find((name) => sameName(name, row.merchant))
        : (named.get(row.merchant) ?? row.merchant);
    rows[at] = { ...row, person };
  });
  return owed.map(([at, row]) => rows[at] ?? row);
}
