import { grams, rupees } from '../../core/amounts.ts';
import { namedDate } from '../../core/calendar.ts';
import type { ChequeBook } from '../../core/orders/cheque-books.ts';
import { rateText, termText, type DepositTerms } from '../../core/orders/deposits.ts';
import type { Payment, Summary } from '../../core/orders/orders.ts';
import { accountLabel, masked, type Row } from '../controls.tsx';

const PROFILE_LABELS = { phone: 'mobile number', email: 'email', address: 'address' };

function depositRows(deposit: DepositTerms): Row[] {
  const { payout, payoutMinor } = deposit;
  return [
    ['Tenure', termText(deposit)],
    ['Interest rate', rateText(deposit)],
    ['Interest payout', payoutMinor > 0 ? `${payout}, ${rupees(payoutMinor)}` : payout],
    ['Maturity instruction', deposit.instruction],
    ['Maturity date', namedDate(deposit.maturesOn)],
    ['Maturity value', rupees(deposit.maturityMinor)],
  ];
}

function feeRows(feeMinor: number): Row[] {
  return feeMinor > 0 ? [['Convenience fee', rupees(feeMinor)]] : [];
}

function chequeBookRows({ account, leaves, delivery, address, chargeMinor, feeMinor }: ChequeBook): Row[] {
  return [
    ['Account', accountLabel(account)],
    ['Number of leaves', String(leaves)],
    ['Deliver to', delivery],
    ['Address', address],
    ['Charges (with GST)', chargeMinor > 0 ? rupees(chargeMinor) : 'Free'],
    ...feeRows(feeMinor),
    ['Total', rupees(chargeMinor + feeMinor)],
  ];
}

function subjectRows({ kind, payee, bill, transfer, gold, deposit }: Payment): Row[] {
  if (deposit) return [['Product', payee], ...depositRows(deposit)];
  if (bill) {
    return [
      ['Biller', payee],
      [kind === 'CARD_PAY' ? 'Card number' : 'Consumer number', bill.consumerNumber],
      ['Nickname', bill.nickname],
    ];
  }
  const rows: Row[] = [];
  if (transfer) {
    if (transfer.holder) rows.push(['Payee', transfer.holder]);
    if (transfer.mode === 'UPI') rows.push(['UPI ID', payee]);
    else rows.push(['Payee', payee], ['Payee account', masked(transfer.accountNumber)]);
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
  return [
    ...subjectRows(payment),
    [payment.kind === 'GOLD_SELL' ? 'Credit to' : 'Pay from', accountLabel(payment.account)],
    ['Amount', rupees(payment.amountMinor)],
    ...feeRows(payment.feeMinor),
    ['Total', rupees(payment.amountMinor + payment.feeMinor)],
  ];
}

export function summaryRows(summary: Summary): Row[] {
  switch (summary.kind) {
    case 'CHEQUE_BOOK':
      return chequeBookRows(summary);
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
