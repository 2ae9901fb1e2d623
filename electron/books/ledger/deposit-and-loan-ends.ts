// A deposit's or a loan's statement says what a bank's row was for, where the bank's own narration does not.
import { isDepositOrLoan, type Transaction } from '../../../shared/books/books.ts';
import type { Category } from '../../../shared/books/categories.ts';
import type { StoredAccount } from '../../store/tables/accounts.ts';
import { dayOf } from '../categories/days.ts';
import { categoryAtBank } from '../categories/deposits-and-loans.ts';
import { readNarration } from '../categories/narration/narration.ts';
import { referencesOf } from '../categories/transfers.ts';
import { eachInSlices, groupInSlices } from '../slices.ts';
import type { Book } from './book.ts';
import { MOST_COMPARED } from './likeness.ts';

/** Days from the bank's row to the other end, likeliest first. */
const GAPS = [0, 1, -1, 2, -2, 3, -3, 4, 5];
const UNEXPLAINED = new Set<Category>(['other', 'other-income', 'transfer']);

interface End {
  row: Transaction;
  account: StoredAccount;
  /** What the bank's row would be. */
  category: Category;
}

function namesAccount({ description, reference = '' }: Transaction, { number = '' }: StoredAccount): boolean {
  const own = /\d{4,}$/.exec(number.replace(/[\s-]/g, ''))?.[0].replace(/^0+(?=\d{9})/, '');
  if (own === undefined) return false;
  const text = `${description} ${reference}`;
  const masked = /[x*]{2,}[ -]?(\d{4,})/i.exec(text)?.[1];
  return (own.length > 6 && text.includes(own)) || (masked !== undefined && own.endsWith(masked));
}

/** Strongest first. */
const EVIDENCE: ((bank: Transaction, end: End) => boolean)[] = [
  (bank, { row, account }) =>
    namesAccount(bank, account) || referencesOf(bank).some((reference) => referencesOf(row).includes(reference)),
  (bank, { category }) => bank.category === category,
  // A lender's credit looks like a refund of its EMIs.
  (bank, { category }) => bank.category === 'loans' && category === 'transfer',
  (bank) =>
    UNEXPLAINED.has(bank.category) &&
    (bank.category === 'transfer' || !['upi', 'card'].includes(readNarration(bank.description).rail ?? '')),
];

/** Changes the categories of the bank's ends. Those in `settled` are left as they are. */
export async function markDepositAndLoanEnds(
  circle: Book,
  rows: Transaction[],
  settled: (row: Transaction) => boolean,
): Promise<void> {
  const accounts = new Map(circle.map(({ account }) => [account.id, account]));
  if (!circle.some(({ account }) => isDepositOrLoan(account))) return;
  const ends = new Set<End>();
  const amounts = new Set<number>();
  await eachInSlices(rows, (row) => {
    const account = accounts.get(row.accountId);
    if (!account || !isDepositOrLoan(account) || row.category === 'loan-interest') return;
    // Interest that is added to a deposit comes from no bank account.
    if (row.category === 'deposit-interest' && row.amountMinor > 0) return;
    ends.add({ row, account, category: categoryAtBank(row, account.kind) });
    amounts.add(0 - row.amountMinor);
  });
  const atBanks = await groupInSlices(rows, (row) => {
    const kind = accounts.get(row.accountId)?.kind;
    const mayBeEnd = amounts.has(row.amountMinor) && (kind === 'bank' || kind === 'upi-app');
    return mayBeEnd ? `${dayOf(row.date)} ${row.amountMinor}` : undefined;
  });
  for (const [rank, agrees] of EVIDENCE.entries()) {
    // The weakest sign holds only within a day.
    for (const gap of rank === EVIDENCE.length - 1 ? GAPS.slice(0, 3) : GAPS) {
      await eachInSlices(ends, (end) => {
        const alike = atBanks.get(`${dayOf(end.row.date) - gap} ${0 - end.row.amountMinor}`) ?? [];
        const at = alike.slice(0, MOST_COMPARED).findIndex((bank) => (!settled(bank) || rank < 2) && agrees(bank, end));
        const [bank] = at < 0 ? [] : alike.splice(at, 1);
        if (!bank) return;
        ends.delete(end);
        // A bank that calls a deposit's payment interest knows better than a bare debit in the deposit.
        if (!settled(bank) && bank.category !== 'interest') bank.category = end.category;
      });
    }
  }
}
