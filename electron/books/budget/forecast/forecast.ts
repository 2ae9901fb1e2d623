import type { Account } from '../../../../shared/books/books.ts';
import { addDays, daysBetween } from '../../../../shared/dates.ts';
import { FORECAST_DAYS, type AccountForecast, type Forecast } from '../../../../shared/books/forecast.ts';
import type { Mode } from '../../../../shared/banks/sites.ts';
import { sumAmounts, wholeRupees } from '../../../../shared/sums.ts';
import { activityOf } from '../../queries/activity.ts';
import type { BudgetStanding } from '../standing.ts';
import { expectationsOf, STRETCH_DAYS, type Expectations } from './expected.ts';
import { withOwnPayments, type ExpectedFromSchedule, type OwnPayments } from './schedules.ts';

/** An account whose last balance is older than this gets no forecast. */
const MAX_AGE_DAYS = 45;
/** A schedule near the end may be for a bill that falls just after it. */
const BEYOND_DAYS = 15;

const kept = new WeakMap<BudgetStanding, Promise<Expectations>>();

export async function forecastOf(
  standing: BudgetStanding,
  all: Account[],
  mode: Mode,
  ownPayments: OwnPayments,
): Promise<Forecast> {
  const { today } = standing;
  const { currency } = await activityOf(standing.snapshot);
  const until = addDays(today, FORECAST_DAYS);
  const accounts = all.filter((account) => account.inPlan && account.currency === currency);
  const expectations = kept.get(standing) ?? expectationsOf(standing, accounts, addDays(until, BEYOND_DAYS));
  kept.set(standing, expectations);
  const { payments: expected, everyday, main } = await expectations;

  const banks = accounts.filter(({ kind }) => kind === 'bank');
  const own = ownPayments(mode, addDays(today, -MAX_AGE_DAYS), until).filter(
    (each) => (each.currency ?? currency) === currency,
  );
  const { payments, unpriced } = withOwnPayments(expected, own, banks, main);

  const forecast: Forecast = { today, currency, accounts: [], leftOut: [], unpriced };
  for (const { id, name, balance } of banks) {
    const usual = everyday.get(id);
    if (!balance) forecast.leftOut.push({ name, why: 'no-balance', asOf: null });
    else if (daysBetween(balance.asOf, today) > MAX_AGE_DAYS)
      forecast.leftOut.push({ name, why: 'old-balance', asOf: balance.asOf });
    else if (!usual) forecast.leftOut.push({ name, why: 'short-history', asOf: balance.asOf });
    else {
      const coming = payments.filter(({ accountId }) => accountId === id);
      forecast.accounts.push(project({ accountId: id, name, balance, everyday: usual }, coming, today, until));
    }
  }

  const richest = forecast.accounts.toSorted((a, b) => b.lowest.minor - a.lowest.minor)[0];
  for (const { short, lowest } of forecast.accounts)
    if (short && richest && richest.lowest.minor + lowest.minor >= 0) short.spare = richest.name;
  forecast.accounts.sort((a, b) => (a.short?.date ?? '9').localeCompare(b.short?.date ?? '9'));
  return forecast;
}

/** Walks from the last known balance, through any days before today that no statement has, to the end. */
function project(
  account: Pick<AccountForecast, 'accountId' | 'name' | 'balance' | 'everyday'>,
  coming: ExpectedFromSchedule[],
  today: string,
  until: string,
): AccountForecast {
  const { balance, everyday } = account;
  const first = addDays(balance.asOf, 1);
  const byDate = Map.groupBy(coming, ({ date }) => (date < first ? first : date));
  const payments: AccountForecast['payments'] = [];
  const days: number[] = [];
  let lowest = { date: today, minor: Infinity };
  let short: AccountForecast['short'] = null;
  let paid = 0;
  for (let date = first < today ? first : today; date <= until; date = addDays(date, 1)) {
    const own = (byDate.get(date) ?? []).sort((a, b) => b.amountMinor - a.amountMinor);
    paid += sumAmounts(own);
    const gone = Math.max(0, daysBetween(balance.asOf, date));
    const balanceMinor =
      balance.minor + paid + wholeRupees(((everyday.inMinor - everyday.outMinor) * gone) / STRETCH_DAYS);
    for (const { name, kind, amountMinor, estimated, byFinPilot } of own)
      payments.push({ date, name, kind, amountMinor, estimated, byFinPilot, balanceMinor });
    if (date < today) continue;
    days.push(balanceMinor);
    if (balanceMinor < lowest.minor) lowest = { date, minor: balanceMinor };
    if (balanceMinor < 0)
      short ??= { date, cause: own.findLast(({ amountMinor }) => amountMinor < 0)?.name ?? null, spare: null };
  }
  return { ...account, days, payments, lowest, short };
}
