// FinPilot's own record of what it has paid, or tried to.
import { localDate } from '../../../shared/dates.ts';
import { money, type Money } from '../../../shared/money.ts';
import { PAYMENT_TYPES, type Sought } from '../../../shared/tasks/requests.ts';
import type { Mode } from '../../../shared/banks/sites.ts';
import type { Task, TaskState } from '../../../shared/tasks/tasks.ts';
import { attemptSchema, type Attempt } from '../../payment/attempt.ts';
import { payable } from '../../payment/figures.ts';
import type { Store } from '../../store/store.ts';
import { workflowFor } from '../catalogue.ts';
import { hasReference, namesParty } from './matching.ts';

/** Of History's pages, newest first. */
const MAX_PAGES = 10;
const MAX_TROUBLED = 10;

export interface PaymentTask {
  task: Task;
  /** Absent if nothing was ever pressed. */
  attempt: Attempt | undefined;
  date: string;
  payee: string;
  amount: Money | undefined;
  reference: string | undefined;
}

function paymentOf(store: Store, task: Task): PaymentTask {
  const { receipt, request, createdAt, id } = task;
  const attempt = attemptSchema.safeParse(store.attempts.get(id)?.body).data;
  const asked = request.amount?.kind === 'exact' ? money(request.amount.minor, request.amount.currency) : undefined;
  return {
    task,
    attempt,
    date: localDate(new Date(attempt?.pressedAt ?? receipt?.at ?? createdAt)),
    payee: receipt?.payee ?? (attempt?.counterparty || request.payee) ?? '',
    amount: receipt?.amount ?? (attempt && payable(attempt.figures)) ?? asked,
    reference: receipt?.reference ?? attempt?.reference,
  };
}

/** Newest first. An errand counts only if it had an amount. */
function* ownPayments(store: Store, mode: Mode, states: TaskState[] | undefined): Generator<PaymentTask> {
  let cursor: string | undefined;
  for (let page = 0; page < MAX_PAGES; page++) {
    const { tasks, next } = store.tasks.search(mode, { states, types: PAYMENT_TYPES, cursor });
    for (const task of tasks) {
      const payment = workflowFor(task.request).change && paymentOf(store, task);
      if (payment && (task.request.type !== 'ERRAND' || payment.amount)) yield payment;
    }
    if (next === undefined) return;
    cursor = next;
  }
}

function fits({ task, attempt, date, payee, amount, reference }: PaymentTask, sought: Sought): boolean {
  if (sought.reference !== undefined) return hasReference(reference ?? '', sought.reference);
  const { party, minor, period } = sought;
  const { type, amount: asked } = task.request;
  const sums = [amount?.minor, attempt?.figures.amount?.minor, asked?.kind === 'exact' ? asked.minor : undefined];
  // One message may have paid several people, so its words do not say whose payment this is.
  const names = [
    payee,
    task.request.payee ?? '',
    task.request.note ?? '',
    task.title,
    type === 'CARD_PAY' ? 'credit card' : '',
  ];
  return (
    (party === undefined || names.some((name) => namesParty(name, party))) &&
    (minor === undefined || sums.includes(minor)) &&
    (period === undefined || (date >= period.from && date <= period.to))
  );
}

/** Those that the question could mean, newest first. */
export function paymentsMeant(
  store: Store,
  mode: Mode,
  sought: Sought,
  states?: TaskState[],
): IteratorObject<PaymentTask> {
  return ownPayments(store, mode, states).filter((payment) => fits(payment, sought));
}

/** What is unconfirmed, however old, and what failed in those days. An outside caller is told only of its own. */
export function ownTrouble(store: Store, { mode, outside }: Task, from: string, to: string): PaymentTask[] {
  return ownPayments(store, mode, ['UNCONFIRMED', 'FAILED'])
    .filter(({ task }) => !outside || (task.outside?.via === outside.via && task.outside.id === outside.id))
    .filter(({ task, date }) => task.state === 'UNCONFIRMED' || (date >= from && date <= to))
    .toArray()
    .sort((a, b) => Number(b.task.state === 'UNCONFIRMED') - Number(a.task.state === 'UNCONFIRMED'))
    .slice(0, MAX_TROUBLED);
}
