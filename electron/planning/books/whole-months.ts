import type { Account, Overview } from '../../../shared/books.ts';
import { addDays, lastDayOf, monthAfter } from '../../../shared/dates.ts';
import { listed, monthName } from '../../../shared/plan/wording.ts';

const AVERAGED = 3;
const RECENT = 6;

interface WholeMonths {
  /** Oldest first. */
  months: string[];
  /** The accounts that cover all of those months, and those that cover only some of their days. */
  whole: Account[];
  partial: Account[];
}

/** "September to November 2026", or each by name if they do not follow one another. */
export function monthsText(months: string[]): string {
  const [first = '', last = first] = [months[0], months.at(-1)];
  if (months.length === 1 || monthAfter(first, months.length - 1) !== last) return listed(months.map(monthName));
  const from = first.slice(0, 4) === last.slice(0, 4) ? monthName(first).slice(0, -5) : monthName(first);
  return `${from} to ${monthName(last)}`;
}

/** Statements that follow one another may each hold a part of a month. `imports` are in order of their first day. */
function covers(imports: Overview['imports'], month: string): boolean {
  const reached = imports.reduce(
    (day, { from, to }) => (from <= day && to >= day ? addDays(to, 1) : day),
    `${month}-01`,
  );
  return reached > lastDayOf(month);
}

/** The latest months that statements cover from the first day to the last, in as many of the accounts as can be had. */
export function wholeMonths({ imports }: Overview, accounts: Account[]): WholeMonths {
  const history = imports.filter(({ balanceOnly }) => !balanceOnly).toSorted((a, b) => a.from.localeCompare(b.from));
  const known = accounts.map((account) => {
    const own = history.filter(({ accountId }) => accountId === account.id);
    const touched = new Set<string>();
    for (const { from, to } of own)
      for (let month = from.slice(0, 7); month <= to; month = monthAfter(month, 1)) touched.add(month);
    return { account, touched, whole: [...touched].filter((month) => covers(own, month)).sort() };
  });
  // The busiest bank account leads, of those whose statements are not far behind the rest.
  const banks = known.filter(({ account, whole }) => account.kind === 'bank' && account.transactions > 0 && whole[0]);
  const latest = banks.flatMap(({ whole }) => whole).sort();
  const since = monthAfter(latest.at(-1) ?? '1970-07', -RECENT);
  const [main] = banks
    .filter(({ whole }) => whole.some((month) => month > since))
    .toSorted((a, b) => b.account.transactions - a.account.transactions);
  const recent = main?.whole.filter((month) => month > since) ?? [];
  const inUse = known.filter(({ touched }) => recent.slice(-AVERAGED).some((month) => touched.has(month)));
  const common = recent.filter((month) => inUse.every(({ whole }) => whole.includes(month)));
  const months = (common.length > 0 ? common : recent).slice(-AVERAGED);
  const complete = inUse.filter(({ whole }) => months.every((month) => whole.includes(month)));
  return {
    months,
    whole: complete.map(({ account }) => account),
    partial: inUse.filter((each) => !complete.includes(each)).map(({ account }) => account),
  };
}
