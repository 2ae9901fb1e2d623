import { html } from 'hono/html';
import { grams, parseRupees } from '../core/amounts.ts';
import { numericDate } from '../core/calendar.ts';
import { isPayment, type Order, type Payment, type Receipt, type Summary } from '../core/orders.ts';
import type { Screen } from './layout.ts';
import { accountText, rs, textRow, type Row } from './markup.ts';

const CONTACT_LABELS = { phone: 'Mobile No.', email: 'E-mail ID', address: 'Mailing Address' };

function paymentRows(payment: Payment, shownMinor: number): Row[] {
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
      ['Rate per gm', rs(gold.rateMinor)],
      ['GST Included', rs(gold.gstMinor)],
    );
  }
  rows.push(['Transaction Amount', rs(shownMinor)]);
  if (feeMinor > 0) rows.push(['Service Charge', rs(feeMinor)], ['Total Debit', rs(shownMinor + feeMinor)]);
  return rows;
}

function summaryRows(summary: Summary, order: Order): Row[] {
  if (isPayment(summary)) {
    // This page trusts the request over the ledger, so it hides a payment that differs from what was typed.
    const typedMinor = 'account' in order ? parseRupees(order.amount ?? '') : undefined;
    return paymentRows(summary, typedMinor ?? summary.amountMinor);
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

export function resultScreen({ ref, date, pending, summary }: Receipt, order: Order): Screen {
  const banner = pending
    ? html`<p role="status" class="notice">Your request is pending with the receiving bank.</p>`
    : html`<p role="status" class="success">Your request has been processed successfully.</p>`;
  if (ref === null) return { title: 'Acknowledgement', content: banner };
  const rows: Row[] = [
    ['Transaction ID', ref],
    ['Txn Date', numericDate(date)],
    ...summaryRows(summary, order),
    ['Status', pending ? 'Pending' : 'Success'],
  ];
  return {
    title: 'Acknowledgement',
    content: html`${banner}
      <table>
        ${rows.map(textRow)}
      </table>`,
  };
}
