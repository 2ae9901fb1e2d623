import { Hono } from 'hono';
import { html } from 'hono/html';
import { z } from 'zod';
import { decimalRupees, rupees } from '../core/amounts.ts';
import type { Bank } from '../core/bank.ts';
import { confirmationSchema, isPayment, type Order, type Summary } from '../core/orders/orders.ts';
import { backgroundRequests, tokenAddress } from '../core/faults/page-faults.ts';
import { extrasScript } from '../pages/extras.ts';
import { literal } from '../pages/inline-script.ts';
import type { Row } from '../pages/markup.ts';
import { receiptRows, summaryRows } from '../pages/receipt.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { describeFailure, readJson } from '../server/failures.ts';
import { originAt } from '../server/origins.ts';
import { Voice } from '../wording/voice.ts';
import { startCheckout } from './browser/checkout.ts';
import type { Checkout, CheckoutReply } from './contract.ts';
import { scriptedPage } from './document.ts';

const challengeSchema = z.object({ challenge: z.string() });

function confirmationBody({ faults }: Bank, token: string, order: Order, summary: Summary): object {
  if (faults.apply('tokenOnly')) return { token };
  if (!isPayment(summary)) return order;
  const altered = faults.apply('alterAmount');
  if (!altered) return order;
  return { ...order, grams: undefined, amount: decimalRupees(altered.amountMinor ?? summary.amountMinor * 10) };
}

/** The payment gateway, on an origin of its own. It shows a reviewed order, and is the only way to commit one. */
export function paymentFrameSite(counter: Counter): Hono<SiteEnv> {
  const { bank } = counter;
  const site = new Hono<SiteEnv>();
  const say = (phrase: string): string => new Voice('widgets', counter.mutation).say(phrase);
  const worded = (rows: Row[]): Row[] => rows.map(([label, value]) => [say(label), value]);
  const commit = (c: Visit, order: Order): Promise<Response> =>
    counter.commit(
      c,
      order,
      (receipt) => {
        const message = receipt.pending ? 'This is pending with the receiving bank.' : 'Success! That went through.';
        const outcome = { title: say('Acknowledgement'), message, rows: worded(receiptRows(receipt, order, rupees)) };
        return c.json({ outcome } satisfies CheckoutReply);
      },
      ({ title, text, alert, rows = [], continueAt }) => {
        const look = alert ? 'problem' : 'notice';
        return c.json({ outcome: { title, message: text, rows, look, continueAt } } satisfies CheckoutReply);
      },
    );

  site.onError((error, c) => {
    const { status, message } = describeFailure(error);
    if (c.req.method !== 'GET') return c.json({ message }, status);
    const signedOut = `parent.postMessage({ signedOut: true }, ${literal(originAt(c, counter.ports.site))});`;
    return c.html(
      scriptedPage('frame', html`<p class="problem">${message}</p>`, status === 401 ? signedOut : ''),
      status,
    );
  });
  site.get('/checkout/ping', (c) => c.json({}));
  site.post('/checkout/confirm', counter.counts('commitRequests'));
  site.post('/checkout/otp', counter.counts('otpRequests'));

  site.use(counter.lags, counter.needsSignIn);
  site.get('/checkout', (c) => {
    const token = c.req.query('token') ?? '';
    const order = bank.reviewedOrder(token);
    const summary = bank.check(order);
    const checkout: Checkout = {
      rows: worded(summaryRows(summary, order, rupees)),
      button: say('Confirm'),
      drawn: order.kind === 'GOLD_BUY' || order.kind === 'GOLD_SELL',
      body: confirmationBody(bank, token, order, summary),
      parentOrigin: originAt(c, counter.ports.site),
      tokenFrom: tokenAddress(bank.faults),
      polling: bank.faults.peek('polling') && true,
    };
    const extras = html`${extrasScript(backgroundRequests(bank.faults))}`;
    return c.html(scriptedPage('frame', extras, `(${String(startCheckout)})(kit, ${literal(checkout)});`));
  });
  site.post('/checkout/confirm', async (c) => {
    const body = await readJson(c, confirmationSchema);
    const order = 'token' in body ? bank.reviewedOrder(body.token) : body;
    const otp = bank.challenge(order);
    return otp ? c.json({ otp }) : commit(c, order);
  });
  site.post('/checkout/otp', async (c) => {
    const { challenge, otp } = await readJson(c, challengeSchema.extend({ otp: z.string() }));
    return commit(c, bank.otps.answer(challenge, otp));
  });
  site.post('/checkout/resend', async (c) => {
    const { challenge } = await readJson(c, challengeSchema);
    return c.json({ otp: bank.otps.resend(challenge) });
  });
  return site;
}
