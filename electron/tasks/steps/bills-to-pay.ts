import type { MessageTable } from '../../../shared/conversation.ts';
import { daysBetween, localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { formatMoney, money } from '../../../shared/money.ts';
import type { Request } from '../../../shared/requests.ts';
import { phrase } from '../../../shared/text.ts';
import { afterName, leadingName, mentions } from '../../../shared/text/names.ts';
import { matchChoice } from '../../bank/find/choices.ts';
import { NoSuchPage, reach } from '../../bank/find/navigation.ts';
import { PAGE_NAMES } from '../../bank/find/titles.ts';
import type { PageState } from '../../bank/page/page-state.ts';
import { onceDrawn, startFromAccounts } from '../../bank/read/accounts.ts';
import { visitHistory } from '../../bank/read/history.ts';
import { readBills, type BillDue } from '../../bank/read/listings.ts';
import { AS_TAUGHT } from '../../bank/read/taught.ts';
import type { HistoryRow } from '../../payment/attempt.ts';
import { billMarks, COVERS_DAYS, markOn, type BillMark } from '../bill-marks.ts';
import type { TaskContext } from '../context.ts';
import { noteBills } from '../listed-bills.ts';
import { withoutPlanPayments } from '../plan/extra-rows.ts';
import { dayText, quotedList } from '../wording.ts';

const WEEK_DAYS = 7;
/** A payment made longer than this before a bill's due date was for the one before it. */
const ISSUED_DAYS = 21;
const NO_BILL = 'None';

export interface ListedBill {
  bill: BillDue;
  /** Why it is not paid now, if it is not. */
  leftOut: string | undefined;
}

/** An overdue bill is due by any day, and so is one with no date. */
function isDueBy({ due }: BillDue, dueBy: Request['dueBy'], today: string): boolean {
  if (due === undefined || dueBy === undefined || dueBy === 'any') return true;
  if (dueBy === 'month') return due.slice(0, 7) <= today.slice(0, 7);
  return daysBetween(today, due) <= (dueBy === 'week' ? WEEK_DAYS : 0);
}

/** Soonest first. */
export async function visitBills(context: TaskContext): Promise<BillDue[]> {
  const { page, request } = context;
  const recognise = (state: PageState): BillDue[] | undefined => readBills(state, page.knowledge.currency(state));
  const shown = (await page.taught.bills?.follow()) && (await onceDrawn(page, recognise));
  if (page.taught.bills) page.closePopUps();
  const { found, method } = shown
    ? { found: shown, method: AS_TAUGHT }
    : await reach(page, { meaning: 'bills', recognise });
  context.did(`Read ${PAGE_NAMES.bills}`, method);
  noteBills(context.parts.store, context.parts.bank.site(), found);
  return found
    .filter((bill) => bill.amount.minor > 0 && isDueBy(bill, request.dueBy, localDate(new Date())))
    .toSorted((a, b) => (a.due ?? '9').localeCompare(b.due ?? '9'));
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

function isNamed({ biller }: BillDue, said: string): boolean {
  return matchChoice(said, [{ label: biller }]).kind === 'one';
}

/** Leaves out what the request itself rules out. An exception takes in every bill that it could mean. */
export function withinLimits(listed: ListedBill[], { except = [], underMinor }: Request): ListedBill[] {
  return listed.map(({ bill, leftOut }) => {
    if (except.some((said) => isNamed(bill, said))) return { bill, leftOut: t`As you asked` };
    if (leftOut !== undefined || underMinor === undefined || bill.amount.minor < underMinor) return { bill, leftOut };
    return { bill, leftOut: t`Not under ${formatMoney(money(underMinor, bill.amount.currency))}` };
  });
}

/** An exception that matches no bill may be another name for one that would otherwise be paid. */
async function settleExceptions(context: TaskContext, listed: ListedBill[]): Promise<void> {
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

function tableOf(listed: ListedBill[]): MessageTable {
  return {
    columns: [t`Bill`, t`Due`, t`Amount`].map((title, at) => ({ title, numeric: at === 2 })),
    rows: listed.map(({ bill: { biller, due, amount }, leftOut }) => [
      leftOut ? t`${biller} (left out: ${leftOut})` : biller,
      dayText(due),
      formatMoney(amount),
    ]),
  };
}

function lead(listed: ListedBill[], toPay: BillDue[], ruledOut: BillDue[]): string {
  const [first] = toPay;
  if (listed.length === 0) return t`The bank shows no bills due by then.`;
  if (!first && ruledOut.length > 0) return t`That leaves no bill to pay.`;
  if (!first) return t`Every bill that is due by then is already seen to, so there is nothing to pay.`;
  const total = formatMoney(
    money(
      toPay.reduce((sum, { amount }) => sum + amount.minor, 0),
      first.amount.currency,
    ),
  );
  return toPay.length === 1
    ? t`There is one bill to pay, for ${total}. I will ask for your approval.`
    : t`There are ${toPay.length} bills to pay, ${total} in all. I will ask for your approval for each.`;
}

export async function payAll(context: TaskContext): Promise<void> {
  const { parts, page, record, request } = context;
  const bills = await visitBills(context);
  const history = await visitHistory(page, await startFromAccounts(page), request.source).catch((error: unknown) => {
    // Each payment's own dialog says that the history could not be checked.
    if (!(error instanceof NoSuchPage)) throw error;
  });
  const rows = withoutPlanPayments(history?.entries.map(({ row }) => row) ?? [], parts.store, record.task.mode);
  const due = sortOut(bills, rows, billMarks(parts.store, parts.bank.site()), localDate(new Date()));
  await settleExceptions(context, due);
  const listed = withinLimits(due, context.request);
  const toPay = listed.flatMap(({ bill, leftOut }) => (leftOut ? [] : [bill]));
  const ruledOut = due.flatMap(({ bill, leftOut }) => (leftOut || toPay.includes(bill) ? [] : [bill]));
  const names = [...new Set(ruledOut.map(({ biller }) => leadingName(biller)))];
  const text = phrase(
    names.length > 0 && t`As you asked, I have left out ${quotedList(names)}.`,
    lead(listed, toPay, ruledOut),
  );
  record.together(() => {
    record.move('COMPLETED', { outcome: text });
    parts.chat.say(record.task, { text, card: { kind: 'table', table: tableOf(listed) } });
  });
  parts.further(
    record.task,
    toPay.map(({ biller }) => requestFor(biller, request.source)),
  );
}
