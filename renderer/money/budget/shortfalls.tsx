import { useCallback, type ReactNode } from 'react';
import { daysBetween } from '../../../shared/dates.ts';
import { FRESH_DAYS, type AccountForecast, type Forecast } from '../../../shared/books/forecast.ts';
import { t } from '../../../shared/language.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { useAppStore } from '../../state/app-store.ts';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatWhole } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { useMoneyView } from '../money-view.ts';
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
    ? t`Its last known balance is ${age} days old, so even today’s is an estimate. Import a statement or sync to be sure.`
    : null;
}

function SeeForecast({ account: { accountId, name } }: { account: AccountForecast }): ReactNode {
  return (
    <div className="notice-buttons">
      <Button
        compact
        aria-label={t`See the forecast for ${name}`}
        onClick={() => useMoneyView.setState({ tab: 'budget', forecastOf: { accountId } })}
      >{t`See the forecast`}</Button>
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
      <Sentence
        words={(which) =>
          old
            ? t`${which} should have enough for the next 60 days, going by a balance of ${formatDate(old.balance.asOf)}.`
            : t`${which} should have enough for the next 60 days.`
        }
      >
        <bdi>{leftOut.length > 0 || accounts.length === 1 ? names : t`Your bank accounts`}</bdi>
      </Sentence>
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
          <Sentence
            words={(which, cause) =>
              shortText(
                which,
                short.date === today ? null : formatDate(short.date),
                short.cause === null ? null : cause,
              )
            }
          >
            <bdi>{name}</bdi>
            <bdi>{short.cause}</bdi>
          </Sentence>
        </strong>{' '}
        {short.spare === null ? (
          t`It needs about ${needed} more to get through the next 60 days.`
        ) : (
          <Sentence
            words={(spare) =>
              t`It needs about ${needed} more to get through the next 60 days, which ${spare} can spare.`
            }
          >
            <bdi>{short.spare}</bdi>
          </Sentence>
        )}{' '}
        {ageText(account, today)}
      </Notice>
    );
  });
}

/** For Overview, which says nothing unless there is something to warn of. */
export function ShortfallWarnings({ books }: { books: OpenBooks }): ReactNode {
  const { result } = useForecast(books);
  return result?.ok && <Shortfalls forecast={result.value} />;
}

/** A null date means today. */
function shortText(account: string, date: string | null, cause: string | null): string {
  if (cause === null)
    return date === null ? t`${account} may be short today.` : t`${account} may run short on ${date}.`;
  return date === null
    ? t`${account} may be short today, after paying ${cause}.`
    : t`${account} may run short on ${date}, after paying ${cause}.`;
}
