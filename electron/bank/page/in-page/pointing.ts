import type { ElementBox, PagePoint } from '../page-state.ts';
import { adopt } from './adoption.ts';
import { closest, drawnParent, elementAt, holds, squeeze } from './dom.ts';
import { insideOf, isFrame } from './frames.ts';
import { survey } from './survey.ts';

const POINTER_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];
const MAX_BUTTON = { width: 320, height: 120, letters: 40 };

export interface Pointed {
  element: Element;
  /** As fractions of the element's size. */
  point: PagePoint;
  /** Where text is pointed at, and not a control: the run of it that is nearest to the click. */
  run?: Text | undefined;
}

function knownControl(target: Element): Element | undefined {
  const known = new Set(survey().controls.map(({ element }) => element));
  const label = closest(target, (at) => at instanceof HTMLLabelElement);
  return (
    closest(target, (at) => known.has(at)) ?? (label instanceof HTMLLabelElement ? label.control : null) ?? undefined
  );
}

/** The strokes of an icon are one thing. */
function whole(target: Element): Element {
  return closest(target, (at) => at instanceof SVGSVGElement && at.ownerSVGElement === null) ?? target;
}

function fractionsOf({ x, y, width, height }: ElementBox, at: PagePoint): PagePoint {
  return { x: (at.x - x) / width, y: (at.y - y) / height };
}

/** The control at the end of a click: a known one, the field of a label, or else whatever was clicked. */
function pointedAt(target: Element, at: PagePoint): Pointed {
  const known = knownControl(target);
  const element = known ?? whole(target);
  if (!known) adopt(element);
  return { element, point: fractionsOf(element.getBoundingClientRect(), at) };
}

/** A model's aim is rough, and a paragraph or a panel that it hits by mistake must not become a button. */
function couldBeButton(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  const small = width <= MAX_BUTTON.width && height <= MAX_BUTTON.height;
  return element.matches('img, svg') || (small && squeeze(element.textContent).length <= MAX_BUTTON.letters);
}

/** What the user pressed, unless that is a paragraph or a panel. */
export function pressedAt(target: Element, at: PagePoint): Pointed | undefined {
  return (knownControl(target) ?? couldBeButton(whole(target))) ? pointedAt(target, at) : undefined;
}

/** The control or frame at a point that is given in fractions of this frame's view. */
export function pointAt(fractions: PagePoint): Pointed | undefined {
  const at = {
    x: Math.min(fractions.x * innerWidth, innerWidth - 1),
    y: Math.min(fractions.y * innerHeight, innerHeight - 1),
  };
  const target = elementAt(at.x, at.y);
  if (!target) return undefined;
  if (!isFrame(target)) return pressedAt(target, at);
  const inside = insideOf(target);
  return inside && { element: target, point: fractionsOf(inside, at) };
}

/** Nothing is adopted, so the page reads just as it will on the next visit. */
function textAt(target: Element, at: PagePoint): Pointed {
  const distance = (run: Text): number => {
    const range = document.createRange();
    range.selectNodeContents(run);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    return Math.hypot(Math.max(left - at.x, at.x - right, 0), Math.max(top - at.y, at.y - bottom, 0));
  };
  const runs = survey().blocks.flatMap(({ nodes }) =>
    nodes.filter((run) => run.data.trim() && holds(target, drawnParent(run))),
  );
  const [nearest] = runs.map((run) => ({ run, far: distance(run) })).sort((a, b) => a.far - b.far);
  return { element: target, point: fractionsOf(target.getBoundingClientRect(), at), run: nearest?.run };
}

export type PointingAt = 'control' | 'text';

/** Until `signal` aborts, a click only points: the page never hears of it, so pointing at "Pay" pays nothing. */
export function catchPointing(signal: AbortSignal, what: PointingAt, onPoint: (pointed: Pointed) => void): void {
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
    const [target] = event.composedPath();
    // A disabled control sends no click.
    const ends =
      event.type === 'click' ||
      (event.type === 'pointerup' && target instanceof Element && target.matches(':disabled'));
    if (!ends || !(event instanceof MouseEvent) || !(target instanceof Element)) return;
    onPoint((what === 'text' ? textAt : pointedAt)(target, { x: event.clientX, y: event.clientY }));
  };
  for (const type of POINTER_EVENTS) addEventListener(type, swallow, { capture: true, signal });
}
