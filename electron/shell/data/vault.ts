import { existsSync } from 'node:fs';
import type { StoreStatus } from '../../../shared/app/app-state.ts';
import { speakIn } from '../../../shared/language.ts';
import { MIN_PASSPHRASE_LENGTH } from '../../../shared/privacy/passphrase.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { Scheduler } from '../../assistant/schedules/scheduler.ts';
import type { Schedules } from '../../assistant/schedules/schedules.ts';
import type { Channels } from '../../channels/channels.ts';
import type { Planner } from '../../planning/planner.ts';
import type { Books } from '../../books/books.ts';
import { Budget } from '../../books/budget/budget.ts';
import type { Importer } from '../../books/importing/importer.ts';
import { restoreBackup } from '../../store/copies/backup.ts';
import { eraseFiles, eraseKeychainEntries } from '../../store/erase.ts';
import { liveFiles } from '../../store/folder.ts';
import type { Keychain } from '../../store/encryption/keychain.ts';
import type { ConversationLog } from '../../store/logs/conversation-log.ts';
import { openStore, openThrowawayStore } from '../../store/open.ts';
import { SerialRunner } from '../../store/serial-runner.ts';
import type { Store } from '../../store/store.ts';
import type { Banks } from '../banks/banks.ts';
import type { Box } from '../windows/geometry.ts';
import type { Models } from './models.ts';
import {
  closeContents,
  closedState,
  openContents,
  openState,
  workIn,
  type Contents,
  type ContentsOptions,
  type VaultState,
} from './vault-contents.ts';

interface VaultOptions extends ContentsOptions {
  /** Reads every page of the data file, and rejects unless it is sound. */
  check: (file: string, key: Buffer) => Promise<void>;
  /** The data is closed, and whatever else holds some of it is to let go. */
  onClosed: (how: 'locked' | 'erased') => Promise<void>;
  keychain: Promise<Keychain | undefined>;
}

/** The user's data through a run: locked, open, replaced by a backup, closed. These steps happen one at a time. */
export class Vault implements AsyncDisposable {
  readonly #options: VaultOptions;
  readonly #turns = new SerialRunner();
  #contents: Contents | undefined;
  /** What to show while there are no contents. During a restore that is the screen as it was. */
  #standIn = closedState({ kind: 'opening' });
  /** A site that was asked for before the store was open. */
  #requested: Site | undefined;
  /** Where the bank view goes. Kept here because it outlasts a restore. */
  #bounds: Box | null = null;
  #keepsNothing = false;
  #wakeWhileLockedAt: number | undefined;
  #started = Promise.resolve();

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

  get budget(): Budget {
    return new Budget(this.store, this.books);
  }

  get importer(): Importer {
    return this.#unlocked().importer;
  }

  get planner(): Planner {
    return this.#unlocked().planner;
  }

  get scheduler(): Scheduler {
    return this.#unlocked().scheduler;
  }

  get schedules(): Schedules {
    return this.scheduler.schedules;
  }

  /** Call it whenever a task or the books may have changed. */
  noticeChange(): void {
    this.#contents?.scheduler.notice();
  }

  get channels(): Channels {
    return this.#unlocked().channels;
  }

  /** While the data is open. */
  get log(): ConversationLog | undefined {
    return this.#contents?.log;
  }

  get isOpen(): boolean {
    return this.#contents !== undefined;
  }

  /** What closing the data now would cut short. */
  get workInHand(): string | undefined {
    return this.#contents && workIn(this.#contents);
  }

  /** When a schedule next needs the data, as of the last lock. */
  get wakeWhileLockedAt(): number | undefined {
    return this.#wakeWhileLockedAt;
  }

  get keepsNothing(): boolean {
    return this.#keepsNothing;
  }

  /** Settles once the first attempt to open the data is over. Never rejects. */
  get started(): Promise<void> {
    return this.#started;
  }

  get state(): VaultState {
    return this.#contents ? openState(this.#contents, this.#options.folder) : this.#standIn;
  }

  start(passphrase: string | undefined, site: Site | undefined): Promise<void> {
    const { folder, practiceBank, windowLoaded } = this.#options;
    this.#requested = site;
    // Starting writes its ledger, so it waits if this may yet turn out to be a run that keeps nothing.
    const keepsData = passphrase !== undefined || existsSync(liveFiles(folder).database);
    if (keepsData && !site) void windowLoaded.then(() => practiceBank.warmUp());
    if (passphrase !== undefined) this.#takeCommands();
    const opening = this.#inTurn(async () => {
      // Stretching a passphrase takes a whole core, which on a small machine the window needs first.
      if (passphrase !== undefined) await windowLoaded;
      await this.#open(passphrase);
    });
    this.#started = opening.catch(() => undefined);
    return opening;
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

  refuseLock(): void {
    if (this.store.protectedBy !== 'passphrase') throw new Error('Only data that has a passphrase can be locked.');
    this.#refuseIfWorking('lock');
  }

  lock(): Promise<void> {
    return this.#inTurn(async () => {
      this.refuseLock();
      const { theme, language, textSize, desktop } = this.store.settings.get();
      const settings = { ...DEFAULT_SETTINGS, theme, language, textSize, desktop };
      this.#wakeWhileLockedAt = this.schedules.nextWakeAt ?? undefined;
      try {
        using store = await this.#empty({ ...closedState({ kind: 'needs-passphrase' }), settings });
        await store?.flush();
      } finally {
        await this.#options.onClosed('locked');
      }
    });
  }

  /** Ends as a first run begins. */
  erase(): Promise<void> {
    return this.#inTurn(async () => {
      const { folder, keychain, practiceBank, onClosed } = this.#options;
      if (this.store.protectedBy === 'nothing') throw new Error('This run keeps nothing, so it has nothing to erase.');
      this.#refuseIfWorking('erase your data');
      const store = await this.#empty();
      try {
        await store?.flush();
        await eraseKeychainEntries(folder, await keychain);
      } catch (cause) {
        if (store) await this.#fill(store);
        throw new Error(`${(cause as Error).message} Your records were not erased.`, { cause });
      }
      store?.[Symbol.dispose]();
      try {
        await practiceBank.keepLedger(false);
        await eraseFiles(folder);
        speakIn(DEFAULT_SETTINGS.language);
        this.#standIn = closedState({ kind: 'opening' });
        await onClosed('erased');
        await this.#open(undefined);
      } catch (error) {
        const message = `Erasing stopped part of the way, and some files may be left in ${folder}. ${(error as Error).message}`;
        this.#standIn = closedState({ kind: 'unopenable', message });
      }
    });
  }

  /** Locking, erasing and restoring wait for `job`. */
  keepOpenFor(job: (store: Store) => Promise<void>): Promise<void> {
    return this.#inTurn(() => job(this.store));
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

  /** Only while it is in sight, so that nothing is typed into a page that cannot be seen. */
  focusBankView(): void {
    if (this.#bounds) this.#contents?.banks.focus();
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

  #refuseIfWorking(what: string): void {
    const work = this.workInHand;
    if (work)
      throw new Error(`FinPilot cannot ${what} in the middle of ${work}. Let it finish, or stop it, then try again.`);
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

  /** Not before the key is at hand: someone who expects to be asked for a passphrase would type it as a message. */
  #takeCommands(): void {
    if (this.#standIn.store.kind !== 'opening') return;
    this.#standIn = closedState({ kind: 'opening', takesCommands: true });
    this.#options.onChange();
  }

  async #open(passphrase: string | undefined): Promise<void> {
    const { folder, keychain } = this.#options;
    const check = async (file: string, key: Buffer): Promise<void> => {
      this.#takeCommands();
      await this.#options.check(file, key);
    };
    const result = await openStore({ folder, keychain: await keychain, passphrase, check });
    if (result.kind === 'open') await this.#fill(result.store);
    else this.#standIn = { ...closedState(result), settings: this.#standIn.settings };
  }

  /** The store is shown as open only once its bank is, so that the first command finds an assistant. */
  async #fill(store: Store): Promise<void> {
    const { onError } = this.#options;
    this.#keepsNothing = store.protectedBy === 'nothing';
    try {
      this.#contents = await openContents(store, this.#requested, this.#options);
      this.#contents.banks.place(this.#bounds);
      this.#requested = undefined;
      this.#contents.scheduler.start();
    } catch (error) {
      onError(error);
      this.#contents = undefined;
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
  async #empty(standIn = this.state): Promise<Store | undefined> {
    const contents = this.#contents;
    this.#standIn = standIn;
    this.#contents = undefined;
    if (contents) await closeContents(contents);
    return contents?.store;
  }
}
