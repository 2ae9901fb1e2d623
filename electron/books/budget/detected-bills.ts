// Finds the bills that come every quarter, half-year or year.
import type { Transaction } from '../../../shared/books/books.ts';
import { MONTHS_APART, type BillTerms } from '../../../shared/books/budget.ts';
import type { Category } from '../../../shared/books/categories.ts';
import { addDays, addMonths, daysBetween } from '../../../shared/dates.ts';
import { anyPhrase } from '../../../shared/text.ts';
import { dateOfDay } from '../categories/days.ts';
import { hasLapsed } from '../categories/recurring/recurring.ts';
import { PERIODS } from '../categories/recurring/schedule.ts';
import { activityOf, perSnapshot } from '../queries/activity.ts';
import { eachInSlices, groupInSlices } from '../slices.ts';
import words from './bill-words.json' with { type: 'json' };

type Every = BillTerms['every'];

export interface DetectedBill extends BillTerms {
  /** Oldest first. */
  payments: Transaction[];
  last: Transaction;
  guessed: boolean;
  /** It is no longer paid, though its past payments are still not everyday spending. */
  lapsed: boolean;
}

/** A smaller payment is not worth setting aside for on a guess. */
const MIN_GUESSED_MINOR = 1000_00;
/** A bill that the statements show to be this late has stopped. */
export const LATE_DAYS = 45;
/** The books must reach this far to one side of a payment to show that it is not monthly. */
const NOT_MONTHLY_DAYS = 40;
/** Payments that differ by more than this are for different things. */
const MAX_RATIO = 1.6;
/** A payee with more bill-like payments than this in two years is paid too often to guess a yearly bill from. */
const MAX_PAYMENTS = 24;
const LOOK_BACK_DAYS = 800;
/** In these categories a word such as "school" is only part of a shop's name or an address. */
const NEVER_BILLS = new Set<Category>([
  'groceries',
  'dining',
  'transport',
  'travel',
  'shopping',
  'cash',
  'card-spending',
]);

const KINDS = words.kinds.map((kind) => ({
  ...kind,
  categories: new Set<string>(kind.categories),
  every: kind.every.filter(isEvery),
  pattern: anyPhrase(kind.words),
}));
const STATED = Object.entries(words.stated).map(([every, phrases]) => ({ every, pattern: anyPhrase(phrases) }));
const NEVER = anyPhrase(words.never);

function isEvery(every: string): every is Every {
  return every in MONTHS_APART;
}

export const detectedBills = perSnapshot(async (snapshot): Promise<DetectedBill[]> => {
  const { rows, repeats, repeatOf, seenUntil } = await activityOf(snapshot);
  const [from, until] = [rows.at(-1)?.date, rows[0]?.date];
  if (from === undefined || until === undefined) return [];

  const found = repeats.flatMap((repeat): DetectedBill[] => {
    const { every } = repeat.period;
    const last = repeat.last.row;
    if (!isEvery(every) || !isOutgoing(last) || repeat.category === 'card-bill') return [];
    const payments = repeat.payments.map(({ row }) => row);
    const lapsed = hasLapsed(repeat, until, seenUntil);
    return [{ ...termsOf(last, every), due: dateOfDay(repeat.dueOn(1)), payments, last, guessed: false, lapsed }];
  });

  const since = addDays(until, -LOOK_BACK_DAYS);
  const telling = await groupInSlices(rows, (row) =>
    row.date >= since && isOutgoing(row) && !repeatOf.has(row) && periodsFor(row).length > 0 ? row.merchant : undefined,
  );
  const frequent = Map.groupBy(
    repeats.filter(({ period }) => period.months <= 1),
    ({ last }) => last.row.merchant,
  );
  await eachInSlices(telling, ([merchant, own]) => {
    if (own.length > MAX_PAYMENTS) return;
    // A monthly premium that was paid late, or twice over, is not a yearly one.
    const monthly = Math.max(0, ...(frequent.get(merchant) ?? []).map(({ last }) => last.amount));
    for (const payments of byPrice(own.filter(({ amountMinor }) => 0 - amountMinor > 2.5 * monthly))) {
      const seen = seenUntil.get(payments.at(-1)?.accountId ?? 0) ?? until;
      found.push(...guess(payments, from, seen));
    }
  });
  return found;
});

function isOutgoing({ amountMinor, bucket }: Transaction): boolean {
  return amountMinor < 0 && bucket !== 'transfer' && bucket !== 'income';
}

function termsOf({ merchant, category, amountMinor, accountId }: Transaction, every: Every): Omit<BillTerms, 'due'> {
  return { name: merchant.trim().slice(0, 80) || 'Bill', category, amountMinor: 0 - amountMinor, every, accountId };
}

/** How often this kind of bill may come, the shortest period first. Empty if the row does not look like a bill. */
function periodsFor({ merchant, description, category, amountMinor }: Transaction): Every[] {
  if (0 - amountMinor < MIN_GUESSED_MINOR || NEVER_BILLS.has(category)) return [];
  const text = `${merchant} ${description}`;
  const stated = STATED.find(({ pattern }) => pattern.test(text))?.every;
  const kind = KINDS.find(({ categories, pattern }) => categories.has(category) || pattern.test(text));
  const periods = stated !== undefined && isEvery(stated) ? [stated] : (kind?.every ?? []);
  return periods.length > 0 && NEVER.test(text) ? [] : periods;
}

/** Sorts one payee's payments, which are newest first, into runs of a like price, each oldest first. */
function byPrice(rows: Transaction[]): Transaction[][] {
  const runs: Transaction[][] = [];
  for (const row of rows) {
    const run = runs.find(([next]) => {
      const ratio = row.amountMinor / (next?.amountMinor ?? 1);
      return ratio <= MAX_RATIO && ratio >= 1 / MAX_RATIO;
    });
    if (run) run.unshift(row);
    else runs.push([row]);
  }
  return runs;
}

/** Guesses a bill from payments too few or too uneven to form a series. The books cover `from` to `until`. */
function guess(payments: Transaction[], from: string, until: string): DetectedBill[] {
  const [previous, last] = [payments.at(-2), payments.at(-1)];
  if (!last) return [];
  const nextBy = (every: Every): string => addMonths(last.date, MONTHS_APART[every]);
  const isLate = (every: Every): boolean => daysBetween(nextBy(every), until) > LATE_DAYS;
  const bill = (every: Every): DetectedBill[] => [
    { ...termsOf(last, every), due: nextBy(every), payments, last, guessed: !previous, lapsed: isLate(every) },
  ];
  const periods = periodsFor(last);

  if (previous) {
    const gap = daysBetween(previous.date, last.date);
    const every = PERIODS.find(({ days, slack }) => Math.abs(gap - days) <= 2 * slack)?.every;
    if (every !== undefined && isEvery(every)) return bill(every);
    // Two policies with one insurer are each renewed in their own month.
    const isApart = payments.length === 2 && gap > NOT_MONTHLY_DAYS;
    return isApart ? payments.flatMap((row) => guess([row], from, until)) : [];
  }

  const [before, after] = [daysBetween(from, last.date), daysBetween(last.date, until)];
  if (Math.max(before, after) < NOT_MONTHLY_DAYS) return [];
  // A period is ruled out if the books would have shown the payment before this one, or the one after.
  const fits = (every: Every): boolean =>
    !isLate(every) && daysBetween(from, addMonths(last.date, -MONTHS_APART[every])) <= LATE_DAYS;
  const every = periods.find(fits) ?? periods.at(-1);
  return every ? bill(every) : [];
}
