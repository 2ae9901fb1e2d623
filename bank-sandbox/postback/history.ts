// The transaction history. `rail` serves it too, from its second origin.
import { html } from 'hono/html';
import { groupedRupees } from '../core/amounts.ts';
import { addMonths, fromNumericDate, numericDate } from '../core/calendar.ts';
import type { HistoryPage, Passbook } from '../core/history/passbook.ts';
import { Refusal } from '../core/refusal.ts';
import type { Period } from '../core/history/statements.ts';
import type { Markup, Posted, Screen } from '../pages/markup.ts';
import { accountName } from '../pages/screens.ts';
import type { Counter, Visit } from '../server/counter.ts';
import { ACCOUNT_CHOICES, button, buttonRow, FormGroup, listing, section, textRows } from './form-group.ts';
import type { Postback } from './form-group.ts';

export const HISTORY_GROUP = 'TransactionHistoryFG';
const LONGEST_MONTHS = 6;
const [BY_DATE, LATEST] = ['0', '1'];
const PAGE_STEPS: Partial<Record<string, number>> = { GOTO_PREV__: -1, GOTO_NEXT__: 1 };

/** Undefined when the latest transactions are asked for. */
function periodAsked({ SELECTED_RADIO_INDEX, FROM_TXN_DATE = '', TO_TXN_DATE = '' }: Posted): Period | undefined {
  if (SELECTED_RADIO_INDEX !== BY_DATE) return undefined;
  const [from, to] = [FROM_TXN_DATE, TO_TXN_DATE].map(fromNumericDate);
  if (!from || !to || Number.isNaN(Date.parse(from))) throw new Refusal('Select both the From and the To date.');
  if (to > addMonths(from, LONGEST_MONTHS)) throw new Refusal('The date range cannot be more than 6 months.');
  return { from, to };
}

function searchPanel(form: FormGroup, available: Period, open: boolean): Markup {
  const limits = html`data-min="${numericDate(available.from)}" data-max="${numericDate(available.to)}"`;
  const date = (label: string, field: string): Markup =>
    form.row(`${label} (DD/MM/YYYY)`, field, form.input(field, html`type="text" class="date" readonly ${limits}`));
  return html`<div class="search" data-open="${String(open)}">
    <h3>Search Transactions</h3>
    <div>
      <p class="formrow">${form.radio('SELECTED_RADIO_INDEX', [LATEST, 'Last 10 Transactions'])}</p>
      <p class="formrow">${form.radio('SELECTED_RADIO_INDEX', [BY_DATE, 'Date Range'])}</p>
      ${date('From Date', 'FROM_TXN_DATE')} ${date('To Date', 'TO_TXN_DATE')}
      <p class="note">You can search at most ${LONGEST_MONTHS} months at a time.</p>
      ${buttonRow(button('SEARCH', 'Search'))}
    </div>
  </div>`;
}

function results(form: FormGroup, { rows, page, pages }: HistoryPage, period: Period | undefined): Markup {
  const table = listing(
    ['Txn Date', 'Transaction ID', 'Remarks', 'Cr/Dr', 'Amount (INR)', 'Balance (INR)', 'Status'],
    rows.map(({ date, ref, description, changeMinor, balanceMinor, status }) => [
      numericDate(date),
      ref,
      description,
      changeMinor < 0 ? 'Dr.' : 'Cr.',
      groupedRupees(Math.abs(changeMinor)),
      groupedRupees(balanceMinor),
      status,
    ]),
  );
  const paging = html`<p class="paging">
    ${page > 1 && button('GOTO_PREV__', 'Previous', 'plainbtn')} Page ${page} of ${pages}
    ${page < pages && button('GOTO_NEXT__', 'Next', 'plainbtn')}
  </p>`;
  const formats = form.select('OUTFORMAT', [
    ['', 'Select'],
    ['csv', 'CSV'],
    ['txt', 'TXT'],
  ]);
  const heading = period
    ? `Transactions from ${numericDate(period.from)} to ${numericDate(period.to)}`
    : 'Last 10 Transactions';
  return section(
    heading,
    html`${table} ${period && paging}
      <div class="download">
        ${form.row('Download Details As', 'OUTFORMAT', html`${formats} ${button('GENERATE_REPORT', 'OK')}`)}
      </div>`,
  );
}

function historyScreen(passbook: Passbook, fields: Posted, shown: (form: FormGroup) => Markup, error?: string): Screen {
  const form = new FormGroup(HISTORY_GROUP, fields);
  const account = passbook.accounts().find(({ name }) => name === accountName(fields.INITIATOR_ACCOUNT));
  const details = html`${form.row('Account', 'INITIATOR_ACCOUNT', form.select('INITIATOR_ACCOUNT', ACCOUNT_CHOICES, 'SEARCH'))}
  ${account && textRows([['Available Balance', `INR ${groupedRupees(account.balanceMinor)}`]])}`;
  const content = html`${form.hidden('PAGE_NO')} ${section('Account Details', details)}
  ${searchPanel(form, passbook.statementPeriod(), error !== undefined)} ${shown(form)}`;
  return { title: 'Transaction History', content: form.form('SEARCH', content), error };
}

/** The page, or the file if one was asked for. */
export function answerHistory(
  c: Visit,
  counter: Counter,
  { action, fields: sent }: Omit<Postback, 'group'>,
): Screen | Response {
  counter.requireHistory();
  const passbook = counter.bank.passbook();
  const fields: Posted = { INITIATOR_ACCOUNT: ACCOUNT_CHOICES[0]?.[0], SELECTED_RADIO_INDEX: LATEST, ...sent };
  const account = accountName(fields.INITIATOR_ACCOUNT);
  let shown: (form: FormGroup) => Markup = () => html``;
  try {
    const period = periodAsked(fields);
    const wanted = action === 'SEARCH' ? 1 : Number(fields.PAGE_NO) + (PAGE_STEPS[action] ?? 0);
    const found = period
      ? passbook.historyWithin(account, period, wanted)
      : { rows: passbook.latest(account), page: 1, pages: 1 };
    fields.PAGE_NO = String(found.page);
    shown = (form) => results(form, found, period);
    if (action !== 'GENERATE_REPORT') return historyScreen(passbook, fields, shown);
    const covered = period ?? { from: found.rows.at(-1)?.date ?? '', to: passbook.statementPeriod().to };
    return counter.download(c, { ...covered, account, format: fields.OUTFORMAT ?? '' });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return historyScreen(passbook, fields, shown, error.message);
  }
}
