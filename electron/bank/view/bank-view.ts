import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  app,
  WebContentsView,
  type BrowserWindow,
  type DownloadItem,
  type HandlerDetails,
  type LoadURLOptions,
  type Rectangle,
  type Session,
  type WebContents,
  type WebPreferences,
  type WindowOpenHandlerResponse,
} from 'electron';
import type { Page } from 'playwright-core';
import { anyOf, unlessAborted } from '../../../shared/abort.ts';
import { MAX_BANK_TABS, type BankViewState } from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import type { ZoomStep } from '../../../shared/app/settings.ts';
import { belongsToSite } from '../../../shared/banks/site-origins.ts';
import type { Site } from '../../../shared/banks/sites.ts';
import { plainText } from '../../../shared/text.ts';
import { FreshConnections } from '../../payment/fresh-connections.ts';
import type { Locks } from '../../payment/kernel.ts';
import { Downloads, placeFor } from '../page/downloads.ts';
import type { BankSurface } from '../page/surface.ts';
import { Traffic } from '../page/traffic.ts';
import { ViewCrashed } from '../page/trouble.ts';
import { confine, isBlank } from './confinement.ts';
import { flagListeners } from './listeners.ts';
import { guardPartition, openPartition, type PartitionGuard } from './partition.ts';
import { saveMadePdfs, saveServedPdfs } from './pdfs.ts';
import { ViewTab } from './tab.ts';
import { fittedZoom, zoomAfter } from './zoom.ts';

const FIRST_SIZE = { width: 820, height: 620 };
/** A page that kills its process as it loads would otherwise be rebuilt for ever. */
const MAX_CRASHES_A_MINUTE = 10;
/** A question about an origin that goes unanswered for this long counts as a no. */
const HOLD_MS = 5 * 60_000;
/** A pop-up that cannot be read after this long has hung, or opened with a message box. */
const POP_UP_MS = 20_000;

const PREFERENCES: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
  safeDialogs: true,
  backgroundThrottling: false,
  focusOnNavigation: false,
};

function incomingFolder(): string {
  return join(app.getPath('userData'), 'incoming');
}

interface Options {
  window: BrowserWindow;
  site: () => Site;
  locks: Locks;
  onChange: () => void;
  onEscape: () => void;
  /** A file from the bank has been saved where the user chose. */
  onDownload?: (fileName: string) => void;
  /** FinPilot cannot go on until the user has answered the question about this origin. */
  onWaiting: (origin: string) => void;
}

function loadOptions({ referrer, postBody }: HandlerDetails): LoadURLOptions {
  if (!postBody) return { httpReferrer: referrer };
  const boundary = postBody.boundary ? `; boundary=${postBody.boundary}` : '';
  const extraHeaders = `Content-Type: ${postBody.contentType}${boundary}`;
  return { httpReferrer: referrer, postData: postBody.data, extraHeaders };
}

/** The tabs of one bank, all in its partition and with no bridge into the app. */
export class BankView implements BankSurface, Disposable {
  readonly traffic = new Traffic((origin) => this.allows(origin));
  readonly downloads = new Downloads();
  readonly locks: Locks;

  readonly #options: Options;
  readonly #partition: Session;
  readonly #guard: PartitionGuard;
  /** With the one in front last. */
  #tabs: ViewTab[] = [];
  #front: ViewTab;
  #nextId = 0;
  #life = new AbortController();
  /** Aborts when another tab comes to the front, and when a navigation is held or let go. */
  #turn = new AbortController();
  #bounds: Rectangle | null = null;
  #size = FIRST_SIZE;
  /** In per cent. Undefined while the page is fitted to the view. */
  #zoom: number | undefined;
  #crashes: number[] = [];
  #blockedOrigin: string | null = null;
  /** The origin that `onWaiting` has been told of, until the question is answered. */
  #waitingFor: string | undefined;
  readonly #declined = new Set<string>();
  #tooManyTabs = false;

  constructor(options: Options) {
    this.#options = options;
    this.#partition = openPartition(options.site().id);
    const fresh = new FreshConnections(() => this.#partition.closeAllConnections());
    this.locks = options.locks;
    this.locks.onStepEnd(() => fresh.drain());
    this.#guard = guardPartition(this.#partition, {
      locks: this.locks,
      traffic: this.traffic,
      fresh,
      mayVisit: (contents, url) => this.#mayVisit(contents, new URL(url).origin),
    });
    saveServedPdfs(this.#partition);
    this.#partition.removeAllListeners('will-download').on('will-download', (_event, item) => {
      this.#download(item);
    });
    this.#front = this.#addTab();
    this.#show(this.#front);
    this.#front.readyAfter(this.#open());
  }

  get state(): BankViewState {
    const front = this.#front;
    return {
      ...front.state,
      blockedOrigin: front.heldFor ?? this.#blockedOrigin,
      tabs: this.#inOrder.map((tab) => ({ id: tab.id, title: tab.title, inFront: tab === front })),
      tooManyTabs: this.#tooManyTabs,
      hasKeyboard: this.#contents?.isFocused() === true,
      zoom: { percent: Math.round(this.#percent), fitted: this.#zoom === undefined },
    };
  }

  get alive(): AbortSignal {
    return this.#life.signal;
  }

  get tabs(): number[] {
    return this.#tabs.map(({ id }) => id);
  }

  get popUps(): number {
    return this.#tabs.filter(({ isPopUp }) => isPopUp).length;
  }

  get showsNoPage(): boolean {
    return this.#front.showsNoPage;
  }

  /** As they were opened. */
  get #inOrder(): ViewTab[] {
    return this.#tabs.toSorted((a, b) => a.id - b.id);
  }

  get #contents(): WebContents | undefined {
    const { contents } = this.#front;
    return contents.isDestroyed() ? undefined : contents;
  }

  get #percent(): number {
    return this.#zoom ?? fittedZoom(this.#size.width);
  }

  async page(): Promise<Page> {
    for (;;) {
      const [tab, turn] = [this.#front, this.#turn.signal];
      if (tab.heldFor !== undefined) {
        if (this.#waitingFor !== tab.heldFor) this.#options.onWaiting((this.#waitingFor = tab.heldFor));
        await once(turn, 'abort');
        continue;
      }
      try {
        return await unlessAborted(tab.page(), tab.opener ? anyOf(turn, AbortSignal.timeout(POP_UP_MS)) : turn);
      } catch (error) {
        if (!turn.aborted) throw error;
      }
    }
  }

  allows(origin: string): boolean {
    return belongsToSite(this.#options.site(), origin);
  }

  showTab(id: number): void {
    const tab = this.#tabs.find((each) => each.id === id);
    if (tab && tab !== this.#front) this.#show(tab);
  }

  closeTab(id: number): void {
    const tab = this.#tabs.find((each) => each.id === id);
    if (tab && this.#tabs.length > 1) this.#remove(tab);
  }

  closePopUp(): void {
    const popUp = this.#tabs.findLast(({ isPopUp }) => isPopUp);
    if (popUp) this.closeTab(popUp.id);
  }

  keepPopUps(): void {
    for (const tab of this.#tabs) tab.isPopUp = false;
  }

  dropHeld(): void {
    for (const tab of this.#tabs) tab.answer(false);
  }

  stopLoading(): void {
    for (const { contents } of this.#tabs) if (contents.isLoading()) contents.stop();
  }

  async load(url: string): Promise<void> {
    for (const tab of this.#inOrder.slice(1)) this.#remove(tab);
    await this.#contents?.loadURL(url).catch(() => undefined); // shown through did-fail-load
  }

  async flagListeners(): Promise<void> {
    if (this.#contents) await flagListeners(this.#contents);
  }

  forgetHistory(): void {
    for (const { contents } of this.#tabs) contents.navigationHistory.clear();
  }

  closeDialogBox(): void {
    this.#contents?.emit('-cancel-dialogs');
  }

  focus(): void {
    this.#contents?.focus();
  }

  place(bounds: Rectangle | null): void {
    const { width } = this.#size;
    this.#bounds = bounds && bounds.width > 0 && bounds.height > 0 ? bounds : null;
    if (this.#bounds) this.#size = { width: this.#bounds.width, height: this.#bounds.height };
    // In this order the page is never narrower than a desktop's, even for the moment in between.
    if (this.#size.width < width) this.#applyZoom();
    this.#arrange();
    if (this.#size.width > width) this.#applyZoom();
  }

  zoom(step: ZoomStep): void {
    this.#zoom = zoomAfter(step, this.#zoom, fittedZoom(this.#size.width));
    this.#applyZoom();
    this.#options.onChange();
  }

  /** The user has allowed the origin, or kept it blocked. What was waiting for it goes on, or is given up. */
  originAnswered(origin: string): void {
    const allowed = this.allows(origin);
    if (!allowed) this.#declined.add(origin);
    this.#blockedOrigin = null;
    for (const tab of this.#tabs) if (tab.heldFor === origin) tab.answer(allowed);
    this.#options.onChange();
  }

  [Symbol.dispose](): void {
    this.#guard[Symbol.dispose]();
    for (const tab of this.#tabs.splice(0)) this.#destroy(tab);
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
      const place =
        expected && placeFor(expected.for === 'user' ? app.getPath('downloads') : incomingFolder(), item.getFilename());
      if (place) item.setSavePath(place);
    } catch {
      // There is no Downloads folder to be had, so the user chooses a place.
    }
  }

  async #open(): Promise<void> {
    // A kill may have left a statement there.
    await rm(incomingFolder(), { recursive: true, force: true }).catch(() => undefined);
    // A service worker outlives its page, and can resend that page's requests.
    await this.#partition.clearStorageData({ storages: ['serviceworkers'] });
    await this.load(this.#options.site().url);
  }

  /**
   * A navigation from an armed page is never kept waiting for the user's answer: it may be the payment, and must not be
   * sent later.
   */
  #mayHold(origin: string): boolean {
    return !this.locks.armed && !this.#declined.has(origin);
  }

  #block(origin: string): void {
    this.locks.confined(origin);
    this.#blockedOrigin = origin;
    this.#options.onChange();
  }

  async #mayVisit(contents: WebContents | undefined, origin: string): Promise<boolean> {
    if (this.allows(origin)) return true;
    this.#block(origin);
    const tab = this.#tabs.find((each) => each.contents === contents);
    if (!tab || !this.#mayHold(origin)) {
      tab?.contents.stop();
      return false;
    }
    const answered = tab.hold(origin);
    const timer = setTimeout(() => this.originAnswered(origin), HOLD_MS).unref();
    // A page cannot be read while its navigation waits.
    tab.disturb();
    this.#nextTurn();
    return answered.finally(() => {
      clearTimeout(timer);
      this.#waitingFor = undefined;
      this.#nextTurn();
    });
  }

  #nextTurn(): void {
    this.#turn.abort();
    this.#turn = new AbortController();
    this.traffic.stirs += 1;
    this.#options.onChange();
  }

  #openTab(opener: ViewTab, details: HandlerDetails): WindowOpenHandlerResponse {
    if (this.#tabs.length >= MAX_BANK_TABS) {
      this.#tooManyTabs = true;
      this.#options.onChange();
      return { action: 'deny' };
    }
    const createWindow = (options: object): WebContents => {
      // A link that is opened with the middle button or Ctrl comes with no contents, and has to be loaded here.
      const { webContents } = options as { webContents?: WebContents };
      const tab = this.#addTab(opener, webContents);
      tab.isPopUp = this.locks.taken;
      const opened = tab.opened(details.url);
      tab.readyAfter(opened);
      void this.traffic.awaitTab(opened);
      this.#show(tab);
      if (!webContents) tab.contents.loadURL(details.url, loadOptions(details)).catch(() => undefined);
      else if (isBlank(details.url)) this.#confineBlank(tab);
      return tab.contents;
    };
    const overrideBrowserWindowOptions = { webPreferences: PREFERENCES };
    return { action: 'allow', outlivesOpener: true, overrideBrowserWindowOptions, createWindow };
  }

  /** A blank window has the origin of the frame that opened it, which may be a stranger's and could write anything. */
  #confineBlank(tab: ViewTab): void {
    const { origin } = tab.contents.mainFrame;
    if (this.allows(origin)) {
      tab.update({ origin });
      return;
    }
    // Not while Chromium is still making the window.
    setImmediate(() => this.#remove(tab));
    if (origin !== 'null') this.#block(origin);
  }

  #addTab(opener?: ViewTab, webContents?: WebContents): ViewTab {
    const webPreferences = { ...PREFERENCES, session: this.#partition };
    const view = new WebContentsView(webContents ? { webContents, webPreferences } : { webPreferences });
    view.setBackgroundColor('#ffffff');
    const origin = opener?.state.origin ?? new URL(this.#options.site().url).origin;
    const tab: ViewTab = new ViewTab(this.#nextId++, view, origin, opener, {
      changed: this.#options.onChange,
      replaced: () => {
        this.locks.pageReplaced(tab.id);
        if (tab === this.#front) this.traffic.isStaticPage = true;
        // Chromium keeps a zoom for each host.
        this.#applyZoom();
      },
      ended: () => this.#remove(tab),
    });
    const { contents } = tab;
    confine(contents, {
      allows: (each) => this.allows(each),
      mayHold: (each) => this.#mayHold(each),
      onBlocked: (each) => this.#block(each),
      openTab: (details) => this.#openTab(tab, details),
    });
    saveMadePdfs(contents, () => {
      // A tab that had a page before this one may be where the user is signed in.
      if (opener && !contents.navigationHistory.canGoBack()) this.closeTab(tab.id);
    });
    // A window that has a name is used again, and not opened again.
    contents.on('did-start-navigation', ({ isMainFrame, initiator }) => {
      if (isMainFrame && opener === this.#front && initiator?.top === this.#contents?.mainFrame) this.showTab(tab.id);
    });
    contents.on('before-input-event', (_event, input) => {
      if (input.type === 'keyDown' && input.key === 'Escape') this.#options.onEscape();
    });
    contents.on('focus', () => this.#options.onChange()).on('blur', () => this.#options.onChange());
    contents.on('zoom-changed', (_event, direction) => this.zoom(direction === 'in' ? 1 : -1));
    this.#options.window.contentView.addChildView(view);
    return tab;
  }

  #show(tab: ViewTab, hadKeyboard = this.#contents?.isFocused() === true): void {
    if (tab !== this.#front) this.#front.disturb();
    this.traffic.isStaticPage = false;
    this.#front = tab;
    this.#tabs = [...this.#tabs.filter((each) => each !== tab), tab];
    this.locks.tabShown(tab.id);
    this.#arrange();
    this.#applyZoom();
    if (hadKeyboard) this.focus();
    this.#nextTurn();
  }

  #arrange(): void {
    // A hidden view draws no frames and a task in it would stall, so it is moved out of sight instead.
    const outOfSight = { ...this.#size, x: 1 - this.#size.width, y: 1 - this.#size.height };
    for (const tab of this.#tabs) tab.view.setBounds(tab === this.#front ? (this.#bounds ?? outOfSight) : outOfSight);
  }

  #applyZoom(): void {
    for (const { contents } of this.#tabs) if (!contents.isDestroyed()) contents.setZoomFactor(this.#percent / 100);
  }

  #remove(tab: ViewTab): void {
    if (!this.#tabs.includes(tab) || this.#options.window.isDestroyed()) return;
    const wasInFront = tab === this.#front;
    // A page that closed itself cannot report whether it had the focus, but if it did, nothing else in the window has
    // it now.
    const hadKeyboard = this.#options.window.isFocused() && !this.#options.window.webContents.isFocused();
    this.#tabs = this.#tabs.filter((each) => each !== tab);
    this.#tooManyTabs = false;
    this.#destroy(tab);
    const [first] = this.#inOrder;
    if (!first) {
      this.#rebuild();
      return;
    }
    first.isPopUp = false;
    const next = this.#tabs.find((each) => each === tab.opener) ?? this.#tabs.at(-1) ?? first;
    if (wasInFront) this.#show(next, hadKeyboard);
    this.locks.tabClosed(tab.id);
    this.#options.onChange();
  }

  /** A new tab at the site's address. Reloading the old one could repeat a commit. */
  #rebuild(): void {
    const lost = this.#life;
    this.#life = new AbortController();
    this.traffic.clear();
    this.locks.pageLost();
    const tab = this.#addTab();
    this.#show(tab);
    this.#crashes = [...this.#crashes.filter((at) => Date.now() - at < 60_000), Date.now()];
    const hopeless = this.#crashes.length > MAX_CRASHES_A_MINUTE;
    if (hopeless) tab.update({ status: 'failed', problem: t`The bank’s page keeps crashing.` });
    tab.readyAfter(hopeless ? this.load('about:blank') : this.#open());
    lost.abort(new ViewCrashed('The bank view crashed.'));
  }

  #destroy(tab: ViewTab): void {
    if (!this.#options.window.isDestroyed()) this.#options.window.contentView.removeChildView(tab.view);
    this.#guard.tabClosed(tab.contentsId);
    tab.close();
  }
}
