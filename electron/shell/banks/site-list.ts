import { bankText } from '../../../shared/banks/bank-text.ts';
import type { SetUpReport } from '../../../shared/banks/set-up.ts';
import { named, PRACTICE_SITE_ID, siteAt, type LearnedItem, type Site } from '../../../shared/banks/sites.ts';
import { t } from '../../../shared/language.ts';
import type { Store } from '../../store/store.ts';
import { forgetSetUp, setUpReport } from '../../tasks/set-up/note.ts';
import { forgetLearned, learnedAbout } from '../../tasks/memory/site-memory.ts';
import { UsualBanks } from '../../tasks/queue/usual-banks.ts';
import { forgetWords, wordLessons } from '../../tasks/memory/users-words.ts';

const MAX_SITES = 50;
const MAX_ALLOWED_ORIGINS = 50;

const PRACTICE_SITE: Site = {
  id: PRACTICE_SITE_ID,
  mode: 'practice',
  name: 'Practice bank',
  url: 'http://127.0.0.1/',
  allowedOrigins: [],
  paymentsOn: true,
};

/** The user's banks. Every change is saved together with its record in the audit trail. */
export class SiteList {
  /** Where the built-in bank is in this run, once it has started. */
  practiceUrl = PRACTICE_SITE.url;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The built-in practice bank first. */
  all(): Site[] {
    const saved = this.#store.sites.all();
    const practice = saved.find(({ id }) => id === PRACTICE_SITE_ID) ?? PRACTICE_SITE;
    return [{ ...practice, url: this.practiceUrl }, ...saved.filter((site) => site !== practice)];
  }

  find(id: string | undefined): Site | undefined {
    return this.all().find((site) => site.id === id);
  }

  get(id: string): Site {
    const site = this.find(id);
    if (!site) throw new Error(t`That bank is not in your list any more.`);
    return site;
  }

  /** The bank that was open last time, or else the practice bank. */
  remembered(): Site {
    return this.find(this.#store.sites.currentId()) ?? this.get(PRACTICE_SITE_ID);
  }

  remember(site: Site): void {
    if (site.id === (this.#store.sites.currentId() ?? PRACTICE_SITE_ID)) return;
    this.#change(site, `Switched to ${site.name}.`, () => this.#store.sites.setCurrent(site.id));
  }

  add(site: Site): void {
    if (this.find(site.id)) throw new Error(t`${new URL(site.url).host} is already in your list.`);
    this.#refuseIfNameTaken(site);
    if (this.all().length >= MAX_SITES)
      throw new Error(t`The list holds at most ${MAX_SITES} banks. Remove one first.`);
    this.#save(site, `Added the bank ${site.id}.`);
  }

  /** A bank that is already there keeps what the user has allowed it, and opens at the new address from now on. */
  addOrUpdate(site: Site): void {
    const known = this.find(site.id);
    if (!known) this.add(site);
    else if (known.url !== site.url) this.#save({ ...known, url: site.url }, `Changed where ${known.name} opens.`);
  }

  rename(id: string, name: string): void {
    if (id === PRACTICE_SITE_ID) throw new Error(t`The practice bank is built in, and cannot be renamed.`);
    const site = this.get(id);
    const renamed = named(site, name);
    if (renamed.name === site.name) return;
    this.#refuseIfNameTaken(renamed);
    this.#save(renamed, `Renamed ${site.name} to ${renamed.name}.`);
  }

  learned(id: string): LearnedItem[] {
    const site = this.get(id);
    return [
      ...new UsualBanks(this.#store).lessons(site),
      ...wordLessons(this.#store, site),
      ...learnedAbout(this.#store, site),
    ];
  }

  setUps(): Partial<Record<string, SetUpReport>> {
    return Object.fromEntries(this.all().map((site) => [site.id, setUpReport(this.#store, site)]));
  }

  /** What the set-up found goes too, since it rested on what was learned. */
  forgetLearned(id: string): void {
    const site = this.get(id);
    this.#change(site, `Forgot what was learned about ${site.name}.`, () => {
      new UsualBanks(this.#store).forget(site);
      forgetWords(this.#store, site);
      forgetLearned(this.#store, site);
      forgetSetUp(this.#store, site);
    });
  }

  /** Throws if the bank cannot be removed. */
  removable(id: string): Site {
    if (id === PRACTICE_SITE_ID) throw new Error(t`The practice bank is built in, and cannot be removed.`);
    return this.get(id);
  }

  remove(id: string): void {
    this.#change(this.removable(id), `Removed the bank ${id}.`, () => this.#store.sites.remove(id));
  }

  setPayments(id: string, on: boolean): void {
    const site = this.get(id);
    if (site.paymentsOn === on) return;
    this.#save({ ...site, paymentsOn: on }, `Turned payments ${on ? 'on' : 'off'} for ${site.name}.`);
  }

  allowOrigin(id: string, address: string): void {
    const site = this.get(id);
    const { id: origin, mode } = siteAt(address);
    // Otherwise a page on this computer could lead to a real bank under a dialog that says "practice".
    if (mode !== site.mode) {
      throw new Error(
        t`Practice and real banks never mix, so ${bankText(site.name)} cannot be allowed to open ${origin}.`,
      );
    }
    if (site.allowedOrigins.includes(origin)) return;
    if (site.allowedOrigins.length >= MAX_ALLOWED_ORIGINS) {
      throw new Error(t`A bank can have at most ${MAX_ALLOWED_ORIGINS} other addresses. Remove it and add it again.`);
    }
    const allowedOrigins = [...site.allowedOrigins, origin];
    this.#save({ ...site, allowedOrigins }, `Allowed ${site.name} to open ${origin}.`);
  }

  /** For a change that is kept somewhere other than the store. */
  record(site: Site, summary: string): void {
    this.#store.audit.append({ mode: site.mode, kind: 'setting', summary, detail: { siteId: site.id } });
  }

  /** A request, and an answer to "which bank?", know a bank by its name. */
  #refuseIfNameTaken({ id, name }: Site): void {
    if (this.all().some((other) => other.id !== id && other.name.toLowerCase() === name.toLowerCase())) {
      throw new Error(t`Another bank is already called ${name}. Give this one a different name.`);
    }
  }

  #save(site: Site, summary: string): void {
    this.#change(site, summary, () => this.#store.sites.save(site));
  }

  #change(site: Site, summary: string, write: () => void): void {
    this.#store.transaction(() => {
      write();
      this.record(site, summary);
    });
  }
}
