import { writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { setTimeout as delay } from 'node:timers/promises';
import { deflateSync, inflateSync } from 'node:zlib';
import type gifenc from 'gifenc';
import { dumpScreen } from '../machine/display.ts';
import { xwdPixels } from '../machine/xwd.ts';

// Its two builds disagree about what the default export is.
const { GIFEncoder, quantize, nearestColorIndex } = createRequire(import.meta.url)('gifenc') as typeof gifenc;

const SHOT_MS = 400;
const FRAME_MS = 500;
/** The frames kept on the way to each rest, so that a slow machine makes no larger a file. */
const FRAMES_BETWEEN = 3;
/** How long the recording rests on something that is there to be read. */
const READING_MS = 2600;
const COLOURS = 95;
const KEEP_FRAME = 1;

/** Films the demo's own virtual screen into a GIF. Time in which nothing changes is left out. */
export class Recording {
  readonly #display: string;
  readonly #frames: { packed: Buffer; ms: number }[] = [];
  #latest: Buffer | undefined;
  readonly #shots: Buffer[] = [];
  #filming = false;

  constructor(display: string) {
    this.#display = display;
  }

  async during(action: () => Promise<void>): Promise<void> {
    this.#filming = true;
    const film = async (): Promise<void> => {
      while (this.#filming) await Promise.all([this.#shoot(), delay(SHOT_MS)]);
    };
    await Promise.all([film(), action().finally(() => (this.#filming = false))]);
  }

  /** Rests on the screen as it is now, if it is being filmed. */
  async hold(): Promise<void> {
    if (!this.#filming) return;
    await this.#shoot();
    const shots = this.#shots.splice(0);
    const rest = shots.pop();
    if (!rest) return;
    const gap = Math.ceil(shots.length / FRAMES_BETWEEN);
    const between = shots.filter((_, index) => index % gap === Math.floor(gap / 2));
    this.#frames.push(...between.map((packed) => ({ packed, ms: FRAME_MS })), { packed: rest, ms: READING_MS });
  }

  /** Each frame holds only the pixels that changed. */
  async save(file: string): Promise<void> {
    const gif = GIFEncoder();
    let before: Buffer | undefined;
    for (const { packed, ms } of this.#frames) {
      const { width, height, data } = xwdPixels(inflateSync(packed));
      const changed: number[] = [];
      for (let at = 0; at < data.length; at += 3) {
        if (data.readUIntBE(at, 3) !== before?.readUIntBE(at, 3)) changed.push(at);
      }
      const rgba = new Uint8Array(4 * Math.max(1, changed.length));
      changed.forEach((at, index) => data.copy(rgba, 4 * index, at, at + 3));
      const palette = quantize(rgba, COLOURS);
      const indices = new Uint8Array(width * height).fill(palette.length);
      const nearest = new Map<number, number>();
      for (const at of changed) {
        const colour = data.readUIntBE(at, 3);
        const index = nearest.get(colour) ?? nearestColorIndex(palette, [...data.subarray(at, at + 3)]);
        nearest.set(colour, index);
        indices[at / 3] = index;
      }
      const clear = { transparent: true, transparentIndex: palette.length, dispose: KEEP_FRAME };
      gif.writeFrame(indices, width, height, { palette: [...palette, [0, 0, 0]], delay: ms, ...clear });
      before = data;
    }
    gif.finish();
    await writeFile(file, gif.bytes());
  }

  async #shoot(): Promise<void> {
    const dump = await dumpScreen(this.#display);
    if (this.#latest?.equals(dump)) return;
    this.#latest = dump;
    this.#shots.push(deflateSync(dump, { level: 1 }));
  }
}
