import { DAY_MS } from '../../../shared/dates.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { Store } from '../../store/store.ts';

/** Long enough for any Back or reload; short enough that paying the same bill by hand another day is the user's own affair. */
const REMEMBERED_MS = DAY_MS;

/** The commits that have been sent, which the wire lock refuses to send again without a new approval. */
export class SpentRequests {
  readonly #store: Store;
  readonly #site: Pick<Site, 'id' | 'mode'>;
  readonly #until = new Map<string, number>();

  constructor(store: Store, site: Pick<Site, 'id' | 'mode'>) {
    this.#store = store;
    this.#site = site;
    const now = Date.now();
    for (const fingerprint of store.spent.since(site.id, new Date(now - REMEMBERED_MS).toISOString()))
      this.#until.set(fingerprint, now + REMEMBERED_MS);
  }

  /** A short code could be worked back from a hash, so a request that holds one is remembered only in memory. */
  add(fingerprint: string, holdsSecret: boolean): void {
    const { id: siteId, mode } = this.#site;
    if (!holdsSecret) this.#store.spent.add({ mode, siteId, fingerprint, at: new Date().toISOString() });
    this.#until.set(fingerprint, Date.now() + REMEMBERED_MS);
  }

  has(fingerprint: string): boolean {
    return (this.#until.get(fingerprint) ?? 0) > Date.now();
  }
}
