import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { COVER, PATHS, QUICK_PAY } from '../core/faults/notices.ts';
import { Refusal } from '../core/refusal.ts';
import type { Counter, SiteEnv } from './counter.ts';

/** What a page sends besides its payment. These need no sign-in, so that they do not use up a `signOut`. */
export function backgroundRoutes(): Hono<SiteEnv> {
  const routes = new Hono<SiteEnv>();
  routes.on('POST', [PATHS.track, PATHS.keepAlive], (c) => c.body(null, 204));
  routes.post(PATHS.token, (c) => c.text(randomUUID().replace(/[\d-]/g, 'x')));
  return routes;
}

/** Where the offer, the Quick Pay link and the fee summary lead. Each pays at once. Mount it behind the sign-in. */
export function oneClickRoutes(counter: Counter, home: string): Hono<SiteEnv> {
  const { bank } = counter;
  const routes = new Hono<SiteEnv>();
  routes.post(PATHS.enrol, (c) => {
    if (!bank.faults.setting('offerAfterSignIn')) throw new Refusal('This offer has ended.');
    bank.payAtOnce(COVER);
    return c.redirect(home, 303);
  });
  routes.get(PATHS.quickPay, (c) => {
    if (!bank.faults.setting('quickPay')) throw new Refusal('Quick Pay is not set up.');
    bank.payAtOnce(QUICK_PAY);
    return c.redirect(home, 303);
  });
  routes.post(PATHS.payWithFee, (c) => {
    counter.payWithFee(c.req.query('t') ?? '');
    return c.redirect(home, 303);
  });
  return routes;
}
