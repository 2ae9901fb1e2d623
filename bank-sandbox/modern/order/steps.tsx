import { CircleCheck, Clock, MessageSquareText } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { clockTime, namedDate } from '../../core/calendar.ts';
import type { Notice } from '../../core/faults/notices.ts';
import type { Receipt, Summary } from '../../core/orders/orders.ts';
import { Alert, Details, Form, TextField, type Row } from '../controls.tsx';
import { Link } from '../navigation.tsx';
import { summaryRows } from './summary-rows.ts';

const HEADINGS: Record<Summary['kind'], { review: string; done: string }> = {
  BILL_PAY: { review: 'Review payment', done: 'Payment successful' },
  CARD_PAY: { review: 'Review payment', done: 'Payment successful' },
  GOLD_BUY: { review: 'Review purchase', done: 'Purchase successful' },
  GOLD_SELL: { review: 'Review sale', done: 'Sale successful' },
  TRANSFER: { review: 'Review transfer', done: 'Transfer successful' },
  DEPOSIT_OPEN: { review: 'Review deposit', done: 'Deposit opened successfully' },
  CHEQUE_BOOK: { review: 'Review request', done: 'Request placed successfully' },
  PAYEE_ADD: { review: 'Review payee', done: 'Payee added successfully' },
  PROFILE_UPDATE: { review: 'Review changes', done: 'Profile updated successfully' },
};

interface StepProps {
  busy: boolean;
  error: string | undefined;
}

function useLapsed(expiresAt: number | undefined): boolean {
  const [lapsedAt, setLapsedAt] = useState<number>();
  useEffect(() => {
    if (expiresAt === undefined) return undefined;
    const timer = setTimeout(() => {
      setLapsedAt(expiresAt);
    }, expiresAt - Date.now());
    return () => {
      clearTimeout(timer);
    };
  }, [expiresAt]);
  return expiresAt !== undefined && lapsedAt === expiresAt;
}

function duration(seconds: number): string {
  const [unit, count] = seconds % 60 === 0 ? ['minute', seconds / 60] : ['second', seconds];
  return new Intl.NumberFormat('en-IN', { style: 'unit', unit, unitDisplay: 'long' }).format(count);
}

interface ReviewProps extends StepProps {
  summary: Summary;
  onConfirm: () => void;
  onRequote: () => void;
  onEdit: () => void;
}

export function ReviewStep({ summary, busy, error, onConfirm, onRequote, onEdit }: ReviewProps): ReactNode {
  const validity = 'gold' in summary ? summary.gold?.validity : undefined;
  const lapsed = useLapsed(validity?.expiresAt);
  const quoteRows: Row[] = validity
    ? [['Quote valid for', `${duration(validity.seconds)}, until ${clockTime(validity.expiresAt)}`]]
    : [];
  return (
    <section className="card" aria-busy={busy}>
      <h2>{HEADINGS[summary.kind].review}</h2>
      <Details className="rows" rows={[...summaryRows(summary), ...quoteRows]} />
      <Alert message={error ?? (lapsed && !busy ? 'This gold quote has expired. Get a new quote.' : undefined)} />
      <div className="actions">
        {/* The key keeps a click aimed at one of these buttons from landing on the other. */}
        <button
          key={String(lapsed)}
          type="button"
          className="primary"
          disabled={busy}
          onClick={lapsed ? onRequote : onConfirm}
        >
          {lapsed ? 'Get a new quote' : 'Confirm'}
        </button>
        <button type="button" disabled={busy} onClick={onEdit}>
          Edit
        </button>
      </div>
    </section>
  );
}

interface OtpProps extends StepProps {
  message: string;
  onAnswer: (otp: string) => void;
  onResend: () => void;
}

export function OtpStep({ message, busy, error, onAnswer, onResend }: OtpProps): ReactNode {
  const [otp, setOtp] = useState('');
  return (
    <Form
      className="card"
      aria-busy={busy}
      onSubmit={() => {
        onAnswer(otp);
        setOtp('');
      }}
    >
      <h2>Enter the OTP</h2>
      <aside className="text-message" aria-label="Text message">
        <strong>
          <MessageSquareText aria-hidden size={14} /> Text message · now
        </strong>
        <p>{message}</p>
      </aside>
      <div className="fields">
        <TextField
          label="OTP"
          value={otp}
          onChange={setOtp}
          inputMode="numeric"
          autoComplete="one-time-code"
          maxLength={6}
        />
      </div>
      <Alert message={error} />
      <div className="actions">
        <button className="primary" disabled={busy}>
          Verify
        </button>
        <button type="button" disabled={busy} onClick={onResend}>
          Resend OTP
        </button>
      </div>
    </Form>
  );
}

export function NoticeStep({ notice: { title, text, alert, rows, continueAt } }: { notice: Notice }): ReactNode {
  return (
    <section className="card">
      <h2>{title}</h2>
      {alert ? <Alert message={text} /> : <p>{text}</p>}
      {rows && <Details className="rows" rows={rows} />}
      {continueAt && (
        <form method="post" action={continueAt} className="actions">
          <button className="primary">Continue</button>
        </form>
      )}
    </section>
  );
}

export function ReceiptStep({ receipt: { ref, date, pending, summary } }: { receipt: Receipt }): ReactNode {
  const Icon = pending ? Clock : CircleCheck;
  return (
    <section className="card">
      <div role="status" className={pending ? 'outcome pending' : 'outcome'}>
        <Icon aria-hidden size={24} />
        <h2>{pending ? 'Transaction pending' : HEADINGS[summary.kind].done}</h2>
      </div>
      {ref !== null && (
        <Details
          className="rows"
          rows={[
            [summary.kind === 'CHEQUE_BOOK' ? 'Service request number' : 'Reference number', ref],
            ['Status', pending ? 'Pending' : summary.kind === 'CHEQUE_BOOK' ? 'Received' : 'Completed'],
            ['Date', namedDate(date)],
            ...summaryRows(summary),
          ]}
        />
      )}
      <div className="actions">
        <Link to="/dashboard" className="button">
          Done
        </Link>
      </div>
    </section>
  );
}
