import type { AppState, StoreStatus } from '../../../shared/app/app-state.ts';
import { speakIn } from '../../../shared/language.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { Scheduler, SchedulerParts } from '../../assistant/schedules/scheduler.ts';
import type { Channels } from '../../channels/channels.ts';
import type { ModelOverrides } from '../../models/config.ts';
import type { Model } from '../../models/model.ts';
import { Planner } from '../../planning/planner.ts';
import { Books } from '../../books/books.ts';
import { HoldingsFiles } from '../../books/importing/holdings-file.ts';
import { Importer } from '../../books/importing/importer.ts';
import type { ReaderProcess } from '../../books/importing/reader.ts';
import { ConversationLog } from '../../store/logs/conversation-log.ts';
import type { Store } from '../../store/store.ts';
import { Banks, type BanksOptions } from '../banks/banks.ts';
import { Models } from './models.ts';
import type { BankToOpen, OpenBank } from '../banks/open-bank.ts';
import type { PracticeBank } from '../processes/practice-bank.ts';

/** Code that may still be on its way. */
type Loading<T> = T | Promise<T>;

export interface ContentsOptions extends Omit<BanksOptions, 'practiceUrl' | 'openBank'> {
  openBank: Loading<
    (bank: BankToOpen, records: { model: Model; books: Books; planner: Planner; scheduler: Scheduler }) => OpenBank
  >;
  openChannels: Loading<(store: Store, banks: Banks) => Channels>;
  openScheduler: Loading<(parts: SchedulerParts) => Scheduler>;
  spawnReader: () => ReaderProcess;
  modelOverrides: ModelOverrides;
  folder: string;
  /** No bank opens before this, so that the window paints first and is the first page that any tool finds. */
  windowLoaded: Promise<void>;
  practiceBank: Pick<PracticeBank, 'url' | 'warmUp' | 'keepLedger'>;
}

export type VaultState = Omit<AppState, 'voice'>;

/** An open store, and all that works on it. */
export interface Contents {
  store: Store;
  banks: Banks;
  models: Models;
  books: Books;
  importer: Importer;
  planner: Planner;
  scheduler: Scheduler;
  channels: Channels;
  log: ConversationLog;
}

export async function openContents(
  store: Store,
  requested: Site | undefined,
  options: ContentsOptions,
): Promise<Contents> {
  const { folder, practiceBank, windowLoaded, spawnReader: spawn, modelOverrides, onChange, onError } = options;
  await using opening = new AsyncDisposableStack();
  const log = opening.use(new ConversationLog(folder, store));
  // Before the bank opens, since it tells of the tasks that the last run left unfinished.
  speakIn(store.settings.get().language);
  await Promise.all([windowLoaded, practiceBank.keepLedger(store.protectedBy !== 'nothing')]);
  const [openBank, openChannels] = await Promise.all([options.openBank, options.openChannels]);
  const models = new Models(store, { overrides: modelOverrides, log, onChange });
  const books = new Books(store, { spawn, onChange, onError });
  const importer = new Importer({
    books,
    holdings: new HoldingsFiles(store, books),
    layouts: () => store.imports.layouts(),
    spawn,
    onChange,
    onError,
  });
  const planner = new Planner(store, { books, model: models, onChange });
  const scheduler = (await options.openScheduler)({
    store,
    books,
    sites: () => banks.sites.all(),
    currentBank: () => banks.bankForSchedules,
    openBank: (siteId) => banks.open(siteId),
  });
  const banks: Banks = new Banks(store, {
    ...options,
    openBank: (bank) => openBank(bank, { model: models, books, planner, scheduler }),
    practiceUrl: () => practiceBank.url(),
  });
  // Before the bank too, so that a sender hears how their unfinished tasks ended.
  const channels = opening.use(openChannels(store, banks));
  await channels.start();
  await banks.start(requested);
  opening.move();
  return { store, banks, models, books, importer, planner, scheduler, channels, log };
}

/** Ends all work in the store, and leaves it open. */
export async function closeContents(contents: Contents): Promise<void> {
  await contents.scheduler[Symbol.asyncDispose]();
  await contents.banks[Symbol.asyncDispose]();
  await contents.channels[Symbol.asyncDispose]();
  contents.planner[Symbol.dispose]();
  await contents.importer[Symbol.asyncDispose]();
  await contents.books[Symbol.asyncDispose]();
  await contents.models[Symbol.asyncDispose]();
  contents.log[Symbol.dispose]();
}

/** What closing them now would cut short. */
export function workIn({ banks, importer }: Contents): string | undefined {
  if (banks.working) return 'work at the bank';
  return importer.state && !importer.hasEnded ? 'an import' : undefined;
}

export function openState(contents: Contents, folder: string): VaultState {
  const { store, banks, models, books, importer, planner } = contents;
  const { protectedBy, signIns } = store;
  return {
    store: { kind: 'open', protectedBy, folder, canSaveSignIns: signIns.available },
    settings: store.settings.get(),
    models: models.state,
    money: { mode: books.mode, hasRealBooks: books.hasReal, revision: books.revision, importing: importer.state },
    plan: { revision: planner.revision },
    schedules: { revision: contents.scheduler.schedules.revision },
    channels: contents.channels.state,
    ...banks.state,
  };
}

export function closedState(store: StoreStatus): VaultState {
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
