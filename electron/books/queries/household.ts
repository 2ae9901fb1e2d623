// All that the plan is filled from, read from one snapshot. Only accounts in rupees count.
import type { Account, Transaction } from '../../../shared/books/books.ts';
import type { YearlyBill } from '../../../shared/books/budget.ts';
import type { Bucket } from '../../../shared/books/categories.ts';
import { addDays } from '../../../shared/dates.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { MonthTotals } from '../../../shared/books/trends.ts';
import type { WorthItem, WorthKind } from '../../../shared/books/worth.ts';
import type { Store } from '../../store/store.ts';
import { usualSpending } from '../budget/proposal.ts';
import { standingOf } from '../budget/standing.ts';
import { hasLapsed, type Repeat } from '../categories/recurring/recurring.ts';
import { BookSnapshot } from '../ledger/book-snapshot.ts';
import { eachInSlices } from '../slices.ts';
import { destinationOf } from '../worth/destinations.ts';
import { Worth } from '../worth/net-worth.ts';
import { activityOf } from './activity.ts';
import { valuerOf } from './measures.ts';
import { coverageOf } from './month-cover.ts';
import { overviewOf } from './overview.ts';
import { mainCurrency } from './spending.ts';
import { monthlyTotals } from './trends.ts';

/** Longer than a loan's last EMI takes to look like its last. */
const LATELY_DAYS = 120;

export interface HouseholdAccount extends Account {
  /** As its statement prints it. */
  holder: string;
  /** The last day that its statements cover. Empty if they gave only a balance. */
  until: string;
}

export interface HouseholdRecords {
  /** Whether any account has been imported, in the plan or not. */
  hasAccounts: boolean;
  /** Those in the plan. */
  accounts: HouseholdAccount[];
  /** Newest first. */
  rows: readonly Transaction[];
  /** The rows of loans' own statements, newest first. */
  loanRows: readonly Transaction[];
  /** Oldest first. */
  months: MonthTotals[];
  /** Those that had not stopped when the statements ended. */
  running: Repeat[];
  repeatOf: ReadonlyMap<Transaction, Repeat>;
  bills: (YearlyBill & { bucket: Bucket })[];
  billPayments: ReadonlySet<Transaction>;
  /** Interest that a card charged, and the GST on it. */
  cardInterest: ReadonlySet<Transaction>;
  /** What is owned and owed today. */
  worth: WorthItem[];
  /** Loans that have lately been repaid or closed, as they were before. */
  repaid: WorthItem[];
  /** The payments of those months that are large for their category, and seldom have their like. */
  unusualIn: (months: string[]) => Promise<ReadonlySet<Transaction>>;
  /** What a payment for savings most likely bought. */
  boughtBy: (row: Transaction) => WorthKind;
}

/** Every query goes by the books' main currency, so where that is another its accounts are set aside. */
function inRupees(store: Store, mode: Mode, snapshot: BookSnapshot): BookSnapshot | Promise<BookSnapshot> {
  if (mainCurrency(snapshot.book) === 'INR') return snapshot;
  const book = snapshot.book.map((holding) =>
    holding.account.currency === 'INR' ? holding : { ...holding, account: { ...holding.account, inPlan: false } },
  );
  return BookSnapshot.of(book, store, mode);
}

export async function householdRecords(
  store: Store,
  mode: Mode,
  whole: BookSnapshot,
  today: string,
): Promise<HouseholdRecords> {
  const snapshot = await inRupees(store, mode, whole);
  const { currency, rows, repeats, repeatOf, seenUntil } = await activityOf(snapshot);
  const all = (await overviewOf(snapshot, today)).accounts;
  const holders = new Map(snapshot.book.map(({ account }) => [account.id, account.holder ?? '']));
  const accounts = all
    .filter((account) => account.inPlan && account.currency === currency)
    .map((account) => ({ ...account, holder: holders.get(account.id) ?? '', until: account.covered.at(-1)?.to ?? '' }));
  const kinds = new Map(accounts.map(({ id, kind }) => [id, kind]));

  const interestPaid = await valuerOf(snapshot, 'interest-paid');
  const cardInterest = new Set<Transaction>();
  const loanRows: Transaction[] = [];
  await eachInSlices(snapshot.rows, (row) => {
    const kind = kinds.get(row.accountId);
    if (kind === 'card' && interestPaid(row) !== undefined) cardInterest.add(row);
    if (kind === 'loan') loanRows.push(row);
  });

  const until = rows[0]?.date ?? today;
  const valuer = new Worth(store, { snapshot: () => Promise.resolve(snapshot) });
  const worth = (await valuer.on(mode, today)).items;
  const earlier = (await valuer.on(mode, addDays(until, -LATELY_DAYS))).items;
  const { yearly, outgoings } = await standingOf(snapshot, store.yearlyBills.all(mode), today);
  const months = await monthlyTotals(snapshot, today);
  const coverage = await coverageOf(snapshot);

  return {
    ...{ accounts, rows, loanRows, months, repeatOf, cardInterest, worth },
    hasAccounts: all.length > 0,
    running: repeats.filter((repeat) => !hasLapsed(repeat, until, seenUntil)),
    bills: yearly.bills.map((bill) => ({ ...bill, bucket: snapshot.categoryOf(bill.category).bucket })),
    billPayments: yearly.payments,
    repaid: earlier.filter(({ kind, key }) => kind === 'loan' && !worth.some((item) => item.key === key)),
    async unusualIn(wanted) {
      const totals = months.filter(({ month }) => wanted.includes(month)).map((month) => ({ ...month, whole: true }));
      return (await usualSpending(totals, { ...coverage, someCover: () => true }, outgoings)).oneOffs;
    },
    boughtBy: (row) => destinationOf(row).kinds[0],
  };
}
