import { Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import { BANK_NAME } from '../core/identity.ts';
import { faultsForPage } from '../core/faults/page-faults.ts';
import { statementOrderSchema } from '../core/history/statements.ts';
import { bundledPage } from '../pages/bundled-page.ts';
import { assetRoutes } from '../server/assets.ts';
import type { Counter, SiteEnv, Visit } from '../server/counter.ts';
import { oneClickRoutes } from '../server/extra-routes.ts';
import { describeFailure, readJson } from '../server/failures.ts';
import { plantedRoutes } from '../server/planted-routes.ts';
import { jsonApi, sourceAccounts } from '../single-page/api.ts';
import type { PortalReads } from '../single-page/contract.ts';
import { addPortalReads } from '../single-page/portal-reads.ts';
import { API, BASE, HOME } from './paths.ts';

const TITLE = `${BANK_NAME} NetBanking`;

function addReads(api: Hono<SiteEnv>, counter: Counter): void {
  const { bank } = counter;
  const page = (c: Visit, data: PortalReads[keyof PortalReads]): Response =>
    c.json({ data, faults: faultsForPage(bank.faults) });

  addPortalReads(api, counter, 'GET');
  api.get('/periods', (c) => page(c, { accounts: sourceAccounts(bank), available: bank.passbook().statementPeriod() }));
  api.get('/history', counter.needsHistory, (c) => {
    const { account, from, to } = statementOrderSchema.parse(c.req.query());
    return page(c, bank.passbook().historyWithin(account, { from, to }, Number(c.req.query('page'))));
  });
  api.get('/statement-requests', (c) => page(c, { requests: bank.statementQueue.requests() }));
  api.post('/statement-requests', counter.needsHistory, async (c) => {
    const order = await readJson(c, statementOrderSchema);
    bank.passbook().statement(order); // A wrong period is refused now, and not at the download.
    bank.statementQueue.add(order);
    return c.json({});
  });
  api.get('/statement-file', counter.needsHistory, (c) =>
    counter.download(c, bank.statementQueue.collect(c.req.query('id') ?? '')),
  );
}

export function tilesSite(counter: Counter, assets: string): Hono<SiteEnv> {
  const site = new Hono<SiteEnv>();
  const shell = bundledPage('tiles', TITLE, html`<div id="root"></div>`);

  site.onError((error, c) => {
    const { status, message } = describeFailure(error);
    if (status === 401) return c.redirect('/');
    const body = html`<main class="container py-5">
      <p role="alert" class="alert alert-danger">${message}</p>
      <a href="${HOME}">Go to Home</a>
    </main>`;
    return c.html(bundledPage('tiles', TITLE, body), status);
  });
  site.route(API, jsonApi(counter, { addReads: (api) => addReads(api, counter), otpOnRequest: true }));
  site.route('/', assetRoutes(assets));

  site.use(counter.lags);
  site.get('/', (c) => (counter.isSignedIn(c) ? c.redirect(HOME) : c.html(shell)));
  site.use(counter.needsSignIn);
  site.get(`${BASE}/:page`, (c) => c.html(shell));
  site.route('/', plantedRoutes(counter, HOME));
  site.route('/', oneClickRoutes(counter, HOME));
  site.all('*', () => {
    throw new HTTPException(404, { message: 'There is no such page.' });
  });
  return site;
}
