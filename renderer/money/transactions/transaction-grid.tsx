import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { useId, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { Transaction } from '../../../shared/books/books.ts';
import { sortSchema, type Sort } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import type { Selection } from '../edits/use-selection.ts';
import type { OpenBooks } from '../open-books.ts';
import { TransactionCells } from './transaction-cells.tsx';

const ROW_HEIGHT = 50;
const HEADING_HEIGHT = 32;

function columnTitles(): Record<Sort['by'], string> {
  return {
    date: t`Date`,
    merchant: t`Merchant`,
    category: t`Category`,
    account: t`Account`,
    amount: t`Amount`,
  };
}

interface Props {
  count: number;
  /** Undefined while that row is on its way. */
  rowAt: (index: number) => Transaction | undefined;
  books: OpenBooks;
  sort: Sort;
  selection: Selection;
  onSort: (sort: Sort) => void;
  /** With the index of the top row. */
  onScrolled: (index: number) => void;
  onOpen: (transaction: Transaction) => void;
}

/** Draws only the rows in view. They are one stop for Tab, and the arrow keys move among them. */
export function TransactionGrid({
  count,
  rowAt,
  books,
  sort,
  selection,
  onSort,
  onScrolled,
  onOpen,
}: Props): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [reached, setReached] = useState(0);
  const current = Math.min(reached, count - 1);
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 8,
    scrollMargin: HEADING_HEIGHT,
    scrollPaddingStart: HEADING_HEIGHT,
  });
  const drawn = list.getVirtualItems();
  const allSelected = selection.rows.size >= count;

  function act(index: number, on: (row: Transaction) => void): void {
    const row = rowAt(index);
    setReached(index);
    if (row) on(row);
  }

  function press(event: MouseEvent, index: number, isOnTick: boolean): void {
    event.stopPropagation();
    scroller.current?.focus({ preventScroll: true });
    if (event.shiftKey) act(index, () => selection.addRange(current, index));
    else act(index, isOnTick || event.ctrlKey || event.metaKey ? selection.toggle : onOpen);
  }

  function move(event: KeyboardEvent<HTMLElement>): void {
    // The headings' buttons have their own keys.
    if (event.target !== event.currentTarget) return;
    const page = Math.max(1, Math.floor(event.currentTarget.clientHeight / ROW_HEIGHT) - 1);
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: count, Home: -count }[event.key];
    if (step !== undefined) {
      const next = Math.max(0, Math.min(count - 1, current + step));
      if (event.shiftKey) selection.addRange(current, next);
      setReached(next);
      list.scrollToIndex(next);
    } else if (event.key === 'Enter') act(current, onOpen);
    else if (event.key === ' ') act(current, selection.toggle);
    else if (event.key === 'Escape') selection.clear();
    else if (event.key.toLowerCase() === 'a' && (event.ctrlKey || event.metaKey)) selection.addRange(0, count - 1);
    else return;
    event.preventDefault();
  }

  function sortBy(by: Sort['by']): void {
    onSort({ by, descending: by === sort.by ? !sort.descending : by === 'date' || by === 'amount' });
    setReached(0);
    list.scrollToOffset(0);
  }

  return (
    <div
      ref={scroller}
      className="scrolls transaction-grid"
      role="grid"
      aria-label={t`Transactions`}
      aria-multiselectable
      aria-rowcount={count + 1}
      aria-activedescendant={drawn.some(({ index }) => index === current) ? `${id}-${current}` : undefined}
      tabIndex={0}
      onKeyDown={move}
      onScroll={(event) => onScrolled(Math.floor(event.currentTarget.scrollTop / ROW_HEIGHT))}
    >
      <div role="row" aria-rowindex={1} className="grid-heading" style={{ height: HEADING_HEIGHT }}>
        <span role="gridcell" className="row-tick">
          <input
            type="checkbox"
            aria-label={t`Select all`}
            checked={allSelected}
            onChange={() => (allSelected ? selection.clear() : selection.addRange(0, count - 1))}
          />
        </span>
        {sortSchema.shape.by.options.map((by) => (
          <span
            key={by}
            role="columnheader"
            aria-sort={by === sort.by ? (sort.descending ? 'descending' : 'ascending') : undefined}
          >
            <button type="button" onClick={() => sortBy(by)}>
              {columnTitles()[by]}
              {by === sort.by && (sort.descending ? <ArrowDown /> : <ArrowUp />)}
            </button>
          </span>
        ))}
      </div>
      <div role="rowgroup" style={{ height: list.getTotalSize() }}>
        {drawn.map(({ index, start }) => {
          const row = rowAt(index);
          const selected = row !== undefined && selection.rows.has(row.id);
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              role="row"
              aria-rowindex={index + 2}
              aria-selected={selected}
              data-current={index === current}
              style={{ top: start, height: ROW_HEIGHT }}
              onClick={(event) => press(event, index, false)}
            >
              {row ? (
                <>
                  <span role="gridcell" className="row-tick" onClick={(event) => press(event, index, true)}>
                    <input
                      type="checkbox"
                      aria-label={t`Select ${nameText(row.merchant)}`}
                      tabIndex={-1}
                      checked={selected}
                      readOnly
                    />
                  </span>
                  <TransactionCells row={row} books={books} />
                </>
              ) : (
                <span role="gridcell" className="row-on-its-way">
                  <span className="unseen">{t`Loading`}</span>
                </span>
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}
