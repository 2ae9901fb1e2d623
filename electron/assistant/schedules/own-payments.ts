// What FinPilot has paid and is going to pay, in the form that the forecast takes.
import { addDays } from '../../../shared/dates.ts';
import type { Schedule } from '../../../shared/tasks/schedules.ts';
import type { OwnPayment, OwnPayments } from '../../books/budget/forecast/schedules.ts';
import type { Store } from '../../store/store.ts';
import { hasAmountDue } from '../reading/values/requests.ts';
import { isTo } from '../questions/paid.ts';
import { ownPayments } from '../records/payments.ts';
import { concerns } from './bill-status.ts';
import { firstFrom, momentOf } from './dates.ts';
import { nextDate } from './course.ts';
import type { Schedules } from './schedules.ts';
import { titleOf } from './wording.ts';

/** A plan's month pays what is left over, and "all bills" pays only bills that are expected anyway. */
function isPayment({ request: { type, dueBy } }: Schedule): boolean {
  return ['BILL_PAY', 'CARD_PAY', 'TRANSFER', 'GOLD_BUY'].includes(type) && dueBy === undefined;
}

/** The one that is waiting for the user, and those to come. */
function datesOf(schedule: Schedule, to: string): string[] {
  const { open, timing, spent } = schedule;
  const dates = open ? [open.date] : [];
  for (
    let date = nextDate(schedule, momentOf());
    date !== undefined && date <= to;
    date = firstFrom(timing, addDays(date, 1))
  )
    if (!spent.includes(date)) dates.push(date);
  return dates;
}

export function ownPaymentsIn(store: Store, schedules: Pick<Schedules, 'active' | 'siteOf'>): OwnPayments {
  return (mode, from, to) => {
    const made = ownPayments(store, mode, from).toArray();
    const paid = made.map(({ payee, amount, date, isCardBill, taskId }): OwnPayment => {
      const request = store.tasks.get(taskId ?? '')?.request;
      return {
        state: 'paid',
        name: payee,
        date,
        amountMinor: amount.minor,
        currency: amount.currency,
        isBill: request !== undefined && hasAmountDue(request),
        isPart: false,
        from: request?.source === undefined ? [] : [request.source],
        isTo: (party) => (isCardBill ? party.isCardBill : isTo(payee, party)),
      };
    });
    const coming = schedules.active
      .filter((schedule) => schedule.mode === mode && isPayment(schedule))
      .flatMap((schedule) => {
        const { request, part, open } = schedule;
        const exact = request.amount?.kind === 'exact' ? request.amount : undefined;
        const isMade = made.some(({ taskId }) => taskId !== undefined && taskId === open?.taskId);
        return datesOf(schedule, to)
          .filter((date) => !(isMade && date === open?.date))
          .map((date): OwnPayment => ({
            state: 'scheduled',
            name: request.payee ?? titleOf({ ...request, amount: undefined }),
            date,
            amountMinor: exact?.minor,
            currency: exact?.currency,
            isBill: hasAmountDue(request),
            isPart: part === true,
            from: [request.source, schedules.siteOf(schedule)?.name].filter((name) => name !== undefined),
            isTo: (party) => concerns(request, party),
          }));
      });
    return [...paid, ...coming];
  };
}
