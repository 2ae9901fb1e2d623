import type { ElementBox } from '../page-state.ts';
import { closest } from './dom.ts';

export function isFrame(element: Element): boolean {
  return element.matches('iframe, frame');
}

function isDistorted(element: Element): boolean {
  const { transform, rotate, scale } = getComputedStyle(element);
  const { a, b, c, d, is2D } = new DOMMatrix(transform);
  return !is2D || a !== 1 || b !== 0 || c !== 0 || d !== 1 || rotate !== 'none' || scale !== 'none';
}

/** Where a frame's own document is drawn. Undefined if it is scaled or turned, so that its coordinates say nothing. */
export function insideOf(frame: Element): ElementBox | undefined {
  if (frame.currentCSSZoom !== 1 || closest(frame, isDistorted)) return undefined;
  const style = getComputedStyle(frame);
  const padding = (side: string): number => parseFloat(style.getPropertyValue(`padding-${side}`)) || 0;
  const { x, y } = frame.getBoundingClientRect();
  return {
    x: x + frame.clientLeft + padding('left'),
    y: y + frame.clientTop + padding('top'),
    width: frame.clientWidth - padding('left') - padding('right'),
    height: frame.clientHeight - padding('top') - padding('bottom'),
  };
}
