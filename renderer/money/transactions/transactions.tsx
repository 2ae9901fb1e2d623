import { Download, SearchX } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { Filter, Transaction } from '../../../shared/books/books.ts';
import type { ListTotal, Sort } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { Busy, Failed, Placard } from '../../components/placard.tsx';
import { Sentence } from '../../components/sentence.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { useSettled } from '../../state/use-settled.ts';
import { formatCount, formatExact } from '../../wording/amounts.ts';
import { BulkDialog } from '../edits/bulk-dialog.tsx';
import { CashDialog } from '../edits/cash-dialog.tsx';
import { CategoriesDialog } from '../edits/categories-dialog.tsx';
import { OwedDialog } from '../edits/owed-dialog.tsx';
import { RepaymentOffer } from '../edits/repayment-offer.tsx';
import { useSelection } from '../edits/use-selection.ts';
import { useMoneyView } from '../money-view.ts';
import type { OpenBooks } from '../open-books.ts';
import { PassingNotice } from '../passing-notice.tsx';
import { TransactionDialog } from './transaction-dialog.tsx';
import { TransactionFilters } from './transaction-filters.tsx';
import { TransactionGrid } from './transaction-grid.tsx';
import { TransactionTools, type Tool } from './transaction-tools.tsx';
import '../edits/edits.css';
import './transactions.css';

/** Only the page in view is held, with one on either side, however long the list. */
const PAGE = 100;
const TYPING_MS = 150;
/** Dragging the scroll bar passes pages that nobody will read. */
const SCROLLING_MS = 30;

const NEWEST_FIRST: Sort = { by: 'date', descending: true };

/** What was spent is left out where it is all that went out. */
function totalText({ currency, inMinor, outMinor, spentMinor }: ListTotal): string {
  const size = (sum: number): string => formatExact(sum, currency);
  const sums = [
    inMinor !== 0 && t`In ${size(inMinor)}|total`,
    outMinor !== 0 && t`Out ${size(outMinor)}|total`,
    spentMinor !== 0 && spentMinor !== outMinor && t`Spent ${size(spentMinor)}|total`,
  ];
  return sums.flatMap((sum) => (sum === false ? [] : ` · ${sum}`)).join('');
}

export function Transactions({ books }: { books: OpenBooks }): ReactNode {
  const { mode, revision, accounts } = books;
  const stored = useMoneyView((view) => view.filter);
  const typed = useMemo(() => (stored?.mode === mode ? stored : { mode }), [stored, mode]);
  const filter = useSettled(typed, TYPING_MS);
  const [sort, setSort] = useState(NEWEST_FIRST);
  const selection = useSelection(filter, sort);
  const [place, setPlace] = useState({ filter, page: 0 });
  const settled = useSettled(place, SCROLLING_MS);
  const offset = settled.filter === filter ? Math.max(0, settled.page - 1) * PAGE : 0;
  const load = useCallback(async () => {
    const reply = await invoke('money:transactions', { filter, sort, offset, limit: 3 * PAGE });
    return reply.ok ? { ...reply, value: { ...reply.value, offset, filter } } : reply;
  }, [filter, sort, offset]);
  const { result, reload } = useLoaded(load, revision);
  const found = result?.ok ? result.value : null;
  const noneInPlan = filter.accountId === undefined && !accounts.some(({ inPlan }) => inPlan);
  const [open, setOpen] = useState<Transaction | null>(null);
  const [tool, setTool] = useState<Tool | null>(null);
  const loadOwed = useCallback(() => invoke('edits:owed', { mode }), [mode]);
  const owed = useLoaded(loadOwed, revision);
  const people = owed.result?.ok && !owed.outdated ? owed.result.value : [];
  const known = { tags: found?.tags ?? [], people: [...new Set(people.map(({ person }) => person).filter(Boolean))] };
  const owing = people.find(({ suggestions }) => suggestions.length > 0);
  const [repayment] = owing?.suggestions ?? [];
  const closeTool = (): void => setTool(null);
  const [exported, setExported] = useState<string | null>(null);
  const exporting = useAction();
  const setFilter = (next: Filter): void => useMoneyView.setState({ filter: next });

  async function exportRows(): Promise<void> {
    const reply = await exporting.run('money:export', typed);
    setExported(reply.ok ? reply.value : null);
  }

  function scrolledTo(row: number): void {
    const page = Math.floor(row / PAGE);
    if (page !== place.page || filter !== place.filter) setPlace({ filter, page });
  }

  return (
    <div className="panel transactions">
      <TransactionFilters books={books} filter={typed} tags={known.tags} onChange={setFilter} />
      <TransactionTools books={books} selection={selection} onOpen={setTool} />
      <div className="transaction-offer" role="status">
        {owing && repayment && <RepaymentOffer key={repayment.id} mode={mode} owing={owing} row={repayment} />}
      </div>
      {!result && <Busy text={t`Reading your transactions…`} />}
      {result?.ok === false && (
        <Failed title={t`Transactions could not be read`} text={result.message} onRetry={reload} />
      )}
      {found?.count === 0 && noneInPlan && (
        <Placard
          icon={SearchX}
          title={t`No account is in your plan`}
          text={t`Choose one above to see its transactions.`}
        />
      )}
      {found?.count === 0 && !noneInPlan && (
        <Placard icon={SearchX} title={t`Nothing matches`} text={t`Try other words, another account or fewer filters.`}>
          <Button onClick={() => setFilter({ mode })}>{t`Clear filters`}</Button>
        </Placard>
      )}
      {found && found.count > 0 && (
        <TransactionGrid
          key={JSON.stringify(found.filter)}
          count={found.count}
          rowAt={(index) => found.rows[index - found.offset]}
          books={books}
          sort={sort}
          selection={selection}
          onSort={setSort}
          onScrolled={scrolledTo}
          onOpen={setOpen}
        />
      )}
      <footer className="row">
        <p className="small figures" role="status">
          <span className="soft">{found && formatCount(found.count, 'transaction')}</span>
          {found?.totals.map(totalText)}
        </p>
        <Problem text={exporting.problem} />
        <Button
          compact
          icon={Download}
          busy={exporting.busy}
          disabled={!found?.count}
          onClick={() => void exportRows()}
        >{t`Export CSV`}</Button>
        <div role="status">
          {exported !== null && (
            <PassingNotice tone="good" onDismiss={() => setExported(null)}>
              <strong>{t`Exported.`}</strong>{' '}
              <Sentence words={(file) => t`Anyone who can open ${file} can read it, so keep it safe.`}>
                <bdi>{exported}</bdi>
              </Sentence>
            </PassingNotice>
          )}
        </div>
      </footer>
      {open && !open.cash && (
        <TransactionDialog transaction={open} books={books} known={known} onClose={() => setOpen(null)} />
      )}
      {open?.cash && <CashDialog books={books} known={known} start={open} onClose={() => setOpen(null)} />}
      {tool === 'cash' && <CashDialog books={books} known={known} onClose={closeTool} />}
      {tool === 'categories' && <CategoriesDialog books={books} onClose={closeTool} />}
      {tool === 'owed' && (
        <OwedDialog books={books} known={known} owed={owed.result} onRetry={owed.reload} onClose={closeTool} />
      )}
      {tool === 'selected' && (
        <BulkDialog
          ids={[...selection.rows.keys()]}
          books={books}
          known={known}
          onChanged={selection.clear}
          onClose={closeTool}
        />
      )}
    </div>
  );
}
