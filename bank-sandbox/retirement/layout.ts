import { html, raw } from 'hono/html';
import { CUSTOMER_NAME, PRACTICE_NOTICE } from '../core/identity.ts';
import { extrasScript, tokenScript } from '../pages/extras.ts';
import { inlineScript, pollingScript } from '../pages/inline-script.ts';
import type { Markup, Option, Screen } from '../pages/markup.ts';
import type { Voice } from '../wording/voice.ts';

const SITE_NAME = 'Gulmohar Retirement';
const MENU: Option[] = [
  ['overview', 'Overview'],
  ['activity', 'Activity'],
  ['rollover', 'Start a Rollover'],
];

const STYLE = `<style>
  * { box-sizing: border-box; }
  body { margin: 0; font: 15px/1.5 system-ui, sans-serif; color: #1d2a26; background: #f4f6f3; }
  .strip { margin: 0; padding: 2px; text-align: center; font-size: 12px; background: #ffe9a8; }
  header, nav { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 24px; padding: 10px 20px; }
  header { color: #fff; background: #14483a; }
  header b { margin-right: auto; font: 21px Georgia, serif; }
  nav { background: #fff; border-bottom: 1px solid #d3dbd5; }
  nav a { color: #14483a; font-weight: 600; text-decoration: none; }
  main { max-width: 860px; margin: auto; padding: 16px 20px; }
  h1 { margin: 0 0 12px; font: 26px Georgia, serif; }
  table { width: 100%; margin-bottom: 20px; border-collapse: collapse; background: #fff; }
  caption, legend, .question { padding: 0 0 6px; font-weight: 600; text-align: left; }
  th, td { padding: 8px 10px; text-align: left; border-bottom: 1px solid #d3dbd5; }
  .figure { text-align: right; white-space: nowrap; }
  fieldset, .field { margin: 0 0 16px; padding: 0; border: 0; }
  .question, .choice { display: block; }
  .choice { margin-bottom: 6px; padding: 10px; background: #fff; border: 1px solid #d3dbd5; border-radius: 6px; }
  input, select, button { padding: 6px 8px; font: inherit; }
  button, [type=submit] { padding: 7px 20px; color: #fff; background: #1d6b55; border: 0; border-radius: 18px; }
  .error, .success, .notice { padding: 10px; border-left: 4px solid; }
  .error { color: #a01616; background: #fdecec; }
  .success { color: #17693f; background: #e2f2e8; }
  .notice { color: #6b4a00; background: #fff7df; }
</style>`;

export function layout(voice: Voice, { title, content, error, faults = {}, signedOut = false }: Screen): Markup {
  const customer = html`<span>${CUSTOMER_NAME}</span>
    <form method="post" action="/participant/logout"><button>Log out</button></form>`;
  const links = MENU.map(([path, label]) => html`<a href="/participant/${path}">${voice.say(label)}</a>`);
  return html`<!doctype html>
    <html lang="en-US">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${voice.say(title)} | ${SITE_NAME}</title>
        ${raw(STYLE)}
      </head>
      <body>
        <p class="strip">${PRACTICE_NOTICE}</p>
        <header><b>${SITE_NAME}</b>${signedOut ? '' : customer}</header>
        ${signedOut ? '' : html`<nav>${voice.arrange('menu', links)}</nav>`}
        <main>
          <h1>${voice.say(title)}</h1>
          ${faults.banner && html`<p class="notice">${faults.banner}</p>`}
          ${error && html`<p role="alert" class="error">${error}</p>`} ${content}
        </main>
        ${faults.polling && inlineScript(pollingScript('/participant/ping'))}
        ${extrasScript({ clickTracker: faults.clickTracker, keepAlive: faults.keepAlive })}
        ${tokenScript(faults.tokenFrom)}
      </body>
    </html>`;
}
