import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import { wholeAmountOf, type CategoryInfo, type Transaction } from '../../../shared/books/books.ts';
import { t } from '../../../shared/language.ts';
import { formatExact, formatSigned } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { categoryOf } from '../category-names.ts';
import type { OpenBooks } from '../open-books.ts';
import { guessReasons } from '../review/guess-wording.ts';

const TAGS_SHOWN = 3;

/** Why the amount is not one that a statement has. */
function amountNote(row: Transaction): string | undefined {
  const size = (amountMinor: number): string => formatExact(Math.abs(amountMinor), row.currency).replace(/\.00$/, '');
  if (row.cash) return row.cash.beyondMinor > 0 ? t`${size(row.cash.beyondMinor)} not withdrawn` : t`in cash`;
  if (row.split) return t`part of ${size(row.split.amountMinor)}`;
  return row.itemisedMinor ? t`left of ${size(wholeAmountOf(row))}` : undefined;
}

/** Money that goes the other way settles what was owed. */
function categoryName({ category, amountMinor }: Transaction, categories: CategoryInfo[]): string {
  if (category === 'lent' && amountMinor > 0) return t`Lent, repaid`;
  if (category === 'borrowed' && amountMinor < 0) return t`Borrowed, repaid`;
  return category === 'reimbursable' && amountMinor > 0 ? t`Reimbursed` : categoryOf(categories, category).name;
}

export function TransactionCells({
  row,
  books: { accounts, categories },
}: {
  row: Transaction;
  books: OpenBooks;
}): ReactNode {
  const { merchant, description, person, split, tags = [] } = row;
  const note = split?.parts[split.index]?.note ?? row.note;
  return (
    <>
      <span role="gridcell" className="soft figures">
        {formatDate(row.date)}
      </span>
      <span role="gridcell">
        <span className="merchant-line">
          <bdi className="clipped entry-name">{nameText(merchant)}</bdi>{' '}
          {tags.slice(0, TAGS_SHOWN).map((tag) => (
            <bdi key={tag} className="clipped tag">
              #{tag}
            </bdi>
          ))}
          {tags.length > TAGS_SHOWN && <span className="tag">+{tags.length - TAGS_SHOWN}</span>}
        </span>
        {note ? (
          <span className="merchant-line narration">
            <MessageSquareText role="img" aria-hidden={false} aria-label={t`Note`} />
            <bdi className="clipped">{note}</bdi>
          </span>
        ) : (
          <bdi className="clipped soft narration">{description}</bdi>
        )}
      </span>
      <span role="gridcell">
        <span
          className="clipped category-tag"
          data-guess={row.guess !== undefined}
          title={row.guess && t`A guess: ${guessReasons()[row.guess]}`}
        >
          {categoryName(row, categories)}
          {row.guess && '?'}
        </span>
        {person && person !== merchant && <bdi className="clipped soft narration person">{person}</bdi>}
      </span>
      <span role="gridcell" className="soft">
        <bdi className="clipped">{accounts.find(({ id }) => id === row.accountId)?.name}</bdi>
      </span>
      <span role="gridcell" className="figures">
        <span className="entry-name" data-in={row.amountMinor > 0}>
          {formatSigned(row.amountMinor, row.currency)}
        </span>
        <span className="clipped soft narration">{amountNote(row)}</span>
      </span>
    </>
  );
}
