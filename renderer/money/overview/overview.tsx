import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { isDepositOrLoan, type Account } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Notice } from '../../components/notice.tsx';
import { Placard } from '../../components/placard.tsx';
import { Select } from '../../components/forms/select.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { formatExact } from '../../wording/amounts.ts';
import { formatDates, formatMonth } from '../../wording/calendar.ts';
import { ShortfallWarnings } from '../budget/shortfalls.tsx';
import { CashFlow } from './cash-flow.tsx';
import { useMoneyView } from '../money-view.ts';
import { NeedsAndWants } from './needs-and-wants.tsx';
import type { OpenBooks } from '../open-books.ts';
import { allTime, flowIn, periodsOf, type PeriodChoice } from '../periods.ts';
import { ReviewPrompt } from '../review/review-prompt.tsx';
import { SpendingByCategory } from './spending-by-category.tsx';
import { Tile } from '../tile.tsx';
import './overview.css';

export function Overview({ books }: { books: OpenBooks }): ReactNode {
  const { months, currency, accounts } = books;
  const chosen = useMoneyView((view) => view.period);
  const latest = months.at(-1);
  const seeAccounts = (
    <Button compact onClick={() => useMoneyView.setState({ tab: 'accounts' })}>{t`See accounts`}</Button>
  );
  const counted = accounts.filter((account) => account.inPlan && account.currency === currency);
  if (!latest) {
    const text = counted.some(isDepositOrLoan)
      ? t`Income and spending come from bank accounts and cards. Your deposits and loans are under Accounts.`
      : t`No account that is in your plan has transactions.`;
    return (
      <div className="panel money-blank">
        <Placard icon={ChartColumn} title={t`Nothing to add up`} text={text}>
          {seeAccounts}
        </Placard>
      </div>
    );
  }

  const periods = periodsOf(months);
  const named = (wanted: string | null): PeriodChoice | undefined => periods.find(({ name }) => name === wanted);
  const period = named(chosen) ?? named(formatMonth(latest.month)) ?? allTime();
  const flow = flowIn(months, period);
  const ofKind = (...kinds: Account['kind'][]): Account[] => counted.filter(({ kind }) => kinds.includes(kind));
  const [deposits, loans] = [ofKind('ppf', 'deposit'), ofKind('loan')];
  const gaps = counted.filter(({ missingMonths }) => missingMonths.length > 0);

  return (
    <>
      <ShortfallWarnings books={books} />
      {gaps.length > 0 && (
        <Notice tone="warning" action={seeAccounts}>
          <Sentence words={(names) => t`Some months are missing from ${names}, so the totals may be low.`}>
            <bdi>{gaps.map(({ name }) => name).join(', ')}</bdi>
          </Sentence>
        </Notice>
      )}
      <ReviewPrompt books={books} />
      <div className="headlines">
        <section className="panel" aria-label={t`Balances`}>
          <h2>{t`Balances`}</h2>
          <dl className="tiles">
            <Balance name={t`In the bank`} sign={1} accounts={ofKind('bank')} />
            <Balance name={t`Owed on cards`} sign={-1} accounts={ofKind('card')} />
            {deposits.length > 0 && <Balance name={t`In PPF and deposits`} sign={1} accounts={deposits} />}
            {loans.length > 0 && <Balance name={t`Owed on loans`} sign={-1} accounts={loans} />}
          </dl>
        </section>
        <section className="panel" aria-label={t`Totals`}>
          <Select
            aria-label={t`Period`}
            options={periods.map(({ name }) => name)}
            value={period.name}
            onPick={(name) => useMoneyView.setState({ period: name })}
          />
          <dl className="tiles">
            <Tile name={t`Income`} figure={formatExact(flow.incomeMinor, currency)} note={t`Transfers left out`} />
            <Tile
              name={t`Spent`}
              figure={formatExact(flow.needsMinor + flow.wantsMinor, currency)}
              note={t`Needs and wants`}
            />
          </dl>
        </section>
      </div>
      <div className="charts">
        <CashFlow months={months} currency={currency} period={period} />
        <NeedsAndWants flow={flow} currency={currency} period={period} />
      </div>
      <SpendingByCategory books={books} period={period} />
    </>
  );
}

function Balance({ name, sign, accounts }: { name: string; sign: 1 | -1; accounts: Account[] }): ReactNode {
  const [first] = accounts;
  if (!first) return <Tile name={name} figure="–" note={t`None in your plan`} />;
  const balances = accounts.flatMap(({ balance }) => balance ?? []);
  const dates = balances.map(({ asOf }) => asOf).sort();
  const [oldest] = dates;
  if (oldest === undefined) return <Tile name={name} figure="–" note={t`No statement gave a balance`} />;
  const total = balances.reduce((sum, { minor }) => sum + minor, 0);
  const unknown = accounts.length - balances.length;
  return (
    <Tile
      name={name}
      figure={formatExact(sign * total, first.currency)}
      note={
        t`As of ${formatDates(oldest, dates.at(-1) ?? oldest)}` +
        (unknown > 0 ? `; ${t`${unknown} more not known`}` : '')
      }
    />
  );
}
