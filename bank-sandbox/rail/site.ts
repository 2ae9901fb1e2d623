import { Hono, type MiddlewareHandler } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import { BANK_NAME } from '../core/identity.ts';
import { bundledPage } from '../pages/bundled-page.ts';
import { CONTROLLER } from '../postback/form-group.ts';
import { assetRoutes } from '../server/assets.ts';
import type { Counter, SiteEnv } from '../server/counter.ts';
import { oneClickRoutes } from '../server/extra-routes.ts';
import { describeFailure } from '../server/failures.ts';
import { originAt } from '../server/origins.ts';
import { plantedRoutes } from '../server/planted-routes.ts';
import { jsonApi } from '../single-page/api.ts';
import { addPortalReads } from '../single-page/portal-reads.ts';
import { API, HOME } from './paths.ts';
import { newKey, unseal } from './sealing.ts';

const TITLE = `${BANK_NAME} Internet Banking`;

function unsealsWith(key: string): MiddlewareHandler<SiteEnv> {
  return async (c, next) => {
    const body = await unseal(key, await c.req.raw.text()).catch((cause: unknown) => {
      throw new HTTPException(400, { message: 'The request could not be decrypted.', cause });
    });
    c.req.raw = new Request(c.req.url, { method: 'POST', headers: [...c.req.raw.headers], body });
    await next();
  };
}

export function railSite(counter: Counter, assets: string): Hono<SiteEnv> {
  const site = new Hono<SiteEnv>();
  const key = newKey();

  site.onError((error, c) => {
    const { status, message } = describeFailure(error);
    if (status === 401) return c.redirect('/', 303);
    return c.html(
      bundledPage('rail', TITLE, html`<p role="alert">${message} <a href="/">Sign in again</a></p>`),
      status,
    );
  });
  site.route(
    API,
    jsonApi(counter, { addReads: (api) => addPortalReads(api, counter, 'POST'), unseals: unsealsWith(key) }),
  );
  site.route('/', assetRoutes(assets));

  site.use(counter.lags);
  site.on(['GET', 'POST'], ['/go/*', '/site/*'], counter.needsSignIn);
  site.route('/', plantedRoutes(counter, HOME));
  site.route('/', oneClickRoutes(counter, HOME));
  // The sign-in page is the only document. Asking for it, or for any other, ends the session.
  site.get('*', (c) => {
    if (counter.isSignedIn(c)) {
      counter.signOut(c);
      return c.redirect('/?session=expired');
    }
    if (c.req.path !== '/') return c.redirect('/');
    const statements = originAt(c, counter.ports.second) + CONTROLLER;
    return c.html(
      bundledPage('rail', TITLE, html`<div id="root" data-key="${key}" data-statements="${statements}"></div>`),
    );
  });
  return site;
}
