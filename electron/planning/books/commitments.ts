// What the household has undertaken to pay: SIPs each month, and bills through the year.
import { TIMES_A_YEAR, type Transaction } from '../../../shared/books/books.ts';
import { isSpending } from '../../../shared/books/categories.ts';
import { daysBetween, partsOf } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { schoolYearsAt, type Sip, type PlanYearlyBill } from '../../../shared/plan/inputs.ts';
import type { WorthKind } from '../../../shared/books/worth.ts';
import { lowerMedian, wholeRupees } from '../../../shared/sums.ts';
import type { Repeat } from '../../books/categories/recurring/recurring.ts';
import type { HouseholdRecords } from '../../books/queries/household.ts';
import { namedApart, says, speaksOf } from './rows.ts';

const FIXED_INCOME = new Set<WorthKind>(['ppf', 'epf', 'nps', 'rd', 'fd']);
/** An instalment that is this late has been stopped. */
const LATE_DAYS = 10;
const MONTH_DAYS = 31;

/** The days from a payment to the end of its account's statements. */
function daysSince({ accounts }: HouseholdRecords, { accountId, date }: Transaction): number {
  const until = accounts.find(({ id }) => id === accountId)?.until ?? '';
  return until > date ? daysBetween(date, until) : 0;
}

/** Payments of the last month of their account's statements that are in no series yet. */
export function lonePayments(records: HouseholdRecords, counts: (row: Transaction) => boolean): Transaction[] {
  const latest = records.rows[0]?.date ?? '';
  return records.rows.filter(
    (row) =>
      row.amountMinor < 0 &&
      counts(row) &&
      !records.repeatOf.has(row) &&
      daysSince(records, row) < MONTH_DAYS &&
      daysBetween(row.date, latest) < 4 * MONTH_DAYS,
  );
}

export function monthlyOf({ last, period }: Repeat): number {
  return Math.round((last.amount * TIMES_A_YEAR[period.every]) / 12);
}

/** The largest first. A sum that is invested once or twice a year is a choice made each time, and is not among them. */
export function sipsIn(records: HouseholdRecords): Sip[] {
  const series = records.running.filter(
    ({ kind, period, last }) =>
      kind === 'sip' && period.months <= 3 && daysSince(records, last.row) <= period.days + LATE_DAYS,
  );
  const found = [
    ...series.map((repeat) => ({ row: repeat.last.row, monthlyMinor: wholeRupees(monthlyOf(repeat)) })),
    // A mandate's first debit shows a SIP before there is a second.
    ...lonePayments(records, (row) => row.bucket === 'savings' && says(row, 'mandate')).map((row) => ({
      row,
      monthlyMinor: 0 - row.amountMinor,
    })),
  ].sort((a, b) => b.monthlyMinor - a.monthlyMinor || a.row.merchant.localeCompare(b.row.merchant));
  return namedApart(
    found.map(({ row, monthlyMinor }) => {
      const isShared = found.some((other) => other.row !== row && other.row.merchant === row.merchant);
      const days = records.repeatOf.get(row)?.payments.map((paid) => partsOf(paid.row.date)[2]);
      const day = lowerMedian(days ?? [partsOf(row.date)[2]]);
      const name = isShared ? t`${row.merchant}, day ${day}` : row.merchant;
      return { name, monthlyMinor, fixed: FIXED_INCOME.has(records.boughtBy(row)) };
    }),
  );
}

/** `payments` are the rows that paid them, which must not be averaged too. Fees end, so even monthly ones are here. */
export function yearlyBillsIn(
  records: HouseholdRecords,
  age: number | null,
): { bills: PlanYearlyBill[]; payments: Set<Transaction> } {
  const years = schoolYearsAt(age);
  const seldom = records.bills
    .filter(({ bucket, category }) => isSpending(bucket) && category !== 'loans')
    .map(({ name, category, amountMinor, every, due }) => ({
      name,
      amountMinor: amountMinor * TIMES_A_YEAR[every],
      month: every === 'year' ? partsOf(due)[1] : null,
      years: category === 'education' || speaksOf(name, 'schooling') ? years : null,
    }));
  const fees = records.running.filter(({ category, period }) => category === 'education' && period.every === 'month');
  const monthly = fees.map(({ last }) => ({
    name: last.row.merchant,
    amountMinor: 12 * last.amount,
    month: null,
    years,
  }));
  const bills = [...seldom, ...monthly].sort((a, b) => b.amountMinor - a.amountMinor || a.name.localeCompare(b.name));
  return {
    bills: namedApart(bills),
    payments: new Set([...records.billPayments, ...fees.flatMap(({ payments }) => payments.map(({ row }) => row))]),
  };
}
