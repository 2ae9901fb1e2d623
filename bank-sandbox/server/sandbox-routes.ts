import { Hono } from 'hono';
import { faultSettingsSchema } from '../core/faults.ts';
import type { Counter, SiteEnv } from './counter.ts';
import { readJson } from './failures.ts';

/** For tests, which read the truth here and set faults. No front end links to it. */
export function sandboxRoutes({ bank, received }: Counter): Hono<SiteEnv> {
  const routes = new Hono<SiteEnv>();
  routes.get('/state', (c) =>
    c.json({
      ledger: bank.ledger(),
      profile: bank.profile(),
      payees: bank.savedPayees(),
      lastOtp: bank.otps.lastCode,
      signInAttempts: bank.signIns.attempts,
      ...received,
      fired: bank.faults.fired,
    }),
  );
  routes.post('/faults', async (c) => {
    const settings = await readJson(c, faultSettingsSchema);
    bank.setFaults(settings);
    return c.json(settings);
  });
  return routes;
}
