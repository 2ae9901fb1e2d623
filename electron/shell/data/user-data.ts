import { existsSync } from 'node:fs';
import type { StoreStatus } from '../../../shared/app/app-state.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { speakIn, t, type Language } from '../../../shared/language.ts';
import { MIN_PASSPHRASE_LENGTH } from '../../../shared/privacy/passphrase.ts';
import { restoreBackup, writeBackup } from '../../store/copies/backup.ts';
import type { Keychain } from '../../store/encryption/keychain.ts';
import { eraseFiles, eraseKeychainEntries } from '../../store/erase.ts';
import type { FileJobRunner } from '../../store/file-jobs.ts';
import { liveFiles } from '../../store/folder.ts';
import { openStore, openThrowawayStore, type Damage } from '../../store/open.ts';
import { preparePassphraseChange, stagePassphraseChange } from '../../store/passphrase-change.ts';
import { SerialRunner } from '../../store/serial-runner.ts';
import type { Store } from '../../store/store.ts';
import type { PracticeBank } from '../processes/practice-bank.ts';
import type { DataState, RunningServices } from './services.ts';

interface UserDataOptions {
  folder: string;
  keychain: Promise<Keychain | undefined>;
  /** Heavy work waits for this, so that the window paints first. */
  windowLoaded: Promise<void>;
  practiceBank: Pick<PracticeBank, 'warmUp' | 'keepLedger'>;
  runAside: FileJobRunner;
  openServices: (store: Store, requested: Site | undefined) => Promise<RunningServices>;
  /** The data is closed, and whatever else holds some of it must let go. */
  onClosed: (how: 'locked' | 'erased') => Promise<void>;
  onChange: () => void;
  onError: (error: unknown) => void;
}

/** Opens, locks, replaces and closes the user's data. These steps happen one at a time. */
export class UserData implements AsyncDisposable {
  readonly #options: UserDataOptions;
  readonly #turns = new SerialRunner();
  #services: RunningServices | undefined;
  /** What to show while no services run. During a restore that is the screen as it was. */
  #standIn = closedState({ kind: 'opening' });
  /** A site that was asked for before the store was open. */
  #requested: Site | undefined;
  #keepsNothing = false;
  #wakeWhileLockedAt: number | undefined;
  readonly #started = Promise.withResolvers<undefined>();

  constructor(options: UserDataOptions) {
    this.#options = options;
  }

  /** Undefined while the data is not open. */
  get services(): RunningServices | undefined {
    return this.#services;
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
    return this.#started.promise;
  }

  get state(): DataState {
    return this.#services?.state() ?? this.#standIn;
  }

  requireOpen(): RunningServices {
    if (!this.#services) throw new Error(t`Your data is not open at the moment.`);
    return this.#services;
  }

  start(passphrase: string | undefined, site: Site | undefined): Promise<void> {
    const { folder, practiceBank, windowLoaded } = this.#options;
    this.#requested = site;
    // Starting writes its ledger, so it waits if this may yet turn out to be a run that keeps nothing.
    const keepsData = passphrase !== undefined || existsSync(liveFiles(folder).database);
    if (keepsData && !site) void windowLoaded.then(() => practiceBank.warmUp());
    if (passphrase !== undefined) this.#takeCommands();
    return this.#inTurn(async () => {
      // Stretching a passphrase takes a whole core, which on a small machine the window needs first.
      if (passphrase !== undefined) await windowLoaded;
      await this.#open(passphrase);
    }).finally(() => this.#started.resolve(undefined));
  }

  /** For the screens that come before the data is open. New data keeps the choice; data that exists has its own. */
  async chooseLanguage(language: Language): Promise<void> {
    if (this.#services) throw new Error(t`That cannot be done now.`);
    this.#standIn = { ...this.#standIn, settings: { ...this.#standIn.settings, language } };
    await speakIn(language);
  }

  unlock(passphrase: string): Promise<void> {
    return this.#when('needs-passphrase', () => this.#open(passphrase));
  }

  create(passphrase: string): Promise<void> {
    return this.#when('needs-new-passphrase', () => {
      if (passphrase.length < MIN_PASSPHRASE_LENGTH) {
        throw new Error(t`A passphrase needs at least ${MIN_PASSPHRASE_LENGTH} characters.`);
      }
      return this.#open(passphrase);
    });
  }

  tryWithoutKeeping(): Promise<void> {
    return this.#when('needs-new-passphrase', () => this.#startServices(openThrowawayStore()));
  }

  refuseRestoreIfBusy(): void {
    this.#services?.banks.refuseIfBusy(t`FinPilot cannot restore a backup in the middle of a task.`);
  }

  restore(file: string, passphrase: string): Promise<void> {
    return this.#inTurn(async () => {
      this.refuseRestoreIfBusy();
      const { folder, keychain, runAside: run } = this.#options;
      const current = await this.#stopServices();
      try {
        await this.#startServices(
          await restoreBackup({ file, passphrase, folder, keychain: await keychain, current, run }),
        );
      } catch (error) {
        if (current) await this.#startServices(current);
        throw error;
      }
    });
  }

  backUp(file: string, passphrase: string): Promise<void> {
    return this.keepOpenFor((store) => writeBackup(store, file, passphrase, this.#options.runAside));
  }

  changePassphrase(present: string, next: string): Promise<void> {
    return this.#inTurn(async () => {
      const { folder, runAside } = this.#options;
      const services = this.requireOpen();
      const { store, banks } = services;
      if (store.protectedBy !== 'passphrase') throw new Error(t`This data has no passphrase to change.`);
      const change = await preparePassphraseChange(folder, present, next);
      if (services.workInHand()) {
        throw new Error(
          t`FinPilot cannot change the passphrase during a task or an import. Let it finish, or stop it, then try again.`,
        );
      }
      try {
        await this.#stopServices();
        await store.flush();
        await stagePassphraseChange(change, store, banks.mode, runAside);
      } catch (error) {
        await this.#startServices(store);
        throw error;
      }
      store[Symbol.dispose]();
      await this.#open(next);
    });
  }

  refuseLock(): void {
    if (this.requireOpen().store.protectedBy !== 'passphrase')
      throw new Error(t`Only data that has a passphrase can be locked.`);
    this.#refuseIfWorking((work) => t`FinPilot cannot lock in the middle of ${work}.`);
  }

  lock(): Promise<void> {
    return this.#inTurn(async () => {
      this.refuseLock();
      const { theme, language, textSize, desktop } = this.requireOpen().store.settings.get();
      const settings = { ...DEFAULT_SETTINGS, theme, language, textSize, desktop };
      this.#wakeWhileLockedAt = this.requireOpen().scheduler.schedules.nextWakeAt ?? undefined;
      try {
        using store = await this.#stopServices({ ...closedState({ kind: 'needs-passphrase' }), settings });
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
      if (this.requireOpen().store.protectedBy === 'nothing')
        throw new Error(t`This run keeps nothing, so it has nothing to erase.`);
      this.#refuseIfWorking((work) => t`FinPilot cannot erase your data in the middle of ${work}.`);
      const store = await this.#stopServices();
      try {
        await store?.flush();
        await eraseKeychainEntries(folder, await keychain);
      } catch (cause) {
        if (store) await this.#startServices(store);
        throw new Error(t`${(cause as Error).message} Your records were not erased.`, { cause });
      }
      store?.[Symbol.dispose]();
      try {
        await practiceBank.keepLedger(false);
        await eraseFiles(folder);
        await speakIn(DEFAULT_SETTINGS.language);
        this.#standIn = closedState({ kind: 'opening' });
        await onClosed('erased');
        await this.#open(undefined);
      } catch (error) {
        const message = t`Erasing stopped part of the way, and some files may be left in ${folder}. ${(error as Error).message}`;
        this.#standIn = closedState({ kind: 'unopenable', message });
      }
    });
  }

  /** Locking, erasing and restoring wait for `job`. */
  keepOpenFor(job: (store: Store) => Promise<void>): Promise<void> {
    return this.#inTurn(() => job(this.requireOpen().store));
  }

  /** Opens the site now, or as soon as the store is open. */
  visit(site: Site): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#services) await this.#services.banks.visit(site);
      else this.#requested = site;
    });
  }

  followPracticeBank(): Promise<void> {
    return this.#inTurn(async () => this.#services?.banks.followPracticeBank());
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#turns.run(async () => {
      using store = await this.#stopServices();
      await store?.flush();
    });
  }

  #refuseIfWorking(refusal: (work: string) => string): void {
    const work = this.#services?.workInHand();
    if (work) throw new Error(t`${refusal(work)} Let it finish, or stop it, then try again.`);
  }

  #inTurn(job: () => Promise<void>): Promise<void> {
    return this.#turns.run(job).finally(this.#options.onChange);
  }

  /** A second press of a button finds that the first has done the job, and must not open the store again. */
  #when(expected: StoreStatus['kind'], job: () => Promise<void>): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#services || this.#standIn.store.kind !== expected) throw new Error(t`That cannot be done now.`);
      await job();
    });
  }

  /** Not before the key is at hand: someone who expects to be asked for a passphrase would type it as a message. */
  #takeCommands(): void {
    if (this.#standIn.store.kind !== 'opening') return;
    this.#standIn = closedState({ kind: 'opening', takesCommands: true });
    this.#options.onChange();
  }

  /** The turn lasts until a large file has been checked, so that nothing copies or closes it before then. */
  async #open(passphrase: string | undefined): Promise<void> {
    const { folder, keychain, runAside, onChange } = this.#options;
    const onKey = (): void => this.#takeCommands();
    const result = await openStore({ folder, keychain: await keychain, passphrase, runAside, onKey });
    if (result.kind !== 'open') {
      this.#standIn = { ...closedState(result), settings: this.#standIn.settings };
      return;
    }
    await this.#startServices(result.store);
    this.#started.resolve(undefined);
    onChange();
    const damage = await result.damage;
    if (damage) await this.#closeDamaged(damage);
  }

  async #closeDamaged(damage: Damage): Promise<void> {
    const { onClosed, onError } = this.#options;
    await this.#stopServices(closedState({ kind: 'unopenable', message: damage.message })).catch(onError);
    damage.discard();
    await onClosed('locked');
  }

  /** The store is shown as open only once its bank is, so that the first command finds an assistant. */
  async #startServices(store: Store): Promise<void> {
    this.#keepsNothing = store.protectedBy === 'nothing';
    try {
      const {
        store: status,
        settings: { language },
      } = this.#standIn;
      if (status.kind === 'needs-new-passphrase' && language !== DEFAULT_SETTINGS.language)
        store.settings.save({ ...store.settings.get(), language });

      this.#services = await this.#options.openServices(store, this.#requested);
      this.#requested = undefined;
    } catch (error) {
      this.#options.onError(error);
      store[Symbol.dispose]();
      this.#standIn = closedState({ kind: 'unopenable', message: (error as Error).message });
    }
  }

  /** Ends all work in the store, and hands it over still open. */
  async #stopServices(standIn = this.state): Promise<Store | undefined> {
    const services = this.#services;
    this.#standIn = standIn;
    this.#services = undefined;
    await services?.[Symbol.asyncDispose]();
    return services?.store;
  }
}

function closedState(store: StoreStatus): DataState {
  return {
    store,
    settings: DEFAULT_SETTINGS,
    models: null,
    sites: null,
    bank: null,
    assistant: null,
    money: null,
    plan: null,
    schedules: null,
    channels: null,
  };
}
