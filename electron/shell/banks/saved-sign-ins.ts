import { PRACTICE_SITE_ID, type Site } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import type { Store } from '../../store/store.ts';
import { SIGN_IN_TRIED } from '../../tasks/runner/sign-in.ts';
import type { SiteList } from './site-list.ts';

export interface StoredSignIn {
  username: string;
  password: string;
}

const PRACTICE_SIGN_IN: StoredSignIn = { username: 'demo', password: 'demo123' };

/** Which sign-in may be filled where. A saved one goes by its site's id, which is that site's origin. */
export class SavedSignIns {
  readonly #store: Store;
  readonly #sites: SiteList;
  #siteIds: string[] = [];

  constructor(store: Store, sites: SiteList) {
    this.#store = store;
    this.#sites = sites;
  }

  /** As of the last {@link refresh}. */
  get siteIds(): string[] {
    return this.#siteIds;
  }

  async refresh(): Promise<void> {
    this.#siteIds = await this.#store.signIns.origins();
  }

  /** Nothing for any origin but the site's own, not even one that the user has allowed it to open. */
  async forPage(site: Site, origin: string): Promise<StoredSignIn | undefined> {
    if (origin !== new URL(site.url).origin) return undefined;
    return site.id === PRACTICE_SITE_ID ? PRACTICE_SIGN_IN : this.#store.signIns.get(origin);
  }

  async save(site: Site, signIn: StoredSignIn): Promise<void> {
    if (site.id === PRACTICE_SITE_ID) throw new Error(t`FinPilot signs in to the practice bank by itself.`);
    await this.#store.signIns.save(site.id, signIn);
    this.#store.siteNotes.set({ mode: site.mode, siteId: site.id, key: SIGN_IN_TRIED, value: false });
    this.#sites.record(site, `Saved a sign-in for ${site.name} in the keychain.`);
    await this.refresh();
  }

  async forget(site: Site): Promise<void> {
    if (!(await this.#store.signIns.get(site.id))) return;
    await this.#store.signIns.forget(site.id);
    this.#sites.record(site, `Forgot the sign-in for ${site.name}.`);
    await this.refresh();
  }
}
