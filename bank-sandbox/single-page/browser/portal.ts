// What the pages of `tiles` and `rail` have in common, whichever library draws them.
import { useState, type SyntheticEvent } from 'react';
import { rupees } from '../../core/amounts.ts';
import { namedDate } from '../../core/calendar.ts';
import type { Order, Receipt, Summary } from '../../core/orders/orders.ts';
import type { Bill } from '../../core/history/passbook.ts';
import type { Row } from '../../pages/markup.ts';
import { messageOf, type Client } from './client.ts';
import { navigate } from './navigation.ts';

/** A front end's own labels on a review or a receipt. */
export interface Wording {
  from: string;
  to: string;
  mode: string;
  remark: string;
  fee: string;
  reference: string;
  mask: (accountNumber: string) => string;
}

const CONTACT_LABELS = { phone: 'Mobile Number', email: 'Email ID', address: 'Address' };

export function reviewRows(summary: Summary, words: Wording): Row[] {
  if (summary.kind === 'CHEQUE_BOOK') return [];
  if (summary.kind === 'PAYEE_ADD') {
    const { name, accountNumber, ifsc } = summary.payee;
    return [
      ['Payee Name', name],
      ['Account Number', accountNumber],
      ['IFSC', ifsc],
    ];
  }
  if (summary.kind === 'PROFILE_UPDATE') {
    return summary.changed.flatMap((field): Row[] => [
      [`Current ${CONTACT_LABELS[field]}`, summary.before[field]],
      [`New ${CONTACT_LABELS[field]}`, summary.after[field]],
    ]);
  }
  const { kind, payee, account, amountMinor, feeMinor, bill, transfer } = summary;
  const rows: [string, string | undefined][] = [
    transfer ? [words.to, `${payee}, ${words.mask(transfer.accountNumber)}`] : ['Biller', payee],
    [kind === 'CARD_PAY' ? 'Card Number' : 'Consumer Number', bill?.consumerNumber],
    [words.from, `${account.name}, ${words.mask(account.number)}`],
    ['Amount', rupees(amountMinor)],
    [words.fee, feeMinor > 0 ? rupees(feeMinor) : undefined],
    ['Total Amount', feeMinor > 0 ? rupees(amountMinor + feeMinor) : undefined],
    [words.mode, transfer?.mode],
    [words.remark, transfer?.remark],
  ];
  return rows.filter((row): row is Row => Boolean(row[1]));
}

export function receiptRows({ ref, date, summary }: Receipt, words: Wording): Row[] {
  return ref === null ? [] : [[words.reference, ref], ['Date', namedDate(date)], ...reviewRows(summary, words)];
}

export function billOrder(bill: Bill | undefined, account: string, amount: string): Order {
  const { kind = 'BILL_PAY', biller = '', consumerNumber = '' } = bill ?? {};
  return { kind, biller, consumerNumber, account, amount };
}

export const BLANK_PAYEE = { payee: '', accountNumber: '', confirmAccountNumber: '', ifsc: '' };

export interface Bound {
  value: string;
  onChange: (value: string) => void;
}

/** A form's values, and for each name the props of its control. */
export function useFields<Name extends string>(
  initial: Record<Name, string>,
): [values: Record<Name, string>, bind: (name: Name) => Bound] {
  const [values, setValues] = useState(initial);
  const bind = (name: Name): Bound => ({
    value: values[name],
    onChange: (value) => setValues((earlier) => ({ ...earlier, [name]: value })),
  });
  return [values, bind];
}

/** The last value that was not undefined, so that a box keeps its contents while it fades out. */
export function useLatest<Value>(value: Value | undefined): Value | undefined {
  const [latest, setLatest] = useState(value);
  if (value !== undefined && value !== latest) setLatest(value);
  return value ?? latest;
}

export function preventing(act?: () => void): (event: SyntheticEvent) => void {
  return (event) => {
    event.preventDefault();
    act?.();
  };
}

interface SignInForm {
  bind: (name: 'username' | 'password') => Bound;
  error: string | undefined;
  onSubmit: (event: SyntheticEvent) => void;
}

export function useSignIn(client: Client, home: string, onSignedIn?: () => void): SignInForm {
  const [credentials, bind] = useFields({ username: '', password: '' });
  const [error, setError] = useState<string>();
  const onSubmit = preventing(() => {
    client.post('sign-in', credentials).then(
      () => {
        onSignedIn?.();
        navigate(home);
      },
      (failure: unknown) => setError(messageOf(failure)),
    );
  });
  return { bind, error, onSubmit };
}
