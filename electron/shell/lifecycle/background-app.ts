import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import type { AppState, StoreStatus } from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import { Alarm } from './alarm.ts';
import type { ApprovalWindow } from '../windows/approval-window.ts';
import type { Attention } from '../tray/attention.ts';
import { IdleLock } from '../data/idle-lock.ts';
import type { Locking } from '../data/locking.ts';
import type { MainWindow } from '../windows/main-window.ts';
import type { Presence } from '../windows/presence.ts';
import { TrayFeed } from '../tray/tray-feed.ts';
import type { TrayAction } from '../tray/tray-menu.ts';
import type { UserData } from '../data/user-data.ts';

interface Parts {
  data: Pick<UserData, 'services' | 'state' | 'keepsNothing' | 'wakeWhileLockedAt'>;
  locking: Locking;
  main: MainWindow;
  dialog: ApprovalWindow;
  attention: Attention;
  presence: Presence;
  onError: (error: unknown) => void;
}

/** FinPilot as an app that is left running: closing to the tray, what the tray does, and locking when left alone. */
export class BackgroundApp implements Disposable {
  readonly #parts: Parts;
  readonly #owned = new DisposableStack();
  readonly #idleLock: IdleLock;
  readonly #trayFeed: TrayFeed;
  readonly #dueWhileLocked: Alarm;
  #state: AppState | undefined;
  #lockMinutes = 0;
  #toldOfEnding = false;

  constructor(parts: Parts) {
    const { data, locking, main, attention, presence, onError } = parts;
    const owned = this.#owned;
    this.#parts = parts;
    this.#trayFeed = owned.use(
      new TrayFeed({ sources: () => data.services, attention, userIsThere: () => presence.userIsThere, onError }),
    );
    this.#idleLock = owned.use(
      new IdleLock({
        minutes: () => this.#lockMinutes,
        usedAt: () => presence.usedAt,
        busy: () => data.services?.workInHand() !== undefined,
        lock: (stillIdle) => locking.lock(stillIdle),
        onError,
      }),
    );
    this.#dueWhileLocked = owned.use(
      new Alarm(() => attention.tell('locked', t`Something is due in FinPilot`, t`Unlock it to see what.`)),
    );
    owned.use(
      presence.onWake(() => {
        this.#idleLock.woke();
        this.#dueWhileLocked.check();
        this.#trayFeed.refresh();
      }),
    );
    const refresh = (): void => this.#trayFeed.refresh();
    main.window.on('blur', refresh).on('hide', refresh);
    app.on('activate', () => this.act('open'));
  }

  /** The first patch is the whole state. */
  follow(patch: Partial<AppState>): void {
    if (this.#owned.disposed) return;
    const state = { ...this.#state, ...patch } as AppState;
    const former = this.#state?.store.kind ?? 'opening';
    this.#state = state;
    const { store, settings } = state;
    const lockable = store.kind === 'open' && store.protectedBy === 'passphrase';
    this.#lockMinutes = lockable ? settings.desktop.lockAfterMinutes : 0;
    this.#idleLock.changed();
    this.#trayFeed.follow(state);
    if (store.kind !== former) this.#entered(store.kind, former);
    this.#tellOfRuntimeEnding(state);
  }

  act(action: TrayAction): void {
    const { locking, main, dialog, attention } = this.#parts;
    if (action === 'quit') app.quit();
    else if (action === 'lock') {
      locking.lock().catch((error: unknown) => {
        attention.tell('not-locked', t`FinPilot is not locked`, (error as Error).message);
      });
    } else {
      if (action !== 'open') main.send('navigate', action === 'bills' ? 'money' : 'assistant');
      dialog.bringForward();
    }
  }

  /** The user has closed the window. */
  close(): void {
    const { data, main, dialog, attention, onError } = this.#parts;
    const { store, settings } = data.state;
    const keepsData = store.kind === 'needs-passphrase' || (store.kind === 'open' && !data.keepsNothing);
    const stays = keepsData && settings.desktop.closeToTray;
    // An approval is never asked without the bank's page beside it.
    if (stays && dialog.contents) dialog.bringForward();
    else main.window.hide();
    if (!stays) app.quit();

    // Beside Electron's own files, since the store may be locked.
    const told = join(app.getPath('userData'), 'told-of-tray');
    if (!stays || main.window.isVisible() || existsSync(told)) return;
    attention.tell('tray', t`FinPilot is still running`, t`It is in the tray, to remind you of bills. Quit it there.`);
    try {
      writeFileSync(told, '');
    } catch (error) {
      onError(error);
    }
  }

  [Symbol.dispose](): void {
    this.#owned.dispose();
  }

  /** Once in a run, since an app that is left in the tray may not be looked at for weeks. */
  #tellOfRuntimeEnding({ desktop: { runtimeEnding }, sites }: AppState): void {
    if (this.#toldOfEnding || !runtimeEnding || !sites?.all.some(({ mode }) => mode === 'real')) return;
    this.#toldOfEnding = true;
    const body = t`After that day this copy will not open real banks. Settings has the steps.`;
    this.#parts.attention.tell('update', t`Update FinPilot by ${runtimeEnding.lastDay}`, body);
  }

  #entered(status: StoreStatus['kind'], former: StoreStatus['kind']): void {
    const { data, main, attention } = this.#parts;
    this.#dueWhileLocked.set(status === 'needs-passphrase' ? data.wakeWhileLockedAt : undefined);
    if (status === 'open') attention.withdraw('locked');
    else if (former === 'open') attention.withdrawAll();
    else if (former === 'opening' && main.startedHidden) {
      // With no data there is nothing to wait for in the tray, and a fault must not go unseen.
      if (status !== 'needs-passphrase') main.bringForward();
      else attention.tell('locked', t`FinPilot is locked`, t`It cannot remind you of bills until you unlock it.`);
    }
  }
}
