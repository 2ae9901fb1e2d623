import { CalendarClock, Pencil, Plus, Trash2, Undo2, X } from 'lucide-react';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import { nameText } from '../../../shared/books/made-names.ts';
import type { YearlyBill } from '../../../shared/books/budget.ts';
import { daysBetween, localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { Busy, FailedInline } from '../../components/placard.tsx';
import { Section } from '../../components/section.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatWhole } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { showRows } from '../money-view.ts';
import type { OpenBooks } from '../open-books.ts';
import { BillDialog } from './bill-dialog.tsx';
import { intervalNames } from './wording.ts';
import './budget.css';

const SOON_DAYS = 30;

export function YearlyBills({ books }: { books: OpenBooks }): ReactNode {
  const { mode, revision, currency } = books;
  const load = useCallback(() => invoke('budget:bills', { mode }), [mode]);
  const { result, outdated, reload } = useLoaded(load, revision);
  const [editing, setEditing] = useState<{ bill?: YearlyBill } | null>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  const { problem, run } = useAction();
  const yearly = result?.ok && !outdated ? result.value : null;
  const sum = (amount: number): string => formatWhole(amount, currency);
  const dismiss = ({ key }: YearlyBill, dismissed: boolean): void => {
    // What was pressed is about to go.
    addButton.current?.focus({ preventScroll: true });
    void run('budget:dismiss-bill', { mode, key, dismissed });
  };
  const add = <Button ref={addButton} compact icon={Plus} onClick={() => setEditing({})}>{t`Add a bill`}</Button>;

  return (
    <Section
      title={t`Yearly and quarterly bills`}
      note={
        yearly &&
        yearly.bills.length > 0 &&
        t`Set aside ${sum(yearly.monthlyMinor)} a month. To meet each on time, ${sum(yearly.byNowMinor)} should be put by already.`
      }
      tools={<div>{add}</div>}
    >
      {!result && <Busy text={t`Looking for yearly bills…`} />}
      {result?.ok === false && (
        <FailedInline title={t`These bills could not be read.`} text={result.message} onRetry={reload} />
      )}
      {yearly?.bills.length === 0 && (
        <p className="soft">{t`None is known. Premiums, school fees and property tax appear here once your statements show one, or you can add them.`}</p>
      )}
      <Problem text={problem} />
      <ul className="entries">
        {yearly?.bills.map((bill) => (
          <li key={bill.key}>
            <Description bill={bill} books={books} />
            <Soon due={bill.due} />
            <div className="figures entry-amount">
              {sum(bill.amountMinor)}
              <p className="soft small">{t`${sum(bill.monthlyMinor)} a month`}</p>
            </div>
            <div className="row yearly-buttons">
              <Button
                compact
                look="quiet"
                icon={Pencil}
                aria-label={t`Edit ${nameText(bill.name)}`}
                onClick={() => setEditing({ bill })}
              >{t`Edit`}</Button>
              <Button
                compact
                look="quiet"
                icon={X}
                aria-label={t`Dismiss ${nameText(bill.name)}`}
                onClick={() => dismiss(bill, true)}
              >{t`Dismiss`}</Button>
            </div>
          </li>
        ))}
      </ul>
      {yearly && yearly.dismissed.length > 0 && (
        <details className="dismissed-bills">
          <summary>
            {yearly.dismissed.length === 1 ? t`1 dismissed bill` : t`${yearly.dismissed.length} dismissed bills`}
          </summary>
          <ul className="entries">
            {yearly.dismissed.map((bill) => (
              <li key={bill.key}>
                <p className="entry-text">
                  <bdi>{nameText(bill.name)}</bdi> <span className="soft">· {sum(bill.amountMinor)}</span>
                </p>
                <Button
                  compact
                  look="quiet"
                  icon={Undo2}
                  aria-label={t`Bring back ${nameText(bill.name)}`}
                  onClick={() => dismiss(bill, false)}
                >{t`Bring back`}</Button>
                {bill.source === 'added' && (
                  <Button
                    compact
                    look="quiet"
                    icon={Trash2}
                    aria-label={t`Delete ${nameText(bill.name)}`}
                    onClick={() => void run('budget:delete-bill', { mode, key: bill.key })}
                  >{t`Delete`}</Button>
                )}
              </li>
            ))}
          </ul>
        </details>
      )}
      {editing && <BillDialog books={books} bill={editing.bill} onClose={() => setEditing(null)} />}
    </Section>
  );
}

function Description({
  bill: { name, due, every, source, lastPaid },
  books: { mode },
}: {
  bill: YearlyBill;
  books: OpenBooks;
}): ReactNode {
  const paid =
    lastPaid &&
    `${source === 'guessed' ? t`A guess from one payment, on` : t`Last paid on`} ${formatDate(lastPaid.date)}`;
  return (
    <div className="entry-text">
      {lastPaid ? (
        <button
          type="button"
          className="link entry-name"
          onClick={() => showRows({ mode, merchants: [lastPaid.merchant] })}
        >
          <bdi>{nameText(name)}</bdi>
        </button>
      ) : (
        <bdi className="entry-name">{nameText(name)}</bdi>
      )}
      <p className="soft small">{t`Due ${formatDate(due)} · ${intervalNames()[every]} · ${paid ?? t`Added by you`}`}</p>
    </div>
  );
}

function Soon({ due }: { due: string }): ReactNode {
  const [today] = useState(() => localDate(new Date()));
  const days = daysBetween(today, due);
  if (days > SOON_DAYS) return null;
  const label =
    days < 0 ? t`No payment seen yet` : days === 0 ? t`Today` : days === 1 ? t`In 1 day` : t`In ${days} days`;
  return <Badge tone={days < 0 ? 'warning' : 'info'} icon={CalendarClock} label={label} />;
}
