// Which months the statements cover whole. Only those are averaged, or compared with.
import { isBankOrCard, type Days } from '../../../shared/books/books.ts';
import { addDays, lastDayOf } from '../../../shared/dates.ts';
import type { MonthCover } from '../../../shared/books/trends.ts';
import { coveredDays } from '../ledger/covered-days.ts';
import { eachInSlices } from '../slices.ts';
import { activityOf, perSnapshot } from './activity.ts';

/** An account whose statements end this long before the books do is taken to be closed. */
const CLOSED_DAYS = 100;
/** An account with less than this share of the household's money is not missed before its first statement. */
const MINOR_SHARE = 0.1;

interface Covered {
  name: string;
  stretches: Days[];
  /** The days for which its statements are expected. */
  needed: Days;
}

export interface MonthCoverage {
  /** The last day that any statement covers. */
  until: string | undefined;
  of: (month: string, today: string) => MonthCover;
  /** Whether at least one account covers all of it. */
  someCover: (month: string) => boolean;
}

export const coverageOf = perSnapshot(async (snapshot): Promise<MonthCoverage> => {
  const { currency, rows } = await activityOf(snapshot);
  const counted = snapshot.book
    .filter(({ account }) => account.inPlan && account.currency === currency && isBankOrCard(account))
    .map((holding) => ({ holding, stretches: coveredDays(holding) }))
    .filter(({ stretches }) => stretches.length > 0);
  const until = latest(counted.flatMap(({ stretches }) => stretches.map(({ to }) => to)));

  // Rows are newest first, so an account's share is taken from its first row on.
  const turnover = new Map<number, { own: number; all: number }>();
  let all = 0;
  await eachInSlices(rows, ({ accountId, amountMinor, bucket }) => {
    const moved = bucket === 'transfer' ? 0 : Math.abs(amountMinor);
    all += moved;
    turnover.set(accountId, { own: (turnover.get(accountId)?.own ?? 0) + moved, all });
  });

  const accounts = counted.map(({ holding: { account, ledger }, stretches }): Covered => {
    const [from = '', to = ''] = [stretches[0]?.from, stretches.at(-1)?.to];
    const { own = 0, all = 0 } = turnover.get(account.id) ?? {};
    const first = ledger.extents
      .values()
      .find((extent) => extent.openingMinor === 0 && extent.first <= addDays(from, 31));
    const isMissedBefore = own >= MINOR_SHARE * all && own > 0 && (!first || counted.length === 1);
    const isClosed = addDays(to, CLOSED_DAYS) < (until ?? to);
    return { name: account.name, stretches, needed: { from: isMissedBefore ? '' : from, to: isClosed ? to : '9999' } };
  });

  const someCover = (month: string): boolean =>
    accounts.some(({ stretches }) => covers(stretches, `${month}-01`, lastDayOf(month)));
  const of = (month: string, today: string): MonthCover => {
    const [start, end] = [`${month}-01`, lastDayOf(month)];
    const running = end >= today;
    const limit = running ? today : end;
    const knownUntil = latest(
      accounts
        .flatMap(({ stretches }) => stretches.filter(({ from }) => from <= limit))
        .map(({ to }) => (to < limit ? to : limit))
        .filter((to) => to >= start),
    );
    const upTo = running ? knownUntil : end;
    const lacking = accounts.flatMap(({ name, stretches, needed }) => {
      if (upTo === undefined) return [];
      const [from, to] = [needed.from > start ? needed.from : start, needed.to < upTo ? needed.to : upTo];
      return from <= to && !covers(stretches, from, to) ? [name] : [];
    });
    return {
      whole: !running && lacking.length === 0 && someCover(month),
      running,
      knownUntil: knownUntil ?? null,
      lacking,
    };
  };
  return { until, of, someCover };
});

function covers(stretches: Days[], from: string, to: string): boolean {
  return stretches.some((days) => days.from <= from && days.to >= to);
}

function latest(dates: string[]): string | undefined {
  return dates.sort().at(-1);
}
