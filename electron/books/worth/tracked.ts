// One thing that is owned or owed, and how to tell its value on any day.
import type { TypedFlow, WorthDetail, WorthItem } from '../../../shared/books/worth.ts';

export interface Valuation extends Pick<WorthItem, 'basis'> {
  /** Negative for a debt. */
  valueMinor: number;
  asOf: string;
}

/** What went into an investment and came out of it, and what it is worth. */
export interface Performance {
  /** Undefined when their dates are not all known. */
  flows?: TypedFlow[];
  investedMinor: number;
  valueMinor: number;
  asOf: string;
}

export interface Tracked {
  head: Pick<WorthItem, 'key' | 'name' | 'kind' | 'owner' | 'from' | 'accountId' | 'currency'>;
  counted: boolean;
  /** When it was first imported; or when it was typed, or last said to be none of those imported. */
  addedAt?: string;
  /** The first day of which anything is known. */
  since?: string;
  /** At the end of a day. Null for an account that has no balance. */
  on(date: string): Valuation | null;
  /** The payments that it lists and that a bank's statement would list too. Negative when paid in. */
  movements?: TypedFlow[];
  /** The days on which its value was stated without the payments behind it. Such a value includes all earlier ones. */
  statedWhole?: string[];
  /** Of a bank account: the first day on which its balance includes what happened on `date`, if there is one yet. */
  reflectsOn?: (date: string) => string | undefined;
  terms?: (date: string) => Pick<WorthItem, 'ratePercent' | 'monthlyMinor' | 'endsOn'>;
  /** Of a loan. Both days are included. */
  interestIn?: (from: string, to: string) => number;
  performance?: (today: string) => Performance | undefined;
  /** Its flows are oldest first. */
  detail(today: string): Partial<Omit<WorthDetail, 'item' | 'counted' | 'returns' | 'flowCount'>>;
}

export function byDate(a: { date: string }, b: { date: string }): number {
  return a.date < b.date ? -1 : Number(a.date > b.date);
}

/** How many of a list that is in order of date are of that day or earlier. */
export function countUpTo(dated: readonly { date: string }[], date: string): number {
  let [low, high] = [0, dated.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((dated[middle]?.date ?? '') <= date) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function lastUpTo<T extends { date: string }>(dated: readonly T[], date: string): T | undefined {
  return dated[countUpTo(dated, date) - 1];
}

/** Sums of dated amounts over any stretch of days. */
export class RunningTotal {
  readonly #totals: { date: string; total: number }[];

  constructor(amounts: readonly { date: string; amountMinor: number }[]) {
    let total = 0;
    this.#totals = amounts.toSorted(byDate).map(({ date, amountMinor }) => ({ date, total: (total += amountMinor) }));
  }

  upTo(date: string): number {
    return lastUpTo(this.#totals, date)?.total ?? 0;
  }

  /** After the first day, up to the end of the second. */
  between(after: string, upTo: string): number {
    return this.upTo(upTo) - this.upTo(after);
  }

  lastDateUpTo(date: string): string | undefined {
    return lastUpTo(this.#totals, date)?.date;
  }
}
