import { createHash, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { t } from '../../shared/language.ts';

const MAX_CONNECTIONS = 100;
const REQUEST_MS = 15_000;
/** How long answers that are already on their way get to leave. */
const CLOSING_MS = 250;

export type Fetch = Parameters<typeof getRequestListener>[0];

/** Serves on 127.0.0.1 and on nothing else. Rejects with a message for people. */
export async function listenOnLoopback(port: number, fetch: Fetch): Promise<AsyncDisposable> {
  const handle = getRequestListener(fetch, { overrideGlobalObjects: false });
  const server = createServer(
    { requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS },
    (request: IncomingMessage, response: ServerResponse) => void handle(request, response),
  );
  server.maxConnections = MAX_CONNECTIONS;
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const problem =
      code === 'EADDRINUSE'
        ? t`Port ${port} is already in use. Choose another.`
        : t`Port ${port} cannot be opened (${code ?? message}). Choose another.`;
    throw new Error(problem, { cause });
  }
  return {
    async [Symbol.asyncDispose](): Promise<void> {
      const closed = once(server.close(), 'close');
      const impatience = AbortSignal.timeout(CLOSING_MS);
      impatience.addEventListener('abort', () => server.closeAllConnections());
      await closed;
    },
  };
}

/** Takes the same time wherever the two differ, and whatever their lengths. */
export function sameSecret(given: string, expected: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(expected));
}
