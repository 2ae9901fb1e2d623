import type { ZoomStep } from '../../../shared/app/settings.ts';

/** In CSS pixels. Below this many banks fold their menus away. */
const DESKTOP_WIDTH = 1280;
/** In per cent. Chromium goes no lower than the first. */
const LEVELS = [25, 33, 50, 67, 75, 90, 100, 110, 125, 150, 175, 200] as const;

/** The zoom, in per cent, at which a view of this width holds a desktop's page. */
export function fittedZoom(viewWidth: number): number {
  // The spare pixel keeps Chromium's rounding from making it 1279.
  const percent = Math.floor((viewWidth / (DESKTOP_WIDTH + 1)) * 1000) / 10;
  return viewWidth >= DESKTOP_WIDTH ? 100 : Math.max(percent, LEVELS[0]);
}

/** The user's zoom after a step, where undefined is the fitted one. Stepping past that stops at it. */
export function zoomAfter(step: ZoomStep, chosen: number | undefined, fitted: number): number | undefined {
  const now = chosen ?? fitted;
  const levels = [fitted, ...LEVELS.filter((level) => Math.abs(level - fitted) > 4)].sort((a, b) => a - b);
  const next = step > 0 ? levels.find((level) => level > now) : levels.findLast((level) => level < now);
  return step === 0 || (next ?? now) === fitted ? undefined : (next ?? now);
}
