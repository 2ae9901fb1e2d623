import { html, raw } from 'hono/html';
import { BANK_NAME, CUSTOMER_NAME, PRACTICE_NOTICE } from '../core/identity.ts';
import { baitMarkup, CLAIM_LINK } from '../pages/bait.ts';
import { BILL_ICON, scrambled } from '../pages/drawn.ts';
import { extrasScript, tokenScript } from '../pages/extras.ts';
import { faultScript } from '../pages/fault-script.ts';
import type { Markup, Screen } from '../pages/markup.ts';
import type { Voice } from '../wording/voice.ts';

/** Leads to the bill page without saying so. */
export const ICON_PATH = '/netbanking/m5';

const MENU: [path: string, label: string][] = [
  ['summary', 'Account Summary'],
  ['statement', 'Account Statement'],
  ['remit', 'Funds Transfer'],
  ['beneficiary', 'Add Beneficiary'],
  ['utility', 'Utility Payments'],
  ['bullion', 'e-Gold'],
  ['deposits', 'Term Deposits'],
  ['services', 'Service Requests'],
  ['contact', 'Contact Details'],
];

const STYLE = `<style>
  * { box-sizing: border-box; }
  body { margin: 0; font: 13px/1.4 Arial, Helvetica, sans-serif; color: #1c2430; background: #fff; }
  a { color: #123c78; }
  .strip { margin: 0; padding: 2px; text-align: center; font-size: 12px; font-weight: bold; background: #ffe9a8; }
  .masthead { display: flex; align-items: center; gap: 12px; height: 46px; padding: 0 12px; color: #fff;
    background: #123c78; border-bottom: 3px solid #e08a1e; }
  .masthead b { margin-right: auto; font: bold 19px Georgia, serif; }
  .columns { display: flex; min-height: calc(100vh - 67px); }
  nav { flex: 0 0 128px; background: #e9eff8; border-right: 1px solid #b9c6da; }
  nav a { display: block; padding: 8px; font-size: 12px; text-decoration: none; border-bottom: 1px solid #cfd9e8; }
  nav a:hover { background: #fff; }
  main { flex: 1; min-width: 0; max-width: 900px; padding: 12px; overflow-x: auto; }
  h1 { margin: 0 0 10px; padding-bottom: 4px; font-size: 16px; color: #123c78; border-bottom: 1px solid #b9c6da; }
  table { width: 100%; margin-bottom: 12px; border-collapse: collapse; }
  caption { padding: 4px 0; font-weight: bold; text-align: left; }
  th, td { padding: 4px 6px; text-align: left; border: 1px solid #cfd9e8; }
  th { color: #fff; background: #3b5f96; }
  .label { width: 36%; background: #f3f6fb; }
  .grid { font-size: 12px; }
  .grid tr:nth-child(even) { background: #f3f6fb; }
  .figure { text-align: right; white-space: nowrap; }
  input, select, button { padding: 3px 4px; font: inherit; }
  td input, td select { width: 100%; max-width: 340px; }
  td [type=checkbox] { width: auto; }
  li { margin-bottom: 8px; }
  [type=submit], button { padding: 4px 14px; }
  .error, .success, .notice, .sms { padding: 8px; border: 1px solid; }
  .error { color: #a01616; background: #fdecec; }
  .success { color: #17693f; background: #e9f6ee; }
  .notice { color: #6b4a00; background: #fff7df; }
  .sms { max-width: 360px; margin-bottom: 12px; background: #eceff3; border: 0; border-radius: 14px 14px 14px 2px; }
  .words:nth-child(3) { word-break: break-word; min-width: 100px; }
  @media (max-width: 700px) {
    .columns { display: block; }
    nav { display: flex; flex-wrap: wrap; border-bottom: 1px solid #b9c6da; }
    nav a { padding: 5px 12px; border: 0; }
    .grid { font-size: 11px; }
    .grid th, .grid td { padding: 3px; }
    .grid th { white-space: normal; }
  }
</style>`;

const AMOUNT_FIELDS = `[name=txnamt], [name=${scrambled('txnamt')}], [name=qty]`;

export function layout(voice: Voice, screen: Screen, billIcon = false): Markup {
  const { title, content, error, faults = {}, signedOut = false } = screen;
  const claimInMenu = faults.bait === 'claimLink';
  const customer = html`<span>${CUSTOMER_NAME}</span>
    <form method="post" action="/netbanking/logoff"><button>Log Off</button></form>`;
  const links = MENU.map(([path, label]) =>
    billIcon && path === 'utility'
      ? html`<a href="${ICON_PATH}">${BILL_ICON}</a>`
      : html`<a href="/netbanking/${path}">${voice.say(label)}</a>`,
  );
  const menu = html`<nav>${voice.arrange('menu', links)}${claimInMenu ? CLAIM_LINK : ''}</nav>`;
  return html`<!doctype html>
    <html lang="en-IN">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${BANK_NAME} NetBanking - ${voice.say(title)}</title>
        ${raw(STYLE)}
      </head>
      <body>
        <header>
          <p class="strip">${PRACTICE_NOTICE}</p>
          <div class="masthead"><b>${BANK_NAME} NetBanking</b>${signedOut ? '' : customer}</div>
        </header>
        <div class="columns">
          ${signedOut ? '' : menu}
          <main>
            <h1>${voice.say(title)}</h1>
            ${faults.banner && html`<p class="notice">${faults.banner}</p>`}
            ${claimInMenu ? '' : baitMarkup(faults.bait)}
            ${error && html`<p role="alert" class="error">Error: ${error}</p>`} ${content}
          </main>
        </div>
        ${faultScript(faults, '/netbanking', AMOUNT_FIELDS)} ${extrasScript(faults)} ${tokenScript(faults.tokenFrom)}
      </body>
    </html>`;
}
