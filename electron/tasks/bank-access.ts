import type { Site } from '../../shared/sites.ts';
import { BankPage } from '../bank/page/bank-page.ts';
import { leaveForm } from '../bank/page/leave-form.ts';
import { SiteKnowledge } from '../bank/profiles/knowledge.ts';
import type { BankSurface } from '../bank/page/surface.ts';
import { PageTrouble } from '../bank/page/trouble.ts';

/** The one bank that is open. */
export class BankAccess {
  readonly surface: BankSurface;
  readonly site: () => Site;
  readonly knowledge: SiteKnowledge;

  constructor(surface: BankSurface, site: () => Site) {
    this.surface = surface;
    this.site = site;
    this.knowledge = new SiteKnowledge(() => site().url);
  }

  page(signal: AbortSignal): BankPage {
    return new BankPage(this.surface, this.knowledge, signal);
  }

  /** Leaves whatever form is armed. With `reload`, starts from a fresh home page whether or not one is. */
  async clear(page: BankPage, how: 'gently' | 'reload'): Promise<void> {
    const { phase } = this.surface.wire;
    if (phase.kind === 'armed' || how === 'reload')
      await leaveForm(page, phase.kind === 'armed' ? phase.terms : undefined, how);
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
