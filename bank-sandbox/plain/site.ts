import { Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { parseRupees } from '../core/amounts.ts';
import type { Order } from '../core/orders.ts';
import { OtpRetry } from '../core/otp.ts';
import { faultsForForm, faultsForPage } from '../core/page-faults.ts';
import { Refusal } from '../core/refusal.ts';
import { answersSignIn, readPosted } from '../pages/form-posts.ts';
import type { Markup, Posted, Screen } from '../pages/markup.ts';
import { otpScreen, signInScreen, statementAccount, statementScreen, summaryScreen } from '../pages/screens.ts';
import { Tables } from '../pages/tables.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { describeFailure } from '../server/failures.ts';
import { Voice } from '../wording/voice.ts';
import { ORDER_FORMS, type OrderForm } from './forms.ts';
import { layout } from './layout.ts';
import { resultScreen } from './result-screen.ts';

const HOME = '/netbanking/summary';

export function plainSite(counter: Counter): Hono<SiteEnv> {
  const { bank } = counter;
  const site = new Hono<SiteEnv>();

  const voice = (): Voice => new Voice('standard', counter.mutation);
  const tables = (): Tables => new Tables('/netbanking', voice(), 'for');
  const signInPage = (error?: string): Markup => layout(voice(), signInScreen(tables(), error));
  const show = async (c: Visit, screen: Screen, status: ContentfulStatusCode = 200): Promise<Response> =>
    c.html(await layout(voice(), { ...screen, faults: faultsForPage(bank.faults) }), status);
  const showForm = async (c: Visit, screen: Screen): Promise<Response> =>
    c.html(
      await layout(voice(), { ...screen, faults: faultsForForm(bank.faults) }),
      screen.error === undefined ? 200 : 422,
    );
  const showOrderForm = (c: Visit, form: OrderForm, posted: Posted, error?: string): Promise<Response> =>
    showForm(c, { title: form.title, content: form.render(tables(), bank, posted), error });
  const commit = (c: Visit, order: Order): Promise<Response> =>
    counter.commit(c, order, (receipt) => show(c, resultScreen(tables(), receipt, order)));

  site.onError((error, c) => {
    if (error instanceof OtpRetry) return showForm(c, otpScreen(tables(), error.prompt, error.message));
    const { status, message } = describeFailure(error);
    if (status === 401) return c.redirect('/', 303);
    return show(c, { title: 'Unable to Process', content: html``, error: message }, status);
  });
  site.get('/netbanking/ping', (c) => c.text('ok'));
  for (const { path } of ORDER_FORMS) site.post(`/netbanking/${path}`, counter.counts('commitRequests'));
  site.post('/netbanking/authorise', counter.counts('otpRequests'));

  site.use(counter.lags);
  site.get('/', (c) => (counter.isSignedIn(c) ? c.redirect(HOME) : c.html(signInPage())));
  site.post(
    '/netbanking/logon',
    answersSignIn(HOME, (c, { uid = '', pwd = '' }) => counter.signIn(c, uid, pwd), signInPage),
  );
  site.post('/netbanking/logoff', (c) => {
    counter.signOut(c);
    return c.redirect('/', 303);
  });

  site.use(counter.needsSignIn);
  site.get(HOME, counter.needsHistory, (c) => show(c, summaryScreen(tables(), bank.passbook())));
  site.get('/netbanking/statement', counter.needsHistory, (c) =>
    show(c, statementScreen(tables(), bank.passbook(), c.req.query('acct'), Number(c.req.query('pg')))),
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
        return await (otp ? showForm(c, otpScreen(tables(), otp)) : commit(c, order));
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
    return showForm(c, otpScreen(tables(), bank.otps.resend(reqid)));
  });
  site.all('*', () => {
    throw new HTTPException(404, { message: 'There is no such page.' });
  });
  return site;
}
