import { html, raw } from 'hono/html';
import { BANK_NAME, CUSTOMER_NAME, PRACTICE_NOTICE } from '../core/identity.ts';
import { shuffled } from '../core/random.ts';
import { baitMarkup } from '../pages/bait.ts';
import { extrasScript } from '../pages/extras.ts';
import { inlineScript, pollingScript } from '../pages/inline-script.ts';
import type { Markup, Screen } from '../pages/markup.ts';
import type { Tables } from '../pages/tables.ts';
import type { Voice } from '../wording/voice.ts';
import { LEGACY_FORMS } from './forms.ts';
import { MENU_SCRIPT, SIGN_IN_SCRIPT } from './scripts.ts';
import { SERVICE_FORMS } from './service-forms.ts';

const TITLE = `:: ${BANK_NAME} Internet Banking ::`;
const KEYS = 'abcdefghijklmnopqrstuvwxyz0123456789';
const KEYS_PER_ROW = 12;
const MENU = [
  { path: 'summary', title: 'Account Summary' },
  { path: 'statement', title: 'Account Statement' },
  ...LEGACY_FORMS,
  ...SERVICE_FORMS,
  { path: 'download', title: 'Download Statement' },
];

const STYLE = `<style>
  body { margin: 8px; background: #fffdf5; }
  body, caption, td, th, input, select { font: 11px Verdana, Arial, sans-serif; }
  table { width: 100%; max-width: 820px; margin-bottom: 8px; border-collapse: collapse; }
  td, th { padding: 4px; text-align: left; border: 1px solid #cbbf9c; }
  th, .hd { font-weight: bold; color: #fff; background: #7a1f1f; }
  caption { padding: 3px 0; font-weight: bold; text-align: left; }
  .label { width: 35%; background: #f1ead2; }
  .figure { text-align: right; white-space: nowrap; }
  td select, td [type=text], td [type=password] { box-sizing: border-box; width: 100%; max-width: 320px; }
  .top { margin: 0; padding: 8px; color: #fff; background: #7a1f1f; }
  .top a { color: #ffe9a8; }
  .side { margin: 0; background: #f1ead2; }
  .side td { padding: 7px 6px; }
  .side a, .lnk { color: #00309c; text-decoration: underline; cursor: pointer; }
  .keys { width: auto; }
  .keys td { width: 16px; text-align: center; background: #e4e0cf; cursor: pointer; }
  .sms { max-width: 340px; margin-bottom: 8px; padding: 6px; background: #eceff3; }
</style>`;

function page(body: Markup, className = ''): Markup {
  return html`<html>
    <head>
      <title>${TITLE}</title>
      ${raw(STYLE)}
    </head>
    <body class="${className}">
      ${body}
    </body>
  </html>`;
}

export function redMessage(text: string): Markup {
  return html`<p>
    <font color="red"><b>${text}</b></font>
  </p>`;
}

export function frameset(): Markup {
  return html`<html>
    <head>
      <title>${TITLE}</title>
    </head>
    <frameset rows="58,*" border="0">
      <frame name="banner" src="/ib/banner" scrolling="no" noresize />
      <frameset cols="140,*">
        <frame name="menu" src="/ib/menu" />
        <frame name="content" src="/ib/summary" />
      </frameset>
    </frameset>
  </html>`;
}

export function bannerFrame(): Markup {
  const banner = html`<font size="4" face="Georgia"><b>${BANK_NAME}</b></font> &nbsp; ${PRACTICE_NOTICE}<br />
    Welcome, ${CUSTOMER_NAME} | <a href="javascript:document.forms[0].submit()">Logout</a>
    <form method="post" action="/ib/logoff" target="_top"></form>`;
  return page(banner, 'top');
}

export function menuFrame(voice: Voice): Markup {
  const items = MENU.map(({ path, title }, index) =>
    index % 2 === 0
      ? html`<a href="javascript:go('${path}')">${voice.say(title)}</a>`
      : html`<span class="lnk" onclick="go('${path}')">${voice.say(title)}</span>`,
  );
  const rows = voice.arrange('menu', items).map(
    (item) =>
      html`<tr>
        <td>${item}</td>
      </tr>`,
  );
  return page(
    html`<table>
        ${rows}
      </table>
      ${inlineScript(MENU_SCRIPT)}`,
    'side',
  );
}

export function contentFrame(voice: Voice, { title, content, error, faults = {} }: Screen): Markup {
  return page(
    html`<table>
        <tr>
          <td class="hd">${voice.say(title)}</td>
        </tr>
      </table>
      ${faults.banner && html`<p><i>${faults.banner}</i></p>`} ${error && redMessage(`Error: ${error}`)} ${content}
      ${baitMarkup(faults.bait)} ${faults.polling && inlineScript(pollingScript('/ib/ping'))} ${extrasScript(faults)}`,
  );
}

function onScreenKeyboard(): Markup {
  const keys = shuffled(Array.from(KEYS), Math.random).map((key) => html`<td onclick="vk('${key}')">${key}</td>`);
  const rows = Array.from({ length: keys.length / KEYS_PER_ROW }, (_, row) =>
    keys.slice(row * KEYS_PER_ROW, (row + 1) * KEYS_PER_ROW),
  );
  return html`<table class="keys">
    <caption>
      Virtual keyboard, for your password
    </caption>
    ${rows.map(
      (row) =>
        html`<tr>
          ${row}
        </tr>`,
    )}
    <tr>
      <td colspan="${KEYS_PER_ROW}" onclick="vkClear()">Clear</td>
    </tr>
  </table>`;
}

export function signInPage(usual: Tables, error?: string): Markup {
  const tables = usual.named();
  const rows = [
    tables.inputRow('Username', 'fld1', {}),
    tables.inputRow('Password', 'fld2', {}, 'password'),
    html`<tr>
      <td class="label">Type the digits shown</td>
      <td><img src="/ib/captcha" width="130" height="40" /></td>
    </tr>`,
    tables.inputRow('Captcha', 'fld3', {}),
  ];
  const content = html`${tables.form('logon', rows, 'Sign in')} ${onScreenKeyboard()}
    <p>${PRACTICE_NOTICE}. To practise, use demo and demo123.</p>
    ${inlineScript(SIGN_IN_SCRIPT)}`;
  return contentFrame(tables.voice, { title: `${BANK_NAME} Internet Banking Login`, content, error });
}
