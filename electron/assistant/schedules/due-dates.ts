// How a schedule that follows a bill's due date keeps up with the bank.
import { addDays, daysBetween, localDate } from '../../../shared/dates.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Schedule, Terms } from '../../../shared/tasks/schedules.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { Store } from '../../store/store.ts';
import { listedBills } from '../../tasks/memory/listed-bills.ts';
import { learnedProfile } from '../../tasks/memory/site-memory.ts';
import type { SplitPayment } from '../reading/schedules/split.ts';
import { billsFor, dueDateOf, type BillRecords } from './bill-status.ts';
import { heldToday, startFor } from './course.ts';
import { endOf, firstFrom, isEstimate, momentOf, type WallTime } from './dates.ts';
import { needsBill } from './parts.ts';

/** A bill's date may be this far from where the last one puts it. The bank is asked from then, and until then. */
const DRIFT_DAYS = 10;
const LOOKS_EVERY_DAYS = 3;
/** A bill that the bank has not listed in this time is not looked for any more. */
const SEARCH_DAYS = 45;

export function billsRequest({ type, payee }: Request): Request {
  return { type: 'BILLS_DUE', payee: payee ?? (type === 'CARD_PAY' ? 'credit card' : undefined) };
}

function billsReadOn(store: Store, site: Site): string {
  const readAt = listedBills(store, site)?.readAt;
  return readAt === undefined ? '' : localDate(new Date(readAt));
}

/** Not at a bank where no list was found, nor twice in a day. */
export function isWorthReading(store: Store, site: Site, today: string): boolean {
  return learnedProfile(store, site).routes.bills !== null && billsReadOn(store, site) !== today;
}

/** One that repeats can start from a bill that is paid or overdue, and expect the next. */
export async function firstDueDate(
  records: BillRecords,
  site: Site,
  terms: Terms,
  today: string,
): Promise<string | undefined> {
  const { request, timing } = terms;
  const due = await dueDateOf(records, site, request, today);
  if (due !== undefined || timing.kind !== 'before-due' || timing.count === undefined) return due;
  return (await billsFor(records, site, request)).findLast((bill) => bill.due !== null)?.due ?? undefined;
}

export async function lacksBill(
  records: BillRecords,
  site: Site,
  { request, timing }: Terms,
  split?: SplitPayment,
): Promise<boolean> {
  const today = momentOf().date;
  if (!isWorthReading(records.store, site, today)) return false;
  if (split && needsBill(request, split)) return true;
  return timing.kind === 'before-due' && (await dueDateOf(records, site, request, today)) === undefined;
}

/** Whether its next date is near, and is still only an estimate. */
export function wantsLook(store: Store, site: Site, schedule: Schedule, today: string): boolean {
  const { timing, notBefore, open, lookedOn = '' } = schedule;
  if (timing.kind !== 'before-due' || timing.count === undefined || open?.stage === 'task') return false;
  if (!isWorthReading(store, site, today)) return false;
  const [, last = ''] = [lookedOn, billsReadOn(store, site)].sort();
  const isStale = last === '' || daysBetween(last, today) >= LOOKS_EVERY_DAYS;
  if (timing.due === undefined)
    return isStale && daysBetween(notBefore, today) <= SEARCH_DAYS && today <= (endOf(timing) ?? today);
  const near = firstFrom(timing, addDays(today, -DRIFT_DAYS));
  if (near === undefined || !isEstimate(timing, near) || daysBetween(today, near) > DRIFT_DAYS) return false;
  return isStale || (today >= near && last < near);
}

/** The bank's date takes the place of the estimate. What the user did about that one holds for it too. */
export function withDueDate(schedule: Schedule, due: string, now: WallTime): Schedule {
  const { timing: old, spent, open } = schedule;
  if (old.kind !== 'before-due' || old.due === due || open?.stage === 'task') return schedule;
  const timing = { ...old, due };
  if (old.due === undefined) return heldToday({ ...schedule, timing, notBefore: startFor(timing, now) }, now);
  const date = addDays(due, -timing.days);
  const estimate = spent.findLast((each) => isEstimate(old, each) && Math.abs(daysBetween(each, date)) <= DRIFT_DAYS);
  if (estimate === undefined) return { ...schedule, timing };
  const others = spent.filter((each) => each !== estimate);
  return open?.date === estimate
    ? { ...schedule, timing, spent: others, open: undefined }
    : { ...schedule, timing, spent: [...others, date] };
}
