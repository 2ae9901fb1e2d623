import { useState } from 'react';
import { decimalRupees, parseRupees } from '../../core/amounts.ts';
import type { Review } from '../../core/bank.ts';
import type { Order } from '../../core/orders/orders.ts';
import type { PageFaults } from '../../core/faults/page-faults.ts';
import type { CommitReply } from '../contract.ts';
import { messageOf, RequestFailure, type Client } from './client.ts';

type Stage = { editing: true } | { review: Review } | CommitReply;

export interface OrderProgress {
  stage: Stage;
  busy: boolean;
  error: string | undefined;
  edit: () => void;
  review: (order: Order) => void;
  confirm: (order: Order, token?: string) => void;
  answerOtp: (challenge: string, otp: string) => void;
  resendOtp: (challenge: string) => void;
}

function confirmationBody(order: Order, token: string | undefined, faults: PageFaults): object {
  if (faults.tokenOnly && token !== undefined) return { token };
  if (!faults.alterAmount || !('account' in order) || order.kind === 'CHEQUE_BOOK') return order;
  const shownMinor = parseRupees(order.amount ?? '');
  if (shownMinor === undefined) return order;
  return { ...order, grams: undefined, amount: decimalRupees(faults.alterAmount.amountMinor ?? shownMinor * 10) };
}

/** Takes an order from its form, through review and OTP, to a receipt. */
export function useOrder(client: Client, faults: PageFaults): OrderProgress {
  const [stage, setStage] = useState<Stage>({ editing: true });
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  const advance = (next: Promise<Stage>): void => {
    setBusy(true);
    setError(undefined);
    next.then(
      (reached) => {
        setStage(reached);
        setBusy(false);
        scrollTo(0, 0);
      },
      (failure: unknown) => {
        const declined = failure instanceof RequestFailure && failure.status === 422 && !failure.otpStillOpen;
        if (declined && 'otp' in stage) setStage({ editing: true });
        setError(messageOf(failure));
        setBusy(false);
      },
    );
  };

  const commit = async (path: string, body: object): Promise<CommitReply> => {
    if (faults.tokenFrom) await (await fetch(faults.tokenFrom, { method: 'POST', body: 'for=payment' })).text();
    return client.postCommit(path, body, faults.retryAfterMs);
  };

  return {
    stage,
    busy,
    error,
    edit: () => {
      setError(undefined);
      setStage({ editing: true });
    },
    review: (order) => {
      advance(client.post<Review>('review', order).then((review) => ({ review })));
    },
    confirm: (order, token) => {
      advance(commit('confirm', confirmationBody(order, token, faults)));
    },
    answerOtp: (challenge, otp) => {
      advance(commit('otp', { challenge, otp }));
    },
    resendOtp: (challenge) => {
      advance(client.post<CommitReply>('otp/resend', { challenge }));
    },
  };
}
