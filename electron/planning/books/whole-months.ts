// Chooses the months that are averaged.
import { isBankOrCard, type Transaction } from '../../../shared/books/books.ts';
import { dayOfMonth, lastDayOf, monthAfter, partsOf } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { listed, monthName } from '../../../shared/plan/wording.ts';
import { sum } from '../../../shared/sums.ts';
import { phrase } from '../../../shared/text.ts';
import type { HouseholdAccount, HouseholdRecords } from '../../books/queries/household.ts';
import { monthOf } from './rows.ts';

const YEAR = 12;
/** How many months back to look for whole ones. */
const LOOK_BACK = 18;
/** A month counts as whole if the days that it lacks usually carry no more than this share of its money. */
const MISSABLE = 0.05;

export interface WholeMonths {
  /** Oldest first. Empty if there are none. */
  months: string[];
  /** Which months and accounts they are, and what was left out. */
  source: string;
}

function spanOf(months: string[]): string {
  const [first = '', last = first] = [months[0], months.at(-1)];
  return months.length === 1
    ? monthName(first)
    : t`${months.length} months from ${monthName(first)} to ${monthName(last)}`;
}

function covers({ covered }: HouseholdAccount, from: string, to = from): boolean {
  return covered.some((days) => days.from <= from && days.to >= to);
}

const coversMonth = (account: HouseholdAccount, month: string): boolean =>
  covers(account, `${month}-01`, lastDayOf(month));

/** What usually comes in and goes out of an account on the days of a month that its statements lack. */
function missedIn(account: HouseholdAccount, month: string, rows: Transaction[], months: string[]): Flow | undefined {
  const known = months.filter((each) => coversMonth(account, each));
  if (known.length === 0) return undefined;
  const missed = rows.filter(
    (row) =>
      row.accountId === account.id &&
      known.includes(monthOf(row)) &&
      !covers(account, dayOfMonth(month, 0, partsOf(row.date)[2])),
  );
  return flowOf(missed, known.length);
}

interface Flow {
  inMinor: number;
  outMinor: number;
}

function flowOf(rows: Transaction[], months: number): Flow {
  const moved = (sign: number): number => sum(rows.map(({ amountMinor }) => Math.max(0, sign * amountMinor)));
  return { inMinor: moved(1) / months, outMinor: moved(-1) / months };
}

/**
 * The latest twelve months that the statements cover. A file with no stated period ends at its last row, so a month
 * also counts when the days that it lacks are ones on which the account is usually quiet.
 */
export function wholeMonths(records: HouseholdRecords): WholeMonths {
  const accounts = records.accounts.filter((account) => isBankOrCard(account) && account.covered.length > 0);
  const banks = accounts.filter(({ kind }) => kind === 'bank');
  const ended = records.months.filter(({ running }) => !running);
  const latest = ended.findLast(({ month }) => banks.some((bank) => coversMonth(bank, month)))?.month;
  if (latest === undefined) return { months: [], source: '' };
  const recent = ended.filter(({ month }) => month > monthAfter(latest, -LOOK_BACK));
  const all = recent.map(({ month }) => month);
  const rows = records.rows.filter(
    (row) => row.bucket !== 'transfer' && row.category !== 'interest' && all.includes(monthOf(row)),
  );
  const usual = flowOf(rows, new Set(rows.map(monthOf)).size);

  const judged = recent.map(({ month, lacking: names }) => {
    const lacking = accounts.filter((account) => names.includes(account.name) && !coversMonth(account, month));
    const isSlight = (some: HouseholdAccount[]): boolean => {
      const missed = some.map((account) => missedIn(account, month, rows, all));
      return (['inMinor', 'outMinor'] as const).every(
        (way) => sum(missed.map((flow) => flow?.[way] ?? Infinity)) <= MISSABLE * usual[way],
      );
    };
    const isBanked = banks.some((bank) => coversMonth(bank, month) || (lacking.includes(bank) && isSlight([bank])));
    // Before a card's first statement, the bills that the bank paid stand in for its purchases.
    const needed = lacking.filter(({ kind, covered }) => kind !== 'card' || (covered[0]?.from ?? '') <= `${month}-01`);
    return { month, lacking, isBanked, isWhole: isBanked && isSlight(needed), needed };
  });
  const whole = judged.filter(({ isWhole }) => isWhole);
  const chosen = (whole.length > 0 ? whole : judged.filter(({ isBanked }) => isBanked)).slice(-YEAR);
  const months = chosen.map(({ month }) => month);

  const names = (some: HouseholdAccount[]): string => listed([...new Set(some)].map(({ name }) => name));
  const used = accounts.filter(({ id }) => rows.some((row) => row.accountId === id && months.includes(monthOf(row))));
  const short = chosen.flatMap(({ month, lacking }) =>
    lacking.filter((account) => !covers(account, `${month}-01`) && !covers(account, lastDayOf(month))),
  );
  const waiting = judged.findLast(({ month, isBanked }) => isBanked && month > (months.at(-1) ?? ''));
  const [span, where] = [spanOf(months), names(used.length > 0 ? used : banks)];
  return {
    months,
    source: phrase(
      months.length > 1 ? t`Average of ${span} in ${where}.` : t`${span} in ${where}.`,
      short.length > 0 && t`Some of those months have no statement of ${names(short)}.`,
      waiting && t`${monthName(waiting.month)} will count once you import the rest of ${names(waiting.needed)}.`,
    ),
  };
}
