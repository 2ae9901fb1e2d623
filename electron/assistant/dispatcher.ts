import { t } from '../../shared/language.ts';
import type { Request } from '../../shared/requests.ts';
import { PRACTICE_SITE_ID, type Site } from '../../shared/sites.ts';
import type { Task } from '../../shared/tasks.ts';
import type { Store } from '../store/store.ts';
import type { Conversation } from './conversation.ts';
import type { NamedBank } from './language/bank-mentions.ts';
import { isPayment, paymentName, UsualBanks } from './usual-banks.ts';

const MAX_WAITING = 20;

/** The requests of one message, which may go to several banks. */
export interface Batch {
  taskIds: string[];
  /** How many of them are not tasks yet. */
  waiting: number;
  outside?: Task['outside'];
}

/** A request that is not yet a task, because it has not reached its bank. */
export interface Dispatch {
  command: string;
  request: Request;
  /** With more than one, the user chooses. */
  siteIds: string[];
  batch: Batch;
}

/** What an assistant, which works at one bank, needs for the others. */
export interface OtherBanks {
  all: () => Site[];
  /** Closes the current bank, and hands the dispatches to the assistant at this one. Rejects if it cannot be opened. */
  continueAt: (siteId: string, dispatches: Dispatch[]) => Promise<void>;
}

interface Options {
  store: Store;
  site: () => Site;
  banks: OtherBanks;
  conversation: Conversation;
  busy: () => boolean;
  submit: (command: string, request: Request, batch: Batch) => void;
  onError: (error: unknown) => void;
}

/** Why a message that names these banks can start nothing, if that is so. */
export function problemWithBanks(named: NamedBank[]): string | undefined {
  const missing = named.find(({ sites }) => sites.length === 0);
  if (missing) {
    return t`${missing.name} is not one of your banks, so I have started nothing. Add it in Settings or, if it is there under another name, rename it.`;
  }
  const distinct = new Set(named.map(({ sites }) => sites.map(({ id }) => id).join()));
  return distinct.size > 1
    ? t`That names more than one bank, so I have started nothing. Ask for one bank at a time.`
    : undefined;
}

/** Takes each request to its bank, in the order in which they were made. */
export class Dispatcher {
  readonly #options: Options;
  readonly #usual: UsualBanks;
  #waiting: Dispatch[] = [];
  #asking: AbortController | undefined;
  #leaving = false;
  readonly #held = new Set<Dispatch>();

  constructor(options: Options) {
    this.#options = options;
    this.#usual = new UsualBanks(options.store);
  }

  /** `named` are the banks that go by the name that the user gave, if they gave one. */
  add(command: string, requests: Request[], named: Site[] | undefined): Batch {
    const batch = { taskIds: [], waiting: requests.length };
    if (this.#leaving) throw new Error(t`I am opening another bank. Try again in a moment.`);
    if (this.#waiting.length + requests.length > MAX_WAITING) {
      throw new Error(t`At most ${String(MAX_WAITING)} requests can wait. Let them finish, or press Stop.`);
    }
    const dispatches = requests.map((request) => ({
      command,
      request,
      batch,
      siteIds: (named ?? this.#banksFor(request)).map(({ id }) => id),
    }));
    this.take(dispatches);
    if (dispatches.some((dispatch) => this.#waiting.includes(dispatch)) && this.#options.busy()) {
      this.#say(t`That may need another bank, so I will start it when this one is free.`);
    }
    return batch;
  }

  take(dispatches: Dispatch[]): void {
    this.#waiting.push(...dispatches);
    this.proceed();
  }

  get waiting(): number {
    return this.#waiting.length + this.#held.size;
  }

  /** Those that wait now go no further until `release`. */
  hold(): void {
    for (const dispatch of this.#waiting.splice(0)) this.#held.add(dispatch);
  }

  release(): void {
    this.#waiting.unshift(...this.#held);
    this.#held.clear();
  }

  /** Call it whenever the bank may have become free. */
  proceed(): void {
    if (this.#asking) return;
    const { site, busy, submit } = this.#options;
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const [bank, ...others] = this.#candidates(next);
      if (bank && (others.length > 0 || bank.id !== site().id)) {
        if (busy() || this.#held.size > 0) return;
        if (others.length > 0) this.#ask(next, [bank, ...others]).catch(this.#options.onError);
        else this.#leaveFor(bank).catch(this.#options.onError);
        return;
      }
      this.#waiting.shift();
      next.batch.waiting -= 1;
      if (bank) submit(next.command, next.request, next.batch);
      else this.#say(t`I did not start “${next.command}”, because its bank is no longer in your list.`);
    }
  }

  /** Drops all that wait, and says so. */
  drop(): void {
    this.release();
    const dropped = this.#waiting.splice(0);
    for (const { batch } of dropped) batch.waiting -= 1;
    this.#asking?.abort();
    this.#asking = undefined;
    for (const command of new Set(dropped.map((dispatch) => dispatch.command)))
      this.#say(t`I did not start “${command}”.`);
  }

  #banksFor(request: Request): Site[] {
    const here = this.#options.site();
    if (here.id === PRACTICE_SITE_ID || !isPayment(request)) return [here];
    const others = this.#options.banks
      .all()
      .filter(({ id, mode }) => mode === here.mode && id !== PRACTICE_SITE_ID && id !== here.id);
    return [here, ...others];
  }

  #candidates({ request, siteIds }: Dispatch): Site[] {
    const { banks, site } = this.#options;
    const all = [site(), ...banks.all().filter(({ id }) => id !== site().id)];
    const sites = all.filter(({ id }) => siteIds.includes(id));
    const usual = this.#usual.among(sites, request);
    return usual ? [usual] : sites;
  }

  async #ask(dispatch: Dispatch, sites: Site[]): Promise<void> {
    const name = paymentName(dispatch.request);
    const text = name ? t`${name}: which bank shall I use? I will remember it.` : t`Which bank shall I use?`;
    const choices = sites.map(({ name: label, url }) => {
      const { host } = new URL(url);
      return label === host ? { label } : { label, detail: host };
    });
    const asking = (this.#asking = new AbortController());
    try {
      const label = await this.#options.conversation.askForForm(undefined, { text, choices }, asking.signal);
      if (asking.signal.aborted) return;
      const chosen = sites.filter((site) => site.name === label);
      dispatch.siteIds = chosen.map(({ id }) => id);
      for (const site of this.#candidates(dispatch)) this.#usual.remember(site, dispatch.request);
    } catch (error) {
      if (asking.signal.aborted) return;
      this.drop();
      throw error;
    }
    this.#asking = undefined;
    this.proceed();
  }

  async #leaveFor({ id, name }: Site): Promise<void> {
    this.#say(t`Opening ${name}.`);
    const dispatches = this.#waiting.splice(0);
    this.#leaving = true;
    try {
      await this.#options.banks.continueAt(id, dispatches);
    } catch (error) {
      for (const { batch } of dispatches) batch.waiting -= 1;
      const reason = error instanceof Error ? error.message : String(error);
      const text = t`I could not open ${name}, so I have started nothing more. ${reason}`;
      this.#options.conversation.say(undefined, { text, tone: 'warning' });
    } finally {
      this.#leaving = false;
    }
  }

  #say(text: string): void {
    this.#options.conversation.say(undefined, { text });
  }
}
