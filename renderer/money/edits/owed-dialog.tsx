import { useState, type ReactNode } from 'react';
import type { Owing, OwingWithSuggestions } from '../../../shared/books/edits.ts';
import { t } from '../../../shared/language.ts';
import { Button } from '../../components/button.tsx';
import { Busy, FailedInline } from '../../components/placard.tsx';
import type { Result } from '../../state/bridge.ts';
import { formatCount, formatExact } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { categoryOf } from '../category-names.ts';
import { showRows } from '../money-view.ts';
import type { OpenBooks } from '../open-books.ts';
import { CashDialog } from './cash-dialog.tsx';
import type { TagsAndPeople } from './fields.tsx';
import { ListDialog } from './list-dialog.tsx';
import { RepaymentOffer } from './repayment-offer.tsx';

interface Props {
  books: OpenBooks;
  known: TagsAndPeople;
  owed: Result<OwingWithSuggestions[]> | null;
  onRetry: () => void;
  onClose: () => void;
}

function totalOf(all: Owing[], sign: number, books: OpenBooks): string {
  const sums = Map.groupBy(
    all.filter(({ owedMinor }) => Math.sign(owedMinor) === sign),
    ({ currency }) => currency,
  );
  const texts = [...sums].map(([currency, own]) =>
    formatExact(Math.abs(own.reduce((sum, { owedMinor }) => sum + owedMinor, 0)), currency),
  );
  return texts.join(' + ') || formatExact(0, books.currency);
}

export function OwedDialog({ books, known, owed, onRetry, onClose }: Props): ReactNode {
  const { mode } = books;
  const [inCash, setInCash] = useState<Owing | null>(null);
  const all = owed?.ok ? owed.value : [];

  function show({ person }: Owing): void {
    showRows({ mode, person });
    onClose();
  }

  return (
    <ListDialog
      title={t`Who owes what`}
      description={t`Money lent, borrowed or to be reimbursed is neither spending nor income.`}
      onClose={onClose}
    >
      {!owed && <Busy text={t`Adding up what is owed…`} />}
      {owed?.ok === false && <FailedInline title={t`This could not be read.`} text={owed.message} onRetry={onRetry} />}
      {owed?.ok && all.length === 0 && (
        <p className="list-empty soft">{t`Nothing is owed either way. To follow a loan, open its transaction and choose Lent, Borrowed or To be reimbursed as its category.`}</p>
      )}
      {all.length > 0 && (
        <dl className="tiles sunken">
          <div className="tile">
            <dt>{t`Owed to you`}</dt>
            <dd className="tile-figure figures">{totalOf(all, 1, books)}</dd>
          </div>
          <div className="tile">
            <dt>{t`You owe`}</dt>
            <dd className="tile-figure figures">{totalOf(all, -1, books)}</dd>
          </div>
        </dl>
      )}
      <ul className="entries owed">
        {all.map((owing) => {
          const { person, currency, owedMinor, category, since, last, count, suggestions } = owing;
          const name = person || t`Nobody named`;
          return (
            <li key={`${currency} ${person}`}>
              <div className="entry-text">
                <button
                  type="button"
                  className="link entry-name"
                  title={t`Show these transactions`}
                  onClick={() => show(owing)}
                >
                  <bdi>{name}</bdi>
                </button>
                <p className="soft small">
                  {owedMinor === 0
                    ? t`Last on ${formatDate(last)}`
                    : t`${categoryOf(books.categories, category).name} since ${formatDate(since)}`}{' '}
                  · {formatCount(count, 'transaction')}
                </p>
              </div>
              {owedMinor !== 0 && (
                <Button
                  compact
                  aria-label={t`Repaid in cash: ${name}`}
                  onClick={() => setInCash(owing)}
                >{t`Repaid in cash`}</Button>
              )}
              {owedMinor === 0 ? (
                <p className="soft">{t`Settled`}</p>
              ) : (
                <div className="entry-amount figures">
                  {formatExact(Math.abs(owedMinor), currency)}
                  <p className="soft small">{owedMinor > 0 ? t`owed to you` : t`you owe`}</p>
                </div>
              )}
              {suggestions.map((row) => (
                <RepaymentOffer key={row.id} mode={mode} owing={owing} row={row} />
              ))}
            </li>
          );
        })}
      </ul>
      {inCash && (
        <CashDialog
          books={books}
          known={known}
          start={{
            amountMinor: inCash.owedMinor,
            merchant: inCash.person,
            person: inCash.person,
            category: inCash.category,
            currency: inCash.currency,
          }}
          onClose={() => setInCash(null)}
        />
      )}
    </ListDialog>
  );
}
