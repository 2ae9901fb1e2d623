import { Check, CircleHelp, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { addDays } from '../../../shared/dates.ts';
import type { AccountForecast, ExpectedPayment, Forecast } from '../../../shared/books/forecast.ts';
import { Badge } from '../../components/badge.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { LineChart } from '../../components/charts/line-chart.tsx';
import { Notice } from '../../components/notice.tsx';
import { Busy, FailedInline } from '../../components/placard.tsx';
import { Section } from '../../components/section.tsx';
import { formatWhole } from '../../wording/amounts.ts';
import { formatDate, formatDay } from '../../wording/calendar.ts';
import { useMoneyView } from '../money-view.ts';
import { listed } from '../month-cover.ts';
import { ageText, type LoadedForecast } from './shortfalls.tsx';

const TICK_DAYS = 10;
const KINDS: Record<ExpectedPayment['kind'], string> = {
  income: 'Income',
  bill: 'Bill',
  saving: 'Saving',
  card: 'Card bill',
  transfer: 'Own accounts',
  yearly: 'Yearly bill',
  payment: 'Payment',
};
const BY_FINPILOT = { scheduled: 'scheduled', paid: 'paid through FinPilot' };

function whyLeftOut({ why, asOf }: Forecast['leftOut'][number]): string {
  if (why === 'no-balance' || asOf === null) return 'its balance is not known.';
  return why === 'old-balance'
    ? `its last known balance is of ${formatDate(asOf)}, which is too old. Import a newer statement, or sync.`
    : 'it takes two months of statements to see what repeats.';
}

export function ForecastPanel({ result, reload }: LoadedForecast): ReactNode {
  const [chosen, setChosen] = useState<number>();
  const asked = useMoneyView((view) => view.forecastOf);
  const list = useRef<HTMLDivElement>(null);
  const forecast = result?.ok ? result.value : null;
  const shown = forecast?.accounts.find(({ accountId }) => accountId === chosen) ?? forecast?.accounts[0];

  useEffect(() => {
    const button = asked && list.current?.querySelector<HTMLElement>(`[data-account="${asked.accountId}"]`);
    if (!button) return;
    button.click();
    button.focus({ preventScroll: true });
    button.closest('section')?.scrollIntoView();
    useMoneyView.setState({ forecastOf: null });
  }, [asked, forecast]);

  return (
    <Section
      title="The next 60 days"
      note="An estimate of each bank account, from what usually comes in and goes out, and from your schedules."
    >
      {!result && <Busy text="Looking ahead…" />}
      {result?.ok === false && (
        <FailedInline title="The forecast could not be made." text={result.message} onRetry={reload} />
      )}
      {forecast && shown && (
        <>
          <div ref={list} className="forecast-accounts" role="group" aria-label="Accounts">
            {forecast.accounts.map((account) => (
              <button
                key={account.accountId}
                type="button"
                data-account={account.accountId}
                aria-pressed={account === shown}
                onClick={() => setChosen(account.accountId)}
              >
                <bdi className="clipped entry-name">{account.name}</bdi>
                <span className="soft small">
                  Lowest: {formatWhole(account.lowest.minor, forecast.currency)} on {formatDay(account.lowest.date)}
                </span>
                <Verdict account={account} today={forecast.today} />
              </button>
            ))}
          </div>
          <Detail account={shown} forecast={forecast} />
        </>
      )}
      {forecast?.accounts.length === 0 && forecast.leftOut.length === 0 && (
        <p className="soft">Import a bank account’s statements to see where its balance is heading.</p>
      )}
      {forecast?.leftOut.map((account, index) => (
        <p key={index} className="soft">
          There is no forecast for <bdi>{account.name}</bdi>: {whyLeftOut(account)}
        </p>
      ))}
      {forecast && shown && forecast.unpriced.length > 0 && (
        <p className="soft">
          Scheduled, but not counted, since the amount is not known: <bdi>{listed(forecast.unpriced)}</bdi>.
        </p>
      )}
    </Section>
  );
}

function Verdict({ account, today }: { account: AccountForecast; today: string }): ReactNode {
  if (account.short)
    return <Badge tone="warning" icon={TriangleAlert} label={`Short on ${formatDay(account.short.date)}`} />;
  if (ageText(account, today) !== null) return <Badge tone="neutral" icon={CircleHelp} label="Old balance" />;
  return <Badge tone="good" icon={Check} label="Enough" />;
}

function Detail({
  account,
  forecast: { today, currency },
}: {
  account: AccountForecast;
  forecast: Forecast;
}): ReactNode {
  const { name, days, payments, balance, everyday } = account;
  const sum = (amount: number): string => formatWhole(amount, currency);
  const age = ageText(account, today);
  const points = days.map((_, at) => {
    const date = addDays(today, at);
    return { at, title: formatDate(date), tick: at === 0 ? 'Today' : at % TICK_DAYS === 0 ? formatDay(date) : null };
  });
  return (
    <>
      {age !== null && <Notice tone="neutral">{age}</Notice>}
      <LineChart
        label={`The expected balance of ${name}. The arrow keys read each day.`}
        currency={currency}
        points={points}
        curves={[{ name: 'Expected balance', colour: 'blue', pattern: 'solid', amounts: days }]}
      />
      <p className="soft small">
        It starts from {sum(balance.minor)} on {formatDate(balance.asOf)}, and allows {sum(everyday.outMinor)} a month
        for everyday spending{everyday.inMinor > 0 && ` and ${sum(everyday.inMinor)} of other money in`}. One-off
        purchases cannot be foreseen.
      </p>
      {payments.length > 0 && (
        <details className="forecast-payments" open={account.short !== null}>
          <summary>What is expected, day by day</summary>
          <FigureTable
            label={`Expected payments of ${name}`}
            columns={[
              { title: 'Date' },
              { title: 'What' },
              { title: 'Amount', numeric: true },
              { title: 'At the day’s end', numeric: true },
            ]}
            rows={payments.map(({ date, name, kind, byFinPilot, amountMinor, estimated, balanceMinor }) => [
              <time>{formatDay(date)}</time>,
              <>
                <bdi>{name}</bdi>{' '}
                <span className="soft">
                  · {KINDS[kind]}
                  {byFinPilot && `, ${BY_FINPILOT[byFinPilot]}`}
                </span>
              </>,
              <span data-in={amountMinor > 0}>
                {estimated && <span className="soft">about </span>}
                {amountMinor > 0 && '+'}
                {sum(amountMinor)}
              </span>,
              <span data-overdrawn={balanceMinor < 0}>{sum(balanceMinor)}</span>,
            ])}
          />
        </details>
      )}
    </>
  );
}
