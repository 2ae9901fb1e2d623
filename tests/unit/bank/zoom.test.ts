import { expect, test } from 'vitest';
import { fittedZoom, zoomAfter } from '../../../electron/bank/view/zoom.ts';

test('a view of any usable width holds 1280 CSS pixels, and few more unless it is wider itself', () => {
  for (let width = 321; width < 2000; width++) {
    const cssWidth = width / (fittedZoom(width) / 100);
    expect(cssWidth).toBeGreaterThanOrEqual(1280);
    expect(cssWidth).toBeLessThan(Math.max(1287, width + 1));
  }
});

test('zooming stops at the fitted size on the way past it, and at either end', () => {
  const walk = (step: -1 | 1, from: number | undefined, steps: number) =>
    Array.from({ length: steps }, () => (from = zoomAfter(step, from, 64)));
  expect(walk(-1, 90, 6)).toEqual([75, undefined, 50, 33, 25, 25]);
  expect(walk(1, 150, 3)).toEqual([175, 200, 200]);
  expect(zoomAfter(0, 150, 64)).toBeUndefined();
});
