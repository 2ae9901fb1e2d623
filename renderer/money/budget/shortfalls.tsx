import { useCallback, type ReactNode } from 'react';
import { daysBetween } from '../../../shared/dates.ts';
import { FRESH_DAYS, type AccountForecast, type Forecast } from '../../../shared/books/forecast.ts';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { useAppStore } from '../../state/app-store.ts';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatWhole } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { useMoneyView } from '../money-view.ts';
import { listed } from '../month-cover.ts';
import type { OpenBooks } from '../open-books.ts';

export type LoadedForecast = ReturnType<typeof useLoaded<Forecast>>;

export function useForecast({ mode, revision }: OpenBooks): LoadedForecast {
  // A schedule that changes, or a task that ends, changes what is still to be paid.
  const schedules = useAppStore(({ app }) => app?.schedules?.revision);
  const task = useAppStore(({ app }) => app?.assistant?.current?.id);
  const load = useCallback(() => invoke('budget:forecast', { mode }), [mode]);
  const loaded = useLoaded(load, [revision, schedules, task].join());
  return loaded.outdated ? { ...loaded, result: null } : loaded;
}

/** Null while the last known balance is recent. */
export function ageText({ balance: { asOf } }: AccountForecast, today: string): string | null {
  const age = daysBetween(asOf, today);
  return age > FRESH_DAYS
    ? `Its last known balance is ${age} days old, so even today’s is an estimate. Import a statement or sync to be sure.`
    : null;
}

function SeeForecast({ account: { accountId, name } }: { account: AccountForecast }): ReactNode {
  return (
    <div className="notice-buttons">
      <Button
        compact
        aria-label={`See the forecast for ${name}`}
        onClick={() => useMoneyView.setState({ tab: 'budget', forecastOf: { accountId } })}
      >
        See the forecast
      </Button>
    </div>
  );
}

/** What the forecast comes to when no account runs short. */
export function AllClear({ forecast: { accounts, leftOut, today } }: { forecast: Forecast }): ReactNode {
  const [first] = accounts;
  if (!first || first.short) return null;
  const old = accounts.find((account) => ageText(account, today) !== null);
  const names = listed(accounts.map(({ name }) => name));
  return (
    <Notice tone={old ? 'neutral' : 'good'} action={<SeeForecast account={old ?? first} />}>
      <bdi>{leftOut.length > 0 || accounts.length === 1 ? names : 'Your bank accounts'}</bdi> should have enough for the
      next 60 days
      {old && `, going by a balance of ${formatDate(old.balance.asOf)}`}.
    </Notice>
  );
}

/** A warning for each account that may run short. */
export function Shortfalls({ forecast: { accounts, today, currency } }: { forecast: Forecast }): ReactNode {
  return accounts.map((account) => {
    const { accountId, name, short, lowest } = account;
    if (!short) return null;
    const needed = formatWhole(-lowest.minor, currency);
    return (
      <Notice key={accountId} tone="warning" action={<SeeForecast account={account} />}>
        <strong>
          <bdi>{name}</bdi> may {short.date === today ? 'be short today' : `run short on ${formatDate(short.date)}`}
          {short.cause !== null && (
            <>
              , after paying <bdi>{short.cause}</bdi>
            </>
          )}
          .
        </strong>{' '}
        It needs about {needed} more to get through the next 60 days
        {short.spare !== null && (
          <>
            , which <bdi>{short.spare}</bdi> can spare
          </>
        )}
        . {ageText(account, today)}
      </Notice>
    );
  });
}

/** For Overview, which says nothing unless there is something to warn of. */
export function ShortfallWarnings({ books }: { books: OpenBooks }): ReactNode {
  const { result } = useForecast(books);
  return result?.ok && <Shortfalls forecast={result.value} />;
}
