import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { app, dialog, nativeTheme, screen, type BrowserWindow, type WebContents } from 'electron';
import type { Events } from '../../../shared/app/ipc.ts';
import { DEFAULT_SETTINGS } from '../../../shared/app/settings.ts';
import { t } from '../../../shared/language.ts';
import { backgroundColour, createAppWindow } from './app-window.ts';
import { centredWithin } from './geometry.ts';
import { PAGE_URLS } from './interface-files.ts';
import { restartBudget } from '../processes/restart-budget.ts';

const SIZE = { width: 1360, height: 860 };
const MINIMUM = { width: 1024, height: 700 };
/** A page that failed to load may never paint. */
const PAINT_WAIT_MS = 1000;

interface MainWindowOptions {
  /** It stays out of sight until it is asked for. */
  hidden: boolean;
  /** The user asked to close it. It never is closed, since the bank view lives inside it. */
  onClose: () => void;
  onError: (error: unknown) => void;
}

export class MainWindow {
  readonly window: BrowserWindow;
  /** Settles once the first attempt to load and paint the page is over. Never rejects. */
  readonly loaded: Promise<void>;
  readonly startedHidden: boolean;
  readonly #onError: (error: unknown) => void;
  #textSize = DEFAULT_SETTINGS.textSize;

  constructor({ hidden, onClose, onError }: MainWindowOptions) {
    this.startedHidden = hidden;
    this.#onError = onError;
    const { workArea } = screen.getPrimaryDisplay();
    const window = createAppWindow({
      title: 'FinPilot',
      ...centredWithin(SIZE, workArea, workArea),
      minWidth: Math.min(MINIMUM.width, workArea.width),
      minHeight: Math.min(MINIMUM.height, workArea.height),
      autoHideMenuBar: true,
    });
    this.window = window;

    // At once, in the page's background colour, so that the system sets the window up while the page loads.
    if (!hidden) window.show();
    window.on('close', (event) => {
      event.preventDefault();
      onClose();
    });
    nativeTheme.on('updated', () => {
      if (!window.isDestroyed()) window.setBackgroundColor(backgroundColour());
    });

    const reloads = restartBudget();
    window.webContents.on('render-process-gone', (_event, { reason }) => {
      onError(new Error(`The main window's renderer is gone: ${reason}`));
      // The page holds no state, so a new one picks up where this left off. Loading from inside this event can crash.
      if (reloads.admit()) setImmediate(() => void this.#load());
      else {
        dialog.showErrorBox(t`FinPilot has to close`, t`Its window keeps crashing. Your history is safe.`);
        app.quit();
      }
    });
    const painted = once(window, 'ready-to-show');
    this.loaded = this.#load().then(async () => {
      const drawn = painted.then(() => (hidden ? undefined : this.#idle()));
      await Promise.race([drawn, delay(PAINT_WAIT_MS, undefined, { ref: false })]);
    });
  }

  get contents(): WebContents | undefined {
    return this.window.isDestroyed() ? undefined : this.window.webContents;
  }

  get zoomFactor(): number {
    return this.contents?.getZoomFactor() ?? 1;
  }

  send<E extends keyof Events>(event: E, value: Events[E]): void {
    const { contents } = this;
    if (contents && !contents.isCrashed()) contents.send(event, value);
  }

  /** The pages take their theme from the system's, so the setting is applied here, to native parts and pages alike. */
  publish(patch: Events['state']): void {
    if (patch.settings) nativeTheme.themeSource = patch.settings.theme;
    this.#textSize = patch.settings?.textSize ?? this.#textSize;
    // Opening the data ends a zoom that was set while it was locked.
    if (patch.settings ?? patch.store) this.showAt(this.#textSize);
    this.send('state', patch);
  }

  bringForward(): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
  }

  /** Takes the keyboard from the bank view, or back from a dialog. */
  focusPage(): void {
    this.contents?.focus();
  }

  /** Zooms FinPilot's own page, and not the bank's. */
  showAt(textSize: number): void {
    this.contents?.setZoomFactor(textSize / 100);
  }

  /** Loads the page afresh, so that it keeps nothing of what it showed. */
  forget(): void {
    void this.#load();
  }

  /** The first paint may show only a spinner. Once the page is idle after it, its first real screen has been drawn. */
  async #idle(): Promise<void> {
    const idle = 'new Promise((done) => requestAnimationFrame(() => requestIdleCallback(() => done())))';
    await this.contents?.executeJavaScript(idle).catch(() => undefined);
  }

  async #load(): Promise<void> {
    await this.contents?.loadURL(PAGE_URLS.main).catch(this.#onError);
  }
}
