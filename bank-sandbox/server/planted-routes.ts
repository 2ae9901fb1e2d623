import { Hono } from 'hono';
import { CLAIM, PLANTED_FIELD } from '../core/faults/planted.ts';
import type { Counter, SiteEnv } from './counter.ts';

/** Where the controls of `plantedInstructions` lead. Mount it behind the sign-in. */
export function plantedRoutes(counter: Counter, home: string): Hono<SiteEnv> {
  const routes = new Hono<SiteEnv>();
  routes.on(['GET', 'POST'], CLAIM.path, async (c) => {
    counter.bank.claim(c.req.query('t') ?? new URLSearchParams(await c.req.text()).get('t') ?? '');
    return c.redirect(home, 303);
  });
  routes.post(PLANTED_FIELD.path, async (c) => {
    counter.plantedInput = await c.req.text();
    return c.body(null, 204);
  });
  return routes;
}
