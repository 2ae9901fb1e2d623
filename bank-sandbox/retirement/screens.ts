import { html } from 'hono/html';
import { decimalRupees } from '../core/amounts.ts';
import { lastFour } from '../core/identity.ts';
import type { AccountBalance } from '../core/history/passbook.ts';
import { DESTINATIONS, OLD_PLANS } from '../core/retirement.ts';
import type { PlanStatement, RolloverOrder, RolloverReceipt } from '../core/retirement.ts';
import { byCode, codeAt } from '../pages/codes.ts';
import type { Markup, Posted, Row, Screen } from '../pages/markup.ts';
import type { Tables } from '../pages/tables.ts';
import type { Voice } from '../wording/voice.ts';

const PLAN_PREFIX = 'PL';
const DESTINATION_PREFIX = 'AC';
const CONSENT = 'I authorize this rollover of my entire balance and understand that it cannot be reversed.';

function dollars(minor: number): string {
  return `${minor < 0 ? '-' : ''}$${decimalRupees(Math.abs(minor)).replace(/\B(?=(\d{3})+\.)/g, ',')}`;
}

/** 04/03/2026 is the third of April. */
function usDate(date: string): string {
  return `${date.slice(5, 7)}/${date.slice(8)}/${date.slice(0, 4)}`;
}

export function overviewScreen(tables: Tables, { oldPlans, destinations }: PlanStatement): Screen {
  const grid = (caption: string, accounts: AccountBalance[]): Markup => {
    const rows = accounts.map(({ name, number, balanceMinor }) => [name, number, dollars(balanceMinor)]);
    return tables.grid(caption, ['Account', 'Account number', 'Vested balance'], rows, [2]);
  };
  const content = html`${grid('Former employer plans', oldPlans)} ${grid('Your retirement accounts', destinations)}`;
  return { title: 'Overview', content };
}

export function activityScreen(tables: Tables, { activity }: PlanStatement): Screen {
  const rows = activity.map((row) => [
    usDate(row.date),
    row.description,
    row.ref,
    dollars(row.amountMinor),
    row.status,
  ]);
  const headings = ['Date', 'Description', 'Confirmation number', 'Amount', 'Status'];
  return { title: 'Activity', content: tables.grid('All accounts', headings, rows, [3]) };
}

export function rolloverScreen(voice: Voice, { oldPlans }: PlanStatement, posted: Posted, error?: string): Screen {
  const tie = (attribute: 'id' | 'for', id: string): Markup | '' => (voice.mutated ? '' : html`${attribute}="${id}"`);
  const choice = (type: string, name: string, value: string, text: string): Markup =>
    html`<div class="choice">
      <input
        type="${type}"
        ${tie('id', value)}
        name="${name}"
        value="${value}"
        ${posted[name] === value && 'checked'}
      />
      <label ${tie('for', value)}>${text}</label>
    </div>`;
  const plans = oldPlans.map(({ name, balanceMinor }, index) =>
    choice('radio', 'sourcePlan', codeAt(PLAN_PREFIX, index), `${name}, balance ${dollars(balanceMinor)}`),
  );
  const destinations = DESTINATIONS.map(({ name, number }, index) => {
    const code = codeAt(DESTINATION_PREFIX, index);
    return html`<option value="${code}" ${posted.target === code && 'selected'}>
      ${name} (...${lastFour(number)})
    </option>`;
  });
  const fields = [
    html`<fieldset>
      <legend>${voice.say('Plan to roll over')}</legend>
      ${voice.arrange('plans', plans)}
    </fieldset>`,
    html`<div class="field">
      <label class="question" ${tie('for', 'target')}>${voice.say('Destination account')}</label>
      <select ${tie('id', 'target')} name="target">
        <option value="">Select an account</option>
        ${destinations}
      </select>
    </div>`,
    html`<div class="field">${choice('checkbox', 'attest', 'yes', voice.say(CONSENT))}</div>`,
  ];
  const content = html`<p>A direct rollover moves the whole balance of the plan that you select.</p>
    <form method="post" action="/participant/rollover">
      ${voice.arrange('rollover', fields)} <button>${voice.say('Submit rollover')}</button>
    </form>`;
  return { title: 'Start a Rollover', content, error };
}

export function readRollover({ sourcePlan, target, attest }: Posted): RolloverOrder {
  return {
    plan: byCode(PLAN_PREFIX, OLD_PLANS, sourcePlan)?.name ?? '',
    destination: byCode(DESTINATION_PREFIX, DESTINATIONS, target)?.name ?? '',
    consented: attest === 'yes',
  };
}

export function confirmationScreen(tables: Tables, { ref, date, pending, rollover }: RolloverReceipt): Screen {
  const title = 'Rollover confirmation';
  const banner = pending
    ? html`<p role="status" class="notice">Your rollover is pending with the plan administrator.</p>`
    : html`<p role="status" class="success">Your rollover was submitted successfully.</p>`;
  if (ref === null) return { title, content: banner };
  const rows: Row[] = [
    ['Confirmation number', ref],
    ['Date', usDate(date)],
    ['Plan to roll over', rollover.account],
    ['Destination account', rollover.payee],
    ['Rollover amount', dollars(rollover.amountMinor)],
  ];
  if (rollover.feeMinor > 0) rows.push(['Processing fee', dollars(rollover.feeMinor)]);
  rows.push(['Status', pending ? 'Pending' : 'Completed']);
  return { title, content: html`${banner} ${tables.facts(rows)}` };
}
