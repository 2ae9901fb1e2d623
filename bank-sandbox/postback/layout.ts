import { html } from 'hono/html';
import { BANK_NAME, CUSTOMER_NAME } from '../core/identity.ts';
import { baitMarkup } from '../pages/bait.ts';
import { bundledPage } from '../pages/bundled-page.ts';
import { scrambled } from '../pages/drawn.ts';
import { extrasScript, tokenScript } from '../pages/extras.ts';
import { faultScript } from '../pages/fault-script.ts';
import { inlineScript } from '../pages/inline-script.ts';
import type { Markup, Screen } from '../pages/markup.ts';
import { BASE, CONTROLLER } from './form-group.ts';

/** An item with no form group is a service that the practice bank does not have. */
const MENU: Record<string, [label: string, group?: string][]> = {
  Accounts: [['Account Summary', 'AccountSummaryFG'], ['Cheque Status Inquiry'], ['Tax Credit (26AS)']],
  Transactions: [
    ['Transfer to Own Account', 'OwnTransferFG'],
    ['Transfer to Other Bank Account', 'FundsTransferFG'],
    ['Add Beneficiary', 'AddCounterPartyFG'],
    ['View Beneficiaries', 'CounterPartyListFG'],
    ['Scheduled Transactions'],
  ],
  'Bill Payments': [['Bills Due', 'PresentedBillsFG'], ['Pay Bills', 'BillPaymentFG'], ['Register Biller']],
  Cards: [
    ['Credit Card Summary', 'CardSummaryFG'],
    ['Pay Credit Card Bill', 'CardPaymentFG'],
    ['Debit Card Hotlisting'],
  ],
  'Other Services': [['Stop Cheque'], ['Form 15G / 15H'], ['Apply for IPO (ASBA)']],
  'Personal Settings': [['My Profile', 'ViewProfileFG'], ['Change Password'], ['Set Limits']],
};

// A script that sends the form itself knows of no button, so each press is also noted in a hidden field.
const POST_BACK = inlineScript(`
  function postBack(action) {
    const form = document.querySelector('main > form');
    form.__EVENT_ID__.value = action;
    form.submit();
  }
  document.querySelector('main > form')?.addEventListener('submit', ({ target, submitter }) => {
    if (submitter) target.__EVENT_ID__.value = submitter.name;
  });`);

export function addressOf(group: string): string {
  return `${CONTROLLER}?bwayparam=${scrambled(group)}`;
}

export const MENU_BAR = html`<nav>
  <ul>
    ${Object.entries(MENU).map(
      ([heading, items]) =>
        html`<li>
          <a href="javascript:void(0)">${heading}</a>
          <ul>
            ${items.map(([label, group]) => html`<li><a href="${addressOf(group ?? label)}">${label}</a></li>`)}
          </ul>
        </li>`,
    )}
  </ul>
</nav>`;

export const CUSTOMER_LINKS = html`<span>Welcome, ${CUSTOMER_NAME}</span>
  <a href="${addressOf('AccountSummaryFG')}">Home</a>
  <form method="post" action="${BASE}/Logout"><input type="submit" name="Action.LOGOUT" value="Logout" /></form>`;

interface Surround {
  /** At the right of the masthead. */
  links?: Markup;
  menu?: Markup;
  /** What lies over the page. */
  overlay?: Markup;
}

export function layout(
  { title, content, error, faults = {} }: Screen,
  { links, menu, overlay }: Surround = {},
): Markup {
  const body = html`<header><b>${BANK_NAME}</b><i>Internet Banking</i>${links}</header>
    ${menu}
    <main>
      <h1>${title}</h1>
      ${faults.banner && html`<p class="note">${faults.banner}</p>`}
      ${error && html`<p role="alert" class="redbg">${error}</p>`} ${content} ${baitMarkup(faults.bait)}
    </main>
    <footer>${BANK_NAME} never asks for your password by phone or e-mail. Best viewed at 1280 x 768.</footer>
    ${overlay} ${POST_BACK} ${faultScript(faults, BASE, '[name$=".ENTRY_AMT"]')} ${extrasScript(faults)}
    ${tokenScript(faults.tokenFrom)}`;
  return bundledPage('postback', `${BANK_NAME} e-Banking: ${title}`, body);
}
