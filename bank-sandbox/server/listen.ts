import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { Bank } from '../core/bank.ts';
import { modernSite } from '../modern/site.ts';
import { plainSite } from '../plain/site.ts';
import { Counter, type SiteEnv } from './counter.ts';
import { describeFailure } from './failures.ts';
import { sandboxRoutes } from './sandbox-routes.ts';

const HOST = '127.0.0.1';
const MAX_BODY_BYTES = 16 * 1024;
/** Longer than a pause for approval, so that a commit can go out on a reused connection, as at a real bank. */
const KEEP_ALIVE_MS = 15 * 60_000;

export const SKINS = { modern: modernSite, plain: plainSite };

export interface SiteOptions {
  port: number;
  skin: keyof typeof SKINS;
  assets: string;
}

export async function listen(bank: Bank, options: SiteOptions): Promise<{ url: string; close: () => void }> {
  const counter = new Counter(bank);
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
  app.route('/', SKINS[options.skin](counter, options.assets));
  app.onError((error, c) => {
    const { status, message } = describeFailure(error);
    return c.json({ message }, status);
  });

  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (request, response) => {
    void handle(request, response);
  });
  await once(server.listen(options.port, HOST), 'listening');
  const address = server.address();
  const port = typeof address === 'object' && address ? address.port : options.port;
  return {
    url: `http://${HOST}:${String(port)}`,
    close: () => {
      server.close().closeAllConnections();
    },
  };
}
