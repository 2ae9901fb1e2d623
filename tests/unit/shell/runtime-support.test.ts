import { expect, test } from 'vitest';
import { whyPracticeOnly } from '../../../electron/shell/runtime-support.ts';

const on = (day, version, sandboxed = true) => whyPracticeOnly({ version, sandboxed }, new Date(day));

test('the latest three majors may open a real bank, and older ones may not', () => {
  for (const version of ['43.10.1', '44.13.3', '45.8.2']) expect(on('2026-12-25', version)).toBeNull();
  for (const version of ['41.1.0', '42.9.0']) expect(on('2026-12-25', version)).toMatch(/security fixes/);
});

test('a major falls out of support about 24 weeks after its release', () => {
  expect(on('2027-04-01', '45.8.2')).toBeNull();
  expect(on('2027-05-15', '45.8.2')).toMatch(/Electron 45/);
});

test('setting the clock back does not revive an old major', () => {
  expect(on('2020-01-01', '41.1.0')).toMatch(/Electron 41/);
});

test('a supported runtime with no sandbox opens practice banks only', () => {
  expect(on('2026-12-25', '45.8.2', false)).toMatch(/sandbox/);
});
