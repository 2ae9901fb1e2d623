import { speakIn, t } from '../../../shared/language.ts';
import type { ZoomStep } from '../../../shared/app/settings.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import type { ApprovalDialog } from '../../../shared/tasks/approval.ts';
import { Scheduler } from '../../assistant/schedules/scheduler.ts';
import { Books } from '../../books/books.ts';
import { HoldingsFiles } from '../../books/importing/holdings-file.ts';
import { Importer } from '../../books/importing/importer.ts';
import type { Channels } from '../../channels/channels.ts';
import type { ModelOverrides } from '../../models/config.ts';
import { Planner } from '../../planning/planner.ts';
import { ConversationLog } from '../../store/logs/conversation-log.ts';
import type { Store } from '../../store/store.ts';
import { Banks, type BanksOptions } from '../banks/banks.ts';
import { openBank } from '../banks/open-bank.ts';
import type { BankViewPlace } from '../banks/view-place.ts';
import { openDataHandlers } from '../ipc/handlers/open-data.ts';
import { saveSettings } from '../ipc/handlers/settings.ts';
import type { PracticeBank } from '../processes/practice-bank.ts';
import { spawnReader } from '../processes/reader-process.ts';
import type { Attention } from '../tray/attention.ts';
import { fileDialogs } from '../windows/file-dialogs.ts';
import type { MainWindow } from '../windows/main-window.ts';
import type { Presence } from '../windows/presence.ts';
import { afterCheck } from './checked-dialog.ts';
import { Models } from './models.ts';
import type { DataState, RunningServices, Services } from './services.ts';

/** The parts of the app that outlast any one opening of the data. */
interface Surroundings extends Pick<BanksOptions, 'runtimeLimit' | 'onChange' | 'onError'> {
  folder: string;
  main: MainWindow;
  dialog: Required<ApprovalDialog>;
  viewPlace: BankViewPlace;
  presence: Presence;
  attention: Attention;
  practiceBank: Pick<PracticeBank, 'url' | 'keepLedger'>;
  /** Handed in, since the shell and the channels share only types. */
  Channels: typeof Channels;
  modelOverrides: ModelOverrides;
  approvalSeconds: number | undefined;
  stepTextSize: (step: ZoomStep) => void;
  lock: () => Promise<void>;
}

/** Builds and starts the services of a store that has just been opened, at the `requested` site if there is one. */
export async function openServices(
  store: Store,
  requested: Site | undefined,
  surroundings: Surroundings,
): Promise<RunningServices> {
  const { folder, main, dialog, viewPlace, presence, attention, practiceBank, onChange, onError } = surroundings;
  const { modelOverrides, approvalSeconds, runtimeLimit, stepTextSize, lock } = surroundings;
  const reports = { onChange, onError };
  // Before the bank opens, since it tells of the tasks that the last run left unfinished.
  await speakIn(store.settings.get().language);
  await practiceBank.keepLedger(store.protectedBy !== 'nothing');

  // They are disposed of in the reverse of this order.
  await using opening = new AsyncDisposableStack();
  const log = opening.use(new ConversationLog(folder, store));
  const models = opening.use(new Models(store, { overrides: modelOverrides, log, onChange }));
  const books = opening.use(new Books(store, { spawn: spawnReader, ...reports }));
  const holdings = new HoldingsFiles(store, books);
  const importer = opening.use(
    new Importer({ books, holdings, layouts: () => store.imports.layouts(), spawn: spawnReader, ...reports }),
  );
  const planner = opening.use(new Planner(store, { books, model: models, onChange }));
  const scheduler = new Scheduler({
    store,
    books,
    sites: () => banks.sites.all(),
    currentBank: () => banks.bankForSchedules,
    openBank: (siteId) => banks.open(siteId),
    presence,
    attention,
    ...reports,
  });
  const banks: Banks = new Banks(store, {
    openBank: (bank) =>
      openBank(bank, {
        model: models,
        books,
        planner,
        scheduler,
        main,
        dialog: afterCheck(store.sound, dialog),
        controls: {
          speak: (language) => {
            saveSettings({ store, banks }, { language });
            speakIn(language).then(onChange, onError);
          },
          stepTextSize,
          lock,
        },
        approvalSeconds,
        ...reports,
      }),
    practiceUrl: () => practiceBank.url(),
    runtimeLimit,
    ...reports,
  });
  const channels = opening.use(
    new surroundings.Channels({
      store,
      folder,
      graphUrl: process.env.FINPILOT_WHATSAPP_URL,
      remote: () => banks.remote,
      mode: () => banks.mode,
      ...reports,
    }),
  );
  opening.use(banks);
  opening.use(scheduler);
  const closed = opening.adopt(new AbortController(), (controller) => {
    controller.abort(new Error(t`The data was closed meanwhile. Try again.`));
  }).signal;

  // Channels start before the bank too, so that a sender hears how their unfinished tasks ended.
  await channels.start();
  await banks.start(requested);
  opening.use(viewPlace.attach(banks));
  scheduler.start();
  try {
    store.modelCalls.dropOldExchanges();
  } catch (error) {
    // A full disk is no reason to keep the user from their history.
    onError(error);
  }

  const services = { store, banks, models, books, importer, planner, scheduler, channels, log };
  const running = opening.move();
  return {
    ...services,
    handlers: openDataHandlers(services, main, fileDialogs(main.window, closed)),
    state: () => stateOf(services, folder),
    workInHand: () => workIn(services),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

function workIn({ banks, importer }: Services): string | undefined {
  if (banks.working) return t`work at the bank`;
  return importer.state && !importer.hasEnded ? t`an import` : undefined;
}

function stateOf(services: Services, folder: string): DataState {
  const { store, banks, models, books, importer, planner, scheduler, channels } = services;
  const { protectedBy, signIns } = store;
  return {
    store: { kind: 'open', protectedBy, folder, canSaveSignIns: signIns.available },
    settings: store.settings.get(),
    models: models.state,
    money: { mode: books.mode, hasRealBooks: books.hasReal, revision: books.revision, importing: importer.state },
    plan: { revision: planner.revision },
    schedules: { revision: scheduler.schedules.revision },
    channels: channels.state,
    ...banks.state,
  };
}
