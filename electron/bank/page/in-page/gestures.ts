// Notices what the user does while they are showing FinPilot the way. The page hears of all of it as usual.
import { closest, holds } from './dom.ts';
import { pressedAt, type Pointed } from './pointing.ts';

const MAX_HOVERED = 12;
/** The click that follows a press of the pointer, or of a label, is the same gesture. */
const SAME_PRESS_MS = 1000;
const FRAME = { outline: '4px solid #6d5efc', outlineOffset: '-4px' };

export interface PageGesture {
  kind: 'press' | 'enter' | 'change';
  target: Pointed;
  /** The fields that were typed in or changed since the gesture before. */
  touched: Element[];
  /** What the pointer passed over on its way to a press. */
  hovered: Element[];
}

/** Of the controls that the pointer passed over, those that may have opened the menu which holds `pressed`. */
export function openersOf(pressed: Element, hovered: Element[], controls: Map<Element, boolean>): Element[] {
  const passed = new Set(hovered.flatMap((each) => closest(each, (at) => controls.has(at)) ?? []));
  const isNeighbour = ({ parentElement }: Element): boolean =>
    parentElement?.childElementCount === 1 && parentElement.parentElement === pressed.parentElement?.parentElement;
  return [...passed].filter(
    (control) =>
      control !== pressed &&
      !isNeighbour(control) &&
      (controls.get(control) === true || holds(control.parentElement ?? control, pressed)),
  );
}

/** Reports each gesture until `signal` aborts, and frames the page meanwhile. No key and no typed text is looked at. */
export function catchGestures(signal: AbortSignal, onGesture: (gesture: PageGesture) => void): void {
  const touched = new Set<Element>();
  let hovered: Element[] = [];
  let last: { element: Element; at: number } | undefined;

  const report = (kind: PageGesture['kind'], target: Pointed): void => {
    onGesture({ kind, target, touched: [...touched], hovered: kind === 'press' ? hovered : [] });
    touched.clear();
    if (kind === 'press') hovered = [];
  };
  const on = <K extends keyof WindowEventMap>(
    type: K,
    act: (target: Element, event: WindowEventMap[K]) => void,
  ): void => {
    const listen = (event: WindowEventMap[K]): void => {
      const [target] = event.composedPath();
      // A script may answer for a drop-down that it draws. Any other event of a script's is not the user's doing.
      if (target instanceof Element && (event.isTrusted || target.matches('select, :focus'))) act(target, event);
    };
    addEventListener(type, listen, { capture: true, passive: true, signal });
  };
  const press = (target: Element, event: MouseEvent): void => {
    const pressed = event.isTrusted && event.button === 0 && pressedAt(target, { x: event.clientX, y: event.clientY });
    if (!pressed) return;
    const isSame = pressed.element === last?.element && performance.now() - last.at < SAME_PRESS_MS;
    if (event.type === 'click' && isSame) return;
    last = { element: pressed.element, at: performance.now() };
    report('press', pressed);
  };
  const middleOf = (element: Element): Pointed => ({ element, point: { x: 0.5, y: 0.5 } });

  on('pointerdown', press);
  on('click', (target, event) => {
    if (event.detail === 0) press(target, event); // made with the keyboard
  });
  on('keydown', (target, { key }) => {
    if (key === 'Enter' && target.matches('input:not([type=submit], [type=button], [type=image])'))
      report('enter', middleOf(target));
  });
  on('input', (target) => touched.add(target));
  // The page may be gone a moment later, so a change is reported at once.
  on('change', (target) => {
    touched.add(target);
    report('change', middleOf(target));
  });
  on('pointerover', (target) => (hovered = [...hovered, target].slice(-MAX_HOVERED)));

  const frame = document.documentElement.animate([FRAME, FRAME], { fill: 'forwards' });
  signal.addEventListener('abort', () => {
    frame.cancel();
    const [field] = touched;
    if (field) report('change', middleOf(field));
  });
}
