import type { ReactNode } from 'react';
import type { Order } from '../../core/orders/orders.ts';
import type { PageFaults } from '../../core/faults/page-faults.ts';
import { useOrder } from '../../single-page/browser/use-order.ts';
import { api } from '../api.ts';
import { OrderForm, type OrderFields } from './OrderForm.tsx';
import { NoticeStep, OtpStep, ReceiptStep, ReviewStep } from './steps.tsx';

interface OrderFlowProps extends OrderFields {
  order: Order;
  faults: PageFaults;
  /** Shown under the form, and not at the later steps. */
  footer?: ReactNode;
}

export function OrderFlow({ order, faults, footer, ...fields }: OrderFlowProps): ReactNode {
  const { stage, busy, error, edit, review, confirm, answerOtp, resendOtp } = useOrder(api, faults);
  const askForReview = (): void => {
    review(order);
  };
  const commitUnreviewed = (): void => {
    confirm(order);
  };

  if ('receipt' in stage) return <ReceiptStep receipt={stage.receipt} />;
  if ('notice' in stage) return <NoticeStep notice={stage.notice} />;
  if ('otp' in stage) {
    const { challenge, message } = stage.otp;
    return (
      <OtpStep
        message={message}
        busy={busy}
        error={error}
        onAnswer={(otp) => {
          answerOtp(challenge, otp);
        }}
        onResend={() => {
          resendOtp(challenge);
        }}
      />
    );
  }
  if ('review' in stage) {
    return (
      <ReviewStep
        summary={stage.review.summary}
        busy={busy}
        error={error}
        onConfirm={() => {
          confirm(stage.review.order, stage.review.token);
        }}
        onRequote={askForReview}
        onEdit={edit}
      />
    );
  }
  return (
    <>
      <OrderForm
        {...fields}
        faults={faults}
        busy={busy}
        error={error}
        onContinue={faults.skipReview ? commitUnreviewed : askForReview}
        onCommit={commitUnreviewed}
      />
      {footer}
    </>
  );
}
