import { CalendarClock, Pencil, Plus, Trash2, Undo2, X } from 'lucide-react';
import { useCallback, useRef, useState, type ReactNode } from 'react';
import type { YearlyBill } from '../../../shared/books/budget.ts';
import { daysBetween, localDate } from '../../../shared/dates.ts';
import { Badge } from '../../components/badge.tsx';
import { Button } from '../../components/button.tsx';
import { Problem } from '../../components/notice.tsx';
import { Busy, FailedInline } from '../../components/placard.tsx';
import { Section } from '../../components/section.tsx';
import { invoke } from '../../state/bridge.ts';
import { useAction } from '../../state/use-action.ts';
import { useLoaded } from '../../state/use-loaded.ts';
import { formatCount, formatWhole } from '../../wording/amounts.ts';
import { formatDate } from '../../wording/calendar.ts';
import { showRows } from '../money-view.ts';
import type { OpenBooks } from '../open-books.ts';
import { BillDialog } from './bill-dialog.tsx';
import { EVERY } from './wording.ts';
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
  const add = (
    <Button ref={addButton} compact icon={Plus} onClick={() => setEditing({})}>
      Add a bill
    </Button>
  );

  return (
    <Section
      title="Yearly and quarterly bills"
      note={
        yearly &&
        yearly.bills.length > 0 &&
        `Set aside ${sum(yearly.monthlyMinor)} a month. To meet each on time, ${sum(yearly.byNowMinor)} should be put by already.`
      }
      tools={<div>{add}</div>}
    >
      {!result && <Busy text="Looking for yearly bills…" />}
      {result?.ok === false && (
        <FailedInline title="These bills could not be read." text={result.message} onRetry={reload} />
      )}
      {yearly?.bills.length === 0 && (
        <p className="soft">
          None is known. Premiums, school fees and property tax appear here once your statements show one, or you can
          add them.
        </p>
      )}
      <Problem text={problem} />
      <ul className="entries">
        {yearly?.bills.map((bill) => (
          <li key={bill.key}>
            <Description bill={bill} books={books} />
            <Soon due={bill.due} />
            <div className="figures entry-amount">
              {sum(bill.amountMinor)}
              <p className="soft small">{sum(bill.monthlyMinor)} a month</p>
            </div>
            <div className="row yearly-buttons">
              <Button
                compact
                look="quiet"
                icon={Pencil}
                aria-label={`Edit ${bill.name}`}
                onClick={() => setEditing({ bill })}
              >
                Edit
              </Button>
              <Button
                compact
                look="quiet"
                icon={X}
                aria-label={`Dismiss ${bill.name}`}
                onClick={() => dismiss(bill, true)}
              >
                Dismiss
              </Button>
            </div>
          </li>
        ))}
      </ul>
      {yearly && yearly.dismissed.length > 0 && (
        <details className="dismissed-bills">
          <summary>{formatCount(yearly.dismissed.length, 'dismissed bill')}</summary>
          <ul className="entries">
            {yearly.dismissed.map((bill) => (
              <li key={bill.key}>
                <p className="entry-text">
                  <bdi>{bill.name}</bdi> <span className="soft">· {sum(bill.amountMinor)}</span>
                </p>
                <Button
                  compact
                  look="quiet"
                  icon={Undo2}
                  aria-label={`Bring back ${bill.name}`}
                  onClick={() => dismiss(bill, false)}
                >
                  Bring back
                </Button>
                {bill.source === 'added' && (
                  <Button
                    compact
                    look="quiet"
                    icon={Trash2}
                    aria-label={`Delete ${bill.name}`}
                    onClick={() => void run('budget:delete-bill', { mode, key: bill.key })}
                  >
                    Delete
                  </Button>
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
    `${source === 'guessed' ? 'A guess from one payment, on' : 'Last paid on'} ${formatDate(lastPaid.date)}`;
  return (
    <div className="entry-text">
      {lastPaid ? (
        <button
          type="button"
          className="link entry-name"
          onClick={() => showRows({ mode, merchants: [lastPaid.merchant] })}
        >
          <bdi>{name}</bdi>
        </button>
      ) : (
        <bdi className="entry-name">{name}</bdi>
      )}
      <p className="soft small">
        Due {formatDate(due)} · {EVERY[every]} · {paid ?? 'Added by you'}
      </p>
    </div>
  );
}

function Soon({ due }: { due: string }): ReactNode {
  const [today] = useState(() => localDate(new Date()));
  const days = daysBetween(today, due);
  if (days > SOON_DAYS) return null;
  const label = days < 0 ? 'No payment seen yet' : days === 0 ? 'Today' : `In ${formatCount(days, 'day')}`;
  return <Badge tone={days < 0 ? 'warning' : 'info'} icon={CalendarClock} label={label} />;
}
