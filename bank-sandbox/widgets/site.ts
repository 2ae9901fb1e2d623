import { Hono } from 'hono';
import { html } from 'hono/html';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';
import { SALARY } from '../core/customer.ts';
import { BANK_NAME, PRACTICE_NOTICE } from '../core/identity.ts';
import { faultsForPage } from '../core/faults/page-faults.ts';
import { startExtras } from '../pages/browser/extras.ts';
import { literal } from '../pages/inline-script.ts';
import type { Row } from '../pages/markup.ts';
import type { Counter, SiteEnv } from '../server/counter.ts';
import { oneClickRoutes } from '../server/extra-routes.ts';
import { readJson } from '../server/failures.ts';
import { originAt } from '../server/origins.ts';
import { Voice } from '../wording/voice.ts';
import { startApp } from './browser/app.ts';
import { createField } from './browser/fields.ts';
import type { ReviewOverlay, Shell } from './contract.ts';
import { scriptedPage } from './document.ts';
import { activityView, homeView, INTENTS, intentView } from './views.ts';

const valuesSchema = z.record(z.string(), z.string());
const MENU = [
  { route: 'home', title: 'Account Summary' },
  ...INTENTS,
  { route: 'activity', title: 'Account Statement' },
];

export function widgetsSite(counter: Counter): Hono<SiteEnv> {
  const { bank } = counter;
  const site = new Hono<SiteEnv>();
  const voice = (): Voice => new Voice('widgets', counter.mutation);
  const start = `(${String(startApp)})(kit, (${String(createField)})(kit), ${String(startExtras)}, ${literal(BANK_NAME)});`;

  site.get('/bff/ping', (c) => c.json({}));
  site.get('/', (c) => c.html(scriptedPage('app', html`<p class="strip">${PRACTICE_NOTICE}</p>`, start)));
  // Apart from the views, so that the menu is still there when a view fails.
  site.get('/bff/shell', (c) => {
    if (!counter.isSignedIn(c)) return c.json({ message: 'You are signed out.' }, 401);
    const menu = voice()
      .arrange('menu', MENU)
      .map(({ route, title }): Row => [route, voice().say(title)]);
    return c.json({ menu, labelled: !voice().mutated, ...faultsForPage(bank.faults) } satisfies Shell);
  });

  site.use(counter.lags);
  site.post('/bff/session', async (c) => {
    const { username = '', password = '' } = await readJson(c, valuesSchema);
    counter.signIn(c, username, password);
    return c.json({});
  });
  site.post('/bff/session/end', (c) => {
    counter.signOut(c);
    return c.json({});
  });

  site.use(counter.needsSignIn);
  site.get('/bff/views/home', counter.needsHistory, (c) => c.json(homeView(voice(), bank.passbook())));
  site.get('/bff/views/activity', counter.needsHistory, (c) =>
    c.json(activityView(voice(), bank.passbook(), c.req.query('account') ?? SALARY.name, Number(c.req.query('page')))),
  );
  for (const intent of INTENTS) {
    site.get(`/bff/views/${intent.route}`, (c) => c.json(intentView(voice(), bank, intent)));
    site.post(`/bff/intents/${intent.route}`, async (c) => {
      const { token } = bank.review(intent.read(await readJson(c, valuesSchema)));
      return c.json({
        title: voice().say('Review Details'),
        cancel: voice().say('Cancel'),
        frameUrl: `${originAt(c, counter.ports.second)}/checkout?token=${token}`,
      } satisfies ReviewOverlay);
    });
  }
  site.route('/', oneClickRoutes(counter, '/'));
  site.all('*', () => {
    throw new HTTPException(404, { message: 'There is no such page.' });
  });
  return site;
}
