import { Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { faultsForPage, tokenAddress } from '../core/faults/page-faults.ts';
import { Refusal } from '../core/refusal.ts';
import { noticeScreen } from '../pages/extras.ts';
import { answersSignIn, readPosted } from '../pages/form-posts.ts';
import type { Markup, Screen } from '../pages/markup.ts';
import { signInScreen } from '../pages/screens.ts';
import { Tables } from '../pages/tables.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { describeFailure } from '../server/failures.ts';
import { Voice } from '../wording/voice.ts';
import { layout } from './layout.ts';
import { activityScreen, confirmationScreen, overviewScreen, readRollover, rolloverScreen } from './screens.ts';

const HOME = '/participant/overview';
const ROLLOVER = '/participant/rollover';

export function retirementSite(counter: Counter): Hono<SiteEnv> {
  const { bank } = counter;
  const site = new Hono<SiteEnv>();

  const voice = (): Voice => new Voice('standard', counter.mutation);
  const tables = (): Tables => new Tables('/participant', voice(), 'for');
  const signInPage = (error?: string): Markup => layout(voice(), signInScreen(tables(), error));
  const show = async (c: Visit, screen: Screen, status: ContentfulStatusCode = 200): Promise<Response> =>
    c.html(await layout(voice(), { ...screen, faults: { ...faultsForPage(bank.faults), ...screen.faults } }), status);

  site.onError((error, c) => {
    const { status, message } = describeFailure(error);
    if (status === 401) return c.redirect('/', 303);
    return show(c, { title: 'We ran into a problem', content: html``, error: message }, status);
  });
  site.get('/participant/ping', (c) => c.text('ok'));
  site.post(ROLLOVER, counter.counts('commitRequests'));

  site.use(counter.lags);
  site.get('/', (c) => (counter.isSignedIn(c) ? c.redirect(HOME) : c.html(signInPage())));
  site.post(
    '/participant/logon',
    answersSignIn(HOME, (c, { uid = '', pwd = '' }) => counter.signIn(c, uid, pwd), signInPage),
  );
  site.post('/participant/logout', (c) => {
    counter.signOut(c);
    return c.redirect('/', 303);
  });

  site.use(counter.needsSignIn);
  site.get(HOME, counter.needsHistory, (c) => show(c, overviewScreen(tables(), bank.planStatement())));
  site.get('/participant/activity', counter.needsHistory, (c) =>
    show(c, activityScreen(tables(), bank.planStatement())),
  );
  site.get(ROLLOVER, (c) =>
    show(c, { ...rolloverScreen(voice(), bank.planStatement(), {}), faults: { tokenFrom: tokenAddress(bank.faults) } }),
  );
  site.post(ROLLOVER, async (c) => {
    const posted = await readPosted(c);
    try {
      return await counter.commitRollover(
        c,
        readRollover(posted),
        (receipt) => show(c, confirmationScreen(tables(), receipt)),
        (notice) => show(c, noticeScreen(tables(), notice)),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return show(c, rolloverScreen(voice(), bank.planStatement(), posted, error.message), 422);
    }
  });
  site.all('*', () => {
    throw new HTTPException(404, { message: 'There is no such page.' });
  });
  return site;
}
