import { kindNamed, kindsOf } from '../../../../shared/banks/billers.ts';
import { dateOf, daysBetween, partsOf } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { formatMoney, money, type Money } from '../../../../shared/money.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import { afterName, leadingName, mentions } from '../../../../shared/text/names.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { reach } from '../../../bank/find/navigation.ts';
import { PAGE_NAMES } from '../../../bank/find/titles.ts';
import type { PageState } from '../../../bank/page/page-state.ts';
import { onceDrawn } from '../../../bank/read/accounts.ts';
import { readBills, type BillDue } from '../../../bank/read/listings.ts';
import { AS_TAUGHT } from '../../../bank/read/taught/taught.ts';
import type { HistoryRow } from '../../../payment/attempt.ts';
import { COVERS_DAYS, markOn, type BillMark } from '../../memory/bill-marks.ts';
import type { TaskContext } from '../../runner/context.ts';
import { noteBills } from '../../memory/listed-bills.ts';
import { dayText } from '../../wording.ts';

const WEEK_DAYS = 7;
/** A payment made longer than this before a bill's due date was for the one before it. */
const ISSUED_DAYS = 21;
const NO_BILL = 'None';

export interface ListedBill {
  bill: BillDue;
  /** Why it is not paid now, if it is not. */
  leftOut: string | undefined;
}

/** The first such day from today on. A date with its month is the nearest one, so one just past is not next year's. */
export function lastDueDay({ day, month }: NonNullable<Request['dueByDay']>, today: string): string {
  const [year, thisMonth] = partsOf(today);
  const dayIn = (months: number): string => [dateOf(year, months, day), dateOf(year, months + 1, 0)].sort()[0] ?? today;
  if (month === undefined) return dayIn(thisMonth) >= today ? dayIn(thisMonth) : dayIn(thisMonth + 1);
  const distance = (date: string): number => Math.abs(daysBetween(today, date));
  return [month - 12, month, month + 12].map(dayIn).reduce((a, b) => (distance(b) < distance(a) ? b : a));
}

/** An overdue bill is due by any day, and so is one with no date. */
export function isDueBy({ due }: BillDue, { dueBy, dueByDay }: Request, today: string): boolean {
  if (due !== undefined && dueByDay) return due <= lastDueDay(dueByDay, today);
  if (due === undefined || dueBy === undefined || dueBy === 'any') return true;
  if (dueBy === 'month') return due.slice(0, 7) <= today.slice(0, 7);
  return daysBetween(today, due) <= (dueBy === 'week' ? WEEK_DAYS : 0);
}

/** Soonest first. */
export async function visitBills(context: TaskContext): Promise<BillDue[]> {
  const { page } = context;
  const recognise = (state: PageState): BillDue[] | undefined => readBills(state, page.knowledge.currency(state));
  const shown = (await page.taught.bills?.follow()) && (await onceDrawn(page, recognise));
  if (page.taught.bills) page.closePopUps();
  const { found, method } = shown
    ? { found: shown, method: AS_TAUGHT }
    : await reach(page, { meaning: 'bills', recognise });
  context.did(`Read ${PAGE_NAMES.bills}`, method);
  noteBills(context.parts.store, context.parts.bank.site(), found);
  return found.filter((bill) => bill.amount.minor > 0).toSorted((a, b) => (a.due ?? '9').localeCompare(b.due ?? '9'));
}

export function sortOut(bills: BillDue[], rows: HistoryRow[], marks: BillMark[], today: string): ListedBill[] {
  const unclaimed = rows.filter(
    ({ direction, status, date }) =>
      direction !== 'credit' && status !== 'reversed' && date !== undefined && daysBetween(date, today) <= COVERS_DAYS,
  );
  return bills.map((bill) => {
    const mark = markOn(bill.biller, marks)?.mark;
    if (bill.autopay || mark === 'autopay') return { bill, leftOut: t`On autopay` };
    if (bill.paid) return { bill, leftOut: t`Marked as paid by the bank` };
    if (mark === 'paid') return { bill, leftOut: t`You paid it elsewhere` };
    const at = unclaimed.findIndex(
      ({ amount, description, date = today }) =>
        amount.minor === bill.amount.minor &&
        mentions(description, leadingName(bill.biller)) &&
        daysBetween(date, bill.due ?? today) <= ISSUED_DAYS,
    );
    const [row] = at < 0 ? [] : unclaimed.splice(at, 1);
    return { bill, leftOut: row && t`Paid on ${dayText(row.date)}` };
  });
}

export function isNamed({ biller }: BillDue, said: string): boolean {
  // Airtel sends several kinds of bill, and the nickname "Postpaid" says which this is.
  const [kind, nicknamed] = [kindNamed(said), kindNamed(afterName(biller))];
  if (kind && nicknamed && kindsOf(leadingName(biller)).length > 1) return kind === nicknamed;
  return matchChoice(said, [{ label: biller }]).kind === 'one';
}

/**
 * Leaves out the bills that the request rules out. A name covers every bill that it could mean. To keep a sum in the
 * account, the bills due last are dropped.
 */
export function withinLimits(listed: ListedBill[], request: Request, balance?: Money): ListedBill[] {
  const { except = [], only, underMinor, keepMinor } = request;
  let spare = keepMinor === undefined || !balance ? Infinity : balance.minor - keepMinor;
  return listed.map(({ bill, leftOut }) => {
    const sum = (minor: number): string => formatMoney(money(minor, bill.amount.currency));
    if (except.some((said) => isNamed(bill, said)) || only?.every((said) => !isNamed(bill, said)))
      return { bill, leftOut: t`As you asked` };
    if (leftOut !== undefined) return { bill, leftOut };
    if (underMinor !== undefined && bill.amount.minor >= underMinor)
      return { bill, leftOut: t`Not under ${sum(underMinor)}` };
    if (bill.amount.minor > spare) return { bill, leftOut: t`To keep ${sum(keepMinor ?? 0)} in the account` };
    spare -= bill.amount.minor;
    return { bill, leftOut };
  });
}

/** Asks about each "except" that matches no bill, since it may be another name for one that would otherwise be paid. */
export async function settleExceptions(context: TaskContext, listed: ListedBill[]): Promise<void> {
  for (const said of context.request.except ?? []) {
    const toPay = withinLimits(listed, context.request).filter(({ leftOut }) => leftOut === undefined);
    if (toPay.length === 0 || listed.some(({ bill }) => isNamed(bill, said))) continue;
    const answer = await context.askForForm(`Leave out for ${said}`, {
      text: t`You asked me to leave out “${said}”, and no bill that is due has that name. Is it one of these?`,
      choices: [
        ...toPay.map(({ bill }) => ({ label: bill.biller, detail: formatMoney(bill.amount) })),
        { label: t`None of these`, value: NO_BILL },
      ],
    });
    const others = context.request.except?.filter((each) => each !== said) ?? [];
    context.record.amend({ except: answer === NO_BILL ? others : [...others, answer] });
  }
}

/** The amount is read again from the bill's own form, and the dialog shows that. */
export function requestFor(biller: string, source?: string): Request {
  const payee = leadingName(biller);
  const rest = afterName(biller);
  const connection = rest.split(' · ').find((part) => /\d{4}/.test(part)) ?? rest;
  const common = { payee, amount: { kind: 'due' }, ...(source && { source }) } as const;
  return /\bcard\b/i.test(payee)
    ? { type: 'CARD_PAY', ...common }
    : { type: 'BILL_PAY', ...common, ...(connection && { connection }) };
}
