import { t } from '../../../shared/language.ts';
import type { Request } from '../../../shared/tasks/requests.ts';
import { PRACTICE_SITE_ID, type Site } from '../../../shared/banks/sites.ts';
import type { Store } from '../../store/store.ts';
import type { Chat } from '../chat.ts';
import type { Batch } from './summary.ts';
import { isPayment, paymentName, UsualBanks } from './usual-banks.ts';

/** A request that is not yet a task, because it has not reached its bank. */
export interface BankRequest {
  command: string;
  request: Request;
  /** With more than one, the user chooses. */
  siteIds: string[];
  batch: Batch;
}

/** What a queue, which works at one bank, needs for the others. */
export interface OtherBanks {
  all: () => Site[];
  /** Closes the current bank, and hands the requests to the queue at this one. Rejects if it cannot be opened. */
  continueAt: (siteId: string, requests: BankRequest[]) => Promise<void>;
}

interface Options {
  store: Store;
  site: () => Site;
  banks: OtherBanks;
  chat: Chat;
}

/** Chooses a request's bank, asking the user if need be, and opens it. */
export class BankChoice {
  readonly #options: Options;
  readonly #usual: UsualBanks;
  #asking: AbortController | undefined;
  #leavingWith: BankRequest[] | undefined;

  constructor(options: Options) {
    this.#options = options;
    this.#usual = new UsualBanks(options.store);
  }

  get asking(): boolean {
    return this.#asking !== undefined;
  }

  /** The requests that are on their way to another bank, while it opens. */
  get leavingWith(): BankRequest[] | undefined {
    return this.#leavingWith;
  }

  /** The banks that a new request may go to. */
  idsFor(request: Request, named: Site[] | undefined): string[] {
    if (named) return named.map(({ id }) => id);
    const here = this.#options.site();
    if (here.id === PRACTICE_SITE_ID || !isPayment(request)) return [here.id];
    const others = this.#options.banks
      .all()
      .filter(({ id, mode }) => mode === here.mode && id !== PRACTICE_SITE_ID && id !== here.id);
    return [here, ...others].map(({ id }) => id);
  }

  /** The request's usual bank, or else those of its banks that are still listed, the open one first. */
  candidates({ request, siteIds }: BankRequest): Site[] {
    const { banks, site } = this.#options;
    const all = [site(), ...banks.all().filter(({ id }) => id !== site().id)];
    const sites = all.filter(({ id }) => siteIds.includes(id));
    const usual = this.#usual.among(sites, request);
    return usual ? [usual] : sites;
  }

  /** The one bank that all the requests go to, if that is known without asking. */
  sharedBy(requests: BankRequest[]): Site | undefined {
    const [first, ...others] = requests.flatMap((request) => this.candidates(request));
    return others.every(({ id }) => id === first?.id) ? first : undefined;
  }

  /** Narrows the request to the bank that the user picks, and remembers it. False if the question was withdrawn. */
  async ask(waiting: BankRequest, sites: Site[]): Promise<boolean> {
    const name = paymentName(waiting.request);
    const text = name ? t`${name}: which bank shall I use? I will remember it.` : t`Which bank shall I use?`;
    const choices = sites.map(({ name: label, url }) => {
      const { host } = new URL(url);
      return label === host ? { label } : { label, detail: host };
    });
    const { signal } = (this.#asking = new AbortController());
    try {
      const label = await this.#options.chat.askForForm(undefined, { text, choices }, signal);
      if (signal.aborted) return false;
      waiting.siteIds = sites.filter((site) => site.name === label).map(({ id }) => id);
      for (const site of this.candidates(waiting)) this.#usual.remember(site, waiting.request);
    } catch (error) {
      if (signal.aborted) return false;
      throw error;
    }
    this.#asking = undefined;
    return true;
  }

  stopAsking(): void {
    this.#asking?.abort();
    this.#asking = undefined;
  }

  async leaveFor({ id, name }: Site, requests: BankRequest[]): Promise<void> {
    const { banks, chat } = this.#options;
    this.#leavingWith = requests;
    try {
      await banks.continueAt(id, requests);
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      const text = t`I could not open ${name}, so I have started nothing more. ${reason}`;
      chat.say(undefined, { text, tone: 'warning' });
    } finally {
      this.#leavingWith = undefined;
    }
  }
}
