import { app, Menu, nativeImage, Notification, Tray, type NativeImage } from 'electron';
import appIcon from '../../build/icons/app.png?inline';
import waitingIcon from '../../build/icons/tray-waiting.png?inline';
import idleIcon from '../../build/icons/tray.png?inline';
import { t } from '../../shared/language.ts';

export interface Reminder {
  /** A later reminder with the same key takes this one's place. */
  key: string;
  /** Always shown, so it holds no amount. */
  title: string;
  plain: string;
  /** Shown in place of `plain` to a user who has chosen to see amounts. */
  detailed: string;
}

/** How FinPilot gets noticed from outside its windows: the tray icon, and a notification. Neither can approve. */
export class Attention implements Disposable {
  readonly #bringForward: () => void;
  readonly #showsAmounts: () => boolean;
  readonly #reminders = new Map<string, Notification>();
  readonly #tray = new Tray(trayImage(idleIcon));

  constructor(bringForward: () => void, showsAmounts: () => boolean = () => false) {
    this.#showsAmounts = showsAmounts;
    this.#bringForward = bringForward;
    this.#tray.on('click', bringForward);
    this.#showInTray(false);
  }

  /** Shows that an approval is waiting, until the result is disposed of. */
  ask({ notify }: { notify: boolean }): Disposable {
    this.#showInTray(true);
    const notification = notify && Notification.isSupported() ? this.#notify() : undefined;
    return {
      [Symbol.dispose]: () => {
        notification?.close();
        this.#showInTray(false);
      },
    };
  }

  remind({ key, title, plain, detailed }: Reminder): void {
    this.withdraw(key);
    if (!Notification.isSupported()) return;
    const body = this.#showsAmounts() ? detailed : plain;
    const notification = new Notification({ title, body, icon: nativeImage.createFromDataURL(appIcon) });
    this.#reminders.set(key, notification);
    notification.on('click', this.#bringForward).show();
  }

  withdraw(key: string): void {
    this.#reminders.get(key)?.close();
    this.#reminders.delete(key);
  }

  [Symbol.dispose](): void {
    this.#tray.destroy();
  }

  #notify(): Notification {
    // It names no payee or amount: it may show on a locked screen, and the desktop keeps a history of its own.
    const notification = new Notification({
      title: t`FinPilot is waiting for your approval`,
      body: t`Nothing happens until you answer. Click to review it.`,
      icon: nativeImage.createFromDataURL(appIcon),
      timeoutType: 'never',
    });
    notification.on('click', this.#bringForward).show();
    return notification;
  }

  #showInTray(waiting: boolean): void {
    if (this.#tray.isDestroyed()) return;
    this.#tray.setImage(trayImage(waiting ? waitingIcon : idleIcon));
    this.#tray.setToolTip(waiting ? t`FinPilot is waiting for your approval` : 'FinPilot');
    this.#tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: waiting ? 'Review what is waiting' : 'Open FinPilot', click: this.#bringForward },
        { type: 'separator' },
        { label: 'Quit FinPilot', click: () => app.quit() },
      ]),
    );
  }
}

function trayImage(dataURL: string): NativeImage {
  const image = nativeImage.createEmpty();
  // The files are drawn at twice the tray's size, for dense screens.
  image.addRepresentation({ scaleFactor: 2, dataURL });
  return image;
}
