import { html } from 'hono/html';
import type { Markup, Posted, Screen } from '../pages/markup.ts';
import { BASE, button, buttonRow, FormGroup, section, textRows } from './form-group.ts';

export const AUTHENTICATION = `${BASE}/AuthenticationController`;

export const WELCOME = html`<div class="popup" title="Important Information" hidden>
  <p>Dear Customer, never share your password, PIN or card details with anyone, not even with the bank's staff.</p>
</div>`;

function stage(form: FormGroup, action: string, words: string, rows: Markup, error?: string): Screen {
  const content = html`<div class="login">
    ${section('Existing User', html`${rows} ${buttonRow(button(action, words))}`)}
    ${section(
      'Bank Safely',
      html`<ul>
        <li>To practise, use demo and demo123.</li>
        <li>Type the bank's address yourself. Do not follow links in messages.</li>
        <li>Do not use the browser's Back or Refresh buttons.</li>
      </ul>`,
    )}
  </div>`;
  return { title: 'Retail Login', content: form.form(action, content, AUTHENTICATION), error };
}

export function usernameScreen(error?: string): Screen {
  const form = new FormGroup('AuthenticationFG');
  return stage(form, 'STU_VALIDATE_CREDENTIALS', 'Next', form.row('Username', 'USER_PRINCIPAL'), error);
}

export function passwordScreen({ USER_PRINCIPAL = '' }: Posted): Screen {
  const form = new FormGroup('AuthenticationFG', { USER_PRINCIPAL });
  const picture = html`<img src="${BASE}/captcha" alt="" width="130" height="40" />`;
  const rows = html`${form.hidden('USER_PRINCIPAL')} ${textRows([['User ID', USER_PRINCIPAL]])}
  ${form.row('Password', 'ACCESS_CODE', form.input('ACCESS_CODE', html`type="password" onpaste="return false"`))}
  ${form.row('Captcha', 'VERIFICATION_CODE', html`${form.input('VERIFICATION_CODE')} ${picture}`)}`;
  return stage(form, 'VALIDATE_CREDENTIALS', 'Sign in', rows);
}
