import type { Recurring, Transaction } from '../../../../shared/books/books.ts';
import type { Bucket, Category } from '../../../../shared/books/categories.ts';
import { minor } from '../../../../shared/money.ts';
import { dateOfDay, dayOf, monthOf } from '../days.ts';
import { isBusiness } from '../narration/names.ts';
import { readNarration } from '../narration/narration.ts';
import { scheduleOf } from './schedule.ts';
import { isSamePrice, seriesIn, type Habit, type SeriesPayment, type RecurringSeries } from './series.ts';

type Kind = Habit & { kind: Recurring['kind'] | 'transfer' | 'income' };

/** Payments to or from one party that follow a schedule, or once did. */
export interface Repeat extends RecurringSeries {
  kind: Kind['kind'];
  category: Category;
  last: SeriesPayment;
  /** The day of the first payment after the last, the second, and so on. */
  dueOn: (count: number) => number;
}

const METERED: Kind = { kind: 'bill', varies: true, expected: true };
const FIXED_BILL: Kind = { kind: 'bill', varies: false, expected: false };
const SIP: Kind = { kind: 'sip', varies: false, expected: true };
const TRANSFER: Kind = { kind: 'transfer', varies: false, expected: false };
const OTHER_INCOME: Kind = { kind: 'income', varies: false, expected: false };
const MEMBERSHIP: Kind = { kind: 'subscription', varies: false, expected: false };
const PAID_OUT: Partial<Record<Category, Kind>> = {
  rent: { kind: 'rent', varies: true, expected: true },
  loans: { kind: 'emi', varies: false, expected: true },
  subscriptions: { kind: 'subscription', varies: false, expected: true },
  utilities: METERED,
  phone: METERED,
  'card-bill': METERED,
  insurance: { ...FIXED_BILL, expected: true },
  people: FIXED_BILL,
  gifts: FIXED_BILL,
  health: MEMBERSHIP,
};
/** For any other category, the user's own too. */
const PAID_OUT_OF: Partial<Record<Bucket, Kind>> = { needs: FIXED_BILL, wants: MEMBERSHIP, savings: SIP };
/** However regular, these are a habit and not a commitment. */
const HABITS = new Set<Category>(['groceries', 'dining', 'transport', 'travel', 'cash', 'fees']);
const PAID_IN: Partial<Record<Category, Kind>> = {
  salary: { kind: 'salary', varies: true, expected: true },
  'other-income': { kind: 'salary', varies: false, expected: false },
};

/** Of each merchant only the latest are looked at, which keeps the whole near-linear. */
const MAX_PAYMENTS = 60;
const MIN_UNMARKED_SALARY = 10_000_00;
const RISE_IS_NEWS_DAYS = 185;
/** The longest that a plan may be overdue in the statements, and how much longer when the statements stop short. */
const OVERDUE_DAYS = 45;
const UNSEEN_DAYS = 31;

function kindOf({ amountMinor, bucket }: Transaction, category: Category): Kind | undefined {
  if (amountMinor === 0 || HABITS.has(category)) return undefined;
  if (category === 'transfer') return TRANSFER;
  if (amountMinor < 0) return PAID_OUT[category] ?? PAID_OUT_OF[bucket];
  if (category === 'other-income' && amountMinor < MIN_UNMARKED_SALARY) return OTHER_INCOME;
  return PAID_IN[category] ?? (bucket === 'income' ? OTHER_INCOME : undefined);
}

/** What is paid for a home, other than its rent. */
function isUpkeep(description: string): boolean {
  return (
    /\b(?:maint\w*|society|chsl?|rwa|association|maid|cook|mygate)\b/i.test(description) &&
    !/\brent\b/i.test(description)
  );
}

function riseIn({ payments, period }: RecurringSeries, today: number): Recurring['rise'] {
  const price = payments.at(-1)?.amount ?? 0;
  const at = payments.findLastIndex(({ amount }) => !isSamePrice(amount, price));
  const [earlier, old, raised] = [payments[at - 1], payments[at], payments[at + 1]];
  if (!old || !raised || old.amount > price) return undefined;
  const wasSteady = earlier ? earlier.amount === old.amount : period.months > 1;
  const isNews = today - raised.day <= Math.max(RISE_IS_NEWS_DAYS, period.days);
  return wasSteady && isNews ? { fromMinor: minor(old.amount), on: raised.row.date } : undefined;
}

/** `seenUntil` has the date of each account's latest row. */
export function hasLapsed({ last, period }: Repeat, today: string, seenUntil: ReadonlyMap<number, string>): boolean {
  const patience = period.days + Math.min(period.days, OVERDUE_DAYS) + period.slack;
  const seen = Math.min(dayOf(today), dayOf(seenUntil.get(last.row.accountId) ?? last.row.date));
  return seen - last.day > patience || dayOf(today) - last.day > patience + UNSEEN_DAYS;
}

function describe(repeat: Repeat, today: number): Recurring[] {
  const { kind, category, last, period, dueOn } = repeat;
  if (kind === 'transfer' || kind === 'income') return [];
  const { merchant, date, description } = last.row;

  // A payment that is late stays the next one until its month is over.
  const isPast = (day: number): boolean =>
    today - day > period.slack &&
    (period.every === 'week' || (period.every === 'month' && monthOf(day) < monthOf(today)));
  let count = 1;
  while (isPast(dueOn(count))) count++;

  const rise = kind === 'salary' || kind === 'sip' || category === 'card-bill' ? undefined : riseIn(repeat, today);
  const next = dateOfDay(dueOn(count));
  return [
    {
      kind: kind === 'rent' && isUpkeep(description) ? 'bill' : kind,
      merchant,
      category,
      every: period.every,
      amountMinor: minor(last.amount),
      last: date,
      next,
      ...(rise && { rise }),
    },
  ];
}

/** Rent is still rent in a month when the note was forgotten, and so is a salary. A card's bill is one, itemised or not. */
function categoriesAmong(rows: readonly Transaction[]): (row: Transaction) => Category {
  const noted = new Map(
    rows.filter(({ category }) => category === 'rent' || category === 'salary').map((row) => [row.merchant, row]),
  );
  return (row) => {
    if (row.category === 'card-spending') return 'card-bill';
    const like = row.category === 'people' || row.category === 'other-income' ? noted.get(row.merchant) : undefined;
    const isAlike =
      like &&
      like.amountMinor * row.amountMinor > 0 &&
      isSamePrice(Math.abs(like.amountMinor), Math.abs(row.amountMinor));
    return isAlike ? like.category : row.category;
  };
}

function paymentOf(row: Transaction): SeriesPayment {
  const numbers =
    row.description
      .slice(0, 300)
      .match(/\d{4,}/g)
      ?.join() ?? '';
  return { row, day: dayOf(row.date), amount: Math.abs(row.amountMinor), numbers };
}

/** Lapsed ones too. One payee may have several, such as two SIPs. */
export function repeatsAmong(rows: readonly Transaction[]): Repeat[] {
  const categoryOf = categoriesAmong(rows);
  const groups = Map.groupBy(rows, (row) => {
    const category = categoryOf(row);
    const kind = kindOf(row, category)?.kind;
    // Each end of a transfer is its own account's.
    const end = kind === 'transfer' ? [row.accountId, Math.sign(row.amountMinor)] : [];
    return kind && [kind, ...end, row.currency, category, row.merchant].join(' ');
  });
  return [...groups.values()].flatMap((group) => {
    const [first] = group;
    if (!first || group.length < 2) return [];
    const category = categoryOf(first);
    const habit = kindOf(first, category);
    if (!habit) return [];
    const latest = group
      .sort((a, b) => (a.date === b.date ? a.id - b.id : a.date < b.date ? -1 : 1))
      .slice(-MAX_PAYMENTS);
    return seriesIn(latest.map(paymentOf), habit).flatMap(({ payments, period }) => {
      const last = payments.at(-1);
      if (!last) return [];
      const isFromPerson = category === 'other-income' && !isBusiness(readNarration(last.row.description).party);
      const dueOn = scheduleOf(
        payments.map(({ day }) => day),
        period,
      );
      return [{ kind: isFromPerson ? 'income' : habit.kind, category, payments, period, last, dueOn }];
    });
  });
}

/** The salaries and commitments that have not lapsed, the soonest first. */
export function listRecurring(
  repeats: readonly Repeat[],
  today: string,
  seenUntil: ReadonlyMap<number, string>,
): Recurring[] {
  return repeats
    .flatMap((repeat) => (hasLapsed(repeat, today, seenUntil) ? [] : describe(repeat, dayOf(today))))
    .sort(
      (a, b) => a.next.localeCompare(b.next) || a.merchant.localeCompare(b.merchant) || a.amountMinor - b.amountMinor,
    );
}
