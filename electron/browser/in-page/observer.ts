// Runs inside the bank's page. The main process holds the only reference to it, and nothing is put on `window`.
import type { FrameState } from '../page-state.ts';
import { describe } from './controls.ts';
import { closest, elementAt, holds } from './dom.ts';
import { faceOf } from './roles.ts';
import { maskCodes } from './secrets.ts';
import { survey } from './survey.ts';
import { readTables } from './tables.ts';

const MAX_CONTROLS = 1500;
const OUTLINE_MS = 700;

export interface Observer {
  read(): FrameState;
  /** Which controls there are and nothing that they or the page hold: all that is looked at during a hand-over. */
  glance(): FrameState;
  element(id: string): Element | null;
  /** What to click for the element. */
  face(id: string): Element | null;
  /** Resolves once the page has not changed for `quietMs`, or after `limitMs`. */
  quiet(quietMs: number, limitMs: number): Promise<void>;
  outline(id: string): void;
  /** A point at which a click would land on the element now; null if it is covered or on the move. */
  aim(id: string): { x: number; y: number } | null;
}

export function createObserver(frame: string): Observer {
  const ids = new WeakMap<Element, string>();
  const elements = new Map<string, WeakRef<Element>>();
  let changedAt = performance.now();
  new MutationObserver(() => {
    changedAt = performance.now();
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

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

  function read(): FrameState {
    const page = survey();
    maskCodes(page.blocks);
    const tables = readTables(page);
    return {
      elements: page.controls
        .slice(0, MAX_CONTROLS)
        .map((control) => ({ ...describe(page, control, identify), frame })),
      text: page.blocks.filter((block) => !block.inMenu).map(({ text, kind }) => ({ text, kind })),
      tables,
      busy: page.busy,
      application: document.querySelector<HTMLMetaElement>('meta[name=application-name]')?.content ?? '',
    };
  }

  return {
    read,
    element,
    face,
    glance() {
      const state = read();
      const bare = state.elements.map((control) => ({ ...control, value: '', row: '', options: [] }));
      return { ...state, elements: bare, text: [], tables: [] };
    },
    async quiet(quietMs, limitMs) {
      const start = performance.now();
      for (let left = quietMs; left > 0 && performance.now() - start < limitMs;) {
        await new Promise((resolve) => setTimeout(resolve, left));
        left = changedAt + quietMs - performance.now();
      }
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
      // An animation changes no attribute, so the page's own scripts and styles never see it.
      const ring = { outline: '3px solid #6d5efc', outlineOffset: '2px' };
      const outline = face(id)?.animate([ring, ring], { fill: 'forwards' });
      setTimeout(() => outline?.cancel(), OUTLINE_MS);
    },
  };
}
