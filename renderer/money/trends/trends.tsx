import { ChartColumn } from 'lucide-react';
import { useCallback, useState, type ReactNode } from 'react';
import { t } from '../../../shared/language.ts';
import { Busy, Failed, Placard } from '../../components/placard.tsx';
import { Select } from '../../components/forms/select.tsx';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { useMoneyView } from '../money-view.ts';
import type { OpenBooks } from '../open-books.ts';
import { CategoriesByMonth } from './categories-by-month.tsx';
import { IncomeAndSpending } from './income-and-spending.tsx';
import { WhatChangedPanel } from './what-changed.tsx';
import './trends.css';

const SPANS = ['6', '12', '24'];

export function Trends({ books }: { books: OpenBooks }): ReactNode {
  const { mode, revision } = books;
  const [count, setCount] = useState(12);
  const month = useMoneyView((view) => view.trendsMonth) ?? undefined;
  const load = useCallback(() => invoke('budget:trends', { mode, count, month }), [mode, count, month]);
  const { result, reload } = useLoaded(load, revision);

  if (!result?.ok || !result.value.changed) {
    return (
      <div className="panel money-blank">
        {!result && <Busy text={t`Adding up your months…`} />}
        {result?.ok === false && (
          <Failed title={t`Your trends could not be worked out`} text={result.message} onRetry={reload} />
        )}
        {result?.ok && (
          <Placard
            icon={ChartColumn}
            title={t`No months to compare`}
            text={t`No bank account or card that is in your plan has transactions.`}
          />
        )}
      </div>
    );
  }

  const trends = result.value;
  const span = (
    <Select
      aria-label={t`Months shown`}
      options={SPANS}
      nameOf={(each) => t`Latest ${each} months`}
      value={String(count)}
      onPick={(each) => setCount(Number(each))}
    />
  );
  return (
    <>
      <WhatChangedPanel
        books={books}
        changed={result.value.changed}
        months={books.months.map((each) => each.month)}
        onPick={(trendsMonth) => useMoneyView.setState({ trendsMonth })}
      />
      <IncomeAndSpending months={trends.months} currency={trends.currency} span={span} />
      <CategoriesByMonth trends={trends} mode={mode} />
    </>
  );
}
