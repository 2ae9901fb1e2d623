import type { Site } from '../../shared/banks/sites.ts';
import type { Locks } from '../payment/kernel.ts';
import { wayOut } from './find/leads.ts';
import { signInForm, signInLink, otpField } from './find/page-kinds.ts';
import { BankPage, type LinkGuide } from './page/bank-page.ts';
import type { ExpectedDownload } from './page/downloads.ts';
import { isPressable, type PageElement, type PageState } from './page/page-state.ts';
import { recordGestures, type Gesture } from './page/recorder.ts';
import type { BankSurface } from './page/surface.ts';
import { ActionRefused, FormStuck, PageTrouble, SignedOut } from './page/trouble.ts';
import { SiteKnowledge } from './profiles/knowledge.ts';
import { matchButton } from './find/matching.ts';
import { leaveByMenu } from './find/navigation.ts';
import { uncover } from './page/notices.ts';

/** A receipt or a print view has no more than Print, Save and Close. */
const FEW_CONTROLS = 3;
const CONFIRMS = /\b(confirm|authori[sz]e|approve|yes)\b/i;

/** The kernel decides from this whether the form has gone. */
function reportFormLeft(state: PageState, locks: Locks): void {
  const signedOut = signInForm(state) !== undefined;
  locks.formLeft({
    controls: state.elements
      .filter(({ disabled }) => !disabled)
      .map(({ id, role, value }) => ({ id, value: role === 'textbox' ? value : '' })),
    asking: state.dialog !== null || (!signedOut && (state.covered === true || otpField(state) !== undefined)),
    mayCommit: !signedOut && matchButton('confirm', state.elements).some(({ name }) => CONFIRMS.test(name)),
  });
}

/** Abandons a filled form or a review as a person would. Returns the page afterwards; undefined if it does not respond. */
async function leaveForm(page: BankPage, locks: Locks): Promise<PageState | undefined> {
  locks.abandon();
  try {
    if ((await page.read()).dialog) await page.answerDialog(false);
    let state = await uncover(page);
    const left = await leaveByMenu(page, state).catch((error: unknown) => {
      if (!(error instanceof ActionRefused || error instanceof SignedOut)) throw error;
      return true;
    });
    if (left) state = await page.settled();
    const filled = state.elements.filter(
      ({ role, disabled, value }) => role === 'textbox' && !disabled && locks.holdsTerm(value),
    );
    for (const field of filled) await page.type(field, '');
    if (filled.length > 0) state = await page.settled();
    reportFormLeft(state, locks);
    return state;
  } catch (error) {
    if (!(error instanceof PageTrouble)) throw error;
    locks.formLeft({ controls: [], asking: false, mayCommit: true });
    return page.read().catch(() => undefined);
  }
}

/** Whether a task could start on the page, if need be by a sign-in. */
function isForBanking(state: PageState): boolean {
  if (signInForm(state)) return true;
  const hasMenu = wayOut(state) !== undefined || state.elements.filter(isPressable).length > FEW_CONTROLS;
  return !signInLink(state) && (hasMenu || state.covered === true || state.dialog !== null);
}

/** The one bank that is open. Tasks reach its view only through this, and so never hold the locks. */
export class BankAccess {
  readonly site: () => Site;
  readonly knowledge: SiteKnowledge;
  readonly #surface: BankSurface;

  constructor(surface: BankSurface, site: () => Site) {
    this.#surface = surface;
    this.site = site;
    this.knowledge = new SiteKnowledge(() => site().url);
  }

  /** Aborts when the view's process dies. */
  get alive(): AbortSignal {
    return this.#surface.alive;
  }

  page(signal: AbortSignal, guide?: LinkGuide): BankPage {
    return new BankPage(this.#surface, this.knowledge, signal, guide);
  }

  expectDownload(purpose: ExpectedDownload['for']): ExpectedDownload {
    return this.#surface.downloads.expect(purpose);
  }

  /** Follows the user in the view until `stop` aborts. */
  record(stop: AbortSignal, onGesture: (gesture: Gesture) => void): Promise<void> {
    return recordGestures(this.#surface, stop, onGesture);
  }

  /** The times at which the page has sent its bank something other than a GET. */
  writesSince(time: number): number[] {
    return this.#surface.traffic.writtenAt.filter((at) => at >= time);
  }

  allows(origin: string): boolean {
    return this.#surface.allows(origin);
  }

  /** Returns a function that closes every tab opened from now on, even by the user. */
  noteTabs(): () => void {
    const before = this.#surface.tabs;
    return () => {
      for (const tab of this.#surface.tabs) if (!before.includes(tab)) this.#surface.closeTab(tab);
    };
  }

  /** A window that opens before this is disposed may be the one that is signed in, so no task will close it. */
  signingIn(): Disposable {
    return { [Symbol.dispose]: () => this.#surface.keepPopUps() };
  }

  /**
   * Closes a task's pop-ups, leaves any armed form and brings the bank's own tab to the front. Loading an address ends
   * the sign-in at some banks, so this goes by the site's links unless a shipped profile vouches for the load or there is
   * no page left. Throws `FormStuck` if that is not enough, and the user has to be asked.
   */
  async clear(page: BankPage, { broken = false } = {}): Promise<void> {
    const surface = this.#surface;
    const { locks, traffic } = surface;
    // A timer that would resend a payment stops only when its page is replaced. Until then the wire lock refuses its
    // request.
    if (this.knowledge.shipped && (broken || locks.mayResend)) return this.goHome(page);
    const mustLeave = !locks.armed && (broken || (locks.mayResend && traffic.linksLoadPages));
    if (traffic.hung) surface.stopLoading();
    await this.#keepSignInPopUp(page);
    page.closePopUps();
    for (const tab of locks.formTabs.toReversed()) {
      if (!locks.formTabs.includes(tab)) continue;
      surface.showTab(tab);
      await this.#leave(page);
    }
    if (locks.armed) throw new FormStuck();
    await this.#turnToBank(page);
    if (mustLeave && !(await this.#leave(page)) && broken) throw new FormStuck();
  }

  /** Follows a menu link, from an armed form too. `arrived` waits for its page. */
  async follow(page: BankPage, link: PageElement, arrived: () => Promise<PageState>): Promise<PageState> {
    const { locks } = this.#surface;
    locks.abandon();
    await page.press(link);
    const state = await arrived();
    reportFormLeft(state, locks);
    return state;
  }

  /** Loads the home page, in the one tab that is then left. It may end the sign-in. */
  async goHome(page: BankPage): Promise<void> {
    const { locks } = this.#surface;
    locks.abandon();
    this.#surface.dropHeld();
    // A page that is showing a box of its own cannot be left.
    if (await page.showsDialog()) await page.answerDialog(false);
    await page.load(this.knowledge.home);
    if (locks.armed) reportFormLeft(await page.settled(), locks);
  }

  /** Readies the view for its user after a task. False if a form is stuck on it, and stays locked. */
  async tidy(closing: AbortSignal): Promise<boolean> {
    const page = this.page(closing);
    this.#surface.dropHeld();
    await this.clear(page).catch((error: unknown) => {
      if (!(error instanceof PageTrouble || error instanceof FormStuck) && !page.signal.aborted) throw error;
    });
    this.#surface.forgetHistory();
    return !this.#surface.locks.armed;
  }

  /** A search for some page may have opened the window in which the user is to sign in. */
  async #keepSignInPopUp(page: BankPage): Promise<void> {
    const surface = this.#surface;
    if (surface.popUps === 0) return;
    const state = surface.locks.armed ? undefined : await this.#glance(page);
    if (state && signInForm(state)) surface.keepPopUps();
  }

  /** The user may have left a receipt or the bank's public site in front of the tab that is signed in. */
  async #turnToBank(page: BankPage): Promise<void> {
    const { tabs } = this.#surface;
    if (tabs.length < 2) return;
    for (const tab of tabs.toReversed()) {
      this.#surface.showTab(tab);
      const state = await this.#glance(page);
      if (state && isForBanking(state)) return;
    }
    for (const tab of tabs) this.#surface.showTab(tab);
  }

  /** Leaves what the front tab shows. False if it is then of no use, and only a load would help. */
  async #leave(page: BankPage): Promise<boolean> {
    const surface = this.#surface;
    const { locks, traffic } = surface;
    const state = surface.showsNoPage ? undefined : await leaveForm(page, locks);
    const usable = state !== undefined && (state.covered === true || state.elements.some(isPressable));
    // The site itself has loaded a page that leads nowhere, so any sign-in is already out of reach.
    const deadEnd = state !== undefined && !usable && !state.busy && traffic.isStaticPage;
    const noPage = surface.showsNoPage || traffic.hung || deadEnd;
    const [front, ...behind] = surface.tabs.toReversed();
    if (noPage && front !== undefined && behind.length > 0) {
      surface.closeTab(front);
      return this.#leave(page);
    }
    const lost = locks.armed || !state || !wayOut(state);
    if (noPage || (lost && this.knowledge.shipped)) {
      await this.goHome(page);
      return true;
    }
    // A page with no menu may still have a link home, such as its logo.
    const home = state?.elements.find(({ href, submits }) => href === this.knowledge.home && !submits);
    if (lost && home && !state?.covered && this.knowledge.survivesLoading(traffic.linksLoadPages)) {
      await this.follow(page, home, () => page.settled()).catch((error: unknown) => {
        if (!(error instanceof ActionRefused)) throw error;
        locks.formLeft({ controls: [], asking: false, mayCommit: true });
      });
    }
    return usable;
  }

  async #glance(page: BankPage): Promise<PageState | undefined> {
    if (this.#surface.showsNoPage) return undefined;
    return page.settled('glance').catch((error: unknown) => {
      if (!(error instanceof PageTrouble)) throw error;
      return undefined;
    });
  }
}
