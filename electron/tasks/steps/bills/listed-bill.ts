// What the bank's list of bills, and the user's own marks on it, add to a bill's form and dialog. Some banks show what
// is due only in that list.
import type { Line } from '../../../../shared/tasks/tasks.ts';
import { daysBetween, localDate } from '../../../../shared/dates.ts';
import { t } from '../../../../shared/language.ts';
import { type Money, money, formatMoney } from '../../../../shared/money.ts';
import { sameParty, afterName, leadingName, mentions, numbersIn, sameNumber } from '../../../../shared/text/names.ts';
import { kindNamed } from '../../../../shared/banks/billers.ts';
import type { BillDue } from '../../../bank/read/listings.ts';
import type { Snapshot } from '../../../payment/attempt.ts';
import { type Figures, payable } from '../../../payment/figures.ts';
import { matchChoice } from '../../../bank/find/choices.ts';
import type { Facts } from '../../../bank/read/text/facts.ts';
import { COVERS_DAYS, markOn, billMarks } from '../../memory/bill-marks.ts';
import { FormContext } from '../../runner/form-context.ts';
import { type NotedBill, listedBills } from '../../memory/listed-bills.ts';
import type { Warning } from '../../paying/warnings.ts';
import { dayText } from '../../wording.ts';

/** The bill that the form is for, from the list that this task saw or else the last one that was read. */
export function listedBill({ parts, bills, request, form }: FormContext): BillDue | NotedBill | undefined {
  if (request.type !== 'BILL_PAY' && request.type !== 'CARD_PAY') return undefined;
  const noted = listedBills(parts.store, parts.bank.site())?.bills ?? [];
  const recent = noted.filter(
    ({ gone, lastSeen }) => !gone && daysBetween(lastSeen, localDate(new Date())) <= COVERS_DAYS,
  );
  const chosen = { ...form.figures, connection: form.figures.nickname ?? request.connection };
  return billFor(bills, chosen) ?? billFor(recent, chosen);
}

export function seenToWarning(context: FormContext, bill: BillDue | NotedBill | undefined): Warning | undefined {
  const { parts, request, form } = context;
  if (request.type !== 'BILL_PAY' && request.type !== 'CARD_PAY') return undefined;
  const { payee, nickname, consumer } = form.figures;
  const name = bill?.biller ?? [payee, nickname, consumer].filter(Boolean).join(' · ');
  const mark = markOn(name, billMarks(parts.store, parts.bank.site()));
  const texts = [
    bill?.autopay && t`The bank shows this bill on autopay. If you pay it too, it may be paid twice.`,
    bill?.paid && t`The bank shows this bill as paid or scheduled. This would be a second payment.`,
    mark?.mark === 'autopay' && t`You marked this bill as on autopay. If you pay it too, it may be paid twice.`,
    mark?.mark === 'paid' && t`You marked this bill as paid on ${dayText(mark.on)}. This would be a second payment.`,
  ];
  const text = texts.find((each) => typeof each === 'string');
  return text === undefined ? undefined : { text, grave: true };
}

/** The balance of the account that pays, if the records that were read are surely that account's. */
export function payingBalance(before: Snapshot | undefined, source: string | undefined): Money | undefined {
  const places = (before?.names ?? []).flatMap((name, at) =>
    source !== undefined && sameParty(name, source) ? [at] : [],
  );
  if (places.length === 1) return before?.balances?.[places[0] ?? 0];
  return source === undefined || before?.account === undefined ? before?.balance : undefined;
}

export function contextLines(context: FormContext, figures: Figures, bill: BillDue | NotedBill | undefined): Line[] {
  const total = context.change.proof === 'debit' ? payable(figures) : undefined;
  const due = context.form.due ?? bill?.amount;
  const balance = payingBalance(context.before, figures.source);
  const left =
    total && balance?.currency === total.currency ? money(balance.minor - total.minor, total.currency) : undefined;
  const lines = [
    due && {
      label: t`Amount due`,
      value: due.minor === figures.amount?.minor ? t`This pays it in full` : formatMoney(due),
    },
    bill?.due !== undefined && { label: t`Due date`, value: dayText(bill.due) },
    left && {
      label: t`Balance afterwards`,
      value: formatMoney(left),
      ...(left.minor < 0 && { differs: t`The account does not hold enough` }),
    },
  ];
  return lines.filter((line) => typeof line === 'object');
}

interface Chosen {
  payee?: string | undefined;
  /** The number on the form. */
  consumer?: string | undefined;
  /** What the user called the connection. */
  connection?: string | undefined;
}

/** The one bill that is surely the form's. Another connection's bill must never supply the amount. */
export function billFor<Bill extends Pick<BillDue, 'biller'>>(
  bills: Bill[],
  { payee = '', consumer = '', connection }: Chosen,
): Bill | undefined {
  const ours = numbersIn(consumer);
  const [bill, twin] = bills.filter(({ biller }) => {
    if (!mentions(biller, payee)) return false;
    const theirs = numbersIn(biller);
    if (ours.length > 0 && theirs.length > 0) return ours.some((one) => theirs.some((other) => sameNumber(one, other)));
    return connection === undefined || mentions(biller, connection);
  });
  return twin ? undefined : bill;
}

/**
 * What this task's own reading of the list says is due; a stored list is never used for an amount. Undefined if the user
 * asked for the bank's figure and the list has yet to be read.
 */
export function listedDues(context: FormContext): Facts | undefined {
  const { type, amount, connection } = context.request;
  if (type !== 'BILL_PAY' && type !== 'CARD_PAY') return {};
  const bill = billFor(context.bills, { ...context.form.figures, connection });
  if (!bill && !context.approach.readsBills && (amount?.kind === 'due' || amount?.kind === 'minimum')) return undefined;
  return bill && !bill.paid ? { due: bill.amount, minimum: bill.minimum } : {};
}

/**
 * Of several billers that a kind of bill could mean, the one that the bank's own list points to by a nickname: "Amma"
 * for "amma's phone", "Wi-Fi" for the internet. Gives 'list-unread' if the list has yet to be read.
 */
export function billerByNickname<Option extends { label: string }>(
  context: FormContext,
  billers: Option[],
): Option | 'list-unread' | undefined {
  const { type, payee = '', connection } = context.request;
  const kind = kindNamed(payee);
  if (type !== 'BILL_PAY' || !kind) return undefined;
  if (!context.approach.readsBills && context.bills.length === 0) return 'list-unread';
  const nicknames = ({ label }: Option): string[] =>
    context.bills.filter(({ biller }) => mentions(biller, leadingName(label))).map(({ biller }) => afterName(biller));
  const tests: ((names: string[]) => boolean)[] = connection
    ? [(names) => names.some((label) => matchChoice(connection, [{ label }]).kind === 'one')]
    : [(names) => names.length === 0 || names.some((name) => (kindNamed(name) ?? kind) === kind)];
  // For a mobile bill, a biller with no nickname is as likely as one called "Postpaid". For other kinds, prefer the one
  // whose nickname names the kind.
  if (!connection && kind !== 'mobile') tests.push((names) => names.some((name) => kindNamed(name) === kind));
  return tests.map((test) => billers.filter((each) => test(nicknames(each)))).find(({ length }) => length === 1)?.[0];
}
