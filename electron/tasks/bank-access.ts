import type { Currency } from '../../shared/money.ts';
import type { Site } from '../../shared/sites.ts';
import { BankPage } from '../browser/bank-page.ts';
import { leaveForm } from '../browser/leaving.ts';
import { pageCurrency } from '../browser/meaning/figures-in-text.ts';
import type { PageState } from '../browser/page-state.ts';
import type { BankSurface } from '../browser/surface.ts';
import { PageTrouble } from '../browser/trouble.ts';

/** The one bank that is open, and what is known about getting around it. */
export class BankAccess {
  readonly surface: BankSurface;
  readonly site: () => Site;
  #landing: string | undefined;
  #currency: Currency = 'INR';

  constructor(surface: BankSurface, site: () => Site) {
    this.surface = surface;
    this.site = site;
  }

  /** A page that is safe to load. The site's own address may be its sign-in page, which signs the user out at some banks. */
  get home(): string {
    const { url } = this.site();
    return this.#landing?.startsWith(`${new URL(url).origin}/`) ? this.#landing : url;
  }

  /** The page of accounts was reached by a plain link, so it can be loaded again. */
  noteHome(state: PageState): void {
    if (state.elements.some((element) => element.href === state.url)) this.#landing = state.url;
  }

  /** The currency of this page, or else of the last one that showed any. */
  currency(state?: PageState): Currency {
    this.#currency = (state && pageCurrency(state)) ?? this.#currency;
    return this.#currency;
  }

  page(signal: AbortSignal): BankPage {
    return new BankPage(this.surface, signal);
  }

  /** Leaves whatever form is armed. With `reload`, starts from a fresh home page whether or not one is. */
  async clear(page: BankPage, how: 'gently' | 'reload'): Promise<void> {
    const { phase } = this.surface.wire;
    if (phase.kind === 'armed' || how === 'reload')
      await leaveForm(page, this.home, phase.kind === 'armed' ? phase.terms : undefined, how);
    page.gate.watch();
  }

  /** Readies the view for its user after a task. */
  async tidy(closing: AbortSignal, how: 'gently' | 'reload'): Promise<void> {
    const page = this.page(closing);
    await this.clear(page, how).catch((error: unknown) => {
      if (!(error instanceof PageTrouble) && !page.signal.aborted) throw error;
    });
    this.surface.forgetHistory();
  }
}
