import { grams, parseRupees } from '../core/amounts.ts';
import { numericDate } from '../core/calendar.ts';
import type { ChequeBook } from '../core/orders/cheque-books.ts';
import { rateText, termText, type DepositTerms } from '../core/orders/deposits.ts';
import {
  isPayment,
  isPaymentOrder,
  type Order,
  type Payment,
  type Receipt,
  type Summary,
} from '../core/orders/orders.ts';
import { accountText, rs, type Row } from './markup.ts';

const CONTACT_LABELS = { phone: 'Mobile No.', email: 'E-mail ID', address: 'Mailing Address' };

function depositRows(deposit: DepositTerms, money: typeof rs): Row[] {
  const { payout, payoutMinor } = deposit;
  return [
    ['Period of Deposit', termText(deposit)],
    ['Rate of Interest', rateText(deposit)],
    ['Interest Payable', payoutMinor > 0 ? `${payout}, ${money(payoutMinor)}` : payout],
    ['On Maturity', deposit.instruction],
    ['Maturity Date', numericDate(deposit.maturesOn)],
    ['Maturity Value', money(deposit.maturityMinor)],
  ];
}

function chequeBookRows(book: ChequeBook, money: typeof rs): Row[] {
  const { account, chargeMinor, feeMinor } = book;
  const rows: Row[] = [
    ['Account', accountText(account.name, account.number)],
    ['No. of Leaves', String(book.leaves)],
    ['Mode of Delivery', book.delivery],
    ['Delivery Address', book.address],
    ['Charges (incl. GST)', chargeMinor > 0 ? money(chargeMinor) : 'Nil'],
  ];
  if (feeMinor > 0) rows.push(['Service Charge', money(feeMinor)], ['Total Debit', money(chargeMinor + feeMinor)]);
  return rows;
}

function paymentRows(payment: Payment, shownMinor: number, money: typeof rs): Row[] {
  const { kind, payee, account, feeMinor, bill, transfer, gold, deposit } = payment;
  const rows: Row[] = [
    [kind === 'GOLD_SELL' ? 'Credit Account' : 'Debit Account', accountText(account.name, account.number)],
  ];
  if (bill) rows.push(['Service Provider', payee], ['Consumer No.', bill.consumerNumber]);
  if (transfer) rows.push(['Beneficiary', accountText(payee, transfer.accountNumber)]);
  if (transfer?.mode) rows.push(['Transfer Type', transfer.mode]);
  if (transfer?.remark) rows.push(['Narration', transfer.remark]);
  if (gold) {
    rows.push(
      ['Order Type', `${kind === 'GOLD_BUY' ? 'Purchase' : 'Sale'} of ${payee}`],
      ['Quantity', `${grams(gold.units)} gms`],
      ['Rate per gm', money(gold.rateMinor)],
      ['GST Included', money(gold.gstMinor)],
    );
  }
  if (deposit) rows.push(['Product', payee], ...depositRows(deposit, money));
  rows.push(['Transaction Amount', money(shownMinor)]);
  if (feeMinor > 0) rows.push(['Service Charge', money(feeMinor)], ['Total Debit', money(shownMinor + feeMinor)]);
  return rows;
}

export function summaryRows(summary: Summary, order: Order, money: typeof rs): Row[] {
  if (isPayment(summary)) {
    // A receipt trusts the request over the ledger, so it hides a payment that differs from what was typed.
    const typedMinor = isPaymentOrder(order) ? parseRupees(order.amount ?? '') : undefined;
    return paymentRows(summary, typedMinor ?? summary.amountMinor, money);
  }
  if (summary.kind === 'CHEQUE_BOOK') return chequeBookRows(summary, money);
  if (summary.kind === 'PAYEE_ADD') {
    return [
      ['Beneficiary Name', summary.payee.name],
      ['Beneficiary A/c No.', summary.payee.accountNumber],
      ['IFS Code', summary.payee.ifsc],
    ];
  }
  return summary.changed.flatMap((field): Row[] => [
    [`Previous ${CONTACT_LABELS[field]}`, summary.before[field]],
    [`Revised ${CONTACT_LABELS[field]}`, summary.after[field]],
  ]);
}

export function referenceLabel({ kind }: Summary): string {
  return kind === 'CHEQUE_BOOK' ? 'Service Request No.' : 'Transaction ID';
}

export function receiptRows({ ref, date, pending, summary }: Receipt, order: Order, money = rs): Row[] {
  if (ref === null) return [];
  return [
    [referenceLabel(summary), ref],
    ['Txn Date', numericDate(date)],
    ...summaryRows(summary, order, money),
    ['Status', pending ? 'Pending' : 'Success'],
  ];
}
