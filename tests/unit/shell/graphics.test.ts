import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lacksOpenGl } from '../../../electron/shell/lifecycle/graphics.ts';

test('a package gives up its GPU only on an old Linux runtime that lacks its OpenGL library', ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), 'finpilot-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  expect(lacksOpenGl('linux', '41.1.0', folder)).toBe(true);
  expect(lacksOpenGl('linux', '44.0.0', folder)).toBe(false);
  expect(lacksOpenGl('linux', '45.8.2', folder)).toBe(false);
  expect(lacksOpenGl('win32', '41.1.0', folder)).toBe(false);
  writeFileSync(join(folder, 'libGLESv2.so'), '');
  expect(lacksOpenGl('linux', '43.10.1', folder)).toBe(false);
});
