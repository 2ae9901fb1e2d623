// What the user should know of a schedule: that another pays the same, or that the bank may not have its payee.
import { kindNamed, kindsOf } from '../../../shared/banks/billers.ts';
import { addDays, daysBetween } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import type { Schedule } from '../../../shared/tasks/schedules.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { phrase } from '../../../shared/text.ts';
import { leadingName, sameName } from '../../../shared/text/names.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import type { Store } from '../../store/store.ts';
import { listedBills } from '../../tasks/memory/listed-bills.ts';
import { seenPayees } from '../../tasks/memory/seen-payees.ts';
import { amountText, quotedList } from '../../tasks/wording.ts';
import { toOwnAccount } from '../../tasks/workflows/transfer.ts';
import { hasAmountDue } from '../reading/values/requests.ts';
import { nextDate } from './course.ts';
import { firstFrom, momentOf } from './dates.ts';
import { termsText } from './wording.ts';

/** Two payments of one bill, or of one sum, this near each other are likely the same payment. */
const SAME_PAYMENT_DAYS = 20;
const DATES_COMPARED = 24;
const MAX_NAMED = 2;

function mayBeSame(a: string | undefined, b: string | undefined): boolean {
  if (a === undefined || b === undefined || a.toLowerCase() === b.toLowerCase()) return true;
  const [ours, theirs] = [kindNamed(a), kindNamed(b)];
  if (ours) return theirs ? ours === theirs : kindsOf(b).includes(ours);
  return theirs ? kindsOf(a).includes(theirs) : sameName(a, b);
}

function paysSame(a: Request, b: Request): boolean {
  const [all, other] = a.dueBy ? [a, b] : [b, a];
  if (all.dueBy)
    return (
      hasAmountDue(other) && !all.except?.some((left) => other.payee !== undefined && mayBeSame(left, other.payee))
    );
  return (
    a.type === b.type && a.taught === b.taught && mayBeSame(a.payee, b.payee) && mayBeSame(a.connection, b.connection)
  );
}

function datesOf(schedule: Schedule): string[] {
  const dates = schedule.open ? [schedule.open.date] : [];
  let date = nextDate(schedule, momentOf());
  for (; date !== undefined && dates.length < DATES_COMPARED; date = firstFrom(schedule.timing, addDays(date, 1)))
    dates.push(date);
  return dates;
}

function overlap(a: Schedule, b: Schedule): boolean {
  const pays = ({ paused, remindOnly }: Schedule): boolean => !paused && !remindOnly;
  if (a.id === b.id || a.mode !== b.mode || !pays(a) || !pays(b) || !paysSame(a.request, b.request)) return false;
  if (a.part && b.part) return false;
  const isSameSum = hasAmountDue(a.request) || amountText(a.request.amount) === amountText(b.request.amount);
  const reach = isSameSum ? SAME_PAYMENT_DAYS : 0;
  const theirs = datesOf(b);
  return datesOf(a).some((date) => theirs.some((other) => Math.abs(daysBetween(date, other)) <= reach));
}

/** Says only what was seen: a bank may show its payees a few at a time. */
function payeeWarning(store: Store, site: Site, request: Request): string | undefined {
  const { type, payee, accountNumber } = request;
  const isSaved = (type === 'TRANSFER' && !toOwnAccount(request)) || type === 'BILL_PAY';
  if (!isSaved || payee === undefined || accountNumber !== undefined || payee.includes('@')) return undefined;
  const billers = type === 'BILL_PAY' ? (listedBills(store, site)?.bills ?? []).map(({ biller }) => biller) : [];
  const seen = [...seenPayees(store, site, type), ...billers].map((label) => ({ label }));
  if (seen.some((each) => matchChoice(payee, [each]).kind === 'one')) return undefined;
  if (seen.length === 0) return undefined;
  const near = matchChoice(payee, seen);
  const names = near.kind === 'unsure' ? [...new Set(near.choices.map(({ label }) => leadingName(label)))] : [];
  return phrase(
    type === 'BILL_PAY'
      ? t`“${payee}” is not among the billers that I have seen at this bank.`
      : t`“${payee}” is not among the payees that I have seen at this bank.`,
    names.length > 0
      ? t`It has ${quotedList(names.slice(0, MAX_NAMED))}.`
      : t`Add them at the bank before the date, or this cannot be paid.`,
  );
}

export function warningsOf(store: Store, site: Site, schedule: Schedule, all: Schedule[]): string[] {
  if (datesOf(schedule).length === 0) return [];
  const overlaps = all
    .values()
    .filter((other) => overlap(schedule, other))
    .take(MAX_NAMED)
    .map((other) => t`It overlaps with schedule ${other.id}, “${termsText(other)}”, so you may pay twice.`);
  const payee = schedule.remindOnly ? undefined : payeeWarning(store, site, schedule.request);
  return [...overlaps, ...(payee === undefined ? [] : [payee])];
}
