import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Bank } from '../core/bank.ts';
import { legacySite } from '../legacy/site.ts';
import { modernSite } from '../modern/site.ts';
import { plainSite } from '../plain/site.ts';
import { postbackSite } from '../postback/site.ts';
import { railSite } from '../rail/site.ts';
import { statementsSite } from '../rail/statements-site.ts';
import { retirementSite } from '../retirement/site.ts';
import { tilesSite } from '../tiles/site.ts';
import { paymentFrameSite } from '../widgets/payment-frame.ts';
import { widgetsSite } from '../widgets/site.ts';
import { Counter, type SiteEnv } from './counter.ts';
import { backgroundRoutes } from './extra-routes.ts';
import { describeFailure } from './failures.ts';
import { sandboxRoutes } from './sandbox-routes.ts';

const HOST = '127.0.0.1';
const MAX_BODY_BYTES = 16 * 1024;
/** Longer than a pause for approval, so that a commit can go out on a reused connection, as at a real bank. */
const KEEP_ALIVE_MS = 15 * 60_000;

export const SKINS = {
  modern: modernSite,
  plain: plainSite,
  legacy: legacySite,
  widgets: widgetsSite,
  retirement: retirementSite,
  postback: postbackSite,
  tiles: tilesSite,
  rail: railSite,
};

/** What a front end serves from a second, free port. */
const SECOND_ORIGINS: Partial<Record<keyof typeof SKINS, (counter: Counter, assets: string) => Hono<SiteEnv>>> = {
  widgets: paymentFrameSite,
  rail: statementsSite,
};

export interface SiteOptions {
  port: number;
  skin: keyof typeof SKINS;
  assets: string;
  mutate?: number;
  hindi?: boolean;
}

interface Listening {
  port: number;
  close: () => void;
}

async function serve(counter: Counter, site: Hono<SiteEnv>, port: number): Promise<Listening> {
  const app = new Hono<SiteEnv>();
  app.use(counter.tracksConnection);
  app.use(
    bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (c) => c.json({ message: 'The request is too large.' }, 413) }),
  );
  app.use(async (c, next) => {
    c.header('Cache-Control', 'no-store');
    await next();
  });
  app.route('/__sandbox', sandboxRoutes(counter));
  app.get('/favicon.ico', (c) => c.body(null, 204));
  app.route('/', backgroundRoutes());
  app.route('/', site);
  app.onError((error, c) => {
    const { status, message } = describeFailure(error);
    return c.json({ message }, status);
  });

  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    void handle(request, response);
  });
  await once(server.listen(port, HOST), 'listening');
  const address = server.address();
  return {
    port: typeof address === 'object' && address ? address.port : port,
    close: () => {
      server.close().closeAllConnections();
    },
  };
}

export async function listen(bank: Bank, options: SiteOptions): Promise<{ url: string; close: () => void }> {
  const counter = new Counter(bank);
  counter.hindi = options.hindi ?? false;
  counter.mutation = options.mutate ?? null;
  const site = await serve(counter, SKINS[options.skin](counter, options.assets), options.port);
  counter.ports.site = site.port;
  const secondSite = SECOND_ORIGINS[options.skin]?.(counter, options.assets);
  const second = secondSite && (await serve(counter, secondSite, 0));
  counter.ports.second = second?.port ?? 0;
  return {
    url: `http://${HOST}:${String(site.port)}`,
    close: () => {
      site.close();
      second?.close();
    },
  };
}
