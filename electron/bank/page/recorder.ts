// Follows what the user does in the bank view, through its frames, its pop-ups and each page that replaces the last.
import { setTimeout as pause } from 'node:timers/promises';
import type { Frame, JSHandle } from 'playwright-core';
import { unlessAborted } from '../../../shared/abort.ts';
import { Attachment } from './attachment.ts';
import type { Observer, SeenGesture } from './in-page/observer.ts';
import type { PageElement, PageState } from './page-state.ts';
import { cleaned, withPoint } from './perception.ts';
import type { BankSurface } from './surface.ts';

const NEW_FRAMES_MS = 30;
const LISTENERS_MS = 400;
/** A page that is showing a message box of its own does not answer. */
const STOP_MS = 2000;

/** One thing that the user did, with its frame as it was just before the page answered. It holds no secret's value. */
export interface Gesture {
  kind: SeenGesture['kind'];
  at: number;
  /** Absent for something that is no control. */
  element: PageElement | undefined;
  /** The fields that were typed in or changed since the gesture before. */
  touched: PageElement[];
  /** What the pointer rested on that may have opened the element's menu, outermost first. */
  openers: PageElement[];
  state: PageState;
}

function gestureOf({ kind, at, id, point, touched, openers, url, state: seen }: SeenGesture): Gesture {
  const state = { ...cleaned(seen), url, dialog: null };
  const among = (ids: string[]): PageElement[] => ids.flatMap((each) => state.elements.filter((it) => it.id === each));
  const [element] = among([id]);
  return {
    kind,
    at,
    element: element && withPoint(element, point),
    touched: among(touched),
    openers: among(openers),
    state,
  };
}

/** Reports the user's gestures until `stop` aborts. It only listens, and so needs no lock. */
export async function recordGestures(
  surface: BankSurface,
  stop: AbortSignal,
  onGesture: (gesture: Gesture) => void,
): Promise<void> {
  const listening = new Map<Frame, Promise<void>>();
  const observers = new Map<Frame, JSHandle<Observer>>();

  // The question is already waiting in the page, so its answer leaves before a click can replace the page.
  async function listen({ perception }: Attachment, frame: Frame): Promise<void> {
    const next = async (handle: JSHandle<Observer>): Promise<string> => {
      observers.set(frame, handle);
      return stop.aborted ? '[]' : handle.evaluate(async (observer) => JSON.stringify(await observer.gestures()));
    };
    while (!stop.aborted) {
      const seen = await perception.ask(frame, next).catch(() => undefined);
      if (seen === undefined) return;
      for (const each of JSON.parse(seen) as SeenGesture[]) onGesture(gestureOf(each));
    }
  }

  let failure: { error: unknown } | undefined;
  for (let flaggedAt = 0, waitMs = 0; !stop.aborted && !failure; waitMs = NEW_FRAMES_MS) {
    await pause(waitMs);
    const page = await unlessAborted(surface.page(), stop).catch(() => undefined);
    if (!page) continue;
    const fresh = page
      .frames()
      .filter((frame) => !listening.has(frame) && (frame.url() !== '' || !frame.parentFrame()));
    for (const frame of fresh) {
      const listener = listen(Attachment.to(page), frame).catch((error: unknown) => void (failure = { error }));
      listening.set(
        frame,
        listener.finally(() => listening.delete(frame)),
      );
    }
    if (performance.now() - flaggedAt < LISTENERS_MS) continue;
    flaggedAt = performance.now();
    surface.flagListeners().catch(() => undefined); // the page may be on its way out
  }

  const last = [...observers.values()].map(async (handle) => {
    const seen = await handle.evaluate((observer) => JSON.stringify(observer.stopGestures())).catch(() => '[]');
    return JSON.parse(seen) as SeenGesture[];
  });
  const stopped = Promise.all([Promise.all(last), ...listening.values()]);
  const [left = []] = await unlessAborted(stopped, AbortSignal.timeout(STOP_MS)).catch(() => []);
  if (failure) throw failure.error;
  for (const each of left.flat()) onGesture(gestureOf(each));
}
