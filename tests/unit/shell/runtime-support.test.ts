import { expect, test } from 'vitest';
import { runtimeEnding, whyPracticeOnly } from '../../../electron/shell/lifecycle/runtime-support.ts';

const CHECKOUT = { sandboxed: true, packaged: false, platform: 'linux' };
const on = (day, version, sandboxed = true) =>
  whyPracticeOnly({ ...CHECKOUT, version, sandboxed }, new Date(day))?.why ?? null;
const commandsFor = (runtime) =>
  whyPracticeOnly({ ...CHECKOUT, ...runtime }, new Date('2026-12-25'))
    .steps.flatMap(({ command }) => command ?? [])
    .join('\n');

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

test('the steps mend all that is wrong with this copy, and nothing else', () => {
  expect(commandsFor({ version: '41.1.0', sandboxed: false })).toMatch(/download-failed.*npm start.*chrome-sandbox/s);
  expect(commandsFor({ version: '41.1.0', packaged: true, platform: 'win32' })).toBe('npm ci && npm run package');
  expect(commandsFor({ version: '45.8.2', sandboxed: false })).not.toContain('npm');
});

test('the last day is announced from 60 days before it, and real banks open until it ends', () => {
  const runtime = { ...CHECKOUT, version: '45.8.2' };
  const noticeAt = (localTime) => runtimeEnding(runtime, new Date(localTime));
  expect(noticeAt('2027-02-25T23:59')).toBeNull();
  expect(noticeAt('2027-02-26T00:00').lastDay).toBe('27 April 2027');
  expect(noticeAt('2027-04-27T23:59').steps.map(({ command }) => command)).toEqual([
    'npm ci && npm run -s electron:path',
    'npm start',
  ]);
  expect(on('2027-04-27T23:59', '45.8.2')).toBeNull();
  expect(noticeAt('2027-04-28T00:00')).toBeNull();
  expect(on('2027-04-28T00:00', '45.8.2')).toMatch(/Electron 45/);
});

test('a copy that already opens practice banks only announces no last day', () => {
  const now = new Date('2027-04-01');
  expect(runtimeEnding({ ...CHECKOUT, version: '41.1.0' }, now)).toBeNull();
  expect(runtimeEnding({ ...CHECKOUT, version: '45.8.2', sandboxed: false }, now)).toBeNull();
});
