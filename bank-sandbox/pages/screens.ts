import { html } from 'hono/html';
import { grams, groupedRupees } from '../core/amounts.ts';
import { numericDate } from '../core/calendar.ts';
import { ACCOUNTS, SALARY } from '../core/customer.ts';
import type { OtpPrompt } from '../core/access/otp.ts';
import type { AccountBalance, Bill, Passbook } from '../core/history/passbook.ts';
import { ACCOUNT_PREFIX, byCode, codeAt } from './codes.ts';
import { accountText, type Markup, type Option, type Screen } from './markup.ts';
import type { Tables } from './tables.ts';

export const ACCOUNT_OPTIONS = ACCOUNTS.map(({ name, number }, index): Option => [
  codeAt(ACCOUNT_PREFIX, index),
  accountText(name, number),
]);

export function accountName(code: string | undefined): string {
  return byCode(ACCOUNT_PREFIX, ACCOUNTS, code)?.name ?? '';
}

/** The account that a statement's address asks for; an unknown code gives a name that the bank refuses. */
export function statementAccount(code: string | undefined): string {
  return code === undefined ? SALARY.name : accountName(code);
}

export function duesGrid(tables: Tables, caption: string, bills: Bill[]): Markup {
  const rows = bills.map((bill) => [
    bill.biller,
    bill.nickname,
    bill.consumerNumber,
    numericDate(bill.dueDate),
    groupedRupees(bill.dueMinor),
    bill.minimumMinor === null ? '' : groupedRupees(bill.minimumMinor),
    bill.autopay ? 'Yes' : 'No',
  ]);
  const headings = [
    'Service Provider',
    'Short Name',
    'Consumer No.',
    'Pay By',
    'Bill Amount (Rs.)',
    'Min. Due (Rs.)',
    'Auto Pay',
  ];
  return tables.grid(caption, headings, rows, [4, 5]);
}

export function signInScreen(usual: Tables, error?: string): Screen {
  const tables = usual.named();
  const rows = [tables.inputRow('Username', 'uid', {}), tables.inputRow('Password', 'pwd', {}, 'password')];
  const content = html`${tables.form('logon', rows, 'Sign in')}
    <p>To practise, use demo and demo123.</p>`;
  return { title: 'Customer Login', content, error, signedOut: true };
}

function accountsGrid(tables: Tables, caption: string, balanceHeading: string, accounts: AccountBalance[]): Markup {
  const rows = accounts.map(({ name, number, balanceMinor }) => [number, name, groupedRupees(balanceMinor)]);
  return tables.grid(caption, ['A/c No.', 'Account Type', balanceHeading], rows, [2]);
}

export function summaryScreen(tables: Tables, passbook: Passbook): Screen {
  const content = html`${accountsGrid(tables, 'Operative Accounts', 'Available Balance (Rs.)', passbook.accounts())}
    ${accountsGrid(tables, 'Cards and Loans', 'Outstanding (Rs.)', passbook.borrowings())}
    ${duesGrid(tables, 'Pending Bills', passbook.billsDue())}
    <p>e-Gold balance: ${grams(passbook.goldUnits())} gms</p>`;
  return { title: 'Account Summary', content };
}

export function statementScreen(
  tables: Tables,
  passbook: Passbook,
  acct: string | undefined,
  wantedPage: number,
): Screen {
  const account = statementAccount(acct);
  const { rows, page, pages } = passbook.history(account, wantedPage);
  const query = `?acct=${acct ?? codeAt(ACCOUNT_PREFIX, 0)}`;
  const pageLink = (to: number, text: string): Markup | '' =>
    to >= 1 && to <= pages
      ? html`<a href="${tables.base}/statement${query}&pg=${to}">${tables.voice.say(text)}</a>`
      : '';
  const lines = rows.map((row) => [
    numericDate(row.date),
    row.ref,
    row.description,
    `${groupedRupees(Math.abs(row.changeMinor))} ${row.changeMinor < 0 ? 'Dr' : 'Cr'}`,
    groupedRupees(row.balanceMinor),
    row.status,
  ]);
  const headings = ['Txn Date', 'Transaction ID', 'Particulars', 'Amount (Rs.)', 'Closing Balance', 'Status'];
  const content = html`<form method="get" action="${tables.base}/statement">
      <table>
        ${tables.selectRow('Select Account', 'acct', { acct }, ACCOUNT_OPTIONS)}
      </table>
      <p>
        <input type="submit" value="${tables.voice.say('View')}" />
        <a href="${tables.base}/statement.csv${query}">Export as CSV</a>
      </p>
    </form>
    ${tables.grid(`Statement of ${account}`, headings, lines, [3, 4])}
    <p>${pageLink(page - 1, 'Previous Page')} Page ${page} of ${pages} ${pageLink(page + 1, 'Next Page')}</p>`;
  return { title: 'Account Statement', content };
}

export function otpScreen(usual: Tables, { challenge, message }: OtpPrompt, error?: string): Screen {
  const tables = usual.named();
  const content = html`<aside class="sms" aria-label="Text message"><b>SMS</b><br />${message}</aside>
    ${tables.form('authorise', [tables.inputRow('One Time Password', 'otp', {})], 'Authorise', { reqid: challenge })}
    ${tables.form('resend', [], 'Resend OTP', { reqid: challenge })}`;
  return { title: 'OTP Authorisation', content, error };
}
