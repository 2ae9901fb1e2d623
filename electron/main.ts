import { join } from 'node:path';
import { app } from 'electron';
import type { AppState } from '../shared/app/app-state.ts';
import type { AppControls } from './assistant/dialogue/replier.ts';
import { allowEarlyInput, forgetBankSessions } from './bank/view/partition.ts';
import { withdrawAccess } from './channels/api/access-file.ts';
import { Speech } from './channels/speech/speech.ts';
import { registerInterfaceScheme } from './shell/windows/app-window.ts';
import { ApprovalWindow } from './shell/windows/approval-window.ts';
import { Attention } from './shell/tray/attention.ts';
import { spawnBank } from './shell/processes/bank-process.ts';
import { checkAside } from './shell/processes/checker-process.ts';
import { useDataFolder } from './shell/lifecycle/data-folder.ts';
import { openFaultLog } from './shell/lifecycle/fault-log.ts';
import type { Box } from './shell/windows/geometry.ts';
import { assistantHandlers } from './shell/ipc/handlers/assistant.ts';
import { bankHandlers } from './shell/ipc/handlers/banks.ts';
import { billHandlers } from './shell/ipc/handlers/bills.ts';
import { budgetHandlers } from './shell/ipc/handlers/budget.ts';
import { channelHandlers } from './shell/ipc/handlers/channels.ts';
import { desktopHandlers } from './shell/ipc/handlers/desktop.ts';
import { historyHandlers } from './shell/ipc/handlers/history.ts';
import { learningHandlers } from './shell/ipc/handlers/learning.ts';
import { modelHandlers } from './shell/ipc/handlers/models.ts';
import { editHandlers } from './shell/ipc/handlers/edits.ts';
import { moneyHandlers } from './shell/ipc/handlers/money.ts';
import { planHandlers } from './shell/ipc/handlers/plan.ts';
import { scheduleHandlers } from './shell/ipc/handlers/schedules.ts';
import { saveSettings, settingsHandlers } from './shell/ipc/handlers/settings.ts';
import { sharingHandlers } from './shell/ipc/handlers/sharing.ts';
import { storeHandlers } from './shell/ipc/handlers/store.ts';
import { taughtHandlers } from './shell/ipc/handlers/taught.ts';
import { taxHandlers } from './shell/ipc/handlers/tax.ts';
import { voiceHandlers } from './shell/ipc/handlers/voice.ts';
import { worthHandlers } from './shell/ipc/handlers/worth.ts';
import { allowMicrophone, hardenApp, isSandboxed } from './shell/windows/hardening.ts';
import { serve } from './shell/ipc/serve.ts';
import { takeLaunchOptions, type LaunchOptions } from './shell/lifecycle/launch-options.ts';
import { LoginItem } from './shell/lifecycle/login-item.ts';
import { MainWindow } from './shell/windows/main-window.ts';
import { installMenu } from './shell/windows/menu.ts';
import { PracticeBank } from './shell/processes/practice-bank.ts';
import { Presence } from './shell/windows/presence.ts';
import { disposeOnQuit, exitWith, quitWithSystem } from './shell/lifecycle/quitting.ts';
import { spawnReader } from './shell/processes/reader-process.ts';
import { BackgroundApp } from './shell/lifecycle/background-app.ts';
import { whyPracticeOnly } from './shell/lifecycle/runtime-support.ts';
import { claimInstance, onSecondLaunch } from './shell/lifecycle/single-instance.ts';
import { spawnSpeechEngine } from './shell/processes/speech-process.ts';
import { StateFeed } from './shell/ipc/state-feed.ts';
import { Sweeper } from './shell/lifecycle/sweeper.ts';
import { stepTextSize } from './shell/windows/text-size.ts';
import { Vault } from './shell/data/vault.ts';
import { systemKeychain } from './store/encryption/keychain.ts';
import type { ConversationLog } from './store/logs/conversation-log.ts';

function wire(
  { home, hidden, passphrase, approvalSeconds, site, modelOverrides }: LaunchOptions,
  folder: string,
): void {
  const parts = new AsyncDisposableStack();
  const onError = openFaultLog(
    folder,
    (): boolean => !vault.keepsNothing,
    (): ConversationLog | undefined => vault.log,
  );
  const onChange = (): void => {
    feed.changed();
    vault.noticeChange();
  };

  const loginItem = new LoginItem(home);
  const main = new MainWindow({
    hidden: hidden ?? loginItem.startedThisRun,
    onClose: (): void => background.close(),
    onError,
  });
  const presence = new Presence(main.window, (): boolean => vault.isOpen && vault.banks.clicking);
  allowMicrophone(main.window.webContents);
  const attention = parts.use(new Attention((action): void => background.act(action)));
  const dialog = new ApprovalWindow(
    main,
    attention,
    (): Box | null => vault.bankViewBounds,
    (): boolean => vault.store.settings.get().voice.readAloud,
  );
  const practiceBank = parts.use(
    new PracticeBank({
      spawn: spawnBank,
      ledger: join(folder, 'practice-bank', 'ledger.json'),
      onLost: (): void => void vault.followPracticeBank().catch(onError),
      onError,
    }),
  );
  const controls: AppControls = {
    speak: (language) => saveSettings(vault, { language }),
    stepTextSize: (step) => stepTextSize(step, { vault, main, onChange, onError }),
    lock: () => background.locking.lock(),
  };
  const vault = parts.use(
    new Vault({
      folder,
      keychain: systemKeychain(),
      windowLoaded: main.loaded,
      practiceBank,
      modelOverrides,
      // Most of the app's code is behind these three, and the window does not wait for it to be read.
      openBank: main.loaded
        .then(() => import('./shell/banks/open-bank.ts'))
        .then(
          ({ openBank }) =>
            (bank, records) =>
              openBank(bank, { ...records, main, dialog, controls, approvalSeconds, onChange, onError }),
        ),
      openChannels: main.loaded
        .then(() => import('./channels/channels.ts'))
        .then(
          ({ Channels }) =>
            (store, banks) =>
              new Channels({
                store,
                folder,
                graphUrl: process.env.FINPILOT_WHATSAPP_URL,
                remote: () => banks.remote,
                mode: () => banks.mode,
                onChange,
                onError,
              }),
        ),
      openScheduler: main.loaded
        .then(() => import('./assistant/schedules/scheduler.ts'))
        .then(
          ({ Scheduler }) =>
            (records) =>
              new Scheduler({ ...records, presence, attention, onChange, onError }),
        ),
      spawnReader,
      onClosed: async (how) => {
        main.forget();
        await forgetBankSessions();
        if (how === 'erased') loginItem.set(false);
      },
      check: checkAside,
      runtimeLimit: () =>
        whyPracticeOnly(
          {
            version: process.versions.electron,
            sandboxed: isSandboxed(),
            packaged: app.isPackaged,
            platform: process.platform,
          },
          new Date(),
        ),
      onChange,
      onError,
    }),
  );
  const background = parts.use(new BackgroundApp({ vault, main, dialog, attention, presence, onError }));
  const speech = parts.use(
    new Speech({
      folder: join(folder, 'speech'),
      mirror: process.env.HF_ENDPOINT,
      electronVersion: process.versions.electron,
      spawn: spawnSpeechEngine,
      onChange,
    }),
  );
  const sweeper = parts.use(new Sweeper(() => main.contents));
  const feed = parts.use(
    new StateFeed<AppState>({
      read: () => ({ ...vault.state, voice: speech.state }),
      send: (patch) => {
        main.publish(patch);
        background.follow(patch);
        sweeper.changed();
      },
      onError,
    }),
  );

  serve('main', {
    sender: () => main.contents,
    handlers: {
      'app:state': () => feed.current(),
      ...storeHandlers(vault, main, background.locking),
      ...desktopHandlers(loginItem, background.locking),
      ...assistantHandlers(vault),
      ...bankHandlers(vault, main),
      ...taughtHandlers(vault),
      ...sharingHandlers(vault, main),
      ...billHandlers(vault),
      ...budgetHandlers(vault),
      ...channelHandlers(vault),
      ...historyHandlers(vault, main),
      ...editHandlers(vault),
      ...learningHandlers(vault),
      ...moneyHandlers(vault, main),
      ...worthHandlers(vault),
      ...planHandlers(vault, main),
      ...taxHandlers(vault),
      ...scheduleHandlers(vault),
      ...settingsHandlers(vault),
      ...modelHandlers(vault),
      ...voiceHandlers(speech, vault, main),
    },
    after: (channel) => (channel === 'app:state' ? undefined : vault.started),
    onHandled: onChange,
    onError,
  });
  serve('approval', { sender: () => dialog.contents, handlers: dialog.handlers, onError });

  installMenu(
    main,
    controls.stepTextSize,
    () => background.act('lock'),
    () => vault.focusBankView(),
  );
  onSecondLaunch((wanted) => {
    dialog.bringForward();
    if (wanted) vault.visit(wanted).catch(onError);
  });
  // Electron's own answer to these is a box that halts the process, and with it any payment that is under way.
  process.on('uncaughtException', onError).on('unhandledRejection', onError);
  disposeOnQuit(parts, onError);
  quitWithSystem(main.window);
  vault.start(passphrase, site).catch(onError);
}

try {
  const options = takeLaunchOptions(process.argv, process.env);
  const folder = useDataFolder(options.home);
  if (claimInstance(options.site)) {
    withdrawAccess(folder); // a crash leaves it behind
    hardenApp();
    allowEarlyInput();
    registerInterfaceScheme();
    // Not awaited: Electron becomes ready only after this module has finished loading.
    app
      .whenReady()
      .then(() => wire(options, folder))
      .catch((error: unknown) => exitWith(1, error));
  } else {
    exitWith(0, 'FinPilot is already running on this data folder, and has been brought forward.');
  }
} catch (error) {
  exitWith(2, error);
}
