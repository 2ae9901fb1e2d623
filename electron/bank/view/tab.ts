import { setTimeout as pause } from 'node:timers/promises';
import type { WebContents, WebContentsView } from 'electron';
import type { Page } from 'playwright-core';
import type { BankViewState } from '../../../shared/app/app-state.ts';
import { t } from '../../../shared/language.ts';
import { plainText } from '../../../shared/text.ts';
import { Attachment } from '../page/attachment.ts';
import { attachPlaywright } from './cdp-transport.ts';
import { isBlank } from './confinement.ts';

const ABORTED = -3;
const BLOCKED = -20;
/** A page whose pictures or trackers take longer than this is read as it is. */
const LOAD_MS = 10_000;
/** The page that opens a blank window writes into it, or sends it somewhere, within this time. */
const BLANK_MS = 150;
const MAX_TITLE_LENGTH = 120;

export interface TabEvents {
  changed(): void;
  replaced(): void;
  /** The page closed its own window, or its process died, or it was opened only for a file and shows nothing. */
  ended(): void;
}

function describeFailure(description: string): string {
  return /CERT|SSL/.test(description)
    ? t`The bank’s security certificate could not be trusted (${description}), so FinPilot did not connect.`
    : t`The bank’s site could not be reached (${description}).`;
}

/** One of a bank's windows: the first, or a pop-up or a new tab that a page opened. */
export class ViewTab {
  readonly id: number;
  readonly view: WebContentsView;
  readonly contents: WebContents;
  /** Stored, because it cannot be read once the web contents are destroyed. */
  readonly contentsId: number;
  readonly opener: ViewTab | undefined;
  /** A task opened it, and so may close it. */
  isPopUp = false;
  state: Pick<BankViewState, 'status' | 'origin' | 'problem'>;

  readonly #events: TabEvents;
  #shows: 'nothing' | 'page' | 'error' = 'nothing';
  /** It has started a navigation, whether or not a page loaded. */
  #wasSent = false;
  #ready: Promise<unknown> = Promise.resolve();
  #attached: Promise<Attachment> | undefined;
  #attachment: Attachment | undefined;
  #held: { origin: string; release: (goOn: boolean) => void } | undefined;
  readonly #onStop = new Set<() => void>();

  constructor(id: number, view: WebContentsView, origin: string, opener: ViewTab | undefined, events: TabEvents) {
    const contents = view.webContents;
    this.id = id;
    this.view = view;
    this.contents = contents;
    this.contentsId = contents.id;
    this.opener = opener;
    this.state = { status: 'loading', origin, problem: null };
    this.#events = events;

    contents.on('did-navigate', (_event, url) => {
      if (!isBlank(url)) this.#shows = 'page';
      events.replaced();
      if (!isBlank(url)) this.update({ status: 'ready', origin: new URL(url).origin, problem: null });
    });
    contents.on('did-fail-load', (_event, code, description, _url, isMainFrame) => {
      if (!isMainFrame || code === ABORTED) return;
      this.#shows = 'error';
      if (code !== BLOCKED) this.update({ status: 'failed', problem: describeFailure(description) });
    });
    contents.on('did-start-navigation', ({ isMainFrame, isSameDocument, url }) => {
      if (!isMainFrame || isSameDocument) return;
      this.#wasSent ||= !isBlank(url);
      this.#held?.release(false);
    });
    contents.on('did-stop-loading', () => void this.#stopped());
    contents.on('page-title-updated', () => events.changed());
    contents.on('will-prevent-unload', (event) => {
      event.preventDefault();
    });
    contents.once('destroyed', () => {
      this.#letGo();
      events.ended();
    });
    // Not from within the event: Chromium is still tearing the process down.
    contents.once('render-process-gone', () => setImmediate(() => events.ended()));
  }

  get title(): string {
    const title = this.contents.isDestroyed() ? '' : this.contents.getTitle();
    // With no title of its own a page is given its address, which may hold a session's token.
    const isAddress = /^(about:|blob:|https?:)/.test(title) || title.startsWith(new URL(this.state.origin).host);
    return (isAddress ? '' : plainText(title).slice(0, MAX_TITLE_LENGTH)) || new URL(this.state.origin).host;
  }

  get showsNoPage(): boolean {
    if (this.#shows !== 'nothing') return this.#shows === 'error';
    return !this.opener && !this.contents.isLoading();
  }

  /** The origin that the user is being asked about, while the request for it waits. */
  get heldFor(): string | undefined {
    return this.#held?.origin;
  }

  update(change: Partial<ViewTab['state']>): void {
    this.state = { ...this.state, ...change };
    this.#events.changed();
  }

  async page(): Promise<Page> {
    await this.#ready;
    this.#attached ??= attachPlaywright(this.contents).then((page) => (this.#attachment = Attachment.to(page)));
    return (await this.#attached).page;
  }

  /** Its page is not read until `work` is done. */
  readyAfter(work: Promise<unknown>): void {
    this.#ready = Promise.all([this.#ready, work]);
  }

  /** For a new pop-up. Resolves when it has loaded, or has closed. */
  async opened(url: string): Promise<void> {
    if (isBlank(url)) {
      await pause(BLANK_MS);
      if (this.contents.isDestroyed()) return;
      if (this.state.status === 'loading') this.update({ status: 'ready' });
      // A document that is written and never closed stays loading for good.
      if (!this.#wasSent || !this.contents.isLoading()) return;
    }
    await this.#loaded();
  }

  /** Keeps a navigation waiting until `answer`. It has not left, so going on with it repeats nothing. */
  hold(origin: string): Promise<boolean> {
    const { promise, resolve } = Promise.withResolvers<boolean>();
    const release = (goOn: boolean): void => {
      this.#held = undefined;
      if (goOn) this.readyAfter(this.#loaded());
      resolve(goOn);
    };
    this.#held?.release(false);
    this.#held = { origin, release };
    return promise;
  }

  answer(goOn: boolean): void {
    // Cancelling a navigation shows an error page, unless the tab is stopped first.
    if (this.#held && !goOn) this.contents.stop();
    this.#held?.release(goOn);
  }

  /** Ends the waiting on reads and actions in its page, which is no longer the one to read. */
  disturb(): void {
    this.#attachment?.disturb();
  }

  close(): void {
    this.#letGo();
    if (!this.contents.isDestroyed()) this.contents.close();
  }

  #loaded(): Promise<void> {
    return new Promise((resolve) => {
      this.#onStop.add(resolve);
      setTimeout(resolve, LOAD_MS).unref();
    });
  }

  async #stopped(): Promise<void> {
    this.#held?.release(false);
    if (this.opener && this.#shows === 'nothing' && this.#wasSent && (await this.#isEmpty())) this.#events.ended();
    this.#wake();
  }

  async #isEmpty(): Promise<boolean> {
    try {
      return (await this.contents.mainFrame.executeJavaScript('document.body?.hasChildNodes()')) !== true;
    } catch {
      return false; // it has closed meanwhile
    }
  }

  #letGo(): void {
    this.disturb();
    this.#held?.release(false);
    this.#wake();
  }

  #wake(): void {
    for (const resolve of this.#onStop) resolve();
    this.#onStop.clear();
  }
}
