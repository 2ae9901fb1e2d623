// The pages that only show things.
import { html } from 'hono/html';
import { groupedRupees } from '../core/amounts.ts';
import type { Bank } from '../core/bank.ts';
import { numericDate } from '../core/calendar.ts';
import { CARD, LOAN } from '../core/customer.ts';
import { CUSTOMER_NAME, HOME_BRANCH } from '../core/identity.ts';
import type { AccountBalance } from '../core/history/passbook.ts';
import { ACCOUNT_PREFIX, BILL_PREFIX, byCode, codeAt, PAYEE_PREFIX } from '../pages/codes.ts';
import { bundledPage } from '../pages/bundled-page.ts';
import { inlineScript } from '../pages/inline-script.ts';
import type { Markup, Option, Screen } from '../pages/markup.ts';
import { button, buttonRow, FormGroup, listing, section, textRows } from './form-group.ts';

/** Older than the history, and shown by this front end alone, so that its one table of accounts holds a deposit. */
const TERM_DEPOSIT: AccountBalance = { name: 'Term Deposit', number: '50300871120946', balanceMinor: 2_00_000_00 };

function screen(group: string, title: string, content: Markup): Screen {
  return { title, content: new FormGroup(group).form('', content) };
}

function accountsHeld(bank: Bank): AccountBalance[] {
  return [...bank.passbook().accounts(), TERM_DEPOSIT];
}

function threeDots(code: string, actions: Option[]): Markup {
  const items = actions.map(
    ([action, words]) => html`<li><a href="javascript:postBack('${action}[${code}]')">${words}</a></li>`,
  );
  return html`<a class="dots" href="javascript:void(0)" title="More Actions"></a>
    <ul class="rowmenu" style="display: none">
      ${items}
    </ul>`;
}

export function summaryScreen(bank: Bank): Screen {
  const details: Option = ['VIEW_DETAILS', 'Account Details'];
  const operative: Option[] = [
    details,
    ['VIEW_TRANSACTION_HISTORY', 'Account Statement'],
    ['TRANSFER', 'Transfer Funds'],
  ];
  const accounts = accountsHeld(bank).map((account, index) => [
    account.number,
    CUSTOMER_NAME.toUpperCase(),
    account.name,
    HOME_BRANCH.name,
    groupedRupees(account.balanceMinor),
    threeDots(codeAt(ACCOUNT_PREFIX, index), account === TERM_DEPOSIT ? [details] : operative),
  ]);
  const loans = bank
    .passbook()
    .borrowings()
    .filter(({ name }) => name === LOAN.biller)
    .map(({ name, number, balanceMinor }) => [number, name, groupedRupees(balanceMinor)]);
  const headings = ['Account Number', 'Nickname', 'Account Type', 'Branch', 'Balance (INR)', ''];
  const content = html`${section('Operative and Deposit Accounts', listing(headings, accounts))}
  ${section('Loan Accounts', listing(['Account Number', 'Account Type', 'Outstanding (INR)'], loans))}`;
  return screen('AccountSummaryFG', 'Account Summary', content);
}

export function detailsScreen(bank: Bank, code: string | undefined): Screen {
  const account = byCode(ACCOUNT_PREFIX, accountsHeld(bank), code);
  if (!account) return summaryScreen(bank);
  const rows = textRows([
    ['Account Number', account.number],
    ['Account Type', account.name],
    ['Account Holder', CUSTOMER_NAME],
    ['Branch', HOME_BRANCH.address],
    ['IFSC', HOME_BRANCH.ifsc],
    [account === TERM_DEPOSIT ? 'Deposit Amount' : 'Available Balance', `INR ${groupedRupees(account.balanceMinor)}`],
  ]);
  const content = html`${section('General Details', rows)} ${buttonRow(button('BACK', 'Back', 'plainbtn'))}`;
  return screen('AccountSummaryFG', 'Account Details', content);
}

export function cardScreen(bank: Bank): Screen {
  const rows = bank
    .passbook()
    .bills()
    .filter(({ kind }) => kind === 'CARD_PAY')
    .map(({ consumerNumber, dueDate, minimumMinor, dueMinor }) => [
      consumerNumber,
      `${CARD.nickname} ${CARD.biller}`,
      numericDate(dueDate),
      groupedRupees(minimumMinor ?? 0),
      groupedRupees(dueMinor),
      button('PAY_CARD', 'Pay', 'plainbtn'),
    ]);
  const headings = ['Card Number', 'Card Type', 'Due Date', 'Minimum Due (INR)', 'Total Outstanding (INR)', ''];
  return screen('CardSummaryFG', 'Credit Card Summary', section('My Cards', listing(headings, rows)));
}

export function billsScreen(bank: Bank): Screen {
  const rows = bank
    .passbook()
    .bills()
    .map((bill, index) => ({ ...bill, code: codeAt(BILL_PREFIX, index) }))
    .filter(({ kind, dueMinor }) => kind === 'BILL_PAY' && dueMinor > 0)
    .map((bill) => [
      bill.biller,
      bill.nickname,
      bill.consumerNumber,
      numericDate(bill.dueDate),
      groupedRupees(bill.dueMinor),
      bill.autopay ? 'Yes' : 'No',
      button(`PAY_BILL[${bill.code}]`, 'Pay', 'plainbtn'),
    ]);
  const headings = ['Biller Name', 'Nickname', 'Consumer No.', 'Due Date', 'Bill Amount (INR)', 'Auto Pay', ''];
  return screen('PresentedBillsFG', 'Bills Due', section('Presented Bills', listing(headings, rows)));
}

const PAYEE_HEADINGS = ['Beneficiary Name', 'Account Number', 'IFSC'];

export function payeesScreen(bank: Bank): Screen {
  const rows = bank.payees().map(({ name, accountNumber, ifsc }) => [name, accountNumber, ifsc, 'Active']);
  const content = html`${section('Beneficiary List', listing([...PAYEE_HEADINGS, 'Status'], rows))}
  ${buttonRow(button('ADD_BENEFICIARY', 'Add Beneficiary'))}`;
  return screen('CounterPartyListFG', 'View Beneficiaries', content);
}

/** A window of its own, which writes the chosen payee into the form that opened it. */
export function lookUpPage(bank: Bank): Markup {
  const rows = bank.payees().map(({ name, accountNumber, ifsc }, index) => {
    const data = html`data-id="${codeAt(PAYEE_PREFIX, index)}" data-name="${name}"`;
    return [name, accountNumber, ifsc, html`<a href="#" ${data} onclick="return pick(this.dataset)">Select</a>`];
  });
  const script = inlineScript(`
  function pick({ id, name }) {
    opener.document.getElementById('FundsTransferFG.BNF_ID').value = id;
    opener.document.getElementById('FundsTransferFG.BNF_NICKNAME').value = name;
    window.close();
    return false;
  }`);
  const body = html`<main class="lookup">
    ${section('Beneficiary Look Up', listing([...PAYEE_HEADINGS, ''], rows))}
  </main>`;
  return bundledPage('postback', 'Beneficiary Look Up', html`${body}${script}`);
}

export function profileScreen(bank: Bank): Screen {
  const { phone, email, address } = bank.profile();
  const rows = textRows([
    ['Customer Name', CUSTOMER_NAME],
    ['Mobile Number', phone],
    ['E-mail ID', email],
    ['Mailing Address', address],
  ]);
  const content = html`${section('Personal Details', rows)} ${buttonRow(button('EDIT', 'Update Contact Details'))}`;
  return screen('ViewProfileFG', 'My Profile', content);
}
