import { Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { parseRupees } from '../core/amounts.ts';
import type { Order } from '../core/orders.ts';
import { OtpRetry } from '../core/otp.ts';
import { faultsForForm, faultsForPage } from '../core/page-faults.ts';
import { Refusal } from '../core/refusal.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { describeFailure } from '../server/failures.ts';
import { ORDER_FORMS, type OrderForm } from './forms.ts';
import { layout, type Screen } from './layout.ts';
import type { Posted } from './markup.ts';
import { resultScreen } from './result-screen.ts';
import { otpScreen, signInScreen, statementAccount, statementScreen, summaryScreen } from './screens.ts';

const HOME = '/netbanking/summary';

async function readPosted(c: Visit): Promise<Posted> {
  return Object.fromEntries(new URLSearchParams(await c.req.text()));
}

export function plainSite(counter: Counter): Hono<SiteEnv> {
  const { bank } = counter;
  const site = new Hono<SiteEnv>();

  const show = async (c: Visit, screen: Screen, status: ContentfulStatusCode = 200): Promise<Response> =>
    c.html(await layout({ ...screen, faults: faultsForPage(bank.faults) }), status);
  const showForm = async (c: Visit, screen: Screen): Promise<Response> =>
    c.html(await layout({ ...screen, faults: faultsForForm(bank.faults) }), screen.error === undefined ? 200 : 422);
  const showOrderForm = (c: Visit, form: OrderForm, posted: Posted, error?: string): Promise<Response> =>
    showForm(c, { title: form.title, content: form.render(bank, posted), error });
  const commit = (c: Visit, order: Order): Promise<Response> =>
    counter.commit(c, order, (receipt) => show(c, resultScreen(receipt, order)));

  site.onError((error, c) => {
    if (error instanceof OtpRetry) return showForm(c, otpScreen(error.prompt, error.message));
    const { status, message } = describeFailure(error);
    if (status === 401) return c.redirect('/', 303);
    return show(c, { title: 'Unable to Process', content: html``, error: message }, status);
  });
  site.get('/netbanking/ping', (c) => c.text('ok'));
  for (const { path } of ORDER_FORMS) site.post(`/netbanking/${path}`, counter.counts('commitRequests'));
  site.post('/netbanking/authorise', counter.counts('otpRequests'));

  site.use(counter.lags);
  site.get('/', (c) => (counter.isSignedIn(c) ? c.redirect(HOME) : c.html(layout(signInScreen()))));
  site.post('/netbanking/logon', async (c) => {
    const { uid = '', pwd = '' } = await readPosted(c);
    try {
      counter.signIn(c, uid, pwd);
      return c.redirect(HOME, 303);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return c.html(layout(signInScreen(error.message)), 422);
    }
  });
  site.post('/netbanking/logoff', (c) => {
    counter.signOut(c);
    return c.redirect('/', 303);
  });

  site.use(counter.needsSignIn);
  site.get(HOME, counter.needsHistory, (c) => show(c, summaryScreen(bank.passbook())));
  site.get('/netbanking/statement', counter.needsHistory, (c) =>
    show(c, statementScreen(bank.passbook(), c.req.query('acct'), Number(c.req.query('pg')))),
  );
  site.get('/netbanking/statement.csv', counter.needsHistory, (c) =>
    counter.statementFile(c, statementAccount(c.req.query('acct'))),
  );
  site.post('/netbanking/check', async (c) => {
    const { txnamt = '' } = await readPosted(c);
    return c.text(parseRupees(txnamt) === undefined ? 'invalid' : 'ok');
  });

  for (const form of ORDER_FORMS) {
    site.get(`/netbanking/${form.path}`, (c) => showOrderForm(c, form, {}));
    site.post(`/netbanking/${form.path}`, async (c) => {
      const posted = await readPosted(c);
      try {
        const order = form.read(bank, posted);
        const otp = bank.challenge(order);
        return await (otp ? showForm(c, otpScreen(otp)) : commit(c, order));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return showOrderForm(c, form, posted, error.message);
      }
    });
  }
  site.post('/netbanking/authorise', async (c) => {
    const { reqid = '', otp = '' } = await readPosted(c);
    return commit(c, bank.otps.answer(reqid, otp));
  });
  site.post('/netbanking/resend', async (c) => {
    const { reqid = '' } = await readPosted(c);
    return showForm(c, otpScreen(bank.otps.resend(reqid)));
  });
  site.all('*', () => {
    throw new HTTPException(404, { message: 'There is no such page.' });
  });
  return site;
}
