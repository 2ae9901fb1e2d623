import { app, BrowserWindow, powerMonitor, webContents, type WebContents } from 'electron';
import { SCHEME } from './interface-files.ts';

/** With no key or mouse for this long, a window that is still in front has nobody at it. */
const AWAY_AFTER_MS = 5 * 60_000;
const USE = ['mouseDown', 'mouseWheel', 'touchStart', 'rawKeyDown', 'keyDown'];

/** Whether someone is at FinPilot's window. It goes by events alone, so it costs nothing while they are not. */
export class Presence {
  readonly #window: BrowserWindow;
  readonly #returning = new Set<() => void>();
  readonly #waking = new Set<() => void>();
  #usedAt = Date.now();
  /** Set by a blur, and not read from `isFocused`: with no window manager a window never gains the focus. */
  #behind = false;
  #screenLocked = false;
  #wasThere = false;

  /** Chromium reports FinPilot's own clicks in the bank view as it does a person's; `clicking` tells them apart. */
  constructor(window: BrowserWindow, clicking: () => boolean) {
    this.#window = window;
    const inFront = (): void => {
      this.#behind = false;
      this.#noteUse();
    };
    const note = (): void => {
      this.#note();
    };
    window.on('show', inFront).on('restore', inFront).on('hide', note).on('minimize', note);
    app.on('browser-window-focus', inFront).on('browser-window-blur', (_event, blurred) => {
      if (blurred !== window || window.getChildWindows().length > 0) return;
      this.#behind = true;
      note();
    });

    const watch = (contents: WebContents): void => {
      contents.on('input-event', (_event, { type }) => {
        if (USE.includes(type) && (contents.getURL().startsWith(`${SCHEME}:`) || !clicking())) inFront();
      });
    };
    webContents.getAllWebContents().forEach(watch);
    app.on('web-contents-created', (_event, contents) => {
      watch(contents);
    });

    powerMonitor.on('lock-screen', () => {
      this.#screenLocked = true;
      note();
    });
    powerMonitor.on('unlock-screen', () => {
      this.#screenLocked = false;
      note();
    });
    powerMonitor.on('resume', () => {
      for (const listener of [...this.#waking]) listener();
      note();
    });
  }

  get userIsThere(): boolean {
    const window = this.#window;
    if (window.isDestroyed() || !window.isVisible() || window.isMinimized() || this.#screenLocked) return false;
    if (this.#behind && BrowserWindow.getFocusedWindow() === null) return false;
    return Date.now() - this.#usedAt < AWAY_AFTER_MS;
  }

  /** When a key, a click or the wheel last reached any of FinPilot's pages, the bank's among them. */
  get usedAt(): number {
    return this.#usedAt;
  }

  /** Each time that `userIsThere` becomes true. */
  onReturn(listener: () => void): Disposable {
    return subscribe(this.#returning, listener);
  }

  /** Each time that the machine wakes from sleep, which timers do not count. */
  onWake(listener: () => void): Disposable {
    return subscribe(this.#waking, listener);
  }

  #noteUse(): void {
    // Going idle fires no event, so it is noticed only now that it ends.
    if (Date.now() - this.#usedAt >= AWAY_AFTER_MS) this.#wasThere = false;
    this.#usedAt = Date.now();
    this.#note();
  }

  #note(): void {
    const returned = this.userIsThere && !this.#wasThere;
    this.#wasThere = this.userIsThere;
    if (returned) for (const listener of [...this.#returning]) listener();
  }
}

function subscribe(listeners: Set<() => void>, listener: () => void): Disposable {
  listeners.add(listener);
  return { [Symbol.dispose]: () => void listeners.delete(listener) };
}
