import { Pencil, Plus, TriangleAlert, X } from 'lucide-react';
import { Fragment, memo, type ReactNode } from 'react';
import { placeText } from '../../../../shared/books/places.ts';
import { t } from '../../../../shared/language.ts';
import type { Currency } from '../../../../shared/money.ts';
import type { TypedRow } from '../../../../shared/books/row-edits.ts';
import { capitalised } from '../../../../shared/text.ts';
import { readFigure } from '../../../../shared/text/figures.ts';
import { Button } from '../../../components/button.tsx';
import { singleClick } from '../../../components/single-click.ts';
import { formatSigned } from '../../../wording/amounts.ts';
import { formatDate } from '../../../wording/calendar.ts';
import type { EditedLine } from './edited-lines.ts';

interface Props extends EditedLine {
  currency: Currency;
  /** Only one line is in the Tab order. */
  current: boolean;
  onCount: (id: number, row: TypedRow | null) => void;
  onEdit: (id: number) => void;
}

/** The sums that end a line stand at the right, as they do on the page, and the rest wraps beside them. */
function Cells({ cells }: { cells: string[] }): ReactNode {
  const isSum = (cell: string): boolean => /[.,]\d\d\b/.test(cell) && readFigure(cell) !== undefined;
  const sumsStart = Math.max(cells.findLastIndex((cell) => !isSum(cell)) + 1, cells.length - 2, 1);
  const isolated = (cell: string, index: number): ReactNode => (
    <Fragment key={index}>
      <bdi>{cell}</bdi>{' '}
    </Fragment>
  );
  return (
    <p>
      <span>{cells.slice(0, sumsStart).map(isolated)}</span>
      <span className="line-sums">{cells.slice(sumsStart).map(isolated)}</span>
    </p>
  );
}

function Note({
  place,
  printed,
  change,
  doubtful,
}: Pick<EditedLine, 'place' | 'printed' | 'change' | 'doubtful'>): ReactNode {
  if (!printed) return null;
  if (change) {
    const notes = { 'Left out': t`Left out by you`, Corrected: t`Corrected by you`, Added: t`Added by you` };
    return <span className="line-note">{notes[change]}</span>;
  }
  if (!doubtful) return null;
  return (
    <span className="line-note">
      <TriangleAlert />
      {printed.row === undefined
        ? t`${capitalised(place)} is not counted, but may be a transaction`
        : t`${capitalised(place)} may be misread, or not a transaction`}
    </span>
  );
}

function Line({
  id,
  page,
  place,
  printed,
  row,
  counted,
  doubtful,
  change,
  currency,
  current,
  onCount,
  onEdit,
}: Props): ReactNode {
  const cells = printed?.cells ?? (row ? [row.description] : []);
  const name = printed ? `${page ? `${page.toLowerCase()}, ` : ''}${place}: ${cells.join(' ')}` : cells.join(' ');
  const tabIndex = current ? 0 : -1;
  const isUnread = printed?.row === undefined;
  const offersAdd = isUnread && !counted && (row ?? printed?.doubtful);
  const act = (): void => (offersAdd && row ? onCount(id, row) : onEdit(id));
  return (
    <div
      className="printed-line"
      data-line={id}
      data-counted={counted}
      data-change={change}
      data-doubtful={doubtful === true || undefined}
    >
      {row && printed && (
        <input
          type="checkbox"
          aria-label={t`Count ${name}`}
          tabIndex={tabIndex}
          checked={counted}
          onChange={() => onCount(id, counted ? null : row)}
        />
      )}
      {row && !printed && (
        <button
          type="button"
          className="line-remove"
          aria-label={t`Remove ${name}`}
          tabIndex={tabIndex}
          onClick={singleClick(() => onCount(id, null))}
        >
          <X />
        </button>
      )}
      <div className="line-text" title={printed && placeText(printed.where)}>
        <Cells cells={cells} />
        <Note place={place} printed={printed} change={change} doubtful={doubtful} />
      </div>
      {row && (
        <>
          <time>{formatDate(row.date)}</time>
          <span className="figures" data-in={counted && row.amountMinor > 0}>
            {formatSigned(row.amountMinor, currency)}
          </span>
        </>
      )}
      {(row ?? offersAdd) && (
        <Button
          compact
          look={offersAdd ? undefined : 'quiet'}
          icon={offersAdd ? Plus : Pencil}
          aria-label={`${offersAdd ? t`Add` : t`Correct`} ${name}`}
          title={offersAdd ? undefined : t`Correct`}
          tabIndex={tabIndex}
          onClick={singleClick(act)}
        >
          {offersAdd && t`Add`}
        </Button>
      )}
    </div>
  );
}

/** A line as it is printed, beside what it was read as. A file may show 2,000, and an edit redraws only its own. */
export const PrintedLine = memo(Line);
