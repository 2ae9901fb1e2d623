import { isBankOrCard, type Account, type Overview } from '../../../shared/books/books.ts';
import { monthAfter, monthsBetween } from '../../../shared/dates.ts';
import { historyOf, type Holding } from '../ledger/book.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { coveredDays } from '../ledger/covered-days.ts';
import type { Extent } from '../ledger/extent.ts';
import { listRecurring } from '../categories/recurring/recurring.ts';
import { reviewSummary } from '../categories/corrections/review.ts';
import { groupInSlices } from '../slices.ts';
import { AccountBalance } from '../worth/account-balance.ts';
import { activityOf } from './activity.ts';

export async function overviewOf(snapshot: BookSnapshot, today: string): Promise<Overview> {
  const { book, rules } = snapshot;
  const { currency, months, repeats, seenUntil } = await activityOf(snapshot);
  const inApps = await groupInSlices(snapshot.inApps.values(), ({ entry }) => entry.source);
  const countedElsewhere = (extent: Extent | undefined): number => (extent && inApps.get(extent)?.length) ?? 0;
  const imports = book.flatMap((holding) => {
    const history = new Set(historyOf(holding).map(({ id }) => id));
    return holding.imports.map(({ id, at, source, accountId, from, to }) => ({
      id,
      at,
      source,
      accountId,
      from,
      to,
      added: (holding.ledger.added.get(id) ?? 0) - countedElsewhere(holding.ledger.extents.get(id)),
      balanceOnly: !history.has(id),
    }));
  });
  const balances = new Map<Holding, AccountBalance>();
  for (const holding of book) balances.set(holding, await AccountBalance.of(holding));
  return {
    currency,
    accounts: book
      .filter(({ imports }) => imports.length > 0)
      .map((holding) => ({
        ...accountOf(holding, balances.get(holding)),
        countedElsewhere: holding.ledger.extents.values().reduce((sum, extent) => sum + countedElsewhere(extent), 0),
      })),
    categories: [...snapshot.categories.values()],
    months: [...months.values()].map(({ flow }) => flow),
    recurring: listRecurring(repeats, today, seenUntil),
    imports: imports.sort((a, b) => b.id - a.id),
    rules: rules.map((rule) => ({ ...rule, category: snapshot.categoryOf(rule.category).id })),
    review: await reviewSummary(snapshot),
  };
}

function accountOf(holding: Holding, balance: AccountBalance | undefined): Omit<Account, 'countedElsewhere'> {
  const { account, imports, ledger } = holding;
  const { id, name, owner, inPlan, kind, currency } = account;
  const due = imports
    .flatMap(({ due }) => due ?? [])
    .sort((a, b) => a.date.localeCompare(b.date))
    .at(-1);
  const covered = coveredDays(holding);
  const touched = new Set(isBankOrCard(account) ? covered.flatMap(({ from, to }) => everyMonth(from, to)) : []);
  const [first, ...later] = touched;
  const months = first === undefined ? [] : everyMonth(first, later.at(-1) ?? first);
  return {
    ...{ id, name, owner, inPlan, kind, currency, due, covered },
    balance: kind === 'upi-app' ? null : (balance?.latest ?? null),
    missingMonths: months.filter((month) => !touched.has(month)),
    transactions: ledger.entries.length,
  };
}

function everyMonth(from: string, to: string): string[] {
  return Array.from({ length: monthsBetween(from, to) + 1 }, (_, index) => monthAfter(from, index));
}
