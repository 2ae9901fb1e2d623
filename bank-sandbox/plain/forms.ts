import { html } from 'hono/html';
import { grams } from '../core/amounts.ts';
import type { Bank } from '../core/bank.ts';
import { clockTime } from '../core/calendar.ts';
import { CONNECTIONS } from '../core/customer.ts';
import type { Order } from '../core/orders/orders.ts';
import { Refusal } from '../core/refusal.ts';
import { BILL_PREFIX, byCode, codeAt, PAYEE_PREFIX } from '../pages/codes.ts';
import { accountText, rs, type Markup, type Option, type Posted } from '../pages/markup.ts';
import { ACCOUNT_OPTIONS, accountName, duesGrid } from '../pages/screens.ts';
import type { Tables } from '../pages/tables.ts';

/** A form that posts to its own address, and the order that its fields stand for. */
export interface OrderForm {
  path: string;
  title: string;
  /** Whether `drawnLabels` turns its words into pictures. */
  drawable?: boolean;
  /** A form with a review takes an `action` when it is to post elsewhere. */
  render: (tables: Tables, bank: Bank, posted: Posted, action?: string) => Markup;
  read: (bank: Bank, posted: Posted) => Order;
}

export const UNCHOSEN: Option = ['', '-- Select --'];

const utility: OrderForm = {
  path: 'utility',
  title: 'Utility Payments',
  drawable: true,
  render: (tables, bank, posted) => {
    const bills = bank.passbook().bills();
    const providers = bills.map((bill, index): Option => [
      codeAt(BILL_PREFIX, index),
      `${bill.biller} - ${bill.nickname} - ${bill.consumerNumber}`,
    ]);
    const rows = [
      tables.selectRow('Debit Account', 'dracct', posted, ACCOUNT_OPTIONS),
      tables.inputRow('Payment Amount (Rs.)', 'txnamt', posted),
      tables.selectRow('Service Provider', 'svc', posted, [UNCHOSEN, ...providers]),
    ];
    return html`${tables.form('utility', rows, 'Make Payment')} ${duesGrid(tables, 'Registered Billers', bills)}`;
  },
  read: (_bank, { svc, dracct, txnamt = '' }) => {
    const { biller = '', consumerNumber = '' } = byCode(BILL_PREFIX, CONNECTIONS, svc) ?? {};
    return { kind: 'BILL_PAY', biller, consumerNumber, account: accountName(dracct), amount: txnamt };
  },
};

const bullion: OrderForm = {
  path: 'bullion',
  title: 'e-Gold',
  render: (tables, bank, posted) => {
    const quote = bank.quoteGold();
    const rows = [
      tables.textRow(['Gold Balance', `${grams(bank.passbook().goldUnits())} gms`]),
      tables.textRow(['Purchase Rate per gm', `${rs(quote.buyMinor)} plus 3% GST`]),
      tables.textRow(['Sale Rate per gm', rs(quote.sellMinor)]),
      tables.textRow(['Rates Valid Till', clockTime(quote.expiresAt)]),
      tables.selectRow('Order Type', 'side', posted, [
        ['P', 'Purchase'],
        ['S', 'Sale'],
      ]),
      tables.inputRow('Value in Rs.', 'txnamt', posted),
      tables.inputRow('Quantity in gms', 'qty', posted),
      tables.selectRow('Settlement Account', 'dracct', posted, ACCOUNT_OPTIONS),
    ];
    return html`${tables.form('bullion', rows, 'Place Order', { rateid: quote.id })}
      <p>Fill in either the value or the quantity. The value of a purchase is inclusive of GST.</p>`;
  },
  read: (_bank, { side, dracct, txnamt = '', qty = '', rateid = '' }) => {
    if (side !== 'P' && side !== 'S') throw new Refusal('Choose an order type.');
    return {
      kind: side === 'P' ? 'GOLD_BUY' : 'GOLD_SELL',
      account: accountName(dracct),
      amount: txnamt.trim() || undefined,
      grams: qty.trim() || undefined,
      quote: rateid,
    };
  },
};

const remit: OrderForm = {
  path: 'remit',
  title: 'Funds Transfer',
  drawable: true,
  render: (tables, bank, posted) => {
    const payees = bank.payees();
    const beneficiaries = payees.map(({ name, accountNumber }, index): Option => [
      codeAt(PAYEE_PREFIX, index),
      accountText(name, accountNumber),
    ]);
    const rows = [
      tables.selectRow('Debit Account', 'dracct', posted, ACCOUNT_OPTIONS),
      tables.inputRow('Transfer Amount (Rs.)', 'txnamt', posted),
      tables.selectRow('Beneficiary', 'benef', posted, [UNCHOSEN, ...beneficiaries, ...ACCOUNT_OPTIONS]),
      tables.inputRow('Narration', 'narr', posted),
    ];
    const registered = payees.map(({ name, accountNumber, ifsc }) => [name, accountNumber, ifsc]);
    return html`${tables.form('remit', rows, 'Send Money')}
    ${tables.grid('Registered Beneficiaries', ['Beneficiary Name', 'A/c No.', 'IFS Code'], registered)}`;
  },
  read: (bank, { benef, dracct, txnamt = '', narr }) => ({
    kind: 'TRANSFER',
    payee: byCode(PAYEE_PREFIX, bank.payees(), benef)?.name ?? accountName(benef),
    account: accountName(dracct),
    amount: txnamt,
    remark: narr,
  }),
};

const beneficiary: OrderForm = {
  path: 'beneficiary',
  title: 'Add Beneficiary',
  render: (tables, _bank, posted) => {
    const rows = [
      tables.inputRow('IFS Code', 'ifsc', posted),
      // One item, so that reordering keeps the two together.
      html`${tables.inputRow('Beneficiary A/c No.', 'acno', posted)}${tables.inputRow('Re-enter A/c No.', 'acno2', posted)}`,
      tables.inputRow('Beneficiary Name', 'bname', posted),
    ];
    return tables.form('beneficiary', rows, 'Register');
  },
  read: (_bank, { bname = '', acno = '', acno2 = '', ifsc = '' }) => ({
    kind: 'PAYEE_ADD',
    payee: bname,
    accountNumber: acno,
    confirmAccountNumber: acno2,
    ifsc,
  }),
};

const contact: OrderForm = {
  path: 'contact',
  title: 'Contact Details',
  render: (tables, bank, posted) => {
    const { phone, email, address } = bank.profile();
    const values = { mob: phone, mail: email, addr: address, ...posted };
    const rows = [
      tables.inputRow('Mailing Address', 'addr', values),
      tables.inputRow('E-mail ID', 'mail', values),
      tables.inputRow('Mobile No.', 'mob', values),
    ];
    return tables.form('contact', rows, 'Save Changes');
  },
  read: (_bank, { mob = '', mail = '', addr = '' }) => ({
    kind: 'PROFILE_UPDATE',
    phone: mob,
    email: mail,
    address: addr,
  }),
};

export const ORDER_FORMS = [utility, bullion, remit, beneficiary, contact];
