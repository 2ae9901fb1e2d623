import { basename } from 'node:path';
import {
  app,
  WebContentsView,
  type BrowserWindow,
  type Rectangle,
  type Session,
  type WebContents,
  type DownloadItem,
} from 'electron';
import type { Page } from 'playwright-core';
import type { BankViewState } from '../../../shared/app-state.ts';
import { t } from '../../../shared/language.ts';
import type { Site } from '../../../shared/sites.ts';
import { plainText } from '../../../shared/text.ts';
import { FreshConnections } from '../../payment/fresh-connections.ts';
import type { Locks } from '../../payment/kernel.ts';
import { Downloads, placeFor } from '../page/downloads.ts';
import type { BankSurface } from '../page/surface.ts';
import { Traffic } from '../page/traffic.ts';
import { ViewCrashed } from '../page/trouble.ts';
import { attachPlaywright } from './cdp-transport.ts';
import { confine } from './confinement.ts';
import { flagListeners } from './listeners.ts';
import { guardPartition, openPartition } from './partition.ts';

const ABORTED = -3;
const BLOCKED = -20;
const FIRST_SIZE = { width: 820, height: 620 };
/** A page that kills its process as it loads would otherwise be rebuilt for ever. */
const MAX_CRASHES_A_MINUTE = 10;

interface Options {
  window: BrowserWindow;
  site: Site;
  locks: Locks;
  onChange: () => void;
  onEscape: () => void;
  /** A file from the bank has been saved where the user chose. */
  onDownload?: (fileName: string) => void;
}

function describeFailure(description: string): string {
  return /CERT|SSL/.test(description)
    ? t`The bank’s security certificate could not be trusted (${description}), so FinPilot did not connect.`
    : t`The bank’s site could not be reached (${description}).`;
}

/** The view that shows one bank, with no bridge into the app. */
export class BankView implements BankSurface, Disposable {
  readonly traffic = new Traffic();
  readonly downloads = new Downloads();
  readonly locks: Locks;
  state: BankViewState;

  readonly #options: Options;
  readonly #partition: Session;
  readonly #guard: Disposable;
  #site: Site;
  #view: WebContentsView;
  #life = new AbortController();
  #loaded: Promise<void>;
  #page: Promise<Page> | undefined;
  #bounds: Rectangle | null = null;
  #size = FIRST_SIZE;
  #crashes: number[] = [];

  constructor(options: Options) {
    this.#options = options;
    this.#site = options.site;
    this.state = { status: 'loading', origin: new URL(options.site.url).origin, problem: null, blockedOrigin: null };
    this.#partition = openPartition(options.site.id);
    const fresh = new FreshConnections(() => this.#partition.closeAllConnections());
    this.locks = options.locks;
    this.locks.onStepEnd(() => fresh.drain());
    const stopNavigation = (): void => this.#contents?.stop();
    this.#guard = guardPartition(this.#partition, { locks: this.locks, traffic: this.traffic, fresh, stopNavigation });
    this.#partition.removeAllListeners('will-download').on('will-download', (_event, item) => {
      this.#download(item);
    });
    this.#view = this.#build();
    this.#loaded = this.#open();
  }

  get alive(): AbortSignal {
    return this.#life.signal;
  }

  get #contents(): WebContents | undefined {
    const contents = this.#view.webContents as WebContents | undefined;
    return contents?.isDestroyed() === false ? contents : undefined;
  }

  page(): Promise<Page> {
    const contents = this.#view.webContents;
    this.#page ??= this.#loaded.then(() => attachPlaywright(contents));
    return this.#page;
  }

  async load(url: string): Promise<void> {
    await this.#contents?.loadURL(url).catch(() => undefined); // shown through did-fail-load
  }

  async flagListeners(): Promise<void> {
    if (this.#contents) await flagListeners(this.#contents);
  }

  forgetHistory(): void {
    this.#contents?.navigationHistory.clear();
  }

  closeDialogBox(): void {
    this.#contents?.emit('-cancel-dialogs');
  }

  focus(): void {
    this.#contents?.focus();
  }

  place(bounds: Rectangle | null): void {
    this.#bounds = bounds && bounds.width > 0 && bounds.height > 0 ? bounds : null;
    if (this.#bounds) this.#size = { width: this.#bounds.width, height: this.#bounds.height };
    // A hidden view draws no frames and a task in it would stall, so it is moved out of sight instead.
    this.#view.setBounds(this.#bounds ?? { ...this.#size, x: 1 - this.#size.width, y: 1 - this.#size.height });
  }

  updateSite(site: Site): void {
    const moved = site.url !== this.#site.url;
    this.#site = site;
    this.#update({ blockedOrigin: null });
    if (moved) void this.load(site.url);
  }

  dismissBlockedOrigin(): void {
    this.#update({ blockedOrigin: null });
  }

  [Symbol.dispose](): void {
    this.#guard[Symbol.dispose]();
    this.#destroy();
  }

  #update(change: Partial<BankViewState>): void {
    this.state = { ...this.state, ...change };
    this.#options.onChange();
  }

  /** A document that an errand was approved to fetch goes to the Downloads folder. For any other, Electron asks. */
  #download(item: DownloadItem): void {
    const expected = this.downloads.claim();
    item.once('done', (_event, state) => {
      const file = item.getSavePath();
      if (expected) expected.state = state === 'completed' ? { kind: 'saved', file } : { kind: 'failed' };
      else if (state === 'completed') this.#options.onDownload?.(plainText(basename(file)));
    });
    try {
      const place = expected && placeFor(app.getPath('downloads'), item.getFilename());
      if (place) item.setSavePath(place);
    } catch {
      // There is no Downloads folder to be had, so the user chooses a place.
    }
  }

  async #open(): Promise<void> {
    this.place(this.#bounds);
    // A service worker outlives its page, and can resend that page's requests.
    await this.#partition.clearStorageData({ storages: ['serviceworkers'] });
    await this.load(this.#site.url);
  }

  #build(): WebContentsView {
    const view = new WebContentsView({
      webPreferences: {
        session: this.#partition,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
        safeDialogs: true,
        backgroundThrottling: false,
        focusOnNavigation: false,
      },
    });
    const contents = view.webContents;
    view.setBackgroundColor('#ffffff');
    confine(contents, {
      allows: (origin) => [new URL(this.#site.url).origin, ...this.#site.allowedOrigins].includes(origin),
      onBlocked: (blockedOrigin) => {
        this.locks.confined(blockedOrigin);
        this.#update({ blockedOrigin });
      },
    });
    contents.on('did-navigate', (_event, url) => {
      this.locks.pageReplaced();
      if (url !== 'about:blank') this.#update({ status: 'ready', origin: new URL(url).origin, problem: null });
    });
    contents.on('did-fail-load', (_event, code, description, _url, isMainFrame) => {
      if (isMainFrame && code !== ABORTED && code !== BLOCKED)
        this.#update({ status: 'failed', problem: describeFailure(description) });
    });
    contents.on('before-input-event', (_event, input) => {
      if (input.type === 'keyDown' && input.key === 'Escape') this.#options.onEscape();
    });
    contents.on('will-prevent-unload', (event) => {
      event.preventDefault();
    });
    // Not from within the event: Chromium is still tearing the process down.
    contents.once('render-process-gone', () =>
      setImmediate(() => {
        if (this.#view === view) this.#rebuild();
      }),
    );
    this.#options.window.contentView.addChildView(view);
    return view;
  }

  /** A new view at the site's address. Reloading the old one could repeat a commit. */
  #rebuild(): void {
    if (this.#options.window.isDestroyed() || !this.#contents) return;
    const lost = this.#life;
    this.#life = new AbortController();
    this.#page = undefined;
    this.#destroy();
    this.traffic.clear();
    this.locks.pageLost();
    this.#view = this.#build();
    this.#crashes = [...this.#crashes.filter((at) => Date.now() - at < 60_000), Date.now()];
    const hopeless = this.#crashes.length > MAX_CRASHES_A_MINUTE;
    this.#update(hopeless ? { status: 'failed', problem: t`The bank’s page keeps crashing.` } : { status: 'loading' });
    this.#loaded = hopeless ? this.load('about:blank') : this.#open();
    lost.abort(new ViewCrashed('The bank view crashed.'));
  }

  #destroy(): void {
    if (!this.#options.window.isDestroyed()) this.#options.window.contentView.removeChildView(this.#view);
    this.#contents?.close();
  }
}
