import { channel, subscribe, unsubscribe } from 'node:diagnostics_channel';
import { parseJson } from '../../shared/json.ts';
import type { Faults } from './faults.ts';

/** The longest list of models on offer is under a quarter of this. */
const MAX_RESPONSE_BYTES = 8 * 1024 * 1024;
/** Where Node's `fetch` reports a connection that could not be made. */
const CONNECT_ERRORS = 'undici:client:connectError';

export interface HttpExchange {
  ok: boolean;
  status: number;
  headers: Headers;
  text: string;
  /** Undefined if the text is not JSON. */
  json: unknown;
}

/** One request, to this address and no other. Rejects with a `Fault`. */
export async function exchange(
  url: string,
  init: RequestInit & { signal: AbortSignal },
  faults: Faults,
): Promise<HttpExchange> {
  let response: Response;
  let text: string | undefined;
  try {
    response = await fetch(url, { ...init, redirect: 'manual' });
    text = await boundedText(response);
  } catch {
    throw faults.unreachable();
  }
  const { ok, status, headers } = response;
  if (status >= 300 && status < 400) throw faults.redirected();
  if (text === undefined) throw faults.oversized();
  return { ok, status, headers, text, json: parseJson(text) };
}

/**
 * Notices that `fetch` could not connect to a host, so that a request never left. A connection that broke later may be
 * billed, and Gemini's SDK throws the same error for both.
 */
export function watchConnecting(host: string): Disposable & { failed: boolean } {
  const onError = (message: unknown): void => {
    if ((message as { connectParams?: { host?: string } }).connectParams?.host === host) watch.failed = true;
  };
  const watch = { failed: false, [Symbol.dispose]: (): void => void unsubscribe(CONNECT_ERRORS, onError) };
  subscribe(CONNECT_ERRORS, onError);
  return watch;
}

/** Tells `watchConnecting` of a failure to connect that Node's `fetch` did not see, such as one through a proxy. */
export function reportConnectError(host: string, error: Error): void {
  channel(CONNECT_ERRORS).publish({ connectParams: { host }, error });
}

async function boundedText({ body }: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_RESPONSE_BYTES) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
