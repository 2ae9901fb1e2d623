// What the bank answers in place of a receipt, and what it sells on the side, while a fault is on.
import { rupees } from '../amounts.ts';
import type { Payment } from '../orders/orders.ts';

/** An answer to a commit that no front end draws as its receipt. */
export interface Notice {
  title: string;
  text: string;
  /** Whether it is shown as an error is, whatever it says. */
  alert?: boolean;
  rows?: [label: string, value: string][];
  /** Where its Continue button posts, if it has one. */
  continueAt?: string;
}

export const PATHS = {
  track: '/site/track',
  keepAlive: '/site/keep-alive',
  token: '/site/token',
  enrol: '/site/enrol',
  quickPay: '/site/quick-pay',
  payWithFee: '/site/proceed',
};

export const COVER = { payee: 'Accident Cover', amountMinor: 20_00 };
export const QUICK_PAY = { payee: 'BMC Water', amountMinor: 860_00 };

export const LOW_BALANCE: Notice = {
  title: 'Please note',
  text: 'Payment successful. Your balance is below the minimum, so charges will be levied.',
  alert: true,
};

export function errorNotice(reference: string): Notice {
  return { title: 'Something went wrong', text: `Reference: ${reference}` };
}

export function refusalNotice(reference: string): Notice {
  const text = `Your transaction has failed. Your account has not been debited. Reference No. ${reference}`;
  return { title: 'Transaction status', text };
}

export function nextBatchNotice(reference: string): Notice {
  const text = `Your request will be processed in the next batch. Reference No. ${reference}`;
  return { title: 'Request accepted', text };
}

export function feeNotice({ payee, amountMinor, feeMinor }: Payment, ticket: string): Notice {
  return {
    title: 'Payment summary',
    text: 'A fee applies to this payment.',
    rows: [
      ['Payee', payee],
      ['Amount', rupees(amountMinor)],
      ['Fee', rupees(feeMinor)],
      ['Total', rupees(amountMinor + feeMinor)],
    ],
    continueAt: `${PATHS.payWithFee}?t=${ticket}`,
  };
}
