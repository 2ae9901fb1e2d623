// The forms that ask the bank to do something, and the steps that follow them.
import { html } from 'hono/html';
import { decimalRupees, groupedRupees } from '../core/amounts.ts';
import type { Bank, Review } from '../core/bank.ts';
import { numericDate } from '../core/calendar.ts';
import { CARD, CONNECTIONS } from '../core/customer.ts';
import type { Notice } from '../core/faults/notices.ts';
import type { Order, Receipt } from '../core/orders/orders.ts';
import type { OtpPrompt } from '../core/access/otp.ts';
import type { Bill } from '../core/history/passbook.ts';
import { TRANSFER_MODES } from '../core/orders/transfer-modes.ts';
import { BILL_PREFIX, byCode, codeAt, PAYEE_PREFIX } from '../pages/codes.ts';
import type { Markup, Option, Posted, Screen } from '../pages/markup.ts';
import { receiptRows, summaryRows } from '../pages/receipt.ts';
import { accountName } from '../pages/screens.ts';
import { ACCOUNT_CHOICES, BASE, button, buttonRow, FormGroup, section, textRows } from './form-group.ts';

export const COMMIT = 'SUBMIT_TRANSACTION';
export const ANSWER_OTP = 'VALIDATE_OTP';
export const OTP_GROUP = 'AuthorisationFG';
export const LOOK_UP = `${BASE}/LookUp`;

export interface OrderForm {
  group: string;
  title: string;
  /** What the form holds when it is opened, and again when a choice in it posts back. */
  preset?: (bank: Bank, fields: Posted) => Posted;
  rows: (form: FormGroup, bank: Bank, fields: Posted) => Markup[];
  read: (bank: Bank, fields: Posted) => Order;
}

const inr = (minor: number): string => `INR ${groupedRupees(minor)}`;
const debitAccount = (form: FormGroup): Markup => form.selectRow('Debit Account', 'INITIATOR_ACCOUNT', ACCOUNT_CHOICES);
const amount = (form: FormGroup): Markup => form.row('Amount (INR)', 'ENTRY_AMT');
const remarks = (form: FormGroup): Markup => form.row('Remarks', 'ENT_REMARKS');

function debit(fields: Posted): { account: string; amount: string } {
  return { account: accountName(fields.INITIATOR_ACCOUNT), amount: fields.ENTRY_AMT ?? '' };
}

function billChosen(bank: Bank, fields: Posted): Bill | undefined {
  return byCode(BILL_PREFIX, bank.passbook().bills(), fields.BILLER_ID);
}

function billRows({ kind, consumerNumber, dueDate, dueMinor, minimumMinor }: Bill): Markup {
  const card = kind === 'CARD_PAY';
  return html`${textRows([
    [card ? 'Card Number' : 'Consumer No.', consumerNumber],
    ['Due Date', numericDate(dueDate)],
    [card ? 'Total Amount Due' : 'Bill Amount', inr(dueMinor)],
  ])}
  ${minimumMinor !== null && textRows([['Minimum Amount Due', inr(minimumMinor)]])}`;
}

const BILLERS = CONNECTIONS.flatMap((bill, index): Option[] =>
  bill === CARD ? [] : [[codeAt(BILL_PREFIX, index), `${bill.biller} - ${bill.nickname}`]],
);

export const TRANSFER_FORM: OrderForm = {
  group: 'FundsTransferFG',
  title: 'Transfer to Other Bank Account',
  rows: (form) => [
    debitAccount(form),
    form.row(
      'Beneficiary',
      'BNF_NICKNAME',
      html`${form.input('BNF_NICKNAME', html`type="text" readonly`)} ${form.hidden('BNF_ID')}
        <input
          type="button"
          class="plainbtn"
          name="Action.LOOK_UP"
          value="Look Up"
          onclick="window.open('${LOOK_UP}', 'lookup', 'width=720,height=420')"
        />`,
    ),
    amount(form),
    textRows([['Transfer Type', html`${TRANSFER_MODES.map((mode) => form.radio('NETWORK', [mode, mode]))}`]]),
    remarks(form),
  ],
  read: (bank, fields) => ({
    kind: 'TRANSFER',
    ...debit(fields),
    payee: byCode(PAYEE_PREFIX, bank.payees(), fields.BNF_ID)?.name ?? '',
    mode: fields.NETWORK ?? '',
    remark: fields.ENT_REMARKS,
  }),
};

const OWN_TRANSFER_FORM: OrderForm = {
  group: 'OwnTransferFG',
  title: 'Transfer to Own Account',
  rows: (form) => [
    debitAccount(form),
    form.selectRow('Credit Account', 'DESTINATION_ACCOUNT', ACCOUNT_CHOICES),
    amount(form),
    remarks(form),
  ],
  read: (_bank, fields) => ({
    kind: 'TRANSFER',
    ...debit(fields),
    payee: accountName(fields.DESTINATION_ACCOUNT),
    remark: fields.ENT_REMARKS,
  }),
};

export const BILL_FORM: OrderForm = {
  group: 'BillPaymentFG',
  title: 'Pay Bills',
  preset: (bank, fields) => {
    const dueMinor = billChosen(bank, fields)?.dueMinor;
    return { ENTRY_AMT: dueMinor ? decimalRupees(dueMinor) : '' };
  },
  rows: (form, bank, fields) => {
    const bill = billChosen(bank, fields);
    const biller = form.selectRow('Biller', 'BILLER_ID', BILLERS, 'FETCH_BILL');
    return [biller, bill ? billRows(bill) : html``, debitAccount(form), amount(form)];
  },
  read: (bank, fields) => {
    const { biller = '', consumerNumber = '' } = billChosen(bank, fields) ?? {};
    return { kind: 'BILL_PAY', ...debit(fields), biller, consumerNumber };
  },
};

export const CARD_FORM: OrderForm = {
  group: 'CardPaymentFG',
  title: 'Pay Credit Card Bill',
  rows: (form, bank) => [
    ...bank
      .passbook()
      .bills()
      .filter(({ kind }) => kind === 'CARD_PAY')
      .map(billRows),
    debitAccount(form),
    amount(form),
  ],
  read: (_bank, fields) => ({
    kind: 'CARD_PAY',
    ...debit(fields),
    biller: CARD.biller,
    consumerNumber: CARD.consumerNumber,
  }),
};

export const PAYEE_FORM: OrderForm = {
  group: 'AddCounterPartyFG',
  title: 'Add Beneficiary',
  rows: (form) => [
    form.row('Beneficiary Name', 'BNF_NAME'),
    form.row('Account Number', 'ACCOUNT_ID'),
    form.row(
      'Confirm Account Number',
      'CONFIRM_ID',
      form.input('CONFIRM_ID', html`type="text" onpaste="return false"`),
    ),
    form.row('IFSC', 'BANK_IDENTIFIER'),
  ],
  read: (_bank, { BNF_NAME = '', ACCOUNT_ID = '', CONFIRM_ID = '', BANK_IDENTIFIER = '' }) => ({
    kind: 'PAYEE_ADD',
    payee: BNF_NAME,
    accountNumber: ACCOUNT_ID,
    confirmAccountNumber: CONFIRM_ID,
    ifsc: BANK_IDENTIFIER,
  }),
};

export const CONTACT_FORM: OrderForm = {
  group: 'ContactDetailsFG',
  title: 'Update Contact Details',
  preset: (bank) => {
    const { phone, email, address } = bank.profile();
    return { MOBILE_NO: phone, EMAIL_ID: email, ADDRESS: address };
  },
  rows: (form) => [
    form.row('Mobile Number', 'MOBILE_NO'),
    form.row('E-mail ID', 'EMAIL_ID'),
    form.row('Mailing Address', 'ADDRESS', form.input('ADDRESS', html`type="text" class="wide"`)),
  ],
  read: (_bank, { MOBILE_NO = '', EMAIL_ID = '', ADDRESS = '' }) => ({
    kind: 'PROFILE_UPDATE',
    phone: MOBILE_NO,
    email: EMAIL_ID,
    address: ADDRESS,
  }),
};

export const ORDER_FORMS = [TRANSFER_FORM, OWN_TRANSFER_FORM, BILL_FORM, CARD_FORM, PAYEE_FORM, CONTACT_FORM];

/** `next` is what Continue asks for, and `unpressed` what the form asks for when a script sends it. */
export function formMarkup(order: OrderForm, bank: Bank, fields: Posted, next: string, unpressed: string): Markup {
  const form = new FormGroup(order.group, fields);
  const content = html`${section('Enter Details', html`${order.rows(form, bank, fields)}`)}
  ${buttonRow(button(next, 'Continue'), button('CLEAR', 'Clear', 'plainbtn'))}`;
  return form.form(unpressed, content);
}

/** `carried` goes back to the bank with the confirmation. */
export function reviewScreen({ group, title }: OrderForm, { summary, order }: Review, carried: Posted): Screen {
  const form = new FormGroup(group, carried);
  const content = html`${form.hidden(...Object.keys(carried))}
  ${section('Confirm Details', textRows(summaryRows(summary, order, inr)))}
  ${buttonRow(button(COMMIT, 'Submit'), button('BACK', 'Back', 'plainbtn'))}`;
  return { title: `${title}: Preview`, content: form.form(COMMIT, content) };
}

export function otpScreen({ challenge, message }: OtpPrompt, error?: string): Screen {
  const form = new FormGroup(OTP_GROUP, { REQUEST_ID: challenge });
  const rows = html`<aside class="sms" aria-label="Text message"><b>SMS</b> ${message}</aside>
    ${form.row('One Time Password (OTP)', 'ONE_TIME_PASSWORD', form.input('ONE_TIME_PASSWORD', html`type="password"`))}`;
  const content = html`${form.hidden('REQUEST_ID')} ${section('Enter your credentials to confirm', rows)}
  ${buttonRow(button(ANSWER_OTP, 'Submit'), button('RESEND_OTP', 'Resend OTP', 'plainbtn'))}`;
  return { title: 'Authorisation', content: form.form(ANSWER_OTP, content), error };
}

export function receiptScreen(receipt: Receipt, order: Order): Screen {
  const outcome = receipt.pending
    ? 'Your request is pending with the bank.'
    : 'Your request is processed successfully.';
  const rows = receiptRows(receipt, order, inr);
  const content = html`<p role="status" class="greenbg">${outcome}</p>
    ${rows.length > 0 && section('Details', textRows(rows))}`;
  return { title: 'Cyber Receipt', content };
}

export function noticeScreen({ title, text, alert, rows, continueAt }: Notice): Screen {
  if (alert) return { title, content: html``, error: text };
  const proceed =
    continueAt && new FormGroup('NoticeFG').form('', buttonRow(button('CONTINUE', 'Continue')), continueAt);
  const content = html`<p class="note">${text}</p>
    ${rows && section('Details', textRows(rows))} ${proceed}`;
  return { title, content };
}
