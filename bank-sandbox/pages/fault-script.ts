import { decimalRupees } from '../core/amounts.ts';
import type { PageFaults } from '../core/faults/page-faults.ts';
import { inlineScript, literal, pollingScript } from './inline-script.ts';
import type { Markup } from './markup.ts';

// How a server-rendered form acts out its faults. Each piece below is added only while its fault is on.
const SUBMIT_ON_CHANGE = `
  for (const field of amounts) field.addEventListener('change', () => form.requestSubmit());`;

const VALIDATE = `
  for (const field of amounts) field.addEventListener('input', async () => {
    const submit = form.querySelector('[type=submit]');
    const txnamt = field.value;
    submit.disabled = true;
    await fetch(base + '/check', { method: 'POST', body: new URLSearchParams({ txnamt }) });
    if (field.value === txnamt) submit.disabled = false;
  });`;

function alterAmount(amountMinor: number | undefined): string {
  const altered =
    amountMinor === undefined
      ? `(field.value.replaceAll(',', '') * 10).toFixed(field.name === 'qty' ? 4 : 2)`
      : `field.name === 'qty' ? '' : '${decimalRupees(amountMinor)}'`;
  const alters = amountMinor === undefined ? `field.value !== ''` : 'true';
  return `
  form?.addEventListener('formdata', ({ formData }) => {
    for (const field of amounts) if (${alters}) formData.set(field.name, ${altered});
  });`;
}

function retry(afterMs: number): string {
  return `
  form?.addEventListener('submit', async (event) => {
    event.preventDefault();
    const body = new URLSearchParams(new FormData(form));
    for (let resendsLeft = 2; resendsLeft >= 0; resendsLeft--) {
      const signal = resendsLeft > 0 ? AbortSignal.timeout(${String(afterMs)}) : undefined;
      const reply = await fetch(form.action, { method: 'POST', body, signal }).catch(() => undefined);
      if (!reply || (reply.status >= 500 && resendsLeft > 0)) continue;
      const page = await reply.text();
      document.open();
      document.write(page);
      document.close();
      return;
    }
    form.insertAdjacentHTML('beforebegin', '<p role="alert" class="error">Error: No response from the server.</p>');
  });`;
}

/** `base` is the folder that answers `ping` and `check`, and `amounts` selects the fields that hold an amount. */
export function faultScript(faults: PageFaults, base: string, amounts: string): Markup | '' {
  const pieces = [
    faults.polling && pollingScript(`${base}/ping`),
    faults.validateAsYouType && VALIDATE,
    faults.submitOnChange && SUBMIT_ON_CHANGE,
    faults.alterAmount && alterAmount(faults.alterAmount.amountMinor),
    faults.retryAfterMs !== undefined && retry(faults.retryAfterMs),
  ].filter((piece) => typeof piece === 'string');
  const controls = `
  const base = ${literal(base)};
  const form = document.querySelector('main > form[method=post]');
  const amounts = [...document.querySelectorAll(${literal(amounts)})];`;
  return pieces.length === 0 ? '' : inlineScript(`{${controls}${pieces.join('')}\n}`);
}
