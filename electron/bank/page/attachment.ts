import type { Dialog, Page } from 'playwright-core';
import { Perception } from './perception.ts';
import { Sight } from './sight.ts';

/** What is kept about one view's page between tasks. */
export class Attachment {
  static readonly #all = new WeakMap<Page, Attachment>();

  readonly page: Page;
  readonly perception: Perception;
  readonly sight: Sight;
  dialog: Dialog | undefined;
  #opening = new AbortController();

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
      this.#opening.abort();
      this.#opening = new AbortController();
    });
    page.on('dialogclosed', (dialog) => {
      if (this.dialog === dialog) this.dialog = undefined;
    });
  }

  /** Aborts when the page opens a dialog, which blocks every read and action until it is answered. */
  get undisturbed(): AbortSignal {
    return this.dialog ? AbortSignal.abort() : this.#opening.signal;
  }
}
