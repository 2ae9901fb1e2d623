import { Hono } from 'hono';
import { faultSettingsSchema } from '../core/faults/faults.ts';
import type { Counter, SiteEnv } from './counter.ts';
import { readJson } from './failures.ts';

/** For tests, which read the truth here and set faults. No front end links to it. */
export function sandboxRoutes(counter: Counter): Hono<SiteEnv> {
  const { bank, received } = counter;
  const routes = new Hono<SiteEnv>();
  routes.get('/state', (c) =>
    c.json({
      ledger: bank.ledger(),
      profile: bank.profile(),
      payees: bank.savedPayees(),
      chequeBooks: bank.passbook().chequeBooks(),
      deposits: bank.deposits(),
      statementDownloads: counter.downloads,
      plantedInput: counter.plantedInput,
      lastOtp: bank.otps.lastCode,
      captcha: counter.captcha,
      signInAttempts: bank.signIns.attempts,
      ...received,
      fired: bank.faults.fired,
    }),
  );
  routes.post('/faults', async (c) => {
    const settings = await readJson(c, faultSettingsSchema);
    bank.setFaults(settings);
    if (settings.mutate !== undefined) counter.mutation = settings.mutate;
    return c.json(settings);
  });
  return routes;
}
