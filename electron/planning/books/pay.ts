// Finds the salaries and pensions in the books: what each pays now, and the bonuses that came with it.
import type { Transaction } from '../../../shared/books/books.ts';
import { addDays, daysBetween, MEAN_MONTH_DAYS } from '../../../shared/dates.ts';
import { lowerMedian, sum, sumAmounts, upperMedian, wholeRupees } from '../../../shared/sums.ts';
import type { HouseholdRecords } from '../../books/queries/household.ts';
import { isNear, netByMonth, says } from './rows.ts';

const YEAR = 12;
/** A year, and the paydays before it that show what was usual. */
const LOOK_BACK_DAYS = 460;
/** Payments under `least` days apart belong to one month. Those over `most` days apart are not a salary. */
const GAP_DAYS = { least: 20, most: 45 };
/** Pay within this share of another month's is the same pay. */
const SAME_PAY = 0.05;
/** What a payday brings beyond this share of the usual pay is a bonus, though its narration does not say so. */
const BONUS_SHARE = 0.2;
/** A rise may be paid late for up to this many months. */
const ARREARS_MONTHS = 6;

export interface Pay {
  /** The latest payment. */
  last: Transaction;
  /** All that came from the payer and is accounted for here. */
  rows: Transaction[];
  isPension: boolean;
  monthlyMinor: number;
  /** Over the last twelve paydays. */
  bonusMinor: number;
  /** Each payday's sum, if it differs from month to month and so is averaged. */
  uneven?: number[];
  /** A lasting change within the last twelve paydays. */
  change?: { fromMinor: number; date: string };
  /** The last payday's sum, if it is higher and has not been repeated yet. */
  unconfirmedMinor?: number;
}

interface Payday {
  /** Months from the latest. */
  at: number;
  date: string;
  minor: number;
  namesBonus: boolean;
}

const isPension = (row: Transaction): boolean => says(row, 'pension');
const gapOf = (a: Transaction, b: Transaction): number => Math.abs(daysBetween(a.date, b.date));

/** By payer and account, each oldest first. Payers of one account who never pay in the same month are one job. */
function streamsIn(rows: Transaction[]): Transaction[][] {
  const streams: Transaction[][] = [];
  for (const own of Map.groupBy(rows, (row) => `${String(isPension(row))} ${row.merchant} ${row.accountId}`).values()) {
    const follows = (other: Transaction[]): boolean =>
      other.every((a) =>
        own.every(
          (b) =>
            (a.accountId === b.accountId || a.merchant === b.merchant) &&
            isPension(a) === isPension(b) &&
            gapOf(a, b) >= GAP_DAYS.least,
        ),
      );
    const same = streams.find(follows);
    if (same) same.push(...own);
    else streams.push(own);
  }
  return streams.map((stream) => stream.sort((a, b) => a.date.localeCompare(b.date)));
}

/** Oldest first. A salary that is paid a few days early or late stays in its own month. */
function paydaysOf(rows: Transaction[], anchor: Transaction): Payday[] {
  const byMonth = Map.groupBy(rows, ({ date }) => Math.round(daysBetween(anchor.date, date) / MEAN_MONTH_DAYS) + 0);
  return [...byMonth]
    .map(([at, own]) => ({
      at,
      date: own[0]?.date ?? '',
      minor: sumAmounts(own),
      namesBonus: own.some((row) => says(row, 'bonus')),
    }))
    .sort((a, b) => a.at - b.at);
}

function bonusIn(paydays: Payday[], index: number, monthlyMinor: number): number {
  const [before, own, after] = [paydays[index - 1], paydays[index], paydays[index + 1]];
  if (!own) return 0;
  const usual = Math.max(before?.minor ?? 0, after?.minor ?? 0);
  const base = own.namesBonus ? Math.min(usual || monthlyMinor, monthlyMinor) : usual || monthlyMinor;
  // Pay that was missed comes with the next month's.
  const months = before && !own.namesBonus ? own.at - before.at : 1;
  const excess = own.minor - months * base;
  if (own.namesBonus) return Math.max(0, excess);
  const isArrears = before && after && excess <= ARREARS_MONTHS * (after.minor - before.minor);
  // The latest payday's excess may as well be a rise.
  return after && excess > BONUS_SHARE * base && !isArrears ? excess : 0;
}

function payOf(stream: Transaction[], extras: Transaction[], months: string[]): Pay | undefined {
  const last = stream.at(-1);
  if (!last) return undefined;
  const found = { last, rows: [...stream, ...extras], isPension: isPension(last), bonusMinor: 0 };
  const gaps = stream.slice(1).map((row, at) => gapOf(row, stream[at] ?? row));
  const gap = gaps.length > 0 ? upperMedian(gaps) : MEAN_MONTH_DAYS;
  if (gap > GAP_DAYS.most) return undefined;
  if (gap < GAP_DAYS.least && stream.length > 2) {
    const worked = months.filter((month) => month >= (stream[0]?.date ?? '').slice(0, 7));
    const uneven = netByMonth(stream, worked);
    return { ...found, uneven, monthlyMinor: wholeRupees(sum(uneven) / Math.max(1, uneven.length)) };
  }

  const usual = lowerMedian(stream.slice(-3).map(({ amountMinor }) => amountMinor));
  const anchor = stream.findLast(({ amountMinor }) => amountMinor === usual) ?? last;
  const paydays = paydaysOf(found.rows, anchor);
  const year = paydays.filter(({ at }) => at > (paydays.at(-1)?.at ?? 0) - YEAR);
  const plain = paydaysOf(stream, anchor).filter(({ at }) => at >= (year[0]?.at ?? 0));
  const sums = plain.map(({ minor }) => minor);
  const repeated = sums.filter((minor, at) =>
    [-2, -1, 1, 2].some((step) => isNear(minor, sums[at + step] ?? 0, SAME_PAY)),
  );
  if (sums.length > 2 && repeated.length <= sums.length / 2) {
    const uneven = year.map(({ minor }) => minor);
    return { ...found, uneven, monthlyMinor: wholeRupees(sum(uneven) / uneven.length) };
  }

  const monthlyMinor = wholeRupees(lowerMedian(sums.slice(-3)));
  const bonuses = paydays.map((payday, index) => {
    // A payer's other credit may come in a month whose salary the statements do not have yet.
    if (!plain.some(({ at }) => at === payday.at)) return payday.namesBonus ? payday.minor : 0;
    return bonusIn(paydays, index, monthlyMinor);
  });
  const first = repeated[0] ?? monthlyMinor;
  const since = plain.find(({ minor }) => isNear(minor, monthlyMinor, SAME_PAY / 5));
  const latest = plain.at(-1);
  const isHigher = latest && !latest.namesBonus && latest.minor > monthlyMinor * (1 + SAME_PAY);
  return {
    ...found,
    monthlyMinor,
    bonusMinor: wholeRupees(sum(bonuses.slice(-year.length))),
    change: since && !isNear(first, monthlyMinor, SAME_PAY / 2) ? { fromMinor: first, date: since.date } : undefined,
    unconfirmedMinor: isHigher ? latest.minor : undefined,
  };
}

/** The largest first. `stopped` are those that no longer come. */
export function payIn(records: HouseholdRecords, months: string[]): { running: Pay[]; stopped: Pay[] } {
  const since = addDays(records.rows[0]?.date ?? '1970-01-01', -LOOK_BACK_DAYS);
  const income = records.rows.filter((row) => row.bucket === 'income' && row.amountMinor > 0 && row.date >= since);
  const isPay = (row: Transaction): boolean =>
    row.category === 'salary' || (isPension(row) && row.category !== 'interest' && !says(row, 'windfall'));
  const free = new Set(income.filter((row) => !isPay(row) && (says(row, 'bonus') || !says(row, 'windfall'))));

  const all = streamsIn(income.filter(isPay)).flatMap((stream) => {
    const least = BONUS_SHARE * lowerMedian(stream.map(({ amountMinor }) => amountMinor));
    const extras = [...free].filter((row) =>
      says(row, 'bonus')
        ? stream.some(({ merchant, accountId }) => merchant === row.merchant || accountId === row.accountId)
        : row.amountMinor > least && stream.some(({ merchant }) => merchant === row.merchant),
    );
    // Of two earners who share an account, a bonus is that of the one whose employer paid it.
    const own = extras.filter(
      (row) =>
        stream.some(({ merchant }) => merchant === row.merchant) ||
        !income.some((other) => isPay(other) && other.merchant === row.merchant),
    );
    const pay = payOf(stream, own, months);
    if (pay) for (const row of own) free.delete(row);
    return pay ?? [];
  });

  const hasStopped = ({ last }: Pay): boolean => {
    const until = records.accounts.find(({ id }) => id === last.accountId)?.until ?? last.date;
    const idle = daysBetween(last.date, until);
    const isReplaced = all.some(({ rows }) => rows.every(({ date }) => daysBetween(last.date, date) >= GAP_DAYS.least));
    const isPast = last.date < `${months.at(-2) ?? months.at(-1) ?? ''}-01` && idle < GAP_DAYS.most;
    return idle > GAP_DAYS.most || (isReplaced && idle >= Math.floor(MEAN_MONTH_DAYS)) || (isPast && months.length > 1);
  };
  all.sort((a, b) => b.monthlyMinor - a.monthlyMinor);
  return { running: all.filter((pay) => !hasStopped(pay)), stopped: all.filter(hasStopped) };
}
