import { ArrowDown, Plus } from 'lucide-react';
import { useCallback, useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { MismatchView } from '../../../../shared/books/books.ts';
import { t } from '../../../../shared/language.ts';
import type { Currency } from '../../../../shared/money.ts';
import type { RowEdits, TypedRow } from '../../../../shared/books/row-edits.ts';
import { countText } from '../../../../shared/text.ts';
import { Button } from '../../../components/button.tsx';
import { editedLines, typedLine, withLineAs, type EditedLine } from './edited-lines.ts';
import { PrintedLine } from './printed-line.tsx';
import { RowEditor } from './row-editor.tsx';
import './printed-pages.css';

const STEPS: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

interface Props {
  mismatch: MismatchView;
  /** How many rows were read, on these lines or not. */
  rows: number;
  currency: Currency;
  edits: RowEdits;
  /** Then no line is in doubt any more. */
  addsUp: boolean;
  onEdits: (change: (edits: RowEdits) => RowEdits) => void;
}

function hasControls({ row, printed }: EditedLine): boolean {
  return row !== undefined || (printed?.doubtful === true && printed.row === undefined);
}

/** The file's lines, where rows are left out, corrected and added. The arrow keys move between them. */
export function PrintedPages({ mismatch: { lines, dates }, rows, currency, edits, addsUp, onEdits }: Props): ReactNode {
  const list = useRef<HTMLDivElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  const edited = useMemo(() => editedLines(lines, edits), [lines, edits]);
  const reachable = edited.filter(hasControls);
  const doubtful = addsUp ? [] : reachable.filter((line) => line.doubtful);
  const [visited, setVisited] = useState<number>();
  const [editing, setEditing] = useState<number>();
  const current = (reachable.find(({ id }) => id === visited) ?? doubtful[0] ?? reachable[0])?.id;
  const shown = editing === edited.length ? [...edited, typedLine(editing)] : edited;
  const unshown = rows - new Set(lines.flatMap(({ row }) => row ?? [])).size;

  useEffect(() => {
    // Not scrollIntoView, which would also scroll the dialog away from its first sentence.
    const first = list.current?.querySelector<HTMLElement>('[data-doubtful]');
    if (first) list.current?.scrollTo(0, first.offsetTop - list.current.clientHeight / 3);
  }, []);

  const onCount = useCallback(
    (id: number, row: TypedRow | null) => {
      onEdits((edits) => withLineAs(edits, lines, id, row));
      if (id < lines.length || row) return;
      // A typed row that is removed takes its button away, and renumbers those after it.
      setEditing(undefined);
      addButton.current?.focus();
    },
    [lines, onEdits, setEditing],
  );

  function focusLine(id: number | undefined, control = 'input'): void {
    const line = list.current?.querySelector(`[data-line="${String(id)}"]`);
    (line?.querySelector<HTMLElement>(control) ?? line?.querySelector('button') ?? addButton.current)?.focus();
  }

  function endEditing(id: number, row?: TypedRow): void {
    flushSync(() => {
      if (row) onCount(id, row);
      setEditing(undefined);
    });
    focusLine(id, '.button');
  }

  function onKeyDown(event: KeyboardEvent): void {
    const isOnTick = event.target instanceof HTMLInputElement;
    const step = STEPS[event.key];
    if (event.key === 'Enter' && isOnTick) setEditing(current);
    else if (step !== undefined && event.target !== list.current) {
      const at = reachable.findIndex(({ id }) => id === current) + step;
      focusLine(reachable[Math.min(Math.max(at, 0), reachable.length - 1)]?.id, isOnTick ? 'input' : '.button');
    } else return;
    event.preventDefault();
  }

  return (
    <div className="printed">
      <div
        ref={list}
        className="scrolls printed-pages"
        role="group"
        aria-label={t`The statement as printed`}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onFocus={({ target }) => {
          const id = target.closest<HTMLElement>('[data-line]')?.dataset.line;
          if (id !== undefined) setVisited(Number(id));
        }}
      >
        {[...Map.groupBy(shown, ({ page }) => page ?? t`The file`)].map(([page, onPage]) => (
          <div key={page}>
            <div className="page-head">
              <h3>{page}</h3>
              <span>{t`Counted as`}</span>
            </div>
            {onPage.map((line) => (
              <div key={line.id}>
                {line.id < edited.length && (
                  <PrintedLine
                    {...line}
                    doubtful={line.doubtful && !addsUp}
                    currency={currency}
                    current={line.id === current}
                    onCount={onCount}
                    onEdit={setEditing}
                  />
                )}
                {line.id === editing && (
                  <RowEditor
                    row={line.row}
                    adding={!line.counted && line.printed?.row === undefined}
                    dates={dates}
                    onSave={(row) => endEditing(line.id, row)}
                    onCancel={() => endEditing(line.id)}
                  />
                )}
              </div>
            ))}
          </div>
        ))}
      </div>
      <div className="row">
        <Button ref={addButton} compact icon={Plus} onClick={() => setEditing(edited.length)}>{t`Add a row`}</Button>
        {doubtful.length > 0 && (
          <Button
            compact
            icon={ArrowDown}
            onClick={() => focusLine((doubtful.find(({ id }) => id > (visited ?? -1)) ?? doubtful[0])?.id)}
          >
            {doubtful.length === 1 ? t`Go to the doubtful line` : t`Next of ${doubtful.length} doubtful lines`}
          </Button>
        )}
        {unshown > 0 && (
          <p className="soft small">
            {unshown === 1 ? t`1 other row counted, not shown` : t`${countText(unshown)} other rows counted, not shown`}
          </p>
        )}
      </div>
    </div>
  );
}
