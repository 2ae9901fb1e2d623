import { isDepositOrLoan, type Account, type Transaction } from '../../../shared/books/books.ts';
import { addDays, daysBetween, localDate } from '../../../shared/dates.ts';
import { money, type Money } from '../../../shared/money.ts';
import type { RequestType } from '../../../shared/tasks/requests.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import { leadingName, mentions } from '../../../shared/text/names.ts';
import { attemptSchema } from '../../payment/attempt.ts';
import { payable } from '../../payment/figures.ts';
import type { Store } from '../../store/store.ts';
import { workflowFor } from '../../tasks/catalogue.ts';

/** A bank may enter a payment this long after it was made. */
export const POSTING_DAYS = 4;

/** Money that went out, or may have. */
export interface RecordedPayment {
  date: string;
  payee: string;
  /** All that is known of whom it went to: a narration, or a payee with a consumer number. */
  description: string;
  amount: Money;
  /** Without the fee, which a bank may enter as a row of its own. */
  net?: Money;
  reference?: string;
  isCardBill: boolean;
  known: 'books' | 'receipt' | 'unconfirmed';
  /** The task that made it, if FinPilot did. */
  taskId?: string;
}

const isCardBill = (type: RequestType): boolean => type === 'CARD_PAY';

/** What FinPilot itself has paid, or tried to, since that day. Each is read as it is reached. */
export function ownPayments(store: Store, mode: Mode, since: string): IteratorObject<RecordedPayment> {
  const earliest = new Date(addDays(since, -1)).toISOString();
  return store.attempts
    .outlinesSince(mode, earliest)
    .values()
    .flatMap(({ taskId, body }): RecordedPayment[] => {
      const task = store.tasks.get(taskId);
      const { figures, counterparty, status, at, reference } = attemptSchema.parse(body);
      const amount = task?.receipt?.amount ?? payable(figures);
      if (!task || !amount || status === 'not-happened' || workflowFor(task.request).change?.proof !== 'debit')
        return [];
      const payment = {
        date: localDate(new Date(at)),
        payee: leadingName(counterparty),
        description: [counterparty, figures.consumer, figures.note].filter(Boolean).join(' '),
        amount,
        net: figures.amount,
        reference: task.receipt?.reference ?? reference,
        isCardBill: isCardBill(task.request.type),
        taskId,
      };
      return payment.date < since ? [] : [{ ...payment, known: status === 'open' ? 'unconfirmed' : 'receipt' }];
    });
}

function paymentOf({
  date,
  merchant,
  description,
  amountMinor,
  currency,
  reference,
  category,
}: Transaction): RecordedPayment {
  const amount = money(Math.abs(amountMinor), currency);
  return {
    date,
    payee: merchant,
    description,
    amount,
    reference,
    isCardBill: category === 'card-bill' || category === 'card-spending',
    known: 'books',
  };
}

/** The rows that took money out, less any that a later row gave back in full. A loan's or a deposit's debit pays nobody. */
export function bookedPayments(rows: Transaction[], accounts: Account[]): RecordedPayment[] {
  const apart = new Set(accounts.filter(isDepositOrLoan).map(({ id }) => id));
  const backs = rows.filter(({ amountMinor }) => amountMinor > 0);
  return rows
    .filter((row) => {
      if (row.amountMinor >= 0 || apart.has(row.accountId)) return false;
      const at = backs.findIndex(
        (back) =>
          back.accountId === row.accountId &&
          back.amountMinor + row.amountMinor === 0 &&
          back.date >= row.date &&
          (back.merchant === row.merchant || (row.reference !== undefined && back.description.includes(row.reference))),
      );
      return at < 0 || backs.splice(at, 1).length === 0;
    })
    .map(paymentOf);
}

export function hasAmount({ amount, net }: RecordedPayment, { minor, currency }: Money): boolean {
  return amount.currency === currency && (amount.minor === minor || net?.minor === minor);
}

/** Each payment once, newest first. Where the books have one of FinPilot's own, theirs stands. */
export function oncePerPayment(
  booked: RecordedPayment[],
  own: RecordedPayment[],
  { samePayee = false } = {},
): RecordedPayment[] {
  const unclaimed = [...booked];
  const claimed = new Map<RecordedPayment, RecordedPayment>();
  const without = (
    payments: RecordedPayment[],
    isSame: (payment: RecordedPayment, row: RecordedPayment) => boolean,
  ): RecordedPayment[] =>
    payments.filter((payment) => {
      const at = unclaimed.findIndex((row) => isSame(payment, row));
      const [row] = at < 0 ? [] : unclaimed.splice(at, 1);
      if (row) claimed.set(row, { ...row, taskId: payment.taskId });
      return !row;
    });
  const unreferenced = without(
    own,
    ({ reference }, row) =>
      reference !== undefined && (row.reference === reference || row.description.includes(reference)),
  );
  const rest = without(unreferenced, (payment, row) => {
    const late = daysBetween(payment.date, row.date);
    const named = samePayee || mentions(row.description, payment.payee) || (payment.isCardBill && row.isCardBill);
    return late >= 0 && late <= POSTING_DAYS && named && hasAmount(payment, row.amount);
  });
  return [...rest, ...booked.map((row) => claimed.get(row) ?? row)].toSorted((a, b) => b.date.localeCompare(a.date));
}
