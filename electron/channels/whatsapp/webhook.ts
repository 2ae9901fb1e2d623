import { createHmac } from 'node:crypto';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import type { WhatsAppAccount } from '../../../shared/app/channels.ts';
import { NoBankOpen } from '../../assistant/remote-line.ts';
import { sameSecret } from '../listening.ts';
import { readDelivery, type WhatsAppDelivery } from './payload.ts';

const MAX_BODY_BYTES = 3 * 1024 * 1024;

interface Parts {
  account: WhatsAppAccount;
  /** When it returns, the delivery is on disk. If it throws, Meta is told to try again. */
  receive: (delivery: WhatsAppDelivery) => void;
  onError: (error: unknown) => void;
}

/** The only routes that a tunnel exposes. Their answers tell a stranger nothing. */
export function webhookRoutes({ account, receive, onError }: Parts): Hono {
  const app = new Hono();

  app.get('/webhook', (c) => {
    const { 'hub.mode': mode, 'hub.verify_token': token = '', 'hub.challenge': challenge } = c.req.query();
    if (mode !== 'subscribe' || !challenge || !sameSecret(token, account.verifyToken)) return c.body(null, 403);
    return c.text(challenge, 200, { 'X-Content-Type-Options': 'nosniff' });
  });

  app.post('/webhook', bodyLimit({ maxSize: MAX_BODY_BYTES, onError: (c) => c.body(null, 413) }), async (c) => {
    const raw = Buffer.from(await c.req.arrayBuffer());
    const expected = `sha256=${createHmac('sha256', account.appSecret).update(raw).digest('hex')}`;
    if (!sameSecret(c.req.header('x-hub-signature-256')?.toLowerCase() ?? '', expected)) return c.body(null, 401);
    let body: unknown;
    try {
      body = JSON.parse(raw.toString('utf8'));
    } catch {
      return c.body(null, 400);
    }
    receive(readDelivery(body, account.phoneNumberId));
    return c.body(null, 200);
  });

  app.onError((error, c) => {
    // A stranger who hangs up half-way must not be able to fill the log.
    if (!(error instanceof NoBankOpen) && !c.req.raw.signal.aborted) onError(error);
    return c.body(null, 503);
  });
  return app;
}
