// Runs inside the bank's page. The main process holds the only reference to it, and nothing is put on `window`.
import type { FrameState, PagePoint, TextBlock } from '../page-state.ts';
import { adoptByLook } from './adoption.ts';
import { describe } from './controls.ts';
import { closest, drawnParent, elementAt, holds } from './dom.ts';
import { exposure, type Exposure } from './exposure.ts';
import { isFrame } from './frames.ts';
import { openersOf, catchGestures, type PageGesture } from './gestures.ts';
import { catchPointing, pointAt, type Pointed, type PointingAt } from './pointing.ts';
import { faceOf } from './roles.ts';
import { scroll, scrollable, type ScrollDirection } from './scrolling.ts';
import { maskCodes, conceal } from './secrets.ts';
import { nestingOf, survey } from './survey.ts';
import { placesIn, readTables } from './tables.ts';

const MAX_CONTROLS = 1500;
const OUTLINE_MS = 700;
/** Drawn by an animation, which changes no attribute, so the page's own scripts and styles never see it. */
const RING = { outline: '3px solid #6d5efc', outlineOffset: '2px' };

/** A gesture as it leaves the page, with elements by their ids. */
export interface SeenGesture {
  kind: PageGesture['kind'];
  at: number;
  id: string;
  point: PagePoint;
  touched: string[];
  openers: string[];
  url: string;
  state: FrameState;
}

export interface Observer {
  /** `looks` are those of elements that were pointed at on earlier visits, and are to be listed. */
  read(looks: string[]): FrameState;
  /** Which controls there are and nothing that they or the page hold: all that is looked at during a hand-over. */
  glance(looks: string[]): FrameState;
  element(id: string): Element | null;
  /** What to click for the element. */
  face(id: string): Element | null;
  /** Resolves after `leastMs` once the page has not changed for `quietMs`, or after `limitMs`. */
  quiet(leastMs: number, quietMs: number, limitMs: number): Promise<void>;
  outline(id: string): void;
  /** Outlines these controls and blocks of text until it is called again. */
  highlight(ids: string[], texts: string[]): void;
  /** While on, clicks only point. Returns what has been pointed at since it was turned on. */
  pointing(on: PointingAt | false): { id: string; point: Pointed['point'] } | null;
  /** Starts to follow the user, if it has not. Resolves as soon as they have done something, or it is stopped. */
  gestures(): Promise<SeenGesture[]>;
  /** Returns the gestures that nobody has asked for. */
  stopGestures(): SeenGesture[];
  conceal(id: string): void;
  /** A point at which a click would land on the element now; null if it is covered or on the move. */
  aim(id: string): { x: number; y: number } | null;
  /** What is at a point that is given in fractions of the frame's view, and where in it. */
  at(point: PagePoint): { id: string; point: PagePoint; isFrame: boolean } | null;
  /** `version` changes whenever the page does, or is scrolled or typed in. */
  exposure(): Exposure & { version: string };
  scrollable(direction: ScrollDirection): number;
  scroll(direction: ScrollDirection): void;
}

export function createObserver(frame: string): Observer {
  const ids = new WeakMap<Element, string>();
  const elements = new Map<string, WeakRef<Element>>();
  let outlined: Animation | undefined;
  let highlights: Animation[] = [];
  let catching: AbortController | undefined;
  let pointed: Pointed | undefined;
  let following: AbortController | undefined;
  let gestured: (() => void) | undefined;
  const seen: SeenGesture[] = [];
  let changedAt = performance.now();
  let version = 0;
  const stir = (): void => {
    version++;
  };
  const changes = new MutationObserver(() => {
    changedAt = performance.now();
    stir();
  });
  const watch = (root: Node): void => {
    changes.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
    for (const type of ['scroll', 'input']) root.addEventListener(type, stir, { capture: true, passive: true });
  };
  watch(document);

  function identify(element: Element): string {
    const id = ids.get(element) ?? `${frame}e${String(elements.size + 1)}`;
    ids.set(element, id);
    elements.set(id, new WeakRef(element));
    return id;
  }

  function element(id: string): Element | null {
    const found = elements.get(id)?.deref();
    return found?.isConnected ? found : null;
  }

  function face(id: string): Element | null {
    const found = element(id);
    return found && (faceOf(found) ?? null);
  }

  function read(looks: string[]): FrameState {
    adoptByLook(looks);
    const page = survey();
    for (const { shadowRoot } of page.spans.keys()) if (shadowRoot) watch(shadowRoot);
    maskCodes(page.blocks);
    const { tables, listRows } = readTables(page);
    const placeOf = placesIn(frame, listRows);
    const text: TextBlock[] = [];
    const nestings = nestingOf(page);
    const run = catching && pointed?.run;
    let nesting = 0;
    const keptBefore = page.blocks.map((block, at) => {
      const { length } = text;
      const place = placeOf(block.nodes[0] ? drawnParent(block.nodes[0]) : null);
      nesting = Math.min(nesting, nestings[at] ?? 0);
      if (block.inMenu && block.pressable) return length;
      text.push({
        text: block.text,
        kind: block.kind,
        place,
        nesting,
        pointed: run && block.nodes.includes(run) ? run.data : undefined,
      });
      nesting = Infinity;
      return length;
    });
    return {
      elements: page.controls.slice(0, MAX_CONTROLS).map((control) => ({
        ...describe(page, control, identify),
        frame,
        after: keptBefore[control.position] ?? text.length,
        place: placeOf(control.element),
      })),
      text,
      tables,
      busy: page.busy,
      // An application's whole frame may be fixed in place too, but then its menu is on it.
      covered: page.covered && !page.controls.some((control) => control.inMenu),
      application: document.querySelector<HTMLMetaElement>('meta[name=application-name]')?.content ?? '',
    };
  }

  function note({ kind, target, touched, hovered }: PageGesture): void {
    const state = read([]);
    const controls = new Map(
      state.elements.flatMap(({ id, inMenu }) => {
        const control = element(id);
        return control ? [[control, inMenu] as const] : [];
      }),
    );
    const openers = openersOf(target.element, hovered, controls).map(identify);
    const { point } = target;
    seen.push({
      kind,
      at: Date.now(),
      id: identify(target.element),
      point,
      touched: touched.map(identify),
      openers,
      url: location.href,
      state,
    });
    gestured?.();
  }

  return {
    read,
    element,
    face,
    scrollable,
    scroll,
    exposure: () => ({ ...exposure(identify), version: `${frame} ${String(version)}` }),
    async gestures() {
      if (!following) catchGestures((following = new AbortController()).signal, note);
      if (seen.length === 0) await new Promise<void>((resolve) => (gestured = resolve));
      return seen.splice(0);
    },

    stopGestures() {
      following?.abort();
      following = undefined;
      gestured?.();
      return seen.splice(0);
    },

    conceal(id) {
      const field = element(id);
      if (field) conceal(field);
    },

    at(point) {
      const hit = pointAt(point);
      return hit ? { id: identify(hit.element), point: hit.point, isFrame: isFrame(hit.element) } : null;
    },
    glance(looks) {
      const state = read(looks);
      const bare = state.elements.map((control) => ({ ...control, value: '', row: '', options: [] }));
      return { ...state, elements: bare, text: [], tables: [] };
    },
    async quiet(leastMs, quietMs, limitMs) {
      const start = performance.now();
      const left = (): number =>
        Math.min(start + limitMs, Math.max(start + leastMs, changedAt + quietMs)) - performance.now();
      while (left() > 0) await new Promise((resolve) => setTimeout(resolve, Math.ceil(left())));
    },
    aim(id) {
      const target = face(id);
      if (!target) return null;
      target.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
      const moving = closest(target, (at) => at.getAnimations().some((animation) => animation.playState === 'running'));
      const [box] = target.getClientRects();
      const point = box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      return point && !moving && holds(target, elementAt(point.x, point.y)) ? point : null;
    },
    outline(id) {
      const outline = face(id)?.animate([RING, RING], { fill: 'forwards' });
      outlined?.cancel();
      outlined = outline;
      setTimeout(() => outline?.cancel(), OUTLINE_MS);
    },
    highlight(ids, texts) {
      for (const ring of highlights) ring.cancel();
      const blocks = texts.length > 0 ? survey().blocks.filter(({ text }) => texts.includes(text)) : [];
      const targets = [...ids.map(face), ...blocks.map(({ nodes: [first] }) => first && drawnParent(first))];
      highlights = targets.flatMap((target) => target?.animate([RING, RING], { fill: 'forwards' }) ?? []);
    },
    pointing(on) {
      if (on && !catching) {
        catching = new AbortController();
        pointed = undefined;
        catchPointing(catching.signal, on, (click) => (pointed ??= click));
      } else if (!on) {
        catching?.abort();
        catching = undefined;
      }
      return pointed ? { id: identify(pointed.element), point: pointed.point } : null;
    },
  };
}
