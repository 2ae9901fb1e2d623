import { grams, rupees } from '../core/amounts.ts';
import type { Bank } from '../core/bank.ts';
import { namedDate } from '../core/calendar.ts';
import { ACCOUNTS, CONNECTIONS, SALARY } from '../core/customer.ts';
import { lastFour } from '../core/identity.ts';
import type { Order } from '../core/orders/orders.ts';
import type { AccountBalance, Bill, Passbook } from '../core/history/passbook.ts';
import { Refusal } from '../core/refusal.ts';
import type { Posted, Row } from '../pages/markup.ts';
import type { Voice } from '../wording/voice.ts';
import type { Block, Choice, Control, View } from './contract.ts';

/** A form, in the standard wording, and the order that its values stand for. */
interface Intent {
  route: string;
  title: string;
  facts?: (bank: Bank) => Row[];
  controls: (bank: Bank) => Control[];
  read: (values: Posted) => Order;
}

function masked(number: string): string {
  return `•••• ${lastFour(number)}`;
}

function rows(voice: Voice, caption: string, headings: string[], lines: string[][]): Block {
  return { kind: 'rows', caption: voice.say(caption), headings: headings.map((text) => voice.say(text)), rows: lines };
}

function accountControl(bank: Bank, label: string): Control {
  const choices = bank
    .passbook()
    .accounts()
    .map(({ name, number, balanceMinor }) => ({
      value: name,
      text: `${name} ${masked(number)}`,
      detail: bank.faults.peek('historyDown') ? undefined : `${rupees(balanceMinor)} available`,
    }));
  return { widget: 'listbox', name: 'account', label, value: SALARY.name, choices };
}

function billChoice({ biller, nickname, consumerNumber, dueMinor, minimumMinor, dueDate }: Bill): Choice {
  const minimum = minimumMinor === null ? '' : `, minimum ${rupees(minimumMinor)}`;
  const detail = `${rupees(dueMinor)} due by ${namedDate(dueDate)}${minimum}`;
  return { value: consumerNumber, text: `${biller} · ${nickname} · ${consumerNumber}`, detail };
}

export const INTENTS: Intent[] = [
  {
    route: 'send',
    title: 'Funds Transfer',
    controls: (bank) => {
      const targets = [
        ...bank.payees().map(({ name, accountNumber }) => ({ name, number: accountNumber })),
        ...ACCOUNTS,
      ];
      const choices = targets.map(({ name, number }) => ({ value: name, text: name, detail: masked(number) }));
      return [
        { widget: 'picklist', name: 'payee', label: 'Beneficiary', choices },
        { widget: 'amount', name: 'amount', label: 'Transfer Amount (Rs.)' },
        accountControl(bank, 'Debit Account'),
        { widget: 'text', name: 'remark', label: 'Narration' },
      ];
    },
    read: ({ payee = '', account = '', amount = '', remark }) => ({ kind: 'TRANSFER', payee, account, amount, remark }),
  },
  {
    route: 'bills',
    title: 'Utility Payments',
    controls: (bank) => [
      {
        widget: 'typeahead',
        name: 'bill',
        label: 'Service Provider',
        choices: bank.passbook().bills().map(billChoice),
      },
      { widget: 'amount', name: 'amount', label: 'Payment Amount (Rs.)' },
      accountControl(bank, 'Debit Account'),
    ],
    read: ({ bill = '', account = '', amount = '' }) => {
      const biller = CONNECTIONS.find(({ consumerNumber }) => consumerNumber === bill)?.biller ?? '';
      return { kind: 'BILL_PAY', biller, consumerNumber: bill, account, amount };
    },
  },
  {
    route: 'gold',
    title: 'e-Gold',
    facts: (bank) => [
      ['In your locker', `${grams(bank.passbook().goldUnits())} g`],
      ['Buy price', `${rupees(bank.market.rates().buyMinor)}/g + 3% GST`],
      ['Sell price', `${rupees(bank.market.rates().sellMinor)}/g`],
    ],
    controls: (bank) => {
      const choices = ['Buy', 'Sell'].map((text) => ({ value: text, text }));
      return [
        { widget: 'listbox', name: 'side', label: 'Order Type', value: 'Buy', choices },
        { widget: 'amount', name: 'amount', label: 'Value in Rs.' },
        { widget: 'text', name: 'grams', label: 'Quantity in gms' },
        accountControl(bank, 'Settlement Account'),
      ];
    },
    read: ({ side, account = '', amount = '', grams: weight = '' }) => {
      if (side !== 'Buy' && side !== 'Sell') throw new Refusal('Choose whether to buy or sell.');
      const kind = side === 'Buy' ? 'GOLD_BUY' : 'GOLD_SELL';
      return { kind, account, amount: amount || undefined, grams: weight.trim() || undefined };
    },
  },
  {
    route: 'me',
    title: 'Contact Details',
    controls: (bank) => [
      { widget: 'text', name: 'phone', label: 'Mobile No.', value: bank.profile().phone },
      { widget: 'text', name: 'email', label: 'E-mail ID', value: bank.profile().email },
      { widget: 'text', name: 'address', label: 'Mailing Address', value: bank.profile().address },
    ],
    read: ({ phone = '', email = '', address = '' }) => ({ kind: 'PROFILE_UPDATE', phone, email, address }),
  },
];

export function intentView(voice: Voice, bank: Bank, intent: Intent): View {
  const controls = intent.controls(bank).map((control) => ({ ...control, label: voice.say(control.label) }));
  const blocks: Block[] = [
    { kind: 'form', controls: voice.arrange(intent.route, controls), button: voice.say('Next') },
  ];
  if (intent.facts) blocks.unshift({ kind: 'facts', rows: intent.facts(bank) });
  return { title: voice.say(intent.title), blocks };
}

export function homeView(voice: Voice, passbook: Passbook): View {
  const balances = (accounts: AccountBalance[]): string[][] =>
    accounts.map(({ name, number, balanceMinor }) => [name, masked(number), rupees(balanceMinor)]);
  const bills = passbook
    .billsDue()
    .map((bill) => [
      bill.biller,
      bill.nickname,
      bill.consumerNumber,
      namedDate(bill.dueDate),
      rupees(bill.dueMinor),
      bill.minimumMinor === null ? '' : rupees(bill.minimumMinor),
      bill.autopay ? 'On' : '',
    ]);
  const billHeadings = ['Biller', 'Nickname', 'Consumer No.', 'Pay By', 'Bill Amount (Rs.)', 'Minimum', 'Autopay'];
  const blocks = [
    rows(voice, 'Operative Accounts', ['Account', 'Number', 'Available Balance (Rs.)'], balances(passbook.accounts())),
    rows(voice, 'Cards and Loans', ['Account', 'Number', 'Outstanding'], balances(passbook.borrowings())),
    rows(voice, 'Pending Bills', billHeadings, bills),
  ];
  return { title: voice.say('Account Summary'), blocks };
}

export function activityView(voice: Voice, passbook: Passbook, account: string, wantedPage: number): View {
  const { rows: history, page, pages } = passbook.history(account, wantedPage);
  const routeOf = (name: string): string => `activity?account=${encodeURIComponent(name)}`;
  const choices = ACCOUNTS.map(({ name, number }) => ({ value: routeOf(name), text: `${name} ${masked(number)}` }));
  const lines = history.map((row) => [
    namedDate(row.date),
    row.description,
    row.ref,
    `${row.changeMinor < 0 ? '−' : '+'}${rupees(Math.abs(row.changeMinor))}`,
    rupees(row.balanceMinor),
    row.status,
  ]);
  const links: Row[] = [];
  if (page > 1) links.push([`${routeOf(account)}&page=${page - 1}`, voice.say('Previous Page')]);
  if (page < pages) links.push([`${routeOf(account)}&page=${page + 1}`, voice.say('Next Page')]);
  const label = voice.say('Select Account');
  const blocks: Block[] = [
    { kind: 'filter', control: { widget: 'listbox', name: 'account', label, value: routeOf(account), choices } },
    rows(voice, account, ['Txn Date', 'Particulars', 'Transaction ID', 'Amount', 'Closing Balance', 'Status'], lines),
    { kind: 'links', links },
  ];
  return { title: voice.say('Account Statement'), blocks };
}
