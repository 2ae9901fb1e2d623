// A packaged app lets no debugger in, so it is used here through the X server's own keyboard and pointer.
import { hash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { captureScreen, type Display } from '../../build/machine/display.ts';
import { run } from '../../build/programs.ts';

const PATIENCE_MS = 120_000;
const POLL_MS = 250;
/** A blinking caret gives two pictures; anything that is still loading gives more. */
const SETTLED = { looks: 10, pictures: 2 };

export async function until<Value>(what: string, look: () => Promise<Value | undefined | false>): Promise<Value> {
  const deadline = AbortSignal.timeout(PATIENCE_MS);
  while (!deadline.aborted) {
    const value = await look();
    if (value) return value;
    await pause(POLL_MS);
  }
  throw new Error(`Timed out waiting for ${what}.`);
}

export class Person {
  readonly #screen: Display;
  readonly #picture: string;

  /** `picture` is a file that keeps the last look at the screen. */
  constructor(screen: Display, picture: string) {
    this.#screen = screen;
    this.#picture = picture;
  }

  async window(title: string): Promise<string | undefined> {
    return (await this.#do('search', '--onlyvisible', '--name', title).catch(() => '')).split('\n')[0] || undefined;
  }

  async look(): Promise<string> {
    await captureScreen(this.#screen.display, this.#picture);
    return hash('sha1', await readFile(this.#picture));
  }

  async untilSettled(): Promise<void> {
    const seen: string[] = [];
    await until('the screen to settle', async () => {
      seen.push(await this.look());
      return seen.length >= SETTLED.looks && new Set(seen.slice(-SETTLED.looks)).size <= SETTLED.pictures;
    });
  }

  async focus(window: string): Promise<void> {
    await this.#do('windowfocus', '--sync', window);
  }

  async enter(text: string): Promise<void> {
    await this.#do('type', text);
    await this.#do('key', 'Return');
  }

  /** Clicks this many pixels in from the window's bottom right corner. */
  async clickInCorner(window: string, fromRight: number, fromBottom: number): Promise<void> {
    const [, width, height] = /(\d+)x(\d+)/.exec(await this.#do('getwindowgeometry', window)) ?? [];
    const place = [Number(width) - fromRight, Number(height) - fromBottom].map(String);
    await this.#do('mousemove', '--window', window, ...place, 'click', '1');
  }

  #do(...args: string[]): Promise<string> {
    return run('xdotool', args, { env: this.#screen.env });
  }
}
