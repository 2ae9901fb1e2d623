import { closest } from './dom.ts';
import { LISTENS } from './roles.ts';
import { survey } from './survey.ts';

const POINTER_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];

export interface Pointed {
  element: Element;
  /** As fractions of the element's size. */
  point: { x: number; y: number };
}

/** The control at the end of a click: a known one, the field of a label, or else whatever was clicked. */
function controlFor(target: Element): Element {
  const known = new Set(survey().controls.map(({ element }) => element));
  const label = closest(target, (at) => at instanceof HTMLLabelElement);
  const control = closest(target, (at) => known.has(at)) ?? (label instanceof HTMLLabelElement ? label.control : null);
  return control ?? Object.assign(target, { [LISTENS]: true });
}

/** Until `signal` aborts, a click only points: the page never hears of it, so pointing at "Pay" pays nothing. */
export function catchPointing(signal: AbortSignal, onPoint: (pointed: Pointed) => void): void {
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
    const [target] = event.composedPath();
    // A disabled control sends no click.
    const ends =
      event.type === 'click' ||
      (event.type === 'pointerup' && target instanceof Element && target.matches(':disabled'));
    if (!ends || !(event instanceof MouseEvent) || !(target instanceof Element)) return;
    const element = controlFor(target);
    const box = element.getBoundingClientRect();
    onPoint({ element, point: { x: (event.clientX - box.x) / box.width, y: (event.clientY - box.y) / box.height } });
  };
  for (const type of POINTER_EVENTS) addEventListener(type, swallow, { capture: true, signal });
}
