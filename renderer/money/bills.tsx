import { CircleCheck, Clock, Repeat, TriangleAlert } from 'lucide-react';
import { useCallback, useReducer, useState, type ReactNode } from 'react';
import { nameText } from '../../shared/books/made-names.ts';
import type { AssistantState } from '../../shared/app/app-state.ts';
import type { Bill, BillsThisMonth } from '../../shared/books/books.ts';
import { t } from '../../shared/language.ts';
import { Badge, type BadgeLook } from '../components/badge.tsx';
import { Button } from '../components/button.tsx';
import { Notice, Problem } from '../components/notice.tsx';
import { Busy, FailedInline } from '../components/placard.tsx';
import { Section } from '../components/section.tsx';
import { singleClick } from '../components/single-click.ts';
import { invoke } from '../state/bridge.ts';
import { useAction } from '../state/use-action.ts';
import { useLoaded } from '../state/use-loaded.ts';
import { showScreen } from '../state/view-store.ts';
import { formatExact } from '../wording/amounts.ts';
import { formatDate } from '../wording/calendar.ts';
import { formatMoment } from '../wording/time.ts';
import type { OpenBooks } from './open-books.ts';
import { Tile } from './tile.tsx';
import { money } from '../../shared/money.ts';
import { TickedTotal } from '../components/payments/tick-list.tsx';

function statusBadges(): Record<Bill['status'], BadgeLook> {
  return {
    due: { tone: 'neutral', icon: Clock, label: t`Due|status` },
    paid: { tone: 'good', icon: CircleCheck, label: t`Paid` },
    autopay: { tone: 'info', icon: Repeat, label: t`Autopay` },
    overdue: { tone: 'error', icon: TriangleAlert, label: t`Overdue` },
  };
}

function sourceNames(): Record<Bill['from'], string> {
  return {
    bank: t`From the bank`,
    statement: t`From a statement`,
    expected: t`Estimated from past payments`,
  };
}

function canPay({ payable, status }: Bill): boolean {
  return payable && (status === 'due' || status === 'overdue');
}

export function Bills({ books, assistant }: { books: OpenBooks; assistant: AssistantState }): ReactNode {
  const { mode, revision } = books;
  const [marks, countMark] = useReducer((count: number) => count + 1, 0);
  const load = useCallback(() => invoke('bills:list', { mode }), [mode]);
  // A task that ends may have paid a bill, or read the bank's list.
  const { result, reload } = useLoaded(load, [revision, marks, assistant.current?.id].join());
  const month = result?.ok ? result.value : null;
  const [toggled, setToggled] = useState<string[]>([]);
  // A bill that is only estimated starts unticked.
  const ticked =
    month?.bills.filter((bill) => canPay(bill) && (bill.from === 'expected') === toggled.includes(bill.name)) ?? [];
  const tick = ({ name }: Bill): void =>
    setToggled(toggled.includes(name) ? toggled.filter((each) => each !== name) : [...toggled, name]);

  return (
    <Section
      title={t`This month’s bills`}
      note={month?.readAt && t`The bank’s list was read on ${formatMoment(month.readAt)}`}
    >
      {!result && <Busy text={t`Gathering your bills…`} />}
      {result?.ok === false && (
        <FailedInline title={t`Bills could not be read.`} text={result.message} onRetry={reload} />
      )}
      {month?.bills.length === 0 && (
        <p className="soft">{t`No bills are known yet. Sync the bank, or import a few months of statements.`}</p>
      )}
      {month && month.bills.length > 0 && (
        <>
          <Cover month={month} books={books} />
          <ul className="entries">
            {month.bills.map((bill) => (
              <BillRow
                key={bill.name}
                bill={bill}
                books={books}
                ticked={ticked.includes(bill)}
                onTick={() => tick(bill)}
                onMarked={countMark}
              />
            ))}
          </ul>
          {month.bills.filter(canPay).length > 1 && <PayTicked bills={ticked} month={month} books={books} />}
        </>
      )}
    </Section>
  );
}

function Cover({ month, books: { currency } }: { month: BillsThisMonth; books: OpenBooks }): ReactNode {
  const { toPayMinor, balanceMinor } = month;
  const left = balanceMinor === null ? null : balanceMinor - toPayMinor;
  const known = (minor: number | null): string => (minor === null ? t`Not known` : formatExact(minor, currency));
  return (
    <>
      <dl className="tiles sunken">
        <Tile name={t`Still to pay`} figure={known(toPayMinor)} />
        <Tile name={t`In the bank`} figure={known(balanceMinor)} />
        <Tile name={t`Left after bills`} figure={known(left)} />
      </dl>
      {left !== null && left < 0 && toPayMinor > 0 && (
        <Notice tone="warning">{t`These bills come to ${known(-left)} more than your last known balance.`}</Notice>
      )}
    </>
  );
}

function PayTicked({ bills, month, books }: { bills: Bill[]; month: BillsThisMonth; books: OpenBooks }): ReactNode {
  const { mode, currency } = books;
  const { busy, problem, run } = useAction();

  async function pay(): Promise<void> {
    if ((await run('bills:pay', { mode, names: bills.map(({ name }) => name) })).ok) showScreen('assistant');
  }

  return (
    <div className="pay-ticked">
      <TickedTotal
        amounts={bills.map(({ amountMinor }) => money(amountMinor, currency))}
        balance={month.balanceMinor === null ? undefined : money(month.balanceMinor, currency)}
      />
      <Button
        look="primary"
        busy={busy}
        disabled={bills.length === 0}
        onClick={singleClick(() => void pay())}
      >{t`Pay the ticked bills`}</Button>
      <Problem text={problem} />
    </div>
  );
}

interface RowProps {
  bill: Bill;
  books: OpenBooks;
  ticked: boolean;
  onTick: () => void;
  onMarked: () => void;
}

function BillRow({ bill, books, ticked, onTick, onMarked }: RowProps): ReactNode {
  const { name, amountMinor, due, status, from } = bill;
  const { mode, currency } = books;
  const { busy, problem, run } = useAction();
  const [upheld, setUpheld] = useState<Bill['status'] | null>(null);

  async function toggle(mark: 'paid' | 'autopay'): Promise<void> {
    const clearing = status === mark;
    if (!(await run('bills:mark', { mode, name, mark: clearing ? 'none' : mark })).ok) return;
    onMarked();
    // What the records show is not a mark, so clearing it changes nothing, and that needs saying.
    const after = clearing ? await invoke('bills:list', { mode }) : null;
    const stayed = after?.ok && after.value.bills.some((each) => each.name === name && each.status === mark);
    setUpheld(stayed ? mark : null);
  }

  async function pay(): Promise<void> {
    if ((await run('bills:pay', { mode, names: [name] })).ok) showScreen('assistant');
  }

  return (
    <li className="bill">
      <input
        type="checkbox"
        aria-label={t`Include ${nameText(name)}`}
        checked={ticked}
        disabled={!canPay(bill)}
        onChange={onTick}
      />
      <div className="entry-text">
        <bdi className="entry-name">{nameText(name)}</bdi>
        <p className="soft small">
          {due && `${formatDate(due)} · `}
          {from === 'expected' && status === 'paid' ? t`A recurring payment` : sourceNames()[from]}
        </p>
        <Problem
          text={problem ?? (upheld === status ? t`This comes from your records, so it cannot be cleared.` : null)}
        />
      </div>
      <Badge {...statusBadges()[status]} />
      <span className="figures entry-amount">
        {from === 'expected' && status !== 'paid' && <span className="soft small">{t`about`} </span>}
        {formatExact(amountMinor, currency)}
      </span>
      <div className="row bill-buttons">
        <Button
          compact
          look="quiet"
          aria-label={`${status === 'paid' ? t`Mark unpaid` : t`Mark paid`}: ${nameText(name)}`}
          onClick={() => void toggle('paid')}
        >
          {status === 'paid' ? t`Mark unpaid` : t`Mark paid`}
        </Button>
        {status !== 'paid' && (
          <Button
            compact
            look="quiet"
            aria-label={`${status === 'autopay' ? t`Clear autopay` : t`Mark autopay`}: ${nameText(name)}`}
            title={t`Only a note to yourself. It changes nothing at the bank.`}
            onClick={() => void toggle('autopay')}
          >
            {status === 'autopay' ? t`Clear autopay` : t`Mark autopay`}
          </Button>
        )}
        {canPay(bill) && (
          <Button
            compact
            busy={busy}
            aria-label={t`Pay ${nameText(name)}`}
            onClick={singleClick(() => void pay())}
          >{t`Pay`}</Button>
        )}
      </div>
    </li>
  );
}
