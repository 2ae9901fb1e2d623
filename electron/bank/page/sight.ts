import { isDeepStrictEqual } from 'node:util';
import type { CDPSession, Frame, Page } from 'playwright-core';
import type { Observer } from './in-page/observer.ts';
import type { ScrollDirection } from './in-page/scrolling.ts';
import { otpField, signInForm } from '../find/page-kinds.ts';
import type { ElementBox, PageElement, PagePoint } from './page-state.ts';
import type { Perception } from './perception.ts';
import { paintOver, privateBoxes, type Covering, type Screenshot } from './screenshot.ts';

/** A clock on the page may tick during one try. */
const TRIES = 3;
const MAX_DEPTH = 5;
/** In CSS pixels. A frame's edges fall on whole pixels of the screen, which at a small zoom are larger than these. */
const ROUNDING = 2;

interface Measure extends Covering {
  /** Differs if any frame has been replaced, changed or scrolled, even if it was then put back. */
  versions: string[];
}

/** The part of a frame's box that the frame shows, in the coordinates of the page that holds it. */
function within(inside: ElementBox, box: ElementBox): ElementBox[] {
  const [left, top] = [Math.max(box.x, 0), Math.max(box.y, 0)];
  const [right, bottom] = [Math.min(box.x + box.width, inside.width), Math.min(box.y + box.height, inside.height)];
  return right > left && bottom > top
    ? [{ x: inside.x + left, y: inside.y + top, width: right - left, height: bottom - top }]
    : [];
}

/** The view as it is seen, across its frames: pictures of it, what is at a point, and scrolling. */
export class Sight {
  readonly #page: Page;
  readonly #perception: Perception;
  #session: Promise<CDPSession> | undefined;

  constructor(page: Page, perception: Perception) {
    this.#page = page;
    this.#perception = perception;
  }

  /** Undefined on a page that asks for a sign-in or a code, and on one that does not hold still. */
  async picture(): Promise<Screenshot | undefined> {
    const top = this.#page.mainFrame();
    for (let tries = 0; tries < TRIES; tries++) {
      await this.#perception.quiet();
      const before = await this.#measure(top, 0);
      const state = await this.#perception.read('glance');
      if (signInForm(state) ?? otpField(state)) return undefined;
      const screenshot = await this.#capture();
      if (isDeepStrictEqual(before, await this.#measure(top, 0))) return paintOver(screenshot, before);
    }
    return undefined;
  }

  /** `point` is in fractions of the view. */
  async elementAt(point: PagePoint): Promise<PageElement | undefined> {
    if (![point.x, point.y].every((fraction) => fraction >= 0 && fraction <= 1)) return undefined;
    let frame: Frame | undefined = this.#page.mainFrame();
    let at = point;
    for (let depth = 0; frame && depth <= MAX_DEPTH; depth++) {
      const hit = await this.#perception.ask(frame, (handle) => handle.evaluate((it, where) => it.at(where), at));
      if (!hit) return undefined;
      if (!hit.isFrame) return this.#perception.pointedAt(hit);
      frame = await this.#frameIn(frame, hit.id);
      at = hit.point;
    }
    return undefined;
  }

  /** Moves the largest pane that can move. False if none can. */
  async scroll(direction: ScrollDirection): Promise<boolean> {
    const frames = await this.#perception.drawnFrames();
    const areas = await Promise.all(
      frames.map((frame) =>
        this.#perception.ask(frame, (handle) => handle.evaluate((it, way) => it.scrollable(way), direction)),
      ),
    );
    const frame = frames[areas.indexOf(Math.max(1, ...areas))];
    if (frame)
      await this.#perception.ask(frame, (handle) =>
        handle.evaluate((it, way) => {
          it.scroll(way);
        }, direction),
      );
    return frame !== undefined;
  }

  /** Playwright's own screenshot takes a CSS pixel for a pixel of the view, and so misplaces all of a zoomed page. */
  async #capture(): Promise<Buffer> {
    const session = await (this.#session ??= this.#page.context().newCDPSession(this.#page));
    const { data } = await session.send('Page.captureScreenshot', { format: 'png' });
    return Buffer.from(data, 'base64');
  }

  async #measure(frame: Frame, depth: number): Promise<Measure> {
    const answer = await this.#perception.ask(frame, (handle) =>
      handle.evaluate((it) => JSON.stringify(it.exposure())),
    );
    const { width, height, words, hidden, frames, version } = JSON.parse(answer) as ReturnType<Observer['exposure']>;
    const inner = await Promise.all(
      frames.map(async ({ id, box, inside }) => {
        const child = inside && depth < MAX_DEPTH ? await this.#frameIn(frame, id) : undefined;
        const measure = child && (await this.#measure(child, depth + 1).catch(() => undefined));
        return measure && inside && Math.abs(measure.width - inside.width) <= ROUNDING
          ? { boxes: measure.boxes.flatMap((each) => within(inside, each)), versions: measure.versions }
          : { boxes: [box], versions: [] };
      }),
    );
    return {
      width,
      height,
      boxes: [...hidden, ...privateBoxes(words), ...inner.flatMap(({ boxes }) => boxes)],
      versions: [version, ...inner.flatMap(({ versions }) => versions)],
    };
  }

  /** Undefined if it has not loaded, since reading it would wait for that. */
  async #frameIn(parent: Frame, id: string): Promise<Frame | undefined> {
    await using holder = await this.#perception.ask(parent, (handle) =>
      handle.evaluateHandle((it, which) => it.element(which), id),
    );
    const frame = await holder.asElement()?.contentFrame();
    return frame && frame.url() !== '' ? frame : undefined;
  }
}
