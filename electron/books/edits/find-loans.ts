// Detects money that was lent, borrowed or reimbursed, where the statements show it with no help from the user.
import type { SplitPart, Transaction } from '../../../shared/books/books.ts';
import { isOwed, isSpending, type Category } from '../../../shared/books/categories.ts';
import { daysBetween } from '../../../shared/dates.ts';
import { minor } from '../../../shared/money.ts';
import { categorise } from '../categories/categorise.ts';
import type { Book } from '../ledger/book.ts';
import { eachInSlices, groupInSlices } from '../slices.ts';
import { INSTALMENT, LOAN, REIMBURSEMENT, RETURN } from './loan-words.ts';
import type { Overlay } from './overlay.ts';

/**
 * With no word such as "loan", only a sum this large that comes back is taken for a loan: friends send each other
 * smaller equal sums by chance. It is in paise; other currencies use a fiftieth of it.
 */
const LEAST_UNWORDED_MINOR = 5_000_00;
const MOST_DAYS_TO_REPAY = 366;
/** A sum that comes back sooner is a payment that failed. */
const LEAST_DAYS_TO_REPAY = 3;
const MOST_DAYS_TO_REIMBURSE = 90;
/** One sum noted "loan" more often than this is an instalment. */
const MOST_EQUAL_LOANS = 2;

function mark(row: Transaction, category: Category, person?: string): void {
  row.category = category;
  row.bucket = 'transfer';
  if (person !== undefined) row.person = person;
}

function isLarge({ amountMinor, currency }: Transaction): boolean {
  return Math.abs(amountMinor) >= LEAST_UNWORDED_MINOR / (currency === 'INR' ? 1 : 50);
}

/** What is owed in a row, as the user split it. */
function owedIn(row: Transaction, overlay: Overlay): SplitPart[] {
  const { parts, person } = overlay.detailsOf(row.id) ?? {};
  const all = parts ?? [{ amountMinor: row.amountMinor, category: row.category, person }];
  return all.filter(({ category }) => isOwed(category));
}

/**
 * Changes the categories of `rows`, which are oldest first, except those that the user has `corrected`. It overrides a
 * merchant's rule, because the rule describes a person's usual payments and not a loan to them.
 */
export async function findLoans(
  book: Book,
  rows: readonly Transaction[],
  corrected: ReadonlySet<Transaction>,
  overlay: Overlay,
): Promise<void> {
  const kinds = new Map(book.map(({ account }) => [account.id, account.kind]));
  const isFree = (row: Transaction): boolean =>
    row.bucket !== 'transfer' && !corrected.has(row) && !overlay.detailsOf(row.id)?.notRepayment;
  /** Whether the row is a payment to or from a person, with no note that says what it bought. */
  const isPersonal = (row: Transaction): boolean => {
    const kind = kinds.get(row.accountId);
    if ((kind !== 'bank' && kind !== 'upi-app') || !isFree(row) || row.merchant === 'Unnamed') return false;
    const asPaid = { description: row.description, amountMinor: minor(-Math.abs(row.amountMinor)) };
    return row.category !== 'salary' && categorise(asPaid, kind).category === 'people';
  };
  const partyOf = ({ currency, merchant }: Transaction): string => `${currency} ${merchant}`;

  const parties = new Set<string>();
  const largeSums = new Set<string>();
  await eachInSlices(rows, (row) => {
    if (isLarge(row) && isFree(row)) {
      largeSums.add(`${row.amountMinor} ${partyOf(row)}`);
      if (largeSums.has(`${0 - row.amountMinor} ${partyOf(row)}`)) parties.add(partyOf(row));
    }
    if (isOwed(row.category) || overlay.detailsOf(row.id)?.parts || LOAN.test(row.description))
      parties.add(partyOf(row));
  });
  if (parties.size > 0) {
    const dealings = await groupInSlices(rows, (row) => (parties.has(partyOf(row)) ? partyOf(row) : undefined));
    for (const own of dealings.values()) await followLoans(own, isPersonal, overlay);
  }
  await pairReimbursements(rows, isFree, overlay);
}

/** Goes through one party's rows with a running sum of what they owe. */
async function followLoans(
  rows: Transaction[],
  isPersonal: (row: Transaction) => boolean,
  overlay: Overlay,
): Promise<void> {
  const byAmount = await groupInSlices(rows, ({ amountMinor }): number => amountMinor);
  const timesOf = (amountMinor: number): number => byAmount.get(amountMinor)?.length ?? 0;
  const comesBack = (row: Transaction): boolean => {
    const [back] = byAmount.get(0 - row.amountMinor) ?? [];
    if (!back || !isLarge(row) || timesOf(row.amountMinor) > 1 || timesOf(back.amountMinor) > 1) return false;
    const days = daysBetween(row.date, back.date);
    return days >= LEAST_DAYS_TO_REPAY && days <= MOST_DAYS_TO_REPAY && isPersonal(back);
  };
  const saysLoan = ({ description, amountMinor }: Transaction): boolean =>
    LOAN.test(description) &&
    !RETURN.test(description) &&
    !INSTALMENT.test(description) &&
    timesOf(amountMinor) <= MOST_EQUAL_LOANS;

  let owedMinor = 0;
  /** The sums given since nothing was owed. */
  let given: number[] = [];
  const repays = (row: Transaction): boolean => {
    const { amountMinor, description } = row;
    if (amountMinor * owedMinor <= 0 || Math.abs(amountMinor) > Math.abs(owedMinor)) return false;
    const isEqual = amountMinor === owedMinor || given.includes(0 - amountMinor);
    return RETURN.test(description) || LOAN.test(description) || (isEqual && isLarge(row));
  };
  await eachInSlices(rows, (row) => {
    if (repays(row)) {
      if (isPersonal(row)) mark(row, owedMinor > 0 ? 'lent' : 'borrowed');
    } else if ((saysLoan(row) || comesBack(row)) && isPersonal(row))
      mark(row, row.amountMinor < 0 ? 'lent' : 'borrowed');
    for (const { amountMinor, category } of owedIn(row, overlay)) {
      if (category === 'reimbursable') continue;
      owedMinor -= amountMinor;
      given = owedMinor === 0 ? [] : [...given, amountMinor];
    }
  });
}

/** A credit that calls itself a reimbursement repays an equal expense that was marked, or else the only equal one. */
async function pairReimbursements(
  rows: readonly Transaction[],
  isFree: (row: Transaction) => boolean,
  overlay: Overlay,
): Promise<void> {
  const credits: Transaction[] = [];
  await eachInSlices(rows, (row) => {
    if (row.amountMinor > 0 && REIMBURSEMENT.test(row.description) && (isFree(row) || row.category === 'reimbursable'))
      credits.push(row);
  });
  if (credits.length === 0) return;
  const amounts = new Set(credits.map(({ amountMinor }) => 0 - amountMinor));
  const expenses = await groupInSlices(rows, ({ amountMinor }) =>
    amounts.has(amountMinor) ? 0 - amountMinor : undefined,
  );
  const repaid = new Set<Transaction>();
  await eachInSlices(credits, (credit) => {
    const before = (expenses.get(credit.amountMinor) ?? []).filter(
      (row) => row.date <= credit.date && row.currency === credit.currency && !repaid.has(row),
    );
    const marked = before.findLast((row) => row.category === 'reimbursable' && !overlay.detailsOf(row.id)?.parts);
    const [only, another] = before.filter(
      (row) => isSpending(row.bucket) && daysBetween(row.date, credit.date) <= MOST_DAYS_TO_REIMBURSE,
    );
    const expense = marked ?? (only && !another && isFree(only) && isFree(credit) ? only : undefined);
    if (!expense) return;
    repaid.add(expense);
    const person = overlay.detailsOf(expense.id)?.person ?? overlay.detailsOf(credit.id)?.person ?? credit.merchant;
    for (const row of [expense, credit]) mark(row, 'reimbursable', person);
  });
}
