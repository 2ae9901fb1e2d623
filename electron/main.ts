import { join } from 'node:path';
import { app } from 'electron';
import type { AppState } from '../shared/app/app-state.ts';
import type { ZoomStep } from '../shared/app/settings.ts';
import { onLanguageChange } from '../shared/language.ts';
import { allowEarlyInput, forgetBankSessions } from './bank/view/partition.ts';
import { withdrawAccess } from './channels/api/access-file.ts';
import { Speech } from './channels/speech/speech.ts';
import { BankViewPlace } from './shell/banks/view-place.ts';
import { loadServices } from './shell/data/load-services.ts';
import { Locking } from './shell/data/locking.ts';
import { UserData } from './shell/data/user-data.ts';
import { appHandlers } from './shell/ipc/handlers/app.ts';
import { desktopHandlers } from './shell/ipc/handlers/desktop.ts';
import { storeHandlers } from './shell/ipc/handlers/store.ts';
import { voiceHandlers } from './shell/ipc/handlers/voice.ts';
import { serve } from './shell/ipc/serve.ts';
import { StateFeed } from './shell/ipc/state-feed.ts';
import { BackgroundApp } from './shell/lifecycle/background-app.ts';
import { useDataFolder } from './shell/lifecycle/data-folder.ts';
import { openFaultLog } from './shell/lifecycle/fault-log.ts';
import { takeLaunchOptions, type LaunchOptions } from './shell/lifecycle/launch-options.ts';
import { setIdentity } from './shell/lifecycle/identity.ts';
import { LoginItem } from './shell/lifecycle/login-item.ts';
import { disposeOnQuit, exitWith, quitWithSystem } from './shell/lifecycle/quitting.ts';
import { runtimeEnding, whyPracticeOnly, type Runtime } from './shell/lifecycle/runtime-support.ts';
import { claimInstance, onSecondLaunch } from './shell/lifecycle/single-instance.ts';
import { Sweeper } from './shell/lifecycle/sweeper.ts';
import { followSystemProxy } from './shell/lifecycle/system-proxy.ts';
import { spawnBank } from './shell/processes/bank-process.ts';
import { runFileJobAside } from './shell/processes/file-job-process.ts';
import { PracticeBank } from './shell/processes/practice-bank.ts';
import { spawnSpeechEngine } from './shell/processes/speech-process.ts';
import { Attention } from './shell/tray/attention.ts';
import { registerInterfaceScheme } from './shell/windows/app-window.ts';
import { ApprovalWindow } from './shell/windows/approval-window.ts';
import { allowMicrophone, hardenApp, isSandboxed } from './shell/windows/hardening.ts';
import { MainWindow } from './shell/windows/main-window.ts';
import { installMenu } from './shell/windows/menu.ts';
import { Presence } from './shell/windows/presence.ts';
import { stepTextSize } from './shell/windows/text-size.ts';
import { systemKeychain } from './store/encryption/keychain.ts';
import type { ConversationLog } from './store/logs/conversation-log.ts';

function wire(
  { home, hidden, passphrase, approvalSeconds, site, modelOverrides }: LaunchOptions,
  folder: string,
): void {
  const parts = new AsyncDisposableStack();
  const onError = openFaultLog(
    folder,
    (): boolean => !data.keepsNothing,
    (): ConversationLog | undefined => data.services?.log,
  );
  const onChange = (): void => {
    feed.changed();
    data.services?.scheduler.notice();
  };

  const runtime: Runtime = {
    version: process.versions.electron,
    sandboxed: isSandboxed(),
    packaged: app.isPackaged,
    platform: process.platform,
  };
  const loginItem = new LoginItem(home);
  const main = new MainWindow({
    hidden: hidden ?? loginItem.startedThisRun,
    onClose: (): void => background.close(),
    onError,
  });
  const presence = new Presence(main.window, (): boolean => data.services?.banks.clicking ?? false);
  allowMicrophone(main.window.webContents);
  const attention = parts.use(
    new Attention({ window: main.window, act: (action): void => background.act(action), onChange }),
  );
  const viewPlace = new BankViewPlace();
  const dialog = new ApprovalWindow(
    main,
    attention,
    () => viewPlace.bounds,
    (): boolean => data.requireOpen().store.settings.get().voice.readAloud,
  );
  const practiceBank = parts.use(
    new PracticeBank({
      spawn: spawnBank,
      ledger: join(folder, 'practice-bank', 'ledger.json'),
      onLost: (): void => void data.followPracticeBank().catch(onError),
      onError,
    }),
  );
  const zoom = (step: ZoomStep): void => stepTextSize(step, { services: data.services, main, onChange, onError });
  // Most of the app's code is behind this. The window paints first, and is the first page that any tool finds.
  const servicesCode = main.loaded.then(loadServices);
  const channelsCode = servicesCode.then(() => import('./channels/channels.ts'));
  const data: UserData = parts.use(
    new UserData({
      folder,
      keychain: systemKeychain(),
      windowLoaded: main.loaded,
      practiceBank,
      runAside: runFileJobAside,
      openServices: async (store, requested) =>
        (await servicesCode).openServices(store, requested, {
          folder,
          main,
          dialog,
          viewPlace,
          presence,
          attention,
          practiceBank,
          Channels: (await channelsCode).Channels,
          modelOverrides,
          approvalSeconds,
          stepTextSize: zoom,
          lock: () => locking.lock(),
          runtimeLimit: () => whyPracticeOnly(runtime, new Date()),
          onChange,
          onError,
        }),
      onClosed: async (how) => {
        main.forget();
        await forgetBankSessions();
        if (how === 'erased') loginItem.set(false);
      },
      onChange,
      onError,
    }),
  );
  const locking = new Locking(data, main);
  const background = parts.use(new BackgroundApp({ data, locking, main, dialog, attention, presence, onError }));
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
      read: () => ({
        ...data.state,
        voice: speech.state,
        desktop: { runtimeEnding: runtimeEnding(runtime, new Date()), notificationsFail: attention.notificationsFail },
      }),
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
      ...appHandlers(feed, viewPlace, main),
      ...storeHandlers(data, main, locking),
      ...desktopHandlers(loginItem, locking),
      ...voiceHandlers(speech, () => data.requireOpen().store.settings.get(), main),
    },
    whileOpen: () => data.requireOpen().handlers,
    after: (channel) => (channel === 'app:state' ? undefined : data.started),
    onHandled: onChange,
    onError,
  });
  serve('approval', { sender: () => dialog.contents, handlers: dialog.handlers, onError });

  const drawMenu = (): void =>
    installMenu(main, { zoom, lock: () => background.act('lock'), focusBank: () => viewPlace.focus() });
  drawMenu();
  onLanguageChange(drawMenu);
  onSecondLaunch((wanted) => {
    dialog.bringForward();
    if (wanted) data.visit(wanted).catch(onError);
  });
  // Electron's own answer to these is a box that halts the process, and with it any payment that is under way.
  process.on('uncaughtException', onError).on('unhandledRejection', onError);
  disposeOnQuit(parts, onError);
  quitWithSystem(main.window);
  data.start(passphrase, site).catch(onError);
}

try {
  const options = takeLaunchOptions(process.argv, process.env);
  const folder = useDataFolder(options.home);
  if (claimInstance(options.site)) {
    withdrawAccess(folder); // a crash leaves it behind
    hardenApp();
    setIdentity();
    followSystemProxy();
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
