import { closest, elementAt } from './dom.ts';

export type ScrollDirection = 'up' | 'down';

/** The rest stays in view, so that nothing is skipped under a fixed bar. */
const STEP = 0.8;
const SPOTS = [0.5, 0.25, 0.75];

function canScroll(element: Element, direction: ScrollDirection): boolean {
  const room = direction === 'up' ? element.scrollTop : element.scrollHeight - element.clientHeight - element.scrollTop;
  return (
    room >= 1 && (element === document.scrollingElement || /auto|scroll/.test(getComputedStyle(element).overflowY))
  );
}

function areaOf(element: Element): number {
  return Math.min(element.clientWidth, innerWidth) * Math.min(element.clientHeight, innerHeight);
}

/** What a mouse wheel would move: the pane under the middle of the view, or else one near it, or else the page. */
function scroller(direction: ScrollDirection): Element | undefined {
  const hits = SPOTS.flatMap((y) => SPOTS.map((x) => elementAt(x * innerWidth, y * innerHeight)));
  return [...hits, document.scrollingElement]
    .map((hit) => closest(hit, (at) => !at.matches('select, textarea') && canScroll(at, direction)))
    .find((found) => found !== undefined);
}

/** The area that scrolling this frame would move. */
export function scrollable(direction: ScrollDirection): number {
  const pane = scroller(direction);
  return pane ? areaOf(pane) : 0;
}

export function scroll(direction: ScrollDirection): void {
  const pane = scroller(direction);
  const step = Math.min(pane?.clientHeight ?? 0, innerHeight) * STEP;
  pane?.scrollBy({ top: direction === 'up' ? -step : step, behavior: 'instant' });
}
