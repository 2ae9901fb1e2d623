import { html } from 'hono/html';
import { BOOK_SIZES, bookChargeMinor, DELIVERIES } from '../core/orders/cheque-books.ts';
import { INSTRUCTIONS, PAYOUTS, TENURES, tenureText } from '../core/orders/deposits.ts';
import { rs } from '../pages/markup.ts';
import { chequeBookNotes, DEPOSIT_CONSENT, DEPOSIT_NOTE, depositsGrid } from '../pages/services.ts';
import { accountOf, accountRow, chosen, listed, type LegacyForm } from './forms.ts';

const chequeBook: LegacyForm = {
  path: 'CB050',
  title: 'Cheque Book Request',
  button: 'Place Request',
  question: 'A cheque book of {fld2} will be issued on {fld1}. Do you wish to proceed?',
  // The charges depend on the account.
  postsBack: ['fld1'],
  render: (tables, bank, sent) => {
    const account = accountOf({ fld1: '1', ...sent });
    const requests = bank.passbook().chequeBooks();
    const sizes = BOOK_SIZES.map(
      (leaves) => `${String(leaves)} leaves (charges ${rs(bookChargeMinor(leaves, account, requests))})`,
    );
    const rows = [
      accountRow(tables, 'Select Account', sent),
      tables.selectRow('No. of Leaves', 'fld2', sent, listed(sizes)),
      tables.selectRow('Mode of Delivery', 'fld3', sent, listed(DELIVERIES)),
    ];
    return { rows, footer: chequeBookNotes(tables, bank) };
  },
  read: (_bank, sent) => ({
    kind: 'CHEQUE_BOOK',
    account: accountOf(sent),
    leaves: String(chosen(BOOK_SIZES, sent.fld2) ?? ''),
    delivery: chosen(DELIVERIES, sent.fld3) ?? '',
  }),
};

const deposit: LegacyForm = {
  path: 'TD060',
  title: 'Open Fixed Deposit',
  button: 'Open Deposit',
  question: 'Rs. {fld2} will be placed in a Fixed Deposit for {fld3} Do you wish to proceed?',
  amountField: 'fld2',
  postsBack: [],
  render: (tables, bank, sent) => {
    const rows = [
      accountRow(tables, 'Debit Account', sent),
      tables.inputRow('Deposit Amount (Rs.)', 'fld2', sent),
      tables.selectRow('Period of Deposit', 'fld3', sent, listed(TENURES.map(tenureText))),
      tables.selectRow('Interest Payable', 'fld4', sent, listed(PAYOUTS)),
      tables.selectRow('On Maturity', 'fld5', sent, listed(INSTRUCTIONS)),
      tables.tickRow(DEPOSIT_CONSENT, 'fld6', sent),
    ];
    return { rows, footer: html`${DEPOSIT_NOTE} ${depositsGrid(tables, bank)}` };
  },
  read: (_bank, sent) => ({
    kind: 'DEPOSIT_OPEN',
    account: accountOf(sent),
    amount: sent.fld2 ?? '',
    months: String(chosen(TENURES, sent.fld3)?.months ?? ''),
    payout: chosen(PAYOUTS, sent.fld4) ?? '',
    instruction: chosen(INSTRUCTIONS, sent.fld5) ?? '',
    consent: sent.fld6 === 'Y',
  }),
};

export const SERVICE_FORMS = [deposit, chequeBook];
