// From a form, through the dialogs of its review and its OTP, to the bank's answer.
import { useState, type ReactNode } from 'react';
import type { Notice } from '../../core/faults/notices.ts';
import type { Order, Receipt } from '../../core/orders/orders.ts';
import type { OtpPrompt } from '../../core/access/otp.ts';
import type { PageFaults } from '../../core/faults/page-faults.ts';
import { preventing, receiptRows, reviewRows, useLatest, type Wording } from '../../single-page/browser/portal.ts';
import { useAmountFaults } from '../../single-page/browser/use-amount-faults.ts';
import { useOrder, type OrderProgress } from '../../single-page/browser/use-order.ts';
import { Action, api, Details, Field, goTo, masked, Panel, Problem } from './controls.tsx';
import { Alert, Button, Dialog, DialogActions, DialogContent, DialogTitle, Stack } from './mui.ts';

const WORDING: Wording = {
  from: 'Debit Account',
  to: 'Payee',
  mode: 'Payment Mode',
  remark: 'Remarks',
  fee: 'Convenience Fee',
  reference: 'Transaction Reference No.',
  mask: masked,
};

interface StepProps {
  title: string;
  open: boolean;
  submit: string;
  onSubmit: () => void;
  progress: OrderProgress;
  children: ReactNode;
}

function Step({ title, open, submit, onSubmit, progress, children }: StepProps): ReactNode {
  return (
    <Dialog open={open} fullWidth>
      <form onSubmit={preventing(onSubmit)}>
        <DialogTitle>{title}</DialogTitle>
        <DialogContent dividers>
          <Stack spacing={2}>
            {children}
            <Problem message={progress.error} />
          </Stack>
        </DialogContent>
        <DialogActions>
          <Button onClick={progress.edit}>Cancel</Button>
          <Button type="submit" variant="contained" disabled={progress.busy || !open}>
            {submit}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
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
  const answer = (): void => progress.answerOtp(challenge, code);
  return (
    <Step title="Verify with OTP" open={'otp' in progress.stage} submit="Submit" onSubmit={answer} progress={progress}>
      <aside className="sms" aria-label="Text message">
        {message}
      </aside>
      <Field label="OTP" type="password" value={code} onChange={setCode} />
      <Action onClick={() => progress.resendOtp(challenge)}>Resend OTP</Action>
    </Step>
  );
}

function ReceiptStep({ receipt }: { receipt: Receipt }): ReactNode {
  const subject = 'amountMinor' in receipt.summary ? 'transaction' : 'request';
  return (
    <Panel narrow>
      <Alert role="status" severity={receipt.pending ? 'warning' : 'success'}>
        Your {subject} is {receipt.pending ? 'pending' : 'successful'}.
      </Alert>
      <Details rows={receiptRows(receipt, WORDING)} />
      <Action onClick={() => goTo('Dashboard')}>Back to Dashboard</Action>
    </Panel>
  );
}

function NoticeStep({ notice: { title, text, alert, rows = [], continueAt } }: { notice: Notice }): ReactNode {
  return (
    <Panel narrow title={title}>
      {alert ? <Problem message={text} /> : <div>{text}</div>}
      <Details rows={rows} />
      {continueAt && (
        <form method="post" action={continueAt}>
          <Button type="submit" variant="contained">
            Continue
          </Button>
        </form>
      )}
    </Panel>
  );
}

export function OrderFlow({
  order,
  faults,
  children,
}: {
  order: Order;
  faults: PageFaults;
  children: ReactNode;
}): ReactNode {
  const progress = useOrder(api, faults);
  const { stage, busy, error } = progress;
  const commit = (): void => progress.confirm(order);
  const validating = useAmountFaults(api, faults, 'amount' in order ? (order.amount ?? '') : '', commit);
  const prompt = useLatest('otp' in stage ? stage.otp : undefined);
  const review = useLatest('review' in stage ? stage.review : undefined);

  if ('receipt' in stage) return <ReceiptStep receipt={stage.receipt} />;
  if ('notice' in stage) return <NoticeStep notice={stage.notice} />;
  return (
    <>
      <form onSubmit={preventing(faults.skipReview ? commit : () => progress.review(order))}>
        <Panel narrow>
          {children}
          {'editing' in stage && <Problem message={error} />}
          <Button type="submit" variant="contained" sx={{ alignSelf: 'start', px: 4 }} disabled={busy || validating}>
            Proceed
          </Button>
        </Panel>
      </form>
      {review && (
        <Step
          title="Confirm Details"
          open={'review' in stage}
          submit="Confirm"
          onSubmit={() => progress.confirm(review.order, review.token)}
          progress={progress}
        >
          <Details rows={reviewRows(review.summary, WORDING)} />
        </Step>
      )}
      {prompt && <OtpStep key={prompt.challenge} prompt={prompt} progress={progress} />}
    </>
  );
}
