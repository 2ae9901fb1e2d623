import { grams, rupees } from '../../core/amounts.ts';
import type { Payment, Summary } from '../../core/orders.ts';
import { accountLabel, masked, type Row } from '../controls.tsx';

const PROFILE_LABELS = { phone: 'mobile number', email: 'email', address: 'address' };

function subjectRows({ kind, payee, bill, transfer, gold }: Payment): Row[] {
  if (bill) {
    return [
      ['Biller', payee],
      [kind === 'CARD_PAY' ? 'Card number' : 'Consumer number', bill.consumerNumber],
      ['Nickname', bill.nickname],
    ];
  }
  const rows: Row[] = [];
  if (transfer) {
    rows.push(['Payee', payee], ['Payee account', masked(transfer.accountNumber)]);
    if (transfer.remark) rows.push(['Remark', transfer.remark]);
  }
  if (gold) {
    rows.push(
      [kind === 'GOLD_BUY' ? 'Buying' : 'Selling', payee],
      ['Weight', `${grams(gold.units)} g`],
      ['Rate per gram', rupees(gold.rateMinor)],
    );
    if (kind === 'GOLD_BUY') rows.push(['GST (3%, included)', rupees(gold.gstMinor)]);
  }
  return rows;
}

function paymentRows(payment: Payment): Row[] {
  const fee: Row[] = payment.feeMinor > 0 ? [['Convenience fee', rupees(payment.feeMinor)]] : [];
  return [
    ...subjectRows(payment),
    [payment.kind === 'GOLD_SELL' ? 'Credit to' : 'Pay from', accountLabel(payment.account)],
    ['Amount', rupees(payment.amountMinor)],
    ...fee,
    ['Total', rupees(payment.amountMinor + payment.feeMinor)],
  ];
}

export function summaryRows(summary: Summary): Row[] {
  switch (summary.kind) {
    case 'PAYEE_ADD':
      return [
        ['Payee name', summary.payee.name],
        ['Account number', summary.payee.accountNumber],
        ['IFSC', summary.payee.ifsc],
      ];
    case 'PROFILE_UPDATE':
      return summary.changed.flatMap((field): Row[] => [
        [`Old ${PROFILE_LABELS[field]}`, summary.before[field]],
        [`New ${PROFILE_LABELS[field]}`, summary.after[field]],
      ]);
    default:
      return paymentRows(summary);
  }
}
