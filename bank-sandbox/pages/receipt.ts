import { grams, parseRupees } from '../core/amounts.ts';
import { numericDate } from '../core/calendar.ts';
import { isPayment, type Order, type Payment, type Receipt, type Summary } from '../core/orders.ts';
import { accountText, rs, type Row } from './markup.ts';

const CONTACT_LABELS = { phone: 'Mobile No.', email: 'E-mail ID', address: 'Mailing Address' };

function paymentRows(payment: Payment, shownMinor: number, money: typeof rs): Row[] {
  const { kind, payee, account, feeMinor, bill, transfer, gold } = payment;
  const rows: Row[] = [
    [kind === 'GOLD_SELL' ? 'Credit Account' : 'Debit Account', accountText(account.name, account.number)],
  ];
  if (bill) rows.push(['Service Provider', payee], ['Consumer No.', bill.consumerNumber]);
  if (transfer) rows.push(['Beneficiary', accountText(payee, transfer.accountNumber)]);
  if (transfer?.remark) rows.push(['Narration', transfer.remark]);
  if (gold) {
    rows.push(
      ['Order Type', `${kind === 'GOLD_BUY' ? 'Purchase' : 'Sale'} of ${payee}`],
      ['Quantity', `${grams(gold.units)} gms`],
      ['Rate per gm', money(gold.rateMinor)],
      ['GST Included', money(gold.gstMinor)],
    );
  }
  rows.push(['Transaction Amount', money(shownMinor)]);
  if (feeMinor > 0) rows.push(['Service Charge', money(feeMinor)], ['Total Debit', money(shownMinor + feeMinor)]);
  return rows;
}

export function summaryRows(summary: Summary, order: Order, money: typeof rs): Row[] {
  if (isPayment(summary)) {
    // A receipt trusts the request over the ledger, so it hides a payment that differs from what was typed.
    const typedMinor = 'account' in order ? parseRupees(order.amount ?? '') : undefined;
    return paymentRows(summary, typedMinor ?? summary.amountMinor, money);
  }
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

export function receiptRows({ ref, date, pending, summary }: Receipt, order: Order, money = rs): Row[] {
  if (ref === null) return [];
  return [
    ['Transaction ID', ref],
    ['Txn Date', numericDate(date)],
    ...summaryRows(summary, order, money),
    ['Status', pending ? 'Pending' : 'Success'],
  ];
}
