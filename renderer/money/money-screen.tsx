import { FileUp } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { memo, useDeferredValue, type ReactNode } from 'react';
import { bankText } from '../../shared/banks/bank-text.ts';
import type { AssistantState } from '../../shared/app/app-state.ts';
import type { MoneyState } from '../../shared/books/books.ts';
import type { Site } from '../../shared/banks/sites.ts';
import { t } from '../../shared/language.ts';
import { BooksSwitch } from '../components/books-switch.tsx';
import { Button } from '../components/button.tsx';
import { Problem } from '../components/notice.tsx';
import { Busy, Failed } from '../components/placard.tsx';
import { tabStop } from '../components/tab-stop.ts';
import { useAction } from '../state/use-action.ts';
import { Accounts } from './accounts.tsx';
import { Bills } from './bills.tsx';
import { Budget } from './budget/budget.tsx';
import { YearlyBills } from './budget/yearly-bills.tsx';
import { EmptyBooks } from './empty-books.tsx';
import { ImportDialog } from './import/import-dialog.tsx';
import { useMoneyView, type MoneyTab } from './money-view.ts';
import { useBooks } from './open-books.ts';
import { Overview } from './overview/overview.tsx';
import { PassingNotice } from './passing-notice.tsx';
import { PastImports } from './import/past-imports.tsx';
import { RecurringPayments } from './recurring-payments.tsx';
import { ReviewDialog } from './review/review-dialog.tsx';
import { ReviewPrompt } from './review/review-prompt.tsx';
import { Rules } from './rules/rules.tsx';
import { Schedules } from './schedules/schedules.tsx';
import { SyncButton, SyncNews } from './sync.tsx';
import { Transactions } from './transactions/transactions.tsx';
import { Trends } from './trends/trends.tsx';
import { NetWorth } from './worth/net-worth.tsx';
import '../styles/entries.css';
import './money.css';

function tabTitles(): Record<MoneyTab, string> {
  return {
    overview: t`Overview`,
    budget: t`Budget`,
    bills: t`Bills`,
    schedules: t`Schedules`,
    transactions: t`Transactions`,
    trends: t`Trends`,
    worth: t`Net worth`,
    accounts: t`Accounts`,
  };
}

/** An import's progress redraws the screen many times, and must not redraw its charts. */
const SteadyOverview = memo(Overview);

interface Props {
  money: MoneyState;
  assistant: AssistantState;
  site: Site;
}

export function MoneyScreen({ money: { mode, revision, importing }, assistant, site }: Props): ReactNode {
  const { books, problem, reload } = useBooks(mode, String(revision));
  const behind = useDeferredValue(books);
  const tab = useMoneyView((view) => view.tab);
  const refusals = useMoneyView((view) => view.refusals);
  const reviewing = useMoneyView((view) => view.reviewing);
  const action = useAction();
  const chooseFiles = (): void => void action.run('import:choose', undefined);
  const empty = books?.accounts.length === 0;

  // Schedules and net worth need no statements, so their tabs are there while there are none.
  const tabs = Object.entries(tabTitles()).filter(
    ([value]) => !empty || ['overview', 'schedules', 'worth'].includes(value),
  );
  const shown = tabs.some(([value]) => value === tab) ? tab : 'overview';

  return (
    <Tabs.Root className="money" value={shown} onValueChange={(to) => useMoneyView.setState({ tab: to as MoneyTab })}>
      <div className="row money-bar">
        {books && (
          <Tabs.List className="line-tabs money-tabs" aria-label={t`Money`}>
            {tabs.map(([value, title]) => (
              <Tabs.Trigger key={value} value={value} data-tab={value} tabIndex={tabStop(value === shown)}>
                {title}
              </Tabs.Trigger>
            ))}
          </Tabs.List>
        )}
        <div className="row money-tools">
          <BooksSwitch mode={mode} onPick={(to) => void action.run('money:books', { mode: to })} />
          <SyncButton
            compact
            assistant={assistant}
            title={t`Fetch transactions from ${bankText(site.name)}`}
          >{t`Sync`}</SyncButton>
          <Button compact look={empty ? undefined : 'primary'} icon={FileUp} onClick={chooseFiles}>{t`Import`}</Button>
        </div>
      </div>
      <Problem text={action.problem} />
      <div className="stack money-news" role="status">
        {refusals.length > 0 && (
          <PassingNotice tone="error" onDismiss={() => useMoneyView.setState({ refusals: [] })}>
            {refusals.map((refusal, index) => (
              <p key={index}>
                <bdi>{refusal}</bdi>
              </p>
            ))}
          </PassingNotice>
        )}
        <SyncNews assistant={assistant} mode={mode} />
      </div>
      {books && (
        <Tabs.Content value="schedules" className="scrolls money-page">
          <Schedules mode={mode} site={site} />
        </Tabs.Content>
      )}
      {books && (
        <Tabs.Content value="worth" className="scrolls money-page">
          <NetWorth key={mode} books={books} />
        </Tabs.Content>
      )}
      {books && empty && (
        <Tabs.Content value="overview" className="panel scrolls money-blank">
          <EmptyBooks site={site} assistant={assistant} onImport={chooseFiles} />
        </Tabs.Content>
      )}
      {books && !empty && (
        <>
          <Tabs.Content value="overview" className="scrolls money-page">
            <SteadyOverview books={behind?.mode === mode ? behind : books} />
          </Tabs.Content>
          <Tabs.Content value="budget" className="scrolls money-page">
            <Budget key={mode} books={books} />
          </Tabs.Content>
          <Tabs.Content value="trends" className="scrolls money-page">
            <Trends key={mode} books={books} />
          </Tabs.Content>
          <Tabs.Content value="bills" className="scrolls money-page">
            <Bills books={books} assistant={assistant} />
            <YearlyBills books={books} />
            <RecurringPayments books={books} />
          </Tabs.Content>
          <Tabs.Content value="transactions" className="money-page" tabIndex={-1}>
            <ReviewPrompt books={books} />
            <Transactions books={books} />
          </Tabs.Content>
          <Tabs.Content value="accounts" className="scrolls money-page">
            <Accounts books={books} />
            <PastImports books={books} />
            <Rules books={books} />
          </Tabs.Content>
        </>
      )}
      {!books && (
        <div className="panel scrolls money-blank">
          {problem !== null && <Failed title={t`Your books could not be read`} text={problem} onRetry={reload} />}
          {problem === null && <Busy text={t`Opening your books…`} />}
        </div>
      )}
      {books && reviewing && !importing && <ReviewDialog key={mode} books={books} />}
      {importing && <ImportDialog importing={importing} />}
    </Tabs.Root>
  );
}
