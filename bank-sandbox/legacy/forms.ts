import { html } from 'hono/html';
import { grams, groupedRupees } from '../core/amounts.ts';
import type { Bank } from '../core/bank.ts';
import { clockTime, numericDate } from '../core/calendar.ts';
import { ACCOUNTS, CONNECTIONS } from '../core/customer.ts';
import type { Order } from '../core/orders/orders.ts';
import type { Bill } from '../core/history/passbook.ts';
import { Refusal } from '../core/refusal.ts';
import { accountText, rs, type Markup, type Option, type Posted } from '../pages/markup.ts';
import type { Tables } from '../pages/tables.ts';
import type { Transaction } from './scripts.ts';

export interface LegacyForm extends Pick<Transaction, 'question' | 'amountField' | 'postsBack'> {
  path: string;
  title: string;
  button: string;
  render: (tables: Tables, bank: Bank, sent: Posted) => { rows: Markup[]; hidden?: Posted; footer?: Markup };
  read: (bank: Bank, sent: Posted) => Order;
}

const BILLERS = [...new Set(CONNECTIONS.map(({ biller }) => biller))];
const PURPOSES = ['Family Maintenance', 'Rent', 'Education', 'Medical', 'Gift', 'Loan Repayment', 'Others'];
const DEALS = [
  { text: 'Buy', kind: 'GOLD_BUY' },
  { text: 'Sell', kind: 'GOLD_SELL' },
] as const;

/** An option's value is its place in the list, after the prompt. */
export function listed(texts: readonly string[]): Option[] {
  return ['--Select--', ...texts].map((text, place) => [String(place), text]);
}

export function chosen<Item>(items: readonly Item[], place: string | undefined): Item | undefined {
  return items.find((_item, index) => String(index + 1) === place);
}

export function accountRow(tables: Tables, label: string, sent: Posted): Markup {
  const accounts = listed(ACCOUNTS.map(({ name, number }) => `${number} (${name})`));
  return tables.selectRow(label, 'fld1', { fld1: '1', ...sent }, accounts);
}

export function accountOf(sent: Posted): string {
  return chosen(ACCOUNTS, sent.fld1)?.name ?? '';
}

function billsOf(bank: Bank, sent: Posted): { bills: Bill[]; bill?: Bill } {
  const bills = bank
    .passbook()
    .bills()
    .filter(({ biller }) => biller === chosen(BILLERS, sent.fld2));
  return { bills, bill: bills.length === 1 ? bills[0] : chosen(bills, sent.fld3) };
}

function connectionText({ consumerNumber, nickname }: Bill): string {
  return `${consumerNumber} (${nickname})`;
}

function transferTargets(bank: Bank): { name: string; number: string }[] {
  return [...bank.payees().map(({ name, accountNumber }) => ({ name, number: accountNumber })), ...ACCOUNTS];
}

const billPayment: LegacyForm = {
  path: 'BP010',
  title: 'Utility Payments',
  button: 'Make Payment',
  question: 'Rs. {fld4} will be debited towards {fld2}. Do you wish to proceed?',
  amountField: 'fld4',
  postsBack: ['fld2', 'fld3'],
  render: (tables, bank, sent) => {
    const { bills, bill } = billsOf(bank, sent);
    const biller = [tables.selectRow('Service Provider', 'fld2', sent, listed(BILLERS))];
    if (bills.length > 1)
      biller.push(tables.selectRow('Consumer No.', 'fld3', sent, listed(bills.map(connectionText))));
    else if (bill) biller.push(tables.textRow(['Consumer No.', connectionText(bill)]));
    if (bill) {
      biller.push(tables.textRow(['Bill Amount (Rs.)', groupedRupees(bill.dueMinor)]));
      if (bill.minimumMinor !== null) biller.push(tables.textRow(['Min. Due (Rs.)', groupedRupees(bill.minimumMinor)]));
      biller.push(tables.textRow(['Pay By', numericDate(bill.dueDate)]));
    }
    const amount = tables.inputRow('Payment Amount (Rs.)', 'fld4', sent);
    return { rows: [accountRow(tables, 'Debit Account', sent), html`${biller}`, amount] };
  },
  read: (bank, sent) => ({
    kind: 'BILL_PAY',
    biller: chosen(BILLERS, sent.fld2) ?? '',
    consumerNumber: billsOf(bank, sent).bill?.consumerNumber ?? '',
    account: accountOf(sent),
    amount: sent.fld4 ?? '',
  }),
};

const transfer: LegacyForm = {
  path: 'FT020',
  title: 'Funds Transfer',
  button: 'Send Money',
  question: 'Are you sure you want to transfer Rs. {fld3} to {fld2}?',
  amountField: 'fld3',
  postsBack: [],
  render: (tables, bank, sent) => {
    const targets = transferTargets(bank).map(({ name, number }) => accountText(name, number));
    const rows = [
      accountRow(tables, 'Debit Account', sent),
      tables.selectRow('Beneficiary', 'fld2', sent, listed(targets)),
      tables.inputRow('Transfer Amount (Rs.)', 'fld3', sent),
      tables.selectRow(`${tables.voice.say('Purpose')} *`, 'fld4', sent, listed(PURPOSES)),
      tables.inputRow('Narration', 'fld5', sent),
    ];
    return { rows };
  },
  read: (bank, sent) => {
    if (!chosen(PURPOSES, sent.fld4)) throw new Refusal('Purpose is mandatory. Please select the purpose.');
    const payee = chosen(transferTargets(bank), sent.fld2)?.name ?? '';
    return { kind: 'TRANSFER', payee, account: accountOf(sent), amount: sent.fld3 ?? '', remark: sent.fld5 };
  },
};

const gold: LegacyForm = {
  path: 'GL030',
  title: 'e-Gold',
  button: 'Place Order',
  question: '{fld2} Digital Gold for Rs. {fld3}. Press OK to confirm.',
  amountField: 'fld3',
  postsBack: [],
  render: (tables, bank, sent) => {
    const quote = bank.quoteGold();
    const rates = [
      tables.textRow(['Gold Holding', `${grams(bank.passbook().goldUnits())} gms`]),
      tables.textRow(['Buying Rate / gm', `${rs(quote.buyMinor)} + 3% GST`]),
      tables.textRow(['Selling Rate / gm', rs(quote.sellMinor)]),
      tables.textRow(['Rate Valid Upto', clockTime(quote.expiresAt)]),
    ];
    const rows = [
      html`${rates}`,
      accountRow(tables, 'Settlement Account', sent),
      tables.selectRow('Order Type', 'fld2', sent, listed(DEALS.map(({ text }) => text))),
      tables.inputRow('Value in Rs.', 'fld3', sent),
    ];
    return { rows, hidden: { hdn1: quote.id } };
  },
  read: (_bank, sent) => {
    const deal = chosen(DEALS, sent.fld2);
    if (!deal) throw new Refusal('Please select Buy or Sell.');
    return { kind: deal.kind, account: accountOf(sent), amount: sent.fld3 ?? '', quote: sent.hdn1 ?? '' };
  },
};

const contact: LegacyForm = {
  path: 'CM040',
  title: 'Contact Details',
  button: 'Save Changes',
  question: 'Your contact details will be updated. Do you wish to proceed?',
  postsBack: [],
  render: (tables, bank, sent) => {
    const { phone, email, address } = bank.profile();
    const values = { fld1: address, fld2: phone, fld3: email, ...sent };
    const rows = [
      tables.inputRow('Mailing Address', 'fld1', values),
      tables.inputRow('Mobile No.', 'fld2', values),
      tables.inputRow('E-mail ID', 'fld3', values),
    ];
    return { rows };
  },
  read: (_bank, { fld1 = '', fld2 = '', fld3 = '' }) => ({
    kind: 'PROFILE_UPDATE',
    address: fld1,
    phone: fld2,
    email: fld3,
  }),
};

export const LEGACY_FORMS = [transfer, billPayment, gold, contact];
