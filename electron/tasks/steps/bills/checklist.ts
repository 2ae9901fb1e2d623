// The bank's bills as a list to tick: the answer to "which bills are due?", and the start of "pay them all".
import { kindNamed } from '../../../../shared/banks/billers.ts';
import type { Request } from '../../../../shared/tasks/requests.ts';
import type { Card } from '../../../../shared/app/conversation.ts';
import { daysBetween, localDate, DAY_MS } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { addUp, formatMoney, money, type Money } from '../../../../shared/money.ts';
import { phrase } from '../../../../shared/text.ts';
import { leadingName } from '../../../../shared/text/names.ts';
import type { Mode } from '../../../../shared/banks/sites.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import { NoSuchPage } from '../../../bank/find/navigation.ts';
import { type ListedAccount, type BillDue, readAccounts } from '../../../bank/read/listings.ts';
import { takeSnapshot } from '../../../bank/read/records/records.ts';
import { hasAmountOf, hasReference, isWith } from '../../../bank/read/records/rows.ts';
import { attemptSchema, type HistoryRow } from '../../../payment/attempt.ts';
import type { Store } from '../../../store/store.ts';
import { billMarks, COVERS_DAYS } from '../../memory/bill-marks.ts';
import type { TaskContext } from '../../runner/context.ts';
import type { ReadBeforeForm } from '../../runner/form-context.ts';
import { Impossible } from '../../runner/interruptions.ts';
import { LookAhead } from '../../sitting/look-ahead.ts';
import { sit } from '../../sitting/sitting.ts';
import { dayText, quotedList } from '../../wording.ts';
import {
  type ListedBill,
  requestFor,
  isDueBy,
  visitBills,
  isNamed,
  sortOut,
  settleExceptions,
  withinLimits,
} from './bills-to-pay.ts';

const NEXT_DAYS = 31;

/**
 * The history without the rows of recent plan payments. Those are extra payments, and must not make a bill look paid.
 */
export function withoutPlanPayments(rows: HistoryRow[], store: Store, mode: Mode): HistoryRow[] {
  const since = new Date(Date.now() - (COVERS_DAYS + 1) * DAY_MS).toISOString();
  return store.attempts
    .since(mode, since)
    .filter(({ taskId }) => store.planMonths.paymentBy(taskId))
    .map(({ body }) => attemptSchema.parse(body))
    .filter(({ status }) => status === 'happened')
    .reduce((left, attempt) => {
      const isThatDay = ({ date }: HistoryRow): boolean =>
        date !== undefined && daysBetween(date, localDate(new Date(attempt.at))) === 0;
      const own =
        left.find((row) => hasReference(row, attempt.reference)) ??
        left.find((row) => isThatDay(row) && hasAmountOf(row, attempt) && isWith(row, attempt.counterparty, undefined));
      return left.filter((row) => row !== own);
    }, rows);
}

function totalOf(bills: BillDue[]): string {
  return formatMoney(addUp(bills.map(({ amount }) => amount)));
}

function cardOf({ parts, request }: TaskContext, listed: ListedBill[], balance: Money | undefined): Card | undefined {
  if (listed.length === 0) return undefined;
  const { id, paymentsOn } = parts.bank.site();
  const table = {
    columns: [t`Bill`, t`Due`, t`Amount`].map((title, at) => ({ title, numeric: at === 2 })),
    rows: listed.map(({ bill: { biller, due, amount }, leftOut }) => [
      leftOut ? `${biller} (${leftOut})` : biller,
      dayText(due),
      formatMoney(amount),
    ]),
  };
  const bills = listed.map(({ bill: { biller, due, amount }, leftOut }) => ({
    name: biller,
    due,
    amount,
    note: leftOut,
    request: paymentsOn ? requestFor(biller, request.source) : undefined,
  }));
  return { kind: 'table', table, checklist: { siteId: id, balance, bills } };
}

/** What falls due after the days that were asked about. */
function whatComesNext(later: BillDue[]): string | false {
  const [next] = later;
  if (!next) return false;
  const soon = later.filter(({ due = '' }) => daysBetween(next.due ?? '', due) <= NEXT_DAYS);
  const first = t`Next is ${next.biller}, ${formatMoney(next.amount)} on ${dayText(next.due)}.`;
  return phrase(
    first,
    soon.length > 1 && t`By ${dayText(soon.at(-1)?.due)} there are ${soon.length}, ${totalOf(soon)} in all.`,
  );
}

function split(bills: BillDue[], request: Request): { now: BillDue[]; later: BillDue[] } {
  const now = bills.filter((bill) => isDueBy(bill, request, localDate(new Date())));
  return { now, later: bills.filter((bill) => !now.includes(bill) && !bill.paid) };
}

/** The named account, or else the first, if the page of bills shows it. That saves opening the page of accounts. */
async function accountBeside({ page, request }: TaskContext): Promise<ListedAccount | undefined> {
  const cash = readAccounts(await page.look(), page.knowledge.currency())?.accounts.filter(
    ({ kind }) => kind === 'cash',
  );
  const account = cash?.find(
    ({ name }) => !request.source || matchChoice(request.source, [{ label: name }]).kind === 'one',
  );
  return account?.candidates ? undefined : account;
}

function whatIsLeft({ name, balance }: ListedAccount, bills: BillDue[]): string {
  const left = balance.minor - addUp(bills.map(({ amount }) => amount)).minor;
  const sum = formatMoney(money(Math.abs(left), balance.currency));
  return left < 0 ? t`${name} is ${sum} short of that.` : t`All of them together would leave ${sum} in ${name}.`;
}

/** A list may leave out a card's minimum, which the form for paying it shows. */
async function cardMinimum(context: TaskContext, bills: BillDue[]): Promise<Money | undefined> {
  if (!context.parts.bank.site().paymentsOn) return undefined;
  const owed = await new LookAhead(context, { bills, before: undefined }).owed({ type: 'CARD_PAY' });
  await context.parts.bank.clear(context.page);
  return owed?.minimum;
}

export async function billsDue(context: TaskContext): Promise<{ text: string; card: Card | undefined }> {
  const { parts, request } = context;
  const all = (await visitBills(context)).filter(({ paid }) => !paid);
  const { payee } = request;
  const named = all.filter((bill) => payee === undefined || isNamed(bill, payee));
  const account = await accountBeside(context);
  const [first] = named;
  const lacksMinimum = kindNamed(payee ?? '') === 'card' && named.length === 1 && !first?.minimum;
  const onForm = lacksMinimum ? await cardMinimum(context, all) : undefined;
  const miss = !first && payee !== undefined && t`The bank’s list of bills has nothing under “${payee}”.`;
  const { now, later } = split(miss ? all : named, request);
  const [only] = now;
  const minimum = now.length === 1 && (only?.minimum ?? onForm);
  const text = !only
    ? later.length > 0
      ? t`No bill is due by then.`
      : t`The bank shows no bills due.`
    : now.length === 1
      ? phrase(t`One bill is due, for ${totalOf(now)}.`, minimum && t`Its minimum is ${formatMoney(minimum)}.`)
      : phrase(t`${now.length} bills are due, ${totalOf(now)} in all.`, account && whatIsLeft(account, now));
  const marks = billMarks(parts.store, parts.bank.site());
  const listed = sortOut(only ? now : later, [], marks, localDate(new Date()));
  return {
    text: phrase(miss, text, whatComesNext(later)),
    card: cardOf(context, listed, account?.balance),
  };
}

function lead(listed: ListedBill[], toPay: BillDue[], ruledOut: BillDue[]): string {
  if (listed.length === 0) return t`The bank shows no bills due by then.`;
  if (toPay.length === 0 && ruledOut.length > 0) return t`That leaves no bill to pay.`;
  if (toPay.length === 0) return t`Every bill that is due by then is already seen to, so there is nothing to pay.`;
  return toPay.length === 1
    ? t`There is one bill to pay, for ${totalOf(toPay)}. I will ask for your approval.`
    : t`There are ${toPay.length} bills to pay, ${totalOf(toPay)} in all. I will read each from the bank, then ask you once.`;
}

/** Tells the user which bills the request covers, and returns a payment for each. */
async function listToPay(context: TaskContext, { before, bills }: ReadBeforeForm): Promise<Request[]> {
  const { parts, record } = context;
  const { now, later } = split(bills, context.request);
  const rows = withoutPlanPayments(before?.rows ?? [], parts.store, record.task.mode);
  const due = sortOut(now, rows, billMarks(parts.store, parts.bank.site()), localDate(new Date()));
  await settleExceptions(context, due);
  const { request } = context;
  const balance = before?.balance;
  if (request.keepMinor !== undefined && !balance)
    throw new Impossible(
      t`I could not read the balance, so I cannot tell how much would stay in the account. I have paid nothing.`,
    );
  const listed = withinLimits(due, request, balance);
  const toPay = listed.flatMap(({ bill, leftOut }) => (leftOut ? [] : [bill]));
  const ruledOut = due.flatMap(({ bill, leftOut }) => (leftOut || toPay.includes(bill) ? [] : [bill]));
  const isMeant = (bill: BillDue): boolean => request.only?.some((said) => isNamed(bill, said)) ?? true;
  const names = [...new Set(ruledOut.filter(isMeant).map(({ biller }) => leadingName(biller)))];
  const unknown = request.only?.filter((said) => !now.some((bill) => isNamed(bill, said))) ?? [];
  const text = phrase(
    unknown.length > 0 && t`No bill is due under ${quotedList(unknown)}.`,
    names.length > 0 && t`As you asked, I have left out ${quotedList(names)}.`,
    lead(listed, toPay, ruledOut),
    whatComesNext(later.filter(isMeant)),
  );
  const meant = listed.filter(({ bill }) => isMeant(bill));
  const shown = listed.length > 0 ? (meant.length > 0 ? meant : listed) : sortOut(later, [], [], localDate(new Date()));
  record.together(() => {
    if (toPay.length === 0) record.move('COMPLETED', { outcome: text });
    parts.chat.say(record.task, { text, card: cardOf(context, shown, balance) });
  });
  return toPay.map(({ biller }) => requestFor(biller, request.source));
}

export async function payAll(context: TaskContext): Promise<void> {
  const { parts, page, record } = context;
  const { picked } = context.request;
  const unlisted = (error: unknown): undefined => {
    // Each payment's own line says what could not be checked.
    if (!(error instanceof NoSuchPage)) throw error;
  };
  const bills = (picked ? await visitBills(context).catch(unlisted) : await visitBills(context)) ?? [];
  const groundwork = { bills, before: await takeSnapshot(page, 'debit', context.request).catch(unlisted) };
  const requests = picked ?? (await listToPay(context, groundwork));
  if (requests.length === 0) return;
  const payments = await sit(
    context,
    requests.map((request) => ({ request })),
    groundwork,
  );
  const outcome = t`Queued ${payments.length} of ${requests.length} payments.`;
  record.together(() => {
    record.move('COMPLETED', { outcome });
    if (payments.length > 0 && payments.length < requests.length)
      parts.chat.say(record.task, {
        text: t`I will pay ${payments.length} of the ${requests.length}, and leave the rest.`,
      });
    parts.further(record.task, payments);
  });
}
