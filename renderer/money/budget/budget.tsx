import { useCallback, useState, type ReactNode } from 'react';
import type { BudgetLine } from '../../../shared/books/budget.ts';
import { t } from '../../../shared/language.ts';
import { Busy, Failed } from '../../components/placard.tsx';
import { invoke } from '../../state/bridge.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { useMoneyView } from '../money-view.ts';
import type { OpenBooks } from '../open-books.ts';
import { ForecastPanel } from './forecast-panel.tsx';
import { LimitDialog } from './limit-dialog.tsx';
import { MonthPanel } from './month-panel.tsx';
import { Invitation, ProposeAgain } from './proposal.tsx';
import { AllClear, Shortfalls, useForecast } from './shortfalls.tsx';
import { YearlyBills } from './yearly-bills.tsx';
import './budget.css';

export function Budget({ books }: { books: OpenBooks }): ReactNode {
  const { mode, revision } = books;
  const month = useMoneyView((view) => view.budgetMonth) ?? undefined;
  const load = useCallback(() => invoke('budget:view', { mode, month }), [mode, month]);
  const { result, reload } = useLoaded(load, revision);
  const forecast = useForecast(books);
  const [editing, setEditing] = useState<{ line?: BudgetLine } | null>(null);
  const [proposing, setProposing] = useState(false);

  if (!result?.ok) {
    return (
      <div className="panel money-blank">
        {result ? (
          <Failed title={t`Your budget could not be worked out`} text={result.message} onRetry={reload} />
        ) : (
          <Busy text={t`Working out your budget…`} />
        )}
      </div>
    );
  }

  const view = result.value;
  const { proposal } = view;
  return (
    <>
      {forecast.result?.ok && <Shortfalls forecast={forecast.result.value} />}
      {forecast.result?.ok && <AllClear forecast={forecast.result.value} />}
      {view.started ? (
        <MonthPanel
          books={books}
          view={view}
          onEdit={(line) => setEditing({ line })}
          onPropose={() => setProposing(true)}
        />
      ) : (
        <Invitation
          books={books}
          proposal={proposal?.limits.length ? proposal : null}
          onByHand={() => setEditing({})}
        />
      )}
      <YearlyBills books={books} />
      <ForecastPanel {...forecast} />
      {editing && <LimitDialog books={books} view={view} line={editing.line} onClose={() => setEditing(null)} />}
      {proposing && proposal && (
        <ProposeAgain
          books={books}
          proposal={proposal}
          onDone={() => useMoneyView.setState({ budgetMonth: null })}
          onClose={() => setProposing(false)}
        />
      )}
    </>
  );
}
