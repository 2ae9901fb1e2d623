import { closest, elementAt, holds } from './dom.ts';

/**
 * The layer that covers the page, if one does. Many reviews and receipts are overlays with no dialog role; what lies
 * beneath one cannot be used, and its figures must not be mistaken for the overlay's.
 */
export function findOverlay(): Element | undefined {
  const modal = Array.from(document.querySelectorAll('dialog:modal')).at(-1);
  if (modal) return modal;
  const { clientWidth: width } = document.documentElement;
  const backdrop = closest(elementAt(2, innerHeight / 2), (at) => {
    const box = at.getBoundingClientRect();
    return getComputedStyle(at).position === 'fixed' && box.width >= width * 0.95 && box.height >= innerHeight * 0.95;
  });
  return backdrop && holds(backdrop, elementAt(width - 20, innerHeight / 2)) ? backdrop : undefined;
}

/** Whether a positioned element is drawn over the overlay, as a dialog's panel or a toast is. */
export function floatsAbove(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.position !== 'fixed' && style.position !== 'absolute') return false;
  if (style.position === 'fixed' && style.pointerEvents === 'none') return true;
  const box = element.getBoundingClientRect();
  return holds(element, elementAt(box.x + box.width / 2, box.y + box.height / 2));
}

/** A box fades in within this time. A longer animation is a toast's life, or an ornament. */
const MAX_FADE_MS = 700;

/** Whether a box, a drawer or a list is still fading or sliding in or out. */
export function isLayerMoving(): boolean {
  return document.getAnimations().some(({ effect, playState }) => {
    const target = effect instanceof KeyframeEffect ? effect.target : null;
    if (playState !== 'running' || !target || Number(effect?.getComputedTiming().endTime) > MAX_FADE_MS) return false;
    const { width, height } = target.getBoundingClientRect();
    return (
      width > 100 && height > 80 && closest(target, (at) => getComputedStyle(at).position === 'fixed') !== undefined
    );
  });
}
