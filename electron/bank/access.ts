import type { Site } from '../../shared/sites.ts';
import { wayOut } from './find/leads.ts';
import { BankPage, type LinkGuide } from './page/bank-page.ts';
import type { ExpectedDownload } from './page/downloads.ts';
import { leaveForm, reportFormLeft } from './page/leave-form.ts';
import { isPressable, type PageElement, type PageState } from './page/page-state.ts';
import type { BankSurface } from './page/surface.ts';
import { FormStuck, PageTrouble } from './page/trouble.ts';
import { SiteKnowledge } from './profiles/knowledge.ts';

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

  expectDownload(): ExpectedDownload {
    return this.#surface.downloads.expect();
  }

  /**
   * Leaves any armed form. A reload ends the sign-in at some banks, so the home page is loaded only where that is known
   * to be harmless, or where the page has nothing left to press. Throws `FormStuck` if the form could not be left.
   */
  async clear(page: BankPage, { broken = false } = {}): Promise<void> {
    const { locks, traffic } = this.#surface;
    const harmless = this.knowledge.survivesLoading(traffic.linksLoadPages);
    // Only a new page is rid of a timer that would send a payment again.
    if (harmless && (broken || locks.mayResend)) return this.goHome(page);
    if (!locks.armed && !broken) return;
    const state = await leaveForm(page, locks);
    const dead = !state || (!state.covered && !state.elements.some(isPressable));
    if (dead || (harmless && (locks.armed || !wayOut(state)))) await this.goHome(page);
    if (locks.armed) throw new FormStuck();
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

  async goHome(page: BankPage): Promise<void> {
    const { locks } = this.#surface;
    locks.abandon();
    // A page that is showing a box of its own cannot be left.
    if (await page.showsDialog()) await page.answerDialog(false);
    await page.load(this.knowledge.home);
    if (locks.armed) reportFormLeft(await page.settled(), locks);
  }

  /** Readies the view for its user after a task. False if a form is stuck on it, and stays locked. */
  async tidy(closing: AbortSignal): Promise<boolean> {
    const page = this.page(closing);
    await this.clear(page).catch((error: unknown) => {
      if (!(error instanceof PageTrouble || error instanceof FormStuck) && !page.signal.aborted) throw error;
    });
    this.#surface.forgetHistory();
    return !this.#surface.locks.armed;
  }
}
