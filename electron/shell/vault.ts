import { existsSync } from 'node:fs';
import type { AppState, StoreStatus } from '../../shared/app-state.ts';
import { speakIn } from '../../shared/language.ts';
import { DEFAULT_SETTINGS } from '../../shared/settings.ts';
import type { Site } from '../../shared/sites.ts';
import type { ModelOverrides } from '../models/config.ts';
import type { Model } from '../models/model.ts';
import { Planner } from '../planning/planner.ts';
import { Books } from '../statements/books.ts';
import { Importer } from '../statements/importer.ts';
import type { ReaderProcess } from '../statements/reader.ts';
import { restoreBackup } from '../store/backup.ts';
import { liveFiles } from '../store/folder.ts';
import type { Keychain } from '../store/keychain.ts';
import { ConversationLog } from '../store/logs/conversation-log.ts';
import { MIN_PASSPHRASE_LENGTH, openStore, openThrowawayStore } from '../store/open.ts';
import { Queue } from '../store/queue.ts';
import type { Store } from '../store/store.ts';
import { Banks, type BanksOptions } from './banks.ts';
import type { Box } from './geometry.ts';
import { Models } from './models.ts';
import type { BankToOpen, OpenBank } from './open-bank.ts';
import type { PracticeBank } from './practice-bank.ts';

interface VaultOptions extends Omit<BanksOptions, 'practiceUrl' | 'openBank'> {
  openBank: (bank: BankToOpen, records: { model: Model; books: Books; planner: Planner }) => OpenBank;
  spawnReader: () => ReaderProcess;
  modelOverrides: ModelOverrides;
  folder: string;
  keychain: Promise<Keychain | undefined>;
  /** No bank opens before this, so that the window paints first and is the first page that any tool finds. */
  windowLoaded: Promise<void>;
  practiceBank: Pick<PracticeBank, 'url' | 'warmUp' | 'keepLedger'>;
}

type VaultState = Omit<AppState, 'voice'>;

interface Contents {
  store: Store;
  banks: Banks;
  models: Models;
  books: Books;
  importer: Importer;
  planner: Planner;
  log: ConversationLog;
}

/** The user's data through a run: locked, open, replaced by a backup, closed. These steps happen one at a time. */
export class Vault implements AsyncDisposable {
  readonly #options: VaultOptions;
  readonly #turns = new Queue();
  #contents: Contents | undefined;
  /** What to show while there are no contents. During a restore that is the screen as it was. */
  #standIn = closedState({ kind: 'opening' });
  /** A site that was asked for before the store was open. */
  #requested: Site | undefined;
  /** Where the bank view goes. Kept here because it outlasts a restore. */
  #bounds: Box | null = null;
  #keepsNothing = false;

  constructor(options: VaultOptions) {
    this.#options = options;
  }

  get store(): Store {
    return this.#unlocked().store;
  }

  get banks(): Banks {
    return this.#unlocked().banks;
  }

  get models(): Models {
    return this.#unlocked().models;
  }

  get books(): Books {
    return this.#unlocked().books;
  }

  get importer(): Importer {
    return this.#unlocked().importer;
  }

  get planner(): Planner {
    return this.#unlocked().planner;
  }

  /** While the data is open. */
  get log(): ConversationLog | undefined {
    return this.#contents?.log;
  }

  get keepsNothing(): boolean {
    return this.#keepsNothing;
  }

  get state(): VaultState {
    if (!this.#contents) return this.#standIn;
    const { store, banks, models, books, importer, planner } = this.#contents;
    const { protectedBy, signIns } = store;
    return {
      store: { kind: 'open', protectedBy, folder: this.#options.folder, canSaveSignIns: signIns.available },
      settings: store.settings.get(),
      models: models.state,
      money: { mode: books.mode, revision: books.revision, importing: importer.state },
      plan: { revision: planner.revision },
      ...banks.state,
    };
  }

  start(passphrase: string | undefined, site: Site | undefined): Promise<void> {
    const { folder, practiceBank } = this.#options;
    this.#requested = site;
    // Starting writes its ledger, so it waits if this may yet turn out to be a run that keeps nothing.
    const keepsData = passphrase !== undefined || existsSync(liveFiles(folder).database);
    if (keepsData && !site) practiceBank.warmUp();
    return this.#inTurn(() => this.#open(passphrase));
  }

  unlock(passphrase: string): Promise<void> {
    return this.#when('needs-passphrase', () => this.#open(passphrase));
  }

  create(passphrase: string): Promise<void> {
    return this.#when('needs-new-passphrase', () => {
      if (passphrase.length < MIN_PASSPHRASE_LENGTH) {
        throw new Error(`A passphrase needs at least ${MIN_PASSPHRASE_LENGTH} characters.`);
      }
      return this.#open(passphrase);
    });
  }

  tryWithoutKeeping(): Promise<void> {
    return this.#when('needs-new-passphrase', () => this.#fill(openThrowawayStore()));
  }

  refuseRestoreIfBusy(): void {
    this.#contents?.banks.refuseIfBusy('restore a backup');
  }

  restore(file: string, passphrase: string): Promise<void> {
    return this.#inTurn(async () => {
      this.refuseRestoreIfBusy();
      const { folder, keychain } = this.#options;
      const current = await this.#empty();
      try {
        await this.#fill(await restoreBackup({ file, passphrase, folder, keychain: await keychain, current }));
      } catch (error) {
        if (current) await this.#fill(current);
        throw error;
      }
    });
  }

  /** Opens the site now, or as soon as the store is open. */
  visit(site: Site): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#contents) await this.#contents.banks.visit(site);
      else this.#requested = site;
    });
  }

  /** Within the main window's content; null while it is hidden. */
  get bankViewBounds(): Box | null {
    return this.#bounds?.width ? this.#bounds : null;
  }

  placeBankView(bounds: Box | null): void {
    this.#bounds = bounds;
    this.#contents?.banks.place(bounds);
  }

  followPracticeBank(): Promise<void> {
    return this.#inTurn(async () => this.#contents?.banks.followPracticeBank());
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#turns.run(async () => {
      using store = await this.#empty();
      await store?.flush();
    });
  }

  #unlocked(): Contents {
    if (!this.#contents) throw new Error('Your data is not open at the moment.');
    return this.#contents;
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    return this.#turns.run(job).finally(this.#options.onChange);
  }

  /** A second press of a button finds that the first has done the job, and must not open the store again. */
  #when(expected: StoreStatus['kind'], job: () => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#contents || this.#standIn.store.kind !== expected) throw new Error('That cannot be done now.');
      await job();
    });
  }

  async #open(passphrase: string | undefined): Promise<void> {
    const { folder, keychain } = this.#options;
    const result = await openStore({ folder, keychain: await keychain, passphrase });
    if (result.kind === 'open') await this.#fill(result.store);
    else this.#standIn = closedState(result);
  }

  /** The store is shown as open only once its bank is, so that the first command finds an assistant. */
  async #fill(store: Store): Promise<void> {
    const {
      folder,
      practiceBank,
      windowLoaded,
      openBank,
      spawnReader: spawn,
      modelOverrides,
      onChange,
      onError,
    } = this.#options;
    this.#keepsNothing = store.protectedBy === 'nothing';
    const log = new ConversationLog(folder, store);
    try {
      // Before the bank opens, since it tells of the tasks that the last run left unfinished.
      speakIn(store.settings.get().language);
      await Promise.all([windowLoaded, practiceBank.keepLedger(!this.#keepsNothing)]);
      const models = new Models(store, { overrides: modelOverrides, log, onChange });
      const books = new Books(store, { onChange, onError });
      const importer = new Importer({ books, layouts: () => store.imports.layouts(), spawn, onChange, onError });
      const planner = new Planner(store, { books, model: models, onChange });
      const banks = new Banks(store, {
        ...this.#options,
        openBank: (bank) => openBank(bank, { model: models, books, planner }),
        practiceUrl: () => practiceBank.url(),
      });
      await banks.start(this.#requested);
      banks.place(this.#bounds);
      this.#requested = undefined;
      this.#contents = { store, banks, models, books, importer, planner, log };
    } catch (error) {
      onError(error);
      log[Symbol.dispose]();
      store[Symbol.dispose]();
      this.#standIn = closedState({ kind: 'unopenable', message: (error as Error).message });
      return;
    }
    try {
      store.modelCalls.dropOldExchanges();
    } catch (error) {
      // A full disk is no reason to keep the user from their history.
      onError(error);
    }
  }

  /** Ends all work in the store, and hands it over still open. */
  async #empty(): Promise<Store | undefined> {
    const contents = this.#contents;
    this.#standIn = this.state;
    this.#contents = undefined;
    await contents?.banks[Symbol.asyncDispose]();
    contents?.planner[Symbol.dispose]();
    await contents?.importer[Symbol.asyncDispose]();
    await contents?.books[Symbol.asyncDispose]();
    await contents?.models[Symbol.asyncDispose]();
    contents?.log[Symbol.dispose]();
    return contents?.store;
  }
}

function closedState(store: StoreStatus): VaultState {
  return {
    store,
    settings: DEFAULT_SETTINGS,
    models: null,
    sites: null,
    bank: null,
    assistant: null,
    money: null,
    plan: null,
  };
}
