// What each transaction adds to a measure, such as spending or interest paid, and those amounts in groups.
import { isDepositOrLoan, type Days, type Transaction } from '../../../shared/books/books.ts';
import { isSpending, type Category } from '../../../shared/books/categories.ts';
import { daysBetween } from '../../../shared/dates.ts';
import type { Measure } from '../../../shared/books/questions.ts';
import { sumBy } from '../../../shared/sums.ts';
import type { RowTest } from '../categories/subjects/subjects.ts';
import type { BookSnapshot } from '../ledger/book-snapshot.ts';
import { eachInSlices } from '../slices.ts';

/** `minor` is positive when the money went the measure's way. */
export interface Counted {
  row: Transaction;
  minor: number;
}

export interface Group {
  key: string;
  minor: number;
  count: number;
}

/** Undefined for a transaction that does not count. */
export type Valuer = (row: Transaction) => number | undefined;

const NOT_BOUGHT: Category[] = [
  'loans',
  'rent',
  'tax',
  'fees',
  'insurance',
  'education',
  'people',
  'cash',
  'card-spending',
  'utilities',
  'phone',
];
const INTEREST = /\b(?:interest|int (?:coll|dr|debit)|fin(?:ance)? ?(?:charges?|chgs?))\b/i;
const GST = /\b[ics]?gst/i;
const REFUND = /\b(?:refund|reversal)/i;
const GST_RATES = [0.18, 0.09];
/** A bank may enter the tax on a charge, or the other side of a transfer, this much later. */
const ENTRY_DAYS = 4;

const isNear = (a: Transaction, b: Transaction): boolean => Math.abs(daysBetween(a.date, b.date)) <= ENTRY_DAYS;

/** Interest that a bank or a card charged, with the GST rows whose sum is the tax on it and on nothing else. */
async function interestCharged(snapshot: BookSnapshot): Promise<Set<Transaction>> {
  const fees: Transaction[] = [];
  await eachInSlices(snapshot.rows, (row) => row.category === 'fees' && fees.push(row));
  const taxes = fees.filter(({ description }) => GST.test(description));
  const interest = fees.filter(({ description }) => INTEREST.test(description) && !GST.test(description));
  const found = new Set(interest);
  await eachInSlices(taxes, (tax) => {
    const near = interest.filter((row) => row.accountId === tax.accountId && isNear(row, tax));
    const bases = [...near.map(({ amountMinor }) => amountMinor), near.reduce((sum, row) => sum + row.amountMinor, 0)];
    const isOnIt = bases.some((base) => GST_RATES.some((rate) => Math.abs(base * rate - tax.amountMinor) <= 100));
    if (INTEREST.test(tax.description) || (near.length > 0 && isOnIt)) found.add(tax);
  });
  return found;
}

export function isTaxOnCharge({ description }: Transaction): boolean {
  return GST.test(description);
}

export async function valuerOf(snapshot: BookSnapshot, measure: Exclude<Measure, 'interest'>): Promise<Valuer> {
  const kinds = new Map(snapshot.book.map(({ account }) => [account.id, account.kind]));
  const isAtBank = ({ accountId }: Transaction): boolean => !isDepositOrLoan({ kind: kinds.get(accountId) ?? 'bank' });
  const out =
    (test: RowTest): Valuer =>
    (row) =>
      test(row) ? 0 - row.amountMinor : undefined;
  const into =
    (test: RowTest): Valuer =>
    (row) =>
      test(row) ? row.amountMinor : undefined;
  switch (measure) {
    case 'spent':
      return out(({ bucket }) => isSpending(bucket));
    case 'bought':
      return out(({ bucket, category }) => isSpending(bucket) && !NOT_BOUGHT.includes(category));
    case 'sent':
      return out((row) => row.amountMinor < 0 && isAtBank(row));
    case 'received':
      return into((row) => row.amountMinor > 0 && isAtBank(row) && row.category !== 'card-bill');
    case 'any':
      return into(() => true);
    case 'income':
      return into(({ bucket }) => bucket === 'income');
    case 'invested':
      return out(({ bucket }) => bucket === 'savings');
    case 'refunds':
      return into(
        ({ amountMinor, bucket, description }) => amountMinor > 0 && (isSpending(bucket) || REFUND.test(description)),
      );
    case 'interest-paid': {
      const charged = await interestCharged(snapshot);
      return out((row) => charged.has(row) || row.category === 'loan-interest');
    }
    case 'interest-earned':
      return into(({ category }) => category === 'interest' || category === 'deposit-interest');
    case 'moved':
      return out(({ category, amountMinor }) => category === 'transfer' && amountMinor < 0);
    case 'lent':
      return out(({ category, amountMinor }) => category === 'lent' && amountMinor < 0);
    case 'borrowed':
      return into(({ category, amountMinor }) => category === 'borrowed' && amountMinor > 0);
  }
}

/** Whether money that left one of the household's accounts arrived in one of these. */
export async function arrivesIn(snapshot: BookSnapshot, accountIds: readonly number[]): Promise<RowTest> {
  const credits = new Map<number, Transaction[]>();
  await eachInSlices(snapshot.rows, (row) => {
    if (row.category !== 'transfer' || row.amountMinor < 0 || !accountIds.includes(row.accountId)) return;
    credits.set(row.amountMinor, [...(credits.get(row.amountMinor) ?? []), row]);
  });
  return (row) =>
    credits.get(0 - row.amountMinor)?.some((each) => each.accountId !== row.accountId && isNear(each, row)) === true;
}

/** In the order of `rows`. */
export async function counted(rows: readonly Transaction[], value: Valuer): Promise<Counted[]> {
  const found: Counted[] = [];
  await eachInSlices(rows, (row) => {
    const minor = value(row);
    if (minor !== undefined && minor !== 0) found.push({ row, minor });
  });
  return found;
}

export function within(all: readonly Counted[], { from, to }: Days): Counted[] {
  return all.filter(({ row }) => from <= row.date && row.date <= to);
}

export function totalOf(all: readonly { minor: number }[]): number {
  return sumBy(all, ({ minor }) => minor);
}

/** Largest first. */
export function grouped(all: readonly Counted[], keyOf: (row: Transaction) => string): Group[] {
  const groups = new Map<string, Group>();
  for (const { row, minor } of all) {
    const key = keyOf(row);
    const group = groups.get(key) ?? { key, minor: 0, count: 0 };
    group.minor += minor;
    group.count += 1;
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => b.minor - a.minor);
}
