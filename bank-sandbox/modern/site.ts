import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import { BANK_NAME, PRACTICE_NOTICE } from '../core/identity.ts';
import { assetRoutes } from '../server/assets.ts';
import type { Counter, SiteEnv } from '../server/counter.ts';
import { oneClickRoutes } from '../server/extra-routes.ts';
import { describeFailure } from '../server/failures.ts';
import { plantedRoutes } from '../server/planted-routes.ts';
import { apiRoutes } from './api-routes.ts';
import { PAGE_PATHS } from './contract.ts';

const NOT_BUILT = 'The front end is not built. Run "npm run build", or point --assets at it.';

function errorPage(message: string, retryPath: string): ReturnType<typeof html> {
  return html`<!doctype html>
    <html lang="en-IN">
      <head>
        <meta charset="utf-8" />
        <meta name="application-name" content="FinPilot Practice Bank" />
        <title>${BANK_NAME}</title>
      </head>
      <body style="margin: 0; font: 15px system-ui, sans-serif; text-align: center; background: #f6f4f2">
        <p style="margin: 0; padding: 4px; font-size: 12px; background: #fdecc0">${PRACTICE_NOTICE}</p>
        <main style="padding: 64px 24px">
          <h1 style="color: #7c1d2b">${BANK_NAME}</h1>
          <p role="alert">${message}</p>
          <a href="${retryPath}">Try again</a>
        </main>
      </body>
    </html>`;
}

export function modernSite(counter: Counter, assets: string): Hono<SiteEnv> {
  const site = new Hono<SiteEnv>();
  const shell = (): Promise<string> =>
    readFile(join(assets, 'index.html'), 'utf8').catch((cause: unknown) => {
      throw new HTTPException(500, { message: NOT_BUILT, cause });
    });

  site.onError((error, c) => {
    const { status, message } = describeFailure(error);
    if (status === 401) return c.redirect('/');
    return c.html(errorPage(message, status === 404 ? '/' : c.req.path), status);
  });
  site.route('/api', apiRoutes(counter));
  site.route('/', assetRoutes(assets));

  site.use(counter.lags);
  site.get('/', async (c) => (counter.isSignedIn(c) ? c.redirect('/dashboard') : c.html(await shell())));
  site.use(counter.needsSignIn);
  for (const path of PAGE_PATHS) site.get(path, async (c) => c.html(await shell()));
  site.route('/', plantedRoutes(counter, '/dashboard'));
  site.route('/', oneClickRoutes(counter, '/dashboard'));
  site.all('*', () => {
    throw new HTTPException(404, { message: 'There is no such page.' });
  });
  return site;
}
