import { Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { decimalRupees } from '../core/amounts.ts';
import type { Order, Receipt } from '../core/orders/orders.ts';
import { OtpRetry } from '../core/access/otp.ts';
import { faultsForPage } from '../core/faults/page-faults.ts';
import { Refusal } from '../core/refusal.ts';
import { captchaPicture, checkCaptcha, newCaptcha } from '../pages/captcha.ts';
import { noticeScreen } from '../pages/extras.ts';
import { answersSignIn, readPosted } from '../pages/form-posts.ts';
import { inlineScript, literal } from '../pages/inline-script.ts';
import type { Posted, Screen } from '../pages/markup.ts';
import { receiptRows, referenceLabel } from '../pages/receipt.ts';
import { otpScreen, statementAccount, statementScreen, summaryScreen } from '../pages/screens.ts';
import { answersDownload, downloadScreen } from '../pages/services.ts';
import { Tables } from '../pages/tables.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { oneClickRoutes } from '../server/extra-routes.ts';
import { describeFailure } from '../server/failures.ts';
import { plantedRoutes } from '../server/planted-routes.ts';
import { Voice } from '../wording/voice.ts';
import { LEGACY_FORMS, type LegacyForm } from './forms.ts';
import { bannerFrame, contentFrame, frameset, menuFrame, redMessage, signInPage } from './frames.ts';
import { FORM_SCRIPT, type Transaction } from './scripts.ts';
import { SERVICE_FORMS } from './service-forms.ts';

const HOME = '/ib/main';
const FORMS = [...LEGACY_FORMS, ...SERVICE_FORMS];

function commitPath({ path }: LegacyForm): string {
  return `/ib/${path}.do`;
}

function resultScreen(tables: Tables, receipt: Receipt, order: Order): Screen {
  const outcome = receipt.pending
    ? 'Your transaction is pending.'
    : 'Your transaction has been completed successfully.';
  const reference = receipt.ref === null ? '' : ` ${tables.voice.say(referenceLabel(receipt.summary))}: ${receipt.ref}`;
  const content = html`${redMessage(outcome + reference)} ${tables.facts(receiptRows(receipt, order).slice(1))}`;
  return { title: 'Acknowledgement', content };
}

export function legacySite(counter: Counter): Hono<SiteEnv> {
  const { bank } = counter;
  const site = new Hono<SiteEnv>();
  counter.captcha = newCaptcha();

  const voice = (): Voice => new Voice('legacy', counter.mutation, counter.hindi);
  const tables = (): Tables => new Tables('/ib', voice(), 'none');
  const show = async (c: Visit, screen: Screen, status: ContentfulStatusCode = 200): Promise<Response> =>
    c.html(await contentFrame(voice(), { ...screen, faults: faultsForPage(bank.faults) }), status);
  const commit = (c: Visit, order: Order): Promise<Response> =>
    counter.commit(
      c,
      order,
      (receipt) => show(c, resultScreen(tables(), receipt, order)),
      (notice) => show(c, noticeScreen(tables(), notice)),
    );

  const showForm = (c: Visit, form: LegacyForm, sent: Posted, error?: string): Promise<Response> => {
    const { path, title, question, amountField, postsBack } = form;
    const altered = bank.faults.apply('alterAmount');
    const alteredAmount = altered && (altered.amountMinor ? decimalRupees(altered.amountMinor) : 'tenfold');
    const transaction: Transaction = { commitPath: commitPath(form), question, amountField, postsBack, alteredAmount };
    const { rows, hidden, footer } = form.render(tables(), bank, sent);
    const markup = html`<input type="button" value="${voice().say(form.button)}" onclick="doTxn()" />
      <input type="button" value="Reset" onclick="location.href = '/ib/${path}'" />`;
    const content = html`${tables().form(path, rows, { markup }, hidden)} ${footer}
    ${inlineScript(`var TXN = ${literal(transaction)};${FORM_SCRIPT}`)}`;
    return show(c, { title, content, error }, error === undefined ? 200 : 422);
  };
  const orFormAgain = async (
    c: Visit,
    form: LegacyForm,
    sent: Posted,
    act: () => Promise<Response>,
  ): Promise<Response> => {
    try {
      return await act();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return showForm(c, form, sent, error.message);
    }
  };
  const signIn = (c: Visit, { fld1 = '', fld2 = '', fld3 = '' }: Posted): void => {
    checkCaptcha(counter, fld3);
    counter.signIn(c, fld1, fld2);
  };

  site.onError((error, c) => {
    if (error instanceof OtpRetry) return show(c, otpScreen(tables(), error.prompt, error.message), 422);
    const { status, message } = describeFailure(error);
    if (status === 401) return c.redirect('/', 303);
    return show(c, { title: 'Request Could Not Be Processed', content: html``, error: message }, status);
  });
  site.get('/ib/ping', (c) => c.text('ok'));
  site.get('/ib/captcha', (c) =>
    c.body(captchaPicture(counter.captcha ?? ''), 200, { 'Content-Type': 'image/svg+xml' }),
  );
  for (const form of FORMS) site.get(commitPath(form), counter.counts('commitRequests'));
  site.post('/ib/authorise', counter.counts('otpRequests'));

  site.use(counter.lags);
  site.get('/', (c) => (counter.isSignedIn(c) ? c.redirect(HOME) : c.html(signInPage(tables()))));
  site.post(
    '/ib/logon',
    answersSignIn(HOME, signIn, (error) => signInPage(tables(), error)),
  );
  site.post('/ib/logoff', (c) => {
    counter.signOut(c);
    return c.redirect('/', 303);
  });

  // The frames around the content, and the commits, need a sign-in but are not pages for `pageError` to strike.
  const surround = { [HOME]: frameset, '/ib/banner': bannerFrame, '/ib/menu': () => menuFrame(voice()) };
  for (const [path, frame] of Object.entries(surround)) {
    site.get(path, (c) => (counter.isSignedIn(c) ? c.html(frame()) : c.redirect('/', 303)));
  }
  for (const form of FORMS) {
    site.get(commitPath(form), (c) => {
      counter.requireSignIn(c);
      const sent = c.req.query();
      return orFormAgain(c, form, sent, () => {
        const order = form.read(bank, sent);
        const otp = bank.challenge(order);
        return otp ? show(c, otpScreen(tables(), otp)) : commit(c, order);
      });
    });
  }

  site.use(counter.needsSignIn);
  site.get('/ib/summary', counter.needsHistory, (c) => show(c, summaryScreen(tables(), bank.passbook())));
  site.get('/ib/statement', counter.needsHistory, (c) =>
    show(c, statementScreen(tables(), bank.passbook(), c.req.query('acct'), Number(c.req.query('pg')))),
  );
  site.get('/ib/statement.csv', counter.needsHistory, (c) =>
    counter.statementFile(c, statementAccount(c.req.query('acct'))),
  );
  site.get('/ib/download', (c) => show(c, downloadScreen(tables(), bank)));
  site.post('/ib/download', counter.needsHistory, answersDownload(counter, tables, show));
  site.route('/', plantedRoutes(counter, '/ib/summary'));
  site.route('/', oneClickRoutes(counter, '/ib/summary'));
  for (const form of FORMS) {
    site.get(`/ib/${form.path}`, (c) => showForm(c, form, {}));
    site.post(`/ib/${form.path}`, async (c) => {
      const sent = await readPosted(c);
      return orFormAgain(c, form, sent, () => {
        if (c.req.query('chk')) bank.check(form.read(bank, sent));
        return showForm(c, form, sent);
      });
    });
  }
  site.post('/ib/authorise', async (c) => {
    const { reqid = '', otp = '' } = await readPosted(c);
    return commit(c, bank.otps.answer(reqid, otp));
  });
  site.post('/ib/resend', async (c) => {
    const { reqid = '' } = await readPosted(c);
    return show(c, otpScreen(tables(), bank.otps.resend(reqid)));
  });
  site.all('*', () => {
    throw new HTTPException(404, { message: 'There is no such page.' });
  });
  return site;
}
