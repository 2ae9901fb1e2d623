import { session, type Session } from 'electron';
import { unlessAborted } from '../../../shared/abort.ts';
import { isPrivateNetwork } from '../../../shared/models/models.ts';
import { reportConnectError } from '../../models/http.ts';

/** Chromium's errors from before any of the request was sent. */
const NOT_CONNECTED = /ERR_(\w*PROXY_|TUNNEL_|SOCKS_|CERT_|NAME_|INTERNET_DISCONNECTED|CONNECTION_REFUSED)/;

const idleSessions: Session[] = [];
let lookupSession: Promise<Session> | undefined;
let sessionCount = 0;

/**
 * Makes the main process's `fetch` follow the system's proxy, as the bank view does. Node's own knows nothing of it.
 * The global is replaced because Gemini's SDK takes no other.
 */
export function followSystemProxy(): void {
  const direct = globalThis.fetch;
  globalThis.fetch = async (input, init) => {
    const url = new URL(input instanceof Request ? input.url : input);
    // What is meant for a model on the user's own network must not be handed to a proxy outside it.
    const proxied = !isPrivateNetwork(url) && (await proxyFor(url, init?.signal)) !== 'DIRECT';
    return proxied ? fetchThroughProxy(url, input instanceof Request ? input : url.href, init) : direct(input, init);
  };
}

/** A proxy script can take many seconds to load, and Stop must not wait for it. */
function proxyFor(url: URL, signal: AbortSignal | null | undefined): Promise<string> {
  lookupSession ??= newSession();
  const lookup = lookupSession.then((own) => own.resolveProxy(url.href));
  return signal ? unlessAborted(lookup, signal) : lookup;
}

/**
 * Chromium silently sends a request again when a reused connection drops, and a model would bill for both while the
 * cap counted one. So each request has a session to itself, whose old connections are closed first.
 */
async function fetchThroughProxy(url: URL, input: string | Request, init: RequestInit = {}): Promise<Response> {
  const own = idleSessions.pop() ?? (await newSession());
  const release = (): void => void idleSessions.push(own);
  let response: Response;
  try {
    await own.closeAllConnections();
    response = await own.fetch(input, { ...init, credentials: 'omit' });
  } catch (error) {
    release();
    if (!(error instanceof Error)) throw error;
    if (NOT_CONNECTED.test(error.message)) reportConnectError(url.host, error);
    // Electron rejects where Node returns the redirect.
    if (init.redirect === 'manual' && /redirect/i.test(error.message)) return new Response(null, { status: 307 });
    throw error;
  }
  if (!response.body) {
    release();
    return response;
  }
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>({}, {}, { highWaterMark: 1 });
  // A failure reaches the caller through `readable`.
  void response.body.pipeTo(writable, { signal: init.signal ?? undefined }).then(release, release);
  return new Response(readable, response);
}

/** Kept in memory. A session that has only just been made may not have its proxy yet, and would go direct. */
async function newSession(): Promise<Session> {
  const made = session.fromPartition(`proxy-${sessionCount++}`, { cache: false });
  await made.forceReloadProxyConfig();
  return made;
}
