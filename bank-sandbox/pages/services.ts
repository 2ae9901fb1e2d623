// The parts of the statement, cheque book and deposit pages that the server-rendered front ends share.
import { html } from 'hono/html';
import { groupedRupees } from '../core/amounts.ts';
import type { Bank } from '../core/bank.ts';
import { fromNumericDate, numericDate } from '../core/calendar.ts';
import { CHEQUE_TARIFF } from '../core/orders/cheque-books.ts';
import { DEPOSIT_MINIMUM_MINOR, rateText, termText } from '../core/orders/deposits.ts';
import { Refusal } from '../core/refusal.ts';
import type { Counter, Visit } from '../server/counter.ts';
import { CANVAS_BUTTONS } from './drawn.ts';
import { readPosted } from './form-posts.ts';
import { rs, type Markup, type Posted, type Screen } from './markup.ts';
import { ACCOUNT_OPTIONS, accountName } from './screens.ts';
import type { Tables } from './tables.ts';

export const DEPOSIT_CONSENT = 'I accept the terms and conditions';
export const DEPOSIT_NOTE = html`<p>
  The minimum deposit is ${rs(DEPOSIT_MINIMUM_MINOR)}. Interest is compounded quarterly.
</p>`;

export function chequeBookNotes(tables: Tables, bank: Bank): Markup {
  const rows = bank
    .passbook()
    .chequeBooks()
    .reverse()
    .map(({ ref, date, account, leaves, delivery, chargeMinor, status }) => [
      ref,
      numericDate(date),
      account,
      String(leaves),
      delivery,
      groupedRupees(chargeMinor),
      status,
    ]);
  const headings = ['Service Request No.', 'Date', 'Account', 'Leaves', 'Delivery', 'Charges (Rs.)', 'Status'];
  return html`<p>${CHEQUE_TARIFF}</p>
    ${rows.length > 0 ? tables.grid('Past Requests', headings, rows, [5]) : html`<p>No earlier requests.</p>`}`;
}

export function depositsGrid(tables: Tables, bank: Bank): Markup {
  const rows = bank
    .passbook()
    .deposits()
    .reverse()
    .map((deposit) => [
      deposit.number,
      groupedRupees(deposit.amountMinor),
      `${termText(deposit)}, ${rateText(deposit)}`,
      numericDate(deposit.maturesOn),
      groupedRupees(deposit.maturityMinor),
      deposit.status,
    ]);
  const headings = ['Deposit No.', 'Principal (Rs.)', 'Terms', 'Maturity Date', 'Maturity Value (Rs.)', 'Status'];
  return rows.length > 0 ? tables.grid('Deposits Held', headings, rows, [1, 4]) : html`<p>You hold no deposits.</p>`;
}

export function downloadScreen(tables: Tables, bank: Bank, posted: Posted = {}, error?: string): Screen {
  const rows = [
    tables.selectRow('Select Account', 'acct', posted, ACCOUNT_OPTIONS),
    // One item, so that reordering keeps the two together.
    html`${tables.inputRow('From Date (DD/MM/YYYY)', 'fromdt', posted)}
    ${tables.inputRow('To Date (DD/MM/YYYY)', 'todt', posted)}`,
    tables.selectRow('File Format', 'fmt', posted, [
      ['csv', 'CSV'],
      ['txt', 'Text'],
    ]),
  ];
  const button = bank.faults.apply('canvasButtons') ? { markup: CANVAS_BUTTONS } : 'Download';
  const { from, to } = bank.passbook().statementPeriod();
  const content = html`${tables.form('download', rows, button)}
    <p>Statements are available from ${numericDate(from)} to ${numericDate(to)}.</p>`;
  return { title: 'Download Statement', content, error };
}

function typedDate(label: string, typed = ''): string {
  const date = fromNumericDate(typed);
  if (date === undefined) throw new Refusal(`Enter the ${label} date as DD/MM/YYYY.`);
  return date;
}

/** Answers a posted download form: the file, or else the form again with the reason. */
export function answersDownload(
  counter: Counter,
  tables: () => Tables,
  show: (c: Visit, screen: Screen, status: 422) => Promise<Response>,
): (c: Visit) => Promise<Response> {
  return async (c) => {
    const posted = await readPosted(c);
    try {
      const period = { from: typedDate('From', posted.fromdt), to: typedDate('To', posted.todt) };
      return counter.download(c, { ...period, account: accountName(posted.acct), format: posted.fmt ?? '' });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return show(c, downloadScreen(tables(), counter.bank, posted, error.message), 422);
    }
  };
}
