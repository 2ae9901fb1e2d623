import { join } from 'node:path';
import { captureScreen } from '../machine/display.ts';
import type { DrivenApp } from '../driver/app.ts';
import type { Recording } from './recording.ts';

/** Numbered pictures of the tour. */
export class Pictures {
  readonly #app: DrivenApp;
  readonly #display: string;
  readonly #folder: string;
  readonly #recording: Recording | undefined;
  #taken = 0;

  /** `display` is the demo's own virtual screen, or empty on the user's. */
  constructor(app: DrivenApp, display: string, folder: string, recording: Recording | undefined) {
    this.#recording = recording;
    this.#app = app;
    this.#display = display;
    this.#folder = folder;
  }

  async take(name: string, subject: 'dialog' | 'window'): Promise<void> {
    const number = String(++this.#taken).padStart(2, '0');
    const file = join(this.#folder, `${number}-${name.toLowerCase().replaceAll(' ', '-')}`);
    const page = subject === 'dialog' ? await this.#app.approvalDialog() : this.#app.main;
    if (this.#display) {
      await page.screenshot({ animations: 'disabled' }); // returns once a finished frame has been drawn
      await this.#recording?.hold();
      await captureScreen(this.#display, `${file}.png`);
      return;
    }
    // The rest of the user's screen is private, so there each of the app's pages is pictured by itself.
    await page.screenshot({ path: `${file}.png`, animations: 'disabled' });
    await (await this.#app.bankPage()).screenshot({ path: `${file}-bank.png` });
  }
}
