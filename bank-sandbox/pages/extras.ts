import { html } from 'hono/html';
import type { Notice } from '../core/faults/notices.ts';
import type { Extras } from '../core/faults/page-faults.ts';
import { startExtras } from './browser/extras.ts';
import { inlineScript, literal } from './inline-script.ts';
import type { Markup, Screen } from './markup.ts';
import type { Tables } from './tables.ts';

export function extrasScript({ clickTracker, keepAlive, offer, quickPay }: Extras): Markup | '' {
  if (!(clickTracker ?? keepAlive ?? offer ?? quickPay)) return '';
  const extras = literal({ clickTracker, keepAlive, offer, quickPay });
  return inlineScript(`(${String(startExtras)})(${extras}, document.querySelector('nav') ?? document.body);`);
}

/** Makes the page's form fetch a token, and only then send itself. */
export function tokenScript(tokenFrom: string | undefined): Markup | '' {
  if (!tokenFrom) return '';
  return inlineScript(`
  document.querySelector('main form[method=post]')?.addEventListener('submit', async (event) => {
    const form = event.target;
    event.preventDefault();
    const value = await (await fetch('${tokenFrom}', { method: 'POST', body: 'for=payment' })).text();
    form.append(Object.assign(document.createElement('input'), { type: 'hidden', name: 'csrf', value }));
    form.submit();
  });`);
}

export function noticeScreen(tables: Tables, { title, text, alert, rows, continueAt }: Notice): Screen {
  const content = html`${alert ? html`<p role="alert" class="error">${text}</p>` : html`<p>${text}</p>`}
  ${rows && tables.facts(rows)}
  ${continueAt && html`<form method="post" action="${continueAt}"><button>Continue</button></form>`}`;
  return { title, content };
}
