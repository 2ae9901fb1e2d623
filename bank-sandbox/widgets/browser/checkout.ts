import type { OtpPrompt } from '../../core/access/otp.ts';
import type { Checkout, CheckoutReply, FrameMessage } from '../contract.ts';
import type { Kit } from './kit.ts';

export function startCheckout({ el, button, facts, ask }: Kit, checkout: Checkout): void {
  const status = el('div');
  const step = el('div');
  const tell = (message: FrameMessage): void => parent.postMessage(message, checkout.parentOrigin);

  async function send(path: string, body: object): Promise<void> {
    step.inert = true;
    status.replaceChildren(el('p', {}, 'Processing…'));
    if (checkout.tokenFrom) await (await fetch(checkout.tokenFrom, { method: 'POST', body: 'for=payment' })).text();
    const answer = await ask<CheckoutReply>(path, body);
    step.inert = false;
    status.replaceChildren();
    if (!answer.ok) {
      if (answer.status === 401) tell({ signedOut: true });
      else status.append(el('p', { class: 'problem' }, answer.message));
    } else if ('otp' in answer.data) askForOtp(answer.data.otp);
    else tell(answer.data);
  }

  function askForOtp({ challenge, message }: OtpPrompt): void {
    const box = el('input', { inputmode: 'numeric', autocomplete: 'one-time-code' });
    const verify = (): Promise<void> => send('/checkout/otp', { challenge, otp: box.value });
    box.addEventListener('keydown', ({ key }) => {
      if (key === 'Enter') void verify();
    });
    step.replaceChildren(
      el('p', { class: 'notice' }, `SMS: ${message}`),
      el('label', {}, 'Enter OTP', box),
      button('Verify', verify),
      button('Resend code', () => send('/checkout/resend', { challenge }), 'quiet'),
    );
    box.focus();
  }

  function drawnButton(word: string, press: () => unknown): HTMLElement {
    const canvas = el('canvas', { width: '180', height: '40' });
    const pen = canvas.getContext('2d');
    if (pen) {
      pen.fillStyle = '#4b2fbf';
      pen.roundRect(0, 0, canvas.width, canvas.height, 10);
      pen.fill();
      pen.fillStyle = '#fff';
      pen.font = '600 15px system-ui, sans-serif';
      pen.textAlign = 'center';
      pen.textBaseline = 'middle';
      pen.fillText(word, canvas.width / 2, canvas.height / 2);
    }
    canvas.addEventListener('click', press);
    return canvas;
  }

  step.append((checkout.drawn ? drawnButton : button)(checkout.button, () => send('/checkout/confirm', checkout.body)));
  document.body.append(facts(checkout.rows), status, step);
  if (checkout.polling) setInterval(() => void ask('/checkout/ping'), 200);
}
