// What the bank's other pages and the user's own marks add to a bill's dialog.
import type { Line } from '../../../shared/tasks/tasks.ts';
import { daysBetween, localDate } from '../../../shared/dates.ts';
import { t } from '../../../shared/language.ts';
import { type Money, money, formatMoney } from '../../../shared/money.ts';
import { sameParty } from '../../../shared/text/names.ts';
import type { BillDue } from '../../bank/read/listings.ts';
import type { Snapshot } from '../../payment/attempt.ts';
import { type Figures, payable } from '../../payment/figures.ts';
import { COVERS_DAYS, markOn, billMarks } from '../memory/bill-marks.ts';
import type { FormContext } from '../runner/form-context.ts';
import { type NotedBill, listedBills } from '../memory/listed-bills.ts';
import type { Warning } from '../paying/warnings.ts';
import { dayText } from '../wording.ts';
import { billFor } from './listed-dues.ts';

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
