import type { Dialog, Page } from 'playwright-core';
import { Perception } from './perception.ts';
import { Sight } from './sight.ts';

/** What is kept about one tab's page between tasks. */
export class Attachment {
  static readonly #all = new WeakMap<Page, Attachment>();

  readonly page: Page;
  readonly perception: Perception;
  readonly sight: Sight;
  /** Pages with a spinner or a bar that never stops. They are waited for only once. */
  readonly everBusy = new Set<string>();
  dialog: Dialog | undefined;
  #disturbance = new AbortController();

  static to(page: Page): Attachment {
    const attachment = Attachment.#all.get(page) ?? new Attachment(page);
    Attachment.#all.set(page, attachment);
    return attachment;
  }

  private constructor(page: Page) {
    this.page = page;
    this.perception = new Perception(page);
    this.sight = new Sight(page, this.perception);
    page.on('dialog', (dialog) => {
      this.dialog = dialog;
      this.disturb();
    });
    page.on('close', () => this.disturb());
    page.on('dialogclosed', (dialog) => {
      if (this.dialog === dialog) this.dialog = undefined;
    });
  }

  /**
   * Aborts when the page opens a dialog, which blocks every read and action until it is answered, and when it closes or
   * stops being the front one.
   */
  get undisturbed(): AbortSignal {
    return this.dialog ? AbortSignal.abort() : this.#disturbance.signal;
  }

  /** Ends the waiting on every read and action that is under way. */
  disturb(): void {
    this.#disturbance.abort();
    this.#disturbance = new AbortController();
  }
}
