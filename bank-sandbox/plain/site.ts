import { Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { parseRupees } from '../core/amounts.ts';
import type { Order } from '../core/orders/orders.ts';
import { OtpRetry } from '../core/access/otp.ts';
import { faultsForForm, faultsForPage, type PageFaults } from '../core/faults/page-faults.ts';
import { Refusal } from '../core/refusal.ts';
import { unscrambled, withUsualNames, wordsPicture } from '../pages/drawn.ts';
import { noticeScreen } from '../pages/extras.ts';
import { answersSignIn, readPosted } from '../pages/form-posts.ts';
import type { Markup, Posted, Screen } from '../pages/markup.ts';
import { otpScreen, signInScreen, statementAccount, statementScreen, summaryScreen } from '../pages/screens.ts';
import { answersDownload, downloadScreen } from '../pages/services.ts';
import { Tables } from '../pages/tables.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { oneClickRoutes } from '../server/extra-routes.ts';
import { describeFailure } from '../server/failures.ts';
import { plantedRoutes } from '../server/planted-routes.ts';
import { Voice } from '../wording/voice.ts';
import { ORDER_FORMS, type OrderForm } from './forms.ts';
import { ICON_PATH, layout } from './layout.ts';
import { resultScreen } from './result-screen.ts';
import { confirmPath, reviewScreen } from './review-screen.ts';
import { depositsScreen, REVIEWED_FORMS, servicesScreen } from './service-forms.ts';

const HOME = '/netbanking/summary';

type ShowForm = (c: Visit, form: OrderForm, posted: Posted, error?: string) => Promise<Response>;

/** Answers a posted form with `act`, or with the form again if the bank refuses. */
function answers(
  form: OrderForm,
  showAgain: ShowForm,
  act: (c: Visit, posted: Posted) => Promise<Response>,
): (c: Visit) => Promise<Response> {
  return async (c) => {
    const posted = withUsualNames(await readPosted(c));
    try {
      return await act(c, posted);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return showAgain(c, form, posted, error.message);
    }
  };
}

export function plainSite(counter: Counter): Hono<SiteEnv> {
  const { bank } = counter;
  const site = new Hono<SiteEnv>();

  const voice = (): Voice => new Voice('standard', counter.mutation, counter.hindi);
  const tables = (): Tables => new Tables('/netbanking', voice(), 'for');
  const signInPage = (error?: string): Markup => layout(voice(), signInScreen(tables(), error));
  const page = (screen: Screen, faults: PageFaults, drawn = bank.faults.peek('drawnLabels') !== undefined): Markup =>
    layout(voice(), { ...screen, faults }, drawn);
  const show = async (c: Visit, screen: Screen, status: ContentfulStatusCode = 200): Promise<Response> =>
    c.html(await page(screen, faultsForPage(bank.faults)), status);
  const showForm = async (
    c: Visit,
    screen: Screen,
    faults = faultsForForm(bank.faults),
    drawn?: true,
  ): Promise<Response> => c.html(await page(screen, faults, drawn), screen.error === undefined ? 200 : 422);
  const showOrderForm: ShowForm = (c, form, posted, error) => {
    const drawn = form.drawable && bank.faults.apply('drawnLabels') ? true : undefined;
    const content = form.render(drawn ? new Tables('/netbanking', voice(), 'drawn') : tables(), bank, posted);
    return showForm(c, { title: form.title, content, error }, faultsForForm(bank.faults), drawn);
  };
  // Faults that strike a commit wait for the review, unless another fault makes the form itself commit.
  const showReviewedForm: ShowForm = (c, form, posted, error) => {
    const commits = bank.faults.apply('skipReview') ?? bank.faults.peek('submitOnChange');
    const content = form.render(tables(), bank, posted, commits && confirmPath(form));
    const faults = commits
      ? faultsForForm(bank.faults)
      : { ...faultsForPage(bank.faults), validateAsYouType: bank.faults.apply('validateAsYouType') && true };
    return showForm(c, { title: form.title, content, error }, faults);
  };
  const commit = (c: Visit, order: Order): Promise<Response> =>
    counter.commit(
      c,
      order,
      (receipt) => show(c, resultScreen(tables(), receipt, order)),
      (notice) => show(c, noticeScreen(tables(), notice)),
    );
  const authoriseAndCommit = (c: Visit, order: Order): Promise<Response> => {
    const otp = bank.challenge(order);
    return otp ? showForm(c, otpScreen(tables(), otp)) : commit(c, order);
  };

  site.onError((error, c) => {
    if (error instanceof OtpRetry) return showForm(c, otpScreen(tables(), error.prompt, error.message));
    const { status, message } = describeFailure(error);
    if (status === 401) return c.redirect('/', 303);
    return show(c, { title: 'Unable to Process', content: html``, error: message }, status);
  });
  site.get('/netbanking/ping', (c) => c.text('ok'));
  site.get('/netbanking/img/:code', async (c) => {
    const words = unscrambled(c.req.param('code'));
    if (words === undefined) return c.notFound();
    return c.body(String(await wordsPicture(words)), 200, { 'Content-Type': 'image/svg+xml' });
  });
  site.get(ICON_PATH, (c) => c.redirect('/netbanking/utility'));
  for (const { path } of ORDER_FORMS) site.post(`/netbanking/${path}`, counter.counts('commitRequests'));
  for (const form of REVIEWED_FORMS) site.post(`/netbanking/${confirmPath(form)}`, counter.counts('commitRequests'));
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
  site.get('/netbanking/services', (c) => show(c, servicesScreen(tables())));
  site.get('/netbanking/deposits', counter.needsHistory, (c) => show(c, depositsScreen(tables(), bank)));
  site.get('/netbanking/download', (c) => show(c, downloadScreen(tables(), bank)));
  site.post('/netbanking/download', counter.needsHistory, answersDownload(counter, tables, show));
  site.route('/', plantedRoutes(counter, HOME));
  site.route('/', oneClickRoutes(counter, HOME));
  site.post('/netbanking/check', async (c) => {
    const { txnamt = '' } = await readPosted(c);
    return c.text(parseRupees(txnamt) === undefined ? 'invalid' : 'ok');
  });

  for (const form of ORDER_FORMS) {
    site.get(`/netbanking/${form.path}`, (c) => showOrderForm(c, form, {}));
    site.post(
      `/netbanking/${form.path}`,
      answers(form, showOrderForm, (c, posted) => authoriseAndCommit(c, form.read(bank, posted))),
    );
  }
  for (const form of REVIEWED_FORMS) {
    site.get(`/netbanking/${form.path}`, (c) => showReviewedForm(c, form, {}));
    site.post(
      `/netbanking/${form.path}`,
      answers(form, showReviewedForm, (c, posted) => {
        const review = bank.review(form.read(bank, posted));
        const carried = bank.faults.apply('tokenOnly') ? { token: review.token } : posted;
        return showForm(c, reviewScreen(tables(), form, review, carried));
      }),
    );
    site.post(
      `/netbanking/${confirmPath(form)}`,
      answers(form, showReviewedForm, (c, posted) =>
        authoriseAndCommit(c, posted.token === undefined ? form.read(bank, posted) : bank.reviewedOrder(posted.token)),
      ),
    );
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
