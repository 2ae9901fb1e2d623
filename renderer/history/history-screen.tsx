import { Inbox, SearchX } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useCallback, useState, type ReactNode } from 'react';
import type { AssistantState } from '../../shared/app/app-state.ts';
import type { Mode } from '../../shared/banks/sites.ts';
import { t } from '../../shared/language.ts';
import { Button } from '../components/button.tsx';
import { Busy, Failed, Placard } from '../components/placard.tsx';
import { invoke } from '../state/bridge.ts';
import { useLoaded } from '../state/use-loaded.ts';
import { showScreen, showTask, useViewStore } from '../state/view-store.ts';
import { FilterBar } from './filter-bar.tsx';
import { NO_FILTERS, PAYMENTS, queryFor, type Filters } from './filters.ts';
import { loadPages } from './paging.ts';
import { RecordTools } from './record-tools.tsx';
import { tasksRevision, timelineRevision } from './revision.ts';
import { TaskDetail } from './task-detail.tsx';
import { TaskList } from './task-list.tsx';
import './history.css';

export function HistoryScreen({ assistant, mode }: { assistant: AssistantState; mode: Mode }): ReactNode {
  const [{ filters, pages }, setListing] = useState({ filters: PAYMENTS, pages: 1 });
  const load = useCallback(
    () => loadPages((query) => invoke('history:search', query), queryFor(filters), pages),
    [filters, pages],
  );
  const { result, outdated, reload } = useLoaded(load, tasksRevision(assistant));
  const page = result?.ok ? result.value : null;
  const selected = useViewStore((view) => view.historyTaskId) ?? page?.tasks[0]?.id;
  const filtered = Object.keys(queryFor(filters)).length > 0;
  const empty = page?.tasks.length === 0;

  function filter(next: Filters): void {
    setListing({ filters: next, pages: 1 });
    useViewStore.setState({ historyTaskId: null });
  }

  return (
    <div className="stack history">
      <RecordTools mode={mode} />
      <Tabs.Root className="history-panes" orientation="vertical" value={selected ?? ''} onValueChange={showTask}>
        <div className="panel history-list">
          <FilterBar filters={filters} onChange={filter} />
          <p className="unseen" role="status">
            {page && filtered && t`Tasks shown: ${String(page.tasks.length)}`}
          </p>
          {(!result || (empty && outdated)) && <Busy text={t`Reading your history…`} />}
          {result?.ok === false && (
            <Failed title={t`History could not be read`} text={result.message} onRetry={reload} />
          )}
          {empty && !outdated && (
            <NoTasks
              filtered={filtered}
              ofPayments={filters === PAYMENTS}
              onClear={() => {
                filter(NO_FILTERS);
              }}
            />
          )}
          {page && !empty && (
            <TaskList tasks={page.tasks} chosenId={selected}>
              {page.next !== undefined && (
                <Button
                  compact
                  busy={outdated}
                  onClick={() => {
                    setListing({ filters, pages: pages + 1 });
                  }}
                >
                  {t`Show older`}
                </Button>
              )}
            </TaskList>
          )}
        </div>
        {selected === undefined ? (
          <div className="panel placard">
            <p>{t`A payment’s receipt, and what happened to it, will appear here.`}</p>
          </div>
        ) : (
          <Tabs.Content key={selected} value={selected} className="panel scrolls">
            <TaskDetail taskId={selected} revision={timelineRevision(assistant, selected)} />
          </Tabs.Content>
        )}
      </Tabs.Root>
    </div>
  );
}

function NoTasks({
  filtered,
  ofPayments,
  onClear,
}: {
  filtered: boolean;
  ofPayments: boolean;
  onClear: () => void;
}): ReactNode {
  if (ofPayments) {
    return (
      <Placard
        icon={Inbox}
        title={t`No payments yet`}
        text={t`Each payment will be here, with its amount and its receipt.`}
      >
        <Button onClick={onClear}>{t`Show other tasks`}</Button>
      </Placard>
    );
  }
  return filtered ? (
    <Placard icon={SearchX} title={t`Nothing matches`} text={t`Try other words, or fewer filters.`}>
      <Button onClick={onClear}>{t`Clear filters`}</Button>
    </Placard>
  ) : (
    <Placard icon={Inbox} title={t`No tasks yet`} text={t`Everything that you ask FinPilot to do is recorded here.`}>
      <Button
        onClick={() => {
          showScreen('assistant');
        }}
      >
        {t`Start a task`}
      </Button>
    </Placard>
  );
}
