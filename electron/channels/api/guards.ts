import type { Context, MiddlewareHandler } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { z } from 'zod';
import { RateLimit } from '../../../shared/rate-limit.ts';
import { sameSecret } from '../listening.ts';

const REQUESTS_PER_MINUTE = 1200;

export class Refusal extends Error {
  readonly status: ContentfulStatusCode;
  readonly code: string;

  constructor(status: ContentfulStatusCode, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export function withinRate(limit: RateLimit): void {
  if (!limit.admit()) throw new Refusal(429, 'too_many_requests', 'Too many requests. Wait a minute.');
}

/** Lets in a program on this computer that has the token, and never a web page. */
export function admission(port: number, token: string): MiddlewareHandler {
  const hosts = [`127.0.0.1:${port}`, `localhost:${port}`];
  const requests = new RateLimit(REQUESTS_PER_MINUTE);
  return async (c, next) => {
    c.header('Cache-Control', 'no-store');
    c.header('X-Content-Type-Options', 'nosniff');
    // A page on a name that was made to resolve to 127.0.0.1 still sends that name, and so does a tunnel.
    if (!hosts.includes(c.req.header('host')?.toLowerCase() ?? ''))
      throw new Refusal(403, 'bad_host', `The Host header must be 127.0.0.1:${port} or localhost:${port}.`);
    if (c.req.header('origin') !== undefined)
      throw new Refusal(403, 'bad_origin', 'Web pages may not call this API. Send no Origin header.');
    const given = /^Bearer +(\S+)$/i.exec(c.req.header('authorization') ?? '')?.[1] ?? '';
    if (!sameSecret(given, token)) {
      c.header('WWW-Authenticate', 'Bearer');
      throw new Refusal(401, 'bad_token', 'Send the current token in the header “Authorization: Bearer …”.');
    }
    // Counted after the token, so that those without it cannot use up the owner's share.
    withinRate(requests);
    await next();
  };
}

export async function jsonBody<T>(c: Context, schema: z.ZodType<T>): Promise<T> {
  if (!/^application\/json\s*(;|$)/i.test(c.req.header('content-type') ?? ''))
    throw new Refusal(415, 'not_json', 'Send the body with “Content-Type: application/json”.');
  const text = await c.req.text();
  let body: unknown;
  try {
    body = JSON.parse(text);
  } catch {
    throw new Refusal(400, 'bad_json', 'The body is not valid JSON.');
  }
  const read = schema.safeParse(body);
  if (!read.success) throw new Refusal(400, 'bad_body', read.error.issues[0]?.message ?? 'The body is not valid.');
  return read.data;
}
