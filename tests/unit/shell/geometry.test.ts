import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { besideBankView, centredWithin, zoomed } from '../../../electron/shell/windows/geometry.ts';

const position = fc.integer({ min: -4000, max: 4000 });
const length = fc.integer({ min: 1, max: 4000 });
const box = fc.record({ x: position, y: position, width: length, height: length });

test('a dialog is centred over its parent', () => {
  const parent = { x: 100, y: 50, width: 1000, height: 800 };
  const screen = { x: 0, y: 0, width: 1920, height: 1080 };
  expect(centredWithin({ width: 520, height: 680 }, parent, screen)).toEqual({
    x: 340,
    y: 110,
    width: 520,
    height: 680,
  });
});

test('a window lies wholly on the screen, wherever its parent is', async () => {
  await fc.assert(
    fc.property(box, box, box, (wanted, parent, screen) => {
      const { x, y, width, height } = centredWithin(wanted, parent, screen);
      return (
        x >= screen.x && y >= screen.y && x + width <= screen.x + screen.width && y + height <= screen.y + screen.height
      );
    }),
    { seed: 1 },
  );
});

test('the bank view follows the zoom, in whole pixels and never inside out', () => {
  expect(zoomed({ x: 100.4, y: 40, width: 500.3, height: -5 }, 1.25)).toEqual({ x: 126, y: 50, width: 625, height: 0 });
});

test.each([461, 497, 529, 900])('the approval dialog leaves a bank view at x = %i whole', (x) => {
  const screen = { x: 0, y: 0, width: 1920, height: 1080 };
  const content = { x: 0, y: 20, width: 1360, height: 860 };
  const dialog = besideBankView({ width: 440, height: 680 }, content, { x, y: 99, width: 400, height: 600 }, screen);
  expect(dialog.x).toBeGreaterThan(0);
  expect(dialog.x + dialog.width).toBeLessThan(x);
});
