// An imported account's balance on any day: the nearest balance that a statement or the user gave, moved by its rows.
import type { Account, Days } from '../../../shared/books/books.ts';
import { daysBetween } from '../../../shared/dates.ts';
import { minor } from '../../../shared/money.ts';
import { sumBy } from '../../../shared/sums.ts';
import type { Holding } from '../ledger/book.ts';
import { coveredDays } from '../ledger/covered-days.ts';
import type { LedgerEntry } from '../ledger/entry.ts';
import type { Ledger } from '../ledger/ledger.ts';
import { eachInSlices, groupInSlices } from '../slices.ts';
import { byDate, countUpTo, RunningTotal, type Valuation } from './tracked.ts';

/** Files that state no period leave gaps of some days between them. A longer one is a missing statement. */
const LONGEST_GAP_DAYS = 27;

interface Day {
  date: string;
  amountMinor: number;
  /** At its end, if its rows say. */
  balanceMinor?: number;
}

interface Known {
  date: string;
  valueMinor: number;
}

/** Cached by ledger and not by snapshot, because an edit makes a new snapshot but keeps the ledger. */
const daysByLedger = new WeakMap<Ledger, Promise<Day[]>>();

async function daysOf({ entries }: Ledger): Promise<Day[]> {
  const days: Day[] = [];
  await eachInSlices(await groupInSlices(entries, ({ row }) => row.date), ([date, rows]) => {
    const amountMinor = sumBy(rows, ({ row }) => row.amountMinor);
    days.push({ date, amountMinor, balanceMinor: endOfDay(rows) });
  });
  return days.sort(byDate);
}

/** Two files may have brought a day's rows out of order. The last balance is the one that no row starts from. */
function endOfDay(entries: LedgerEntry[]): number | undefined {
  const unused = new Map<number, number>();
  const count = (balance: number, by: number): unknown => unused.set(balance, (unused.get(balance) ?? 0) + by);
  let inOrder: number | undefined;
  let allStated = true;
  for (const { row, marks } of entries) {
    if (marks.balanceMinor === undefined) allStated = false;
    else {
      count(marks.balanceMinor, 1);
      count(marks.balanceMinor - row.amountMinor, -1);
    }
    inOrder = marks.balanceMinor ?? (inOrder === undefined ? undefined : inOrder + row.amountMinor);
  }
  const ends = [...unused].filter(([, times]) => times > 0);
  return allStated && ends.length === 1 ? ends[0]?.[0] : inOrder;
}

export class AccountBalance {
  readonly #known: Known[];
  readonly #rows: RunningTotal;
  /** The stretches over which a balance may be carried. */
  readonly #stretches: Days[] = [];
  /** The first and the last day that a statement or a typed balance speaks of. */
  readonly since: string;
  readonly until: string;

  static async of(holding: Holding): Promise<AccountBalance> {
    const days = daysByLedger.get(holding.ledger) ?? daysOf(holding.ledger);
    daysByLedger.set(holding.ledger, days);
    return new AccountBalance(holding, await days);
  }

  private constructor(holding: Holding, days: Day[]) {
    const { account, imports, ledger } = holding;
    // Of two closing balances of one day, prefer the import that added rows: the other was probably downloaded earlier.
    const news = (importId: number): number => Math.sign(ledger.added.get(importId) ?? 0);
    const closings = imports
      .flatMap(({ id, closing }) => (closing ? [{ date: closing.asOf, valueMinor: closing.balanceMinor, id }] : []))
      .sort((a, b) => byDate(a, b) || news(a.id) - news(b.id));
    const ofRows = days.flatMap(({ date, balanceMinor: valueMinor }) =>
      valueMinor === undefined ? [] : { date, valueMinor },
    );
    // For one day the later in this list wins. An older file may have been made in the middle of its last day.
    const known = [...closings, ...ofRows, ...closings.slice(-1), ...(account.typedValues ?? [])];
    this.#known = [...new Map(known.map((balance) => [balance.date, balance])).values()].sort(byDate);
    this.#rows = new RunningTotal(days);
    for (const { from, to } of coveredDays(holding)) {
      const last = this.#stretches.at(-1);
      if (last && daysBetween(last.to, from) <= LONGEST_GAP_DAYS) last.to = to;
      else this.#stretches.push({ from, to });
    }
    const ends = [this.#known[0], this.#known.at(-1), days[0], days.at(-1)].flatMap((end) => end?.date ?? []);
    const dates = [...ends, ...this.#stretches.flatMap(({ from, to }) => [from, to])].sort();
    [this.since = '', this.until = ''] = [dates[0], dates.at(-1)];
  }

  /** Null if neither a statement nor the user has given any balance. */
  on(date: string): Valuation | null {
    const place = countUpTo(this.#known, date);
    const [before, after] = [this.#known[place - 1], this.#known[place]];
    const reaches = before ? this.#reachFrom(before.date) : '';
    const isCovered = this.#stretches.some(({ from, to }) => from <= date && date <= to);
    const joinsNext = after && isCovered && daysBetween(this.#reachFrom(date), after.date) <= LONGEST_GAP_DAYS;
    if (before && (reaches >= date || !joinsNext)) {
      const upTo = reaches < date ? reaches : date;
      const moved = this.#rows.between(before.date, upTo);
      return { valueMinor: before.valueMinor + moved, asOf: upTo, basis: moved === 0 ? 'stated' : 'carried' };
    }
    if (!after) return null;
    const valueMinor = after.valueMinor - this.#rows.between(date, after.date);
    return joinsNext
      ? { valueMinor, asOf: date, basis: 'carried' }
      : { valueMinor, asOf: date < this.since ? this.since : after.date, basis: 'assumed' };
  }

  /** What the Accounts screen shows. Its date is that of the last balance or row. */
  get latest(): Account['balance'] {
    const valuation = this.on(this.until);
    const last = this.#known.at(-1);
    if (!valuation || !last) return null;
    const lastRow = this.#rows.lastDateUpTo(valuation.asOf) ?? '';
    return { minor: minor(valuation.valueMinor), asOf: lastRow > last.date ? lastRow : last.date };
  }

  /** The first day on which the balance includes what happened on `date`. */
  reflectsOn(date: string): string | undefined {
    if (date < this.since || this.#stretches.some(({ from, to }) => from <= date && date <= to)) return date;
    return this.#known.find((known) => known.date >= date)?.date;
  }

  /** The last day up to which the statements have every row after `date`. */
  #reachFrom(date: string): string {
    const stretch = this.#stretches.find(({ from, to }) => daysBetween(date, from) <= LONGEST_GAP_DAYS && date < to);
    return stretch?.to ?? date;
  }
}
