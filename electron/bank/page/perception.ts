import type { ElementHandle, Frame, JSHandle, Page } from 'playwright-core';
import { plainText } from '../../../shared/text.ts';
import type { Observer } from './in-page/observer.ts';
import type { FrameState, PageElement, PageState, PagePoint } from './page-state.ts';
import observerSource from './in-page/observer.ts?page-script';

const MAX_FRAMES = 30;
export const QUIET_MS = 30;
/** An animation never goes quiet. */
const QUIET_LIMIT_MS = 400;

let documents = 0;

/** A page's words can hold characters that hide or reorder what is around them. None gets past here. */
export function cleaned(state: FrameState): FrameState {
  return {
    ...state,
    elements: state.elements.map((element) => ({
      ...element,
      name: plainText(element.name),
      label: plainText(element.label),
      section: plainText(element.section),
      row: plainText(element.row),
      holds: element.holds?.map(plainText),
      options: element.options.map((option) => ({ ...option, label: plainText(option.label) })),
    })),
    text: state.text.map((block) => ({ ...block, text: plainText(block.text) })),
    tables: state.tables.map(({ title, headings, rows }) => ({
      title: plainText(title),
      headings: headings.map(plainText),
      rows: rows.map((row) => row.map(plainText)),
    })),
  };
}

/** Where an element is only a drawing, the place in it that was pointed at matters too. */
export function withPoint(element: PageElement, point: PagePoint): PageElement {
  const drawn = element.role === 'canvas' || (element.role === 'button' && element.look !== undefined);
  return { ...element, point: drawn ? point : undefined };
}

/** Reads a page, across its frames, and finds elements again by the ids that it gave them. */
export class Perception {
  readonly #page: Page;
  readonly #observers = new Map<Frame, { key: string; handle: JSHandle<Observer> }>();

  constructor(page: Page) {
    this.#page = page;
    page.on('framedetached', (frame) => this.#observers.delete(frame));
  }

  /** Rejects if the page navigates meanwhile. `looks` are those of unlisted elements that are known to be controls. */
  async read(depth: 'read' | 'glance', looks: string[] = []): Promise<PageState> {
    const frames = await this.drawnFrames();
    const parts = await Promise.all(
      frames.map((frame) =>
        // One string crosses much faster than Playwright's own encoding of a large object.
        this.ask(frame, (handle) =>
          handle.evaluate((observer, [how, known]) => JSON.stringify(observer[how](known)), [depth, looks] as const),
        ),
      ),
    );
    const states = parts.map((part) => cleaned(JSON.parse(part) as FrameState));
    return {
      url: this.#page.url(),
      dialog: null,
      application: states[0]?.application ?? '',
      covered: states.some((state) => state.covered),
      busy: states.some((state) => state.busy),
      elements: states.flatMap((state, index) => {
        const earlier = states.slice(0, index).reduce((count, { text }) => count + text.length, 0);
        return state.elements.map((element) => ({ ...element, after: earlier + (element.after ?? 0) }));
      }),
      text: states.flatMap((state) => state.text),
      tables: states.flatMap((state) => state.tables),
    };
  }

  /**
   * Waits until the page has had time to react to the last action or response, at `since`, and has stopped changing.
   */
  async quiet(since = performance.now()): Promise<void> {
    const times = [Math.max(0, since + QUIET_MS - performance.now()), QUIET_MS, QUIET_LIMIT_MS] as const;
    const wait = (handle: JSHandle<Observer>): Promise<void> =>
      handle.evaluate((observer, ms) => observer.quiet(...ms), times);
    await Promise.all((await this.drawnFrames()).map((frame) => this.ask(frame, wait)));
  }

  /** Outlines the element for the user and returns it, or what is clicked in its place. Undefined if it has gone. */
  async grasp(element: PageElement, part: 'element' | 'face'): Promise<ElementHandle | undefined> {
    const observer = this.#observers.values().find(({ key }) => key === element.frame);
    const found = await observer?.handle
      .evaluateHandle(
        (it, [id, which]) => {
          it.outline(id);
          return it[which](id);
        },
        [element.id, part] as const,
      )
      .catch(() => undefined);
    return found?.asElement() ?? undefined;
  }

  /** Outlines an element of the top frame and says where it is, if it can be clicked there at once. */
  async aim(element: PageElement): Promise<{ x: number; y: number } | undefined> {
    const top = this.#observers.get(this.#page.mainFrame());
    if (top?.key !== element.frame) return undefined;
    const point = await top.handle.evaluate((observer, id) => {
      const point = observer.aim(id);
      observer.outline(id);
      return point;
    }, element.id);
    return point ?? undefined;
  }

  async highlight(elements: PageElement[], texts: string[]): Promise<void> {
    const ids = elements.map(({ id }) => id);
    const draw = (handle: JSHandle<Observer>): Promise<void> =>
      handle.evaluate((observer, some) => observer.highlight(...some), [ids, texts] as [string[], string[]]);
    await Promise.all((await this.drawnFrames()).map((frame) => this.ask(frame, draw)));
  }

  /** Turns pointing on or off in every frame, and returns what the user has pointed at. */
  async pointing(on: Parameters<Observer['pointing']>[0]): Promise<ReturnType<Observer['pointing']> | undefined> {
    const ask = (handle: JSHandle<Observer>): Promise<ReturnType<Observer['pointing']>> =>
      handle.evaluate((observer, state) => observer.pointing(state), on);
    const answers = await Promise.all((await this.drawnFrames()).map((frame) => this.ask(frame, ask)));
    return answers.find((answer) => answer !== null);
  }

  async pointedAt({ id, point }: { id: string; point: PagePoint }): Promise<PageElement | undefined> {
    const element = (await this.read('read')).elements.find((each) => each.id === id);
    return element && withPoint(element, point);
  }

  async conceal({ id, frame }: PageElement): Promise<void> {
    const observer = this.#observers.values().find(({ key }) => key === frame);
    await observer?.handle.evaluate((it, field) => it.conceal(field), id);
  }

  originOf(element: PageElement): string {
    const [frame] = this.#observers.entries().find(([, { key }]) => key === element.frame) ?? [];
    return URL.parse(frame?.url() ?? '')?.origin ?? '';
  }

  async drawnFrames(): Promise<Frame[]> {
    const frames = this.#page.frames().slice(0, MAX_FRAMES);
    const drawn = await Promise.all(
      frames.map(async (frame) => {
        if (!frame.parentFrame()) return true;
        if (frame.url() === '') return false; // not loaded yet, and reading it would wait for that
        await using holder = await frame.frameElement();
        const box = await holder.boundingBox();
        return box !== null && box.width > 4 && box.height > 4;
      }),
    );
    return frames.filter((_frame, index) => drawn[index]);
  }

  /** An observer dies with its document, so a failure is tried once more with a new one. */
  async ask<T>(frame: Frame, question: (handle: JSHandle<Observer>) => Promise<T>): Promise<T> {
    const known = this.#observers.get(frame);
    if (known) {
      try {
        return await question(known.handle);
      } catch {
        if (this.#observers.get(frame) === known) this.#observers.delete(frame);
      }
    }
    const key = `d${String(++documents)}`;
    const handle = await frame.evaluateHandle<Observer>(`(${observerSource}).createObserver('${key}')`);
    this.#observers.set(frame, { key, handle });
    return question(handle);
  }
}
