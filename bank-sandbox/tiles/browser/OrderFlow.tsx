// From a form, through its review and its OTP, to the bank's answer.
import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Review } from '../../core/bank.ts';
import type { Notice } from '../../core/faults/notices.ts';
import type { Order, Receipt } from '../../core/orders/orders.ts';
import type { OtpPrompt } from '../../core/access/otp.ts';
import type { PageFaults } from '../../core/faults/page-faults.ts';
import { preventing, receiptRows, reviewRows, useLatest, type Wording } from '../../single-page/browser/portal.ts';
import { useAmountFaults } from '../../single-page/browser/use-amount-faults.ts';
import { useOrder, type OrderProgress } from '../../single-page/browser/use-order.ts';
import { Alert, api, Check, Details, Dialog, Field, Link, masked } from './controls.tsx';

const WORDING: Wording = {
  from: 'From',
  to: 'To',
  mode: 'Transfer Mode',
  remark: 'Note',
  fee: 'Charges',
  reference: 'Reference ID',
  mask: masked,
};

function ReviewStep({ review, progress }: { review: Review; progress: OrderProgress }): ReactNode {
  const [agreed, setAgreed] = useState(false);
  const { order, token, summary } = review;
  const subject = order.kind === 'TRANSFER' ? ' Transfer' : 'amount' in order ? ' Payment' : '';
  return (
    <>
      <h2 className="h5">Review Details</h2>
      <Details rows={reviewRows(summary, WORDING)} />
      <Check
        look="mt-3"
        label="I have read and accept the Terms and Conditions"
        checked={agreed}
        onChange={() => setAgreed(!agreed)}
      />
      {'review' in progress.stage && <Alert message={progress.error} />}
      <div className="d-flex gap-2">
        <button className="btn btn-outline-primary" onClick={progress.edit}>
          Edit
        </button>
        <button
          className="btn btn-primary"
          disabled={!agreed || progress.busy}
          onClick={() => progress.confirm(order, token)}
        >
          Confirm{subject}
        </button>
      </div>
    </>
  );
}

function OtpStep({
  prompt: { challenge, message },
  progress,
}: {
  prompt: OtpPrompt;
  progress: OrderProgress;
}): ReactNode {
  const [code, setCode] = useState('');
  const send = (): void => progress.resendOtp(challenge);
  return (
    <form onSubmit={preventing(message ? () => progress.answerOtp(challenge, code) : send)}>
      {message ? (
        <>
          <aside className="sms" aria-label="Text message">
            {message}
          </aside>
          <Field label="Enter OTP" inputMode="numeric" maxLength={6} value={code} onChange={setCode} />
        </>
      ) : (
        <>
          <p>To go on, we will send you a one-time password.</p>
          <Check type="radio" label="SMS to your registered mobile number" defaultChecked />
        </>
      )}
      <Alert message={progress.error} />
      <div className="d-flex gap-2">
        <button className="btn btn-primary" disabled={progress.busy}>
          {message ? 'Submit' : 'Get OTP'}
        </button>
        <button type="button" className="btn btn-outline-primary" onClick={progress.edit}>
          Cancel
        </button>
        {message && (
          <button type="button" className="btn btn-link ms-auto" onClick={send}>
            Resend OTP
          </button>
        )}
      </div>
    </form>
  );
}

function ReceiptStep({ receipt }: { receipt: Receipt }): ReactNode {
  const { pending, summary } = receipt;
  const subject = summary.kind === 'TRANSFER' ? 'Transfer' : 'amountMinor' in summary ? 'Payment' : 'Request';
  return (
    <>
      <h2 className={`h4 text-center ${pending ? 'text-warning-emphasis' : 'text-success'}`} role="status">
        {!pending && <CircleCheck aria-hidden size={48} className="d-block mx-auto mb-2" />}
        {subject} {pending ? 'Pending' : 'Successful'}
      </h2>
      <Details rows={receiptRows(receipt, WORDING)} />
      <Link to="home" className="btn btn-outline-primary mt-3">
        Go to Home
      </Link>
    </>
  );
}

function NoticeStep({ notice: { title, text, alert, rows = [], continueAt } }: { notice: Notice }): ReactNode {
  return (
    <>
      <h2 className="h5">{title}</h2>
      {alert ? <Alert message={text} /> : <p>{text}</p>}
      <Details rows={rows} />
      {continueAt && (
        <form method="post" action={continueAt} className="mt-3">
          <button className="btn btn-primary">Continue</button>
        </form>
      )}
    </>
  );
}

interface OrderFlowProps {
  order: Order;
  faults: PageFaults;
  /** Whether the form has all that Continue needs. */
  complete?: boolean;
  children: ReactNode;
}

export function OrderFlow({ order, faults, complete = true, children }: OrderFlowProps): ReactNode {
  const progress = useOrder(api, faults);
  const { stage, busy, error } = progress;
  const commit = (): void => progress.confirm(order);
  const validating = useAmountFaults(api, faults, 'amount' in order ? (order.amount ?? '') : '', commit);
  const prompt = useLatest('otp' in stage ? stage.otp : undefined);
  const review = useLatest('review' in stage ? stage.review : undefined);

  const step = (): ReactNode => {
    if ('receipt' in stage) return <ReceiptStep receipt={stage.receipt} />;
    if ('notice' in stage) return <NoticeStep notice={stage.notice} />;
    if (review && !('editing' in stage)) return <ReviewStep review={review} progress={progress} />;
    return (
      <form onSubmit={preventing(faults.skipReview ? commit : () => progress.review(order))}>
        {children}
        {'editing' in stage && <Alert message={error} />}
        <button className="btn btn-primary" disabled={!complete || busy || validating}>
          Continue
        </button>
      </form>
    );
  };
  return (
    <>
      <div className="card card-body narrow">{step()}</div>
      <Dialog title="Authentication" open={'otp' in stage}>
        {prompt && <OtpStep key={prompt.challenge} prompt={prompt} progress={progress} />}
      </Dialog>
    </>
  );
}
