import { registeredDomain } from '../../../shared/banks/site-origins.ts';
import { isLoopback } from '../../../shared/banks/sites.ts';
import { endpointOf, isGet, isBare, type WireRequest } from '../../payment/wire-request.ts';

/** A data request that takes longer than this is taken for a long poll, and is not waited for again. */
const LONG_POLL_MS = 12_000;
/** A page that has not begun to arrive after this long is taken never to come. */
const HUNG_MS = 10_000;
const MAX_WRITES = 500;

/** Roughly who runs a host: "example" for www.example.com and for api.example.co.in. */
function siteOf(url: string): string {
  const address = new URL(url);
  return isLoopback(address) ? 'localhost' : (registeredDomain(address.hostname)?.split('.')[0] ?? address.hostname);
}

/** Tells whether the page is still fetching what the last action asked for, as opposed to polling. */
export class Traffic {
  readonly #awaited = new Map<number, { endpoint: string; since: number; kind: WireRequest['kind'] }>();
  readonly #seen = new Set<string>();
  readonly #sites = new Set<string>();
  readonly #longPolls = new Set<string>();
  /** The status of the latest page or data request that failed since the last action; 0 for no answer at all. */
  failure: number | undefined;
  /** Goes up at each action, and at the start of each request that is waited for. */
  stirs = 0;
  /** When the last request that was waited for ended, by `performance.now()`. */
  answeredAt = 0;
  /** The last link that was pressed loaded a whole page, so another will be rid of the page's timers. */
  linksLoadPages = false;
  /** A whole page has been loaded, and has asked its bank for nothing since, as an application would have. */
  isStaticPage = false;
  /** When the page last sent its bank something other than a GET, oldest first. */
  writtenAt: number[] = [];
  readonly #plainPages = new Set<string>();
  readonly #isOwn: (origin: string) => boolean;
  #pressedLink: string | undefined;
  #openingTabs = 0;

  /** `isOwn` names the bank's origins besides those that the view has shown. */
  constructor(isOwn: (origin: string) => boolean = () => false) {
    this.#isOwn = isOwn;
  }

  acted(pressedLink?: string): void {
    this.#pressedLink = pressedLink;
    if (pressedLink !== undefined) this.linksLoadPages = false;
    this.stirs += 1;
    this.#seen.clear();
    this.failure = undefined;
  }

  /** A tab is opening, and the view is not idle until `loaded` settles. */
  async awaitTab(loaded: Promise<void>): Promise<void> {
    this.#openingTabs += 1;
    this.stirs += 1;
    await loaded.finally(() => {
      this.#openingTabs -= 1;
      this.answeredAt = performance.now();
    });
  }

  isThirdParty(url: string): boolean {
    return !this.#sites.has(siteOf(url)) && !this.#isOwn(new URL(url).origin);
  }

  /** Whether the address was loaded as a page, with nothing sent to it. */
  isPlainPage(url: string): boolean {
    return this.#plainPages.has(url);
  }

  started(request: WireRequest): void {
    const endpoint = endpointOf(request);
    const key = request.url.replace(/[?&]\w+=\d{10,}(?=&|$)/g, '') + request.body; // without cache-busting times
    const polling = request.kind === 'data' && (this.#seen.has(key) || this.#longPolls.has(endpoint));
    this.#seen.add(key);
    if (request.kind === 'navigation') {
      this.#sites.add(siteOf(request.url));
      this.linksLoadPages ||= request.url === this.#pressedLink;
      if (isGet(request) && isBare(request)) this.#plainPages.add(request.url);
    }
    // A stranger's tracker that is slow or down is no failure of the bank's.
    if (this.isThirdParty(request.url)) return;
    if (request.kind === 'data') this.isStaticPage = false;
    if (!isGet(request) && request.kind !== 'beacon')
      this.writtenAt = [...this.writtenAt, Date.now()].slice(-MAX_WRITES);
    if (!polling && (request.kind === 'data' || request.kind === 'navigation')) {
      this.stirs += 1;
      this.#awaited.set(request.id, { endpoint, since: Date.now(), kind: request.kind });
    }
  }

  /** `status` is undefined for a request that the page or the gate cancelled, which is no failure of the bank's. */
  ended(id: number, status: number | undefined): void {
    if (!this.#awaited.delete(id)) return;
    this.answeredAt = performance.now();
    if (status !== undefined && (status === 0 || status >= 500)) this.failure = status;
  }

  /** The view starts afresh: its requests will never end, and the new page may be of another kind. */
  clear(): void {
    this.linksLoadPages = false;
    this.#awaited.clear();
  }

  get hung(): boolean {
    return this.#awaited.values().some(({ kind, since }) => kind === 'navigation' && Date.now() - since >= HUNG_MS);
  }

  get idle(): boolean {
    for (const [id, request] of this.#awaited) {
      if (request.kind !== 'data' || Date.now() - request.since < LONG_POLL_MS) continue;
      this.#longPolls.add(request.endpoint);
      this.#awaited.delete(id);
    }
    return this.#awaited.size === 0 && this.#openingTabs === 0;
  }
}
