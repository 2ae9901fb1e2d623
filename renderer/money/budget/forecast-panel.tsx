import { Check, CircleHelp, TriangleAlert } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import { addDays } from '../../../shared/dates.ts';
import type { AccountForecast, ExpectedPayment, Forecast } from '../../../shared/books/forecast.ts';
import { t } from '../../../shared/language.ts';
import { listed } from '../../../shared/plan/wording.ts';
import { Badge } from '../../components/badge.tsx';
import { FigureTable } from '../../components/charts/figure-table.tsx';
import { LineChart } from '../../components/charts/line-chart.tsx';
import { Notice } from '../../components/notice.tsx';
import { Busy, FailedInline } from '../../components/placard.tsx';
import { Section } from '../../components/section.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { formatWhole } from '../../wording/amounts.ts';
import { formatDate, formatDay } from '../../wording/calendar.ts';
import { useMoneyView } from '../money-view.ts';
import { ageText, type LoadedForecast } from './shortfalls.tsx';

const TICK_DAYS = 10;

function kindNames(): Record<ExpectedPayment['kind'], string> {
  return {
    income: t`Income`,
    bill: t`Bill`,
    saving: t`Saving`,
    card: t`Card bill`,
    transfer: t`Own accounts`,
    yearly: t`Yearly bill`,
    payment: t`Payment`,
  };
}

function finPilotNotes(): Record<'scheduled' | 'paid', string> {
  return { scheduled: t`scheduled`, paid: t`paid through FinPilot` };
}

function whyLeftOut({ why, asOf }: Forecast['leftOut'][number]): string {
  if (why === 'no-balance' || asOf === null) return t`its balance is not known.`;
  return why === 'old-balance'
    ? t`its last known balance is of ${formatDate(asOf)}, which is too old. Import a newer statement, or sync.`
    : t`it takes two months of statements to see what repeats.`;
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
      title={t`The next 60 days`}
      note={t`An estimate of each bank account, from what usually comes in and goes out, and from your schedules.`}
    >
      {!result && <Busy text={t`Looking ahead…`} />}
      {result?.ok === false && (
        <FailedInline title={t`The forecast could not be made.`} text={result.message} onRetry={reload} />
      )}
      {forecast && shown && (
        <>
          <div ref={list} className="forecast-accounts" role="group" aria-label={t`Accounts`}>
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
                  {t`Lowest: ${formatWhole(account.lowest.minor, forecast.currency)} on ${formatDay(account.lowest.date)}`}
                </span>
                <Verdict account={account} today={forecast.today} />
              </button>
            ))}
          </div>
          <Detail account={shown} forecast={forecast} />
        </>
      )}
      {forecast?.accounts.length === 0 && forecast.leftOut.length === 0 && (
        <p className="soft">{t`Import a bank account’s statements to see where its balance is heading.`}</p>
      )}
      {forecast?.leftOut.map((account, index) => (
        <p key={index} className="soft">
          <Sentence words={(name) => t`There is no forecast for ${name}: ${whyLeftOut(account)}`}>
            <bdi>{account.name}</bdi>
          </Sentence>
        </p>
      ))}
      {forecast && shown && forecast.unpriced.length > 0 && (
        <p className="soft">
          <Sentence words={(names) => t`Scheduled, but not counted, since the amount is not known: ${names}.`}>
            <bdi>{listed(forecast.unpriced)}</bdi>
          </Sentence>
        </p>
      )}
    </Section>
  );
}

function Verdict({ account, today }: { account: AccountForecast; today: string }): ReactNode {
  if (account.short)
    return <Badge tone="warning" icon={TriangleAlert} label={t`Short on ${formatDay(account.short.date)}`} />;
  if (ageText(account, today) !== null) return <Badge tone="neutral" icon={CircleHelp} label={t`Old balance`} />;
  return <Badge tone="good" icon={Check} label={t`Enough`} />;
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
    return { at, title: formatDate(date), tick: at === 0 ? t`Today` : at % TICK_DAYS === 0 ? formatDay(date) : null };
  });
  return (
    <>
      {age !== null && <Notice tone="neutral">{age}</Notice>}
      <LineChart
        label={t`The expected balance of ${name}. The arrow keys read each day.`}
        currency={currency}
        points={points}
        curves={[{ name: t`Expected balance`, colour: 'blue', pattern: 'solid', amounts: days }]}
      />
      <p className="soft small">
        {everyday.inMinor > 0
          ? t`It starts from ${sum(balance.minor)} on ${formatDate(balance.asOf)}, and allows ${sum(everyday.outMinor)} a month for everyday spending and ${sum(everyday.inMinor)} of other money in.`
          : t`It starts from ${sum(balance.minor)} on ${formatDate(balance.asOf)}, and allows ${sum(everyday.outMinor)} a month for everyday spending.`}{' '}
        {t`One-off purchases cannot be foreseen.`}
      </p>
      {payments.length > 0 && (
        <details className="forecast-payments" open={account.short !== null}>
          <summary>{t`What is expected, day by day`}</summary>
          <FigureTable
            label={t`Expected payments of ${name}`}
            columns={[
              { title: t`Date` },
              { title: t`What` },
              { title: t`Amount`, numeric: true },
              { title: t`At the day’s end`, numeric: true },
            ]}
            rows={payments.map(({ date, name, kind, byFinPilot, amountMinor, estimated, balanceMinor }) => [
              <time>{formatDay(date)}</time>,
              <>
                <bdi>{nameText(name)}</bdi>{' '}
                <span className="soft">
                  · {kindNames()[kind]}
                  {byFinPilot && `, ${finPilotNotes()[byFinPilot]}`}
                </span>
              </>,
              <span data-in={amountMinor > 0}>
                {estimated && <span className="soft">{t`about`} </span>}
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
