import { Menu, nativeImage, Notification, Tray, type BrowserWindow, type NativeImage } from 'electron';
import appIcon from '../../../build/icons/app.png?inline';
import waitingIcon from '../../../build/icons/tray-waiting.png?inline';
import idleIcon from '../../../build/icons/tray.png?inline';
import { t } from '../../../shared/language.ts';
import { plainText } from '../../../shared/text.ts';
import { trayMenu, type TrayAction, type TrayView } from './tray-menu.ts';

export interface Reminder {
  /** A later reminder with the same key takes this one's place. */
  key: string;
  /** Always shown, so it holds no amount. */
  title: string;
  plain: string;
  /** Shown in place of `plain` to a user who has chosen to see amounts. */
  detailed: string;
}

interface AttentionOptions {
  window: BrowserWindow;
  act: (action: TrayAction) => void;
  onChange: () => void;
}

/**
 * How FinPilot gets noticed from outside its windows: the tray icon, and notifications. Neither can approve. When the
 * system does not show a notification, its title goes in the tray's menu and the window's icon flashes.
 */
export class Attention implements Disposable {
  readonly #options: AttentionOptions;
  readonly #notifications = new Map<string, Notification>();
  /** By key, the titles of notifications that failed since the user last came to the window. */
  readonly #missed = new Map<string, string>();
  readonly #tray = new Tray(trayImage(idleIcon));
  #view: TrayView = { waiting: null, lock: 'none', bills: [], showAmounts: false };
  #asking = false;
  #drawn = '';
  #notificationsFail = false;

  constructor(options: AttentionOptions) {
    this.#options = options;
    this.#tray.on('click', () => {
      options.act('open');
    });
    options.window.on('focus', () => {
      this.#forgetMissed([...this.#missed.keys()]);
    });
    this.#draw();
  }

  get notificationsFail(): boolean {
    return this.#notificationsFail;
  }

  /** Shows that an approval is waiting, until the result is disposed of. */
  ask({ notify }: { notify: boolean }): Disposable {
    this.#asking = true;
    this.#draw();
    // It names no payee or amount: it may show on a locked screen, and the desktop keeps a history of its own.
    const body = t`Nothing happens until you answer. Click to review it.`;
    if (notify) this.#notify('approval', t`FinPilot is waiting for your approval`, body, 'never');
    return {
      [Symbol.dispose]: () => {
        this.withdraw('approval');
        this.#asking = false;
        this.#draw();
      },
    };
  }

  show(view: TrayView): void {
    this.#view = view;
    this.#draw();
  }

  remind({ key, title, plain, detailed }: Reminder): void {
    this.#notify(key, title, this.#view.showAmounts ? detailed : plain);
  }

  /** For what names nothing of the user's. */
  tell(key: string, title: string, body: string): void {
    this.#notify(key, title, body);
  }

  withdraw(key: string): void {
    this.#notifications.get(key)?.close();
    this.#notifications.delete(key);
    this.#forgetMissed([key]);
  }

  withdrawAll(): void {
    for (const key of this.#notifications.keys()) this.withdraw(key);
    this.#forgetMissed([...this.#missed.keys()]);
  }

  [Symbol.dispose](): void {
    this.withdrawAll();
    this.#tray.destroy();
  }

  #notify(key: string, title: string, body: string, timeoutType: 'default' | 'never' = 'default'): void {
    this.withdraw(key);
    if (!Notification.isSupported()) {
      this.#failed(key, title);
      return;
    }
    const notification = new Notification({
      title: plainText(title),
      // Linux desktops read tags in a body, links and pictures among them.
      body: plainText(body).replaceAll('<', '‹').replaceAll('>', '›'),
      icon: nativeImage.createFromDataURL(appIcon),
      timeoutType,
    });
    this.#notifications.set(key, notification);
    notification.on('click', () => {
      this.#options.act('review');
    });
    notification.on('show', () => {
      this.#setNotificationsFail(false);
    });
    // macOS refuses every notification of an app that is not signed.
    notification.on('failed', () => {
      if (this.#notifications.get(key) === notification) this.#failed(key, title);
    });
    notification.show();
  }

  #failed(key: string, title: string): void {
    const { window } = this.#options;
    this.#setNotificationsFail(true);
    if (window.isDestroyed() || window.isFocused()) return;
    this.#missed.set(key, title);
    window.flashFrame(true);
    this.#draw();
  }

  #forgetMissed(keys: string[]): void {
    const { window } = this.#options;
    const before = this.#missed.size;
    for (const key of keys) this.#missed.delete(key);
    if (this.#missed.size === before) return;
    if (this.#missed.size === 0 && !window.isDestroyed()) window.flashFrame(false);
    this.#draw();
  }

  #setNotificationsFail(fail: boolean): void {
    if (fail === this.#notificationsFail) return;
    this.#notificationsFail = fail;
    this.#options.onChange();
  }

  #draw(): void {
    const waiting = this.#asking ? 'approval' : this.#view.waiting;
    // A waiting approval or question has its own line already.
    const missed = [...this.#missed].flatMap(([key, title]) => (key === waiting ? [] : title));
    const items = trayMenu({ ...this.#view, waiting }, missed);
    // Setting a menu closes the one that is open, and on Linux sends all of it over D-Bus.
    const drawing = JSON.stringify(items);
    if (this.#tray.isDestroyed() || drawing === this.#drawn) return;
    this.#drawn = drawing;
    this.#tray.setImage(trayImage(waiting || missed.length > 0 ? waitingIcon : idleIcon));
    this.#tray.setToolTip(this.#asking ? t`FinPilot is waiting for your approval` : 'FinPilot');
    this.#tray.setContextMenu(
      Menu.buildFromTemplate(
        items.map((item) => {
          if (item === 'separator') return { type: 'separator' };
          const { label, action } = item;
          return action ? { label, click: () => this.#options.act(action) } : { label, enabled: false };
        }),
      ),
    );
  }
}

function trayImage(dataURL: string): NativeImage {
  const image = nativeImage.createEmpty();
  // The files are drawn at twice the tray's size, for dense screens.
  image.addRepresentation({ scaleFactor: 2, dataURL });
  return image;
}
